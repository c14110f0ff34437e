//! The class of a design problem: its methods, and which calls of them are legal.

mod history;

pub use history::History;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::constraints::{check_arguments, within};
use super::signature::admit_arguments;
use super::{Bound, Bounds, Function, Measures, Param, Value, Violation, same_name};

/// An input is the names of the calls, the constructor's first, and a list of arguments for each.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Class {
    pub name: String,
    pub params: Vec<Param>,
    pub methods: Vec<Method>,
    /// How many method calls a case may make.
    #[serde(skip)]
    pub calls: Option<Bounds>,
    /// How many items a new object holds, for the methods that pop or peek.
    #[serde(skip)]
    pub starts_with: Option<Bound>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Method {
    #[serde(flatten)]
    pub function: Function,
    /// A method that must have been called before this one may be.
    #[serde(skip)]
    pub after: Option<String>,
    #[serde(skip)]
    pub effect: Option<Effect>,
    #[serde(skip)]
    pub random: Option<Randomness>,
}

/// What a method does to the items that the object holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// It adds an item.
    Push,
    /// It takes an item away, so there must be one.
    Pop,
    /// It looks at an item, so there must be one.
    Peek,
    /// It adds its first argument to a set.
    Insert,
    /// It takes its first argument out of that set, if it is there.
    Remove,
}

/// What a method returns at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Randomness {
    /// An item of the set, each as often as any other.
    Item,
    /// An index of this parameter of the constructor, as often as the weight there says.
    Index(usize),
}

/// How an integer argument goes on from call to call, among all parameters of its name that have this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum AcrossCalls {
    /// It never goes down.
    Ascending,
    /// It always goes up.
    Strict,
    /// It never repeats.
    Distinct,
}

impl Method {
    pub fn new(function: Function) -> Method {
        Method { function, after: None, effect: None, random: None }
    }

    /// Whether it may not be called while the object is empty.
    pub fn needs_item(&self) -> bool {
        matches!(self.effect, Some(Effect::Pop | Effect::Peek)) || self.random == Some(Randomness::Item)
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

    pub(super) fn admit_calls(&self, calls: &[Value], args: &[Value]) -> Result<Vec<Value>, String> {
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

    pub(super) fn admit_results(&self, calls: &[Value], answer: Value) -> Result<Value, String> {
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

    pub fn is_random(&self) -> bool {
        self.methods.iter().any(|method| method.random.is_some())
    }

    /// Each call of an input after the constructor's, with its index and its arguments.
    pub fn calls_in<'c, 'v>(&'c self, input: &'v [Value]) -> impl Iterator<Item = (usize, &'c Method, &'v [Value])> {
        let calls = input[0].items().iter().zip(input[1].items()).enumerate().skip(1);
        calls.filter_map(|(index, (name, arguments))| Some((index, self.method(name.as_str()?)?, arguments.items())))
    }

    /// The constructor's arguments in an input.
    pub fn first_arguments(input: &[Value]) -> &[Value] {
        input[1].items().first().map_or(&[], Value::items)
    }

    pub(super) fn check_calls(&self, input: &[Value]) -> Result<(), Violation> {
        let broken = |path, reason| Violation { param: 0, path, reason };
        within(&self.calls, input[0].length().saturating_sub(1), &Measures::NONE, "method calls")
            .map_err(|reason| broken(Vec::new(), format!("`calls` {reason}")))?;
        let check = |index: usize, params: &[Param], arguments: &[Value], start: &Measures| {
            check_arguments(params, arguments, start).map_err(|Violation { param, path, reason }| Violation {
                param: 1,
                path: [vec![index, param], path].concat(),
                reason: format!("in call {index}, {reason}"),
            })
        };
        let first = Class::first_arguments(input);
        check(0, &self.params, first, &Measures::NONE)?;
        let (mut history, start) = (History::new(self, first), Measures::for_methods(first));
        for (index, method, arguments) in self.calls_in(input) {
            if let Some(objection) = history.objection(method, arguments) {
                return Err(broken(vec![index], format!("call {index}, `{}`, {objection}", method.function.name)));
            }
            check(index, &method.function.params, arguments, &start)?;
            history.record(method, arguments);
        }
        Ok(())
    }
}
