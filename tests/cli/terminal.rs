//! `kata` on a real pseudo-terminal of 24 rows.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Terminal {
    pub child: Child,
    keyboard: File,
    device: File,
    /// All that was shown, and how much of it has been waited for.
    shown: Vec<u8>,
    seen: usize,
}

impl Terminal {
    pub fn run(command: Command) -> Terminal {
        Terminal::of_width(80, command)
    }

    /// It is a dumb one, unless the command has a `TERM` of its own.
    pub fn of_width(columns: u16, mut command: Command) -> Terminal {
        if command.get_envs().all(|(name, _)| name != "TERM") {
            command.env("TERM", "dumb");
        }
        let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&keyboard, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
        let name = pty::ptsname(&keyboard, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let device = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());
        termios::tcsetwinsize(&device, Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let end = || device.try_clone().unwrap();
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        Terminal { child, keyboard: keyboard.into(), device, shown: Vec::new(), seen: 0 }
    }

    /// Waits for the text to be shown, after whatever was waited for last.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Terminal {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(at) = memchr::memmem::find(&self.shown[self.seen..], text.as_bytes()) {
                self.seen += at + text.len();
                return self;
            }
            let left = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).unwrap();
            let is_ready = poll(&mut [PollFd::new(&self.keyboard, PollFlags::IN)], Some(&left)) != Ok(0);
            assert!(
                is_ready && Instant::now() < deadline,
                "{text:?} never came in:\n{}",
                self.all().replace('\x1b', "\n␛")
            );
            let mut bytes = [0; 1 << 14];
            let length = self.keyboard.read(&mut bytes).unwrap();
            self.shown.extend(&bytes[..length]);
        }
    }

    pub fn types(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Terminal {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn all(&self) -> String {
        String::from_utf8_lossy(&self.shown).into_owned()
    }

    /// And leaves the terminal as it found it.
    #[track_caller]
    pub fn exits(&mut self, code: i32) {
        assert_eq!(self.child.wait().unwrap().code(), Some(code), "{}", self.all());
        let modes = termios::tcgetattr(&self.device).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
