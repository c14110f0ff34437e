//! `kata next`: chooses the kata to do now, and starts it.

use super::filter::Filter;
use super::group::Who;
use super::subject::Language;
use super::{Place, Problems, console, prepare, show, start};
use crate::model::{Exit, KataId};
use crate::practice::{self, Activity, Choice, History, Opening, Reason, Scaffold};
use crate::report;
use crate::workspace::{Listing, Workspace};

#[derive(clap::Args, Default)]
pub struct Arguments {
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    who: Who,
    #[command(flatten)]
    filter: Filter,
    /// Stop following the list that you named last
    #[arg(long, conflicts_with = "list")]
    no_list: bool,
}

pub enum Next {
    Begun { kata: KataId, scaffold: Scaffold, why: String },
    Nothing { why: String },
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    arguments.who.remember(&workspace)?;
    let history = History::read(&workspace)?;
    history.notice().iter().for_each(|notice| console::note(notice));
    match begin_after(&history, &workspace, &arguments)? {
        Next::Begun { kata, scaffold, why } => {
            let statement = show::statement(&workspace, &kata)?;
            console::say(&format!("{statement}\n{}{}", report::paragraph(&why), start::directions(&scaffold)));
            prepare::in_background(scaffold.lang);
        }
        Next::Nothing { why } => console::say(&report::paragraph(&why)),
    }
    if history.current.is_none() && arguments.filter.list.is_none() {
        console::say(&offer_lists(&workspace));
    }
    Ok(Exit::Success)
}

pub fn begin(workspace: &Workspace, arguments: &Arguments) -> Result<Next, Problems> {
    begin_after(&History::read(workspace)?, workspace, arguments)
}

fn begin_after(history: &History, workspace: &Workspace, arguments: &Arguments) -> Result<Next, Problems> {
    let list = arguments.filter.list.clone().or_else(|| remembered_list(workspace, history, arguments));
    let all = arguments.filter.with_list(None).katas(workspace)?;
    let katas = arguments.filter.with_list(list.clone()).katas(workspace)?;
    let choice = if list.is_some() { history.next_listed(&all, &katas) } else { history.next(&katas) };
    if list != history.list {
        let kata = choice.as_ref().map_or(katas[0], |choice| choice.kata);
        practice::record(workspace, &kata.id, Activity::List { name: list.clone() })?;
    }
    let Some(choice) = choice else { return Ok(Next::Nothing { why: all_done(history, &all, list.as_deref()) }) };
    let why = match choice {
        Choice { reason: Reason::Review, .. } => "This one is due for review.".to_owned(),
        Choice { reason: Reason::New, .. } if history.current.is_none() => "A first kata.".to_owned(),
        Choice { reason: Reason::New, kata } => format!("New, from your weakest topic: {}.", practice::topic(kata)),
        Choice { reason: Reason::Unfinished, .. } => "You left this one unfinished.".to_owned(),
        Choice { reason: Reason::Listed, .. } => {
            let solved = katas.iter().filter(|kata| history.of(&kata.id).is_solved()).count();
            format!("Next in {}, where you have solved {solved} of {}.", list.unwrap_or_default(), katas.len())
        }
    };
    let opening = if choice.reason == Reason::Review { Opening::Afresh } else { Opening::AsItIs };
    let kata = workspace.kata(&choice.kata.id)?;
    let scaffold = Scaffold::open(workspace, &kata, arguments.language.chosen(history, &kata), opening)?;
    Ok(Next::Begun { kata: kata.id, scaffold, why })
}

/// A list whose file is gone is forgotten.
fn remembered_list(workspace: &Workspace, history: &History, arguments: &Arguments) -> Option<String> {
    history.list.clone().filter(|name| !arguments.no_list && workspace.list_names().contains(name))
}

fn all_done(history: &History, katas: &[&Listing], list: Option<&str>) -> String {
    let due = katas.iter().filter_map(|kata| history.of(&kata.id).due()).min();
    let day = due.map(|due| due.with_timezone(&chrono::Local).format(" before %A, %B %-d").to_string());
    let (which, step) = match list {
        Some(name) => {
            (format!(" in {name}"), "`kata next --list NAME` begins another list, and `--no-list` follows none.")
        }
        None => (String::new(), "`kata start ID --again` repeats one now."),
    };
    format!("All{which} are solved, and no review is due{}. {step}", day.unwrap_or_default())
}

fn offer_lists(workspace: &Workspace) -> String {
    let read = |name: String| workspace.list(&name).ok().map(|list| (name, list));
    let mut lists: Vec<_> = workspace.list_names().into_iter().filter_map(read).collect();
    lists.sort_by_key(|(_, list)| list.katas().count());
    format!("\nTo follow a study list, run `kata next --list NAME` with one of these:\n{}", report::lists(&lists))
}
