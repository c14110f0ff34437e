//! The flags of a group: whose work it is, and how each person is doing.

use crate::model::{Board, Diagnostic, Event, KataId};
use crate::practice::Person;
use crate::workspace::Workspace;

#[derive(clap::Args, Default)]
pub struct Who {
    /// Your name in a shared repository; it is remembered [default: the last one used, or mine]
    #[arg(long = "as", value_name = "NAME")]
    person: Option<Person>,
}

impl Who {
    pub fn remember(&self, workspace: &Workspace) -> Result<(), Diagnostic> {
        self.person.iter().try_for_each(|person| person.remember(workspace))
    }
}

#[derive(clap::Args)]
pub struct Group {
    /// Show each person's totals; below a target folder, each first folder is a person
    #[arg(long)]
    pub by_person: bool,
    /// Only the katas of this study list; with --by-person, the HTML report is its board
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
}

impl Group {
    /// The list's title and katas.
    pub fn list(&self, workspace: &Workspace) -> Result<Option<(String, Vec<KataId>)>, Vec<Diagnostic>> {
        let Some(name) = &self.list else { return Ok(None) };
        let list = workspace.list(name)?;
        Ok(Some((list.title.clone().unwrap_or_else(|| name.clone()), list.katas().cloned().collect())))
    }

    /// What tells the reports to show people, if they are to.
    pub fn event(&self, list: Option<(String, Vec<KataId>)>) -> Option<Event> {
        self.by_person.then_some(Event::ByPerson(Board { list }))
    }
}
