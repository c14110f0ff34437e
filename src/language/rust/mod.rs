//! Rust: the solution's own file is the root of a small library, which a prebuilt driver serves.

mod cfg;
mod crash;
mod glue;
mod imports;
pub mod linking;
mod messages;
mod outline;
mod starter;
mod supplied;
mod syntax;
mod toolchain;
mod wrap;

// These are compiled on the user's machine. They are named here so that rustfmt and clippy see them.
#[cfg(test)]
#[allow(dead_code, unsafe_code, unused_imports)]
mod driver;
#[cfg(test)]
#[allow(dead_code, unsafe_code)]
#[path = "driver/host.rs"]
mod host;
#[cfg(false)]
#[path = "driver/macros.rs"]
mod macros;

use std::path::{Path, PathBuf};

use self::glue::Unfit;
use self::messages::Complaint;
use self::wrap::{GLUE_FILE, SUPPLIED_FILE, Wrapped};
use super::debugger::{self, Debugger, FreePort};
use super::outline::Outline;
use super::{
    BuildError, Builder, Crash, Job, Language, QuickBuild, Recipe, SOLUTION, StubStyle, Tool, Toolchain, scan,
};
use crate::model::{Interface, Lang, Signature};
use crate::sandbox::Command;
use crate::scan::Syntax;
use crate::toolchain::both;

/// Appended to the crate's root: the driver's `print!` and `println!`, and what the host looks for.
const ENTRY: &str = " #[macro_use] extern crate kata_driver; \
    #[unsafe(no_mangle)] extern \"C\" fn kata_main() { kata_driver::serve(kata_glue::answer) }\n";

pub struct Rust;

impl Language for Rust {
    fn tool(&self) -> Tool {
        Tool {
            variable: "KATA_RUSTC",
            programs: &["rustc"],
            install: "install Rust from https://rustup.rs",
            settings: &["RUSTUP_TOOLCHAIN"],
            version_files: &["rust-toolchain", "rust-toolchain.toml"],
        }
    }

    fn inspect(&self, found: &Path) -> Result<Toolchain, String> {
        toolchain::inspect(found)
    }

    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
        let source = wrap::last_approach(job.source, job.interface);
        let (job, outline) = (&Job { source: &source, ..*job }, outline::read(&source));
        // With a bracket left open, rustc's words on the bare text say more than the outline can.
        let wrapped = outline.is_balanced().then(|| wrap::wrap(&outline, job.interface));
        let wrapped = wrapped.transpose().map_err(|unfit| refusal(job, &unfit))?;
        let (host, driver) =
            both(|| builder.build(&toolchain::host(job.toolchain)), || toolchain::driver(job, builder));
        let (host, mut crates) = (host?, vec![("kata_driver", driver?)]);
        if outline.mentions("rand") {
            crates.push(("rand", builder.build(&toolchain::rand(job.toolchain, imports::has_two_bounds(&outline)))?));
        }
        let built = compile(job, wrapped.as_ref(), &crates, builder)?;
        Ok(toolchain::worker(job.toolchain, &host, built))
    }

    fn syntax(&self) -> Syntax {
        syntax::SYNTAX
    }

    fn stub_style(&self) -> StubStyle {
        StubStyle { start: r"^impl \w+ \{", constructor: "new", ..StubStyle::USUAL }
    }

    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline::read(source)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(&signature.interface())
    }

    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, _port: FreePort<'_>) -> Result<Debugger, String> {
        debugger::native(job, Lang::Rust, self.prepare(job, builder).map_err(debugger::unbuilt)?)
    }

    fn editor_files(&self, interface: &Interface) -> Vec<(&'static str, String)> {
        vec![
            ("Cargo.toml", include_str!("editor/manifest.toml").to_owned()),
            (".editor/lib.rs", include_str!("editor/root.rs").to_owned()),
            (".editor/supplied.rs", supplied::Vocabulary::of(interface).for_editors()),
        ]
    }

    fn quick_build(&self) -> QuickBuild {
        QuickBuild::SameChecks
    }

    fn read_crash(&self, printed: &mut String, _worker: &Command, _builder: &dyn Builder) -> Option<Crash> {
        crash::crash(printed)
    }
}

/// LeetCode compiles edition 2024, but people keep what it took before. The errors are those of today's.
fn compile(
    job: &Job<'_>,
    wrapped: Option<&Wrapped>,
    crates: &[(&str, PathBuf)],
    builder: &dyn Builder,
) -> Result<PathBuf, BuildError> {
    let root_name = format!("{SOLUTION}.rs");
    let root = wrapped.map_or_else(|| job.source.to_owned(), |wrapped| wrapped.solution.clone() + ENTRY);
    let mut files = vec![(root_name.as_str(), root.as_str())];
    files.extend(wrapped.iter().flat_map(|wrapped| [(SUPPLIED_FILE, &*wrapped.supplied), (GLUE_FILE, &*wrapped.glue)]));
    let build = |edition| {
        let steps = vec![toolchain::solution(job.toolchain, crates, job.profile, edition)];
        builder.build(&Recipe::of(files.clone(), steps))
    };
    let printed = match build("2024") {
        Err(BuildError::Rejected { message, .. }) => message,
        outcome => return outcome,
    };
    let own_lines = job.source.lines().count().max(1);
    match messages::complaint(&printed, own_lines) {
        // An unfinished last item has swallowed what was appended.
        Complaint::Own { line, .. } if line > own_lines && wrapped.is_some() => {
            compile(job, None, crates, builder).and(Err(refusal(job, &uncallable())))
        }
        own @ Complaint::Own { .. } => build("2021").map_err(|_| rejection(job, wrapped, own)),
        other => Err(rejection(job, wrapped, other)),
    }
}

fn rejection(job: &Job<'_>, wrapped: Option<&Wrapped>, complaint: Complaint) -> BuildError {
    match complaint {
        Complaint::Own { mut message, line } => {
            if let Some(import) = wrapped.and_then(|wrapped| wrapped.dropped_import)
                && (message.contains("cannot find") || message.contains("undeclared"))
            {
                let import = scan::line_of(job.source, import);
                message += &format!("\n\nline {import} imports from another file, but a solution is compiled alone");
            }
            BuildError::Rejected { message, line: Some(line) }
        }
        Complaint::Glue { line } => {
            let mut suspects = wrapped.iter().flat_map(|wrapped| &wrapped.suspects);
            refusal(job, suspects.find(|(lines, _)| lines.contains(&line)).map_or(&uncallable(), |(_, unfit)| unfit))
        }
        // rustc or its linker failed, and not on a line; a limit that the solution passed has no such heading.
        Complaint::Other(printed) if printed.starts_with("error") && !printed.contains("undefined") => {
            BuildError::Broken(printed)
        }
        Complaint::Other(printed) => BuildError::Rejected { message: printed, line: None },
    }
}

fn refusal(job: &Job<'_>, unfit: &Unfit) -> BuildError {
    let message = format!("{}\n{}", unfit.cause, starter::expected(job.interface));
    BuildError::Rejected { message, line: unfit.at.map(|at| scan::line_of(job.source, at)) }
}

fn uncallable() -> Unfit {
    Unfit { cause: "the solution compiles alone, but cannot be called".to_owned(), at: None }
}
