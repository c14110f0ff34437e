//! Which kata wins when a name fits several, so that a release with more katas changes no name's meaning.

use crate::model::{Kata, KataId};
use crate::workspace::{Listing, Workspace, letters};

impl Workspace {
    /// The user's own kata for the same problem, if there is exactly one: it has this number, or else this title.
    pub fn preferring_own(&self, id: KataId) -> KataId {
        if self.defined().is_empty() || self.defines(&id) {
            return id;
        }
        let Some(built_in) = self.listing(&id) else { return id };
        let mut own = built_in.leetcode.map(|number| self.numbered(number)).unwrap_or_default();
        own.retain(|own| self.defines(own));
        if own.is_empty() {
            let titles = [letters(&built_in.title), letters(&id.0)];
            let has_title = |own: &&Listing| [&own.title, &own.id.0].iter().any(|name| titles.contains(&letters(name)));
            let listings = self.defined().iter().filter_map(|own| self.listing(own));
            own.extend(listings.filter(has_title).map(|own| &own.id));
        }
        if let [own] = own[..] { own.clone() } else { id }
    }

    /// The katas with this LeetCode number. If the user has any, the built-in ones do not count.
    pub(super) fn numbered(&self, number: u32) -> Vec<&KataId> {
        let numbered = self.numbers().filter(|(_, own)| *own == number).map(|(id, _)| id);
        let (own, built_in): (Vec<_>, Vec<_>) = numbered.partition(|id| self.defines(id));
        if own.is_empty() { built_in } else { own }
    }

    /// Of katas that fit a file equally, the earliest. If several are as early and alike, the user's own.
    pub fn preferred(&self, ids: &[KataId], are_alike: impl Fn(&[KataId]) -> bool) -> Option<KataId> {
        let earliest = self.earliest(ids.to_vec());
        let own: Vec<&KataId> = earliest.iter().filter(|id| self.defines(id)).collect();
        match (&earliest[..], &own[..]) {
            ([id], _) => Some(id.clone()),
            (_, &[id]) if are_alike(&earliest) => Some(id.clone()),
            _ => None,
        }
    }

    /// Those of these katas that have been there the longest.
    pub(super) fn earliest(&self, mut ids: Vec<KataId>) -> Vec<KataId> {
        if ids.len() > 1 {
            let first = ids.iter().map(|id| self.edition(id)).min();
            ids.retain(|id| Some(self.edition(id)) == first);
        }
        ids
    }

    /// Whether the kata is a built-in one that an earlier release lacked.
    pub fn is_later_addition(&self, id: &KataId) -> bool {
        self.edition(id) > Kata::FIRST_EDITION
    }

    /// The user's own katas count as the first.
    fn edition(&self, id: &KataId) -> u32 {
        let built_in = if self.defines(id) { None } else { self.listing(id) };
        built_in.map_or(Kata::FIRST_EDITION, |kata| kata.edition)
    }
}
