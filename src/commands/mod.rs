//! The command line: one thin file a subcommand. What they share is in `arguments/`, `output/` and `tui/`.

mod add;
mod arguments;
mod bless;
mod check;
mod clean;
mod copy;
mod debug;
mod doctor;
mod growth;
mod init;
mod interview;
mod list;
mod manual;
mod merge;
mod new;
mod next;
mod output;
mod prepare;
mod progress;
mod run;
mod schema;
mod show;
mod start;
mod stress;
mod test;
mod tui;
mod watch;

use std::process::ExitCode;

use clap::{FromArgMatches, Parser, Subcommand};

use crate::model::{Diagnostic, Exit};
use crate::suite::SuiteError;
use arguments::{filter, flags, group, subject, submissions};
use flags::Place;
use output::{console, report_file, reports, ulimits};
use subject::{OneKata, OneSolution};

/// Judge interview-practice solutions offline, and see the smallest input that breaks them.
#[derive(Parser)]
#[command(name = "kata", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    place: Place,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Test solutions
    Test(test::Arguments),
    /// Start a review, or the next kata of your list or weakest topic
    Next(next::Arguments),
    /// Write a kata's starter code, and show the problem
    Start(start::Arguments),
    /// Show a problem, with its examples and constraints
    Show(show::Arguments),
    /// Test on every save, with keys for hint, input, stress and next
    Watch(watch::Arguments),
    /// Run your own input once, and see the prints and the answer
    Run(run::Arguments),
    /// Run one case with its prints shown live, or under a debugger
    Debug(debug::Arguments),
    /// Solve a kata with a timer, as in an interview
    Interview(interview::Arguments),
    /// Give one more hint
    Hint(OneKata),
    /// Show the reference solution, after asking
    Reveal(show::RevealArguments),
    /// Show the katas, by study list, tag, difficulty or status
    List(list::Arguments),
    /// Show what you have solved, by topic or for a study list
    Progress(progress::Arguments),
    /// Try random inputs on every core until one fails
    Stress(stress::Arguments),
    /// Show how a solution's time grows with its input
    Growth(OneSolution),
    /// Store pasted cases, or the last failure, as TOML
    Add(add::Arguments),
    /// Make a kata, from a LeetCode stub and statement if you have them
    New(new::Arguments),
    /// Write the reference's answers into a kata's cases
    Bless(bless::Arguments),
    /// Print the JSON Schema of kata.toml or of case files
    Schema(schema::Arguments),
    /// Check katas: references must pass, wrong solutions must fail
    Check(check::Arguments),
    /// Join the JSON reports of a run's shards
    Merge(merge::Arguments),
    /// Set a repository up so that its pull requests are judged
    Init(init::Arguments),
    /// Show each toolchain, and whether it works
    Doctor,
    /// Empty the cache of builds and generated cases
    Clean,
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

/// What keeps a command from doing its work.
struct Problems {
    found: Vec<Diagnostic>,
    exit: Exit,
}

impl Problems {
    fn of_the_judge(problem: Diagnostic) -> Problems {
        Problems { found: vec![problem], exit: Exit::JudgeError }
    }
}

impl From<Diagnostic> for Problems {
    fn from(problem: Diagnostic) -> Problems {
        vec![problem].into()
    }
}

impl From<Vec<Diagnostic>> for Problems {
    fn from(found: Vec<Diagnostic>) -> Problems {
        Problems { found, exit: Exit::Unusable }
    }
}

impl From<SuiteError> for Problems {
    fn from(error: SuiteError) -> Problems {
        match error {
            SuiteError::Unusable(problems) => problems.into(),
            SuiteError::Judge(why) => {
                Problems::of_the_judge(Diagnostic::new(why, "`kata check` tests the reference and the rules"))
            }
        }
    }
}

pub fn main() -> ExitCode {
    ulimits::name_when_met();
    prepare::if_asked();
    let ended = match manual::command().try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(Cli { command: Some(command), place }) => run(command, &place),
        Ok(Cli { command: None, place }) => progress::welcome(&place),
        Err(refusal) if refusal.use_stderr() => refusal.exit(),
        Err(help) => {
            console::check_written(help.print());
            Ok(Exit::Success)
        }
    };
    let exit = ended.unwrap_or_else(|Problems { found, exit }| {
        found.into_iter().for_each(|problem| console::complain(&ulimits::with_cause(problem)));
        exit
    });
    let lost = console::lost_output().inspect(console::complain);
    ExitCode::from(lost.map_or(exit, |_| exit.max(Exit::Unusable)) as u8)
}

fn run(command: Command, place: &Place) -> Result<Exit, Problems> {
    match command {
        Command::Test(arguments) => test::run(arguments, place),
        Command::Next(arguments) => next::run(arguments, place),
        Command::Start(arguments) => start::run(arguments, place),
        Command::Show(arguments) => show::run(arguments, place),
        Command::Watch(arguments) => watch::run(arguments, place),
        Command::Run(arguments) => run::run(arguments, place),
        Command::Debug(arguments) => debug::run(arguments, place),
        Command::Interview(arguments) => interview::run(arguments, place),
        Command::Hint(kata) => show::hint(kata, place),
        Command::Reveal(arguments) => show::reveal(arguments, place),
        Command::List(arguments) => list::run(arguments, place),
        Command::Progress(arguments) => progress::run(arguments, place),
        Command::Stress(arguments) => stress::run(arguments, place),
        Command::Growth(solution) => growth::run(solution, place),
        Command::Add(arguments) => add::run(arguments, place),
        Command::New(arguments) => new::run(arguments, place),
        Command::Bless(arguments) => bless::run(arguments, place),
        Command::Schema(arguments) => schema::run(arguments),
        Command::Check(arguments) => check::run(arguments, place),
        Command::Merge(arguments) => merge::run(arguments, place),
        Command::Init(arguments) => init::run(arguments, place),
        Command::Doctor => doctor::run(place),
        Command::Clean => clean::run(),
        Command::Completions { shell } => Ok(manual::completions(shell)),
        Command::Man => Ok(manual::man()),
    }
}
