//! Finds the kata that a typed name stands for.

use heck::ToKebabCase;

use crate::model::{Diagnostic, KataId};
use crate::workspace::{Workspace, spelling};

const LIST: &str = "`kata list` shows them all.\nFor any other problem, copy its starter code to a file, and paste its page \
    into `kata new --from FILE --statement -`";

/// The kata that a name stands for.
pub enum Named {
    Surely(KataId),
    /// It is only like the name, which may be that of another problem. The refusal holds unless the user agrees.
    Perhaps(KataId, Diagnostic),
}

impl Workspace {
    /// The kata with this id or LeetCode number. For a number, the user's own kata wins over a built-in one.
    pub fn resolve(&self, id_or_number: &str) -> Result<KataId, Diagnostic> {
        let ids = self.ids();
        if let Some(id) = ids.iter().find(|id| id.0 == id_or_number) {
            return self.home(id).map(|_| id.clone());
        }
        let Ok(number) = id_or_number.parse::<u32>() else {
            return Err(Diagnostic::new(format!("there is no kata `{id_or_number}`"), suggest(id_or_number, &ids)));
        };
        let numbered = self.numbers().filter(|(_, own)| *own == number);
        let mut numbered: Vec<&KataId> = numbered.map(|(id, _)| id).collect();
        if numbered.iter().any(|id| self.defines(id)) {
            numbered.retain(|id| self.defines(id));
        }
        match numbered[..] {
            [id] => Ok(id.clone()),
            [] => Err(Diagnostic::new(format!("no kata has the number {number}"), LIST)),
            ref several => Err(Diagnostic::new(
                format!("several katas have the number {number}"),
                format!("name one by its id: {}", spelling::choices(several)),
            )),
        }
    }

    /// As [`Workspace::resolve`], but it also takes a title, or a word that only one id has.
    pub fn resolve_loosely(&self, name: &str) -> Result<Named, Diagnostic> {
        let refusal = match self.resolve(name) {
            Err(refusal) if name.parse::<u32>().is_err() => refusal,
            settled => return settled.map(Named::Surely),
        };
        let (ids, wanted, words) = (self.ids(), letters(name), name.to_kebab_case());
        let matching = |is_match: &dyn Fn(&str) -> bool| Vec::from_iter(ids.iter().filter(|id| is_match(&id.0)));
        let mut named = matching(&|id| letters(id) == wanted);
        if named.is_empty() {
            named = self.listings().iter().filter(|kata| letters(&kata.title) == wanted).map(|kata| &kata.id).collect();
        }
        let holders = matching(&|id| words.len() > 2 && id.contains(&words));
        match (&named[..], &holders[..]) {
            ([id], _) if !wanted.is_empty() => Ok(Named::Surely((*id).clone())),
            (_, [id]) if is_known_by(id, &words) => Ok(Named::Surely((*id).clone())),
            (_, [id]) => Ok(Named::Perhaps((*id).clone(), Diagnostic { help: did_you_mean(id), ..refusal })),
            (_, []) => nearest(name, &ids).map(|id| Named::Perhaps(id.clone(), refusal.clone())).ok_or(refusal),
            _ => Err(Diagnostic::new(
                format!("{} katas have `{words}` in their id", holders.len()),
                format!("name one, such as {}", spelling::choices(&holders[..holders.len().min(4)])),
            )),
        }
    }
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

/// What is left of a name without its case, spaces and signs.
fn letters(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
