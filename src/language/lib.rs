//! One folder a language: how its toolchain is found, and how a solution becomes a worker.
//!
//! A language says what to compile and what to start; `compile` and `run` do it. Each driver speaks
//! the protocol of `docs/protocol.md`. A folder has those of these parts that it needs:
//!
//! | part | its job |
//! |---|---|
//! | `toolchain` | finds the compiler or runtime, and makes the commands that build and start a worker |
//! | `syntax` | its comments and literals, for the tokeniser |
//! | `outline` | reads what a file defines into an [`Outline`] |
//! | `wrap` | makes the file run as it would on LeetCode, with no line moved |
//! | `glue` | the lines that call it, where there is no reflection |
//! | `messages`, `crash` | read a compiler's errors, and a dying worker's last words |
//! | `starter` | empty solutions, and the signatures that a refusal shows |
//! | `debugger` | sets the language's own debugger on a worker |
//! | `driver/`, `supplied/`, `editor/` | sources: the worker, what a solution gets unasked, and files for editors |

mod cpp;
mod debugger;
mod edit;
mod go;
mod java;
mod javascript;
pub mod outline;
mod python;
mod rust;
pub mod scan;
mod stubs;
mod toolchain;
mod typescript;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use {kata_model as model, kata_sandbox as sandbox};

use self::debugger::{Debugger, FreePort};
use self::outline::Outline;
pub use self::python::mutants as python_mutants;
pub use self::rust::linking as rust_linking;
use self::scan::Syntax;
pub use self::stubs::StubStyle;
use crate::model::{Frame, Interface, Lang, Signature};
use crate::sandbox::Command;

pub fn of(lang: Lang) -> &'static dyn Language {
    match lang {
        Lang::Rust => &rust::Rust,
        Lang::Cpp => &cpp::Cpp,
        Lang::Java => &java::Java,
        Lang::Python => &python::Python,
        Lang::JavaScript => &javascript::JavaScript,
        Lang::Go => &go::Go,
        Lang::TypeScript => &typescript::TypeScript,
    }
}

pub trait Language: Sync {
    fn tool(&self) -> Tool;

    /// Learns what stands behind the program found on `PATH`, which may be a shim. The result is remembered.
    fn inspect(&self, found: &Path) -> Result<Toolchain, String>;

    /// Builds what is needed, and says how to start the worker.
    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError>;

    fn syntax(&self) -> Syntax;

    fn stub_style(&self) -> StubStyle;

    /// What the source defines, and where.
    fn outline<'a>(&self, source: &'a str) -> Outline<'a>;

    /// What the report must say about how the file is read, each as a whole sentence.
    fn warnings(&self, source: &str, interface: &Interface) -> Vec<String> {
        self.outline(source).approaches_warning(interface).into_iter().collect()
    }

    /// An empty solution, with the signature that LeetCode gives.
    fn starter(&self, signature: &Signature) -> String;

    /// The starter as the user gets it.
    fn first_draft(&self, signature: &Signature) -> String {
        self.starter(signature)
    }

    /// What a language server needs in order to understand `{stem}.<ext>`, by paths from its folder, or with a
    /// leading `/` from the workspace. Source files go in `.editor/`, where no run takes them for solutions.
    fn editor_files(&self, interface: &Interface) -> Vec<(&'static str, String)>;

    /// The language's usual debugger, set to stop in the solution's functions, or why there is none.
    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, port: FreePort<'_>) -> Result<Debugger, String>;

    fn quick_build(&self) -> QuickBuild {
        QuickBuild::None
    }

    /// Whether a worker gets quicker as it runs. A second one then costs more time than it saves.
    fn has_jit(&self) -> bool {
        false
    }

    /// The greatest integer that reaches a solution and comes back intact.
    fn largest_integer(&self) -> i64 {
        i64::MAX
    }

    /// Reads the cause of death from what a worker printed last, and takes those words out of `printed`.
    fn read_crash(&self, _printed: &mut String, _worker: &Command, _builder: &dyn Builder) -> Option<Crash> {
        None
    }
}

