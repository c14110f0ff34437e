//! The user's own practice (`docs/practice.md`): what was started and solved, and what to do next.

mod journal;
mod person;
mod scaffold;
mod schedule;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use chrono::{DateTime, Utc};
pub use journal::{Activity, record};
pub use person::{DEFAULT_PROGRESS_FILE, MERGE_RULES, Person};
pub use scaffold::{Opening, Scaffold};
pub use schedule::{Choice, Reason, Status, by_topic, topic};

use crate::language;
use crate::model::{Diagnostic, Judgement, Kata, KataId, Lang, Source, Verdict};
use crate::workspace::{self, Workspace};
use journal::{Journal, Record};

/// A longer silence was a break, and counts for no more than this.
const LONGEST_THOUGHT: Duration = Duration::from_secs(45 * 60);

/// What the progress file adds up to.
pub struct History {
    standings: BTreeMap<KataId, Standing>,
    pub current: Option<Current>,
    /// The study list that `kata next` follows.
    pub list: Option<String>,
    pub person: Person,
    now: DateTime<Utc>,
    /// The numbers of the lines that were passed over.
    unread: Vec<usize>,
}

/// What was started last.
pub struct Current {
    pub kata: KataId,
    pub lang: Lang,
}

/// How things stand with one kata.
#[derive(Default)]
pub struct Standing {
    /// The latest.
    pub attempt: Option<Attempt>,
    /// Help stays on the books until an attempt that follows a solved one.
    pub hints: usize,
    revealed: bool,
    pub solves: Vec<Solve>,
}

pub struct Attempt {
    pub lang: Lang,
    began: DateTime<Utc>,
    /// The length of the interview that it is, until that is handed in.
    pub interview: Option<Duration>,
    is_solved: bool,
    time: Duration,
    /// Versions of the file that were judged.
    runs: usize,
    pub example_runs: usize,
    last_seen: DateTime<Utc>,
    last_digest: String,
}

pub struct Solve {
    pub at: DateTime<Utc>,
    pub time: Duration,
    pub runs: usize,
    pub hints: usize,
    pub revealed: bool,
    /// Only written cases were compared.
    pub written_only: bool,
}

impl History {
    pub fn read(workspace: &Workspace) -> Result<History, Diagnostic> {
        let person = Person::of(workspace);
        let Journal { records, unread } = journal::read(&workspace.root().join(person.progress_file()))?;
        let mut history =
            History { standings: BTreeMap::new(), current: None, list: None, person, now: Utc::now(), unread };
        for Record { at, kata, activity, .. } in records {
            // A line from a clock that ran ahead would else stay the latest for good.
            if let Activity::Start { language, .. } | Activity::Resume { language } = activity
                && (at <= history.now || history.current.is_none())
            {
                history.current = Some(Current { kata: kata.clone(), lang: language });
            }
            match activity {
                Activity::List { name } => history.list = name,
                activity => history.standings.entry(kata).or_default().add(at, activity),
            }
        }
        Ok(history)
    }

    /// Names the lines that do not count, if there are any.
    pub fn notice(&self) -> Option<String> {
        let lines = match self.unread[..] {
            [] => return None,
            [line] => format!("line {line}"),
            [first, ..] => format!("{} lines, from line {first} on,", self.unread.len()),
        };
        let help = "each line must be one whole record, in UTF-8, from this version of kata";
        let file = self.person.progress_file();
        Some(format!("{lines} of {} cannot be read, so some progress may be missing; {help}", file.display()))
    }

    pub fn of(&self, id: &KataId) -> &Standing {
        static UNSEEN: Standing = Standing { attempt: None, hints: 0, revealed: false, solves: Vec::new() };
        self.standings.get(id).unwrap_or(&UNSEEN)
    }

    /// What is left on the clock, if the kata is that of an interview which is still on.
    pub fn interview_left(&self, id: &KataId) -> Option<Duration> {
        let attempt = self.of(id).attempt.as_ref()?;
        attempt.interview?.checked_sub((self.now - attempt.began).to_std().unwrap_or_default())
    }

