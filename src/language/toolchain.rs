//! What the languages' toolchains have in common: embedded files, command lines, and a compiler's headings.

use std::path::{Path, PathBuf};
use std::{panic, thread};

use etcetera::BaseStrategy;

/// Files for a recipe, each with its name.
pub type Files = &'static [(&'static str, &'static str)];

/// The [`Files`] of these names, from a folder beside the file that asks.
macro_rules! embedded {
    ($folder:literal: $($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!($folder, "/", $name)))),*] };
}
pub(super) use embedded;

pub fn owned(args: &[&str]) -> Vec<String> {
    args.iter().map(|&arg| arg.to_owned()).collect()
}

/// The path of a file, as an argument.
pub fn within(folder: &Path, file: &str) -> String {
    folder.join(file).display().to_string()
}

/// A `PATH` on which a compiler finds the tools beside it, and then the system's.
pub fn search_path(compiler: &Path) -> (String, String) {
    let home = compiler.parent().unwrap_or(Path::new("/"));
    ("PATH".to_owned(), format!("{}:/usr/bin:/bin", home.display()))
}

/// Where the user can install a library for `kata` alone, without root and without touching the system's packages.
pub fn own_libraries() -> PathBuf {
    etcetera::choose_base_strategy().map_or("/usr/local/share".into(), |folders| folders.data_dir()).join("kata")
}

/// The line that a heading such as `main.cpp:3: error` names, if it is one of `file`.
pub fn line_in(heading: &str, file: &str) -> Option<usize> {
    heading.strip_prefix(file)?.strip_prefix(':')?.split(':').next()?.parse().ok()
}

/// Does two things at once.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (first, second) = (scope.spawn(one), other());
        (first.join().unwrap_or_else(|error| panic::resume_unwind(error)), second)
    })
}
