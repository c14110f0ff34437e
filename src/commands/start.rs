//! `kata start`: sets out a kata to be solved.

use super::group::Who;
use super::subject::{Language, OneKata};
use super::{Place, Problems, console, prepare, show};
use crate::model::Exit;
use crate::practice::{History, Opening, Scaffold};
use crate::report::plain;
use crate::workspace::shown;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    kata: OneKata,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    who: Who,
    /// Start again; your last attempt is kept under another name
    #[arg(long)]
    again: bool,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    arguments.who.remember(&workspace)?;
    let kata = workspace.kata(&arguments.kata.id(&workspace)?)?;
    let lang = arguments.language.chosen(&History::read(&workspace)?, &kata);
    let statement = show::statement(&workspace, &kata.id)?;
    let scaffold =
        Scaffold::open(&workspace, &kata, lang, if arguments.again { Opening::Afresh } else { Opening::AsItIs })?;
    console::say(&format!("{statement}\n{}", directions(&scaffold)));
    prepare::in_background(lang);
    Ok(Exit::Success)
}

pub fn directions(scaffold: &Scaffold) -> String {
    let moved = scaffold.moved_aside.as_ref().map(|place| format!("Your last attempt is now {}\n", shown(place)));
    let (verb, again) =
        if scaffold.is_resumed { ("Go on in", "; `--again` begins afresh") } else { ("Solve it in", "") };
    let file = shown(&scaffold.file);
    plain(&format!("{}{verb} {file}\n`kata watch` tests it on every save{again}.\n", moved.unwrap_or_default()))
}
