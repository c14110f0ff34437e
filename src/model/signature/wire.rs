//! What a worker is sent and sends back, where that is not the input and the answer as a case writes them.

use std::borrow::Cow;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Function, Param, Returns, Role, Signature};
use crate::{Type, Value};

impl Serialize for Function {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut function = serializer.serialize_struct("Function", 4)?;
        function.serialize_field("name", &self.name)?;
        function.serialize_field("params", &self.params)?;
        function.serialize_field("returns", &self.returns)?;
        function.serialize_field("after", &self.read_afterwards())?;
        function.end()
    }
}

impl Signature {
    /// The arguments of a request.
    pub fn to_wire<'v>(&self, input: &'v [Value]) -> Vec<Cow<'v, Value>> {
        self.params().iter().zip(input).map(|(param, value)| param.ty.to_wire(value)).collect()
    }

    /// The answer in a reply, or what the solution has done wrong. The answer may still be of the wrong type.
    pub fn read_reply(&self, input: &[Value], reply: Value) -> Result<Value, String> {
        match self {
            Signature::Function(function) => function.read_reply(input, reply),
            Signature::Class(_) => Ok(reply),
            Signature::RoundTrip(trip) => returned(&trip.param.ty, reply),
        }
    }

    /// The canonical answer in a reply, or why it has none.
    pub fn admit_reply(&self, input: &[Value], reply: Value) -> Result<Value, String> {
        self.admit_answer(input, self.read_reply(input, reply)?)
    }
}

impl Function {
    /// The parameters that a reply tells of after its result: their values after the call, or how often an API
    /// was called.
    pub fn read_afterwards(&self) -> Vec<usize> {
        let joins = |param: &Param, index| matches!(param.role, Role::Link([from, to]) if from != to && [from, to].contains(&index));
        let is_read = |&index: &usize| match (&self.params[index], &self.returns) {
            (Param { api: Some(_), .. }, _) => true,
            (_, Returns::PrefixOf(of)) | (Param { ty: Type::Record(_), .. }, Returns::CopyOf(of)) => *of == index,
            _ => self.params.iter().any(|param| joins(param, index)),
        };
        (0..self.params.len()).filter(is_read).collect()
    }

    fn read_reply(&self, input: &[Value], reply: Value) -> Result<Value, String> {
        let afterwards = self.read_afterwards();
        let (mut result, values) = match reply {
            Value::List(mut parts) if !afterwards.is_empty() && parts.len() == 1 + afterwards.len() => {
                (parts.remove(0), parts)
            }
            reply => (reply, Vec::new()),
        };
        for (index, value) in afterwards.into_iter().zip(values) {
            let Param { name, ty, api, .. } = &self.params[index];
            if let Some(api) = api {
                let most = api.max_calls.map_or(i64::MAX, i64::from);
                if value.measure() > most {
                    return Err(format!("made {value} calls to the API, and at most {most} are allowed"));
                }
            } else if self.returns == Returns::PrefixOf(index) {
                result = prefix(&result, &value, name)?;
            } else if canonical(ty, value) != canonical(ty, self.as_passed(index, input)) {
                return Err(format!("changed `{name}`, which must be as it was when the function returns"));
            }
        }
        match &self.returns {
            Returns::Value(ty) => returned(ty, result),
            Returns::Argument(index) | Returns::CopyOf(index) => returned(&self.params[*index].ty, result),
            _ => Ok(result),
        }
    }

    /// An argument on the wire, with the tail that it shares with another list.
    fn as_passed(&self, index: usize, input: &[Value]) -> Value {
        let tail = self.params.iter().zip(input).find_map(|(param, place)| match param.role {
            Role::Link([from, to]) if from == index => input[to].items().get(usize::try_from(place.measure()).ok()?..),
            _ => None,
        });
        Value::List([self.params[index].ty.to_wire(&input[index]).items(), tail.unwrap_or_default()].concat())
    }
}

fn prefix(count: &Value, whole: &Value, name: &str) -> Result<Value, String> {
    let items = whole.items();
    let taken = count.as_int().and_then(|count| items.get(..usize::try_from(count).ok()?));
    let misfit = || format!("returned {}, but `{name}` has {} items", count.brief(), items.len());
    taken.map(|items| Value::List(items.to_vec())).ok_or_else(misfit)
}

fn canonical(ty: &Type, on_the_wire: Value) -> Option<Value> {
    ty.as_answer().admit(ty.read_wire(on_the_wire).ok()?).ok()
}

fn returned(ty: &Type, value: Value) -> Result<Value, String> {
    ty.read_wire(value).map_err(|what| format!("returned {what}"))
}

impl Type {
    fn to_wire<'v>(&self, value: &'v Value) -> Cow<'v, Value> {
        match (self, self.element()) {
            (Type::Record(record), _) => Cow::Owned(record.to_wire(value)),
            (_, Some(element)) if matches!(self.innermost(), Type::Record(_)) => {
                Cow::Owned(Value::List(value.items().iter().map(|item| element.to_wire(item).into_owned()).collect()))
            }
            _ => Cow::Borrowed(value),
        }
    }

    fn read_wire(&self, value: Value) -> Result<Value, String> {
        match (self, self.element(), value) {
            (Type::Record(record), _, value) => record.read_wire(&value),
            (_, Some(element), Value::List(items)) if matches!(self.innermost(), Type::Record(_)) => {
                items.into_iter().map(|item| element.read_wire(item)).collect::<Result<_, _>>().map(Value::List)
            }
            (.., value) => Ok(value),
        }
    }
}