    /// No help is given on a kata while its interview is on.
    pub fn refuse_in_interview(&self, id: &KataId, what: &str) -> Result<(), Diagnostic> {
        let help = "submit first: `kata interview` goes back to it";
        let refusal = || Diagnostic::new(format!("{what} is not shown while the interview on {id} is on"), help);
        self.interview_left(id).map_or(Ok(()), |_| Err(refusal()))
    }

    /// The language of an unfinished attempt at this kata, or else the one used last.
    pub fn language_for(&self, id: &KataId) -> Option<Lang> {
        let open = self.of(id).attempt.as_ref().filter(|attempt| !attempt.is_solved);
        open.map(|attempt| attempt.lang).or(self.current.as_ref().map(|current| current.lang))
    }
}

impl Standing {
    /// Whether the latest attempt was accepted.
    pub fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.is_solved)
    }

    fn is_attempted_in(&self, lang: Lang) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.lang == lang)
    }

    fn add(&mut self, at: DateTime<Utc>, activity: Activity) {
        match activity {
            Activity::Start { language, interview_seconds } => {
                if self.is_solved() {
                    (self.hints, self.revealed) = (0, false);
                }
                self.attempt = Some(Attempt {
                    lang: language,
                    began: at,
                    interview: interview_seconds.map(Duration::from_secs),
                    is_solved: false,
                    time: Duration::ZERO,
                    runs: 0,
                    example_runs: 0,
                    last_seen: at,
                    last_digest: String::new(),
                });
            }
            Activity::Resume { .. } => self.attempt.iter_mut().for_each(|attempt| attempt.last_seen = at),
            Activity::Examples => self.attempt.iter_mut().for_each(|attempt| attempt.example_runs += 1),
            Activity::Hint { number } => self.hints = self.hints.max(number),
            Activity::Reveal => self.revealed = true,
            Activity::List { .. } => {}
            Activity::Submit => self.attempt.iter_mut().for_each(|attempt| attempt.interview = None),
            Activity::Run { verdict, digest, written_only, .. } => self.add_run(at, verdict, digest, written_only),
        }
    }

    fn add_run(&mut self, at: DateTime<Utc>, verdict: Verdict, digest: String, written_only: bool) {
        let Some(attempt) = &mut self.attempt else { return };
        // A pass on written cases only is not the last word: a later run takes its place.
        if attempt.is_solved && self.solves.pop_if(|solve| solve.written_only).is_none() {
            return;
        }
        if digest != attempt.last_digest {
            attempt.time += (at - attempt.last_seen).to_std().unwrap_or_default().min(LONGEST_THOUGHT);
            (attempt.runs, attempt.last_seen, attempt.last_digest) = (attempt.runs + 1, at, digest);
        }
        attempt.is_solved = verdict == Verdict::Accepted;
        if attempt.is_solved {
            let (time, runs) = (attempt.time, attempt.runs);
            self.solves.push(Solve { at, time, runs, hints: self.hints, revealed: self.revealed, written_only });
        }
    }
}

/// Records the verdict of a whole run, if that was of a started kata's own file and says something about it.
pub fn record_run(
    workspace: &Workspace,
    kata: &Kata,
    path: &Path,
    source: &Source,
    &Judgement { verdict, written_only, .. }: &Judgement,
) -> Result<(), Diagnostic> {
    let is_own = workspace::absolute(path) == Person::of(workspace).solution_file(workspace, &kata.id, source.lang);
    if !is_own || matches!(verdict, Verdict::Skipped | Verdict::JudgeError) || is_untouched(kata, source) {
        return Ok(());
    }
    if !History::read(workspace)?.of(&kata.id).is_attempted_in(source.lang) {
        return Ok(());
    }
    let digest = blake3::hash(source.text.as_bytes()).to_hex()[..12].to_owned();
    record(workspace, &kata.id, Activity::Run { language: source.lang, verdict, digest, written_only })
}

/// Whether it is still as `kata start` wrote it.
pub fn is_untouched(kata: &Kata, source: &Source) -> bool {
    *source.text == language::of(source.lang).first_draft(&kata.signature)
}
