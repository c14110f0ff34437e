//! `kata interview`: a kata against the clock, with only its examples to go by.

use std::time::{Duration, SystemTime};

use anstream::adapter::strip_str;

use super::filter::Filter;
use super::group::Who;
use super::report_file::ReportFile;
use super::reports::Reports;
use super::subject::{self, Language};
use super::tui::{Action, Tui, is_untouched};
use super::{Place, Problems, console, show};
use crate::model::{Diagnostic, Event, Exit, Judgement, Kata, KataId, Lang, Verdict};
use crate::plan::{Entry, Plan};
use crate::practice::{self, Activity, Attempt, History, Opening, Scaffold};
use crate::report::{self, Debrief};
use crate::tasks::Options;
use crate::workspace::{Listing, Workspace, read_solution, shown};

const KEYS: [(&str, &str); 4] = [("p", "problem"), ("r", "run the examples"), ("s", "submit"), ("q", "leave")];
const SURE: [(&str, &str); 2] = [("y", "submit, and end the interview"), ("n", "go on")];

/// Each run is counted, so one save must not start two.
const SETTLING: Duration = Duration::from_millis(40);
const EXAMPLES: [&str; 2] = ["test", "--examples"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The kata to pose [default: one that you have not seen]
    #[arg(value_name = "ID", conflicts_with_all = ["list", "tag", "difficulty"])]
    kata: Option<String>,
    /// How long it lasts
    #[arg(long, value_name = "N", default_value = "45", value_parser = minutes, allow_negative_numbers = true)]
    minutes: Duration,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    filter: Filter,
    #[command(flatten)]
    who: Who,
    /// Write the debrief to a file too, as markdown or html; may be given several times
    #[arg(long, value_name = "FORMAT=FILE")]
    report: Vec<ReportFile>,
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    let minutes = text.parse::<f64>().ok().filter(|minutes| *minutes > 0.0 && *minutes <= 600.0);
    minutes.map(|minutes| Duration::from_secs((minutes * 60.0).ceil() as u64)).ok_or("give a number above 0, up to 600")
}

struct Interview {
    kata: Kata,
    entry: Entry,
    allowed: Duration,
    /// By the wall clock, which runs on while the machine sleeps.
    ends: SystemTime,
}

pub fn run(arguments: Arguments, place: &Place) -> Result<Exit, Problems> {
    let workspace = place.workspace()?;
    arguments.filter.list.iter().try_for_each(|name| workspace.list(name).map(drop))?;
    let chosen = arguments.kata.as_deref().map(|name| subject::kata(&workspace, name)).transpose()?;
    let files = Reports::only(arguments.report.clone());
    files.check_files(&workspace, &[])?;
    Tui::require_terminal("interview")?;
    arguments.who.remember(&workspace)?;
    let interview = Interview::begin(&arguments, chosen, &workspace)?;
    if interview.run_clock(&workspace, place)? {
        return interview.conclude(place, &files);
    }
    let left = report::clock(interview.left());
    console::say(&format!("The clock is still running, with {left} left. `kata interview` goes back to it.\n"));
    Ok(Exit::Success)
}

impl Interview {
    /// Goes back to the one that is still on, if there is one.
    fn begin(arguments: &Arguments, chosen: Option<KataId>, workspace: &Workspace) -> Result<Interview, Problems> {
        let history = History::read(workspace)?;
        let open = |kata: Kata, lang, opening, allowed, left| {
            let entry = Entry::plain(kata.id.clone(), Scaffold::open(workspace, &kata, lang, opening)?.file);
            Ok(Interview { kata, entry, allowed, ends: SystemTime::now() + left })
        };
        for kata in workspace.listings() {
            if let Some(Attempt { lang, interview: Some(allowed), .. }) = history.of(&kata.id).attempt
                && let Some(left) = history.interview_left(&kata.id)
            {
                if chosen.as_ref().is_some_and(|id| *id != kata.id) {
                    let message = format!("the interview on {} is still on", kata.id);
                    return Err(Diagnostic::new(message, "run `kata interview` with no id, and submit it").into());
                }
                return open(workspace.kata(&kata.id)?, lang, Opening::AsItIs, allowed, left);
            }
        }
        let has_no_file = |kata: &Listing| {
            !Lang::ALL.iter().any(|lang| history.person.solution_file(workspace, &kata.id, *lang).exists())
        };
        let katas = arguments.filter.katas(workspace)?;
        let id =
            chosen.or_else(|| history.unseen(&katas, has_no_file).map(|kata| kata.id.clone())).ok_or_else(|| {
                Diagnostic::new("you have seen every such kata", "leave out the filters, or review with `kata next`")
            })?;
        let (kata, allowed) = (workspace.kata(&id)?, arguments.minutes);
        let lang = arguments.language.chosen(&history, &kata);
        open(kata, lang, Opening::Interview(allowed), allowed, allowed)
    }

