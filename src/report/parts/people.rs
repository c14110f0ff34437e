//! How each person is doing, for `--by-person`.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Board, Judgement, KataId, Verdict};
use crate::report::text::{Line, Tone, table};

pub const HEADINGS: [&str; 5] = ["person", "katas solved", "accepted", "failed", "not judged"];

pub struct People {
    pub board: Board,
    totals: BTreeMap<String, Totals>,
}

/// Of solutions, but for `solved`.
#[derive(Default)]
struct Totals {
    solved: BTreeSet<KataId>,
    accepted: usize,
    failed: usize,
    unjudged: usize,
}

impl People {
    pub fn new(board: &Board) -> People {
        People { board: board.clone(), totals: BTreeMap::new() }
    }

    pub fn add(&mut self, judgement: &Judgement) {
        let is_listed = self.board.list.as_ref().is_none_or(|(_, katas)| katas.contains(&judgement.kata));
        let Some(person) = judgement.person.as_ref().filter(|_| is_listed) else { return };
        let totals = self.totals.entry(person.clone()).or_default();
        match judgement.verdict {
            Verdict::Accepted => {
                totals.accepted += 1;
                totals.solved.insert(judgement.kata.clone());
            }
            Verdict::Skipped | Verdict::JudgeError => totals.unjudged += 1,
            _ => totals.failed += 1,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.totals.keys().map(String::as_str)
    }

    /// Under [`HEADINGS`], by name. The name is the user's text.
    pub fn rows(&self) -> impl Iterator<Item = (&str, [String; 4])> {
        let of_all = self.board.list.as_ref().map(|(_, katas)| format!(" of {}", katas.len())).unwrap_or_default();
        self.totals.iter().map(move |(name, Totals { solved, accepted, failed, unjudged })| {
            let solved = format!("{}{of_all}", solved.len());
            (name.as_str(), [solved, accepted.to_string(), failed.to_string(), unjudged.to_string()])
        })
    }

    pub fn lines(&self) -> Vec<Line> {
        let row = |(name, cells): (&str, [String; 4])| {
            [Line::new(Tone::Strong, name).clip(30)].into_iter().chain(cells.map(Line::plain)).collect()
        };
        table([HEADINGS.map(Line::faint).into()].into_iter().chain(self.rows().map(row)).collect())
    }
}
