//! Flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use crate::model::{Diagnostic, Event};
use crate::plan::Entry;
use crate::tasks::Harness;
use crate::tasks::Options;
use crate::workspace::{Workspace, read_solution};

/// More than this are for `kata stress`, which keeps none of them in memory.
const MAX_GENERATED: usize = 100_000;
/// Each job has a thread and workers of its own, so a slip of the finger must not start a million.
const MAX_JOBS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

#[derive(clap::Args)]
pub struct Place {
    /// The workspace [default: the nearest folder, going up, with katas/ or solutions/]
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
}

impl Place {
    pub fn workspace(&self) -> Result<Workspace, Diagnostic> {
        Workspace::find(self.root.as_deref())
    }

    /// For [`Options::repeated_flags`].
    pub fn repeated_flags(&self, kata: Option<&str>, case_files: &[PathBuf]) -> Vec<String> {
        let mut flags = Vec::new();
        let mut repeat = |flag: &str, value: String| flags.extend([flag.to_owned(), value]);
        self.root.iter().for_each(|root| repeat("--root", root.display().to_string()));
        case_files.iter().for_each(|file| repeat("--cases", file.display().to_string()));
        kata.iter().for_each(|id| repeat("--kata", id.to_string()));
        flags
    }
}

#[derive(clap::Args)]
pub struct Against {
    /// Another solution, in any language, that gives the right answers in place of the kata's reference
    #[arg(long = "against", value_name = "OTHER")]
    file: Option<PathBuf>,
}

impl Against {
    /// Fails if the file cannot be read, or is one of those under test.
    pub fn add_to<'e>(
        &self,
        options: &mut Options,
        entries: impl IntoIterator<Item = &'e Entry>,
    ) -> Result<(), Diagnostic> {
        let Some(file) = &self.file else { return Ok(()) };
        let other = read_solution(file)?;
        let entries: Vec<&Entry> = entries.into_iter().collect();
        if entries.iter().any(|entry| entry.kata != entries[0].kata) {
            return Err(Diagnostic::new("`--against` is for one kata, and several are under test", "name one file"));
        }
        if matches!(entries[..], [only] if only.path.canonicalize().ok() == file.canonicalize().ok()) {
            let message = format!("{} cannot be tested against itself", other.path);
            return Err(Diagnostic::new(message, "give `--against` another solution, such as a brute force"));
        }
        options.repeated_flags.extend(["--against".to_owned(), file.display().to_string()]);
        options.against = Some(file.clone());
        Ok(())
    }
}

/// Which cases run.
#[derive(clap::Args)]
pub struct Cases {
    /// Only cases whose name contains this text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    case: Option<String>,
    /// How many cases to generate; 0 runs only the written cases [default: as the kata says]
    #[arg(long, value_name = "N", value_parser = generated, allow_negative_numbers = true)]
    generate: Option<usize>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N|random", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Seed,
    /// How many solutions to test at once [default: one per core]
    #[arg(long, short, value_name = "N", value_parser = jobs, allow_negative_numbers = true)]
    jobs: Option<NonZeroUsize>,
}

impl Cases {
    /// A random seed is told as it is put to use.
    pub fn options(&self, harness: &Harness) -> Options {
        if self.seed.is_random {
            harness
                .engine
                .emit(Event::Notice(format!("the seed is {0}; `--seed {0}` repeats this run", self.seed.number)));
        }
        Options {
            case: self.case.clone(),
            generate: self.generate,
            seed: self.seed.number,
            jobs: self.jobs.unwrap_or_else(every_core),
            ..Options::default()
        }
    }
}

#[derive(Clone, Copy)]
pub struct Seed {
    pub number: u64,
    pub is_random: bool,
}

pub fn seed(text: &str) -> Result<Seed, String> {
    let is_random = text == "random";
    // 53 bits, so that whatever reads the JSON report reads it exactly.
    let number = if is_random {
        getrandom::u64().map(|bits| bits >> 11).map_err(|error| error.to_string())?
    } else {
        text.parse().map_err(|_| "give a whole number from 0 up, or `random`")?
    };
    Ok(Seed { number, is_random })
}

pub fn generated(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|&count| count <= MAX_GENERATED);
    count.ok_or(format!("give a whole number from 0 to {MAX_GENERATED}; `kata stress` tries more"))
}

pub fn jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    let jobs = text.parse().map_err(|_| "give a whole number from 1 up, or leave it out to use every core")?;
    Ok(MAX_JOBS.min(jobs))
}

pub fn every_core() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
