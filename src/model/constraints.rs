//! What a kata promises about its inputs, and the check that an input keeps the promise.

pub mod alphabet;
pub mod condition;
pub mod edges;
pub mod elements;
pub mod format;
pub mod rows;
pub mod sorted;

use std::collections::HashSet;
use std::fmt;

use super::signature::maze_size;
use super::{
    AcrossCalls, Alphabet, Bounds, Condition, Elements, Format, Maze, Measures, Param, Record, Role, Rows, Signature,
    Sorted, Type, Value,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Constraints {
    /// Items, characters, nodes, or the height of a maze.
    pub len: Option<Bounds>,
    /// The length of each item, or the width of a maze.
    pub inner_len: Option<Bounds>,
    /// The most that the lengths of the items may add up to.
    pub max_total_len: Option<usize>,
    /// Every item is as long as the first.
    pub rectangular: bool,
    /// Every number, at any depth.
    pub range: Option<Bounds>,
    /// Every character, at any depth.
    pub alphabet: Option<Alphabet>,
    /// Every string, at any depth.
    pub format: Option<Format>,
    pub elements: Elements,
    /// No item, character or node value appears twice.
    pub distinct: bool,
    /// Every innermost list; for a tree, its values from left to right.
    pub sorted: Option<Sorted>,
    /// What is sorted may have been rotated.
    pub rotated: bool,
    /// Each number of the range appears exactly once.
    pub permutation: bool,
    /// The items or characters of this earlier parameter, in any order.
    pub permutation_of: Option<usize>,
    /// Every integer, at any depth.
    pub multiple: Option<Multiple>,
    pub rows: Rows,
    /// Between this parameter and earlier ones.
    pub require: Vec<Condition>,
    /// An `[x, y]` inside this earlier maze parameter.
    pub cell_of: Option<usize>,
    /// For a method's integer: how it goes on from call to call.
    pub across_calls: Option<AcrossCalls>,
}

/// The integers that leave this remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiple {
    pub of: i64,
    pub remainder: i64,
}

impl fmt::Display for Multiple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Multiple { of: 2, remainder: 0 } => f.write_str("even"),
            Multiple { of: 2, .. } => f.write_str("odd"),
            Multiple { of, .. } => write!(f, "a multiple of {of}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// Which value of the input is at fault.
    pub param: usize,
    /// The indices that lead to the very item at fault, where a single one is.
    pub path: Vec<usize>,
    pub reason: String,
}

impl Signature {
    /// The first constraint that an input of the right types breaks.
    pub fn violation(&self, input: &[Value]) -> Option<Violation> {
        match self {
            Signature::Class(class) => class.check_calls(input).err(),
            _ => check_arguments(self.params(), input, &Measures::NONE).err(),
        }
    }
}

/// `start` has the constructor's measures, if these are the arguments of a method.
pub fn check_arguments(params: &[Param], input: &[Value], start: &Measures) -> Result<(), Violation> {
    let measures = start.beside(input);
    params.iter().zip(input).enumerate().try_for_each(|(index, (param, value))| {
        let constraints = &param.constraints;
        let broken = |path, reason| Violation { param: index, path, reason: format!("`{}` {reason}", param.name) };
        check_reference(param, value, params, input)
            .and_then(|()| constraints.check(param.value_type(), value, &measures))
            .map_err(|reason| broken(constraints.path_to(&reason, value, &measures), reason))?;
        let rows = constraints.rows.check(value.items(), constraints.range_of_column(0), &measures);
        rows.map_err(|(row, reason)| broken(Vec::from_iter(row), reason))?;
        let unmet = constraints.require.iter().find(|condition| !condition.holds(input, &measures));
        unmet.map_or(Ok(()), |condition| Err(broken(Vec::new(), format!("must meet the condition {condition}"))))
    })
}

