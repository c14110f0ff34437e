//! How the values of an input belong to parameters: directly, or through the calls of a class.

use super::Space;
use super::style::MAX_ELEMENTS;
use crate::model::{Bound, Bounds, Class, Kata, Measures, Param, Signature, Value, Violation, check_arguments};

/// What the values of a space are made of.
#[derive(Clone, Copy)]
pub enum Layout<'a> {
    Params(&'a [Param]),
    Calls(&'a Signature, &'a Class),
}

impl<'a> Layout<'a> {
    pub fn of(kata: &'a Kata, space: Space) -> Layout<'a> {
        match &kata.signature {
            _ if space == Space::Raw && !kata.generation.raw.is_empty() => Layout::Params(&kata.generation.raw),
            signature @ Signature::Class(class) => Layout::Calls(signature, class),
            signature => Layout::Params(signature.params()),
        }
    }

    /// What the constraints force past the limit on elements. Drawing it would take long, and fail every time.
    pub fn oversized(self) -> Option<&'a str> {
        let least = |bounds: &Option<Bounds>| match bounds.as_ref().map(|bounds| &bounds.min) {
            Some(&Bound::Int(least)) => least.max(1) as usize,
            _ => 1,
        };
        let is_oversized = |param: &&Param| {
            least(&param.constraints.len).saturating_mul(least(&param.constraints.inner_len)) > MAX_ELEMENTS
        };
        let found = match self {
            Layout::Params(params) => params.iter().find(is_oversized),
            Layout::Calls(_, class) if least(&class.calls) > MAX_ELEMENTS => return Some("calls"),
            Layout::Calls(_, class) => class
                .params
                .iter()
                .chain(class.methods.iter().flat_map(|method| &method.function.params))
                .find(is_oversized),
        };
        found.map(|param| param.name.as_str())
    }

    pub fn violation(self, input: &[Value]) -> Option<Violation> {
        match self {
            Layout::Params(params) => check_arguments(params, input, &Measures::NONE).err(),
            Layout::Calls(signature, _) => signature.violation(input),
        }
    }

    /// What the measures of each call of this input start from.
    pub fn start(self, input: &[Value]) -> Measures {
        match self {
            Layout::Params(_) => Measures::NONE,
            Layout::Calls(..) => Measures::for_methods(Class::first_arguments(input)),
        }
    }

    /// The parameters of a function, or of each call of a class.
    pub fn param_lists(self, input: &[Value]) -> Vec<&'a [Param]> {
        match self {
            Layout::Params(params) => vec![params],
            Layout::Calls(_, class) => {
                let method = |name: &Value| class.method(name.as_str()?).map(|method| &method.function.params[..]);
                let methods = input[0].items().iter().skip(1).map(|name| method(name).unwrap_or_default());
                [&class.params[..]].into_iter().chain(methods).collect()
            }
        }
    }

    /// The same, each with its arguments.
    pub fn argument_lists<'v>(self, input: &'v mut [Value]) -> impl Iterator<Item = (&'a [Param], &'v mut [Value])> {
        let params = self.param_lists(input);
        let arguments = match self {
            Layout::Params(_) => vec![input],
            Layout::Calls(..) => items_mut(&mut input[1]).iter_mut().map(items_mut).collect(),
        };
        params.into_iter().zip(arguments)
    }
}

pub fn items_mut(value: &mut Value) -> &mut [Value] {
    match value {
        Value::List(items) => items,
        _ => &mut [],
    }
}
