//! Turns a solution into a module that stands alone, with every line where its author put it.

use std::fmt::Write;
use std::ops::Range;

use super::glue::{Glue, Unfit};
use super::supplied::{self, Supplied, Vocabulary};
use super::{imports, outline};
use crate::model::{Interface, Query, Type};
use crate::outline::{Definition, Kind, Outline};
use crate::{edit, scan};

pub const SUPPLIED_FILE: &str = "kata_supplied.rs";
pub const GLUE_FILE: &str = "kata_glue.rs";

/// Names are looked up by plain search, which this keeps quick.
const MAX_ITEMS: usize = 5000;

/// Three files for one folder. Given the name `kata_driver`, the module offers `kata_glue::answer`.
pub struct Wrapped {
    pub solution: String,
    pub supplied: String,
    pub glue: String,
    pub suspects: Vec<Suspect>,
    /// The offset of the first import from another file that was left out.
    pub dropped_import: Option<usize>,
}

/// A range of the glue's lines, and what it means if they do not compile.
pub type Suspect = (Range<usize>, Unfit);

/// The source without what its last approach defines or imports again, and without stand-ins for an API.
pub fn last_approach(source: &str, interface: &Interface) -> String {
    let outline = outline::read(source);
    if !outline.has_several_approaches(interface) && outline.stand_ins(interface).is_empty() {
        return source.to_owned();
    }
    let unnamed = imports::repeated(&outline).into_iter().map(|end| edit::insertion(end, " as _"));
    edit::splice(&outline.without_replaced(interface), unnamed.collect())
}

pub fn wrap(outline: &Outline<'_>, interface: &Interface) -> Result<Wrapped, Unfit> {
    if outline.definitions.iter().filter(|found| !matches!(found.kind, Kind::Impl | Kind::Variable)).count() > MAX_ITEMS
    {
        return Err(Unfit { cause: format!("the file has more than {MAX_ITEMS} definitions and imports"), at: None });
    }
    let mut vocabulary = Vocabulary::of(interface);
    vocabulary.shares_lists |= has_own_shared_list(outline);
    let body = Glue::new(outline, &vocabulary, interface)?;
    // Each type costs compile time, so only those that are named come along.
    let parts: Vec<_> = vocabulary.supplied().into_iter().filter(|part| outline.mentions(part.name)).collect();
    let (glue, suspects) = glue_file(&body, &parts, outline, &vocabulary);
    let called = body.lines.iter().find_map(|(_, called)| *called);
    let dropped = imports::foreign(outline);
    Ok(Wrapped {
        solution: edited(outline, &dropped, called),
        supplied: supplied_file(&parts, outline, &vocabulary),
        glue,
        suspects,
        dropped_import: dropped.first().map(|span| span.start),
    })
}

fn supplied_file(parts: &[Supplied], outline: &Outline<'_>, vocabulary: &Vocabulary<'_>) -> String {
    let mut text = format!("use self::kata_supplied::*;\nmod kata_supplied {{\n{}\n", supplied::IMPORTS);
    if !imports::has_own(outline, "Solution") {
        text += "pub struct Solution;\n";
    }
    if vocabulary.uses(&Type::Directions) {
        text += "pub use super::kata_driver::{randomize_direction, randomize_direction as randomizeDirection};\n";
    }
    for Supplied { ty, name, definition, .. } in parts {
        if !imports::has_own(outline, name) && (*ty != Type::GraphNode || vocabulary.uses(ty)) {
            let module = module_of(name);
            _ = writeln!(text, "pub use self::{module}::{name};\nmod {module} {{\n{definition}}}");
        }
    }
    let call = |query: Query| {
        format!("super::kata_driver::secret::{}({})", query.name(), query.parameter().unwrap_or_default())
    };
    text + &vocabulary.api(call) + "}\n"
}

