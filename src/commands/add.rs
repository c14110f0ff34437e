//! `kata add`: stores pasted cases, or the last failure, as TOML.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::{Place, Problems, console, schema, subject};
use crate::compare;
use crate::import;
use crate::model::{Case, Diagnostic, Exact, Exit, Kata, Origin};
use crate::report::{count, plain};
use crate::tasks::Opinion;
use crate::workspace::{LastFailure, MAX_TOML_BYTES, Schema, Workspace, shown};
use crate::writing::{self, Edit, Lock};

/// Longer tables are written without being shown.
const MAX_ECHO_BYTES: usize = 2000;
/// It leaves room for the case's name, and for the first line of a new file.
const MAX_TABLE_BYTES: usize = MAX_TOML_BYTES - 1000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The kata's id or LeetCode number
    #[arg(value_name = "ID")]
    kata: String,
    /// One case, with its answer as expect=VALUE [default: the cases on standard input, as LeetCode shows them]
    #[arg(value_name = "NAME=VALUE")]
    values: Vec<String>,
    /// Store the kata's last failure
    #[arg(long, conflicts_with = "values")]
    last: bool,
    /// Search for small inputs whose answers are larger or smaller than those of all other cases, and store them
    #[arg(long, conflicts_with_all = ["values", "last"])]
    extremes: bool,
    /// The name of the case; a number is added if the name is taken
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let id = subject::kata(&workspace, &arguments.kata)?;
    let offered = match arguments.extremes {
        true => place.with_harness(|harness| harness.extremes(&id))??,
        false => arguments.cases(&workspace, &workspace.kata(&id)?)?,
    };

    let lock = Lock::take(&workspace)?;
    let bundle = workspace.load(&id)?;
    // A file that cannot be read may hold the same case, or the same name.
    if !bundle.problems.is_empty() {
        return Err(bundle.problems.into());
    }
    let mut cases = without_duplicates(offered, &bundle.cases, &bundle.kata);
    if cases.is_empty() {
        console::say("Nothing was added.\n");
        return Ok(Exit::Success);
    }
    let opinions = place.with_harness(|harness| harness.consult(&bundle, &cases))??;
    cases.iter_mut().zip(opinions).try_for_each(|(case, opinion)| apply_opinion(case, opinion, &bundle.kata))?;
    let name = arguments.name.as_deref().map(str::trim).filter(|name| !name.is_empty());
    if let Some(name) = name.or(arguments.extremes.then_some("an extreme answer")) {
        give_names(&mut cases, name, &bundle.cases);
    }

    let tables: Vec<String> = cases.iter().map(|case| writing::case_table(case, &bundle.kata.signature)).collect();
    let tables = tables.join("\n");
    let edit = file_with_room(&workspace, &bundle.kata, &tables)?;
    edit.apply(&lock)?;
    schema::store(&workspace);
    let echo = if tables.len() < MAX_ECHO_BYTES { format!("\n{tables}") } else { String::new() };
    console::say(&plain(&format!("Added {} to {}\n{echo}", count(cases.len(), "case"), shown(&edit.path))));
    Ok(Exit::Success)
}

impl Arguments {
    fn cases(&self, workspace: &Workspace, kata: &Kata) -> Result<Vec<Case>, Diagnostic> {
        if self.last {
            let input = LastFailure::newest(workspace, Some(&kata.id), None)?.input_for(kata)?;
            return Ok(vec![Case { name: String::new(), origin: Origin::Remembered, input, expect: None }]);
        }
        given_cases(&self.values, kata)
    }
}

/// The case of the `name=value` arguments, or else those on standard input.
pub fn given_cases(values: &[String], kata: &Kata) -> Result<Vec<Case>, Diagnostic> {
    if !values.is_empty() {
        return Ok(vec![import::arguments(values, &kata.signature)?]);
    }
    let (cases, notices) = console::ask_for_paste("the cases")?.cases(&kata.signature)?;
    notices.iter().for_each(|notice| console::note(notice));
    Ok(cases)
}

fn without_duplicates(offered: Vec<Case>, written: &[Case], kata: &Kata) -> Vec<Case> {
    let key = |case: &Case| serde_json::to_string(&case.input.iter().map(Exact).collect::<Vec<_>>()).ok();
    let mut known: HashMap<_, &Case> = written.iter().map(|case| (key(case), case)).collect();
    let mut fresh = Vec::new();
    for case in &offered {
        match known.entry(key(case)) {
            Entry::Occupied(first) => console::note(&already_there(case, first.get(), kata)),
            Entry::Vacant(free) => fresh.push(Case::clone(free.insert(case))),
        }
    }
    fresh
}

