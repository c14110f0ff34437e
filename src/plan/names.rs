//! What the name of a file or folder says about the problem that it holds.

use std::cell::OnceCell;
use std::collections::HashMap;

use heck::ToSnakeCase;

use crate::model::KataId;
use crate::workspace::{Workspace, letters};

/// Words that may stand before a problem's number, as in `s0909` or `LeetCode_909`.
const NUMBER_PREFIXES: [&str; 8] = ["s", "p", "q", "n", "no", "problem", "prob", "question"];
/// Words that may stand around a problem's name, and add nothing to it.
const FILLERS: [&str; 6] = ["leetcode", "leet", "code", "lc", "solution", "solutions"];
/// What turns a problem's name into that of another problem.
const SEQUELS: [&str; 4] = ["ii", "iii", "iv", "vi"];

#[derive(Debug, PartialEq, Eq)]
pub enum Claim {
    Nothing,
    /// It names a problem, but no kata.
    Unknown,
    Sure(Vec<KataId>),
    /// It holds a kata's title among other words, or in other order, or its number, which may also count chapters.
    Likely(Vec<KataId>),
}

/// The names by which katas are known.
#[derive(Default)]
pub struct KataNames {
    /// By the letters of their ids and titles.
    titled: HashMap<String, Vec<KataId>>,
    numbers: Vec<(KataId, u32)>,
    ids: Vec<KataId>,
    /// By the [`sorted_words`] of their ids. It takes milliseconds to make, and a number or a title needs none.
    reworded: OnceCell<HashMap<Vec<String>, Vec<KataId>>>,
}

impl KataNames {
    pub fn new(workspace: &Workspace) -> KataNames {
        let mut kata_names = KataNames::default();
        workspace.listings().iter().for_each(|kata| kata_names.add(&kata.id, kata.leetcode));
        workspace.broken().iter().for_each(|kata| kata_names.add(&kata.id, kata.leetcode));
        // A title counts only where it is no kata's id.
        for kata in workspace.listings() {
            kata_names.titled.entry(letters(&kata.title)).or_insert_with(|| vec![kata.id.clone()]);
        }
        kata_names.titled.remove("");
        kata_names
    }

    fn add(&mut self, id: &KataId, number: Option<u32>) {
        self.titled.entry(letters(&id.0)).or_default().push(id.clone());
        self.ids.push(id.clone());
        self.numbers.extend(number.map(|number| (id.clone(), number)));
    }

    pub fn numbered(&self, number: u32) -> Vec<KataId> {
        self.numbers.iter().filter(|(_, own)| *own == number).map(|(id, _)| id.clone()).collect()
    }

    pub fn has_number(&self, id: &KataId) -> bool {
        self.numbers.iter().any(|(own, _)| own == id)
    }

    pub fn is_numbered_in(&self, id: &KataId, name: &str) -> bool {
        words(name).iter().any(|word| word.parse().is_ok_and(|number| self.numbered(number).contains(id)))
    }

    pub fn claim(&self, name: &str) -> Claim {
        let all = words(without_copy_number(name));
        let words = without(&FILLERS, &all);
        if let Some(ids) = self.with_title(&all).or_else(|| self.with_title(words)) {
            return Claim::Sure(ids);
        }
        let start = words.iter().take_while(|word| NUMBER_PREFIXES.contains(&word.as_str())).count();
        match &words[start..] {
            // `Solution2` is a second try.
            [digits] if digits.len() < 3 && is_number(digits) && is_solution(name) => Claim::Nothing,
            [digits, title @ ..] if is_number(digits) => self.claim_by_number(digits, without(&FILLERS, title)),
            _ => self.claim_by_title(words),
        }
    }

    fn reworded(&self) -> &HashMap<Vec<String>, Vec<KataId>> {
        self.reworded.get_or_init(|| {
            let mut reworded: HashMap<_, Vec<_>> = HashMap::new();
            self.ids.iter().for_each(|id| reworded.entry(sorted_words(&words(&id.0))).or_default().push(id.clone()));
            reworded
        })
    }

    fn claim_by_number(&self, digits: &str, title: &[String]) -> Claim {
        // The whole title outweighs the number: tools and courses number problems in their own ways.
        if let Some(ids) = self.with_title(title) {
            return Claim::Sure(ids);
        }
        let is_range_or_date = title.first().is_some_and(|next| next.len() > 1) && title.iter().all(|w| is_number(w));
        let mut ids = digits.parse().map(|number| self.numbered(number)).unwrap_or_default();
        let sequel = title.iter().find(|word| SEQUELS.contains(&word.as_str()));
        ids.retain(|id| sequel.is_none_or(|sequel| words(&id.0).contains(sequel)));
        let is_count = digits.len() == 1 && title.is_empty();
        match ids[..] {
            _ if is_range_or_date || digits.len() > 5 => Claim::Nothing,
            [] if is_count => Claim::Nothing,
            [] => Claim::Unknown,
            _ if title.is_empty() && digits.len() > 2 => Claim::Sure(ids),
            _ => Claim::Likely(ids),
        }
    }

