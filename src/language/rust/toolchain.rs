//! Finding rustc, and the commands that build and start a worker.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use crate::sandbox::{self, Command};
use crate::toolchain::{Files, embedded, owned, search_path, within};
use crate::{BuildError, Builder, Job, Profile, Recipe, SOLUTION, Toolchain};

/// The driver needs the upcasting of trait objects.
const OLDEST_MINOR_VERSION: u32 = 86;

const LIBRARY_PATH: &str = if cfg!(target_os = "macos") { "DYLD_LIBRARY_PATH" } else { "LD_LIBRARY_PATH" };

const DRIVER_ROOT: &str = concat!(include_str!("driver/mod.rs"), include_str!("driver/macros.rs"));
pub const DRIVER: Files = embedded!["driver":
    "call.rs", "clock.rs", "host.rs", "input.rs", "nodes.rs", "output.rs", "panics.rs", "prints.rs", "read.rs",
    "secret.rs", "write.rs",
];

pub fn inspect(found: &Path) -> Result<Toolchain, String> {
    let folders = sandbox::ask(found, &["--print", "sysroot", "--print", "target-libdir"])?;
    let (sysroot, std) = folders.split_once('\n').ok_or("rustc does not say where its libraries are")?;
    let behind_proxy = Path::new(sysroot).join("bin/rustc");
    let program = if behind_proxy.is_file() { behind_proxy } else { found.to_owned() };
    let version = sandbox::ask(&program, &["--version"])?;
    let minor = version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
    if minor.is_some_and(|minor| minor < OLDEST_MINOR_VERSION) {
        return Err(format!("{version} is too old: 1.{OLDEST_MINOR_VERSION} is needed; run `rustup update`"));
    }
    let cc = which::which("cc").map_err(|_| "rustc links with `cc`, which is not on PATH; install gcc or clang")?;
    let own_libraries = Path::new(sysroot).join("lib");
    // A distribution's sysroot is all of `/usr`, so only its libraries are granted.
    let readable = vec![program.clone(), own_libraries.clone(), std.into(), cc.clone()];
    let shortcut = direct_linker(Path::new(std), &cc).into_iter().flatten();
    let paths = [("std", std.into()), ("own libraries", own_libraries), ("cc", cc)].into_iter().chain(shortcut);
    let paths = paths.map(|(name, path)| (name.to_owned(), path)).collect();
    Ok(Toolchain { program, version, readable, paths, caveats: Vec::new() })
}

/// Rust's own linker, and the folders in which `cc` would tell it to look. Going through `cc` takes a fifth of a build.
fn direct_linker(std: &Path, cc: &Path) -> Option<[(&'static str, PathBuf); 3]> {
    let lld = std.with_file_name("bin").join("rust-lld");
    let folder_of = |library: &str| {
        let path = sandbox::ask(cc, &[&format!("-print-file-name={library}")]).ok()?;
        Path::new(&path).parent()?.canonicalize().ok()
    };
    let usable = cfg!(target_os = "linux") && lld.is_file();
    usable.then_some([("lld", lld), ("libc", folder_of("libc.so")?), ("libgcc", folder_of("libgcc_s.so")?)])
}

/// The folder of the driver's library. Small cases do not wait for an optimised one that is not there yet.
pub fn driver(job: &Job<'_>, builder: &dyn Builder) -> Result<PathBuf, BuildError> {
    let recipe = |level| {
        let args = ["--edition=2024", "kata_driver.rs", "--crate-type=rlib", "-Cdebug-assertions=off", level];
        let files = [DRIVER, &[("kata_driver.rs", DRIVER_ROOT)]].concat();
        Recipe::fixed("the Rust driver", files, vec![rustc(job.toolchain, &args)])
    };
    match job.profile {
        Profile::Quick => {
            builder.shortcut(&recipe("-Copt-level=2"))?.map_or_else(|| builder.build(&recipe("-Copt-level=0")), Ok)
        }
        _ => builder.build(&recipe("-Copt-level=2")),
    }
}

/// The program that loads a solution.
pub fn host(toolchain: &Toolchain) -> Recipe<'static> {
    let files = vec![("host.rs", include_str!("driver/host.rs"))];
    Recipe::fixed("the Rust driver", files, vec![rustc(toolchain, &["--edition=2024", "host.rs"])])
}

/// What stands in for the crate `rand`.
pub fn rand(toolchain: &Toolchain, has_two_bounds: bool) -> Recipe<'static> {
    let form = if has_two_bounds { "--cfg=two_bounds" } else { "--cfg=one_range" };
    let steps = vec![rustc(toolchain, &["rand.rs", "--edition=2024", "--crate-type=rlib", "-Copt-level=2", form])];
    Recipe::fixed("Rust's `rand`", vec![("rand.rs", include_str!("supplied/rand.rs"))], steps)
}

/// Compiles the solution's file, as the root of its crate, to a shared library. `crates` have their folders.
pub fn solution(toolchain: &Toolchain, crates: &[(&str, PathBuf)], profile: Profile, edition: &str) -> Command {
    let (opt_level, overflow_checks) = match profile {
        Profile::Quick => ("-Copt-level=0", "-Coverflow-checks=on"),
        Profile::Optimised => ("-Copt-level=2", "-Coverflow-checks=on"),
        Profile::Debug => ("-Copt-level=0", "-Coverflow-checks=off"),
        Profile::Wrapping => ("-Copt-level=2", "-Coverflow-checks=off"),
    };
    let mut command = rustc(
        toolchain,
        &[
            &format!("{SOLUTION}.rs"),
            &format!("--edition={edition}"),
            "--crate-type=cdylib",
            "-Cdebug-assertions=off",
            if profile == Profile::Debug { "-Cdebuginfo=full" } else { "-Cdebuginfo=line-tables-only" },
            "-Ccodegen-units=1",
            opt_level,
            overflow_checks,
        ],
    );
    if let Some(lld) = toolchain.paths.get("lld") {
        command.args.extend([format!("-Clinker={}", lld.display()), "-Clinker-flavor=ld.lld".to_owned()]);
        command.args.extend(["libc", "libgcc"].map(|name| format!("-Lnative={}", toolchain.paths[name].display())));
    }
    for (name, folder) in crates {
        command.args.push(format!("--extern={name}={}", within(folder, &format!("lib{name}.rlib"))));
        command.readable.push(folder.clone());
    }
    command
}

pub fn worker(toolchain: &Toolchain, host: &Path, built: PathBuf) -> Command {
    let std = &toolchain.paths["std"];
    Command {
        program: host.join("host"),
        args: vec![within(&built, &format!("{DLL_PREFIX}{SOLUTION}{DLL_SUFFIX}"))],
        env: vec![(LIBRARY_PATH.to_owned(), std.display().to_string())],
        readable: vec![built, std.clone()],
    }
}

fn rustc(toolchain: &Toolchain, args: &[&str]) -> Command {
    // Linking to the shared `std` is much quicker than copying it in.
    const ALWAYS: [&str; 5] = [
        "-Cprefer-dynamic",
        "-Ctarget-feature=-crt-static",
        "-Cembed-bitcode=no",
        "--cap-lints=allow",
        "--color=never",
    ];
    Command {
        program: toolchain.program.clone(),
        args: owned(&[args, &ALWAYS].concat()),
        env: vec![
            search_path(&toolchain.paths["cc"]),
            // Without `/proc`, the loader cannot find libraries by their place beside the program.
            (LIBRARY_PATH.to_owned(), toolchain.paths["own libraries"].display().to_string()),
        ],
        readable: toolchain.readable.clone(),
    }
}
