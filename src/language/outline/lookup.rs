//! Which of a file's definitions a kata means. Of those that are equally near, it is the last.

use std::collections::{HashMap, HashSet};

use heck::{ToLowerCamelCase, ToSnakeCase};

use super::{Definition, Kind, Origin, Outline};
use crate::model::{Function, Interface, Lang, same_name};

/// The classes that stand for the top level, where a language or a habit wants one.
pub(super) const MAIN_CLASSES: [&str; 2] = ["Solution", "Rules"];

impl<'a> Outline<'a> {
    /// What is called for an interface, as far as the file has it: its functions, or a class and then its methods.
    pub fn entry_points(&self, interface: &Interface) -> Vec<&Definition<'a>> {
        match interface {
            Interface::Functions(functions) => {
                let find =
                    |function: &Function| self.function(&function.name, "Solution", function.passed_params().count());
                functions.iter().filter_map(find).collect()
            }
            Interface::Class(class) => {
                let names = class.method_names();
                let Some(owner) = self.class(&class.name, &names) else { return Vec::new() };
                [owner].into_iter().chain(names.iter().filter_map(|name| self.method(owner, name))).collect()
            }
            Interface::RoundTrip(trip) => {
                [&trip.encode, &trip.decode].iter().filter_map(|name| self.function(name, &trip.class, 1)).collect()
            }
        }
    }

    /// The function of this name in class `owner`, else the free one, else that of another class.
    /// Of several there, it is one that takes `count` arguments.
    pub fn function(&self, name: &str, owner: &str, count: usize) -> Option<&Definition<'a>> {
        let remoteness = |found: &Definition<'_>| self.remoteness(found, name, owner);
        let place = &self.functions(name).rev().min_by_key(|found| (remoteness(found), !found.takes(count)))?.scope;
        let there = self.functions(name).rev().filter(|found| found.scope == *place);
        there.min_by_key(|found| (remoteness(found), self.spelling(found.name, name), !found.takes(count)))
    }

    /// The class of this name, else one with all these methods.
    pub fn class(&self, name: &str, methods: &[&str]) -> Option<&Definition<'a>> {
        let implemented: HashSet<&str> = self.all(Kind::Impl).map(|block| block.name).collect();
        let classes = self.definitions.iter().rev().filter(|found| match (found.kind, self.lang) {
            (Kind::Class | Kind::Impl, Lang::Rust) => implemented.contains(found.name) || !found.ancestors.is_empty(),
            (kind, _) => kind == Kind::Class,
        });
        let able = self.owners_with(methods);
        let rank = |class: &&Definition<'_>| {
            let spelling = self.spelling(class.name, name);
            let is_other = !same_name(class.name, name);
            (class.is_unlikely, is_other, class.is_replaced, spelling, class.scope.depth(), class.kind == Kind::Impl)
        };
        classes.filter(|class| same_name(class.name, name) || able.contains(class.name)).min_by_key(rank)
    }

    pub fn method(&self, class: &Definition<'a>, name: &str) -> Option<&Definition<'a>> {
        let inside = class.scope.inside(class.name);
        let own = self.functions(name).rev().filter(|found| found.owner() == Some(class.name));
        let has_capitals = crate::of(self.lang).stub_style().has_capital_methods;
        own.min_by_key(|found| {
            let lacks_capital = has_capitals && !found.name.starts_with(char::is_uppercase);
            (found.is_replaced, found.scope != inside, lacks_capital, self.spelling(found.name, name))
        })
    }

    /// The method of this name in whichever class has it.
    pub fn any_method(&self, name: &str) -> Option<&Definition<'a>> {
        self.functions(name)
            .filter(|found| found.owner().is_some() && !found.is_copy())
            .min_by_key(|found| self.spelling(found.name, name))
    }

    /// The functions of this name, in any spelling. A method is listed again for each class that inherits it.
    pub fn functions(&self, name: &str) -> impl DoubleEndedIterator<Item = &Definition<'a>> + use<'_, 'a> {
        let name = name.to_owned();
        self.definitions.iter().filter(move |found| found.kind == Kind::Function && same_name(found.name, &name))
    }

    /// The names of the classes that have all these methods, without their aliases.
    pub(super) fn owners_with(&self, methods: &[&str]) -> HashSet<&'a str> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for name in methods {
            let methods = self.functions(name).filter(|found| found.origin != Origin::Alias);
            let owners: HashSet<&str> = methods.filter_map(Definition::owner).collect();
            owners.into_iter().for_each(|owner| *counts.entry(owner).or_default() += 1);
        }
        counts.into_iter().filter(|(_, count)| *count == methods.len()).map(|(owner, _)| owner).collect()
    }

    /// How far a function is from where the kata's would stand. A helper is the farthest, wherever it stands.
    pub(super) fn remoteness(&self, found: &Definition<'_>, name: &str, owner: &str) -> impl Ord + use<> {
        let is_main = |class: &str| same_name(class, owner) || MAIN_CLASSES.contains(&class);
        let style = crate::of(self.lang).stub_style();
        let has_class = if owner == "Solution" { style.has_solution_class } else { style.has_codec_class };
        let is_usual = found.owner().map_or(!has_class, is_main);
        let Definition { scope, is_replaced, .. } = found;
        let is_renamed = found.owner().is_some_and(|class| class != owner);
        let is_helper = found.name != name && is_helper(found.name);
        // An alias matters only if it gives a class the kata's name.
        let is_passed_over = found.is_unlikely || found.origin == Origin::Alias && !is_usual;
        (is_helper, *is_replaced, is_passed_over, !is_usual, scope.owners.len(), !scope.modules.is_empty(), is_renamed)
    }

    /// How far a spelling is from the one that LeetCode would call.
    fn spelling(&self, found: &str, name: &str) -> (bool, usize) {
        let (snake, camel) = (name.to_snake_case(), name.to_lower_camel_case());
        let is_snake = self.lang == Lang::Rust && name.starts_with(char::is_lowercase);
        let usual = if is_snake { [&snake, name, &camel] } else { [name, &camel, &snake] };
        (found != name && is_helper(found), usual.iter().position(|usual| *usual == found).unwrap_or(usual.len()))
    }
}

/// `_solve` or `solve_` beside `solve` is its private part.
pub(super) fn is_helper(name: &str) -> bool {
    name.starts_with('_') || name.ends_with('_')
}
