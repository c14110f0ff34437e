//! Another `kata` at work for the screen. As a process of its own, it can be stopped whatever it is doing.

use std::env;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Sender;
use std::thread;

use super::Input;
use crate::commands::prepare::STANDBY;
use crate::model::Lang;
use crate::report::WIDTH_VARIABLE;

/// Dropping it kills it, and its workers die with it.
pub struct Job {
    pub number: usize,
    pub order: Order,
    child: Child,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Order {
    pub args: Vec<String>,
    /// The columns that its output is laid out for.
    pub width: usize,
}

impl Job {
    /// What it prints, and then its end, go to `inputs` under `number`. With `standby`, it only prepares for that
    /// language until it is told to [`go`](Self::go).
    pub fn start(order: Order, standby: Option<Lang>, number: usize, inputs: Sender<Input>) -> io::Result<Job> {
        let (mut printed, writer) = io::pipe()?;
        let child = Command::new(env::current_exe()?)
            .args(&order.args)
            .env("CLICOLOR_FORCE", "1")
            .env(WIDTH_VARIABLE, order.width.to_string())
            .envs(standby.map(|lang| (STANDBY, lang.name())))
            .stdin(standby.map_or_else(Stdio::null, |_| Stdio::piped()))
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(length @ 1..) = printed.read(&mut bytes) {
                _ = inputs.send(Input::Printed { job: number, bytes: bytes[..length].to_vec() });
            }
            _ = inputs.send(Input::Ended { job: number });
        });
        Ok(Job { number, order, child })
    }

    /// One that has already ended says so through its inputs.
    pub fn go(mut self) -> Job {
        _ = self.child.stdin.take().map(|mut input| input.write_all(b"\n"));
        self
    }

    pub fn has_succeeded(mut self) -> bool {
        self.child.wait().is_ok_and(|status| status.success())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
