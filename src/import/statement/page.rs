//! Cuts a problem's page into its heading, its description and its constraints.

use regex_lite::Regex;

use crate::model::{Difficulty, Ordering, Signature, Type};

#[derive(Default)]
pub struct Page {
    pub title: Option<String>,
    pub leetcode: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub description: Vec<String>,
    /// The examples, with their explanations and any notes.
    pub examples: Vec<String>,
    /// One a line, without its bullet.
    pub constraints: Vec<String>,
}

impl Page {
    pub fn read(text: &str) -> Page {
        let mut page = Page::default();
        let mut lines = text.lines().map(undecorated).filter(|line| !line.is_empty()).peekable();
        let ends_description = pattern!(r"(?i)^(example ?\d* ?:?$|example ?\d* ?:|input ?(:|$)|constraints ?(:|$))");
        while let Some(line) = lines.next_if(|line| !ends_description.is_match(line)) {
            page.take(line);
        }
        let heading = pattern!(r"(?i)^constraints ?(: ?|$)");
        page.examples = std::iter::from_fn(|| lines.next_if(|line| !heading.is_match(line))).collect();
        let lines = lines.map(|line| heading.replace(&line, "").into_owned());
        let footer = pattern!(
            r"(?i)^(follow.?up|(class|impl|struct|var) \w|(func|function) \w+\(|type \w+ struct|/\*|# def|seen this question|note: this (question|problem) is the same|(accepted|topics|companies|hint \d+|similar questions)$|accepted ?[\d,.]|copyright)"
        );
        page.constraints = lines.filter(|line| !line.is_empty()).take_while(|line| !footer.is_match(line)).collect();
        page
    }

    /// A line from before the examples. The page's own heading and buttons come first.
    fn take(&mut self, line: String) {
        if self.description.is_empty() {
            let numbered = pattern!(r"^(\d{1,5})\. (.{1,100})$").captures(&line);
            if let Some(found) = numbered.filter(|_| self.title.is_none()) {
                (self.leetcode, self.title) = (found[1].parse().ok(), Some(found[2].to_owned()));
                return;
            }
            self.difficulty = self.difficulty.or(line.parse().ok());
            if line.split(' ').count() < 4 && !line.ends_with(['.', ':']) {
                return;
            }
        }
        self.description.push(line);
    }

    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.description.iter().flat_map(|paragraph| paragraph.split_inclusive(". ")).map(str::trim)
    }

    /// The notes among the examples that may promise something.
    pub fn asides(&self) -> impl Iterator<Item = &str> {
        self.examples
            .iter()
            .map(String::as_str)
            .filter(|line| pattern!(r"(?i)^note.*(assum|guarantee)").is_match(line))
            .take(3)
    }

    /// A paragraph for each line that explains an example. The first of each says which example.
    pub fn explanations(&self) -> Vec<String> {
        let (mut paragraphs, mut number, mut is_inside) = (Vec::new(), 0, false);
        let mut label = None;
        for line in &self.examples {
            number += usize::from(pattern!(r"(?i)^input ?(:|$)").is_match(line));
            let opening = pattern!(r"(?i)^explanation ?\d*(: ?|$)").find(line);
            label = opening.map(|_| format!("Example {number}: ")).or(label);
            is_inside =
                (is_inside || opening.is_some()) && !pattern!(r"(?i)^(example ?\d* ?:?$|input ?(:|$))").is_match(line);
            let text = &line[opening.map_or(0, |found| found.end())..];
            paragraphs.extend((is_inside && !text.is_empty()).then(|| label.take().unwrap_or_default() + text));
        }
        paragraphs
    }

    /// Whether it asks for all things of a kind, and has no word about their order.
    fn asks_for_a_set(&self) -> bool {
        let has_order = pattern!(r"(?i)order|sort|lexicograph|creasing|scending|\bith\b|\[i\]|for each|sequence");
        let asks_for_all = pattern!(r"(?i)\b(find|return) (a list of )?all\b");
        self.sentences().any(|sentence| asks_for_all.is_match(sentence))
            && !self.sentences().any(|sentence| has_order.is_match(sentence))
    }

    /// What "in any order" means for this answer.
    pub fn order(&self, signature: &Signature, unread: &mut Vec<String>) -> Ordering {
        let frees_order = pattern!(
            r"(?i)\b(any|arbitrary) order|order .{0,60}(does not|doesn.t) matter|order of the elements may be changed"
        );
        let Some(sentence) = self.sentences().find(|sentence| frees_order.is_match(sentence)) else {
            let is_list = signature.answer_type().and_then(Type::element).is_some_and(|item| item.element().is_none());
            return if is_list && self.asks_for_a_set() { Ordering::Any } else { Ordering::Exact };
        };
        let is_of_the_answer = pattern!(r"(?i)return|answer|result|output|may be changed").is_match(sentence);
        match signature.answer_type().map(Type::element) {
            // An answer that is no list has no order.
            Some(None) => Ordering::Exact,
            Some(Some(item)) if is_of_the_answer && item.element().is_none() => Ordering::Any,
            Some(Some(_))
                if pattern!(r"(?i)\bin the lists may be returned|return the indices of the \w+ in any order")
                    .is_match(sentence) =>
            {
                Ordering::AnyInner
            }
            Some(Some(_)) if is_of_the_answer => {
                let says = |words: &Regex| self.sentences().any(|sentence| words.is_match(sentence));
                if says(pattern!(
                    r"(?i)\b(subsets|combinations|triplets|quadruplets|group (all |the )?(anagrams|strings))\b"
                )) {
                    return Ordering::AnyNested;
                }
                let keeps_inner = says(pattern!(
                    r"(?i)\b(permutations|paths|pairs|coordinates|partitioning|sequences|subsequences|boards?)\b"
                ));
                let levels = "`order = \"any\"` allows any order in the outer list only; \"any-nested\" allows it at every level";
                unread.extend((!keeps_inner).then(|| levels.to_owned()));
                Ordering::Any
            }
            _ => {
                unread.push(format!("`order` in [judge] may be needed: {sentence}"));
                Ordering::Exact
            }
        }
    }
}

/// Without Markdown's marks, a bullet, and runs of spaces.
fn undecorated(line: &str) -> String {
    let line = pattern!(r"(\d)(?:\*\*| \*\* )(\d)").replace_all(line, "$1^$2");
    let line = pattern!(r"^\s*(#+|[-*•◦]) |`|\*\*|</sup>|<!--.*?-->").replace_all(&line, "").replace("<sup>", "^");
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}
