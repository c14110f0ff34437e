//! Finding Node.js, and the command that starts a worker.

use std::path::{Path, PathBuf};

use rustix::process::{Resource, getrlimit};
use serde::Deserialize;
use serde_json::json;

use super::{outline, packages, wrap};
use crate::outline::Outline;
use crate::sandbox::{self, Command};
use crate::toolchain::{Files, embedded, within};
use crate::{BuildError, Builder, Job, Recipe, SOLUTION, Toolchain, stack_mb};

/// Without its own `package.json`, one above the cache could make ES modules of these.
const DRIVER: Files = embedded!["driver":
    "answers.js", "api.js", "arguments.js", "calls.js", "channel.js", "debug.js", "failures.js", "heaps.js",
    "loading.js", "lookup.js", "main.js", "package.json", "priority-queues.js", "queues.js", "records.js",
    "supplied.js", "thread.js",
];

/// Just under what the sandbox, or macOS, lets a first thread have: V8 must see the overflow before the kernel does.
const MAX_STACK_MB: u64 = if cfg!(target_os = "macos") { 60 } else { sandbox::MAX_STACK_MB - 1 };

/// What `inspection.js` prints.
#[derive(Deserialize)]
struct Description {
    program: PathBuf,
    prefix: PathBuf,
    version: String,
    libraries: Vec<PathBuf>,
    /// Where it looks for libraries that are installed globally.
    modules: Vec<PathBuf>,
}

pub fn inspect(found: &Path) -> Result<Toolchain, String> {
    let printed = sandbox::ask(found, &["-e", include_str!("driver/inspection.js")])?;
    let Description { program, prefix, version, libraries, modules } =
        serde_json::from_str(printed.lines().last().unwrap_or_default()).map_err(|_| "it is not Node.js")?;
    // Debian and Fedora keep some of Node's built-in modules and its ICU data outside the program.
    let shared = ["share/nodejs", "share/icu", "lib/node_modules/cjs-module-lexer", "lib/node_modules/undici"];
    let readable = libraries.into_iter().chain(shared.map(|folder| prefix.join(folder)));
    let modules = std::env::join_paths(modules).map_err(|error| error.to_string())?;
    Ok(Toolchain {
        program,
        version: format!("Node.js {}", version.trim_start_matches('v')),
        readable: readable.filter(|path| path.is_absolute() && path.exists()).collect(),
        paths: [("modules".to_owned(), modules.into())].into(),
        caveats: Vec::new(),
    })
}

/// The folder of the driver's files.
pub fn driver(builder: &dyn Builder) -> Result<PathBuf, BuildError> {
    builder.build(&Recipe::fixed("the JavaScript driver", DRIVER.into(), Vec::new()))
}

/// A solution as JavaScript.
pub struct Script {
    pub text: String,
    /// The source map, if its lines are not those that the author wrote.
    pub map: Option<PathBuf>,
    /// The signature that a refusal shows.
    pub expected: String,
}

pub fn worker(
    job: &Job<'_>,
    outline: &Outline<'_>,
    script: Script,
    builder: &dyn Builder,
) -> Result<Command, BuildError> {
    let driver = driver(builder)?;
    // Less than other languages get, for each of V8's small frames tends to hold objects on the heap as well.
    let due_mb = (stack_mb(job.memory_mb) * 5 / 8).clamp(1, MAX_STACK_MB);
    let at_hand_mb = due_mb.min(first_thread_mb());
    let lodash = packages::lodash(job);
    let orders = json!({
        "source": wrap::as_script(&script.text),
        "expected": script.expected,
        "records": job.interface.layouts(),
        "api": job.interface.api().filter(|api| !api.is_object()),
        "reads_entries": outline::reads_entries(job.source),
        "lodash": lodash.as_ref().map(|folder| folder.join("lodash.js")),
        "deeper_stack_mb": (due_mb > at_hand_mb).then_some(due_mb),
    });
    let solution = builder.build(&Recipe { files: vec![("job.json", &orders.to_string())], ..Recipe::default() })?;
    let young_mb = (job.memory_mb / 16).clamp(1, 32);
    let args = vec![
        format!("--stack-size={}", at_hand_mb << 10),
        // The harness ends a worker at its limit; V8 should not be struggling to collect before that.
        format!("--max-old-space-size={}", job.memory_mb * 2),
        // Every collection walks the whole stack, so deep recursion needs them to be rare.
        format!("--min-semi-space-size={young_mb}"),
        format!("--max-semi-space-size={young_mb}"),
        within(&driver, "main.js"),
        within(&solution, "job.json"),
    ];
    let mut worker = node(job.toolchain, args);
    let file = format!("{SOLUTION}.{}", outline.lang.extensions()[0]);
    worker
        .env
        .extend([("KATA_FILE".to_owned(), file), ("KATA_INSTALL".to_owned(), packages::install_command("lodash"))]);
    worker.env.extend(script.map.iter().map(|map| ("KATA_MAP".to_owned(), map.display().to_string())));
    worker.env.extend(outline.class_variable(job.interface));
    worker.readable.extend([driver, solution].into_iter().chain(lodash).chain(script.map));
    Ok(worker)
}

pub fn node(toolchain: &Toolchain, args: Vec<String>) -> Command {
    let env = vec![("OPENSSL_CONF".to_owned(), "/dev/null".to_owned())];
    Command { program: toolchain.program.clone(), args, env, readable: toolchain.readable.clone() }
}

/// What the hard limit leaves for V8's frames, once Node has a megabyte for its own.
fn first_thread_mb() -> u64 {
    let limit_mb = getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX) >> 20;
    limit_mb.saturating_sub(1).max(1)
}
