//! How well what a file defines agrees with a kata's signature.

use crate::language::outline::{Definition, Kind, Outline};
use crate::model::{Param, Signature, same_name};

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// It has the kata's name, but another number of parameters.
    Name,
    /// It can be called with the kata's number of arguments, some of which it has defaults for and names otherwise.
    Callable,
    Exact,
}

pub fn of(outline: &Outline<'_>, signature: &Signature) -> Fit {
    let name = signature.name();
    let passed = match signature {
        Signature::Class(class) => {
            // Every file has a `Solution`, so only its methods tell.
            let has_method = class.methods.iter().any(|method| defines(outline, &method.function.name));
            let fits = named(outline, signature).next().is_some() && (has_method || name != "Solution");
            return if fits { Fit::Exact } else { Fit::None };
        }
        Signature::Function(_) | Signature::RoundTrip(_) => passed(signature),
    };
    let fit = |function: &Definition<'_>| match function.takes(passed.len()) {
        false => Fit::Name,
        true if has_names(function, &passed) || function.required_params() == passed.len() => Fit::Exact,
        true => Fit::Callable,
    };
    outline.functions(name).map(fit).max().unwrap_or(Fit::None)
}

/// Whether the file's function calls its parameters as the kata does.
pub fn has_names_of(outline: &Outline<'_>, signature: &Signature) -> bool {
    outline.functions(signature.name()).any(|function| has_names(function, &passed(signature)))
}

/// Without this, a file fits no kata whose function or class has that name.
pub fn defines(outline: &Outline<'_>, name: &str) -> bool {
    outline.definitions.iter().any(|found| is_try_at(found, name))
}

/// Whether the file's solution to one kata uses its solution to another, as `isSubtree` uses `isSameTree`.
pub fn is_part_of(outline: &Outline<'_>, part: &Signature, whole: &Signature) -> bool {
    let mut used = named(outline, whole).flat_map(|found| &outline.tokens[found.extent.clone()]);
    !same_name(part.name(), whole.name()) && used.any(|token| same_name(token.text, part.name()))
}

/// Whether a header holds the kata's solution, and not just declarations or types for another file.
pub fn is_implemented(outline: &Outline<'_>, signature: &Signature) -> bool {
    let called = outline.entry_points(&signature.interface());
    of(outline, signature) > Fit::Name && called.iter().all(|found| found.body.is_some())
}

fn passed(signature: &Signature) -> Vec<&Param> {
    signature.params().iter().filter(|param| param.is_passed()).collect()
}

fn has_names(function: &Definition<'_>, passed: &[&Param]) -> bool {
    function.params.iter().zip(passed).all(|(own, kata)| same_name(own.name, &kata.name))
}

fn named<'o, 'a>(outline: &'o Outline<'a>, signature: &'o Signature) -> impl Iterator<Item = &'o Definition<'a>> {
    let is_class = matches!(signature, Signature::Class(_));
    outline.definitions.iter().filter(move |found| match found.kind {
        Kind::Function => !is_class && same_name(found.name, signature.name()),
        Kind::Class | Kind::Impl => is_class && is_try_at(found, signature.name()),
        _ => false,
    })
}

/// `Trie2` is a second try at `Trie`.
fn is_try_at(found: &Definition<'_>, name: &str) -> bool {
    same_name(found.name, name) || same_name(found.name.trim_end_matches(|last: char| last.is_ascii_digit()), name)
}
