//! Reads what people copy from LeetCode: cases, stubs and statements. No I/O.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("the pattern is well formed"));
        &*PATTERN
    }};
}

mod examples;
mod fit;
mod literal;
mod notations;
mod statement;
mod stub;
#[cfg(test)]
mod tests;

pub use fit::arguments;
pub use statement::Draft;
pub use stub::Stub;

use crate::model::{Case, Diagnostic, Location, Signature};

/// Text without what a browser or a terminal adds to it.
pub struct Paste {
    /// What messages call it.
    origin: String,
    text: String,
    line_starts: Vec<usize>,
    /// Where a no-break space, a typographic minus or an invisible character stood.
    respelt: Vec<usize>,
}

impl Paste {
    pub fn new(origin: &str, copied: &str) -> Paste {
        let (mut text, mut respelt) = (String::with_capacity(copied.len()), Vec::new());
        let colours = copied.contains('\x1b').then(|| pattern!(r"\x1b\[[\d;]*m").replace_all(copied, ""));
        for letter in colours.as_deref().unwrap_or(copied).replace("\r\n", "\n").chars() {
            let plain = match letter {
                '\r' => Some('\n'),
                '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' => Some(' '),
                '−' => Some('-'),
                '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
                _ => Some(letter),
            };
            respelt.extend((plain != Some(letter)).then_some(text.len()));
            text.extend(plain);
        }
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        Paste { origin: origin.to_owned(), text, line_starts, respelt }
    }

    /// The cases of a test box, a statement or a result panel, and what the user should know of how they were read.
    pub fn cases(&self, signature: &Signature) -> Result<(Vec<Case>, Vec<String>), Diagnostic> {
        let (mut cases, mut notices) = (Vec::new(), Vec::new());
        for example in self.examples() {
            let example = example?;
            cases.extend(self.fit(&example, signature)?);
            notices.extend(example.notices);
        }
        if cases.is_empty() {
            let message = format!("there is no case in {}", self.origin);
            return Err(Diagnostic::new(message, format!("paste one, such as {}", fit::sample(signature))));
        }
        Ok((cases, notices))
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn location(&self, offset: usize) -> Location {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let text = self.text[self.line_starts[line - 1]..].chars().take_while(|&letter| letter != '\n');
        Location { file: self.origin.as_str().into(), line, text: text.take(120).collect() }
    }

    fn refusal(&self, offset: usize, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
        Diagnostic::new(message, help).at(Some(&self.location(offset)))
    }
}
