//! The end of a run of several solutions: a table of katas against languages, and a count of each verdict.

use std::collections::{BTreeMap, BTreeSet};

use super::headline::{as_declared, sign, words};
use crate::model::{Judgement, KataId, Lang, Verdict};
use crate::report::text::{Line, Tone, count, indent, table, wrap};

/// Katas with a failure come first, so those left out are the least worth seeing.
const ROWS: usize = 20;

#[derive(Default)]
pub struct Tally {
    katas: BTreeMap<KataId, BTreeMap<Lang, Counts>>,
    /// In the order of verdicts, and then those of known mistakes.
    outcomes: BTreeMap<(u8, String), usize>,
}

#[derive(Default)]
struct Counts {
    accepted: usize,
    failed: usize,
    skipped: usize,
}

impl Tally {
    pub fn add(&mut self, judgement: &Judgement) {
        let counts = self.katas.entry(judgement.kata.clone()).or_default().entry(judgement.language).or_default();
        match judgement.standing() {
            Verdict::Accepted => counts.accepted += 1,
            Verdict::Skipped => counts.skipped += 1,
            _ => counts.failed += 1,
        }
        let outcome = match as_declared(judgement) {
            Some(kept) => (u8::MAX, kept.to_owned()),
            None => (judgement.verdict as u8, words(judgement.verdict)),
        };
        *self.outcomes.entry(outcome).or_default() += 1;
    }

    pub fn solutions(&self) -> usize {
        self.outcomes.values().sum()
    }

    /// With one solution a kata, the table would only repeat the lines above it.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        if self.solutions() > self.katas.len() {
            lines.extend(indent(self.table(width - 2), 2));
            lines.push(Line::default());
        }
        lines.extend(wrap(Tone::Strong, &self.sentence(), width));
        lines
    }

    pub fn sentence(&self) -> String {
        let counts: Vec<_> = self.outcomes.iter().map(|((_, outcome), n)| format!("{n} {outcome}")).collect();
        match self.solutions() {
            0 => "No solution was judged".to_owned(),
            solutions => format!("{}: {}", count(solutions, "solution"), counts.join(", ")),
        }
    }

    fn table(&self, width: usize) -> Vec<Line> {
        let languages: BTreeSet<Lang> = self.katas.values().flat_map(BTreeMap::keys).copied().collect();
        let has_failure = |row: &BTreeMap<Lang, Counts>| row.values().any(|counts| counts.failed > 0);
        let mut katas: Vec<_> = self.katas.iter().collect();
        katas.sort_by_key(|(_, row)| !has_failure(row));
        let left_out = katas.split_off(if katas.len() > ROWS + 1 { ROWS } else { katas.len() });

        let header = ["kata"].into_iter().chain(languages.iter().map(|lang| lang.name())).map(Line::faint);
        let mut rows = vec![header.collect()];
        for (kata, row) in katas {
            let name = Line::plain(&kata.0).clip(width.saturating_sub(9 * languages.len()).max(20));
            let cells = languages.iter().map(|lang| row.get(lang).map(Counts::cell).unwrap_or_default());
            rows.push([name].into_iter().chain(cells).collect());
        }
        let mut lines = table(rows);
        if !left_out.is_empty() {
            let failing = left_out.iter().filter(|(_, row)| has_failure(row)).count();
            lines.push(Line::faint(format!("… {} more katas, {failing} with a failure", left_out.len())));
        }
        lines
    }
}

pub fn untested(files: &[String]) -> String {
    let (matches, was) = if files.len() == 1 { ("matches", "was") } else { ("match", "were") };
    let first = files.first().map_or("", String::as_str);
    format!("{} {matches} no kata and {was} not tested, such as {first}", count(files.len(), "file"))
}

impl Counts {
    fn cell(&self) -> Line {
        [(Verdict::Accepted, self.accepted), (Verdict::WrongAnswer, self.failed), (Verdict::Skipped, self.skipped)]
            .into_iter()
            .filter(|(_, solutions)| *solutions > 0)
            .map(|(verdict, solutions)| sign(verdict).and(Tone::Plain, format!(" {solutions}")))
            .reduce(|cell, next| cell.and(Tone::Plain, " ").then(next))
            .unwrap_or_default()
    }
}
