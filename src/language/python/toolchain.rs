//! Finding Python, and the command that starts a worker.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{outline, starter};
use crate::sandbox::{self, Command};
use crate::toolchain::{Files, embedded, own_libraries, within};
use crate::{BuildError, Builder, Job, Recipe, SOLUTION, Toolchain};

const DRIVER: Files = embedded!["driver":
    "main.py", "debug.py", "precompile.py", "kata_driver/__init__.py", "kata_driver/answers.py", "kata_driver/api.py",
    "kata_driver/arguments.py", "kata_driver/calls.py", "kata_driver/failures.py", "kata_driver/loading.py",
    "kata_driver/lookup.py", "kata_driver/quick_json.py", "kata_driver/records.py", "kata_driver/stack.py",
    "kata_driver/supplied.py", "kata_driver/worker.py",
];

/// What `inspection.py` prints.
#[derive(Deserialize)]
struct Description {
    program: PathBuf,
    version: String,
    home: PathBuf,
    runtime: Vec<PathBuf>,
    libraries: Vec<PathBuf>,
    /// How to install a library. It ends in a command that lacks only the library's name.
    install: String,
    can_recurse: bool,
}

const NO_CTYPES: &str = "this Python has no `ctypes`, so recursion through `@cache` or a generator overflows after a \
    few thousand calls; set KATA_PYTHON to another";

pub fn inspect(found: &Path) -> Result<Toolchain, String> {
    let script = include_str!("driver/inspection.py");
    let printed = sandbox::ask(found, &["-E", "-c", script, &own_libraries().to_string_lossy()])?;
    let Description { program, version, home, runtime, libraries, install, can_recurse } =
        serde_json::from_str(printed.lines().last().unwrap_or_default()).map_err(|_| "it is not Python")?;
    let search_path = std::env::join_paths(&libraries).map_err(|error| error.to_string())?;
    let paths = [("home", home), ("libraries", search_path.into()), ("install", install.into())];
    Ok(Toolchain {
        readable: [vec![program.clone()], runtime, libraries].concat(),
        program,
        version: format!("Python {version}"),
        paths: paths.map(|(name, path)| (name.to_owned(), path)).into(),
        caveats: Vec::from_iter((!can_recurse).then(|| NO_CTYPES.to_owned())),
    })
}

pub fn worker(job: &Job<'_>, builder: &dyn Builder) -> Result<Command, BuildError> {
    let steps = vec![python(job.toolchain, vec!["precompile.py".to_owned()])];
    let driver = builder.build(&Recipe::fixed("the Python driver", DRIVER.into(), steps))?;
    let file = format!("{SOLUTION}.py");
    let solution = builder.build(&Recipe { files: vec![(&file, job.source)], ..Recipe::default() })?;

    let mut args = vec![within(&driver, "main.py"), within(&solution, &file), starter::expected(job.interface)];
    let libraries = std::env::split_paths(&job.toolchain.paths["libraries"]).map(|path| path.display().to_string());
    args.extend(libraries.filter(|path| !path.is_empty()));
    let mut worker = python(job.toolchain, args);
    worker.env.push(("KATA_INSTALL".to_owned(), job.toolchain.paths["install"].display().to_string()));
    worker.env.extend(outline::read(job.source).class_variable(job.interface));
    worker.readable.extend([driver, solution]);
    Ok(worker)
}

/// The interpreter without `site`, which is slow to start: the driver adds the folders of libraries itself.
fn python(toolchain: &Toolchain, args: Vec<String>) -> Command {
    let env = [
        ("PYTHONHOME", &*toolchain.paths["home"].to_string_lossy()),
        ("PYTHONHASHSEED", "0"),
        ("PYTHONUTF8", "1"),
        ("PYTHONCOERCECLOCALE", "0"),
        // Else numpy starts a thread a core, whose idling counts as the solution's time.
        ("OPENBLAS_NUM_THREADS", "1"),
    ]
    .map(|(name, value)| (name.to_owned(), value.to_owned()));
    Command {
        program: toolchain.program.clone(),
        args: [vec!["-SB".to_owned()], args].concat(),
        env: env.into(),
        readable: toolchain.readable.clone(),
    }
}
