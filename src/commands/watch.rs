//! `kata watch`: tests a solution on every save.

use super::start::{self, Next};
use super::subject::{Filter, Language, OneSolution};
use super::tui::{Action, Tui};
use super::{Place, Problems, show};
use crate::model::Exit;
use crate::plan::Entry;
use crate::practice;
use crate::report;
use crate::workspace::{Workspace, read_solution, shown};

const KEYS: [(&str, &str); 6] =
    [("h", "hint"), ("p", "problem"), ("s", "stress"), ("r", "run again"), ("n", "next"), ("q", "quit")];

struct Watch {
    tui: Tui,
    entry: Entry,
    flags: Vec<String>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Waiting,
    Testing,
    Accepted,
    Stressing,
    Withstood,
}

pub fn run(mut solution: OneSolution, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let entry = solution.entry(&workspace)?;
    Tui::require_terminal("watch")?;
    let flags = place.repeated_flags(solution.kata.as_deref(), &[]);
    let mut watch = Watch { tui: Tui::open()?, entry, flags, state: State::Waiting };
    watch.tui.follow(&workspace, &watch.entry)?;
    let mut action = Some(Action::Saved);
    while !matches!(action, Some(Action::Quit)) {
        // The user may be half way through editing a kata, so its problems end nothing.
        if let Some(Err(Problems { found, .. })) = action.map(|action| watch.act(action, place)) {
            watch.tui.show(found.iter().map(|problem| report::diagnostic(problem) + "\n").collect());
        }
        watch.tui.draw(&shown(&watch.entry.path), watch.state.words(), &KEYS);
        action = watch.tui.wait(None);
    }
    Ok(Exit::Success)
}

impl Watch {
    fn act(&mut self, action: Action, place: &Place) -> Result<(), Problems> {
        let (workspace, id) = (place.workspace()?, &self.entry.kata);
        match action {
            Action::Saved | Action::Key(b'r') => self.test(&workspace, "")?,
            Action::Ended { has_succeeded: true } => self.state = self.state.after_success(),
            Action::Ended { has_succeeded: false } => self.state = State::Waiting,
            Action::Key(b'h') => self.tui.preface(&show::one_more_hint(&workspace, id)?),
            Action::Key(b'p') => self.tui.toggle(show::statement(&workspace, id)?),
            Action::Key(b's') => {
                self.tui.run(&["stress", "--for", "10s"], &self.entry, &self.flags)?;
                self.state = State::Stressing;
            }
            Action::Key(b'n') => match start::begin_next(&workspace, &Filter::default(), &Language::default())? {
                Next::Begun { kata, scaffold, why } => {
                    (self.entry, self.flags) = (Entry::plain(kata, scaffold.file), place.repeated_flags(None, &[]));
                    self.tui.follow(&workspace, &self.entry)?;
                    self.test(&workspace, &(report::paragraph(&why) + "\n"))?;
                }
                Next::Nothing { why } => self.tui.show(report::paragraph(&why)),
            },
            Action::Key(_) | Action::Quit => {}
        }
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
    /// A stress run tries no written case and few large ones, so it accepts nothing.
    fn after_success(self) -> State {
        if self == State::Stressing { State::Withstood } else { State::Accepted }
    }

    fn words(self) -> &'static str {
        match self {
            State::Waiting => "waiting for a save",
            State::Testing => "testing…",
            State::Accepted => "accepted: n for the next",
            State::Stressing => "stressing for 10 s…",
            State::Withstood => "stress found nothing: r runs the tests",
        }
    }
}

pub fn is_untouched(workspace: &Workspace, entry: &Entry) -> bool {
    let both = workspace.kata(&entry.kata).ok().zip(read_solution(&entry.path).ok());
    both.is_some_and(|(kata, source)| practice::is_untouched(&kata, &source))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tests_accept_a_solution() {
        assert_eq!([State::Testing, State::Stressing].map(State::after_success), [State::Accepted, State::Withstood]);
    }
}
