//! The tables of `kata.toml` and of case files, as they are written. The comments are also editors' help.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::keys::Key;
use super::values::Written;
use crate::model::{AcrossCalls, BuildRole, Difficulty, Edges, Effect, Format, Invariant, Ordering, Query};

pub type Optional<T> = Option<Key<T>>;
pub type List<T> = Optional<Vec<Key<T>>>;

/// A kata: its signature, its constraints, how answers are judged, and its examples.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct KataFile {
    /// The version of this format; 1 if left out.
    pub format: Optional<u32>,
    pub title: Key<String>,
    /// The number of the problem on LeetCode.
    pub leetcode: Optional<u32>,
    pub difficulty: Optional<Difficulty>,
    pub tags: List<String>,
    /// The complexity to aim for, such as "O(n) time, O(1) space".
    pub target: Optional<String>,
    /// For a built-in kata: the edition of the catalogue that added it; 1 if left out.
    pub edition: Optional<u32>,
    pub function: Optional<FunctionTable>,
    pub class: Optional<ClassTable>,
    pub round_trip: Optional<RoundTripTable>,
    pub judge: Optional<JudgeTable>,
    pub generate: Optional<GenerateTable>,
    pub limits: Optional<LimitsTable>,
    #[serde(rename = "case")]
    #[schemars(with = "Option<Vec<CaseTable>>")]
    _cases: IgnoredAny,
}

/// More cases for a kata.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct CaseFile {
    // Cases are read one at a time, so that a bad one costs only itself.
    #[serde(rename = "case")]
    #[schemars(with = "Option<Vec<CaseTable>>")]
    _cases: IgnoredAny,
}

/// One input, and its right answer.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct CaseTable {
    /// What the case proves.
    pub name: Optional<String>,
    /// A value for each parameter; for a class, `calls` and `args`.
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub input: Key<Written>,
    /// The right answer; the reference's, if left out.
    #[schemars(with = "Option<serde_json::Value>")]
    pub expect: Optional<Written>,
}

/// The function that a solution defines.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct FunctionTable {
    /// In camel or snake case: each language gets its own spelling.
    pub name: Key<String>,
    /// The type of the result. Leave it out when `result` in `[judge]` names an argument.
    pub returns: Optional<String>,
    pub param: List<ParamTable>,
}

/// The class that a solution to a design problem defines.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct ClassTable {
    pub name: Key<String>,
    /// The constructor's parameters.
    pub param: List<ParamTable>,
    pub method: Key<Vec<Key<MethodTable>>>,
    /// How many method calls a case may make.
    pub calls: Optional<Extent>,
    /// How many items a new object holds, such as "len(nums)", for the methods that pop or peek.
    pub starts_with: Optional<End>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct MethodTable {
    pub name: Key<String>,
    /// The type of the result. A void method has none.
    pub returns: Optional<String>,
    pub param: List<ParamTable>,
    /// A method that must have been called before this one may be.
    pub after: Optional<String>,
    /// What it does to the items that the object holds. No case pops or peeks while there are none.
    pub effect: Optional<Effect>,
    /// It returns one of the inserted items, each as often as any other.
    pub random_item: Optional<bool>,
    /// It returns an index of this parameter of the constructor, as often as the weight there says.
    pub random_index: Optional<String>,
}

/// Two methods of a class that undo each other.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct RoundTripTable {
    pub class: Key<String>,
    /// The method that turns the value into a string.
    pub encode: Key<String>,
    /// The method that turns the string back into the value.
    pub decode: Key<String>,
    pub param: Key<ParamTable>,
}

/// A parameter, and what the kata promises about its values.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct ParamTable {
    pub name: Key<String>,
    /// int, uint32, long, float, bool, char, string, `T[]`, `list<T>`, ListNode, TreeNode, GraphNode, RandomListNode,
    /// NextTreeNode, NaryTreeNode, Interval, maze or directions.
    #[serde(rename = "type")]
    pub ty: Key<String>,
    /// How many items, characters or nodes; the height of a maze.
    pub len: Optional<Extent>,
    /// The length of each item; the width of a maze.
    pub inner_len: Optional<Extent>,
    /// The most that the lengths of the items may add up to.
    pub max_total_len: Optional<usize>,
    /// Every item is as long as the first.
    pub rectangular: Optional<bool>,
    /// The least and the greatest of every number, at any depth.
    pub range: Optional<Extent>,
    /// The characters allowed, with ranges, such as "a-z0-9 ".
    pub alphabet: Optional<String>,
    /// Where zeros or spaces may stand in every string.
    pub format: Optional<Format>,
    /// The first integer or character, at any depth.
    pub first: Optional<Literal>,
    /// The last integer or character, at any depth.
    pub last: Optional<Literal>,
    /// An integer or a character that occurs at least once.
    pub includes: Optional<Literal>,
    /// An integer of the range that never occurs.
    pub excludes: Optional<i64>,
    /// No item, character or node value appears twice.
    pub distinct: Optional<bool>,
    /// Every innermost list ascends; a tree does from left to right. "strict" allows no equal neighbours.
    pub sorted: Optional<Sorting>,
    /// The list was sorted, and then rotated.
    pub rotated: Optional<bool>,
    /// Each number of the `range` appears exactly once.
    pub permutation: Optional<bool>,
    /// The same items or characters as this earlier parameter, in any order.
    pub permutation_of: Optional<String>,
    /// Every integer is a multiple of this one.
    pub multiple_of: Optional<u32>,
    /// Every integer is even, or odd.
    pub parity: Optional<Parity>,
    /// For rows of integers: the range of each column, in place of `range`.
    pub columns: Optional<Vec<Extent>>,
    /// What holds between the columns of each row, such as "[0] < [1]".
    pub column_order: Optional<Comparisons>,
    /// The first two columns are the edges of this kind of graph. Its nodes are the range of the first column.
    pub edges: Optional<Edges>,
    /// The first two columns are intervals, and no two of them share a point.
    pub disjoint: Optional<bool>,
    /// The rows are sorted by their first column.
    pub sorted_rows: Optional<bool>,
    /// What holds between this parameter and earlier ones, such as "m * n <= 10000" or "p != q".
    pub require: Optional<Comparisons>,
    /// An `[x, y]` inside this earlier maze.
    pub cell_of: Optional<String>,
    /// Not passed: the tail of this earlier list links back to the node at this index, or to none for -1.
    pub cycle_of: Optional<String>,
    /// Not passed: the tail of the first of these two earlier lists links to the node at this index of the second.
    pub joins: Optional<[String; 2]>,
    /// The solution does not get the value, but asks about it.
    pub api: Optional<ApiTable>,
    /// For a method's integer: how it goes on from call to call.
    pub across_calls: Optional<AcrossCalls>,
    /// Written as an integer, and passed as the node that holds it in this earlier tree or list.
    pub node_of: Optional<String>,
}

