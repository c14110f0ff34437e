//! Finding the JDK, and the commands that build and start a worker.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::sandbox::{self, Command};
use crate::toolchain::{Files, embedded, owned, within};
use crate::{BuildError, Builder, Recipe, Toolchain};

const OLDEST_VERSION: u32 = 17;

const DRIVER: Files = embedded!["driver":
    "Answer.java", "Call.java", "Cells.java", "Clock.java", "Conversion.java", "Crashes.java", "Directions.java",
    "Invalid.java", "Json.java", "Layout.java", "Lookup.java", "Nodes.java", "Prints.java", "Rehearsal.java",
    "Resident.java", "Secret.java", "Signature.java", "Subject.java", "Unfit.java", "Worker.java",
];
const SUPPLIED: Files =
    embedded!["supplied": "ListNode.java", "MazeCell.java", "Node.java", "Pair.java", "TreeNode.java"];
const REHEARSAL: Files = embedded!["rehearsal": "Sample.java", "requests.jsonl"];

/// For every JVM: one collector thread, no files or signals of its own, and no messages among the prints.
const QUIET_JVM: [&str; 9] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-UseContainerSupport",
    "-XX:+DisableAttachMechanism",
    "-Xlog:disable",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
];

/// A compile is over before the optimising JIT could pay for itself.
const BRIEF_JVM: [&str; 4] = ["-XX:TieredStopAtLevel=1", "-Xms96m", "-Xmx512m", "-Xss16m"];

/// `-g` lets a null pointer's message name the variable; inline concatenation spares each worker a bootstrap.
const JAVAC: [&str; 8] =
    ["-g", "-proc:none", "-nowarn", "-encoding", "UTF-8", "-Xmaxerrs", "5", "-XDstringConcat=inline"];

const JAVAC_CLASS: &str = "com.sun.tools.javac.Main";
pub const WORKER_CLASS: &str = "kata.driver.Worker";

pub fn inspect(found: &Path) -> Result<Toolchain, String> {
    let (home, version) = released(found).map_or_else(|| asked(found), Ok)?;
    let major = version.split(|next: char| !next.is_ascii_digit()).next().and_then(|major| major.parse::<u32>().ok());
    if major.is_none_or(|major| major < OLDEST_VERSION) {
        return Err(format!("JDK {version} is too old: {OLDEST_VERSION} is needed"));
    }
    // Distributions keep a JDK's settings in /etc, and link to them.
    let entries = ["conf", "lib"].into_iter().flat_map(|part| WalkDir::new(home.join(part)).sort_by_file_name());
    let links = entries.flatten().filter(|entry| entry.path_is_symlink());
    let linked = links.filter_map(|link| link.path().canonicalize().ok()).filter(|path| !path.starts_with(&home));
    let readable = [home.clone()].into_iter().chain(linked).collect();
    let base_archive = Some(home.join("lib/server/classes.jsa")).filter(|archive| archive.is_file());
    let paths = BTreeMap::from_iter(base_archive.map(|archive| ("base archive".to_owned(), archive)));
    Ok(Toolchain {
        program: home.join("bin/java"),
        version: format!("JDK {version}"),
        readable,
        paths,
        caveats: Vec::new(),
    })
}

/// The folder and version of the JDK that holds `javac`, by its `release` file.
fn released(javac: &Path) -> Option<(PathBuf, String)> {
    let home = javac.canonicalize().ok()?.ancestors().nth(2)?.to_owned();
    let release = fs::read_to_string(home.join("release")).ok()?;
    let entry = |key| release.lines().find_map(|line| line.strip_prefix(key));
    Some((home, entry("JAVA_RUNTIME_VERSION=").or(entry("JAVA_VERSION="))?.trim_matches('"').to_owned()))
}

/// The slow way, for a shim or a JDK without that file.
fn asked(javac: &Path) -> Result<(PathBuf, String), String> {
    // Given nothing to compile, javac fails, and so the settings on its standard error come back.
    let (Ok(settings) | Err(settings)) = sandbox::ask(javac, &["-J-XshowSettings:properties"]);
    let entry = |key| settings.lines().find_map(|line| line.trim().strip_prefix(key));
    match (entry("java.home = "), entry("java.runtime.version = ")) {
        (Some(home), Some(version)) => Ok((home.into(), version.to_owned())),
        _ => Err(format!("it does not say where its JDK is\n{settings}")),
    }
}

/// The fixed parts.
pub struct Driver<'a> {
    toolchain: &'a Toolchain,
    /// The driver and the supplied classes, each in the folder of its package.
    sources: PathBuf,
    /// A jar of them, and an archive of all that javac and a worker load at their start.
    packed: Option<(PathBuf, PathBuf)>,
}

