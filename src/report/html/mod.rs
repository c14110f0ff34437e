//! One self-contained page: solutions against katas, where a click on a verdict opens its failure. It has no script.

mod board;

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::parts::headline::{sign, words};
use super::picture::svg::Figure;
use super::summary::{Finding, Summary, in_words, name};
use super::text::{Line, html as escaped};
use crate::model::{KataId, Verdict};

/// A grid that is emptier than this becomes a list. So the page grows no faster than the run.
const CELLS_A_VERDICT: usize = 10;

pub fn html(summary: &Summary) -> io::Result<String> {
    let mut body = format!("<h1>{}</h1>\n", summary.headline());
    body.extend(summary.seed.map(|seed| format!("<p class=\"faint\">Seed {seed}</p>\n")));
    body.extend(
        summary.problems.iter().map(|problem| format!("<pre class=\"bad\">{}</pre>\n", escaped(&in_words(problem)))),
    );
    body.extend(summary.remarks.iter().map(|remark| format!("<p>{}</p>\n", escaped(remark))));
    body += &match &summary.people {
        Some(people) => board::board(people, &summary.findings),
        None => table(&summary.findings),
    };
    body.extend(summary.findings.iter().enumerate().map(section));
    let appendix = |(title, text): &(&str, String)| format!("<h2>{title}</h2>\n<pre>{}</pre>\n", escaped(text));
    body.extend(summary.appendices.iter().map(appendix));
    Ok(format!(include_str!("page.html"), style = include_str!("page.css"), body = body))
}

fn table(findings: &[Finding]) -> String {
    let katas: BTreeSet<&KataId> = findings.iter().map(|finding| &finding.judgement.kata).collect();
    let solutions: BTreeSet<&str> = findings.iter().map(solution).collect();
    let rows = match katas.len() * solutions.len() {
        0 => return String::new(),
        cells if cells <= CELLS_A_VERDICT * findings.len() => grid(findings, &katas),
        _ => list(findings),
    };
    format!("<div id=\"all\"><table>\n{rows}</table></div>\n")
}

/// A row for each solution's name, and a column for each kata.
fn grid(findings: &[Finding], katas: &BTreeSet<&KataId>) -> String {
    let mut rows: BTreeMap<&str, BTreeMap<&KataId, String>> = BTreeMap::new();
    for (index, finding) in findings.iter().enumerate() {
        *rows.entry(solution(finding)).or_default().entry(&finding.judgement.kata).or_default() +=
            &link(index, finding);
    }
    let head: String = katas.iter().map(|kata| heading("col", &kata.0)).collect();
    let row = |(solution, cells): (&&str, &BTreeMap<&KataId, String>)| {
        let cell = |kata| format!("<td>{}</td>", cells.get(kata).map_or("", String::as_str));
        format!("<tr>{}{}</tr>\n", heading("row", solution), katas.iter().map(cell).collect::<String>())
    };
    format!("<tr><td></td>{head}</tr>\n{}", rows.iter().map(row).collect::<String>())
}

/// A row for each verdict.
fn list(findings: &[Finding]) -> String {
    let head = ["solution", "kata", "verdict"].map(|title| heading("col", title)).concat();
    let row = |(index, finding): (usize, &Finding)| {
        let (solution, kata) = (heading("row", solution(finding)), escaped(&name(&finding.judgement.kata.0)));
        format!("<tr>{solution}<td>{kata}</td><td>{}</td></tr>\n", link(index, finding))
    };
    format!("<tr>{head}</tr>\n{}", findings.iter().enumerate().map(row).collect::<String>())
}

/// Its path, without `solutions/<id>/`.
fn solution(finding: &Finding) -> &str {
    let (kata, path) = (&finding.judgement.kata, finding.judgement.solution.as_str());
    path.split_once(&format!("solutions/{kata}/")).map_or(path, |(_, file)| file)
}

fn heading(scope: &str, text: &str) -> String {
    format!("<th scope=\"{scope}\">{}</th>", escaped(&name(text)))
}

fn link(index: usize, finding: &Finding) -> String {
    let (class, sign, words) = (class(finding), sign(finding.standing()), words(finding.judgement.verdict));
    format!("<a class=\"{class}\" href=\"#s{index}\">{sign} {words}</a>")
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Event, Exit};
    use crate::report::Report;
    use crate::report::samples::accepted;
    use crate::report::summary::AtTheEnd;

    /// Of so many katas, each with one solution.
    fn page(katas: usize, file: impl Fn(usize) -> String) -> String {
        let mut page = Vec::new();
        let mut report = AtTheEnd::new(&mut page, html);
        for number in 0..katas {
            report.event(&Event::Judged(Box::new(accepted(&format!("k{number}"), &file(number))))).unwrap();
        }
        report.event(&Event::Finished { exit: Exit::Success }).unwrap();
        String::from_utf8(page).unwrap()
    }

    #[test]
    fn the_table_grows_with_the_verdicts_however_solutions_are_named() {
        let (alike, unlike) = (page(300, |_| "mine.py".to_owned()), page(300, |number| format!("{number}.py")));
        assert_eq!([&alike, &unlike].map(|page| page.matches("<tr>").count()), [2, 301]);
        assert_eq!([&alike, &unlike].map(|page| page.matches("<td>").count()), [301, 600]);
        assert!(unlike.contains(r##"299.py</th><td>k299</td><td><a class="good" href="#s299">"##));
    }
}
