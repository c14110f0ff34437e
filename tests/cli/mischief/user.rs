//! Who runs `kata` in a test: whoever runs the tests, the same on an old kernel, and under root an ordinary user.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::lchown;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use walkdir::WalkDir;

use crate::fixture::{installed, repository};

const NOBODY: u32 = 65534;

pub enum User {
    Current,
    Nobody { home: PathBuf },
    WithFirstLandlock { preloaded: PathBuf },
}

impl User {
    /// None unless the tests run as root, in a folder that others can reach.
    pub fn nobody() -> Option<User> {
        if !rustix::process::geteuid().is_root() {
            skip("the test as a second user: only root can become one");
            return None;
        }
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("nobody");
        fs::create_dir_all(&home).unwrap();
        lchown(&home, Some(NOBODY), Some(NOBODY)).unwrap();
        lend_rust(&home);
        Some(User::Nobody { home }).filter(|nobody| nobody.has(env!("CARGO_BIN_EXE_kata")))
    }

    pub fn with_first_landlock() -> User {
        let preloaded = Path::new(env!("CARGO_TARGET_TMPDIR")).join("landlock_1.so");
        let mut compiler = Command::new("g++");
        compiler.args(["-shared", "-fPIC", "-o"]).arg(&preloaded).arg(repository("tests/cli/mischief/landlock_1.cpp"));
        assert!(compiler.arg("-ldl").status().unwrap().success());
        User::WithFirstLandlock { preloaded }
    }

    pub fn has(&self, program: &str) -> bool {
        if !installed(program) {
            return false;
        }
        let question = if program == "go" { "version" } else { "--version" };
        let works = self.runs(Command::new(program).arg(question)).output().is_ok_and(|run| run.status.success());
        if !works {
            assert!(std::env::var_os("KATA_TEST_ALL").is_none(), "this user cannot run {program}");
            skip(&format!("{program}: this user cannot run it"));
        }
        works
    }

    pub fn runs<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        let home = match self {
            User::Current => return command,
            User::WithFirstLandlock { preloaded } => return command.env("LD_PRELOAD", preloaded),
            User::Nobody { home } => home,
        };
        let path = format!("{}:{}", home.join("rust/bin").display(), std::env::var("PATH").unwrap());
        command.uid(NOBODY).gid(NOBODY).env("HOME", home).env("PATH", path).env("KATA_CACHE_DIR", home.join("cache"))
    }

    pub fn give(&self, folder: &Path) {
        if let User::Nobody { .. } = self {
            WalkDir::new(folder)
                .into_iter()
                .for_each(|entry| lchown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap());
        }
    }
}

/// Written past the test runner's capture, so that it is seen.
fn skip(what: &str) {
    io::stderr().write_all(format!("skipped {what}\n").as_bytes()).unwrap();
}

/// rustup keeps its toolchains in root's home, which is closed to others.
fn lend_rust(home: &Path) {
    let Ok(printed) = Command::new("rustc").args(["--print", "sysroot"]).output() else { return };
    let sysroot = PathBuf::from(String::from_utf8(printed.stdout).unwrap().trim());
    if !sysroot.components().any(|part| part.as_os_str() == "toolchains") {
        return;
    }
    for entry in [sysroot.join("bin/rustc"), sysroot.join("lib")].into_iter().flat_map(WalkDir::new).flatten() {
        let lent = home.join("rust").join(entry.path().strip_prefix(&sysroot).unwrap());
        if entry.path().is_file() && !lent.exists() {
            fs::create_dir_all(lent.parent().unwrap()).unwrap();
            fs::hard_link(entry.path(), &lent).or_else(|_| fs::copy(entry.path(), &lent).map(drop)).unwrap();
        }
    }
}
