//! A group's page: each person's totals, and then a row for each kata with a column for each person.

use std::collections::{BTreeMap, BTreeSet};

use super::{escaped, heading, link};
use crate::model::KataId;
use crate::report::parts::people::{HEADINGS, People};
use crate::report::summary::Finding;

pub fn board(people: &People, findings: &[Finding]) -> String {
    let mut cells: BTreeMap<(&KataId, &str), String> = BTreeMap::new();
    for (index, finding) in findings.iter().enumerate() {
        if let Some(person) = &finding.judgement.person {
            *cells.entry((&finding.judgement.kata, person)).or_default() += &link(index, finding);
        }
    }
    let (title, katas): (_, Vec<&KataId>) = match &people.board.list {
        Some((title, katas)) => (format!("<h2>{}</h2>\n", escaped(title)), katas.iter().collect()),
        None => (String::new(), BTreeSet::from_iter(cells.keys().map(|(kata, _)| *kata)).into_iter().collect()),
    };
    let head: String = people.names().map(|name| heading("col", name)).collect();
    let kata_row =
        |kata: &KataId| row(&kata.0, people.names().map(|name| cells.get(&(kata, name)).cloned().unwrap_or_default()));
    format!(
        "{title}<table>\n<tr>{}</tr>\n{}</table>\n<div id=\"all\"><table>\n<tr><td></td>{head}</tr>\n{}</table></div>\n",
        HEADINGS.map(|title| heading("col", title)).concat(),
        people.rows().map(|(name, totals)| row(name, totals)).collect::<String>(),
        katas.into_iter().map(kata_row).collect::<String>(),
    )
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells: String = cells.into_iter().map(|cell| format!("<td>{cell}</td>")).collect();
    format!("<tr>{}{cells}</tr>\n", heading("row", name))
}
