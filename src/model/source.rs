//! A program as text: a solution, a reference, a known mistake or a kata's rules.

use std::sync::Arc;

use super::{Lang, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The path as reports show it.
    pub path: String,
    pub lang: Lang,
    /// Without a byte-order mark, and with `\n` for each line end.
    pub text: Arc<str>,
}

/// What a wrong solution declares in its first line: `expect <verdict>: <the mistake, in words>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub verdicts: Vec<Verdict>,
    pub description: String,
}

impl Source {
    pub fn mistake(&self) -> Result<Mistake, String> {
        let first_line = self.text.lines().next().unwrap_or_default();
        let comment = first_line.trim_start_matches(['/', '#', '*', ' ', '\t']).trim_end_matches(['/', '*', ' ']);
        let (verdicts, description) = comment
            .strip_prefix("expect ")
            .and_then(|declaration| declaration.split_once(':'))
            .ok_or("its first line must be a comment like `expect wrong-answer: <the mistake, in words>`")?;
        let verdicts = verdicts.split('|').map(|verdict| verdict.trim().parse()).collect::<Result<_, _>>()?;
        Ok(Mistake { verdicts, description: description.trim().to_owned() })
    }
}
