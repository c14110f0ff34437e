//! A source on its way to being a worker: it is built at most once for each profile, when first needed.

use std::path::PathBuf;
use std::sync::{Once, OnceLock};

use super::engine::Engine;
use super::no_answer::NoAnswer;
use super::ready_built;
use super::worker::Worker;
use crate::compile::Compiler;
use crate::language::{
    self, BuildError, Builder, Crash, CrashKind, Job, Language, Profile, Recipe, SOLUTION, Toolchain,
};
use crate::model::{Event, Frame, Interface, Lang, Limits, Source, Value};
use crate::run::{self, Limit, Outcome, Reply};
use crate::sandbox::{Command, Symptom, low_limits, with_low_limits};

pub struct Program<'a> {
    pub source: Source,
    pub interface: Interface,
    /// With the language's factor applied.
    pub limits: Limits,
    pub language: &'static dyn Language,
    engine: &'a Engine,
    builds: [OnceLock<Result<Command, Unrunnable>>; 4],
    has_told: Once,
}

/// Why a program can answer nothing.
#[derive(Clone, Debug)]
pub enum Unrunnable {
    /// Its toolchain is missing.
    Missing(String),
    Rejected {
        message: String,
        line: Option<usize>,
    },
    /// Its module-level code failed.
    Failed {
        no_answer: Box<NoAnswer>,
        printed: String,
    },
    /// The harness or the machine is at fault.
    Broken(String),
}

impl<'a> Program<'a> {
    pub fn new(engine: &'a Engine, source: Source, interface: Interface, limits: Limits) -> Program<'a> {
        let (language, limits) = (language::of(source.lang), limits.for_language(source.lang));
        Program { source, interface, limits, language, engine, builds: Default::default(), has_told: Once::new() }
    }

    /// It is ready-built, or its toolchain is there.
    pub fn can_run(&self) -> Result<(), Unrunnable> {
        match self.ready_built(Profile::Optimised) {
            Some(_) => Ok(()),
            None => self.toolchain().map(drop).map_err(Unrunnable::Missing),
        }
    }

    /// Whether its language can hold every integer in these values.
    pub fn can_hold<'v>(&self, values: impl IntoIterator<Item = &'v Value>) -> bool {
        let largest = self.language.largest_integer();
        let is_beyond = |value: &Value| value.as_int().is_some_and(|number| !(-largest..=largest).contains(&number));
        largest == i64::MAX || values.into_iter().all(|value| value.find_scalar(&is_beyond).is_none())
    }

    pub fn command(&self, profile: Profile) -> Result<&Command, Unrunnable> {
        let build = || self.ready_built(profile).map_or_else(|| self.prepare(profile), Ok);
        self.builds[profile as usize].get_or_init(build).as_ref().map_err(Unrunnable::clone)
    }

    pub(super) fn start(&self, profile: Profile, limits: Limits) -> Result<Box<dyn Worker>, Unrunnable> {
        #[cfg(test)]
        if let Some(fake) = self.engine.fakes.get(&self.source.path) {
            return Ok(fake.start(profile));
        }
        Ok(Box::new(run::Worker::start(self.command(profile)?, &self.interface, limits)?))
    }

    /// Only the first time.
    pub(super) fn tell_of_a_slow_call(&self) {
        self.has_told.call_once(|| {
            let (path, limit) = (&self.source.path, self.limits.time);
            let text = format!("{path}: a case is slow; waiting to see if it exceeds the time limit of {limit:?}");
            self.engine.emit(Event::Waiting(text));
        });
    }

    /// The same words with the user's own path for the file that the compiler or driver saw.
    pub fn in_users_terms(&self, message: &str) -> String {
        message.replace(&format!("{SOLUTION}.{}", self.source.lang.extensions()[0]), &self.source.path)
    }

    /// The fault of a driver that ended before it touched the program.
    pub fn unstarted(&self, Reply { outcome, printed, .. }: &Reply) -> Unrunnable {
        let (lang, words) = (self.source.lang, NoAnswer::of(outcome, self.limits).words);
        let words = words.trim_end_matches(" instead of returning");
        let printed = if printed.trim().is_empty() { String::new() } else { format!("\nIt printed:\n{printed:.2000}") };
        let (path, printed) = (&self.source.path, printed.trim_end());
        let help = "Run `kata doctor` to check the toolchain.";
        let message = format!("the {lang} driver failed before it loaded {path}: {words}{printed}\n{help}");
        Unrunnable::Broken(with_low_limits(message))
    }

    /// What the user should know about how the file is judged, whatever its verdict.
    pub fn warnings(&self) -> Vec<String> {
        let is_compiled = self.ready_built(Profile::Optimised).is_none();
        let toolchain = is_compiled.then(|| self.toolchain().ok()).flatten();
        let caveats = toolchain.into_iter().flat_map(|toolchain| toolchain.caveats.clone());
        self.language.warnings(&self.source.text, &self.interface).into_iter().chain(caveats).collect()
    }

    /// Why it cannot run, from what it replied in place of being ready.
    pub fn unready(&self, Reply { outcome, printed, .. }: Reply) -> Unrunnable {
        match outcome {
            Outcome::Unfit { message, line } => self.rejected(&message, line),
            _ => Unrunnable::Failed { no_answer: Box::new(NoAnswer::of(&outcome, self.limits)), printed },
        }
    }

