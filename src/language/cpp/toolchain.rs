//! The recipes that build a worker with g++ or clang++.

use std::path::PathBuf;

use crate::debugger::unbuilt;
use crate::sandbox::Command;
use crate::toolchain::{Files, both, embedded, search_path, within};
use crate::{BuildError, Builder, Profile, Recipe, SOLUTION, Toolchain};

const DRIVER: Files = embedded!["driver":
    "assertions.hpp", "bits/stdc++.h", "convert.hpp", "crash.cpp", "exports.list", "host.cpp", "host.hpp", "json.cpp",
    "nodes.cpp", "prelude.hpp", "secret.cpp", "session.hpp",
];

/// Endless recursion and endless loops must stay what they are, and a huge frame must not leap the stack's guard.
const ALWAYS: &str = "-g1 -gdwarf-4 -fPIC -fvisibility=hidden -pthread -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -fno-optimize-sibling-calls -fstack-clash-protection";
const QUICK: &str = "-O0 -fsanitize=undefined,float-cast-overflow -fno-sanitize=vptr,alignment,object-size";
const OPTIMISED: &str = "-O2 -fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,bounds,return";
/// Merged code would blame one line for another's crash.
const GCC: &str = "-fno-finite-loops -fno-crossjumping -fno-tree-tail-merge -fno-ipa-icf -fmax-errors=3 \
    -fno-diagnostics-show-caret";
const CLANG: &str = "-fno-finite-loops -ferror-limit=3 -fno-caret-diagnostics -gno-column-info";

/// A compiler for one profile.
pub struct Compiler<'a> {
    toolchain: &'a Toolchain,
    profile: Profile,
    builder: &'a dyn Builder,
    /// Holds the driver's sources.
    driver: PathBuf,
    /// Holds the precompiled header, once that is worth its wait.
    header: Option<PathBuf>,
}

impl<'a> Compiler<'a> {
    pub fn new(toolchain: &'a Toolchain, profile: Profile, builder: &'a dyn Builder) -> Result<Self, BuildError> {
        let driver = builder.build(&Recipe { files: DRIVER.into(), ..Recipe::default() })?;
        let mut compiler = Compiler { toolchain, profile, builder, driver, header: None };
        compiler.header = builder.shortcut(&compiler.precompiled_header()).map_err(|error| unfit(toolchain, error))?;
        Ok(compiler)
    }

    /// Compiles a solution with its glue, and says how to start it.
    pub fn worker(&self, supplied: &str, solution: &str) -> Result<Command, BuildError> {
        let (host, built) = both(|| self.host(), || self.library(supplied, solution));
        let host = host.map_err(|error| unfit(self.toolchain, error))?;
        let built = built.or_else(|error| {
            // What cannot compile an empty file is no judge of this one.
            if let BuildError::Rejected { .. } = error {
                self.library(supplied, "").map_err(|error| unfit(self.toolchain, error))?;
            }
            Err(error)
        })?;
        let libraries = self.toolchain.paths.get("libraries");
        let mut env: Vec<_> =
            learnt(self.toolchain, "libraries").map(|it| variable("LD_LIBRARY_PATH", it)).into_iter().collect();
        if cfg!(target_os = "macos") {
            // Or the allocator prints that a sanitizer has taken its addresses.
            env.push(variable("MallocNanoZone", "0"));
        }
        // The compiler's other libraries, such as the sanitizers', may lie apart from the standard one.
        let others = self.toolchain.readable.iter().filter(|part| part.ends_with("lib") || part.ends_with("lib64"));
        Ok(Command {
            program: host,
            args: vec![within(&built, &format!("{SOLUTION}.so"))],
            env,
            readable: [built].into_iter().chain(others.chain(libraries).cloned()).collect(),
        })
    }

    /// The folder that holds it.
    fn library(&self, supplied: &str, solution: &str) -> Result<PathBuf, BuildError> {
        let (file, library) = (format!("{SOLUTION}.cpp"), format!("{SOLUTION}.so"));
        let mut args = match &self.header {
            Some(header) if self.is_clang() => vec!["-include-pch".to_owned(), within(header, "prelude.hpp.gch")],
            header => vec!["-include".to_owned(), within(header.as_ref().unwrap_or(&self.driver), "prelude.hpp")],
        };
        args.extend(words("-Winvalid-pch -include supplied.hpp -pipe -shared"));
        args.extend([file.clone(), "-o".to_owned(), library]);
        // The host has loaded every other library, and reading them again would slow the link.
        args.extend(words(if cfg!(target_os = "macos") {
            "-undefined dynamic_lookup"
        } else {
            "-nodefaultlibs -lgcc -lc"
        }));
        let files = vec![("supplied.hpp", supplied), (file.as_str(), solution)];
        let mut step = self.step(args);
        step.readable.extend(self.header.clone());
        self.builder.build(&Recipe::of(files, vec![step]))
    }

