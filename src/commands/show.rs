//! `kata show`, `kata hint` and `kata reveal`: a kata's statement, and help only for those who ask.

use super::subject::OneKata;
use super::{Place, Problems, console, flags};
use crate::model::{Case, Diagnostic, Exit, KataId, Lang, Source};
use crate::practice::{self, Activity, History};
use crate::report;
use crate::workspace::{Bundle, Workspace};
use crate::writing;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    kata: OneKata,
    /// Print so many of its generated cases instead, with their answers, as [[case]] tables
    #[arg(long, value_name = "N", value_parser = flags::generated, allow_negative_numbers = true)]
    generated: Option<usize>,
}

#[derive(clap::Args)]
pub struct RevealArguments {
    #[command(flatten)]
    kata: OneKata,
    /// The reference in this language [default: yours, or else the nearest]
    #[arg(long, value_name = "L")]
    lang: Option<Lang>,
    /// Show the slow first idea instead
    #[arg(long, conflicts_with = "lang")]
    brute_force: bool,
    /// Show it without asking
    #[arg(long, short)]
    yes: bool,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let id = arguments.kata.id(&workspace)?;
    let Some(count) = arguments.generated else {
        console::say(&statement(&workspace, &id)?);
        return Ok(Exit::Success);
    };
    History::read(&workspace)?.refuse_in_interview(&id, "a generated case")?;
    let (kata, cases) = (workspace.kata(&id)?, place.with_harness(|harness| harness.samples(&id, count))??);
    let tables: Vec<String> = cases.iter().map(|case| writing::case_table(case, &kata.signature)).collect();
    console::say(&report::plain(&tables.join("\n")));
    if cases.len() < count {
        console::note(&format!("{id} generates only {}", report::count(cases.len(), "different case")));
    }
    Ok(Exit::Success)
}

/// While an interview on the kata is on, it tells no more than an interviewer would.
pub fn statement(workspace: &Workspace, id: &KataId) -> Result<String, Problems> {
    let (bundle, statement) = (workspace.load(id)?, workspace.statement(id)?);
    let is_interview = History::read(workspace)?.interview_left(id).is_some();
    let examples: Vec<&Case> = bundle.cases.iter().filter(|case| case.is_example(id)).collect();
    let text = if is_interview { &statement.opening } else { &statement.text };
    Ok(report::statement(&bundle.kata, text, &examples, is_interview))
}

pub fn hint(kata: OneKata, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    console::say(&one_more_hint(&workspace, &kata.id(&workspace)?)?);
    Ok(Exit::Success)
}

/// The hints so far, and the next.
pub fn one_more_hint(workspace: &Workspace, id: &KataId) -> Result<String, Diagnostic> {
    let history = History::read(workspace)?;
    history.refuse_in_interview(id, "a hint")?;
    let (hints, given) = (workspace.statement(id)?.hints, history.of(id).hints);
    if given < hints.len() {
        practice::record(workspace, id, Activity::Hint { number: given + 1 })?;
        return Ok(report::hints(&hints[..=given], hints.len()));
    }
    let none = if hints.is_empty() { "This kata has no hints." } else { "There are no more hints." };
    Ok(report::hints(&hints, hints.len()) + &report::paragraph(&format!("{none} `kata reveal {id}` shows a solution.")))
}

pub fn reveal(arguments: RevealArguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let id = arguments.kata.id(&workspace)?;
    let (bundle, history) = (workspace.load(&id)?, History::read(&workspace)?);
    history.refuse_in_interview(&id, "the solution")?;
    let wanted = arguments.lang.or(history.language_for(&id));
    let (source, explanation) = match arguments.brute_force {
        true => (brute_force(&bundle)?, String::new()),
        false => (nearest_reference(&bundle, wanted)?, workspace.statement(&id)?.explanation),
    };
    let unasked = || {
        let help = format!("if you want to see it, run `kata reveal {id} --yes`");
        Diagnostic::new("nothing was shown, because there is no terminal to ask you on", help)
    };
    if !arguments.yes && !console::confirm(&format!("Show the solution of {id}?")).ok_or_else(unasked)? {
        console::say("Nothing was shown. `kata hint` gives a hint instead.\n");
        return Ok(Exit::Success);
    }
    practice::record(&workspace, &id, Activity::Reveal)?;
    if let Some(wanted) = wanted.filter(|wanted| *wanted != source.lang && !arguments.brute_force) {
        console::note(&format!("there is no reference in {wanted}; this one is in {}", source.lang));
    }
    console::say(&report::solution(&explanation, source));
    Ok(Exit::Success)
}

fn nearest_reference(bundle: &Bundle, wanted: Option<Lang>) -> Result<&Source, Diagnostic> {
    let in_language = |lang| bundle.references.iter().find(|reference| reference.lang == lang);
    wanted.unwrap_or(Lang::Python).nearest_first().into_iter().find_map(in_language).ok_or_else(|| {
        let id = &bundle.kata.id;
        Diagnostic::new(format!("{id} has no reference"), format!("write one as solutions/{id}/reference.<ext>"))
    })
}

fn brute_force(bundle: &Bundle) -> Result<&Source, Diagnostic> {
    let message = format!("{} has no brute force", bundle.kata.id);
    bundle.brute_force.as_ref().ok_or_else(|| Diagnostic::new(message, "leave out `--brute-force`"))
}
