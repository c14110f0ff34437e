//! Reads a study list: katas in the order in which to solve them, perhaps in sections.

use std::collections::HashSet;

use serde::Deserialize;

use super::document::Document;
use super::keys::{Key, given};
use super::tables::{List, Optional, each};
use crate::files::TomlFile;
use crate::model::{Diagnostic, KataId};

pub struct StudyList {
    pub title: Option<String>,
    /// None of them is empty, and each kata is in only one.
    pub sections: Vec<Section>,
}

pub struct Section {
    /// None for the katas before the first section.
    pub title: Option<String>,
    pub katas: Vec<KataId>,
}

#[derive(Deserialize)]
struct ListFile {
    title: Optional<String>,
    katas: List<Name>,
    section: List<SectionTable>,
}

#[derive(Deserialize)]
struct SectionTable {
    title: Key<String>,
    katas: Key<Vec<Key<Name>>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a kata's id in quotes, or its number")]
enum Name {
    Number(u32),
    Text(String),
}

impl StudyList {
    /// `resolve` finds the kata that an entry names. One that is named again keeps its first place.
    pub fn read(
        file: &TomlFile,
        resolve: impl Fn(&str) -> Result<KataId, Diagnostic>,
    ) -> Result<StudyList, Vec<Diagnostic>> {
        let document = Document::parse(file);
        let table = document.root().read::<ListFile>();
        let Some(table) = table.get() else { return Err(document.into_problems()) };
        let mut seen = HashSet::new();
        let mut section = |title: Option<&String>, names: &[Key<Name>]| {
            let kata = |name| match name {
                &Name::Number(number) => resolve(&number.to_string()),
                Name::Text(text) => resolve(text.trim()),
            };
            let katas = names.iter().filter_map(|name| document.check(name, kata));
            Section { title: title.cloned(), katas: katas.filter(|id| seen.insert(id.clone())).collect() }
        };
        let mut sections = vec![section(None, each(&table.katas))];
        for SectionTable { title, katas } in each(&table.section).iter().filter_map(Key::get) {
            sections.push(section(title.get(), katas.get().map_or(&[], Vec::as_slice)));
        }
        sections.retain(|section| !section.katas.is_empty());
        if document.problem_count() > 0 {
            return Err(Diagnostic::abridged(document.into_problems()));
        }
        if sections.is_empty() {
            let help = "write `katas = [...]`, with ids in quotes or LeetCode numbers";
            return Err(vec![Diagnostic::new(format!("{} lists no kata", file.shown), help)]);
        }
        Ok(StudyList { title: given(&table.title).cloned(), sections })
    }

    pub fn katas(&self) -> impl Iterator<Item = &KataId> {
        self.sections.iter().flat_map(|section| &section.katas)
    }
}
