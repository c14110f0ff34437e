//! A throw-away workspace, and what `kata` did in it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

const KATA: &str = env!("CARGO_BIN_EXE_kata");

/// A kata whose one function doubles a number.
pub const DOUBLE: &str = r#"
title = "Double"
[function]
name = "double"
returns = "int"
[[function.param]]
name = "n"
type = "int"
range = [-1000, 1000]
"#;

pub struct Workspace(TempDir);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    pub fn new() -> Workspace {
        Workspace(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn with(self, path: &str, content: impl AsRef<[u8]>) -> Workspace {
        self.write(path, content);
        self
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path().join(path)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(KATA);
        command.args(args);
        command
    }

    /// As a user runs it: in the workspace, outside CI, without colour. All tests share one cache.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env_remove("CI").env("NO_COLOR", "1");
        command.env("KATA_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    /// A program that calls `kata` by its name.
    pub fn script(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.program(program);
        command.env("PATH", format!("{}:{}", Path::new(KATA).parent().unwrap().display(), env::var("PATH").unwrap()));
        command
    }

    pub fn kata(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// With this text on its standard input.
    pub fn fed(&self, args: &[&str], text: impl AsRef<[u8]>) -> Run {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        Run::of(self.command(args).stdin(file.reopen().unwrap()))
    }

    /// `kata test` with a JSON report.
    pub fn test(&self, args: &[&str]) -> Run {
        self.kata(&[&["test", "--format", "json"], args].concat())
    }
}

impl From<Output> for Run {
    fn from(Output { status, stdout, stderr }: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: status.code().unwrap_or(-1), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{}", self.all()))
    }

    /// The result of the only solution.
    #[track_caller]
    pub fn result(&self) -> Value {
        match self.json()["results"].as_array().unwrap().as_slice() {
            [result] => result.clone(),
            _ => panic!("not one result:\n{}", self.all()),
        }
    }

    /// The first failure of the only solution.
    #[track_caller]
    pub fn failure(&self) -> Value {
        self.result()["failures"][0].clone()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, code, "{}", self.all());
        self
    }

    #[track_caller]
    pub fn gives(self, verdict: &str) -> Run {
        assert_eq!(self.result()["verdict"], verdict, "{}", self.all());
        self
    }

    /// On either stream.
    #[track_caller]
    pub fn says(self, text: &str) -> Run {
        assert!(self.all().contains(text), "{text:?} is not in:\n{}", self.all());
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Run {
        assert!(!self.all().contains(text), "{text:?} is in:\n{}", self.all());
        self
    }

    pub fn all(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }
}

/// A path in this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Ends the test here unless the program is [`installed`].
macro_rules! needs {
    ($program:expr) => {
        if !$crate::fixture::installed($program) {
            return;
        }
    };
}
pub(crate) use needs;

/// Whether a test that needs this program can run. Where `KATA_TEST_ALL` is set, a missing one fails the test.
pub fn installed(program: &str) -> bool {
    let is_installed = which::which(program).is_ok();
    if !is_installed {
        assert!(env::var_os("KATA_TEST_ALL").is_none(), "{program} is not installed, and no test may be skipped");
        // Written past the test runner's capture, so that the skip is seen.
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        std::io::Write::write_all(&mut std::io::stderr(), format!("skipped {test}: no {program}\n").as_bytes())
            .unwrap();
    }
    is_installed
}
