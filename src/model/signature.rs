//! What a solution must define: a function, a class, or a pair of methods that undo each other.

use std::slice;
use std::sync::LazyLock;

use serde::Serialize;

use super::{Bounds, Constraints, Type, Value};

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

#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// A structure of this argument's type that shares no node with it.
    CopyOf(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub role: Role,
    #[serde(skip)]
    pub constraints: Constraints,
}

/// How a value reaches the solution. Numbers are indices of earlier parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Plain,
    /// Not passed: the tail of that list links back to the node at this index, or to none for -1.
    CycleOf(usize),
    /// Written as an integer, and passed as the node of that tree or list which holds it.
    NodeOf(usize),
}

/// An input is the names of the calls, the constructor's first, and a list of arguments for each.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Class {
    pub name: String,
    pub params: Vec<Param>,
    pub methods: Vec<Method>,
    /// How many method calls a case may make.
    #[serde(skip)]
    pub calls: Option<Bounds>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Method {
    #[serde(flatten)]
    pub function: Function,
    /// A method that must have been called before this one may be.
    #[serde(skip)]
    pub after: Option<String>,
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

    pub fn admit_reply(&self, input: &[Value], reply: Value) -> Result<Value, String> {
        self.admit_answer(input, reply)
    }

    /// Whether an answer is a node's value, and so null where there is no such node.
    pub fn returns_a_node(&self) -> bool {
        matches!(self, Signature::Function(Function { returns: Returns::NodeOf(_), .. }))
    }

    /// The parameter whose value after the call is the answer.
    pub fn changed_in_place(&self) -> Option<&Param> {
        match self {
            Signature::Function(Function { returns: Returns::Argument(index), params, .. }) => params.get(*index),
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

impl Function {
    pub fn answer_type(&self) -> Option<&Type> {
        match &self.returns {
            Returns::Nothing | Returns::Tuple(_) => None,
            Returns::Value(ty) => Some(ty),
            Returns::Argument(index) | Returns::CopyOf(index) => Some(&self.params[*index].ty),
            Returns::NodeOf(_) => Some(&Type::Int),
        }
    }

    /// The return type that a solution declares.
    pub fn declared_return(&self) -> Option<&Type> {
        match &self.returns {
            Returns::Argument(_) => None,
            Returns::NodeOf(index) => Some(&self.params[*index].ty),
            _ => self.answer_type(),
        }
    }

    /// The parameters that a solution declares.
    pub fn passed_params(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|param| param.is_passed())
    }
}

impl Param {
    pub fn new(name: &str, ty: Type) -> Param {
        Param { name: name.to_owned(), ty, role: Role::Plain, constraints: Constraints::default() }
    }

    /// The type of the value that a case writes for it.
    pub fn value_type(&self) -> &Type {
        if matches!(self.role, Role::NodeOf(_)) { &Type::Int } else { &self.ty }
    }

    pub fn is_passed(&self) -> bool {
        self.ty != Type::Directions && !matches!(self.role, Role::CycleOf(_))
    }
}

impl Class {
    pub fn method_names(&self) -> Vec<&str> {
        self.methods.iter().map(|method| method.function.name.as_str()).collect()
    }

    pub fn method(&self, name: &str) -> Option<&Method> {
        let spelt = |method: &&Method| method.function.name == name;
        let respelt = |method: &&Method| same_name(&method.function.name, name);
        self.methods.iter().find(spelt).or_else(|| self.methods.iter().find(respelt))
    }

    fn admit_calls(&self, calls: &[Value], args: &[Value]) -> Result<Vec<Value>, String> {
        if calls.first().and_then(Value::as_str).is_none_or(|name| !same_name(name, &self.name)) {
            return Err(format!("`calls` must start with the constructor, \"{}\"", self.name));
        }
        if calls.len() != args.len() {
            return Err(format!("there are {} calls but {} lists of arguments", calls.len(), args.len()));
        }
        let admit_call = |(index, (call, args)): (usize, (&Value, &Value))| {
            let (name, params) = match call.as_str().and_then(|name| self.method(name)) {
                _ if index == 0 => (&self.name, &self.params),
                Some(Method { function, .. }) => (&function.name, &function.params),
                None => return Err(format!("{} is not a method of {}", call.brief(), self.name)),
            };
            let Value::List(args) = args else {
                return Err(format!("the arguments of call {index} must be a list"));
            };
            let args =
                admit_arguments(params, args.clone()).map_err(|reason| format!("call {index}, `{name}`: {reason}"))?;
            Ok((Value::Str(name.clone()), Value::List(args)))
        };
        let (calls, args) = calls.iter().zip(args).enumerate().map(admit_call).collect::<Result<_, _>>()?;
        Ok(vec![Value::List(calls), Value::List(args)])
    }

    fn admit_results(&self, calls: &[Value], answer: Value) -> Result<Value, String> {
        let results = match answer {
            Value::List(results) if results.len() == calls.len() => results,
            other => {
                return Err(format!("{} is not a list of {} results, one for each call", other.brief(), calls.len()));
            }
        };
        let admit_result = |(index, (call, result)): (usize, (&Value, Value))| {
            let method = call.as_str().filter(|_| index > 0).and_then(|name| self.method(name));
            let admitted = match method.and_then(|method| method.function.answer_type()) {
                Some(ty) => ty.admit(result),
                None if result == Value::Null => Ok(result),
                None => Err(format!("it returns nothing, so its result is null, not {}", result.brief())),
            };
            admitted.map_err(|reason| format!("call {index}, {call}: {reason}"))
        };
        calls.iter().zip(results).enumerate().map(admit_result).collect::<Result<_, _>>().map(Value::List)
    }
}

fn admit_arguments(params: &[Param], values: Vec<Value>) -> Result<Vec<Value>, String> {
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
