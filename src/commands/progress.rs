//! `kata progress`, and a bare `kata`: how things stand, and what to do next.

use super::filter;
use super::{Place, Problems, console};
use crate::model::Exit;
use crate::practice::{Current, History, Status};
use crate::report::{self, plain};
use crate::workspace::{Listing, Workspace, shown};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this study list, by its sections
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let (history, all) = (History::read(&workspace)?, Vec::from_iter(workspace.listings()));
    history.notice().iter().for_each(|notice| console::note(notice));
    let list = arguments.list.map(|name| workspace.list(&name)).transpose()?;
    let listed = list.as_ref().map(|list| filter::listed(&workspace, list)).transpose()?;
    let table = report::progress(&history, listed.as_ref().unwrap_or(&all), list.as_ref());
    console::say(&format!("{table}\n{}", advice(&workspace, &history, &all)));
    Ok(Exit::Success)
}

pub fn welcome(place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let (history, katas) = (History::read(&workspace)?, Vec::from_iter(workspace.listings()));
    history.notice().iter().for_each(|notice| console::note(notice));
    let solved =
        katas.iter().filter(|kata| history.of(&kata.id).solves.iter().any(|solve| !solve.written_only)).count();
    let opening = match history.current {
        None => format!("Practise for interviews, offline, on {} katas.", katas.len()),
        Some(_) => format!("You have solved {solved} of {} katas.", katas.len()),
    };
    let advice = advice(&workspace, &history, &katas);
    console::say(&format!("{opening}\n{advice}{}", step("--help", "shows every command")));
    Ok(Exit::Success)
}

fn advice(workspace: &Workspace, history: &History, katas: &[&Listing]) -> String {
    let Some(Current { kata: id, lang }) = &history.current else {
        return [
            "Begin in the folder that is to hold your solutions:\n\n".to_owned(),
            step("next --lang python", "starts one; `kata doctor` lists the other languages"),
            step("watch", "then tests it on every save"),
            step("list", "shows them all, for `kata start ID`"),
            step("test FILE", "judges a solution that you already have"),
        ]
        .concat();
    };
    if let Some(left) = history.interview_left(id) {
        return format!("An interview has {} left.\n\n{}", report::clock(left), step("interview", "goes back to it"));
    }
    let next = match katas.iter().filter(|kata| history.status(kata) == Status::Due).count() {
        0 => match &history.list {
            Some(list) => step("next", &format!("goes on with {}", plain(list))),
            None => step("next", "starts another kata"),
        },
        due => step("next", &format!("starts a review; {due} due")),
    };
    if history.of(id).is_solved() {
        return format!("What now?\n\n{next}{}", step("interview", "starts a timed interview on a new kata"));
    }
    let file = plain(&shown(&history.person.solution_file(workspace, id, *lang)));
    let steps = [step("watch", "tests it on every save"), step("hint", "gives one hint"), next].concat();
    format!("Working on {file}\n\n{steps}")
}

fn step(command: &str, effect: &str) -> String {
    let bold = anstyle::Style::new().bold();
    format!("  {bold}kata {command:20}{bold:#}{effect}\n")
}