impl<'a> Driver<'a> {
    pub fn new(toolchain: &'a Toolchain, builder: &dyn Builder) -> Result<Driver<'a>, BuildError> {
        let files = sources();
        let files = files.iter().map(|(name, text)| (name.as_str(), *text)).collect();
        let sources = builder.build(&Recipe { files, ..Recipe::default() })?;
        if sources.to_string_lossy().contains(':') {
            let why = "Java cannot use a cache with `:` in its path. Set KATA_CACHE_DIR to another folder.";
            return Err(BuildError::Broken(why.to_owned()));
        }
        let mut driver = Driver { toolchain, sources, packed: None };
        let pack = java(
            toolchain,
            &[&BRIEF_JVM[..], &["sun.tools.jar.Main", "-c0f", "driver.jar", "kata", "javafx"]].concat(),
        );
        // An archive records where the jar is, so it is made once the jar has been moved to its place.
        if let Some(folder) = builder.shortcut(&driver.classes(Some(pack)))? {
            let jar = folder.join("driver.jar");
            driver.packed = Some((jar.clone(), builder.build(&driver.rehearsal(&jar))?));
        }
        Ok(driver)
    }

    /// Where a worker finds the driver's classes.
    pub fn class_path(&self, builder: &dyn Builder) -> Result<PathBuf, BuildError> {
        self.packed.as_ref().map_or_else(|| builder.build(&self.classes(None)), |(jar, _)| Ok(jar.clone()))
    }

    /// A solution is compiled against the driver's sources, and so need not wait for its classes.
    pub fn recipe<'f>(&self, files: Vec<(&'f str, &'f str)>) -> Recipe<'f> {
        let names: Vec<&str> = files.iter().map(|(name, _)| *name).collect();
        let step = self.compiling(java(self.toolchain, &[]), &[JAVAC_CLASS], &names);
        let resident = self.packed.as_ref().map(|(jar, archive)| {
            let mut resident =
                self.compiling(self.java(jar), &["kata.driver.Resident", &within(archive, "Sample.java")], &[]);
            resident.readable.push(archive.clone());
            resident
        });
        Recipe { resident, ..Recipe::of(files, vec![step]) }
    }

    pub fn worker(&self, class_path: &Path, classes: PathBuf, expected: String, memory_mb: u64) -> Command {
        // The heap leaves room for the JVM itself, so that it collects garbage before the limit is reached.
        let heap_mb = memory_mb.saturating_sub(64).max(memory_mb / 3).max(8);
        let young_mb = (heap_mb / 8).min(64);
        let mut command = self.java(class_path);
        command.args.extend(owned(&[
            &format!("-Xmx{heap_mb}m"),
            &format!("-Xms{}m", young_mb * 2),
            &format!("-Xmn{young_mb}m"),
            // On an overflow the JVM would search the whole stack for a user of these pages, at a cost in memory.
            "-XX:StackReservedPages=0",
            // Code compiled on the way down a deep recursion would else be thrown away on the way up, frame by frame.
            "-XX:PerMethodTrapLimit=0",
            "-XX:PerBytecodeTrapLimit=0",
            "-XX:-OmitStackTraceInFastThrow",
            WORKER_CLASS,
            &classes.display().to_string(),
            &expected,
        ]));
        command.readable.push(classes);
        command
    }

    fn classes(&self, then: Option<Command>) -> Recipe<'static> {
        let paths: Vec<String> = sources().iter().map(|(name, _)| within(&self.sources, name)).collect();
        let args: Vec<&str> = ["-d", "."].into_iter().chain(paths.iter().map(String::as_str)).collect();
        let compile = self.compiling(java(self.toolchain, &[]), &[JAVAC_CLASS], &args);
        Recipe::fixed("the Java driver", Vec::new(), [compile].into_iter().chain(then).collect())
    }

    fn rehearsal(&self, jar: &Path) -> Recipe<'static> {
        let main = ["-XX:ArchiveClassesAtExit=start.jsa", "kata.driver.Rehearsal"];
        let step = self.compiling(self.java(jar), &main, &["Sample.java"]);
        // Ours can only add to the JDK's own archive.
        let steps = Vec::from_iter(self.toolchain.paths.contains_key("base archive").then_some(step));
        Recipe::fixed("Java's start-up archive", REHEARSAL.into(), steps)
    }

    fn compiling(&self, mut java: Command, main: &[&str], files: &[&str]) -> Command {
        let folder = self.sources.to_string_lossy();
        let sources = ["-implicit:none", "-cp", &folder];
        java.args.extend(owned(&[&BRIEF_JVM[..], main, &JAVAC, &sources, files].concat()));
        java.readable.push(self.sources.clone());
        java
    }

    /// A JVM that has the driver.
    fn java(&self, class_path: &Path) -> Command {
        let mut command = java(self.toolchain, &["-cp", &class_path.to_string_lossy()]);
        command.readable.push(class_path.to_owned());
        if let Some(archive) =
            self.packed.as_ref().map(|(_, folder)| folder.join("start.jsa")).filter(|file| file.is_file())
        {
            command.args.insert(0, format!("-XX:SharedArchiveFile={}", archive.display()));
            command.readable.push(archive);
        }
        command
    }
}

/// Each by the path that its `package` line, which comes first, gives it.
fn sources() -> Vec<(String, &'static str)> {
    let placed = |&(name, text): &(&str, &'static str)| {
        let package = text.split([' ', ';']).nth(1).unwrap_or_default();
        (format!("{}/{name}", package.replace('.', "/")), text)
    };
    DRIVER.iter().chain(SUPPLIED).map(placed).collect()
}

fn java(toolchain: &Toolchain, args: &[&str]) -> Command {
    Command {
        program: toolchain.program.clone(),
        args: owned(&[&QUIET_JVM, args].concat()),
        // Without a locale, the JVM cannot open a path that is not ASCII.
        env: vec![("LC_ALL".to_owned(), "C.UTF-8".to_owned())],
        readable: toolchain.readable.clone(),
    }
}