    fn claim_by_title(&self, words: &[String]) -> Claim {
        let after_number = words.iter().position(|word| is_number(word)).map(|number| &words[number + 1..]);
        if let Some(ids) = after_number.and_then(|title| self.with_title(title)) {
            return Claim::Sure(ids);
        }
        if let Some(ids) = self.reworded().get(&sorted_words(words)).filter(|_| !words.is_empty()) {
            // A last `2` may as well mark a second try at the first problem.
            let first =
                words.split_last().filter(|(last, _)| is_number(last)).and_then(|(_, title)| self.with_title(title));
            return Claim::Likely([first.unwrap_or_default(), ids.clone()].concat());
        }
        if words.iter().skip(1).any(|word| SEQUELS.contains(&word.as_str())) {
            return Claim::Unknown;
        }
        let mut splits = (1..words.len()).rev().map(|length| words.split_at(length));
        let Some((mut ids, rest)) = splits.find_map(|(title, rest)| Some((self.with_title(title)?, rest))) else {
            return Claim::Nothing;
        };
        match without(&FILLERS, rest) {
            // After a title, any other number than its own may mean a sequel.
            [digits] if is_number(digits) => {
                ids.retain(|id| digits.parse().is_ok_and(|number| self.numbered(number).contains(id)));
                if ids.is_empty() { Claim::Unknown } else { Claim::Sure(ids) }
            }
            // A word or two tell of a method, as `bfs` does. More make a longer title.
            [next, ..] if next == "with" || rest.len() > 2 => Claim::Unknown,
            _ => Claim::Likely(ids),
        }
    }

    fn with_title(&self, words: &[String]) -> Option<Vec<KataId>> {
        self.titled.get(&words.concat()).cloned()
    }
}

/// A browser or a file manager names a copy like `name (2)`.
fn without_copy_number(name: &str) -> &str {
    let copy = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    copy.filter(|(_, count)| count.len() == 1 && is_number(count)).map_or(name, |(name, _)| name)
}

pub fn is_sequel(id: &KataId, first: &KataId) -> bool {
    without(&SEQUELS, &words(&id.0)) == words(&first.0)
}

/// What stays when a problem is renamed a little: its words without their order or plural, and `ii` for `2`.
fn sorted_words(words: &[String]) -> Vec<String> {
    let plain = |word: &String| match word.as_str() {
        "2" => "ii".to_owned(),
        "3" => "iii".to_owned(),
        word => word.trim_end_matches('s').to_owned(),
    };
    let mut words: Vec<String> = words.iter().map(plain).collect();
    words.sort_unstable();
    words
}

pub fn is_solution(stem: &str) -> bool {
    letters(stem).starts_with("solution")
}

pub fn is_test(stem: &str) -> bool {
    let words = words(stem);
    [words.first(), words.last()].into_iter().flatten().any(|word| ["test", "tests", "spec"].contains(&word.as_str()))
}

/// Whether a name has the several words of a title, unlike `2024` or `u1`.
pub fn has_title(name: &str) -> bool {
    words(name).iter().filter(|word| !is_number(word)).count() > 1 || words(name).len() > 2
}

/// Whether a file in a folder without a number has a long name of its own.
pub fn is_other_title(stem: &str, folder: &str) -> bool {
    let is_numbered = words(folder).iter().any(|word| is_number(word));
    !is_numbered && words(stem).len() > 2 && !is_solution(stem) && !letters(stem).contains(&letters(folder))
}

/// Splits at signs, at capitals, and between letters and digits.
fn words(name: &str) -> Vec<String> {
    let snake: Vec<char> = name.to_snake_case().chars().collect();
    let runs = snake.split(|letter| *letter == '_');
    let runs = runs.flat_map(|run| run.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()));
    runs.map(String::from_iter).collect()
}

fn without<'w>(unwanted: &[&str], words: &'w [String]) -> &'w [String] {
    let is_kept = |word: &String| !unwanted.contains(&word.as_str());
    let ends = words.iter().position(is_kept).zip(words.iter().rposition(is_kept));
    ends.map_or(&[], |(first, last)| &words[first..=last])
}

fn is_number(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(text: &str) -> Vec<KataId> {
        vec![KataId(text.to_owned())]
    }

    fn assert_claims(names: &[&str], claim: Claim) {
        let mut kata_names = KataNames::default();
        for (kata, number) in [("odd-pair", 1), ("4ways", 15), ("ropes-and-slides", 909)] {
            kata_names.add(&id(kata)[0], Some(number));
        }
        for name in names {
            assert_eq!(kata_names.claim(name), claim, "{name}");
        }
    }

    #[test]
    fn a_title_or_a_full_number_names_its_kata() {
        let names = [
            "0909-ropes-and-slides",
            "909. Ropes and Slides",
            "s0909_ropes_and_slides",
            "_909_RopesAndSlides",
            "RopesAndSlidesSolution",
            "ropes_and_slides_909",
            "945-ropes-and-slides",
            "LeetCode909",
            "Solution909",
            "p909",
            "M909_RopesAndSlides",
        ];
        assert_claims(&names, Claim::Sure(id("ropes-and-slides")));
        assert_claims(&["4ways", "0015.4Ways", "15_4_ways"], Claim::Sure(id("4ways")));
    }

    #[test]
    fn a_number_or_a_title_with_other_words_is_only_likely() {
        assert_claims(&["01-arrays", "1", "0001_hash_map", "odd_pair_brute_force"], Claim::Likely(id("odd-pair")));
    }

    #[test]
    fn a_sequel_or_an_unknown_number_is_another_problem() {
        let names = ["odd-pair-ii", "0167.Odd Pair II", "OddPairII", "odd_pair_2", "1-odd-pair-ii", "167", "p0167"];
        assert_claims(&names, Claim::Unknown);
        assert_claims(&["odd-pair-with-fees", "odd-pair-less-than-k"], Claim::Unknown);
    }

    #[test]
    fn ranges_dates_and_counts_name_no_problem() {
        let names = ["0900-0999", "1-100", "2024-01-15", "20240115", "Solution2", "Solution1", "u1", "day15", "2", ""];
        assert_claims(&names, Claim::Nothing);
    }
}