    fn left(&self) -> Duration {
        self.ends.duration_since(SystemTime::now()).unwrap_or_default()
    }

    /// Whether it came to an end, and was not just left.
    fn run_clock(&self, workspace: &Workspace, place: &Place) -> Result<bool, Problems> {
        let (statement, flags) = (show::statement(workspace, &self.kata.id)?, place.repeated_flags(None, &[]));
        let mut tui = Tui::open(SETTLING)?;
        tui.follow(workspace, &self.entry)?;
        tui.show(statement.clone());
        let (mut is_asking, mut state) = (false, "");
        while !self.left().is_zero() {
            let (left, keys) = (self.left(), if is_asking { &SURE[..] } else { &KEYS[..] });
            tui.draw(&shown(&self.entry.path), &format!("{state}{} left", report::clock(left)), keys);
            tui.stand_by(&EXAMPLES, &self.entry, &flags);
            match tui.wait(Some(Duration::from_nanos(left.subsec_nanos().into()))) {
                Some(Action::Quit) => return Ok(false),
                Some(Action::Key(b'y')) if is_asking => break,
                Some(Action::Key(_)) if is_asking => is_asking = false,
                Some(Action::Key(b's')) => is_asking = true,
                Some(Action::Key(b'p')) => tui.toggle(statement.clone()),
                Some(Action::Saved) if is_untouched(workspace, &self.entry) => state = "",
                Some(Action::Saved | Action::Key(b'r')) => {
                    tui.run(&EXAMPLES, &self.entry, &flags)?;
                    practice::record(workspace, &self.kata.id, Activity::Examples)?;
                    state = "testing…  ";
                }
                Some(Action::Ended { has_succeeded }) => state = if has_succeeded { "the examples pass  " } else { "" },
                Some(Action::Key(_)) | None => {}
            }
        }
        Ok(true)
    }

    fn conclude(&self, place: &Place, files: &Reports) -> Result<Exit, Problems> {
        let taken = self.allowed.saturating_sub(self.left());
        console::say(if self.left().is_zero() { "Time is up.\n\n" } else { "Submitted.\n\n" });
        // The written cases go first, so that the failure which stays stored is that of the verdict.
        let judged = |event| if let Event::Judged(judged) = event { Some(*judged) } else { None };
        let written =
            self.judge(place, &Options { generate: Some(0), ..Options::default() })?.into_iter().find_map(judged);
        let options =
            Options { is_attempt: true, repeated_flags: place.repeated_flags(None, &[]), ..Options::default() };
        let (mut events, workspace, kata) = (self.judge(place, &options)?, place.workspace()?, &self.kata);
        let exit = Reports::default().replay(&workspace, &[], events.clone())?;
        practice::record(&workspace, &kata.id, Activity::Submit)?;
        let runs = History::read(&workspace)?.of(&kata.id).attempt.as_ref().map_or(0, |attempt| attempt.example_runs);
        let debrief = Debrief { kata, taken, allowed: self.allowed, runs, written: written.as_ref() };
        let mut parts = vec![("Interview", report::debrief(&debrief))];
        console::say(&format!("\n{}", parts[0].1));
        // The growth of what crashes or does not compile says nothing.
        let has_answers = |written: &Judgement| written.passed > 0 || written.verdict == Verdict::WrongAnswer;
        if written.as_ref().is_some_and(has_answers) {
            match place.with_harness(|harness| harness.growth(&self.entry, &Options::default()))? {
                Ok(curves) => {
                    parts.push(("Growth", report::growth(&curves)));
                    console::say(&format!("\n{}", parts[1].1));
                }
                Err(_) => console::note("its growth could not be measured; `kata growth` says why"),
            }
        }
        let mut parts = Vec::from_iter(parts.into_iter().map(|(title, text)| (title, strip_str(&text).to_string())));
        parts.extend(read_solution(&self.entry.path).map(|source| ("Code", source.text.to_string())));
        // What went to the terminal is not said again.
        events.retain(|event| {
            !matches!(event, Event::Notice(_) | Event::Problem(_) | Event::Working(_) | Event::Waiting(_))
        });
        events.splice(..0, parts.into_iter().map(|(title, text)| Event::Appendix { title, text }));
        let exit = exit.max(files.replay(&workspace, &[], events)?);
        let next = if exit == Exit::Success { "`kata next` starts another" } else { "`kata watch` lets you finish it" };
        console::say(&format!("\n{next}, and `kata reveal` shows the reference.\n"));
        Ok(exit)
    }

    fn judge(&self, place: &Place, options: &Options) -> Result<Vec<Event>, Problems> {
        let plan = Plan { entries: vec![self.entry.clone()], ..Plan::default() };
        place.events_of(|harness| harness.test(plan, options))
    }
}