/// Checks a value that points into another parameter.
fn check_reference(param: &Param, value: &Value, params: &[Param], input: &[Value]) -> Result<(), String> {
    match param.role {
        Role::Link([_, list]) if !(-1..input[list].measure()).contains(&value.measure()) => {
            return Err(format!("must be -1 or an index into `{}`", params[list].name));
        }
        Role::NodeOf(whole) if input[whole].items().iter().filter(|node| *node == value).count() != 1 => {
            return Err(format!("must be the value of exactly one node of `{}`", params[whole].name));
        }
        _ => {}
    }
    if let Some(other) = param.constraints.permutation_of.filter(|&other| in_order(&input[other]) != in_order(value)) {
        return Err(format!("must be a permutation of `{}`", params[other].name));
    }
    let is_too_large = |(width, height): (usize, usize)| width.saturating_mul(height) > Maze::MAX_CELLS;
    if param.ty == Type::Directions && maze_size(params, input).is_some_and(is_too_large) {
        return Err(format!("can be used for a maze of at most {} cells", Maze::MAX_CELLS));
    }
    let Some(maze) = param.constraints.cell_of.and_then(|maze| input[maze].as_maze()) else { return Ok(()) };
    let inside = |value: &Value, side: usize| (0..side as i64).contains(&value.measure());
    match value.items() {
        [x, y] if inside(x, maze.width()) && inside(y, maze.height()) => Ok(()),
        _ => Err(format!("must be an [x, y] inside the {}x{} maze", maze.width(), maze.height())),
    }
}

/// The items or characters, sorted.
fn in_order(value: &Value) -> Vec<Value> {
    let mut parts = value.parts();
    parts.sort_by(Value::total_cmp);
    parts
}

impl Constraints {
    pub fn range_of_column(&self, column: usize) -> Option<&Bounds> {
        self.rows.columns.get(column).or(self.range.as_ref())
    }

    /// Whether no two items are equal, for whatever reason.
    pub fn has_no_repeats(&self) -> bool {
        self.distinct || self.permutation || self.sorted == Some(Sorted::Strict)
    }

    pub fn check(&self, ty: &Type, value: &Value, measures: &Measures) -> Result<(), String> {
        self.check_lengths(value, measures)?;
        if *ty == Type::GraphNode {
            return check_graph(value.items());
        }
        if *ty == Type::Record(Record::RandomList) {
            let values = value.items().iter().flat_map(|node| node.items().first()).cloned().collect();
            return self.check(&Type::ListNode, &Value::List(values), measures);
        }
        if *ty.innermost() == Type::Record(Record::Interval) {
            Sorted::Strict
                .check(&ty.as_plain(), value, false)
                .map_err(|_| "has an interval that does not end after its start")?;
        }
        self.check_elements(value, measures)?;
        self.elements.check(value)?;
        if self.distinct || self.permutation {
            check_distinct(value)?;
        }
        if let Some(range) = self.range.as_ref().filter(|_| self.permutation) {
            let (min, max) = range.ints(measures);
            if (value.length() as i64) <= max.saturating_sub(min) {
                return Err(format!("must contain each number from {range}"));
            }
        }
        self.sorted.map_or(Ok(()), |sorted| sorted.check(ty, value, self.rotated))
    }

    /// The way down to the number or string that is refused for this reason, if one is.
    fn path_to(&self, reason: &str, value: &Value, measures: &Measures) -> Vec<usize> {
        let is_at_fault = |item: &Value| self.check_elements(item, measures).is_err_and(|own| own == reason);
        let Some(index) = value.items().iter().position(is_at_fault) else { return Vec::new() };
        [vec![index], self.path_to(reason, &value.items()[index], measures)].concat()
    }

    fn check_lengths(&self, value: &Value, measures: &Measures) -> Result<(), String> {
        if let Value::Maze(maze) = value {
            within(&self.len, maze.height(), measures, "rows")?;
            return within(&self.inner_len, maze.width(), measures, "columns");
        }
        within(&self.len, value.length(), measures, "elements")?;
        let items = value.items();
        for (index, item) in items.iter().enumerate().filter(|_| self.inner_len.is_some() || self.rectangular) {
            within(&self.inner_len, item.length(), measures, "elements")
                .map_err(|reason| format!("at [{index}] {reason}"))?;
            if self.rectangular && item.length() != items[0].length() {
                return Err(format!("must be rectangular, but [{index}] is not as long as [0]"));
            }
        }
        match self.max_total_len {
            Some(most) if items.iter().map(Value::length).sum::<usize>() > most => {
                Err(format!("may have at most {most} elements in total"))
            }
            _ => Ok(()),
        }
    }

