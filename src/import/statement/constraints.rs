//! Puts a page's constraints and promises on a signature, and lists what is left for its author.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexSet;

use super::page::Page;
use super::powers::Powers;
use super::subjects::{Subjects, attempt};
use super::{bounds, comparisons, names, promises, sentences, shapes, terms};
use crate::model::{Bounds, Param, Role, Signature, Type, Value};

/// Far more than any page has. What lies beyond is unread.
const MAX_LINES: usize = 60;
const MAX_LINE_BYTES: usize = 400;

/// What is to be read, and what it is checked against.
pub struct Reader<'a> {
    pub page: &'a Page,
    pub is_loose: bool,
    /// The names that the page has for parameters, where the stub has others.
    pub renamed: HashMap<String, usize>,
    /// The inputs of the examples.
    pub inputs: &'a [Vec<Value>],
}

pub struct Reading {
    pub signature: Signature,
    pub answer_range: Option<Bounds>,
    pub powers: Powers,
    /// What is left for the author.
    pub unread: Vec<String>,
}

impl Reader<'_> {
    /// Numbers such as 105 are taken for powers, unless only the numbers themselves fit the examples.
    pub fn read(&self, signature: &Signature) -> Reading {
        let guessed = self.read_with(signature.clone(), Powers::default());
        let plain = self.read_with(signature.clone(), Powers::none());
        let is_better = !self.fit(&guessed.signature) || plain.unread.len() < guessed.unread.len();
        if is_better && self.fit(&plain.signature) { plain } else { guessed }
    }

    fn fit(&self, signature: &Signature) -> bool {
        self.inputs.iter().all(|input| signature.violation(input).is_none())
    }

    fn read_with(&self, mut signature: Signature, mut powers: Powers) -> Reading {
        let (page, mut subjects) = (self.page, self.subjects(&mut signature));
        let description = page.description.join(" ");
        [&description].into_iter().chain(&page.constraints).for_each(|text| names::learn_columns(text, &mut subjects));
        names::learn_grids(&page.constraints, &description, &mut subjects);

        // A line may use a name that a later one gives, so all names are learnt before any bound.
        let mut lines = Vec::new();
        for line in page.constraints.iter().take(MAX_LINES) {
            let line = sentences::bare(&powers.restore(&terms::normalised(if line.len() > MAX_LINE_BYTES {
                ""
            } else {
                line
            })));
            let line = sentences::as_comparison(&line, &subjects).unwrap_or(line);
            comparisons::learn_equalities(&line, &mut subjects);
            lines.push(line);
        }
        page.sentences().for_each(|sentence| names::learn_sizes(sentence, &mut subjects));
        let mut pairs = Vec::new();
        let others: Vec<usize> = (0..lines.len())
            .filter(|&number| !comparisons::read(number, &lines[number], &mut subjects, &mut pairs))
            .collect();
        let mut unread: BTreeSet<usize> = bounds::settle(&pairs, &mut subjects);

        let mut words = Words { reader: self, description, subjects, signature, answer_range: None };
        // The description comes first, for it says which methods are random.
        let is_open = |sentence: &&str| !words.read_promise(sentence, &mut powers);
        let open: Vec<&str> = page.sentences().take(MAX_LINES * 4).chain(page.asides()).filter(is_open).collect();
        unread.extend(others.into_iter().filter(|&number| !words.read(&lines[number])));

        let Words { subjects, mut signature, answer_range, .. } = words;
        let mut notes: Vec<String> =
            unread.iter().map(|&number| format!("not understood: {}", page.constraints[number])).collect();
        notes.extend(page.constraints.get(MAX_LINES).map(|next| format!("not read, nor anything after it: {next}")));
        notes.extend(subjects.params.iter().filter_map(gap).collect::<IndexSet<_>>());
        notes.extend(open.into_iter().map(|sentence| format!("a rule in the text: {sentence}")));
        put_back(&subjects, &mut signature);
        Reading { signature, answer_range, powers, unread: notes }
    }

    fn subjects(&self, signature: &mut Signature) -> Subjects {
        let mut subjects = Subjects { is_loose: self.is_loose, renamed: self.renamed.clone(), ..Subjects::default() };
        subjects.shared = if let Signature::Class(class) = signature { class.params.len() } else { 0 };
        for params in lists_of(signature) {
            subjects.firsts.extend([subjects.params.len()].repeat(params.len()));
            subjects.params.extend_from_slice(params);
        }
        subjects
    }
}

