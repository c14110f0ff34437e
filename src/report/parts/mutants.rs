//! What `kata check --mutants` found, as lines of text.

use super::headline::{MARGIN, sign, words};
use crate::model::{ChangedLine, Failure, MutantCounts, Mutants, Verdict};
use crate::report::picture::{self, Room};
use crate::report::text::{Line, Tone, count, indent, shorten, wrap};

const PICTURE_HEIGHT: usize = 14;

/// A line for the kata, and below it each hole and each listed survivor.
pub fn kata(mutants: &Mutants, width: usize) -> Vec<Line> {
    let Mutants { kata, file, counts, holes, harmless } = mutants;
    let verdict = if holes.is_empty() { Verdict::Accepted } else { Verdict::WrongAnswer };
    let headline =
        sign(verdict).and(Tone::Strong, format!(" {kata}")).and(Tone::Faint, format!("  {}", counts_in_words(*counts)));
    let holes = holes.iter().map(|(change, failure)| {
        [changed(Line::new(Tone::Bad, "Hole"), file, change), evidence(failure, width - MARGIN)].concat()
    });
    let harmless = harmless.iter().map(|change| changed(Line::new(Tone::Warning, "Probably harmless"), file, change));
    let parts = holes.chain(harmless).flat_map(|part| [vec![Line::default()], indent(part, MARGIN)].concat());
    [headline].into_iter().chain(parts).collect()
}

/// The last line of the run.
pub fn total(counts: MutantCounts) -> Line {
    let all = count(counts.caught + counts.holes + counts.harmless, "mutant");
    Line::new(Tone::Strong, format!("{all}: {}", counts_in_words(counts)))
}

fn counts_in_words(MutantCounts { caught, holes, harmless }: MutantCounts) -> String {
    format!("{caught} caught, {}, {harmless} probably harmless", count(holes, "hole"))
}

/// The code is never clipped, for the change may be at its end.
fn changed(label: Line, file: &str, ChangedLine { line, before, after }: &ChangedLine) -> Vec<Line> {
    let place = label.and(Tone::Plain, format!(" at {file}:{line}"));
    vec![place, Line::plain(format!("- {before}")), Line::plain(format!("+ {after}"))]
}

fn evidence(failure: &Failure, width: usize) -> Vec<Line> {
    let mut lines = wrap(Tone::Plain, "The plain run accepts this change. Add a case like this one:", width);
    lines.extend(picture::failure(failure, Room { width, height: PICTURE_HEIGHT }));
    if failure.message != "differs" {
        lines.extend(shorten(wrap(Tone::Plain, &format!("{}: {}", words(failure.verdict), failure.message), width), 3));
    }
    lines
}