    fn check_elements(&self, value: &Value, measures: &Measures) -> Result<(), String> {
        let outside = |range: &Bounds| {
            let ((min, max), (low, high)) = (range.ints(measures), range.floats(measures));
            let stray = value.find_scalar(&|scalar| match scalar {
                Value::Int(number) => !(min..=max).contains(number),
                Value::Float(number) => !(low..=high).contains(number),
                _ => false,
            })?;
            Some(format!("contains {stray}, outside the range {range}"))
        };
        let foreign = |alphabet: &Alphabet| {
            let stranger =
                |scalar: &Value| scalar.as_str()?.chars().find(|&letter| alphabet.index_of(letter).is_none());
            let letter = stranger(value.find_scalar(&|scalar| stranger(scalar).is_some())?)?;
            Some(format!("contains {letter:?}, which is not in its alphabet"))
        };
        let indivisible = |multiple: Multiple| {
            let is_stray = |number: i64| number.rem_euclid(multiple.of) != multiple.remainder;
            let stray = value.find_scalar(&|scalar| scalar.as_int().is_some_and(is_stray))?;
            Some(format!("contains {stray}, which is not {multiple}"))
        };
        let fault = self.range.as_ref().and_then(outside).or_else(|| self.alphabet.as_ref().and_then(foreign));
        let malformed = |format: Format| {
            let stray = value
                .find_scalar(&|scalar| scalar.as_str().is_some_and(|text| format.faults(text).next().is_some()))?;
            Some(format!("contains {}, but must have {}", stray.brief(), format.promise()))
        };
        fault
            .or_else(|| self.multiple.and_then(indivisible))
            .or_else(|| self.format.and_then(malformed))
            .map_or(Ok(()), Err)
    }
}

pub(super) fn within(bounds: &Option<Bounds>, count: usize, measures: &Measures, unit: &str) -> Result<(), String> {
    let Some(bounds) = bounds else { return Ok(()) };
    let (min, max) = bounds.ints(measures);
    if (min..=max).contains(&(count as i64)) { Ok(()) } else { Err(format!("must have {bounds} {unit}, not {count}")) }
}

fn check_distinct(value: &Value) -> Result<(), String> {
    let mut keys: Vec<String> = match value {
        Value::Str(text) => text.chars().map(|letter| format!("{letter:?}")).collect(),
        _ => value.items().iter().filter(|item| **item != Value::Null).map(Value::to_string).collect(),
    };
    keys.sort_unstable();
    match keys.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(format!("must be distinct, but contains {} twice", pair[0])),
        None => Ok(()),
    }
}

/// A graph is handed over as its first node, so it must be connected; LeetCode's are also simple and undirected.
fn check_graph(nodes: &[Value]) -> Result<(), String> {
    let neighbours = |node: usize| nodes[node - 1].items().iter().map(|next| next.measure() as usize);
    let mut edges = HashSet::new();
    for (from, to) in (1..=nodes.len()).flat_map(|from| neighbours(from).map(move |to| (from, to))) {
        if from == to || !edges.insert((from, to)) {
            return Err(format!("may not join node {from} to itself, or to another node twice"));
        }
    }
    if let Some((from, to)) = edges.iter().filter(|&&(from, to)| !edges.contains(&(to, from))).min() {
        return Err(format!("lists {to} as a neighbour of {from}, but not {from} as a neighbour of {to}"));
    }
    let mut reached = HashSet::from([1]);
    let mut waiting = if nodes.is_empty() { Vec::new() } else { vec![1] };
    while let Some(node) = waiting.pop() {
        waiting.extend(neighbours(node).filter(|&next| reached.insert(next)));
    }
    let cut_off = (1..=nodes.len()).find(|node| !reached.contains(node));
    cut_off.map_or(Ok(()), |node| Err(format!("must be connected, but node {node} cannot be reached")))
}
