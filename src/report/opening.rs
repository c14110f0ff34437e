//! Knows a report by how it begins, so that a new one replaces nothing else.

use clap::ValueEnum;
use regex_lite::Regex;

use super::Format;

/// No opening is longer.
pub const OPENING_BYTES: u64 = 8192;

const HEADLINE: &str = r"[✓✗] (No solution was judged|\d+ solutions?: \d+ )";
const VERDICT: &str = "(accepted|wrong answer|(runtime|compile|judge) error|(time|memory|output) limit|skipped)";
const UNTESTED: &str = r"\d+ files? match(es)? no kata and (went\suntested|(was|were)\snot\stested)";

pub fn is_report(opening: &str) -> bool {
    let openings: Vec<String> = Format::value_variants().iter().map(|format| format.opening()).collect();
    Regex::new(&format!("^(?:{})", openings.join("|"))).expect("the patterns are fixed").is_match(opening)
}

impl Format {
    /// A pattern that also fits what earlier releases wrote.
    fn opening(self) -> String {
        match self {
            Format::Human => {
                format!(r"[✓✗○!] \S.*  \S.*(  |\n  ){VERDICT}([,\n]| on )|{UNTESTED}")
            }
            Format::Json => r#"\{\s*"format":\s*\d+,\s*"seed":\s*\w+,\s*"results":"#.to_owned(),
            Format::Junit => r#"<\?xml [^>]*>\s*<testsuites name="kata" "#.to_owned(),
            Format::Github => format!(r"::(error|warning|notice) (file=.*,line=\d+,)?title=|{HEADLINE}"),
            Format::Markdown => format!("## {HEADLINE}"),
            Format::Html => {
                r"<!doctype html>\s*<html[^>]*>\s*<head>(\s*<meta [^>]*>)+\s*<title>kata</title>".to_owned()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_human_report_is_known_in_the_words_of_every_release() {
        for opening in [
            "✗ sum  a.py  wrong answer, 1 of 2 cases\n",
            "✗ sum  a.py  wrong answer, 1 of 2 cases failed\n",
            "2 files match no kata and went untested, such as a.py\n",
            "2 files match no kata and were not\ntested, such as a.py\n",
            "1 file matches no kata and was not tested, such as a.py\n",
        ] {
            assert!(is_report(opening), "{opening}");
        }
        assert!(!is_report("2 files match no kata, so rename them\n"));
    }
}