/// The calls, and then the adapter of each type that they pass.
fn glue_file(
    body: &Glue<'_, '_>,
    parts: &[Supplied],
    outline: &Outline<'_>,
    vocabulary: &Vocabulary<'_>,
) -> (String, Vec<Suspect>) {
    let mut text = "pub mod kata_glue { use super::*; pub fn answer(call: &mut kata_driver::Call) {\n".to_owned();
    let mut suspects = Vec::new();
    for (line, (code, called)) in (2..).zip(&body.lines) {
        let unfit = called.map(|called| Unfit::at(called, "cannot be called with the kata's types"));
        suspects.extend(unfit.map(|unfit| (line..line + 1, unfit)));
        _ = writeln!(text, "{code}");
    }
    text += "}\n";
    for Supplied { name, adapter, .. } in parts.iter().filter(|part| vocabulary.uses(&part.ty)) {
        let first_line = scan::line_of(&text, text.len());
        _ = writeln!(text, "mod {} {{ use super::{{{name}, kata_driver}};\n{adapter}}}", module_of(name));
        let cause = format!("the solution's own `{name}` does not have the fields of the supplied one; remove it");
        let at = outline.named(Kind::Class, name).map(|own| own.at);
        suspects.push((first_line..scan::line_of(&text, text.len()), Unfit { cause, at }));
    }
    (text + "}\n", suspects)
}

/// Spells the supplied names in a message as the solution does.
pub fn without_supplied_paths(message: &str) -> String {
    let modules = supplied::NAMES.into_iter().chain(["supplied"]).map(module_of);
    modules.fold(message.to_owned(), |message, module| message.replace(&(module + "::"), ""))
}

fn module_of(name: &str) -> String {
    format!("kata_{}", name.to_lowercase())
}

fn has_own_shared_list(outline: &Outline<'_>) -> bool {
    let fields = outline.named(Kind::Class, "ListNode").map(|own| &outline.tokens[own.extent.clone()]);
    fields.unwrap_or_default().iter().any(|token| token.text == "Rc")
}

/// The glue goes inside the module of what is `called`, where it sees what is private, and each module around passes it on.
fn edited(outline: &Outline<'_>, dropped: &[Range<usize>], called: Option<&Definition<'_>>) -> String {
    let mut text = outline.source.to_owned();
    dropped.iter().cloned().chain(imports::foreign_paths(outline)).for_each(|span| edit::blank(&mut text, span));
    // An empty import keeps the `pub` and the attributes of the old one off the next item.
    let mut insertions: Vec<_> = dropped.iter().map(|span| edit::insertion(span.start, "use {}")).collect();
    let mut glue = format!("include!({GLUE_FILE:?});");
    let is_around =
        |module: &&Definition<'_>| called.is_some_and(|called| module.extent.contains(&called.extent.start));
    for module in outline.all(Kind::Module).rev().filter(is_around) {
        insertions.push(edit::insertion(outline.tokens[module.extent.end - 1].start, format!("use super::*; {glue}")));
        glue = format!("pub use self::{}::kata_glue;", module.name);
    }
    insertions.push(edit::insertion(text.len(), format!("\ninclude!({SUPPLIED_FILE:?}); {glue}")));
    edit::splice(&text, insertions)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::model::{Function, Param, Returns};

    const PIECES: &str =
        "fn f(a:&mut A){}|fn|f|impl|mod m{|mod|use|crate::|Solution|struct|ListNode|#|test|é|\n|;|,|:|<|>|(|)|[|]|{|}";

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_keeps_its_lines_or_is_refused(
            pieces in prop::collection::vec(prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), 0..16),
        ) {
            let source = pieces.join(" ");
            let function = Function { name: "f".to_owned(), params: vec![Param::new("a", Type::ListNode)], returns: Returns::Argument(0) };
            if let Ok(wrapped) = wrap(&outline::read(&source), &Interface::Functions(vec![function])) {
                prop_assert_eq!(wrapped.solution.matches('\n').count(), source.matches('\n').count() + 1);
            }
        }
    }
}
