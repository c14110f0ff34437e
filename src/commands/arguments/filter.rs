//! The flags that choose some of the katas.

use std::collections::BTreeSet;

use heck::ToKebabCase;

use crate::commands::Problems;
use crate::model::{Diagnostic, Difficulty};
use crate::workspace::{Listing, StudyList, Workspace};

#[derive(clap::Args, Clone, Default)]
pub struct Filter {
    /// Only the katas of this study list, such as blind-75, in its order
    #[arg(long, value_name = "NAME")]
    pub list: Option<String>,
    /// Only katas with this tag
    #[arg(long)]
    tag: Option<String>,
    /// Only katas that are easy, medium or hard
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<Difficulty>,
}

impl Filter {
    /// The sound katas that pass, of which there is at least one.
    pub fn katas<'w>(&self, workspace: &'w Workspace) -> Result<Vec<&'w Listing>, Problems> {
        let mut katas = self.tagged(workspace.listings().iter().collect())?;
        if let Some(name) = &self.list {
            let tagged = BTreeSet::from_iter(katas.iter().map(|kata| &kata.id));
            katas = listed(workspace, &workspace.list(name)?)?;
            katas.retain(|kata| tagged.contains(&kata.id));
        }
        katas.retain(|kata| self.difficulty.is_none() || kata.difficulty == self.difficulty);
        if katas.is_empty() {
            let among = self.list.as_ref().map(|name| format!(" of the list `{name}`")).unwrap_or_default();
            let message = format!("no kata{among} matches these filters");
            return Err(Diagnostic::new(message, "leave out `--difficulty` or `--tag`").into());
        }
        Ok(katas)
    }

    pub fn with_list(&self, list: Option<String>) -> Filter {
        Filter { list, ..self.clone() }
    }

    fn tagged<'w>(&self, all: Vec<&'w Listing>) -> Result<Vec<&'w Listing>, Diagnostic> {
        let Some(wanted) = &self.tag else { return Ok(all) };
        let spellings = [wanted.clone(), wanted.to_kebab_case()];
        let is_wanted = |tag: &String| spellings.iter().any(|spelling| tag.eq_ignore_ascii_case(spelling));
        let katas: Vec<&Listing> = all.iter().copied().filter(|kata| kata.tags.iter().any(is_wanted)).collect();
        if katas.is_empty() {
            let tags: BTreeSet<&str> = all.iter().flat_map(|kata| &kata.tags).map(String::as_str).collect();
            let help = format!("use one of {}", Vec::from_iter(tags).join(", "));
            return Err(Diagnostic::new(format!("no kata has the tag `{wanted}`"), help));
        }
        Ok(katas)
    }
}

/// The katas of a list. A broken one is a problem, for without it the list would look shorter than it is.
pub fn listed<'w>(workspace: &'w Workspace, list: &StudyList) -> Result<Vec<&'w Listing>, Vec<Diagnostic>> {
    list.katas().map(|id| workspace.listing(id).ok_or_else(|| workspace.kata(id).err().unwrap_or_default())).collect()
}
