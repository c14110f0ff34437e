//! What a solution must define: a function, a class, or a pair of methods that undo each other.

mod api;
mod wire;

use std::collections::BTreeMap;
use std::slice;
use std::sync::LazyLock;

pub use api::{Api, Query};
use serde::Serialize;

use super::{Class, Constraints, Layout, Record, Type, Value};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a kata has only one")]
pub enum Signature {
    Function(Function),
    Class(Class),
    RoundTrip(RoundTrip),
}

/// What a worker can be asked to call. A solution offers one function; a rules program, several.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "a kata has only one")]
pub enum Interface {
    Functions(Vec<Function>),
    Class(Class),
    RoundTrip(RoundTrip),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Returns,
}

/// Where the answer comes from. Numbers are indices of parameters.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Returns {
    Nothing,
    Value(Type),
    /// Several values at once, which only a rules program's `build` returns.
    Tuple(Vec<Type>),
    /// In place: the answer is this argument after the call.
    Argument(usize),
    /// One of this argument's own nodes; the answer is its value.
    NodeOf(usize),
    /// One of this list's own nodes; the answer is its index, or -1 for none.
    IndexIn(usize),
    /// A count; the answer is so many items from the start of this argument, after the call.
    PrefixOf(usize),
    /// A structure of this argument's type that shares no node with it.
    CopyOf(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub role: Role,
    /// The solution learns of the value only through this.
    pub api: Option<Api>,
    #[serde(skip)]
    pub constraints: Constraints,
}

/// How a value reaches the solution. Numbers are indices of earlier parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Plain,
    /// Not passed: the tail of the first list links to the node at this index of the second, or to none for -1.
    /// If the two are one list, that closes a cycle.
    Link([usize; 2]),
    /// Written as an integer, and passed as the node of that tree or list which holds it.
    NodeOf(usize),
}

/// One object encodes the value to a string, another decodes it, and the value must come back.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundTrip {
    pub class: String,
    pub encode: String,
    pub decode: String,
    pub param: Param,
}

/// `args` mixes types, so only rules programs, which get a literal for each call, see it as strings.
static CLASS_PARAMS: LazyLock<[Param; 2]> =
    LazyLock::new(|| ["calls", "args"].map(|name| Param::new(name, Type::array_of(Type::String))));

impl Signature {
    /// The parameters that a case's input gives, in order.
    pub fn params(&self) -> &[Param] {
        match self {
            Signature::Function(function) => &function.params,
            Signature::Class(_) => &*CLASS_PARAMS,
            Signature::RoundTrip(trip) => slice::from_ref(&trip.param),
        }
    }

    /// The type of an answer. A class's answer mixes the types of its methods, and has none.
    pub fn answer_type(&self) -> Option<&Type> {
        match self {
            Signature::Function(function) => function.answer_type(),
            Signature::Class(_) => None,
            Signature::RoundTrip(trip) => Some(&trip.param.ty),
        }
    }

    /// The name by which a file is recognised as a solution.
    pub fn name(&self) -> &str {
        match self {
            Signature::Function(Function { name, .. }) | Signature::Class(Class { name, .. }) => name,
            Signature::RoundTrip(trip) => &trip.encode,
        }
    }

    pub fn interface(&self) -> Interface {
        match self {
            Signature::Function(function) => Interface::Functions(vec![function.clone()]),
            Signature::Class(class) => Interface::Class(class.clone()),
            Signature::RoundTrip(trip) => Interface::RoundTrip(trip.clone()),
        }
    }

    /// The canonical form of a whole input, or why it does not fit the parameters.
    pub fn admit_input(&self, input: Vec<Value>) -> Result<Vec<Value>, String> {
        match (self, input.as_slice()) {
            (Signature::Class(class), [calls, args]) => class.admit_calls(calls.items(), args.items()),
            _ => admit_arguments(self.params(), input),
        }
    }

    /// The canonical form of an answer to `input`, or why it is not of the right type.
    pub fn admit_answer(&self, input: &[Value], answer: Value) -> Result<Value, String> {
        match self {
            Signature::Class(class) => class.admit_results(input.first().map_or(&[], Value::items), answer),
            _ if self.returns_a_node() && answer == Value::Null => Ok(answer),
            _ => self.answer_type().map_or(Ok(Value::Null), |ty| ty.admit(answer)),
        }
    }

    /// Whether a right solution may answer one input differently each time.
    pub fn is_random(&self) -> bool {
        matches!(self, Signature::Class(class) if class.is_random())
    }

    /// Whether an answer is a node's value, and so null where there is no such node.
    pub fn returns_a_node(&self) -> bool {
        matches!(self, Signature::Function(Function { returns: Returns::NodeOf(_), .. }))
    }

