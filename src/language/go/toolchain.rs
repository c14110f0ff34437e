//! Finding Go, and the commands that build and start a worker.
//!
//! The `go` command builds only the fixed part. A solution goes straight to the compiler and the linker, which know
//! no modules, and so cannot fetch one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::wrap::Wrapped;
use super::{gods, imports};
use crate::sandbox::{self, Command};
use crate::toolchain::{Files, embedded, owned, within};
use crate::{BuildError, Builder, Job, Profile, Recipe, SOLUTION, Toolchain};

/// From this version on, each turn of a loop has its own variables, as on LeetCode.
const OLDEST_MINOR_VERSION: u32 = 22;

const LIBRARY: Files = embedded![".":
    "library.sh", "driver/answers.go", "driver/arguments.go", "driver/call.go", "driver/class.go", "driver/clock.go",
    "driver/failures.go", "driver/json.go", "driver/nodes.go", "driver/signature.go", "driver/structures.go",
    "driver/subject.go", "driver/supplied.go", "driver/worker.go",
];

/// With those that are supplied, these are what nearly every file needs.
const OFTEN_IMPORTED: [&str; 5] = ["math/rand/v2", "sync/atomic", "testing", "unicode/utf16", "unsafe"];

/// Else a `go.mod` nearby could make the `go` command download another version of itself.
const OFFLINE: [&str; 5] = ["GOTOOLCHAIN=local", "GOPROXY=off", "GOFLAGS=", "GOWORK=off", "CGO_ENABLED=0"];

pub fn inspect(found: &Path) -> Result<Toolchain, String> {
    let found = found.to_string_lossy();
    let question =
        [&OFFLINE[..], &["GO111MODULE=off", &found, "env", "GOVERSION", "GOROOT", "GOTOOLDIR", "GOMODCACHE"]].concat();
    let printed = sandbox::ask(Path::new("/usr/bin/env"), &question)?;
    let [version, root, tools, ref modules @ ..] = printed.lines().collect::<Vec<_>>()[..] else {
        return Err("it is not Go".to_owned());
    };
    let minor = version.split_once("go1.").and_then(|(_, rest)| rest.split(|next: char| !next.is_ascii_digit()).next());
    if minor.and_then(|minor| minor.parse::<u32>().ok()).is_none_or(|minor| minor < OLDEST_MINOR_VERSION) {
        return Err(format!("{version} is too old: go1.{OLDEST_MINOR_VERSION} is needed"));
    }
    let paths = [("root", root), ("tools", tools), ("modules", modules.first().unwrap_or(&"/"))];
    let root = Path::new(root);
    // Debian keeps the sources and the headers elsewhere, and links to them.
    let readable = ["", "src", "pkg/include", "lib", "go.env"].map(|part| root.join(part).canonicalize());
    Ok(Toolchain {
        program: root.join("bin/go"),
        version: version.to_owned(),
        readable: readable.into_iter().flatten().chain([tools.into()]).collect(),
        paths: paths.map(|(name, path)| (name.to_owned(), path.into())).into(),
        caveats: Vec::new(),
    })
}

/// Whether this is the path of a package of the standard library, which any program may import.
pub fn is_standard(toolchain: &Toolchain, path: &str) -> bool {
    let is_public = |part: &str| {
        !matches!(part, "" | "internal" | "vendor" | "cmd" | "testdata")
            && part.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    let is_source = |file: std::fs::DirEntry| file.path().extension().is_some_and(|extension| extension == "go");
    path.split('/').all(is_public)
        && toolchain.paths["root"].join("src").join(path).read_dir().is_ok_and(|files| files.flatten().any(is_source))
}

pub fn worker(job: &Job<'_>, wrapped: &Wrapped, glue: &str, builder: &dyn Builder) -> Result<Command, BuildError> {
    let library = library(job.toolchain, &wrapped.packages, builder)?;
    let (packages, is_debug) = (within(&library, "packages"), job.profile == Profile::Debug);
    let tool = |name: &str, args: &[&[&str]]| Command {
        program: job.toolchain.paths["tools"].join(name),
        args: owned(&args.concat()),
        // Both are done before a collection could pay for itself.
        env: variables(&["GOGC=off", "GOMEMLIMIT=1GiB"]),
        readable: vec![library.clone()],
    };
    let file = format!("{SOLUTION}.go");
    let compiling: &[&str] = if is_debug { &["-N", "-l"] } else { &["-dwarf=false"] };
    let linking: &[&str] = if is_debug { &["-compressdwarf=false"] } else { &["-s", "-w"] };
    let steps = vec![
        tool("compile", &[compiling, &["-p", "main", "-complete", "-I", &packages, "-o", "main.o", &file, "glue.go"]]),
        tool("link", &[linking, &["-L", &packages, "-buildmode=exe", "-o", "worker", "main.o"]]),
    ];
    let files = vec![(file.as_str(), wrapped.solution.as_str()), ("glue.go", glue)];
    let folder = builder.build(&Recipe::of(files, steps))?;
    // Garbage has to go before the memory limit is reached. Idle threads of the collector would spin, and use up time.
    let env = variables(&[&format!("GOMEMLIMIT={}MiB", job.memory_mb * 3 / 4), "GOMAXPROCS=1"]);
    Ok(Command { program: folder.join("worker"), env, ..Command::default() })
}

/// Go comes without a compiled standard library. A file that needs a rare package gets a library of its own.
fn library(toolchain: &Toolchain, needed: &BTreeSet<String>, builder: &dyn Builder) -> Result<PathBuf, BuildError> {
    let usual = imports::SUPPLIED.into_iter().map(|(path, _)| path).chain(OFTEN_IMPORTED);
    let mut packages: BTreeSet<String> = usual.map(str::to_owned).chain(needed.iter().cloned()).collect();
    let module =
        needed.iter().any(|path| path.starts_with(gods::MODULE)).then(|| gods::folder(toolchain)).transpose()?;
    // All its packages at once, so that every file that uses it shares one library.
    packages.retain(|path| !path.starts_with(gods::MODULE));
    packages.extend(module.iter().flat_map(|_| gods::FOLDERS.map(|folder| format!("{}/{folder}/...", gods::MODULE))));
    let replace = |folder| format!("require {0} {1}\nreplace {0} => {folder:?}\n", gods::MODULE, gods::VERSION);
    let manifest =
        format!("module kata\ngo 1.{OLDEST_MINOR_VERSION}\n{}", module.as_ref().map(replace).unwrap_or_default());
    let (go, root) = (toolchain.program.to_string_lossy(), format!("GOROOT={}", toolchain.paths["root"].display()));
    let step = Command {
        program: "/bin/sh".into(),
        args: owned(&["library.sh", &go]).into_iter().chain(packages).collect(),
        env: variables(&[&OFFLINE[..], &[&root, "GOENV=off", "PATH=/usr/bin:/bin"]].concat()),
        readable: toolchain.readable.iter().cloned().chain(module).collect(),
    };
    let files = [LIBRARY, &[("go.mod", manifest.as_str())]].concat();
    builder.build(&Recipe::fixed("Go's standard library", files, vec![step]))
}

fn variables(settings: &[&str]) -> Vec<(String, String)> {
    let pairs = settings.iter().filter_map(|setting| setting.split_once('='));
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}
