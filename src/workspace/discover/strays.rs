//! Finds the files that were meant for a kata and that nothing reads, so that no run is green without them in silence.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::naming;
use crate::model::{KataId, Lang};
use crate::workspace::files::{self, Kind, is_toml};
use crate::workspace::layout::{BRUTE_FORCE, CASES};
use crate::workspace::solutions::{is_program_named, is_saved_as_text};
use crate::workspace::{DEFINITION, KATAS, SOLUTIONS, Workspace, kata_folder, spelling};

const MOST_NAMED: usize = 10;
/// A file's first case is looked for in so much of it.
const SEARCHED_BYTES: u64 = 16 << 10;

/// A path in the workspace, and what to do about it.
type Stray = (PathBuf, String);

/// The first few notices about files, and then one that counts the rest.
pub fn first_notices(mut all: impl Iterator<Item = String>) -> Vec<String> {
    let mut notices: Vec<String> = all.by_ref().take(MOST_NAMED).collect();
    let more = all.count();
    notices.extend((more > 0).then(|| format!("and {more} more like these")));
    notices
}

impl Workspace {
    /// A notice for each stray of these katas, or of no kata. `given` are the case files that the command reads too.
    pub fn strays<'k>(&self, katas: impl IntoIterator<Item = &'k KataId>, given: &[PathBuf]) -> Vec<String> {
        let katas: BTreeSet<&KataId> = katas.into_iter().filter(|id| self.is_defined(id)).collect();
        let mut strays = Vec::new();
        for id in &katas {
            strays.extend(self.in_kata(id).chain(self.among_solutions(id)));
        }
        if !katas.is_empty() {
            strays.extend(self.of_no_kata());
        }
        // Whoever names case files keeps them where they like.
        if !katas.is_empty() && given.is_empty() {
            strays.extend(self.beside_the_katas());
        }
        let given: Vec<PathBuf> = given.iter().map(|file| files::absolute(file)).collect();
        strays.retain(|(path, _)| !given.iter().any(|file| self.root().join(path).starts_with(file)));

        let notice = |(path, help): &Stray| format!("{} is not read: {help}", self.own().shown(path));
        first_notices(strays.iter().map(notice))
    }

    fn in_kata(&self, id: &KataId) -> impl Iterator<Item = Stray> {
        let folder = kata_folder(id);
        let is_own = self.own().holds(&folder.join(DEFINITION));
        self.files(&folder, usize::MAX).filter_map(move |path| {
            let inside = path.strip_prefix(&folder).ok()?;
            let (name, top) = (inside.file_name()?.to_string_lossy(), inside.iter().next()?.to_string_lossy());
            let is_nested = inside.iter().count() > 1;
            let is_case_file = inside.starts_with(CASES) && is_toml(&path);
            let is_like = |known| spelling::nearest(name.split('.').next().unwrap_or(""), [known]).is_some();
            let help = match Lang::of_path(&path) {
                _ if is_case_file && self.start_of(&path).is_some_and(|start| start.trim().is_empty()) => {
                    "it is empty; write a [[case]] in it, or remove it".to_owned()
                }
                _ if is_case_file || inside == Path::new(DEFINITION) => return None,
                Some(_) if is_own && !is_nested && is_kata_program(&path) => return None,
                _ if is_like("rules") && !is_own => {
                    format!("a built-in kata keeps its rules; write a {DEFINITION} too")
                }
                Some(_) if is_like(BRUTE_FORCE) && !is_own => format!("move it to {SOLUTIONS}/{id}/"),
                Some(_) if is_like(BRUTE_FORCE) => format!("a brute force is {}/{BRUTE_FORCE}.<ext>", folder.display()),
                _ if is_like("rules") => format!("a rules program is {}/rules.<ext>", folder.display()),
                Some(_) if is_like("reference") => format!("move it to {SOLUTIONS}/{id}/"),
                Some(_) => return None,
                None if is_like("kata") && !is_nested => format!("a kata's definition is named {DEFINITION}"),
                None if names_toml(&path) || is_nested && is_for_cases(&top) || self.holds_cases(&path) => {
                    case_help(id)
                }
                None => return None,
            };
            Some((path, help))
        })
    }

    fn among_solutions(&self, id: &KataId) -> impl Iterator<Item = Stray> {
        self.files(&Path::new(SOLUTIONS).join(&id.0), 2).filter_map(move |path| {
            let help = match is_saved_as_text(&path) {
                true => "remove `.txt` from its name".to_owned(),
                false if names_toml(&path) && self.holds_cases(&path) => case_help(id),
                false => return None,
            };
            Some((path, help))
        })
    }

    /// Folders under `katas/` that belong to no kata, and case files that lie loose there.
    fn of_no_kata(&self) -> Vec<Stray> {
        let others: Vec<KataId> = self.own_ids().into_iter().filter(|id| !self.is_defined(id)).collect();
        let folder = |other: &KataId| {
            let katas: Vec<KataId> = self.ids().into_iter().filter(|id| !others.contains(id)).collect();
            let numbered = || self.numbers().find(|(_, number)| other.0.parse() == Ok(*number));
            let meant = naming::nearest(&other.0, &katas).or_else(|| numbered().map(|(id, _)| id));
            let help = meant.map_or("name it after a kata".to_owned(), |id| format!("rename it to `{id}`"));
            (kata_folder(other), format!("{help}, or give it a {DEFINITION}"))
        };
        let filled = others.iter().filter(|other| self.files(&kata_folder(other), usize::MAX).next().is_some());
        let loose = self.files(Path::new(KATAS), 1).filter(|path| names_toml(path) || self.holds_cases(path));
        filled.map(folder).chain(loose.map(|path| (path, case_help("<id>")))).collect()
    }

    /// Case files in a folder such as `cases/` or `kata/`, at the top of the workspace.
    fn beside_the_katas(&self) -> Vec<Stray> {
        let is_likely = |top: &Path| {
            let name = top.to_string_lossy();
            name != KATAS && spelling::nearest(&name, [KATAS, CASES]).is_some()
        };
        let tops = self.own().list(Path::new(""), 1).unwrap_or_default();
        let tops = tops.iter().filter(|top| top.kind == Kind::Folder && is_likely(&top.path));
        // A folder that holds another workspace is no slip.
        let tops = tops.filter(|top| !self.own().holds(&top.path.join(KATAS)));
        let files = tops.flat_map(|top| self.files(&top.path, 3)).filter(|path| names_toml(path));
        let help = format!("{}, or give it with `--cases`", case_help("<id>"));
        files.filter(|path| self.holds_cases(path)).map(|path| (path, help.clone())).collect()
    }

    /// Without notes, pictures and the copies that editors keep.
    fn files(&self, folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
        let is_aside = |path: &Path| {
            ["md", "png", "jpg", "svg", "bak", "orig"].iter().any(|extension| has_extension(path, extension))
                || path.to_string_lossy().ends_with(['~', '#'])
        };
        let entries = self.own().list(folder, depth).unwrap_or_default().into_iter();
        entries.filter(|entry| entry.kind != Kind::Folder).map(|entry| entry.path).filter(move |path| !is_aside(path))
    }

    fn holds_cases(&self, path: &Path) -> bool {
        static HEADER: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?im)^\W*\[\[ *cases? *\]\]").expect("the pattern is fixed"));
        self.start_of(path).is_some_and(|start| HEADER.is_match(&start))
    }

    fn start_of(&self, path: &Path) -> Option<String> {
        self.own().refuse_links(path).ok()?;
        let mut start = Vec::new();
        self.own().open(path).ok()?.take(SEARCHED_BYTES).read_to_end(&mut start).ok()?;
        Some(String::from_utf8_lossy(&start).into_owned())
    }
}

fn is_kata_program(path: &Path) -> bool {
    ["rules", BRUTE_FORCE].iter().any(|stem| is_program_named(path, stem))
}

fn case_help(id: impl std::fmt::Display) -> String {
    format!("save cases as {KATAS}/{id}/{CASES}/<name>.toml")
}

fn is_for_cases(folder: &str) -> bool {
    ["case", "test", "example"].iter().any(|word| folder.to_lowercase().contains(word))
}

fn names_toml(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains(".toml"))
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
