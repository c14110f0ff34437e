//! Says which known mistakes are tried, and checks that one gets the verdict that its first line declares.

use crate::grade::{self, Tally};
use crate::model::{Diagnostic, Judgement, KataId, Lang, Source, Verdict};
use crate::suite::{Judges, TestCase};
use crate::workspace;

/// The catalogue's mistakes in C++ and Java can only be made there, so other users need not have those compilers.
pub fn is_for_its_language_only(kata: &KataId, wrong: &Source) -> bool {
    matches!(wrong.lang, Lang::Cpp | Lang::Java) && workspace::is_built_in_mistake(kata, wrong)
}

/// The known mistake that a failing solution in `lang` looks like.
pub fn looks_like(judges: &Judges<'_>, lang: Lang, cases: &[&TestCase], tally: &Tally) -> Option<String> {
    tally.misses.first()?;
    let is_possible = |wrong: &&Source| wrong.lang == lang || !is_for_its_language_only(&judges.kata.id, wrong);
    grade::looks_like(judges, &Vec::from_iter(judges.wrong.iter().filter(is_possible)), cases, tally)
}

/// How a known mistake fell short of what it declares, if it did.
pub fn breach(judgement: &Judgement) -> Option<Diagnostic> {
    let Judgement { solution, verdict, passed, declared, .. } = judgement;
    match (verdict, judgement.standing()) {
        (_, Verdict::Accepted | Verdict::Skipped) => None,
        (Verdict::Accepted, _) => Some(Diagnostic::new(
            format!("{solution} is not caught: it passes all {passed} cases"),
            "add a case that it fails, or make the generator reach one",
        )),
        _ => {
            let names: Vec<String> = declared.iter().map(Verdict::to_string).collect();
            let message = format!("{solution} gets {verdict}, but declares {}", names.join(" or "));
            Some(Diagnostic::new(message, "fix the solution, or its first line"))
        }
    }
}
