//! `kata new`: makes a kata, from a LeetCode stub and statement where they are given.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use heck::{ToKebabCase, ToTitleCase};

use super::subject::Language;
use super::{Place, Problems, console, copy, schema, start, subject};
use crate::import::{Draft, Paste, Stub};
use crate::model::{Diagnostic, Exit, KataId, Lang};
use crate::practice::{History, Opening, Scaffold};
use crate::report::{count, plain};
use crate::workspace::{self, Schema, Workspace, shown};
use crate::writing::{self, Edit, Lock};

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of its folder, such as count-islands [default: from the page's title]
    #[arg(value_name = "ID", value_parser = id)]
    id: Option<KataId>,
    /// A stub as LeetCode's editor shows it, in any language; it gives the signature
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The problem's page, pasted as text; it gives the examples and constraints [default: standard input]
    #[arg(long, value_name = "FILE")]
    statement: Option<PathBuf>,
    /// Start from a copy of this kata, with its cases, references and known mistakes
    #[arg(long, value_name = "KATA", requires = "id", conflicts_with_all = ["from", "statement", "lang"])]
    copy: Option<String>,
    #[command(flatten)]
    language: Language,
}

fn id(text: &str) -> Result<KataId, &'static str> {
    let text = workspace::problem_in_url(text).unwrap_or(text);
    let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte));
    let is_id = is_plain && text.len() <= 100 && text.contains(char::is_alphabetic) && !text.starts_with('-');
    is_id
        .then(|| KataId(text.to_owned()))
        .ok_or("use up to 100 lower-case letters, digits and `-`, with at least one letter")
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    if let Some((id, original)) = arguments.id.as_ref().zip(arguments.copy.as_ref()) {
        return copy::run(id, &subject::kata(&workspace, original)?, &workspace);
    }
    let page = arguments.page()?;
    let id = &arguments.id(page.as_ref())?;
    let (stub, lang) = arguments.stub(page.as_ref(), id)?.unzip();
    let draft = stub.map(|stub| draft(stub, page.as_ref(), id, &workspace)).transpose()?;
    let file = write(id, draft.as_ref(), &workspace)?;
    console::say(&plain(&summary(id, &shown(&file), draft.as_ref())));
    if page.is_some() && arguments.is_to_be_solved() {
        let workspace = place.workspace()?;
        let kata = workspace.kata(id)?;
        let lang = arguments.language.or(lang.flatten()).chosen(&History::read(&workspace)?, &kata);
        console::say(&format!("\n{}", start::directions(&Scaffold::open(&workspace, &kata, lang, Opening::AsItIs)?)));
    }
    Ok(Exit::Success)
}

impl Arguments {
    /// With a stub and a page that are both files, the user is an author, and needs no starter.
    fn is_to_be_solved(&self) -> bool {
        self.from.is_none() || self.statement_file().is_none() || self.language.is_given()
    }

    fn statement_file(&self) -> Option<&Path> {
        self.statement.as_deref().filter(|path| *path != Path::new("-"))
    }

    fn page(&self) -> Result<Option<Paste>, Diagnostic> {
        let is_asked_for = self.statement.is_some() || self.id.is_none();
        let page = match self.statement_file() {
            Some(path) => console::read_paste(&shown(path), File::open(path))?,
            None if is_asked_for => console::ask_for_paste("the problem's page")?,
            None if console::has_piped_input() => console::read_paste("standard input", Ok(io::stdin()))?,
            None => return Ok(None),
        };
        match page.is_blank() {
            true if is_asked_for => {
                Err(Diagnostic::new(format!("{} is empty", page.origin()), "paste the problem's page into it"))
            }
            is_blank => Ok((!is_blank).then_some(page)),
        }
    }

    fn id(&self, page: Option<&Paste>) -> Result<KataId, Diagnostic> {
        let of_title = || id(&page?.title()?.replace('\'', "").to_kebab_case()).ok();
        let help = "give the kata an id, as in `kata new count-islands --statement -`";
        self.id.clone().or_else(of_title).ok_or_else(|| Diagnostic::new("the page has no title line", help))
    }

    /// With the language that it is written in.
    fn stub(&self, page: Option<&Paste>, id: &KataId) -> Result<Option<(Stub, Option<Lang>)>, Diagnostic> {
        if let Some(path) = &self.from {
            let source = workspace::read_solution(path)?;
            return Ok(Some((Stub::read(&source)?, Some(source.lang))));
        }
        let Some(page) = page else { return Ok(None) };
        if let Some((stub, lang)) = Stub::on_page(page) {
            return Ok(Some((stub, Some(lang))));
        }
        let stub = Stub::from_examples(page, &id.0)?;
        console::note(&format!(
            "the page has no stub, so the function is called `{}`; for LeetCode's own name and types, use `--from FILE`",
            stub.signature.name()
        ));
        Ok(Some((stub, None)))
    }
}

fn draft(stub: Stub, page: Option<&Paste>, id: &KataId, workspace: &Workspace) -> Result<Draft, Diagnostic> {
    if stub.is_loose {
        console::note("this stub does not say how wide its numbers are; see whether an `int` should be a `long`");
    }
    let mut draft = Draft::new(stub, page)?;
    let numbered = draft.leetcode.and_then(|number| workspace.resolve(&number.to_string()).ok());
    match numbered.filter(|other| other != id) {
        Some(other) if workspace.is_later_addition(&other) => note_built_in(&other),
        // It keeps the files that are named by the number.
        Some(other) => {
            console::note(&format!("`{other}` is the same problem, and keeps its number"));
            draft.leetcode = None;
        }
        None => {}
    }
    Ok(draft)
}

/// Writes the kata's files, and returns the path of its `kata.toml`.
fn write(id: &KataId, draft: Option<&Draft>, workspace: &Workspace) -> Result<PathBuf, Problems> {
    let title = draft.and_then(|draft| draft.title.clone()).unwrap_or_else(|| id.0.to_title_case());
    let text = draft.map_or_else(|| writing::template(&title), |draft| writing::definition(draft, &title));
    let text = Schema::Kata.directive() + &text;
    prove_readable(id, &text)?;

    let lock = Lock::take(workspace)?;
    let folder = workspace.folder_of(id);
    let definition = Edit::of(folder.join("kata.toml"))?;
    if workspace.is_later_addition(id) {
        note_built_in(id);
    } else if definition.before.is_some() || workspace.kata(id).is_ok() {
        let help =
            format!("`kata start {id}` starts it, and `kata add {id}` gives it more cases; or choose another id");
        return Err(Diagnostic::new(format!("there already is a kata `{id}`"), help).into());
    }
    let readme = Edit::of(folder.join("README.md"))?;
    Edit { after: text, ..definition }.apply(&lock)?;
    if let Some(draft) = draft.filter(|draft| !draft.description.is_empty() && readme.before.is_none()) {
        Edit { after: writing::readme(draft, &title), ..readme }.apply(&lock)?;
    }
    schema::store(workspace);
    Ok(folder.join("kata.toml"))
}

fn note_built_in(id: &KataId) {
    console::note(&format!(
        "this problem is built in, as `{id}`, with hints and a reference. Your kata takes its place; \
         to use the built-in one, remove yours"
    ));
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
    text.extend(draft.iter().flat_map(|draft| &draft.remarks).map(|remark| writing::bullet("  ", remark)));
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
