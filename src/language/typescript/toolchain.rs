//! Has a solution translated, and starts the JavaScript driver on the result.

use std::fs;
use std::path::{Path, PathBuf};

use super::translators::{self, STRIPS_TYPES, Translator};
use super::{imports, outline, starter};
use crate::javascript::toolchain::Script;
use crate::javascript::{self, packages, wrap};
use crate::sandbox::{self, Command};
use crate::toolchain::owned;
use crate::{BuildError, Builder, Job, Profile, Recipe, SOLUTION, Toolchain};

pub fn inspect(found: &Path) -> Result<Toolchain, String> {
    let mut toolchain = javascript::toolchain::inspect(found)?;
    // Some distributions build Node without it.
    let question = "require('node:module').stripTypeScriptTypes && Boolean(process.versions.amaro)";
    if sandbox::ask(&toolchain.program, &["-p", question])? == "true" {
        toolchain.paths.insert(STRIPS_TYPES.to_owned(), PathBuf::new());
    }
    if translators::installed(&toolchain).next().is_none() {
        return Err(needs_esbuild(&format!("{} cannot remove TypeScript's types by itself", toolchain.version)));
    }
    Ok(toolchain)
}

pub fn worker(job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
    let outline = outline::read(job.source);
    let folder = translated(job, &wrap::redeclarable(&outline, job.interface), builder)?;
    let script = Script {
        text: imports::without_unused(&fs::read_to_string(folder.join(format!("{SOLUTION}.js")))?),
        map: Some(folder.join(format!("{SOLUTION}.js.map"))).filter(|map| map.is_file()),
        expected: starter::expected(job.interface),
    };
    javascript::toolchain::worker(job, &outline, script, builder)
}

/// The folder with the result of the first translator that can take the source.
fn translated(job: &Job<'_>, source: &str, builder: &dyn Builder) -> Result<PathBuf, BuildError> {
    let file = format!("{SOLUTION}.ts");
    let mut lack = "nothing here can remove TypeScript's types".to_owned();
    // A debugger shows the result, and Node's looks most like the source.
    let is_for_debugger = job.profile == Profile::Debug && job.toolchain.paths.contains_key(STRIPS_TYPES);
    for translator in
        is_for_debugger.then_some(Translator::Node).into_iter().chain(translators::installed(job.toolchain))
    {
        // Without a `package.json` of its own, one above the cache could change how the files are read.
        let files =
            vec![(file.as_str(), source), ("translate.js", include_str!("translate.js")), ("package.json", "{}")];
        match builder.build(&Recipe::of(files, vec![step(translator, job.toolchain, &file)])) {
            Err(BuildError::Rejected { message, .. }) => match message.split_once(" unsupported: ") {
                Some((place, why)) => lack = format!("{place} Node cannot run this by itself: {}", why.trim()),
                None if message.contains(&file) => {
                    return Err(BuildError::Rejected { line: line_of(&message, &file), message });
                }
                None => return Err(BuildError::Broken(format!("TypeScript's types could not be removed:\n{message}"))),
            },
            built => return built,
        }
    }
    Err(BuildError::Missing(needs_esbuild(&lack)))
}

fn step(translator: Translator, toolchain: &Toolchain, file: &str) -> Command {
    let by_node = |library: Option<PathBuf>| {
        let mut command = javascript::toolchain::node(toolchain, owned(&["--no-warnings", "translate.js"]));
        command.args.extend(library.iter().map(|folder| folder.display().to_string()));
        command.readable.extend(library);
        command
    };
    let (program, flags) = match translator {
        Translator::Node => return by_node(None),
        Translator::Library(folder) => return by_node(Some(folder)),
        Translator::Esbuild(program) => {
            (program, "--outdir=. --sourcemap=external --charset=utf8 --tsconfig-raw={} --log-level=error")
        }
        Translator::Tsc(program) => (
            program,
            "--ignoreConfig --noCheck --noResolve --lib es5 --target es2022 --module preserve --sourceMap --pretty false",
        ),
    };
    let readable = Vec::from_iter(program.parent().filter(|folder| folder.ends_with("lib")).map(Path::to_owned));
    Command { program, args: owned(&Vec::from_iter(flags.split(' ').chain([file]))), env: Vec::new(), readable }
}

/// The first that a message names, as `file:3` or `file(3`.
fn line_of(message: &str, file: &str) -> Option<usize> {
    let rest = message.split_once(file)?.1.strip_prefix([':', '('])?;
    rest.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
}

fn needs_esbuild(why: &str) -> String {
    format!("{why}\nRun: {}", packages::install_command("esbuild"))
}
