//! Makes a file compile as it would on LeetCode, with every line where its author put it.

use super::lambdas;
use super::supplied::{self, described};
use crate::model::{Interface, Type};
use crate::outline::{Definition, Kind, Outline};
use crate::scan::Token;
use crate::{edit, stubs};

pub struct Wrapped {
    /// The header that goes before the solution.
    pub supplied: String,
    pub solution: String,
}

pub fn wrap(outline: &Outline<'_>, interface: &Interface) -> Wrapped {
    let (mut supplied, mut solution) = (String::new(), outline.source.to_owned());
    for part in supplied::all(interface) {
        let kind = if part.ty == Type::Directions { Kind::Function } else { Kind::Class };
        let own = outside_classes(outline, kind, part.name);
        let is_wanted = if stubs::uses(interface, &part.ty) {
            // A copy under `#ifdef LOCAL` may or may not be compiled, so it gives way.
            own.iter().all(|found| part.ty != Type::Directions && found.is_conditional)
        } else {
            own.is_empty() && matches!(part.ty, Type::ListNode | Type::TreeNode)
        };
        if is_wanted {
            own.iter().for_each(|found| outline.blank(found.extent.clone(), &mut solution));
            supplied += &part.text;
        }
    }
    supplied.extend(interface.api().map(|api| described::api(api, true)));
    // It is never called, so it would only cost time, or need what is in other files.
    for main in outside_classes(outline, Kind::Function, "main") {
        outline.blank(main.body.clone().unwrap_or_default(), &mut solution);
    }
    supplied += "#define main kata_unused_main\n";
    // `min(x, MOD)` links without a definition of `MOD` only when optimised, as it is on LeetCode.
    let constants = outline.all(Kind::Variable).filter_map(|variable| class_constant(outline, variable));
    let remaining = constants.filter(|word| solution[word.span()] == *word.text);
    let solution = edit::splice(&solution, remaining.map(|word| edit::insertion(word.end(), "expr")).collect());
    Wrapped { supplied, solution: lambdas::portable(&solution) }
}

fn outside_classes<'o, 'a>(outline: &'o Outline<'a>, kind: Kind, name: &str) -> Vec<&'o Definition<'a>> {
    outline.all(kind).filter(|found| found.owner().is_none() && found.name == name).collect()
}

/// The `const` of a `static const int N = 1;` in a class.
fn class_constant<'a>(outline: &Outline<'a>, variable: &Definition<'a>) -> Option<Token<'a>> {
    let tokens = &outline.tokens[variable.extent.clone()];
    let declared = &tokens[..tokens.iter().position(|token| token.text == "=")?];
    let find = |text| declared.iter().copied().find(|token| token.text == text);
    let is_plain = ["inline", "constexpr", "*", "("].into_iter().all(|text| find(text).is_none());
    variable.owner().and(find("static")).and(find("const")).filter(|_| is_plain)
}
