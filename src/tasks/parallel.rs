//! Runs pieces of work on several threads, and lets their events out in the order of the work.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::Harness;
use crate::model::{Diagnostic, Event, Exit};

pub struct Done {
    pub exit: Exit,
    pub cases_run: usize,
}

pub fn in_parallel<W: Send>(
    harness: &Harness,
    work: Vec<W>,
    jobs: NonZeroUsize,
    perform: impl Fn(W, &mut dyn FnMut(Event)) -> Result<Exit, Vec<Diagnostic>> + Sync,
) -> Done {
    let threads = jobs.get().min(work.len());
    let waiting = Mutex::new(work.into_iter().enumerate());
    let gate = Mutex::new(Gate {
        harness,
        turn: 0,
        held: BTreeMap::new(),
        said: HashSet::new(),
        done: Done { exit: Exit::Success, cases_run: 0 },
    });
    let next = || waiting.lock().expect("taking work cannot panic").next();
    let pass = |place, item| gate.lock().expect("passing an event on cannot panic").pass(place, item);
    let labour = || {
        while let Some((place, piece)) = next() {
            let exit = perform(piece, &mut |event| pass(place, Item::Event(event))).unwrap_or_else(|problems| {
                problems.into_iter().for_each(|problem| pass(place, Item::Event(Event::Problem(problem))));
                Exit::Unusable
            });
            pass(place, Item::End(exit));
        }
    };
    on_threads(threads, labour);
    gate.into_inner().expect("passing an event on cannot panic").done
}

/// For pieces of work that give a result in place of events.
pub fn map<W: Sync, T: Send + Sync>(work: &[W], jobs: NonZeroUsize, perform: impl Fn(&W) -> T + Sync) -> Vec<T> {
    let results: Vec<OnceLock<T>> = work.iter().map(|_| OnceLock::new()).collect();
    let waiting = Mutex::new(work.iter().zip(&results));
    let next = || waiting.lock().expect("taking work cannot panic").next();
    on_threads(jobs.get().min(work.len()), || {
        while let Some((piece, result)) = next() {
            result.get_or_init(|| perform(piece));
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn on_threads(threads: usize, labour: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(&labour);
        }
        labour();
    });
}

enum Item {
    Event(Event),
    End(Exit),
}

struct Gate<'a> {
    harness: &'a Harness,
    /// The piece of work whose events go out as they come.
    turn: usize,
    held: BTreeMap<usize, Vec<Item>>,
    /// Each solution of a kata meets the kata's problems and notices, which are worth saying once.
    said: HashSet<String>,
    done: Done,
}

impl Gate<'_> {
    fn pass(&mut self, place: usize, item: Item) {
        self.held.entry(place).or_default().push(item);
        while let Some(items) = self.held.remove(&self.turn) {
            items.into_iter().for_each(|item| self.let_out(item));
        }
    }

    fn let_out(&mut self, item: Item) {
        match item {
            Item::End(exit) => (self.turn, self.done.exit) = (self.turn + 1, self.done.exit.max(exit)),
            Item::Event(event) => {
                if let Event::Judged(judgement) = &event {
                    self.done.cases_run += judgement.passed + judgement.failed;
                }
                if !matches!(event, Event::Problem(_) | Event::Notice(_)) || self.said.insert(format!("{event:?}")) {
                    self.harness.engine.emit(event);
                }
            }
        }
    }
}