    /// The program that loads a solution. The driver is one unit, for each would read the standard headers again.
    fn host(&self) -> Result<PathBuf, BuildError> {
        let mut args = words("-O1 -fPIC -pthread -c");
        for part in ["crash.cpp", "json.cpp", "nodes.cpp", "secret.cpp"] {
            args.extend(["-include".to_owned(), within(&self.driver, part)]);
        }
        args.push(within(&self.driver, "host.cpp"));
        let mut compile = command(self.toolchain, args);
        compile.readable.push(self.driver.clone());
        let object = self.builder.build(&Recipe::fixed("the C++ driver", Vec::new(), vec![compile]))?;

        let mut args = vec![within(&object, "host.o")];
        args.extend(words("-o host -ldl"));
        if !cfg!(target_os = "macos") {
            args.extend(words("-Wl,--no-as-needed -lm -Xlinker"));
            args.push(format!("--dynamic-list={}", within(&self.driver, "exports.list")));
        }
        let mut link = self.step(args);
        link.readable.push(object);
        Ok(self.builder.build(&Recipe::fixed("the C++ driver", Vec::new(), vec![link]))?.join("host"))
    }

    /// It is compiled from the driver's folder, for clang looks for its sources again and this one will move.
    fn precompiled_header(&self) -> Recipe<'static> {
        let mut header = words("-c -o prelude.hpp.gch -xc++-header");
        header.push(within(&self.driver, "prelude.hpp"));
        if self.is_clang() {
            header.extend(words("-fpch-instantiate-templates -Xclang -fno-pch-timestamp"));
        }
        let name = if matches!(self.profile, Profile::Quick | Profile::Debug) {
            "the checked C++ headers"
        } else {
            "the optimised C++ headers"
        };
        Recipe::fixed(name, Vec::new(), vec![self.step(header)])
    }

    fn step(&self, args: Vec<String>) -> Command {
        let learnt = |name| learnt(self.toolchain, name);
        let sanitizers = learnt("trap").unwrap_or("-fsanitize=address");
        let profile = match self.profile {
            Profile::Quick => [QUICK, sanitizers, learnt("poison").unwrap_or_default()],
            Profile::Debug => [QUICK, sanitizers, "-g2"],
            Profile::Optimised | Profile::Wrapping => [OPTIMISED, learnt("trap").unwrap_or_default(), ""],
        };
        let flags = [ALWAYS, if self.is_clang() { CLANG } else { GCC }, &profile.join(" ")].join(" ");
        let headers = vec!["-isystem".to_owned(), self.driver.display().to_string()];
        let mut step = command(self.toolchain, [words(&flags), headers, args].concat());
        step.readable.push(self.driver.clone());
        step
    }

    fn is_clang(&self) -> bool {
        self.toolchain.version.contains("clang")
    }
}

/// A failure to build our own C++.
fn unfit(toolchain: &Toolchain, error: BuildError) -> BuildError {
    let why = unbuilt(error);
    let causes = why.lines().filter(|line| line.contains("error: ") || line.contains("ld: "));
    let causes = causes.take(3).collect::<Vec<_>>().join("\n");
    if causes.is_empty() {
        return BuildError::Broken(why);
    }
    BuildError::Broken(format!(
        "{} fails on kata's own C++, so the fault is not the solution's. \
        Its standard library may be too new for it. Set KATA_CXX to another compiler.\n{causes:.1000}",
        toolchain.program.display()
    ))
}

/// `char` is signed on LeetCode, and not on every processor.
fn command(toolchain: &Toolchain, args: Vec<String>) -> Command {
    let args = [words(learnt(toolchain, "dialect").unwrap_or_default()), words("-fsigned-char"), args].concat();
    Command {
        program: toolchain.program.clone(),
        args,
        env: environment(toolchain),
        readable: toolchain.readable.clone(),
    }
}

/// What the compiler and the tools beside it run in.
pub fn environment(toolchain: &Toolchain) -> Vec<(String, String)> {
    let xcode = ["SDKROOT", "DEVELOPER_DIR"].map(|name| learnt(toolchain, name).map(|folder| variable(name, folder)));
    xcode.into_iter().flatten().chain([search_path(&toolchain.program)]).collect()
}

pub fn has_libcxx(toolchain: &Toolchain) -> bool {
    learnt(toolchain, "dialect").is_some_and(|flags| flags.contains("-stdlib=libc++"))
}

fn learnt<'t>(toolchain: &'t Toolchain, name: &str) -> Option<&'t str> {
    toolchain.paths.get(name)?.to_str()
}

fn variable(name: &str, value: &str) -> (String, String) {
    (name.to_owned(), value.to_owned())
}

fn words(flags: &str) -> Vec<String> {
    flags.split_whitespace().map(str::to_owned).collect()
}