    /// The parameter whose value after the call is the answer.
    pub fn changed_in_place(&self) -> Option<&Param> {
        match self {
            Signature::Function(Function {
                returns: Returns::Argument(index) | Returns::PrefixOf(index),
                params,
                ..
            }) => params.get(*index),
            _ => None,
        }
    }

    /// The width and height that an input asks for: those of its maze, or its `width` and `height`.
    pub fn maze_size(&self, input: &[Value]) -> Option<(usize, usize)> {
        maze_size(self.params(), input)
    }
}

pub(super) fn maze_size(params: &[Param], input: &[Value]) -> Option<(usize, usize)> {
    let side = |name| {
        let index = params.iter().position(|param| param.name == name)?;
        usize::try_from(input.get(index)?.as_int()?).ok()
    };
    let given = input.iter().find_map(Value::as_maze);
    given.map(|maze| (maze.width(), maze.height())).or_else(|| side("width").zip(side("height")))
}

impl Interface {
    /// Those that a solution takes or returns.
    pub fn records(&self) -> Vec<Record> {
        let types: Vec<&Type> = match self {
            Interface::Functions(functions) => functions.iter().flat_map(Function::declared_types).collect(),
            Interface::Class(_) => Vec::new(),
            Interface::RoundTrip(trip) => vec![&trip.param.ty],
        };
        Record::ALL
            .into_iter()
            .filter(|&record| types.iter().any(|ty| *ty.innermost() == Type::Record(record)))
            .collect()
    }

    /// The same with their layouts, by the names of their types.
    pub fn layouts(&self) -> BTreeMap<String, Layout> {
        self.records().into_iter().map(|record| (Type::Record(record).to_string(), record.layout())).collect()
    }

    /// The API that a solution may call. There is at most one.
    pub fn api(&self) -> Option<&Api> {
        let Interface::Functions(functions) = self else { return None };
        functions.iter().flat_map(|function| &function.params).find_map(|param| param.api.as_ref())
    }
}

impl Function {
    pub fn answer_type(&self) -> Option<&Type> {
        match &self.returns {
            Returns::Nothing | Returns::Tuple(_) => None,
            Returns::Value(ty) => Some(ty.as_answer()),
            Returns::Argument(index) | Returns::CopyOf(index) | Returns::PrefixOf(index) => {
                Some(self.params[*index].ty.as_answer())
            }
            Returns::NodeOf(_) | Returns::IndexIn(_) => Some(&Type::Int),
        }
    }

    /// The return type that a solution declares.
    pub fn declared_return(&self) -> Option<&Type> {
        match &self.returns {
            Returns::Nothing | Returns::Tuple(_) | Returns::Argument(_) => None,
            Returns::Value(ty) => Some(ty),
            Returns::PrefixOf(_) => Some(&Type::Int),
            Returns::NodeOf(index) | Returns::IndexIn(index) | Returns::CopyOf(index) => Some(&self.params[*index].ty),
        }
    }

    /// The types of the parameters, and the return type.
    pub fn declared_types(&self) -> impl Iterator<Item = &Type> {
        self.params.iter().map(|param| &param.ty).chain(self.declared_return())
    }

    /// Whether the answer is read from this argument after the call.
    pub fn changes(&self, param: usize) -> bool {
        matches!(self.returns, Returns::Argument(index) | Returns::PrefixOf(index) if index == param)
    }

    /// The parameters that a solution declares.
    pub fn passed_params(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| param.is_passed())
    }
}

impl Param {
    pub fn new(name: &str, ty: Type) -> Param {
        Param { name: name.to_owned(), ty, role: Role::Plain, api: None, constraints: Constraints::default() }
    }

    /// The type of the value that a case writes for it.
    pub fn value_type(&self) -> &Type {
        if matches!(self.role, Role::NodeOf(_)) { &Type::Int } else { self.ty.as_input() }
    }

    pub fn is_passed(&self) -> bool {
        self.ty != Type::Directions
            && !matches!(self.role, Role::Link(_))
            && self.api.as_ref().is_none_or(Api::is_object)
    }
}

pub(super) fn admit_arguments(params: &[Param], values: Vec<Value>) -> Result<Vec<Value>, String> {
    if params.len() != values.len() {
        return Err(format!("{} values are needed, not {}", params.len(), values.len()));
    }
    let admit = |(param, value): (&Param, Value)| {
        param.value_type().admit(value).map_err(|reason| format!("`{}`: {reason}", param.name))
    };
    params.iter().zip(values).map(admit).collect()
}

/// Whether two spellings are one name: `isValidBST` and `is_valid_bst`.
pub fn same_name(left: &str, right: &str) -> bool {
    let letters = |name: &str| name.to_lowercase().replace('_', "");
    letters(left) == letters(right)
}
