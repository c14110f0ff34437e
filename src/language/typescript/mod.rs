//! TypeScript: its types are removed, and the rest runs on the JavaScript driver.

mod imports;
mod outline;
mod starter;
mod toolchain;
mod translators;

use std::path::Path;

use super::debugger::{Debugger, FreePort};
use super::javascript::{self, JavaScript};
use super::outline::Outline;
use super::{BuildError, Builder, Crash, Job, Language, StubStyle, Tool, Toolchain};
use crate::model::{Interface, Signature};
use crate::sandbox::Command;
use crate::scan::Syntax;

pub struct TypeScript;

impl Language for TypeScript {
    fn tool(&self) -> Tool {
        Tool { install: "install Node.js 22.13 or newer", ..JavaScript.tool() }
    }

    fn inspect(&self, found: &Path) -> Result<Toolchain, String> {
        toolchain::inspect(found)
    }

    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
        toolchain::worker(job, builder)
    }

    fn syntax(&self) -> Syntax {
        JavaScript.syntax()
    }

    fn stub_style(&self) -> StubStyle {
        StubStyle {
            start: r"^(function \w+\(|class \w+ \{\s*constructor\(|var solution = function\(\w+: any)",
            usual_type: |spelling| spelling.replace(['(', ')'], ""),
            ..JavaScript.stub_style()
        }
    }

    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline::read(source)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(&signature.interface())
    }

    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, port: FreePort<'_>) -> Result<Debugger, String> {
        javascript::debugger::node_inspect(self, job, builder, port)
    }

    fn has_jit(&self) -> bool {
        true
    }

    fn editor_files(&self, interface: &Interface) -> Vec<(&'static str, String)> {
        vec![
            ("tsconfig.json", include_str!("editor/project.json").to_owned()),
            (".editor/supplied.d.ts", javascript::FOR_EDITORS.to_owned()),
            (".editor/kata.d.ts", starter::for_editors(interface)),
        ]
    }

    fn largest_integer(&self) -> i64 {
        JavaScript.largest_integer()
    }

    fn read_crash(&self, printed: &mut String, worker: &Command, builder: &dyn Builder) -> Option<Crash> {
        JavaScript.read_crash(printed, worker, builder)
    }
}
