//! `kata bless`: writes the reference's answers into a kata's cases.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Place, Problems, console, subject};
use crate::model::{Case, Diagnostic, Exit, Kata, Signature, Value};
use crate::report::{self, plain};
use crate::tasks::Opinion;
use crate::workspace::{Bundle, MAX_TOML_BYTES, shown};
use crate::writing::{self, Edit, Lock};

#[derive(clap::Args)]
pub struct Arguments {
    /// The kata's id or LeetCode number
    #[arg(value_name = "ID")]
    kata: String,
    /// Write without asking
    #[arg(long, short)]
    yes: bool,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let id = subject::kata(&workspace, &arguments.kata)?;
    workspace.strays([&id], &[]).iter().for_each(|notice| console::note(notice));
    let lock = Lock::take(&workspace)?;
    let mut bundle = workspace.load(&id)?;
    if !bundle.problems.is_empty() {
        return Err(bundle.problems.into());
    }
    if let Some(why) = needs_no_snapshots(&bundle.kata) {
        console::say(&format!("Nothing to write: {why}.\n"));
        return Ok(Exit::Success);
    }
    let files = own_files(&mut bundle)?;
    // Others may go on while the reference works and the user thinks; a file that they change is then refused.
    drop(lock);

    let (mut edits, mut count) = (Vec::new(), 0);
    for (edit, cases) in files {
        let opinions = place.with_harness(|harness| harness.consult(&bundle, &cases))??;
        let answers = new_answers(&cases, opinions, &bundle.kata)?;
        if !answers.is_empty() {
            count += answers.len();
            edits.push(blessed(edit, &cases, &answers, &bundle.kata.signature)?);
        }
    }
    if count == 0 {
        let own = if bundle.is_built_in { " that this workspace adds; built-in files cannot be edited" } else { "" };
        console::say(&format!("Nothing to write: the reference changes no case{own}.\n"));
        return Ok(Exit::Success);
    }
    let cases = report::count(count, "case");
    if !arguments.yes && !is_confirmed(&cases, &bundle.kata)? {
        console::say("Nothing was written.\n");
        return Ok(Exit::NotAccepted);
    }
    let lock = Lock::take(&workspace)?;
    edits.iter().try_for_each(|edit| edit.verify(&lock))?;
    edits.iter().try_for_each(|edit| edit.apply(&lock))?;
    console::say(&format!("Wrote the answers of {cases}.\n"));
    Ok(Exit::Success)
}

fn needs_no_snapshots(kata: &Kata) -> Option<&'static str> {
    match kata.signature {
        Signature::RoundTrip(_) => Some("a round trip's answer is its input"),
        _ => (!kata.judging.compares).then_some("this kata has `compare = \"none\"`, so any valid answer is accepted"),
    }
}

/// The files of the workspace that hold cases, each with all of its cases in order.
fn own_files(bundle: &mut Bundle) -> Result<Vec<(Edit, Vec<Case>)>, Diagnostic> {
    let mut files: BTreeMap<_, Vec<Case>> = BTreeMap::new();
    for case in std::mem::take(&mut bundle.cases) {
        let file = case.location().map(|location| location.file.clone());
        if let Some(file) = file.filter(|file| bundle.is_own(file)) {
            files.entry(file).or_default().push(case);
        }
    }
    files.into_iter().map(|(file, cases)| Ok((Edit::of(Path::new(&*file).to_owned())?, cases))).collect()
}

/// By the case's place in its file.
fn new_answers(cases: &[Case], opinions: Vec<Opinion>, kata: &Kata) -> Result<Vec<(usize, Value)>, Problems> {
    let mut answers = Vec::new();
    for (index, (case, opinion)) in cases.iter().zip(opinions).enumerate() {
        match opinion {
            Opinion::Lacks(right) | Opinion::Differs(right) if writing::has_spelling(&right) => {
                answers.push((index, right))
            }
            Opinion::Lacks(_) | Opinion::Differs(_) => {
                console::note(&format!("case {:?} is left as it is: a picture cannot show one-sided walls", case.name));
            }
            Opinion::Unfinished => {
                console::note(&format!("case {:?} is left as it is: the reference cannot finish it", case.name))
            }
            Opinion::Illegal(why) => {
                let problem = Diagnostic::new(
                    format!("case {:?} is illegal: {why}", case.name),
                    "change its input, or remove the case",
                );
                return Err(problem.at(case.location()).into());
            }
            Opinion::Unreferenced => {
                let help = format!("write solutions/{}/reference.<ext>; a brute force is enough", kata.id);
                return Err(Diagnostic::new(format!("{} has no reference to take answers from", kata.id), help).into());
            }
            Opinion::Unanswered(error) => return Err(error.into()),
            Opinion::Sound => {}
        }
    }
    Ok(answers)
}

/// Shows each change as it makes it.
fn blessed(edit: Edit, cases: &[Case], answers: &[(usize, Value)], signature: &Signature) -> Result<Edit, Diagnostic> {
    let spell = |answer: &Value| writing::spell(answer, signature.answer_type());
    let answers: Vec<(usize, String)> = answers.iter().map(|(index, answer)| (*index, spell(answer))).collect();
    let file = plain(&shown(&edit.path));
    let after = writing::with_expectations(&edit.after, &answers).ok_or_else(|| edit.conflict())?;
    if after.len() > MAX_TOML_BYTES {
        let message = format!("with its answers, {file} would be larger than {} MiB", MAX_TOML_BYTES >> 20);
        return Err(Diagnostic::new(message, "split its cases over several files, or make the largest smaller"));
    }
    for (index, answer) in &answers {
        let case = &cases[*index];
        let heading = format!("{file}:{}  {}", case.location().map_or(0, |place| place.line), case.name);
        let old = case.expect.as_ref().map(|old| format!("expect = {}", spell(old))).unwrap_or_default();
        console::say(&report::change(&heading, &old, &format!("expect = {answer}")));
    }
    Ok(Edit { after, ..edit })
}

fn is_confirmed(cases: &str, kata: &Kata) -> Result<bool, Diagnostic> {
    console::confirm(&format!("Write the answers of {cases}?")).ok_or_else(|| {
        let help = format!("if these answers are right, run `kata bless {} --yes`", kata.id);
        Diagnostic::new("nothing was written, because there is no terminal to ask you on", help)
    })
}
