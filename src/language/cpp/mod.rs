//! C++: the solution and a few lines of glue become a small library, which a prebuilt host loads.

mod crash;
mod gaps;
mod glue;
mod inspection;
mod lambdas;
mod messages;
mod outline;
mod starter;
mod supplied;
mod syntax;
mod toolchain;
mod wrap;

use std::path::Path;

use self::glue::{Callee, Glue};
use self::messages::Complaint;
use self::toolchain::Compiler;
use self::wrap::Wrapped;
use super::debugger::{self, Debugger, FreePort};
use super::outline::Outline;
use super::{BuildError, Builder, Crash, Job, Language, QuickBuild, StubStyle, Tool, Toolchain, scan};
use crate::model::{Interface, Lang, Signature};
use crate::sandbox::Command;
use crate::scan::Syntax;

pub struct Cpp;

impl Language for Cpp {
    fn tool(&self) -> Tool {
        let install = if cfg!(target_os = "macos") {
            "install clang++ with `xcode-select --install`"
        } else {
            "install g++ or clang++, as with `sudo apt install g++`"
        };
        Tool {
            variable: "KATA_CXX",
            programs: &["g++", "clang++"],
            install,
            settings: &["KATA_CXXFLAGS", "SDKROOT", "DEVELOPER_DIR"],
            version_files: &[],
        }
    }

    fn inspect(&self, found: &Path) -> Result<Toolchain, String> {
        inspection::inspect(found)
    }

    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
        let source = outline::read(job.source).without_replaced(job.interface);
        let outline = outline::read(&source);
        let Wrapped { supplied, solution } = wrap::wrap(&outline, job.interface);
        let compile = |glue: &Glue| {
            let compiler = Compiler::new(job.toolchain, job.profile, builder)?;
            compiler.worker(&supplied, &format!("{solution}{}", glue.text)).map_err(|error| match error {
                BuildError::Rejected { message, .. } => rejection(job, glue, message),
                broken => broken,
            })
        };
        let build = || {
            // A bracket left open misleads the outline, and an unfinished last line swallows the glue.
            // In both cases the compiler says more about the bare text.
            if !outline.is_balanced() || !outline::is_finished(&outline) {
                compile(&Glue::default())?;
            }
            compile(&Glue::new(&outline, job.interface).map_err(|cause| refusal(job, &cause, None))?)
        };
        build().map_err(|error| match (error, messages::swallowed_line(job.source)) {
            (BuildError::Rejected { message, .. }, Some((line, cause))) => {
                BuildError::Rejected { message: format!("{cause}\n{message}"), line: Some(line) }
            }
            (error, _) => error,
        })
    }

    fn warnings(&self, source: &str, interface: &Interface) -> Vec<String> {
        let swallowed = messages::swallowed_line(source).map(|(_, cause)| cause);
        outline::read(source).approaches_warning(interface).into_iter().chain(swallowed).collect()
    }

    fn syntax(&self) -> Syntax {
        syntax::SYNTAX
    }

    fn stub_style(&self) -> StubStyle {
        StubStyle { start: r"^class \w+ \{\s*public:", ..StubStyle::USUAL }
    }

    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline::read(source)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(&signature.interface())
    }

    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, _port: FreePort<'_>) -> Result<Debugger, String> {
        debugger::native(job, Lang::Cpp, self.prepare(job, builder).map_err(debugger::unbuilt)?)
    }

    fn editor_files(&self, interface: &Interface) -> Vec<(&'static str, String)> {
        vec![
            ("compile_flags.txt", include_str!("editor/compile_flags.txt").to_owned()),
            (".editor/bits/stdc++.h", include_str!("driver/bits/stdc++.h").to_owned()),
            (".editor/supplied.hpp", supplied::for_editors(interface)),
        ]
    }

    fn quick_build(&self) -> QuickBuild {
        QuickBuild::MoreChecks
    }

    fn read_crash(&self, printed: &mut String, worker: &Command, builder: &dyn Builder) -> Option<Crash> {
        crash::crash(printed, worker, builder)
    }
}

fn rejection(job: &Job<'_>, glue: &Glue, printed: String) -> BuildError {
    match messages::complaint(&printed, job.source) {
        Complaint::Own { message, line } => BuildError::Rejected { message, line: Some(line) },
        Complaint::MissingHeader { name, line }
            if gaps::is_on_leetcode(&name, toolchain::has_libcxx(job.toolchain)) =>
        {
            BuildError::Broken(gaps::explain(&format!("`<{name}>`"), line, gaps::NEWER_GCC))
        }
        Complaint::MissingHeader { name, line } => {
            let cause = format!("`{name}` is not a standard header, and a solution is compiled alone");
            refusal(job, &format!("{cause}: remove the #include, and paste in what is needed from it"), Some(line))
        }
        Complaint::Glue { line, is_private } => {
            let fault = if is_private { "is not public" } else { "cannot be called with the kata's types" };
            match glue.callee_at(line) {
                Some(Callee { name, at, .. }) => {
                    refusal(job, &format!("`{name}` {fault}"), Some(scan::line_of(job.source, *at)))
                }
                None => refusal(job, &format!("the solution {fault}"), None),
            }
        }
        Complaint::Lacking { feature, line, compiler } => BuildError::Broken(gaps::explain(&feature, line, compiler)),
        Complaint::Toolchain => BuildError::Broken(printed),
        Complaint::Other(message) => BuildError::Rejected { message, line: None },
    }
}

fn refusal(job: &Job<'_>, cause: &str, line: Option<usize>) -> BuildError {
    BuildError::Rejected { message: format!("{cause}\n{}", starter::expected(job.interface)), line }
}
