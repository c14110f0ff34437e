//! What `kata run` shows of one input.

use super::page_width;
use crate::model::{Case, Judgement, Signature, Verdict};
use crate::report::parts::headline::{cost, sign};
use crate::report::parts::screen::quoted;
use crate::report::picture::{self, Room};
use crate::report::text::{Line, Tone, indent, styled};

pub fn printed(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let lines = [Line::new(Tone::Strong, "Printed")].into_iter().chain(text.lines().map(quoted));
    styled(&lines.chain([Line::default()]).collect::<Vec<_>>())
}

/// For an input that did not fail. Its `expect` is the solution's answer.
pub fn answer(signature: &Signature, case: &Case, judgement: &Judgement) -> String {
    let verdict = match judgement.compared {
        0 => sign(Verdict::Skipped).and(Tone::Warning, " not judged").and(Tone::Plain, ": no right answer is known"),
        _ => sign(Verdict::Accepted).and(Tone::Good, " right answer"),
    };
    let picture = picture::example(signature, case, Room { width: page_width() - 2, height: 40 });
    styled(&[indent(picture, 2), vec![verdict.and(Tone::Faint, cost(judgement.slowest, 0))]].concat())
}
