//! Makes a file compile as it would on LeetCode, with every line where its author put it.

use super::lambdas;
use super::outline::{Definition, Outline};
use super::supplied::SUPPLIED;
use crate::language::{edit, stubs};
use crate::model::{Interface, Type};

pub struct Wrapped {
    /// The header that goes before the solution.
    pub supplied: String,
    pub solution: String,
}

pub fn wrap(source: &str, outline: &Outline<'_>, interface: &Interface) -> Wrapped {
    let (mut supplied, mut solution) = (String::new(), source.to_owned());
    for part in &SUPPLIED {
        let definitions = if part.ty == Type::Directions { &outline.functions } else { &outline.classes };
        let own = outside_classes(definitions, part.name);
        let is_wanted = if stubs::uses(interface, &part.ty) {
            // A copy under `#ifdef LOCAL` may or may not be compiled, so it gives way.
            own.iter().all(|found| part.ty != Type::Directions && outline.is_conditional(found))
        } else {
            own.is_empty() && matches!(part.ty, Type::ListNode | Type::TreeNode)
        };
        if is_wanted {
            own.iter().for_each(|found| outline.blank(found, &mut solution));
            supplied += part.text;
        }
    }
    // It is never called, so it would only cost time, or need what is in other files.
    outside_classes(&outline.functions, "main").iter().for_each(|main| outline.blank(main, &mut solution));
    supplied += "#define main kata_unused_main\n";
    // `min(x, MOD)` links without a definition of `MOD` only when optimised, as it is on LeetCode.
    let remaining = outline.class_constants.iter().filter(|word| solution[word.span()] == *word.text);
    let solution = edit::splice(&solution, remaining.map(|word| edit::insertion(word.end(), "expr")).collect());
    Wrapped { supplied, solution: lambdas::portable(&solution) }
}

fn outside_classes<'o, 'a>(definitions: &'o [Definition<'a>], name: &str) -> Vec<&'o Definition<'a>> {
    definitions.iter().filter(|found| found.owners.is_empty() && found.name == name).collect()
}
