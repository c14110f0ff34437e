//! Finds the values in a test box, a statement or a result panel, before anything is known of their types.

use std::ops::Range;

use super::{Paste, literal, notations};
use crate::model::{Diagnostic, Value};

/// What stands under one `Input`, or a whole test box, which may hold many cases.
#[derive(Default)]
pub struct Example {
    pub offset: usize,
    pub values: Vec<Given>,
    pub answer: Option<Given>,
    pub notices: Vec<String>,
}

pub struct Given {
    pub offset: usize,
    pub name: Option<String>,
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Input,
    Output,
    Expected,
    /// `Case 2`, `Example 2`, or the top of the text.
    Start,
    /// An explanation, what was printed, or the rest of the page.
    Other,
}

/// The text from after one label to the next.
struct Section {
    label: Label,
    span: Range<usize>,
}

const VALUE_HELP: &str = "write values as LeetCode does, such as [1,null,2], \"text\" or 2.5";

impl Paste {
    /// Those of a page, where each has the label `Input`.
    pub(super) fn labelled_examples(&self) -> Vec<Result<Example, Diagnostic>> {
        self.examples_in(&self.sections())
    }

    pub(super) fn examples(&self) -> Vec<Result<Example, Diagnostic>> {
        let mut sections = self.sections();
        // A selection often starts just after the first `Input`, and a test box has none.
        let labelled = sections.iter().position(|section| !matches!(section.label, Label::Start | Label::Other));
        if labelled.is_none_or(|first| sections[first].label != Label::Input) {
            for section in sections.iter_mut().take(labelled.unwrap_or(usize::MAX)) {
                if section.label == Label::Start && !self.text[section.span.clone()].trim().is_empty() {
                    section.label = Label::Input;
                }
            }
        }
        self.examples_in(&sections)
    }

    fn examples_in(&self, sections: &[Section]) -> Vec<Result<Example, Diagnostic>> {
        let groups = sections.chunk_by(|_, next| next.label != Label::Input);
        groups.filter(|group| group[0].label == Label::Input).map(|group| self.example(group)).collect()
    }

    fn sections(&self) -> Vec<Section> {
        let mut sections = vec![Section { label: Label::Start, span: 0..self.text.len() }];
        for &start in &self.line_starts {
            if let Some((label, length)) = label(first_line(&self.text[start..])) {
                let last = sections.len() - 1;
                sections[last].span.end = start;
                sections.push(Section { label, span: start + length..self.text.len() });
            }
        }
        sections
    }

    fn example(&self, sections: &[Section]) -> Result<Example, Diagnostic> {
        let input = sections[0].span.clone();
        let mut example = Example { offset: input.start, ..Example::default() };
        example.values = self.values(input.clone(), usize::MAX, &mut example.notices)?;
        let labelled = |label| sections.iter().filter(|section| section.label == label).collect::<Vec<_>>();
        let (outputs, expected) = (labelled(Label::Output), labelled(Label::Expected));
        if let Some(second) = outputs.get(1).or(expected.get(1)) {
            return Err(self.refusal(second.span.start, "this answer has no input", "put `Input:` before each input"));
        }
        // A result panel puts each value below its name, and its `Output` is that of the user's solution.
        let is_panel = self.text[input].lines().any(|line| line.trim_end().ends_with('='))
            && outputs.iter().any(|output| !self.text[..output.span.start].ends_with([':', '*']));
        if is_panel && expected.is_empty() {
            let notice = "the panel's `Output` is not taken for the right answer; paste its `Expected` as well";
            example.notices.push(notice.to_owned());
        } else if let Some(Section { span, .. }) = expected.first().or(outputs.first()) {
            let rest = &self.text[span.start..sections[sections.len() - 1].span.end];
            let answer = match notations::answer(&self.text[span.clone()], rest) {
                Some(value) => Some(Given { offset: span.start, name: None, value }),
                None => self.values(span.clone(), 1, &mut example.notices)?.pop(),
            };
            let missing = || self.refusal(span.start, "the answer is missing", "write it here, or remove this line");
            example.answer = Some(answer.ok_or_else(missing)?);
        }
        notations::join_lists(&mut example);
        Ok(example)
    }