/// Reads the sentences, once the comparisons are settled.
struct Words<'a> {
    reader: &'a Reader<'a>,
    description: String,
    subjects: Subjects,
    signature: Signature,
    answer_range: Option<Bounds>,
}

impl Words<'_> {
    /// Whether the line is understood.
    fn read(&mut self, line: &str) -> bool {
        if let Some(range) = sentences::answer_range(line, self.signature.answer_type(), &self.subjects) {
            self.answer_range = Some(range);
            return true;
        }
        let is_about_calls = self.read_calls(line);
        let (reader, signature, description) = (self.reader, &self.signature, &self.description);
        let read = |subjects: &mut Subjects| {
            sentences::read(line, subjects) || sentences::describe_edges(line, description, subjects)
        };
        is_about_calls
            || sentences::is_harmless(line)
            || attempt(&mut self.subjects, &fits(reader, signature), read)
            || self.read_both(line)
    }

    /// Two sentences, or two clauses, on one line.
    fn read_both(&mut self, line: &str) -> bool {
        let halves = pattern!(r"^(.+?)(?:\. |,? and )((?:there|all|[A-Za-z]+ is) .+)$").captures(line);
        halves.is_some_and(|halves| self.read(&halves[1]) && self.read(&sentences::bare(&halves[2])))
    }

    fn read_calls(&mut self, line: &str) -> bool {
        let Signature::Class(class) = &mut self.signature else { return false };
        sentences::read_calls(line, class, &mut self.subjects)
    }

    /// Whether the sentence of the description leaves nothing to do.
    fn read_promise(&mut self, sentence: &str, powers: &mut Powers) -> bool {
        // The judge that such a page shows is the one that its shape has.
        if self.read_calls(&terms::normalised(sentence))
            || sentence == "Custom Judge:" && shapes::has_own_judge(&self.signature)
        {
            return true;
        }
        if !promises::is_promise(sentence) {
            let fits = fits(self.reader, &self.signature);
            return promises::read_premise(sentence, &self.description, &mut self.subjects, &fits);
        }
        let line = sentences::bare(&powers.restore(&terms::normalised(sentence)));
        let is_remainder = |line: &String| line.contains('%');
        match sentences::as_comparison(&line, &self.subjects).filter(is_remainder) {
            Some(remainder) => comparisons::read(0, &remainder, &mut self.subjects, &mut Vec::new()),
            None => self.read(&line),
        }
    }
}

/// Whether the examples keep the constraints that have been read so far.
fn fits<'a>(reader: &'a Reader<'_>, signature: &'a Signature) -> impl Fn(&Subjects) -> bool + 'a {
    |subjects| {
        let mut signature = signature.clone();
        put_back(subjects, &mut signature);
        reader.fit(&signature)
    }
}

fn lists_of(signature: &mut Signature) -> Vec<&mut [Param]> {
    match signature {
        Signature::Function(function) => vec![&mut function.params],
        Signature::RoundTrip(trip) => vec![std::slice::from_mut(&mut trip.param)],
        Signature::Class(class) => {
            let methods = class.methods.iter_mut().map(|method| &mut method.function.params[..]);
            [&mut class.params[..]].into_iter().chain(methods).collect()
        }
    }
}

fn put_back(subjects: &Subjects, signature: &mut Signature) {
    lists_of(signature).into_iter().flatten().zip(&subjects.params).for_each(|(param, read)| *param = read.clone());
}

/// What a parameter would be generated without.
fn gap(param: &Param) -> Option<String> {
    let (ty, has) = (param.value_type(), &param.constraints);
    let (item, inner) = (ty.element(), ty.innermost());
    let keys = [
        ("`len`", ty.has_length() && has.len.is_none()),
        ("`inner_len`", (item.is_some_and(Type::has_length) || *ty == Type::Maze) && has.inner_len.is_none()),
        ("`range`", (inner.is_number() || inner.has_integer_fields()) && has.range_of_column(0).is_none()),
        ("`alphabet`", matches!(inner, Type::Char | Type::String) && has.alphabet.is_none()),
        ("bound on its innermost lengths", item.and_then(Type::element).is_some_and(Type::has_length)),
    ];
    let lacking: Vec<&str> =
        keys.into_iter().filter(|(_, lacks)| *lacks && has.permutation_of.is_none()).map(|(key, _)| key).collect();
    (!lacking.is_empty() && param.role == Role::Plain)
        .then(|| format!("`{}` has no {}", param.name, lacking.join(" and no ")))
}