/// How a toolchain is looked for.
pub struct Tool {
    /// The environment variable that overrides the search.
    pub variable: &'static str,
    /// Programs on `PATH`, the preferred first.
    pub programs: &'static [&'static str],
    /// How to install it.
    pub install: &'static str,
    /// The variables that change what [`Language::inspect`] finds.
    pub settings: &'static [&'static str],
    /// The files by which its version managers choose a version for a folder.
    pub version_files: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toolchain {
    /// The real program, past any shim.
    pub program: PathBuf,
    pub version: String,
    /// What it reads besides the system's libraries.
    pub readable: Vec<PathBuf>,
    /// Whatever else the language learnt, under names of its own.
    pub paths: BTreeMap<String, PathBuf>,
    /// The checks that it cannot make, and how to get them, each as a warning for every result.
    pub caveats: Vec<String>,
}

pub struct Job<'a> {
    pub source: &'a str,
    pub interface: &'a Interface,
    pub profile: Profile,
    pub toolchain: &'a Toolchain,
    pub memory_mb: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Quick to compile, and with every check on. It answers small cases; no limit is judged by it.
    Quick,
    Optimised,
    /// Optimised, with integer overflow wrapping. Asked for only after a crash of [`CrashKind::Overflow`].
    Wrapping,
    /// Unoptimised, with all that a debugger reads. Integer overflow wraps where it does on LeetCode.
    Debug,
}

/// How a language's [`Profile::Quick`] differs from its optimised build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickBuild {
    None,
    /// It only compiles sooner.
    SameChecks,
    /// It also finds faults that the optimised build misses.
    MoreChecks,
}

pub trait Builder: Sync {
    fn toolchain(&self) -> Result<&Toolchain, String>;

    /// The folder that holds the recipe's files and what its steps made of them. It is read-only and cached.
    fn build(&self, recipe: &Recipe<'_>) -> Result<PathBuf, BuildError>;

    /// The same for a fixed part that only saves time. One build cannot repay it, so the first source to ask gets none.
    fn shortcut(&self, recipe: &Recipe<'_>) -> Result<Option<PathBuf>, BuildError>;
}

/// Steps run confined, in a folder that is moved afterwards: they name its files by relative paths.
#[derive(Default)]
pub struct Recipe<'a> {
    /// Set for a fixed part, which is shared by all solutions: its name for the progress line.
    pub fixed_part: Option<&'a str>,
    pub files: Vec<(&'a str, &'a str)>,
    pub steps: Vec<Command>,
    /// A compiler that does what the steps do, and stays for the next recipe. See [`sandbox::Resident`].
    pub resident: Option<Command>,
}

impl<'a> Recipe<'a> {
    /// For a solution.
    fn of(files: Vec<(&'a str, &'a str)>, steps: Vec<Command>) -> Recipe<'a> {
        Recipe { files, steps, ..Recipe::default() }
    }

    fn fixed(name: &'a str, files: Vec<(&'a str, &'a str)>, steps: Vec<Command>) -> Recipe<'a> {
        Recipe { fixed_part: Some(name), ..Recipe::of(files, steps) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuildError {
    /// The solution's fault. The message calls its file [`SOLUTION`], with the language's usual extension.
    Rejected { message: String, line: Option<usize> },
    /// This file needs a program that is not installed. The message says how to get it.
    Missing(String),
    /// The fault of the harness, the toolchain or the machine.
    Broken(String),
}

impl From<std::io::Error> for BuildError {
    fn from(error: std::io::Error) -> BuildError {
        BuildError::Broken(format!("the build could not be made: {error}"))
    }
}

/// The stem of a solution's file name in builds and messages; reports put the real path in its place.
pub const SOLUTION: &str = "kata_solution";

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Crash {
    pub message: String,
    #[serde(default)]
    pub kind: CrashKind,
    /// The solution's own lines, the innermost first.
    #[serde(default)]
    pub trace: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CrashKind {
    #[default]
    Error,
    StackOverflow,
    OutOfMemory,
    /// Integer overflow that wraps on LeetCode.
    Overflow,
}

/// The stack that a worker gives a solution: deep, yet overflowing well before the memory limit is reached.
pub fn stack_mb(memory_mb: u64) -> u64 {
    (memory_mb / 2).min(512)
}
