//! Java: the solution is compiled alone, and a prebuilt driver finds and calls it by reflection.

mod debugger;
mod described;
mod messages;
mod outline;
mod starter;
mod toolchain;
mod wrap;

use std::path::Path;

use self::toolchain::Driver;
use super::debugger::{Debugger, FreePort, unbuilt};
use super::outline::{Kind, Outline};
use super::{BuildError, Builder, Job, Language, SOLUTION, StubStyle, Tool, Toolchain};
use crate::model::{Interface, Signature};
use crate::sandbox::Command;
use crate::scan::{Syntax, syntax};
use crate::toolchain::both;

pub struct Java;

impl Language for Java {
    fn tool(&self) -> Tool {
        Tool {
            variable: "KATA_JAVAC",
            programs: &["javac"],
            install: "install a JDK, 17 or newer",
            settings: &["JAVA_HOME"],
            version_files: &[".java-version"],
        }
    }

    fn inspect(&self, found: &Path) -> Result<Toolchain, String> {
        toolchain::inspect(found)
    }

    fn prepare(&self, job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
        let driver = Driver::new(job.toolchain, builder)?;
        let outline = outline::read(job.source);
        let (file, wrapped) = (format!("{SOLUTION}.java"), wrap::wrap(&outline.without_replaced(job.interface)));
        let expected = starter::expected(job.interface);
        let is_own = |name: &str| {
            let is_api = job.interface.api().is_some_and(|api| api.class == name);
            !is_api && outline.all(Kind::Class).any(|class| class.name == name && class.owner().is_none())
        };
        let classes = described::classes(job.interface).into_iter().filter(|(name, _)| !is_own(name));
        let classes: Vec<(String, String)> = classes.map(|(name, text)| (format!("{name}.java"), text)).collect();
        let mut files = vec![(file.as_str(), wrapped.solution.as_str())];
        files.extend(classes.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        let (class_path, built) = both(|| driver.class_path(builder), || builder.build(&driver.recipe(files)));
        let class_path = class_path?;
        match built {
            Ok(classes) => {
                let mut worker = driver.worker(&class_path, classes, expected, job.memory_mb);
                worker.env.extend(outline.class_variable(job.interface));
                Ok(worker)
            }
            Err(BuildError::Rejected { message, .. }) => {
                Err(messages::rejection(&message, job.source, &wrapped, &expected))
            }
            Err(broken) => Err(broken),
        }
    }

    fn syntax(&self) -> Syntax {
        Syntax {
            literal: |rest, _| syntax::enclosed(rest, "\"\"\"").or_else(|| syntax::literal(rest)),
            ..Syntax::USUAL
        }
    }

    fn stub_style(&self) -> StubStyle {
        StubStyle { start: r"^(public )?class \w+ (extends \w+ )?\{", ..StubStyle::USUAL }
    }

    fn outline<'a>(&self, source: &'a str) -> Outline<'a> {
        outline::read(source)
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(&signature.interface())
    }

    /// Nothing but an import tells a Java editor of `java.util`, and LeetCode does not mind one.
    fn first_draft(&self, signature: &Signature) -> String {
        format!("import java.util.*;\n\n{}", self.starter(signature))
    }

    fn debugger(&self, job: &Job<'_>, builder: &dyn Builder, _port: FreePort<'_>) -> Result<Debugger, String> {
        let worker = self.prepare(job, builder).map_err(unbuilt)?;
        debugger::jdb(job, builder, worker)
    }

    fn has_jit(&self) -> bool {
        true
    }

    fn editor_files(&self, interface: &Interface) -> Vec<(&'static str, String)> {
        let unpackaged = |text: &str| text.split_once(";\n\n").map_or(text, |(_, rest)| rest).to_owned();
        let classes = described::classes(interface);
        let node = classes.iter().find(|(name, _)| *name == "Node").map(|(_, text)| text.clone());
        let others = classes.iter().filter(|(name, _)| *name != "Node").map(|(_, text)| described::for_editors(text));
        vec![
            (".editor/Supplied.java", others.collect()),
            (".project", include_str!("editor/project.xml").to_owned()),
            (".classpath", include_str!("editor/classpath.xml").to_owned()),
            (".editor/ListNode.java", unpackaged(include_str!("supplied/ListNode.java"))),
            (".editor/MazeCell.java", unpackaged(include_str!("supplied/MazeCell.java"))),
            (".editor/Node.java", node.unwrap_or_else(|| unpackaged(include_str!("supplied/Node.java")))),
            (".editor/Pair.java", unpackaged(include_str!("supplied/Pair.java"))),
            (".editor/TreeNode.java", unpackaged(include_str!("supplied/TreeNode.java"))),
        ]
    }
}