/// What a solution may ask about a hidden `int` or `int[]`.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct ApiTable {
    /// The class of the object that stands for a list. In Java, the class that the functions are inherited from.
    pub class: Key<String>,
    /// The name of each method, with what it answers.
    pub methods: Key<BTreeMap<String, Query>>,
    /// How many calls a case may make. Those that ask for the length are free.
    pub max_calls: Optional<u32>,
}

/// `[min, max]`, with both ends included, or the one value allowed.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "`[min, max]`, each a number or a formula in quotes")]
pub enum Extent {
    Between([End; 2]),
    Exactly(End),
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "an integer, or one character in quotes")]
pub enum Literal {
    Int(i64),
    Char(char),
}

/// A number, or a formula over earlier parameters, such as "len(nums) - 1".
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum End {
    Int(i64),
    Float(f64),
    Formula(String),
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "`true` or `\"strict\"`")]
pub enum Sorting {
    Plain(bool),
    Strict(Strict),
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Strict {
    Strict,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Parity {
    Even,
    Odd,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a comparison in quotes, or a list of them")]
pub enum Comparisons {
    One(String),
    Several(Vec<String>),
}

impl Comparisons {
    pub fn each(&self) -> &[String] {
        match self {
            Comparisons::One(text) => std::slice::from_ref(text),
            Comparisons::Several(texts) => texts,
        }
    }
}

/// How answers are judged; by exact equality, if left out.
#[derive(Default, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct JudgeTable {
    pub order: Optional<Ordering>,
    /// For floats, absolute or relative; 1e-5 if left out.
    pub tolerance: Optional<f64>,
    /// In place: the answer is this argument after the call.
    pub result: Optional<String>,
    /// The result is one of this argument's own nodes, and is written as its value.
    pub node_of: Optional<String>,
    /// The result is one of this list's own nodes, and is written as its index, or as -1 for none.
    pub index_in: Optional<String>,
    /// The result is a count, and the answer is so many items from the start of this argument after the call.
    pub prefix_of: Optional<String>,
    /// The result shares no node with this argument.
    pub copy_of: Optional<String>,
    /// What must hold of a returned maze.
    pub invariants: List<Invariant>,
    pub compare: Optional<Comparison>,
    /// An input can have several right answers. Until the rules define `check`, generated answers are not compared.
    pub several_answers: Optional<bool>,
    /// On one large input, eight values of this parameter must not all give one answer.
    pub varies_with: Optional<String>,
    /// An input is illegal if its right answer has an integer outside this range.
    pub answer_range: Optional<Extent>,
    /// The decoder of a round trip may need what the encoder left in memory, as in a URL shortener.
    pub shares_memory: Optional<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Comparison {
    /// There are many right answers: only the invariants or the rules' `check` decide.
    None,
}

/// How new cases are made.
#[derive(Default, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct GenerateTable {
    pub enabled: Optional<bool>,
    /// How many cases a plain run generates, up to 1,000,000.
    pub count: Optional<u32>,
    /// The most that a plain run makes of any length, or of an integer that is a size.
    pub max_size: Optional<u32>,
    /// What the rules' `build` is there for. If left out: "always" with a `validate`, else "required".
    pub build: Optional<BuildRole>,
    /// The raw values that are drawn for the rules' `build`.
    pub param: List<ParamTable>,
}

/// For each case.
#[derive(Default, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct LimitsTable {
    /// CPU time in the solution itself, for Rust and C++. Python gets four times as much, and the others twice. 1000 if left out.
    pub time_ms: Optional<u32>,
    /// 512 if left out.
    pub memory_mb: Optional<u32>,
}

/// The items of a list that may be left out.
pub fn each<T>(list: &List<T>) -> &[Key<T>] {
    super::keys::given(list).map_or(&[], Vec::as_slice)
}
