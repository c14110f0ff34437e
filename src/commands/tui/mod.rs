//! The one screen of `watch` and `interview`: a heading, a page that scrolls, and a line of keys.

mod frame;
mod job;
mod prompt;
mod saves;
mod terminal;

use std::fmt::Display;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::model::{Diagnostic, Lang};
use crate::plan::Entry;
use crate::practice;
use crate::report::PROGRESS_MARK;
use crate::workspace::{Workspace, read_solution, shown};
use frame::Frame;
use job::{Job, Order};
pub use prompt::Prompt;
use saves::Saves;
use terminal::Terminal;

const PAGE: isize = 15;

enum Input {
    Key(u8),
    Scroll(isize),
    Resized,
    Quit,
    Saved,
    Printed { job: usize, bytes: Vec<u8> },
    Ended { job: usize },
}

/// What the command has to act on.
pub enum Action {
    Key(u8),
    Saved,
    Ended { has_succeeded: bool },
    Quit,
}

pub struct Tui {
    /// What the last job printed.
    output: Vec<u8>,
    /// It covers the output, until the next job.
    cover: Option<String>,
    scrolled: usize,
    /// While the user types text, no letter scrolls or quits.
    pub is_typing: bool,
    job: Option<Job>,
    /// The job that the next save is likely to ask for. It gets ready while the user types.
    standby: Option<Job>,
    jobs_begun: usize,
    saves: Option<Saves>,
    /// One save is often several changes to the file. Those within this time count as one.
    settling: Duration,
    /// When the last change to a file will count as a save.
    settles: Option<Instant>,
    sender: Sender<Input>,
    inputs: Receiver<Input>,
    terminal: Terminal,
}

impl Input {
    fn into_command(self) -> Input {
        match self {
            Input::Key(b'q') => Input::Quit,
            Input::Key(b'k') => Input::Scroll(-1),
            Input::Key(b'j') => Input::Scroll(1),
            Input::Key(b'b') => Input::Scroll(-PAGE),
            Input::Key(b' ') => Input::Scroll(PAGE),
            other => other,
        }
    }
}

impl Tui {
    pub fn require_terminal(command: &str) -> Result<(), Diagnostic> {
        let absent = || Diagnostic::new(format!("`kata {command}` needs a terminal"), "in a script, use `kata test`");
        Terminal::is_present().then_some(()).ok_or_else(absent)
    }

    pub fn open(settling: Duration) -> Result<Tui, Diagnostic> {
        let (sender, inputs) = mpsc::channel();
        let terminal = Terminal::take(&sender).map_err(|error| failed("the terminal cannot be set up", error))?;
        Ok(Tui {
            output: Vec::new(),
            cover: None,
            scrolled: 0,
            is_typing: false,
            job: None,
            standby: None,
            jobs_begun: 0,
            saves: None,
            settling,
            settles: None,
            sender,
            inputs,
            terminal,
        })
    }

    /// From now on, saves are those of this solution and its kata. What was shown of another is gone.
    pub fn follow(&mut self, workspace: &Workspace, entry: &Entry) -> Result<(), Diagnostic> {
        let saves = Saves::watch(&entry.path, workspace.folder_of(&entry.kata), self.sender.clone());
        self.saves = Some(saves.map_err(|error| failed("files cannot be watched", error))?);
        self.clear();
        Ok(())
    }

    /// Runs a subcommand on the solution, in place of whatever was running.
    pub fn run(&mut self, words: &[&str], entry: &Entry, flags: &[String]) -> Result<(), Diagnostic> {
        self.clear();
        (self.cover, self.scrolled) = (None, 0);
        let order = self.order(words, entry, flags);
        let standby = self.standby.take().filter(|job| job.order == order);
        self.job = Some(standby.map_or_else(|| self.start(order, None), |job| Ok(job.go()))?);
        Ok(())
    }

    /// Gets ready to [`run`](Self::run) the same. Should that fail, the run says why.
    pub fn stand_by(&mut self, words: &[&str], entry: &Entry, flags: &[String]) {
        let order = self.order(words, entry, flags);
        let is_busy = self.job.is_some() || self.settles.is_some();
        if !is_busy && self.standby.as_ref().is_none_or(|job| job.order != order) {
            self.standby = Lang::of_path(&entry.path).and_then(|lang| self.start(order, Some(lang)).ok());
        }
    }