fn already_there(case: &Case, first: &Case, kata: &Kata) -> String {
    let mut words = format!("{} is already there", called(case));
    if let Some(place) = first.location() {
        words += &format!(", at {}:{}", place.file, place.line);
    }
    if let (Some(given), Some(kept)) = (&case.expect, &first.expect)
        && kata.judging.compares
        && compare::compare(kata, &case.input, kept, given).is_err()
    {
        words += &format!("; it expects {}, not {}", kept.brief(), given.brief());
    }
    words
}

/// Fills in the answer, or warns about the one that was given.
fn apply_opinion(case: &mut Case, opinion: Opinion, kata: &Kata) -> Result<(), Problems> {
    let refusal = |message: String, help: &str| Err(Diagnostic::new(message, help).at(case.location()).into());
    if !case.input.iter().all(writing::has_spelling) {
        return refusal("a picture cannot show this maze's one-sided walls".to_owned(), "repeat it with `--last`");
    }
    if let Some(Err(fault)) = case.expect.as_ref().map(|expect| compare::invariants(kata, &case.input, expect)) {
        return refusal(format!("the answer cannot be right: {}", fault.message), "correct it, or leave it out");
    }
    match opinion {
        Opinion::Illegal(why) => return refusal(format!("the input is illegal: {why}"), "change the input"),
        Opinion::Unreferenced if case.expect.is_none() => {
            let help = format!(
                "give the answer, as `Output: …` or `expect=…`, or write solutions/{}/reference.<ext>",
                kata.id
            );
            return refusal("the case has no answer, and there is no reference to give one".to_owned(), &help);
        }
        Opinion::Unfinished if case.expect.is_none() => {
            return refusal("the reference cannot finish this case".to_owned(), "give the answer with it");
        }
        Opinion::Unfinished => {
            console::note(&format!("the reference cannot finish {}, so its answer was not checked", called(case)))
        }
        Opinion::Unanswered(error) if case.expect.is_none() => return Err(error.into()),
        Opinion::Unanswered(error) => {
            for problem in Problems::from(error).found {
                console::note(&format!("the answer of {} was not checked: {}", called(case), problem.message));
            }
        }
        Opinion::Differs(right) => console::note(&format!(
            "the reference disagrees with {}: it answers {}; yours is kept, and `kata bless {}` would replace it",
            called(case),
            right.brief(),
            kata.id
        )),
        Opinion::Lacks(right) => {
            case.expect = Some(right).filter(writing::has_spelling);
            if case.expect.is_none() || writing::case_table(case, &kata.signature).len() > MAX_TABLE_BYTES {
                console::note(&format!(
                    "the answer of {} does not fit in a file; the reference will give it",
                    called(case)
                ));
                case.expect = None;
            }
        }
        Opinion::Sound | Opinion::Unreferenced => {}
    }
    Ok(())
}

fn called(case: &Case) -> String {
    case.location().map_or("the case".to_owned(), |place| format!("the case of line {}", place.line))
}

fn give_names(cases: &mut [Case], name: &str, written: &[Case]) {
    let taken: HashSet<&str> = written.iter().map(|case| case.name.trim()).collect();
    let names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    let free = names.filter(|name| !taken.contains(name.as_str()));
    cases.iter_mut().zip(free).for_each(|(case, name)| case.name = name);
}

/// The first of `added.toml`, `added-2.toml` and so on that can take the tables.
fn file_with_room(workspace: &Workspace, kata: &Kata, tables: &str) -> Result<Edit, Diagnostic> {
    let folder = workspace.folder_of(&kata.id).join("cases");
    let (directive, mut name) = (Schema::Cases.directive(), "added.toml".to_owned());
    for next in 2.. {
        let edit = Edit::of(folder.join(&name))?;
        let after = writing::appended(edit.before.as_deref().unwrap_or(&directive), tables);
        match after.filter(|after| after.len() <= MAX_TOML_BYTES) {
            Some(after) => return Ok(Edit { after, ..edit }),
            None if edit.before.is_none() => break,
            None => name = format!("added-{next}.toml"),
        }
    }
    let message = format!("the TOML for these cases is larger than {} MiB", MAX_TOML_BYTES >> 20);
    Err(Diagnostic::new(message, "add fewer cases at a time, or smaller ones"))
}
