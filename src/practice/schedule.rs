//! When a solved kata is due again, and which kata comes next.

use std::collections::BTreeMap;
use std::time::Duration;

use chrono::{DateTime, Utc};
use rs_fsrs::{Card, FSRS, Parameters, Rating};

use super::{History, LONGEST_THOUGHT, Solve, Standing};
use crate::model::Difficulty;
use crate::workspace::Listing;

const FLUENT: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Status {
    /// Never started
    New,
    /// Started, and not yet accepted
    Started,
    /// Accepted
    Solved,
    /// Solved, and due for review
    Due,
}

/// The kata to do next.
pub struct Choice<'k> {
    pub kata: &'k Listing,
    pub reason: Reason,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Review,
    New,
    Unfinished,
    /// The first of a study list that is not solved.
    Listed,
}

/// A kata's first tag.
pub fn topic(kata: &Listing) -> &str {
    kata.tags.first().map_or("other", String::as_str)
}

pub fn by_topic<'k>(katas: &[&'k Listing]) -> BTreeMap<&'k str, Vec<&'k Listing>> {
    let mut topics: BTreeMap<&str, Vec<&Listing>> = BTreeMap::new();
    katas.iter().for_each(|kata| topics.entry(topic(kata)).or_default().push(kata));
    topics
}

impl History {
    pub fn status(&self, kata: &Listing) -> Status {
        let standing = self.of(&kata.id);
        match &standing.attempt {
            None => Status::New,
            Some(attempt) if !attempt.is_solved => Status::Started,
            _ if standing.due().is_some_and(|due| due <= self.now) => Status::Due,
            _ => Status::Solved,
        }
    }

    /// The review that has waited longest, else the easiest new kata of the weakest topic, else what was left undone.
    pub fn next<'k>(&self, katas: &[&'k Listing]) -> Option<Choice<'k>> {
        let with = |status| katas.iter().copied().filter(move |kata| self.status(kata) == status);
        let last_seen = |kata: &&Listing| self.of(&kata.id).attempt.as_ref().map(|attempt| attempt.last_seen);
        let strengths = self.strengths(katas);
        let candidates = [
            (Reason::Review, self.review(katas)),
            (Reason::New, with(Status::New).min_by_key(|kata| (strengths[topic(kata)], rank(kata)))),
            (Reason::Unfinished, with(Status::Started).min_by_key(last_seen)),
        ];
        candidates.into_iter().find_map(|(reason, kata)| Some(Choice { kata: kata?, reason }))
    }

    /// The review among `katas` that has waited longest, else the first of `listed` that is not solved.
    pub fn next_listed<'k>(&self, katas: &[&'k Listing], listed: &[&'k Listing]) -> Option<Choice<'k>> {
        let unsolved = listed.iter().find(|kata| !self.of(&kata.id).is_solved());
        let review = self.review(katas).map(|kata| Choice { kata, reason: Reason::Review });
        review.or(unsolved.map(|kata| Choice { kata, reason: Reason::Listed }))
    }

    fn review<'k>(&self, katas: &[&'k Listing]) -> Option<&'k Listing> {
        katas.iter().copied().filter(|kata| self.status(kata) == Status::Due).min_by_key(|kata| self.of(&kata.id).due())
    }

    /// For an interview: a kata without any record, of medium difficulty where there is one, from the weakest topic.
    pub fn unseen<'k>(&self, katas: &[&'k Listing], may_be: impl Fn(&Listing) -> bool) -> Option<&'k Listing> {
        let unseen = katas.iter().copied().filter(|kata| !self.standings.contains_key(&kata.id) && may_be(kata));
        let is_unusual = |kata: &Listing| kata.difficulty != Some(Difficulty::Medium);
        let strengths = self.strengths(katas);
        unseen.min_by_key(|kata| (is_unusual(kata), strengths[topic(kata)], rank(kata)))
    }

    /// In thousandths: the share of each topic that is solved, with half marks where that took help.
    fn strengths<'k>(&self, katas: &[&'k Listing]) -> BTreeMap<&'k str, usize> {
        let marks = |kata: &&Listing| match self.of(&kata.id).solves.last().map(Solve::rating) {
            None => 0,
            Some(Rating::Again | Rating::Hard) => 500,
            Some(Rating::Good | Rating::Easy) => 1000,
        };
        let strength = |katas: Vec<&Listing>| katas.iter().map(marks).sum::<usize>() / katas.len();
        by_topic(katas).into_iter().map(|(topic, katas)| (topic, strength(katas))).collect()
    }
}

fn rank(kata: &Listing) -> (Difficulty, u32) {
    (kata.difficulty.unwrap_or(Difficulty::Medium), kata.leetcode.unwrap_or(u32::MAX))
}

impl Standing {
    pub fn due(&self) -> Option<DateTime<Utc>> {
        // The short term is for flash cards, which come back within minutes.
        let scheduler = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let first = self.solves.first()?.at;
        let card = Card { due: first, last_review: first, ..Card::default() };
        Some(self.solves.iter().fold(card, |card, solve| scheduler.next(card, solve.at, solve.rating()).card).due)
    }
}

impl Solve {
    fn rating(&self) -> Rating {
        match self {
            Solve { revealed: true, .. } => Rating::Again,
            _ if self.hints > 0 || self.time >= LONGEST_THOUGHT => Rating::Hard,
            _ if self.runs == 1 && self.time <= FLUENT => Rating::Easy,
            _ => Rating::Good,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days_until_due(solves: &[(i64, usize, usize, bool)]) -> i64 {
        let day = |number| DateTime::UNIX_EPOCH + chrono::Duration::days(number);
        let solve = |&(at, runs, hints, revealed)| Solve {
            at: day(at),
            time: FLUENT,
            runs,
            hints,
            revealed,
            written_only: false,
        };
        let standing = Standing { solves: solves.iter().map(solve).collect(), ..Standing::default() };
        (standing.due().unwrap() - standing.solves.last().unwrap().at).num_days()
    }

    #[test]
    fn the_more_help_it_took_the_sooner_a_kata_comes_back() {
        let days = [(0, 3, 0, true), (0, 3, 1, false), (0, 3, 0, false), (0, 1, 0, false)];
        assert_eq!(days.map(|solve| days_until_due(&[solve])), [1, 2, 3, 15]);
    }

    #[test]
    fn a_review_that_goes_well_lengthens_the_wait() {
        assert!(days_until_due(&[(0, 3, 0, false), (3, 3, 0, false)]) > 7);
    }
}
