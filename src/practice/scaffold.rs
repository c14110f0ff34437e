//! Lays out the file in which a kata is solved, with what editors need beside it. Nothing is ever overwritten.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::{Activity, History, MERGE_RULES, is_untouched, record};
use crate::language;
use crate::model::{Diagnostic, Kata, Lang};
use crate::workspace::{Workspace, create_file, read_solution, shown};

/// It is hidden and outside `solutions/`, so that no run takes what is in it for a solution.
const EARLIER_ATTEMPTS: &str = ".attempts";

pub struct Scaffold {
    pub file: PathBuf,
    pub lang: Lang,
    /// Whether the file was there already.
    pub is_resumed: bool,
    /// Where the last attempt went.
    pub moved_aside: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// An attempt that is there goes on.
    AsItIs,
    /// An attempt that is there is moved aside.
    Afresh,
    /// The same, and the clock starts, with this much on it.
    Interview(Duration),
}

impl Scaffold {
    /// Starts a kata or takes it up again, and records which.
    pub fn open(workspace: &Workspace, kata: &Kata, lang: Lang, opening: Opening) -> Result<Scaffold, Diagnostic> {
        let history = History::read(workspace)?;
        let file = history.person.solution_file(workspace, &kata.id, lang);
        let scaffold = Scaffold::lay_out(workspace, kata, lang, &file, opening).map_err(|error| {
            let help = "check that the disk has room, and that you may write here; --root names another folder";
            Diagnostic::new(format!("cannot set up {}: {error}", shown(&file)), help)
        })?;
        let goes_on = scaffold.is_resumed && history.of(&kata.id).is_attempted_in(lang);
        let activity = match opening {
            Opening::AsItIs if goes_on => Activity::Resume { language: lang },
            Opening::AsItIs | Opening::Afresh => Activity::Start { language: lang, interview_seconds: None },
            Opening::Interview(length) => Activity::Start { language: lang, interview_seconds: Some(length.as_secs()) },
        };
        record(workspace, &kata.id, activity).map(|()| scaffold)
    }

    fn lay_out(workspace: &Workspace, kata: &Kata, lang: Lang, file: &Path, opening: Opening) -> io::Result<Scaffold> {
        let (language, folder) = (language::of(lang), workspace.solutions_folder().join(&kata.id.0));
        let is_work = file.exists() && !read_solution(file).is_ok_and(|source| is_untouched(kata, &source));
        let earlier = workspace.root().join(EARLIER_ATTEMPTS).join(&kata.id.0);
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let mut ignored = BTreeSet::new();
        for (path, text) in language.editor_files(&kata.signature.interface()) {
            ignored.extend(path.split_inclusive('/').next().filter(|top| *top != "/"));
            let path = path.strip_prefix('/').map_or_else(|| folder.join(path), |path| workspace.root().join(path));
            create_file(&path, &text.replace("{stem}", &stem))?;
        }
        ignore(&folder.join(".gitignore"), ignored)?;
        create_file(&workspace.root().join(".gitattributes"), MERGE_RULES)?;
        let moved_aside =
            (opening != Opening::AsItIs && is_work).then(|| move_aside(file, &earlier, lang)).transpose()?;
        let put_back = |_: &io::Error| {
            moved_aside.iter().for_each(|place| _ = fs::rename(place, file));
            earlier.ancestors().take(2).for_each(|folder| _ = fs::remove_dir(folder));
        };
        let is_resumed = !create_file(file, &language.first_draft(&kata.signature)).inspect_err(put_back)?;
        Ok(Scaffold { file: file.to_owned(), lang, is_resumed, moved_aside })
    }
}

/// Adds those of these names that the file lacks.
fn ignore(file: &Path, names: BTreeSet<&str>) -> io::Result<()> {
    create_file(file, include_str!("ignored.txt"))?;
    let known = String::from_utf8_lossy(&fs::read(file)?).into_owned();
    let lines = names.into_iter().map(|name| format!("/{name}"));
    let missing: String = lines.filter(|line| !known.lines().any(|old| old == line)).map(|line| line + "\n").collect();
    if missing.is_empty() {
        return Ok(());
    }
    let line_end = if known.ends_with('\n') { "" } else { "\n" };
    write!(fs::File::options().append(true).open(file)?, "{line_end}{missing}")
}

fn move_aside(file: &Path, folder: &Path, lang: Lang) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let place = folder.join(format!("{number}.{}", lang.extensions()[0]));
        // Making the file claims its name, which a rename would take from another.
        if create_file(&place, "")? {
            return fs::rename(file, &place).inspect_err(|_| _ = fs::remove_file(&place)).map(|()| place);
        }
        number += 1;
    }
}