    /// Gives a death its cause, and a crash the user's own path and lines.
    pub fn explained(&self, mut reply: Reply, profile: Profile) -> Result<Reply, Unrunnable> {
        if let Outcome::Died(_) | Outcome::Exceeded(Limit::Time) = reply.outcome
            && let Some(crash) = self.language.read_crash(&mut reply.printed, self.command(profile)?, self)
        {
            match reply.outcome {
                Outcome::Died(_) => reply.outcome = Outcome::Crashed(crash),
                _ => reply.stopped_at = crash.trace,
            }
        }
        if let Some(cause) = symptom(&reply).and_then(low_limits) {
            return Err(self.hindered(&NoAnswer::of(&reply.outcome, self.limits).words, &cause));
        }
        if let Outcome::Crashed(Crash { kind: CrashKind::OutOfMemory, .. }) = reply.outcome {
            reply.outcome = Outcome::Exceeded(Limit::Memory);
        }
        if let Outcome::Crashed(crash) = &mut reply.outcome {
            crash.message = format!("{:.2000}", self.in_users_terms(&crash.message));
            self.quote_lines(&mut crash.trace);
        }
        self.quote_lines(&mut reply.stopped_at);
        Ok(reply)
    }

    fn quote_lines(&self, trace: &mut Vec<Frame>) {
        trace.truncate(32);
        for frame in trace {
            let code = frame.line.checked_sub(1).and_then(|index| self.source.text.lines().nth(index));
            frame.code = format!("{:.200}", code.unwrap_or_default().trim());
        }
    }

    pub fn toolchain(&self) -> Result<&'a Toolchain, String> {
        self.engine.toolchains.get(self.source.lang, &self.engine.cache)
    }

    fn compiler(&self) -> Result<Compiler<'a>, BuildError> {
        let Engine { cache, events, .. } = self.engine;
        Ok(Compiler { cache, toolchain: self.toolchain().map_err(BuildError::Broken)?, events })
    }

    /// A failure that one of the user's own limits can have caused says nothing about the program.
    fn hindered(&self, words: &str, cause: &str) -> Unrunnable {
        let words = self.in_users_terms(words.trim_end());
        Unrunnable::Broken(format!("{} cannot be judged here. {cause}\n{words:.2000}", self.source.path))
    }

    fn rejected(&self, message: &str, line: Option<usize>) -> Unrunnable {
        Unrunnable::Rejected { message: self.in_users_terms(message.trim_end()), line }
    }

    fn ready_built(&self, profile: Profile) -> Option<Command> {
        #[cfg(test)]
        if self.engine.fakes.contains_key(&self.source.path) {
            return Some(Command::default());
        }
        ready_built::command(&self.source.text, &self.interface, profile).filter(|_| self.source.lang == Lang::Rust)
    }

    fn prepare(&self, profile: Profile) -> Result<Command, Unrunnable> {
        let (source, interface, memory_mb) = (&*self.source.text, &self.interface, self.limits.memory_mb);
        let toolchain = self.toolchain().map_err(Unrunnable::Missing)?;
        let prepared = self.language.prepare(&Job { source, interface, profile, toolchain, memory_mb }, self);
        prepared.map_err(|error| match error {
            BuildError::Rejected { message, line } => self.rejected(&message, line),
            BuildError::Missing(message) => Unrunnable::Missing(self.in_users_terms(&message)),
            BuildError::Broken(message) => Unrunnable::Broken(with_low_limits(message)),
        })
    }
}

fn symptom(reply: &Reply) -> Option<Symptom<'_>> {
    match &reply.outcome {
        Outcome::Crashed(Crash { kind: CrashKind::OutOfMemory, .. }) => Some(Symptom::RefusedMemory),
        Outcome::Crashed(Crash { message, .. }) | Outcome::Unfit { message, .. } => Some(Symptom::Words(message)),
        Outcome::Died(status) if status.code().is_none() => Some(Symptom::Killed(&reply.printed)),
        Outcome::Died(_) => Some(Symptom::Words(&reply.printed)),
        _ => None,
    }
}

impl Builder for Program<'_> {
    fn toolchain(&self) -> Result<&Toolchain, String> {
        Program::toolchain(self)
    }

    fn build(&self, recipe: &Recipe<'_>) -> Result<PathBuf, BuildError> {
        let compiler = self.compiler()?;
        if self.engine.is_preparing {
            compiler.get_ready_for(recipe);
        }
        match compiler.build(recipe) {
            Err(BuildError::Rejected { message, .. }) if low_limits(Symptom::Words(&message)).is_some() => {
                Err(BuildError::Broken(format!("{:.2000}", self.in_users_terms(&message))))
            }
            built => built,
        }
    }

    fn shortcut(&self, recipe: &Recipe<'_>) -> Result<Option<PathBuf>, BuildError> {
        if self.engine.is_preparing || self.compiler()?.is_in_demand(recipe, &self.source.text) {
            return self.build(recipe).map(Some);
        }
        self.engine.put_off.lock().expect("adding a language cannot panic").insert(self.source.lang);
        Ok(None)
    }
}

impl From<std::io::Error> for Unrunnable {
    fn from(error: std::io::Error) -> Unrunnable {
        Unrunnable::Broken(with_low_limits(format!("a worker could not be run: {error}")))
    }
}
