//! The recipes that build a worker with g++ or clang++.

use std::path::PathBuf;

use crate::debugger::unbuilt;
use crate::sandbox::Command;
use crate::toolchain::{Files, embedded, search_path, within};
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

/// A compiler with one profile's fixed parts built.
pub struct Compiler<'a> {
    toolchain: &'a Toolchain,
    profile: Profile,
    builder: &'a dyn Builder,
    /// Holds the driver's sources and object, which both profiles share.
    driver: PathBuf,
    /// Holds the precompiled header and the host.
    fixed: PathBuf,
}

impl<'a> Compiler<'a> {
    pub fn new(toolchain: &'a Toolchain, profile: Profile, builder: &'a dyn Builder) -> Result<Self, BuildError> {
        let fixed = |recipe| builder.build(&recipe).map_err(|error| unfit(toolchain, error));
        let driver = fixed(driver(toolchain))?;
        let mut compiler = Compiler { toolchain, profile, builder, fixed: driver.clone(), driver };
        compiler.fixed = fixed(compiler.fixed_part())?;
        Ok(compiler)
    }

    /// Compiles a solution with its glue, and says how to start it.
    pub fn worker(&self, supplied: &str, solution: &str) -> Result<Command, BuildError> {
        let built = self.library(supplied, solution).or_else(|error| {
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
            program: self.fixed.join("host"),
            args: vec![within(&built, &format!("{SOLUTION}.so"))],
            env,
            readable: [self.fixed.join("host"), built].into_iter().chain(others.chain(libraries).cloned()).collect(),
        })
    }

    /// The folder that holds it.
    fn library(&self, supplied: &str, solution: &str) -> Result<PathBuf, BuildError> {
        let (file, library) = (format!("{SOLUTION}.cpp"), format!("{SOLUTION}.so"));
        let mut args = if self.is_clang() {
            vec!["-include-pch".to_owned(), within(&self.fixed, "prelude.hpp.gch")]
        } else {
            vec!["-include".to_owned(), within(&self.fixed, "prelude.hpp")]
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
        self.builder.build(&Recipe { fixed_part: None, files, steps: vec![self.step(args)] })
    }

    /// The header is compiled from the driver's folder, for clang looks for its sources again and this one will move.
    fn fixed_part(&self) -> Recipe<'static> {
        let mut host = vec![within(&self.driver, "host.o")];
        host.extend(words("-o host -ldl"));
        if !cfg!(target_os = "macos") {
            host.extend(words("-Wl,--no-as-needed -lm -Xlinker"));
            host.push(format!("--dynamic-list={}", within(&self.driver, "exports.list")));
        }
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
        Recipe { fixed_part: Some(name), files: Vec::new(), steps: vec![self.step(host), self.step(header)] }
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
        step.readable.extend([self.driver.clone(), self.fixed.clone()]);
        step
    }

    fn is_clang(&self) -> bool {
        self.toolchain.version.contains("clang")
    }
}

/// The driver as one unit, for each would read the standard headers again.
fn driver(toolchain: &Toolchain) -> Recipe<'static> {
    let compile =
        "-O1 -fPIC -pthread -include crash.cpp -include json.cpp -include nodes.cpp -include secret.cpp -c host.cpp";
    Recipe { fixed_part: Some("the C++ driver"), files: DRIVER.into(), steps: vec![command(toolchain, words(compile))] }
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
