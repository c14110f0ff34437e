//! A line on standard error that says what a long run is doing.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::text::Line;
use crate::model::Event;

/// For a `kata` that shows this one's output, it starts a line that is no part of the result.
pub const PROGRESS_MARK: char = '\x1e';

/// A run that ends sooner draws nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

pub struct ProgressLine {
    /// None off a terminal, and once the run has finished.
    spinner: Option<Spinner>,
    is_shown_by_another: bool,
    judged: usize,
    solutions: usize,
}

struct Spinner {
    bar: ProgressBar,
    /// Dropping it stops the ticker.
    running: Sender<()>,
    ticker: JoinHandle<()>,
}

impl ProgressLine {
    pub fn new() -> ProgressLine {
        let (spinner, is_shown_by_another) =
            (io::stderr().is_terminal().then(Spinner::start), env::var_os(super::WIDTH_VARIABLE).is_some());
        ProgressLine { spinner, is_shown_by_another, judged: 0, solutions: 0 }
    }

    /// Takes note of the event, and runs `write` with the line out of the way.
    pub fn event(&mut self, event: &Event, write: impl FnOnce()) {
        match event {
            Event::Started { solutions, .. } => (self.judged, self.solutions) = (0, *solutions),
            Event::Judged(_) => self.judged += 1,
            Event::Finished { .. } => self.finish(),
            _ => {}
        }
        let Some(Spinner { bar, .. }) = &self.spinner else {
            self.tell_without_a_terminal(event);
            return write();
        };
        match event {
            Event::Working(doing) | Event::Waiting(doing) => bar.set_message(Line::plain(doing).to_string()),
            _ if self.solutions > 1 => bar.set_prefix(format!("{}/{} ", self.judged, self.solutions)),
            _ => {}
        }
        bar.suspend(write);
    }

    fn tell_without_a_terminal(&self, event: &Event) {
        let line = match event {
            Event::Working(doing) | Event::Waiting(doing) if self.is_shown_by_another => {
                format!("{PROGRESS_MARK}{}\n", Line::plain(doing))
            }
            Event::Waiting(doing) => format!("note: {}\n", super::inert(&Line::plain(doing).to_string())),
            _ => return,
        };
        _ = io::stderr().write_all(line.as_bytes());
    }

    fn finish(&mut self) {
        if let Some(Spinner { bar, running, ticker }) = self.spinner.take() {
            drop(running);
            _ = ticker.join();
            bar.finish_and_clear();
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Spinner {
    fn start() -> Spinner {
        let style = ProgressStyle::with_template("{spinner} {prefix}{wide_msg}").expect("the template is fixed");
        let bar = ProgressBar::hidden().with_style(style);
        let (running, stopped) = mpsc::channel();
        let shown = bar.clone();
        let ticker = thread::spawn(move || {
            let outlasts = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if outlasts(PATIENCE) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.tick();
                while outlasts(TICK) {
                    shown.tick();
                }
            }
        });
        Spinner { bar, running, ticker }
    }
}
