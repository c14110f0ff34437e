//! A file that keeps several approaches to one problem: which is judged, and how the others make room for it.

use std::collections::HashSet;

use super::lookup::is_helper;
use super::{Definition, Kind, Origin, Outline};
use crate::model::{Interface, Lang, same_name};
use crate::{edit, stubs};

impl<'a> Outline<'a> {
    pub fn has_several_approaches(&self, interface: &Interface) -> bool {
        self.approaches(interface).is_some()
    }

    /// The sentence that tells which approach is judged, if there are several.
    pub fn approaches_warning(&self, interface: &Interface) -> Option<String> {
        let (judged, others) = self.approaches(interface)?;
        let is_last = others.iter().all(|other| other.at <= judged.at);
        let line = self.line(judged);
        let name = judged.owner().map_or(judged.name.to_owned(), |owner| format!("{owner}.{}", judged.name));
        let which = if is_last { "the last" } else { "one" };
        Some(format!("the file has several approaches, and only {which} is judged: `{name}` on line {line}"))
    }

    /// For a driver that finds the solution by reflection, and so cannot tell which class is the last.
    pub fn class_variable(&self, interface: &Interface) -> Option<(String, String)> {
        let (judged, _) = self.approaches(interface)?;
        let class = if judged.kind == Kind::Function { judged.owner()? } else { judged.name };
        Some(("KATA_CLASS".to_owned(), class.to_owned()))
    }

    /// The definitions that later ones replace. They give way only in a file with several approaches: in any
    /// other, a name that is defined twice is the compiler's to report.
    pub fn replaced(&self, interface: &Interface) -> impl Iterator<Item = &Definition<'a>> + use<'_, 'a> {
        let has_several = self.has_several_approaches(interface);
        self.definitions.iter().filter(move |found| has_several && found.is_replaced && !found.is_copy())
    }

    /// What the file has in place of the kata's API, so that it can run by itself.
    pub fn stand_ins(&self, interface: &Interface) -> Vec<&Definition<'a>> {
        let Some(api) = interface.api() else { return Vec::new() };
        let is_stand_in = |found: &&Definition<'_>| match found.kind {
            Kind::Class | Kind::Impl => found.name == api.class,
            Kind::Function => {
                !api.is_object() && !found.is_copy() && api.methods.iter().any(|(name, _)| name == found.name)
            }
            _ => false,
        };
        self.definitions.iter().filter(is_stand_in).collect()
    }

    /// The source with spaces in the place of what is [replaced](Self::replaced), and of [stand-ins](Self::stand_ins).
    pub fn without_replaced(&self, interface: &Interface) -> String {
        let mut source = self.source.to_owned();
        for found in self.replaced(interface).chain(self.stand_ins(interface)) {
            self.blank(found.extent.clone(), &mut source);
            // Rust refuses a documentation comment that nothing follows.
            if self.lang == Lang::Rust {
                edit::blank(&mut source, self.preamble(found));
            }
        }
        if self.replaced(interface).next().is_some() {
            self.other_classes(interface).for_each(|class| self.blank(class.extent.clone(), &mut source));
        }
        source
    }

    /// The classes of the approaches that the judged one does not use. They may rely on what has been replaced.
    fn other_classes(&self, interface: &Interface) -> impl Iterator<Item = &Definition<'a>> + use<'_, 'a> {
        let (judged, others) = self.approaches(interface).unzip();
        let class_of = |found: &Definition<'a>| found.owner().unwrap_or(found.name);
        let classes = self.definitions.iter().filter(|found| matches!(found.kind, Kind::Class | Kind::Impl));
        let own = classes.clone().filter(|class| Some(class.name) == judged.map(class_of) && !class.is_replaced);
        let tokens = own.flat_map(|class| self.lineage(class)).flat_map(|class| &self.tokens[class.extent.clone()]);
        let used: HashSet<&str> = tokens.map(|token| token.text).collect();
        let names: HashSet<&str> = others.into_iter().flatten().map(class_of).collect();
        classes.filter(move |class| names.contains(class.name) && !used.contains(class.name))
    }

    /// The definition that is judged, and the others that do its job.
    fn approaches(&self, interface: &Interface) -> Option<(&Definition<'a>, Vec<&Definition<'a>>)> {
        let entry_points = self.entry_points(interface).into_iter().filter(|judged| !judged.is_replaced);
        entry_points.map(|judged| (judged, self.rivals(judged, interface))).find(|(_, others)| !others.is_empty())
    }

    fn rivals(&self, judged: &Definition<'a>, interface: &Interface) -> Vec<&Definition<'a>> {
        let (owner, _) = stubs::of(interface);
        let able = match interface {
            Interface::Class(class) => self.owners_with(&class.method_names()),
            _ => HashSet::new(),
        };
        let is_rival = |other: &&Definition<'a>| match (judged.kind, interface) {
            _ if (other.name, &other.scope) == (judged.name, &judged.scope) => other.is_replaced,
            _ if other.is_unlikely || other.origin == Origin::Alias => false,
            (Kind::Function, Interface::Class(_)) => false,
            // What the kata's own class is made of is no other approach.
            (Kind::Function, _) if other.at == judged.at && judged.owner() == Some(owner) => false,
            (Kind::Class, _) if judged.ancestors.contains(&other.at) && judged.name == owner => false,
            (Kind::Function, _) => {
                let remoteness = |found| self.remoteness(found, judged.name, owner);
                let is_variation = other.owner().is_some_and(|class| class.starts_with(owner));
                other.scope != judged.scope
                    && same_name(other.name, judged.name)
                    && is_helper(other.name) == is_helper(judged.name)
                    && (is_variation || remoteness(other) == remoteness(judged))
            }
            // Beside the kata's own class, `TrieNode` is a part of it, where `Trie2` is another try.
            _ => {
                let is_numbered = other.name.trim_end_matches(|last: char| last.is_ascii_digit()) == owner;
                able.contains(other.name) && (is_numbered || judged.name != owner)
            }
        };
        self.definitions.iter().filter(|other| other.kind == judged.kind).filter(is_rival).collect()
    }
}