    fn order(&self, words: &[&str], entry: &Entry, flags: &[String]) -> Order {
        // A path that starts with `-` would be taken for a flag.
        let file = Some(shown(&entry.path)).filter(|file| !file.starts_with('-'));
        let file = file.unwrap_or_else(|| entry.path.display().to_string());
        let args = words.iter().map(|word| (*word).to_owned()).chain([file]).chain(flags.iter().cloned()).collect();
        Order { args, width: self.terminal.size().width }
    }

    fn start(&mut self, order: Order, standby: Option<Lang>) -> Result<Job, Diagnostic> {
        self.jobs_begun += 1;
        let job = Job::start(order, standby, self.jobs_begun, self.sender.clone());
        job.map_err(|error| failed("kata cannot start itself", error))
    }

    /// Stops what is running, and forgets what it printed.
    pub fn clear(&mut self) {
        (self.job, self.output) = (None, Vec::new());
    }

    pub fn show(&mut self, page: String) {
        (self.cover, self.scrolled) = (Some(page), 0);
    }

    /// Shows the page above the output.
    pub fn preface(&mut self, page: &str) {
        self.show(format!("{page}\n{}", self.page()));
    }

    /// Shows the page, or if it is showing, the output again.
    pub fn toggle(&mut self, page: String) {
        let goes_back = self.cover.as_ref() == Some(&page) && !self.output.is_empty();
        (self.cover, self.scrolled) = ((!goes_back).then_some(page), 0);
    }

    /// Sleeps until something happens. None when only the screen needs drawing again, as it does after `patience`.
    pub fn wait(&mut self, patience: Option<Duration>) -> Option<Action> {
        let settling = self.settles.map(|settles| settles.saturating_duration_since(Instant::now()));
        let input = match patience.into_iter().chain(settling).min() {
            Some(patience) => self.inputs.recv_timeout(patience).ok(),
            None => self.inputs.recv().ok(),
        };
        let is_current = |number| self.job.as_ref().is_some_and(|job| job.number == number);
        match input.map(|input| if self.is_typing { input } else { input.into_command() }) {
            Some(Input::Key(key)) => return Some(Action::Key(key)),
            Some(Input::Quit) => return Some(Action::Quit),
            Some(Input::Scroll(lines)) => self.scrolled = self.scrolled.saturating_add_signed(lines),
            Some(Input::Saved) => (self.job, self.settles) = (None, Some(Instant::now() + self.settling)),
            Some(Input::Printed { job, bytes }) if is_current(job) => self.output.extend(bytes),
            Some(Input::Ended { job }) if is_current(job) => {
                return self.job.take().map(|job| Action::Ended { has_succeeded: job.has_succeeded() });
            }
            Some(Input::Ended { job }) => _ = self.standby.take_if(|standby| standby.number == job),
            _ => {}
        }
        self.settles.take_if(|settles| *settles <= Instant::now())?;
        self.saves.iter_mut().for_each(Saves::renew);
        Some(Action::Saved)
    }

    pub fn draw(&mut self, title: &str, state: &str, keys: &[(&str, &str)]) {
        let output = self.page();
        let frame = Frame { title, state, page: self.cover.as_deref().unwrap_or(&output), keys };
        self.terminal.draw(&frame.rows(self.terminal.size(), &mut self.scrolled));
    }

    /// What the job has printed. Until it has a result, that is what it is doing.
    fn page(&self) -> String {
        let output = String::from_utf8_lossy(&self.output);
        let (progress, results): (Vec<_>, Vec<_>) =
            output.split_inclusive('\n').partition(|line| line.starts_with(PROGRESS_MARK));
        let doing = progress.last().filter(|_| results.is_empty() && self.job.is_some());
        doing.map_or_else(|| results.concat(), |line| line[PROGRESS_MARK.len_utf8()..].to_owned())
    }
}

/// Whether the solution is still the starter.
pub fn is_untouched(workspace: &Workspace, entry: &Entry) -> bool {
    let both = workspace.kata(&entry.kata).ok().zip(read_solution(&entry.path).ok());
    both.is_some_and(|(kata, source)| practice::is_untouched(&kata, &source))
}

fn failed(what: &str, error: impl Display) -> Diagnostic {
    Diagnostic::new(format!("{what}: {error}"), "run it again, or use `kata test`")
}
