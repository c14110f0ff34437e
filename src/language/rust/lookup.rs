//! Which of a file's definitions the kata means.

use super::outline::{Definition, Outline};
use crate::model::{Class, same_name};

/// Why a solution cannot be called. The report adds the signature that was expected.
pub struct Unfit {
    pub cause: String,
    /// The byte at which it shows.
    pub at: Option<usize>,
}

impl Unfit {
    pub fn at(definition: &Definition<'_>, cause: &str) -> Unfit {
        Unfit { cause: format!("`{}` {cause}", definition.name.text), at: Some(definition.name.start) }
    }
}

impl<'a> Outline<'a> {
    /// The function of this name in `impl owner`, else the free one, else the only one.
    pub fn function(&self, name: &str, owner: &str) -> Result<&Definition<'a>, Unfit> {
        let remoteness = |found: &Definition<'_>| {
            let is_owned = found.owner.is_some_and(|found| same_name(found, owner));
            (!is_owned, found.owner.is_some(), found.module.is_some(), found.name.text.contains(char::is_uppercase))
        };
        let mut found: Vec<_> = self.functions.iter().filter(|found| same_name(found.name.text, name)).collect();
        found.sort_by_key(|found| remoteness(found));
        match found[..] {
            [] => Err(Unfit { cause: format!("no function is named `{name}`, in any spelling"), at: None }),
            // Two of one name in one place are rustc's to report, unless a `cfg` leaves only one.
            [first, second, ..]
                if remoteness(first) == remoteness(second)
                    && (first.owner, first.module) != (second.owner, second.module) =>
            {
                let mend = format!("keep one at the top of the file, in `impl {owner}`");
                Err(Unfit::at(second, &format!("is defined more than once; {mend}")))
            }
            [first, ..] => Ok(first),
        }
    }

    pub fn defines(&self, name: &str) -> bool {
        let types = self.types.iter().map(|&index| self.tokens[index]);
        self.functions.iter().map(|function| function.name).chain(types).any(|found| same_name(found.text, name))
    }

    pub fn method(&self, owner: &str, name: &str) -> Option<&Definition<'a>> {
        self.functions.iter().find(|found| found.owner == Some(owner) && same_name(found.name.text, name))
    }

    /// The type with the class's name, else the only one with all its methods.
    pub fn class(&self, class: &Class) -> Result<&'a str, Unfit> {
        let mut owners: Vec<&str> = self.functions.iter().filter_map(|found| found.owner).collect();
        owners.sort_unstable();
        owners.dedup();
        if let Some(named) = owners.iter().find(|owner| same_name(owner, &class.name)) {
            return Ok(named);
        }
        owners.retain(|owner| class.methods.iter().all(|method| self.method(owner, &method.function.name).is_some()));
        match owners[..] {
            [only] => Ok(only),
            _ => Err(Unfit { cause: format!("there is no `impl {}`", class.name), at: None }),
        }
    }
}
