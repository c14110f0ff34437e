//! Finds the kata that a typed name stands for.

use heck::ToKebabCase;

use super::{Workspace, spelling};
use crate::model::{Diagnostic, KataId};

impl Workspace {
    /// The kata with this id or LeetCode number.
    pub fn resolve(&self, id_or_number: &str) -> Result<KataId, Diagnostic> {
        let ids = self.ids();
        if let Some(id) = ids.iter().find(|id| id.0 == id_or_number) {
            return Ok(id.clone());
        }
        let Ok(number) = id_or_number.parse::<u32>() else {
            return Err(Diagnostic::new(format!("there is no kata `{id_or_number}`"), suggest(id_or_number, &ids)));
        };
        let numbered = self.listings().iter().filter(|listing| listing.leetcode == Some(number));
        match numbered.map(|listing| &listing.id).collect::<Vec<_>>()[..] {
            [id] => Ok(id.clone()),
            [] => Err(Diagnostic::new(format!("no kata has the number {number}"), "`kata list` shows them all")),
            ref several => Err(Diagnostic::new(
                format!("several katas have the number {number}"),
                format!("name one by its id: {}", spelling::choices(several)),
            )),
        }
    }

    /// As [`Workspace::resolve`], but it also takes a title, a part of one id, or a near spelling.
    pub fn resolve_loosely(&self, name: &str) -> Result<KataId, Diagnostic> {
        let refusal = match self.resolve(name) {
            Err(refusal) if name.parse::<u32>().is_err() => refusal,
            settled => return settled,
        };
        let (ids, words) = (self.ids(), name.to_kebab_case());
        let holders: Vec<&KataId> = ids.iter().filter(|id| words.len() > 2 && id.0.contains(&words)).collect();
        match holders[..] {
            _ if ids.iter().any(|id| id.0 == words) => Ok(KataId(words)),
            [only] => Ok(only.clone()),
            [] => {
                let near = spelling::nearest(&words, ids.iter().map(|id| id.0.as_str()));
                // A longer name, such as that of a sequel, is another problem and no slip.
                let is_slip = |near: &&str| strsim::damerau_levenshtein(near, &words) <= 2.max(near.len() / 8);
                near.filter(is_slip).map(|near| KataId(near.to_owned())).ok_or(refusal)
            }
            _ => Err(Diagnostic::new(
                format!("{} katas have `{words}` in their id", holders.len()),
                format!("name one, such as {}", spelling::choices(&holders[..holders.len().min(4)])),
            )),
        }
    }
}

/// The next step for someone who named no kata.
pub fn suggest(name: &str, ids: &[KataId]) -> String {
    match spelling::nearest(name, ids.iter().map(|id| id.0.as_str())) {
        Some(near) => format!("did you mean `{near}`? `kata list` shows them all"),
        None => "`kata list` shows them all".to_owned(),
    }
}
