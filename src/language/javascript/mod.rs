//! JavaScript: a driver on Node.js runs the solution as a script, and finds its functions by reflection.

mod crash;
pub mod debugger;
pub mod outline;
pub mod packages;
pub mod starter;
mod syntax;
pub mod toolchain;
pub mod wrap;

use std::path::Path;

use super::debugger::{Debugger, FreePort};
use super::outline::Outline;
use super::{BuildError, Builder, Crash, Job, Language, StubStyle, Tool, Toolchain};
use crate::model::{Interface, Signature};
use crate::sandbox::Command;
use crate::scan::Syntax;

pub const FOR_EDITORS: &str = include_str!("editor/supplied.d.ts");

pub struct JavaScript;

impl Language for JavaScript {
    fn tool(&self) -> Tool {
        Tool {
            variable: "KATA_NODE",
            programs: &["node", "nodejs"],
            install: "install Node.js 18 or newer",
            settings: &["NODE_PATH"],
            version_files: &[".node-version", ".nvmrc", "package.json"],
        }
    }

    fn inspect(&self, found: &Path) -> Result<Toolchain, String> {
        toolchain::inspect(found)
    }

    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
        let outline = outline::read(job.source);
        let (text, expected) = (wrap::redeclarable(&outline, job.interface), starter::expected(job.interface));
        toolchain::worker(job, &outline, toolchain::Script { text, map: None, expected }, builder)
    }

    fn syntax(&self) -> Syntax {
        syntax::SYNTAX
    }

    fn stub_style(&self) -> StubStyle {
        StubStyle {
            start: r"^var \w+ = function",
            has_solution_class: false,
            has_codec_class: false,
            constructor: "constructor",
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

    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, port: FreePort<'_>) -> Result<Debugger, String> {
        debugger::node_inspect(self, job, builder, port)
    }

    fn has_jit(&self) -> bool {
        true
    }

    fn editor_files(&self, _interface: &Interface) -> Vec<(&'static str, String)> {
        vec![
            ("jsconfig.json", include_str!("editor/project.json").to_owned()),
            (".editor/supplied.d.ts", FOR_EDITORS.to_owned()),
        ]
    }

    fn largest_integer(&self) -> i64 {
        (1 << 53) - 1
    }

    fn read_crash(&self, printed: &mut String, _worker: &Command, _builder: &dyn Builder) -> Option<Crash> {
        crash::crash(printed)
    }
}
