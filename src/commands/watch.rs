//! `kata watch`: tests a solution on every save.

use std::time::Duration;

use super::flags::Against;
use super::next::{self, Next};
use super::subject::OneSolution;
use super::tui::{Action, Prompt, Tui, is_untouched};
use super::{Place, Problems, show};
use crate::model::Exit;
use crate::plan::Entry;
use crate::report;
use crate::tasks::Options;
use crate::workspace::{Workspace, shown};

const KEYS: [(&str, &str); 7] = [
    ("h", "hint"),
    ("p", "problem"),
    ("i", "input"),
    ("s", "stress"),
    ("r", "run again"),
    ("n", "next"),
    ("q", "quit"),
];
const TYPING_KEYS: [(&str, &str); 2] = [("Enter", "ends a value"), ("Esc", "goes back")];
/// A change that comes later only starts the test again.
const SETTLING: Duration = Duration::from_millis(2);
const ESCAPE: u8 = 0x1b;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    solution: OneSolution,
    #[command(flatten)]
    against: Against,
}

struct Watch {
    tui: Tui,
    entry: Entry,
    flags: Vec<String>,
    state: State,
    /// While the user types an input.
    prompt: Option<Prompt>,
    last_input: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Waiting,
    Testing,
    Accepted,
    Stressing,
    Withstood,
    Typing,
    Running,
}

pub fn run(Arguments { mut solution, against }: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let entry = solution.entry(&workspace)?;
    Tui::require_terminal("watch")?;
    let mut options =
        Options { repeated_flags: place.repeated_flags(solution.kata.as_deref(), &[]), ..Options::default() };
    against.add_to(&mut options, [&entry])?;
    let (tui, flags) = (Tui::open(SETTLING)?, options.repeated_flags);
    let mut watch = Watch { tui, entry, flags, state: State::Waiting, prompt: None, last_input: Vec::new() };
    watch.tui.follow(&workspace, &watch.entry)?;
    let mut action = Some(Action::Saved);
    while !matches!(action, Some(Action::Quit)) {
        let has_acted = action.is_some();
        // The user may be half way through editing a kata, so its problems end nothing.
        if let Some(Err(Problems { found, .. })) = action.map(|action| watch.act(action, place)) {
            watch.tui.show(found.iter().map(|problem| report::diagnostic(problem) + "\n").collect());
        }
        if has_acted {
            watch.tui.stand_by(&["test"], &watch.entry, &watch.flags);
        }
        watch.tui.is_typing = watch.prompt.is_some();
        let keys = if watch.tui.is_typing { &TYPING_KEYS[..] } else { &KEYS };
        watch.tui.draw(&shown(&watch.entry.path), watch.state.words(), keys);
        action = watch.tui.wait(None);
    }
    Ok(Exit::Success)
}

impl Watch {
    fn act(&mut self, action: Action, place: &Place) -> Result<(), Problems> {
        match (self.prompt.take(), &action) {
            (Some(prompt), &Action::Key(key)) if key != ESCAPE => return self.ask(prompt, Some(key)),
            (Some(_), Action::Key(_)) => return self.test(&place.workspace()?, ""),
            // A save must not take away what has been typed.
            (prompt @ Some(_), _) => {
                self.prompt = prompt;
                return Ok(());
            }
            (None, _) => {}
        }
        let (workspace, id) = (place.workspace()?, &self.entry.kata);
        match action {
            Action::Saved | Action::Key(b'r') => self.test(&workspace, "")?,
            Action::Key(b'i') => {
                let names = workspace.kata(id)?.signature.params().iter().map(|param| param.name.clone()).collect();
                self.tui.clear();
                self.ask(Prompt::new(names, &self.last_input), None)?;
            }
            Action::Ended { has_succeeded: true } => self.state = self.state.after_success(),
            Action::Ended { has_succeeded: false } => self.state = State::Waiting,
            Action::Key(b'h') => self.tui.preface(
                &show::one_more_hint(&workspace, id)
                    .unwrap_or_else(|refusal| crate::report::paragraph(&refusal.message)),
            ),
            Action::Key(b'p') => self.tui.toggle(show::statement(&workspace, id)?),
            Action::Key(b's') => {
                self.tui.run(&["stress", "--for", "10s"], &self.entry, &self.flags)?;
                self.state = State::Stressing;
            }
            Action::Key(b'n') => match next::begin(&workspace, &next::Arguments::default())? {
                Next::Begun { kata, scaffold, why } => {
                    (self.entry, self.flags) = (Entry::plain(kata, scaffold.file), place.repeated_flags(None, &[]));
                    self.last_input.clear();
                    self.tui.follow(&workspace, &self.entry)?;
                    self.test(&workspace, &(report::paragraph(&why) + "\n"))?;
                }
                Next::Nothing { why } => self.tui.show(report::paragraph(&why)),
            },
            Action::Key(_) | Action::Quit => {}
        }
        Ok(())
    }

    /// Goes on with the prompt, and runs the input once it is whole.
    fn ask(&mut self, mut prompt: Prompt, key: Option<u8>) -> Result<(), Problems> {
        key.into_iter().for_each(|key| prompt.take(key));
        if let Some(values) = prompt.values() {
            (self.last_input, self.state) = (values.to_vec(), State::Running);
            let arguments: Vec<String> = self.flags.iter().cloned().chain(prompt.arguments()).collect();
            return Ok(self.tui.run(&["run"], &self.entry, &arguments)?);
        }
        self.tui.show(prompt.page());
        (self.prompt, self.state) = (Some(prompt), State::Typing);
        Ok(())
    }

    /// While nothing has been written, the statement is of more use than the starter's failure.
    fn test(&mut self, workspace: &Workspace, preface: &str) -> Result<(), Problems> {
        self.tui.clear();
        self.state = State::Waiting;
        if is_untouched(workspace, &self.entry) {
            self.tui.show(preface.to_owned() + &show::statement(workspace, &self.entry.kata)?);
            return Ok(());
        }
        self.tui.run(&["test"], &self.entry, &self.flags)?;
        self.state = State::Testing;
        Ok(())
    }
}

impl State {
    /// Only the tests accept a solution: a stress run tries no written case and few large ones.
    fn after_success(self) -> State {
        match self {
            State::Stressing => State::Withstood,
            State::Running => State::Waiting,
            _ => State::Accepted,
        }
    }

    fn words(self) -> &'static str {
        match self {
            State::Waiting => "waiting for a save",
            State::Testing => "testing…",
            State::Accepted => "accepted: n for the next",
            State::Stressing => "stressing for 10 s…",
            State::Typing => "type or paste an input",
            State::Running => "running your input…",
            State::Withstood => "stress found nothing: r runs the tests",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tests_accept_a_solution() {
        let after = [State::Testing, State::Stressing, State::Running].map(State::after_success);
        assert_eq!(after, [State::Accepted, State::Withstood, State::Waiting]);
    }
}