    /// At most so many values; the lines after them are prose.
    fn values(&self, span: Range<usize>, most: usize, notices: &mut Vec<String>) -> Result<Vec<Given>, Diagnostic> {
        let offset_of = |rest: &str| span.end - rest.len();
        let (mut values, mut rest) = (Vec::new(), past_decoration(&self.text[span.clone()]));
        while !rest.is_empty() && values.len() < most {
            let offset = offset_of(rest);
            let (name, text) = name(rest).map_or((None, rest), |(name, text)| (Some(name.to_owned()), text));
            let literal = literal::read(text).map_err(|reason| {
                self.refusal(offset_of(text), format!("this value cannot be read: {reason}"), VALUE_HELP)
            })?;
            let after = &text[literal.length..];
            notices.extend(self.respelling(offset_of(text)..offset_of(after)));
            values.push(Given { offset, name, value: literal.value });

            rest = after.trim_start_matches([' ', '\t', ',', '`']);
            let may_go_on = values.len() < most && self::name(rest).is_some();
            if !(rest.is_empty() || rest.starts_with('\n') || may_go_on) {
                let stray: String = first_line(after).trim().chars().take(40).collect();
                let help = "put each value on a line of its own, or name it: `k = 4`";
                return Err(self.refusal(offset_of(after), format!("`{stray}` follows a value"), help));
            }
            rest = past_decoration(rest);
        }
        Ok(values)
    }

    /// Says so if a character was made plain within a string, where it may have been meant.
    fn respelling(&self, literal: Range<usize>) -> Option<String> {
        let inside = &self.respelt[self.respelt.partition_point(|&at| at <= literal.start)..];
        let (mut from, mut is_in_string) = (literal.start, false);
        let at = inside.iter().take_while(|&&at| at < literal.end).find(|&&at| {
            let passed = self.text[from..at].replace("\\\\", "").replace("\\\"", "");
            is_in_string ^= passed.matches(['"', '“', '”']).count() % 2 == 1;
            from = at;
            is_in_string
        })?;
        Some(format!(
            "line {}: a typographic space or minus in a string is read as a plain one; an escape such as \\u00a0 keeps it",
            self.location(*at).line
        ))
    }
}

/// The label that a line starts with, and its length. Markdown's emphasis may stand around it.
fn label(line: &str) -> Option<(Label, usize)> {
    if !line.trim_start_matches([' ', '\t', '*', '#', '>', '-']).starts_with(char::is_alphabetic) {
        return None;
    }
    let found = pattern!(
        r"(?ix)^[\s*\#>-]*
        (?: (?:last\ executed\ |your\ )?(?<input>input) | (?<output>output) | (?<expected>expected)(?:\ output|\ answer)?
          | (?<start>example\ ?\d* | case\ \d+) | explanation\ ?\d* | stdout | constraints | follow.?up | note )
        \**\ ?(?:[:：]\**|\s*$)"
    )
    .captures(line)?;
    let groups =
        [("input", Label::Input), ("output", Label::Output), ("expected", Label::Expected), ("start", Label::Start)];
    let named = groups.into_iter().find(|(group, _)| found.name(group).is_some());
    Some((named.map_or(Label::Other, |(_, label)| label), found[0].len()))
}

/// The `name =` that a text starts with, and what follows it.
fn name(text: &str) -> Option<(&str, &str)> {
    let length = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?;
    let value = text[length..].trim_start_matches([' ', '\t']).strip_prefix('=')?;
    text.starts_with(char::is_alphabetic).then(|| (&text[..length], value.trim_start()))
}

/// Skips white space, Markdown's fences, and the words on a panel's buttons.
fn past_decoration(mut text: &str) -> &str {
    const BUTTONS: [&str; 7] = ["use testcase", "open testcase", "view all", "view less", "view more", "diff", "copy"];
    loop {
        text = text.trim_start();
        let is_button = |button: &&str| {
            let words = text.get(..button.len()).filter(|words| words.eq_ignore_ascii_case(button));
            words.is_some()
                && text[button.len()..].trim_start_matches(' ').chars().next().is_none_or(|next| next == '\n')
        };
        if !text.starts_with("```") && !BUTTONS.iter().any(is_button) {
            return text.trim_start_matches('`');
        }
        text = &text[first_line(text).len()..];
    }
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}
