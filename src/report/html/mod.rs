//! One self-contained page: solutions against katas, where a click on a verdict opens its failure. It has no script.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::headline::{sign, words};
use super::picture::svg::Figure;
use super::summary::{Finding, Summary, in_words, name};
use super::text::{Line, html as escaped};
use crate::model::{KataId, Verdict};

pub fn html(summary: &Summary) -> io::Result<String> {
    let mut body = format!("<h1>{}</h1>\n", summary.headline());
    body.extend(summary.seed.map(|seed| format!("<p class=\"faint\">Seed {seed}</p>\n")));
    body.extend(
        summary.problems.iter().map(|problem| format!("<pre class=\"bad\">{}</pre>\n", escaped(&in_words(problem)))),
    );
    body.extend(summary.remarks.iter().map(|remark| format!("<p>{}</p>\n", escaped(remark))));
    body += &table(&summary.findings);
    body.extend(summary.findings.iter().enumerate().map(section));
    Ok(format!(include_str!("page.html"), style = include_str!("page.css"), body = body))
}

fn table(findings: &[Finding]) -> String {
    let katas: BTreeSet<&KataId> = findings.iter().map(|finding| &finding.judgement.kata).collect();
    let mut rows: BTreeMap<&str, BTreeMap<&KataId, String>> = BTreeMap::new();
    for (index, finding) in findings.iter().enumerate() {
        let (kata, path) = (&finding.judgement.kata, finding.judgement.solution.as_str());
        let row = path.split_once(&format!("solutions/{kata}/")).map_or(path, |(_, file)| file);
        let (class, sign, words) = (class(finding), sign(finding.standing()), words(finding.judgement.verdict));
        *rows.entry(row).or_default().entry(kata).or_default() +=
            &format!("<a class=\"{class}\" href=\"#s{index}\">{sign} {words}</a>");
    }
    if rows.is_empty() {
        return String::new();
    }
    let head: String = katas.iter().map(|kata| format!("<th scope=\"col\">{}</th>", escaped(&kata.0))).collect();
    let row = |(solution, cells): (&&str, &BTreeMap<&KataId, String>)| {
        let cell = |kata| format!("<td>{}</td>", cells.get(kata).map_or("", String::as_str));
        format!(
            "<tr><th scope=\"row\">{}</th>{}</tr>\n",
            escaped(&name(solution)),
            katas.iter().map(cell).collect::<String>()
        )
    };
    let rows: String = rows.iter().map(row).collect();
    format!("<div id=\"all\"><table>\n<tr><td></td>{head}</tr>\n{rows}</table></div>\n")
}

fn section((index, finding): (usize, &Finding)) -> String {
    let (class, solution) = (class(finding), escaped(&name(&finding.judgement.solution)));
    let figure = |Figure { caption, svg }: &Figure| {
        format!("<figure>{svg}<figcaption>{}</figcaption></figure>", escaped(caption))
    };
    let mazes: String = finding.mazes.iter().map(figure).collect();
    let details: String = finding.details.iter().map(Line::html).map(|line| line + "\n").collect();
    format!(
        "<section id=\"s{index}\"><h2>{solution} <span class=\"{class}\">{}</span></h2>\n\
         {mazes}<pre>{details}</pre><a href=\"#all\">Back to the table</a></section>\n",
        finding.outcome()
    )
}

fn class(finding: &Finding) -> &'static str {
    match finding.standing() {
        Verdict::Accepted => "good",
        Verdict::Skipped | Verdict::JudgeError => "warning",
        _ => "bad",
    }
}
