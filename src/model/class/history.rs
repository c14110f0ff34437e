//! What the calls so far have done to an object, as far as that decides which call may come next.

use std::collections::{HashMap, HashSet};

use super::{AcrossCalls, Class, Effect, Method};
use crate::{Measures, Param, Value};

pub struct History<'c> {
    called: HashSet<&'c str>,
    /// What was pushed and not popped.
    count: i64,
    /// What was inserted and not removed, as literals.
    items: HashSet<String>,
    /// By the name of a parameter with `across_calls`.
    last: HashMap<&'c str, i64>,
    seen: HashSet<(&'c str, i64)>,
}

impl<'c> History<'c> {
    /// It starts with the constructor's arguments.
    pub fn new(class: &'c Class, arguments: &[Value]) -> History<'c> {
        let count = class.starts_with.as_ref().map_or(0, |count| count.int(&Measures::of(arguments)));
        History { called: HashSet::new(), count, items: HashSet::new(), last: HashMap::new(), seen: HashSet::new() }
    }

    /// Why this call may not come next. Without `arguments`, only the method is looked at.
    pub fn objection(&self, method: &Method, arguments: &[Value]) -> Option<String> {
        if let Some(first) = method.after.as_deref().filter(|first| !self.called.contains(first)) {
            return Some(format!("may only come after a call of `{first}`"));
        }
        if method.needs_item() && self.count <= 0 && self.items.is_empty() {
            return Some("may not be made while the object is empty".to_owned());
        }
        ordered(method, arguments).find_map(|(param, order, number)| {
            let (name, last) = (param.name.as_str(), self.last.get(param.name.as_str()));
            match order {
                AcrossCalls::Ascending if last.is_some_and(|&last| number < last) => {
                    Some(format!("has a smaller `{name}` than an earlier call"))
                }
                AcrossCalls::Strict if last.is_some_and(|&last| number <= last) => {
                    Some(format!("must have a greater `{name}` than every earlier call"))
                }
                _ => self.seen.contains(&(name, number)).then(|| format!("has the `{name}` of an earlier call")),
            }
        })
    }

    pub fn record(&mut self, method: &'c Method, arguments: &[Value]) {
        self.called.insert(&method.function.name);
        let item = || arguments.first().map(Value::to_string).unwrap_or_default();
        match method.effect {
            Some(Effect::Push) => self.count += 1,
            Some(Effect::Pop) => self.count -= 1,
            Some(Effect::Insert) => _ = self.items.insert(item()),
            Some(Effect::Remove) => _ = self.items.remove(&item()),
            Some(Effect::Peek) | None => {}
        }
        for (param, order, number) in ordered(method, arguments) {
            self.last.insert(&param.name, number);
            self.seen.extend((order == AcrossCalls::Distinct).then_some((param.name.as_str(), number)));
        }
    }

    /// The literals of what was inserted and not removed.
    pub fn items(&self) -> &HashSet<String> {
        &self.items
    }
}

/// The arguments that have to do with those of other calls.
fn ordered<'m>(method: &'m Method, arguments: &[Value]) -> impl Iterator<Item = (&'m Param, AcrossCalls, i64)> {
    let arguments = method.function.params.iter().zip(arguments);
    arguments.filter_map(|(param, value)| Some((param, param.constraints.across_calls?, value.as_int()?)))
}
