//! A line on standard error that says what a long run is doing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::text::Line;
use crate::model::Event;

/// A run that ends sooner draws nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

pub struct ProgressLine {
    /// None off a terminal, and once the run has finished.
    spinner: Option<Spinner>,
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
        ProgressLine { spinner: io::stderr().is_terminal().then(Spinner::start), judged: 0, solutions: 0 }
    }

    /// Takes note of the event, and runs `write` with the line out of the way.
    pub fn event(&mut self, event: &Event, write: impl FnOnce()) {
        match event {
            Event::Started { solutions, .. } => (self.judged, self.solutions) = (0, *solutions),
            Event::Judged(_) => self.judged += 1,
            Event::Finished { .. } => self.finish(),
            _ => {}
        }
        let Some(Spinner { bar, .. }) = &self.spinner else { return write() };
        match event {
            Event::Working(doing) => bar.set_message(Line::plain(doing).to_string()),
            _ if self.solutions > 1 => bar.set_prefix(format!("{}/{} ", self.judged, self.solutions)),
            _ => {}
        }
        bar.suspend(write);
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
