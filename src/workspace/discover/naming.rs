//! Finds the kata that a typed name stands for.

use std::collections::BTreeSet;

use heck::ToKebabCase;

use crate::model::{Diagnostic, KataId};
use crate::workspace::{Workspace, letters, spelling};

const LIST: &str = "`kata list` shows them all.\nFor any other problem, copy its starter code to a file, and paste its page \
    into `kata new --from FILE --statement -`";

/// The kata that a name stands for.
pub enum Named {
    Surely(KataId),
    /// It is only like the name, which may be that of another problem. The refusal holds unless the user agrees.
    Perhaps(KataId, Diagnostic),
}

impl Workspace {
    /// The kata with this id, LeetCode number or URL. For a number or a URL, the user's own kata wins.
    pub fn resolve(&self, name: &str) -> Result<KataId, Diagnostic> {
        let ids = self.ids();
        if let Some(id) = ids.iter().find(|id| id.0 == name) {
            return self.home(id).map(|_| id.clone());
        }
        if let Some(problem) = problem_in_url(name) {
            let unknown = || Diagnostic::new(format!("there is no kata for the problem `{problem}`"), LIST);
            return self.titled(problem, &ids).ok_or_else(unknown);
        }
        let Ok(number) = name.parse::<u32>() else {
            return Err(Diagnostic::new(format!("there is no kata `{name}`"), suggest(name, &ids)));
        };
        match self.numbered(number)[..] {
            [id] => Ok(self.preferring_own(id.clone())),
            [] => Err(Diagnostic::new(format!("no kata has the number {number}"), LIST)),
            ref several => Err(Diagnostic::new(
                format!("several katas have the number {number}"),
                format!("name one by its id: {}", spelling::choices(several)),
            )),
        }
    }

    /// As [`Workspace::resolve`], but it also takes a title, or a word that only one id of the earliest edition has.
    pub fn resolve_loosely(&self, name: &str) -> Result<Named, Diagnostic> {
        let refusal = match self.resolve(name) {
            Err(refusal) if name.parse::<u32>().is_err() && problem_in_url(name).is_none() => refusal,
            settled => return settled.map(Named::Surely),
        };
        let (ids, words) = (self.ids(), name.to_kebab_case());
        if let Some(id) = self.titled(name, &ids) {
            return Ok(Named::Surely(id));
        }
        let holders: Vec<KataId> = ids.iter().filter(|id| words.len() > 2 && id.0.contains(&words)).cloned().collect();
        match (&self.earliest(holders.clone())[..], &holders[..]) {
            ([id], _) if is_known_by(id, &words) => Ok(Named::Surely(self.preferring_own(id.clone()))),
            (_, [id]) => Ok(Named::Perhaps(id.clone(), Diagnostic { help: did_you_mean(id), ..refusal })),
            (_, []) => nearest(name, &ids).map(|id| Named::Perhaps(id.clone(), refusal.clone())).ok_or(refusal),
            _ => Err(Diagnostic::new(
                format!("{} katas have `{words}` in their id", holders.len()),
                format!("name one, such as {}", spelling::choices(&holders[..holders.len().min(4)])),
            )),
        }
    }

    /// The kata whose id, or else title, has the letters of this name.
    fn titled(&self, name: &str, ids: &[KataId]) -> Option<KataId> {
        let wanted = Some(letters(name)).filter(|wanted| !wanted.is_empty())?;
        let mut named: Vec<KataId> = ids.iter().filter(|id| letters(&id.0) == wanted).cloned().collect();
        if named.is_empty() {
            let titled = self.listings().iter().filter(|kata| letters(&kata.title) == wanted);
            named.extend(titled.map(|kata| kata.id.clone()));
        }
        let named = BTreeSet::from_iter(named.into_iter().map(|id| self.preferring_own(id)));
        named.first().filter(|id| named.len() == 1 && self.is_defined(id)).cloned()
    }
}

/// The problem's name in a URL such as `https://leetcode.com/problems/<name>/description/`.
pub fn problem_in_url(url: &str) -> Option<&str> {
    let (site, path) = url.trim().split_once("/problems/")?;
    let host = site.split_once("://").map_or(site, |(_, rest)| rest).split('/').next()?;
    let is_leetcode = matches!(host.trim_start_matches("www."), "leetcode.com" | "leetcode.cn");
    path.split(['/', '?', '#']).next().filter(|name| is_leetcode && !name.is_empty())
}

/// Several words may be the whole title of another problem, and so may the one word before a sequel's number.
fn is_known_by(id: &KataId, word: &str) -> bool {
    let is_number = |rest: &str| rest.chars().all(|sign| sign.is_ascii_digit() || "-ivx".contains(sign));
    id.0.split('-').any(|own| own == word) && !id.0.strip_prefix(word).is_some_and(is_number)
}

/// The next step for someone who named no kata.
pub fn suggest(name: &str, ids: &[KataId]) -> String {
    nearest(name, ids).map_or(LIST.to_owned(), did_you_mean)
}

fn did_you_mean(id: &KataId) -> String {
    format!("did you mean `{id}`? {LIST}")
}

/// A digit and its word count as one spelling, so that `2fold` is nearer to `two-fold` than to `3fold`.
pub fn nearest<'k>(name: &str, ids: &'k [KataId]) -> Option<&'k KataId> {
    const DIGITS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let spell = |letter: char| letter.to_digit(10).map_or(letter.to_string(), |digit| DIGITS[digit as usize].into());
    let spelt = |name: &str| letters(name).chars().map(spell).collect::<String>();
    let wanted = spelt(name);
    ids.iter().find(|id| spelt(&id.0) == wanted).or_else(|| {
        let near = spelling::nearest(&name.to_kebab_case(), ids.iter().map(|id| id.0.as_str()))?;
        ids.iter().find(|id| id.0 == near)
    })
}
