//! Python: a precompiled driver loads the solution as a module, and finds its functions by reflection.

mod crash;
mod debugger;
pub mod mutants;
mod outline;
mod starter;
mod toolchain;

use std::path::Path;

use super::debugger::{Debugger, FreePort};
use super::outline::Outline;
use super::{BuildError, Builder, Crash, Job, Language, StubStyle, Tool, Toolchain};
use crate::model::{Interface, Signature};
use crate::sandbox::Command;
use crate::scan::{Syntax, syntax};

pub struct Python;

impl Language for Python {
    fn tool(&self) -> Tool {
        Tool {
            variable: "KATA_PYTHON",
            programs: &["python3", "python"],
            install: "install Python 3.9 or newer",
            settings: &["VIRTUAL_ENV", "PYTHONUSERBASE"],
            version_files: &[".python-version"],
        }
    }

    fn inspect(&self, found: &Path) -> Result<Toolchain, String> {
        toolchain::inspect(found)
    }

    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
        toolchain::worker(job, builder)
    }

    fn syntax(&self) -> Syntax {
        Syntax {
            line_comment: "#",
            comment: |rest| syntax::line_comment(rest, "#"),
            literal: |rest, _| {
                let long = ["\"\"\"", "'''"].iter().find_map(|quotes| syntax::enclosed(rest, quotes));
                long.or_else(|| syntax::literal(rest))
            },
            has_angles: false,
            ..Syntax::USUAL
        }
    }

    fn stub_style(&self) -> StubStyle {
        StubStyle {
            start: r"^class \w+(\(object\))?:\s*$",
            constructor: "__init__",
            is_loose: true,
            ..StubStyle::USUAL
        }
    }

    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline::read(source)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(&signature.interface())
    }

    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, _port: FreePort<'_>) -> Result<Debugger, String> {
        debugger::pdb(job, builder)
    }

    fn editor_files(&self, _interface: &Interface) -> Vec<(&'static str, String)> {
        vec![("/__builtins__.pyi", include_str!("editor/supplied.pyi").to_owned())]
    }

    fn read_crash(&self, printed: &mut String, _worker: &Command, _builder: &dyn Builder) -> Option<Crash> {
        crash::crash(printed)
    }
}
