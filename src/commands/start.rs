//! `kata start` and `kata next`: set out a kata to be solved.

use super::subject::{Filter, Language, OneKata};
use super::{Place, Problems, console, show};
use crate::model::{Exit, KataId};
use crate::practice::{self, Choice, History, Opening, Reason, Scaffold};
use crate::report::{self, plain};
use crate::workspace::{Workspace, shown};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    kata: OneKata,
    #[command(flatten)]
    language: Language,
    /// Start again; your last attempt is kept under another name
    #[arg(long)]
    again: bool,
}

#[derive(clap::Args)]
pub struct NextArguments {
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    filter: Filter,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    let kata = workspace.kata(&arguments.kata.id(&workspace)?)?;
    let lang = arguments.language.chosen(&History::read(&workspace)?, &kata);
    let statement = show::statement(&workspace, &kata.id)?;
    let scaffold =
        Scaffold::open(&workspace, &kata, lang, if arguments.again { Opening::Afresh } else { Opening::AsItIs })?;
    console::say(&format!("{statement}\n{}", directions(&scaffold)));
    Ok(Exit::Success)
}

pub fn next(arguments: NextArguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    History::read(&workspace)?.notice().iter().for_each(|notice| console::note(notice));
    match begin_next(&workspace, &arguments.filter, &arguments.language)? {
        Next::Begun { kata, scaffold, why } => {
            let statement = show::statement(&workspace, &kata)?;
            console::say(&format!("{statement}\n{}{}", report::paragraph(&why), directions(&scaffold)));
        }
        Next::Nothing { why } => console::say(&report::paragraph(&why)),
    }
    Ok(Exit::Success)
}

pub enum Next {
    Begun { kata: KataId, scaffold: Scaffold, why: String },
    Nothing { why: String },
}

pub fn begin_next(workspace: &Workspace, filter: &Filter, language: &Language) -> Result<Next, Problems> {
    let (history, katas) = (History::read(workspace)?, filter.katas(workspace)?);
    let Some(Choice { kata, reason }) = history.next(&katas) else {
        let due = katas.iter().filter_map(|kata| history.of(&kata.id).due()).min();
        let day = due.map(|due| due.with_timezone(&chrono::Local).format(" before %A, %B %-d").to_string());
        let again = "`kata start ID --again` repeats one now.";
        let why = format!("All are solved, and no review is due{}. {again}", day.unwrap_or_default());
        return Ok(Next::Nothing { why });
    };
    let why = match reason {
        Reason::Review => "This one is due for review.".to_owned(),
        Reason::New if history.current.is_none() => "A first kata.".to_owned(),
        Reason::New => format!("New, from your weakest topic: {}.", practice::topic(kata)),
        Reason::Unfinished => "You left this one unfinished.".to_owned(),
    };
    let opening = if reason == Reason::Review { Opening::Afresh } else { Opening::AsItIs };
    let kata = workspace.kata(&kata.id)?;
    let scaffold = Scaffold::open(workspace, &kata, language.chosen(&history, &kata), opening)?;
    Ok(Next::Begun { kata: kata.id, scaffold, why })
}

pub fn directions(scaffold: &Scaffold) -> String {
    let moved = scaffold.moved_aside.as_ref().map(|place| format!("Your last attempt is now {}\n", shown(place)));
    let (verb, again) =
        if scaffold.is_resumed { ("Go on in", "; `--again` begins afresh") } else { ("Solve it in", "") };
    let file = shown(&scaffold.file);
    plain(&format!("{}{verb} {file}\n`kata watch` tests it on every save{again}.\n", moved.unwrap_or_default()))
}
