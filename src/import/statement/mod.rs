//! A kata drafted from a stub and a problem's page. What is not understood is listed, and every guess is mentioned.

mod bounds;
mod comparisons;
mod constraints;
mod names;
mod page;
mod powers;
mod promises;
mod sentences;
mod shapes;
mod subjects;
mod terms;
#[cfg(test)]
mod tests;

use super::examples::Example;
use super::stub::Stub;
use super::{Paste, fit};
use crate::model::{Case, Diagnostic, Difficulty, Judging, Ordering, Signature, Value};
use constraints::{Reader, Reading};
use page::Page;

/// A kata that is yet to be written down.
pub struct Draft {
    pub title: Option<String>,
    pub leetcode: Option<u32>,
    pub difficulty: Option<Difficulty>,
    /// The paragraphs before the examples, and then the explanation of each example.
    pub description: Vec<String>,
    pub signature: Signature,
    pub judging: Judging,
    pub cases: Vec<Case>,
    /// What its author should know, though it does not keep cases from being generated.
    pub remarks: Vec<String>,
    /// Until its author has settled all of these, generated inputs could be illegal or be misjudged.
    pub unread: Vec<String>,
}

impl Paste {
    /// The title of a problem's page.
    pub fn title(&self) -> Option<String> {
        Page::read(&self.text).title
    }
}

impl Draft {
    /// It is an error if the page has examples, and none is of the stub's shape.
    pub fn new(stub: Stub, statement: Option<&Paste>) -> Result<Draft, Diagnostic> {
        let Stub { mut signature, is_loose, doubts: mut unread } = stub;
        let page = statement.map(|paste| Page::read(&paste.text)).unwrap_or_default();
        let mut examples = statement.map(Paste::labelled_examples).unwrap_or_default();
        let renamed =
            shapes::learn(&mut signature, &mut examples.iter_mut().flatten().collect::<Vec<_>>(), &page, is_loose);
        let inputs = statement.map(|paste| inputs(paste, &examples, &signature)).transpose()?.unwrap_or_default();
        let Reading { signature, answer_range, powers, unread: notes } =
            Reader { page: &page, is_loose, renamed, inputs: &inputs }.read(&signature);
        unread.extend(notes);

        let mut judging = Judging { order: page.order(&signature, &mut unread), answer_range, ..Judging::default() };
        // Where the order is free, an example's "is also accepted" is about that.
        let asides = page.examples.iter().map(String::as_str).filter(|_| judging.order == Ordering::Exact);
        let several = page.sentences().chain(asides).find(|sentence| promises::allows_several(sentence));
        let several = several.filter(|_| !signature.is_random() && !shapes::has_one_answer(&signature));
        judging.several_answers = several.is_some();
        let several =
            several.map(|sentence| format!("several answers can be right, so the rules need a `check`: {sentence}"));
        let remarks = powers.note().into_iter().chain(several).collect();
        let cases = statement.map(|paste| cases(paste, examples, &signature, &mut unread)).unwrap_or_default();
        let description = [page.description.clone(), page.explanations()].concat();
        let Page { title, leetcode, difficulty, .. } = page;
        Ok(Draft { title, leetcode, difficulty, description, signature, judging, cases, remarks, unread })
    }
}

/// The inputs of the examples that fit a signature without constraints.
fn inputs(
    paste: &Paste,
    examples: &[Result<Example, Diagnostic>],
    signature: &Signature,
) -> Result<Vec<Vec<Value>>, Diagnostic> {
    let read = examples.iter().flatten().map(|example| paste.fit(example, signature));
    let (fitting, misfits): (Vec<_>, Vec<_>) = read.partition(Result::is_ok);
    match misfits.into_iter().find_map(Result::err).filter(|_| fitting.is_empty()) {
        Some(misfit) => Err(Diagnostic::new(
            format!(
                "no example fits `{}`, so kata cannot run a problem of this shape: {}",
                signature.name(),
                misfit.message
            ),
            format!("check that the stub is that of this page, whose examples should give {}", fit::sample(signature)),
        )),
        None => Ok(fitting.into_iter().flatten().flatten().map(|case| case.input).collect()),
    }
}

/// The examples that fit the signature. The others are listed.
fn cases(
    paste: &Paste,
    examples: Vec<Result<Example, Diagnostic>>,
    signature: &Signature,
    unread: &mut Vec<String>,
) -> Vec<Case> {
    if examples.is_empty() {
        unread.push("no example was found: each starts with `Input:`".to_owned());
    }
    let mut cases = Vec::new();
    for (number, example) in (1..).zip(examples) {
        let name = format!("example {number}");
        match example.and_then(|example| paste.fit(&example, signature)).as_deref() {
            Ok([case]) if case.expect.is_some() => cases.push(Case { name, ..case.clone() }),
            Ok(_) => unread.push(format!("{name} is left out: it has no output")),
            Err(problem) => unread.push(format!("{name} is left out: {}", problem.message)),
        }
    }
    cases
}
