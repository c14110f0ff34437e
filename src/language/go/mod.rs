//! Go: the solution and a few lines of glue are compiled as one package, and linked with a prebuilt driver.

mod crash;
mod debugger;
mod glue;
mod gods;
mod imports;
mod messages;
mod outline;
mod starter;
mod supplied;
mod toolchain;
mod wrap;

use std::path::Path;

use super::debugger::{Debugger, FreePort, unbuilt};
use super::outline::Outline;
use super::{BuildError, Builder, Crash, Job, Language, StubStyle, Tool, Toolchain};
use crate::model::{Interface, Signature};
use crate::sandbox::Command;
use crate::scan::{Syntax, syntax};

pub struct Go;

impl Language for Go {
    fn tool(&self) -> Tool {
        Tool {
            variable: "KATA_GO",
            programs: &["go"],
            install: "install Go 1.22 or newer",
            settings: &["GOROOT", "GOPATH", "GOMODCACHE"],
            version_files: &[".go-version"],
        }
    }

    fn inspect(&self, found: &Path) -> Result<Toolchain, String> {
        toolchain::inspect(found)
    }

    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
        // Only the compiler can tell a package from a variable of its name.
        let first = build(job, &[], builder);
        let Err(BuildError::Rejected { message, .. }) = &first else { return first };
        let unasked = gods::named(&messages::undefined(message));
        if unasked.is_empty() { first } else { build(job, &unasked, builder) }
    }

    fn syntax(&self) -> Syntax {
        Syntax {
            literal: |rest, _| {
                if rest.starts_with('`') { Some(syntax::past(rest, 1, "`")) } else { syntax::literal(rest) }
            },
            has_angles: false,
            ..Syntax::USUAL
        }
    }

    fn stub_style(&self) -> StubStyle {
        StubStyle {
            start: r"^(func [\w(]|type \w+ struct \{)",
            has_solution_class: false,
            constructor: "Constructor",
            has_capital_methods: true,
            usual_type: starter::usual_type,
            ..StubStyle::USUAL
        }
    }

    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline::read(source)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(&signature.interface())
    }

    fn first_draft(&self, signature: &Signature) -> String {
        format!("package solution // For editors. Leave this line out on LeetCode.\n\n{}", self.starter(signature))
    }

    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, _port: FreePort<'_>) -> Result<Debugger, String> {
        debugger::delve_or_native(job, builder, self.prepare(job, builder).map_err(unbuilt)?)
    }

    /// A package is one folder, so these cannot go in `.editor/`.
    fn editor_files(&self, interface: &Interface) -> Vec<(&'static str, String)> {
        vec![
            ("go.mod", include_str!("editor/module.txt").to_owned()),
            ("kata_supplied.go", supplied::for_editors(interface)),
        ]
    }

    fn read_crash(&self, printed: &mut String, _worker: &Command, _builder: &dyn Builder) -> Option<Crash> {
        crash::crash(printed)
    }
}

/// `unasked` are the paths of packages to import besides the usual ones.
fn build(job: &Job<'_>, unasked: &[String], builder: &dyn Builder) -> Result<Command, BuildError> {
    let source = outline::read(job.source).without_replaced(job.interface);
    let is_known = |path: &str| toolchain::is_standard(job.toolchain, path) || gods::packages().any(|own| own == path);
    let wrapped = wrap::wrap(&source, job.interface, unasked, &is_known)?;
    let (outline, expected) = (outline::read(&wrapped.solution), starter::expected(job.interface));
    // The compiler's words on bad syntax come before ours on a function that seems to be missing.
    let (glue, lack) = match glue::main(&outline, job.interface, &expected) {
        Ok(glue) => (glue, None),
        Err(lack) => (glue::IDLE.to_owned(), Some(format!("{lack}\n{expected}"))),
    };
    let glue = glue + &supplied::missing_from(&outline, job.interface);
    match (toolchain::worker(job, &wrapped, &glue, builder), lack) {
        (Err(BuildError::Rejected { message, .. }), _) => {
            Err(messages::rejection(&message, job.source, &wrapped, &expected))
        }
        (Ok(_), Some(message)) => Err(BuildError::Rejected { message, line: None }),
        (worker, _) => worker,
    }
}
