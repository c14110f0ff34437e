//! `kata new`: makes a kata, from a LeetCode stub and statement where they are given.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use heck::ToTitleCase;

use super::{Place, Problems, console, schema};
use crate::import::{Draft, Paste, Stub};
use crate::model::{Diagnostic, Exit, KataId};
use crate::report::{count, plain};
use crate::workspace::{self, Schema, Workspace, shown};
use crate::writing::{self, Edit, Lock};

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of its folder, such as count-islands
    #[arg(value_name = "ID", value_parser = id)]
    id: KataId,
    /// A stub as LeetCode's editor shows it, in any language; it gives the signature
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The problem's page, pasted as text; it gives the examples and constraints
    #[arg(long, value_name = "FILE", requires = "from")]
    statement: Option<PathBuf>,
}

fn id(text: &str) -> Result<KataId, &'static str> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte));
    let is_id = is_plain && text.len() <= 100 && text.contains(char::is_alphabetic) && !text.starts_with('-');
    is_id
        .then(|| KataId(text.to_owned()))
        .ok_or("use up to 100 lower-case letters, digits and `-`, with at least one letter")
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let (workspace, id) = (place.workspace()?, &arguments.id);
    let draft = arguments.draft(&workspace)?;
    let title = draft.as_ref().and_then(|draft| draft.title.clone()).unwrap_or_else(|| id.0.to_title_case());
    let text = draft.as_ref().map_or_else(|| writing::template(&title), |draft| writing::definition(draft, &title));
    let text = Schema::Kata.directive() + &text;
    prove_readable(id, &text)?;

    let lock = Lock::take(&workspace)?;
    let folder = workspace.folder_of(id);
    let definition = Edit::of(folder.join("kata.toml"))?;
    if definition.before.is_some() || workspace.kata(id).is_ok() {
        let help = format!("choose another id; `kata add {id}` gives that kata more cases");
        return Err(Diagnostic::new(format!("there already is a kata `{id}`"), help).into());
    }
    let readme = Edit::of(folder.join("README.md"))?;
    Edit { after: text, ..definition }.apply(&lock)?;
    if let Some(draft) = draft.as_ref().filter(|draft| !draft.description.is_empty() && readme.before.is_none()) {
        Edit { after: writing::readme(draft, &title), ..readme }.apply(&lock)?;
    }
    schema::store(&workspace);
    console::say(&plain(&summary(id, &shown(&folder.join("kata.toml")), draft.as_ref())));
    Ok(Exit::Success)
}

impl Arguments {
    fn draft(&self, workspace: &Workspace) -> Result<Option<Draft>, Diagnostic> {
        let Some(stub) = &self.from else { return Ok(None) };
        let stub = Stub::read(&workspace::read_solution(stub)?)?;
        if stub.is_loose {
            console::note(
                "this language does not say how wide its numbers are; see whether an `int` should be a `long`",
            );
        }
        let statement = self.statement.as_deref().map(read_statement).transpose()?;
        let mut draft = Draft::new(stub, statement.as_ref())?;
        // A number that two katas have names neither.
        let has_number = |number| workspace.numbers().find(|(_, own)| *own == number);
        if let Some((other, _)) = draft.leetcode.and_then(has_number).filter(|(other, _)| **other != self.id) {
            console::note(&format!("`{other}` is the same problem, and keeps its number"));
            draft.leetcode = None;
        }
        Ok(Some(draft))
    }
}

fn read_statement(path: &Path) -> Result<Paste, Diagnostic> {
    let page = console::read_paste(&shown(path), File::open(path))?;
    if page.is_blank() {
        return Err(Diagnostic::new(format!("{} is empty", shown(path)), "paste the problem's page into it"));
    }
    Ok(page)
}

/// Reads the text in a workspace of its own, so that no kata is left behind that cannot be read.
fn prove_readable(id: &KataId, text: &str) -> Result<(), Vec<Diagnostic>> {
    let unusable = |error| vec![Diagnostic::new(format!("no temporary folder can be used: {error}"), "set TMPDIR")];
    let root = tempfile::tempdir().map_err(unusable)?;
    let trial = Workspace::find(Some(root.path())).map_err(|problem| vec![problem])?;
    let folder = trial.folder_of(id);
    fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join("kata.toml"), text)).map_err(unusable)?;
    let problems = trial.load(id).map_or_else(|problems| problems, |bundle| bundle.problems);
    let refusal = |problem: Diagnostic| {
        Diagnostic::new(
            format!("no kata can be made from these files: {}", problem.message),
            "fix the stub or the statement",
        )
    };
    if problems.is_empty() { Ok(()) } else { Err(problems.into_iter().map(refusal).collect()) }
}

fn summary(id: &KataId, file: &str, draft: Option<&Draft>) -> String {
    let mut text = match draft {
        Some(draft) => format!("Wrote {file}, with {}.\n", count(draft.cases.len(), "case")),
        None => format!("Wrote {file}, with a sample function to replace.\n"),
    };
    if let Some(draft) = draft.filter(|draft| !draft.unread.is_empty()) {
        text += "\nNo cases are generated until you resolve these points, which are also in that file:\n";
        text.extend(draft.unread.iter().map(|note| writing::bullet("  ", note)));
    }
    let add = if draft.is_some_and(|draft| draft.cases.is_empty()) {
        format!("`kata add {id}` takes its first case. ")
    } else {
        String::new()
    };
    text + &format!("\n{add}Save a brute force as solutions/{id}/reference.<ext>, and run `kata check {id}`.\n")
}
