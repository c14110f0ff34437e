//! The JSON document, written a result at a time. `docs/reports.md` lists its keys.

mod merge;
mod records;

use std::io::{self, Write};

pub use merge::merge;
use records::{ProblemRecord, ResultRecord};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Report;
use super::text::plain;
use crate::model::{Event, Exit, Share};

const FORMAT: u32 = 1;

/// Every write ends a line, so that a progress line on the same terminal overwrites nothing.
pub struct Json<W> {
    out: W,
    begun: bool,
    /// The latest result waits for its `looks_like`, and to learn whether a comma follows it.
    latest: Option<ResultRecord>,
    ending: Ending,
}

/// The keys that follow the results.
#[derive(Default, Serialize, Deserialize)]
struct Ending {
    notices: Vec<String>,
    problems: Vec<ProblemRecord>,
    unrecognised: usize,
    unrecognised_files: Vec<String>,
    shard: Option<Share>,
    exit: u8,
}

impl<W: Write> Report for Json<W> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        let ending = &mut self.ending;
        match event {
            Event::Started { seed, .. } => self.begin(Some(*seed))?,
            Event::Working(_)
            | Event::Waiting(_)
            | Event::Proved { .. }
            | Event::Mutated(_)
            | Event::MutantsCounted(_)
            | Event::ByPerson(_)
            | Event::Appendix { .. } => {}
            Event::Notice(notice) => ending.notices.push(notice.clone()),
            Event::Problem(problem) => ending.problems.push(problem.into()),
            Event::Unrecognised(files) => {
                (ending.unrecognised, ending.unrecognised_files) = (files.len(), files.clone())
            }
            Event::Sharded(share) => ending.shard = Some(share.clone()),
            Event::Judged(judgement) => {
                self.write_latest(",")?;
                self.latest = Some((**judgement).clone().into());
            }
            Event::LooksLike(mistake) => {
                if let Some(latest) = &mut self.latest {
                    latest.looks_like = Some(mistake.clone());
                }
            }
            Event::Finished { exit } => self.finish(*exit)?,
        }
        Ok(())
    }
}

impl<W: Write> Json<W> {
    pub fn new(out: W) -> Json<W> {
        Json { out, begun: false, latest: None, ending: Ending::default() }
    }

    /// A run that fails before it starts has no seed.
    fn begin(&mut self, seed: Option<u64>) -> io::Result<()> {
        if std::mem::replace(&mut self.begun, true) {
            return Ok(());
        }
        self.write_line(&format!(r#"{{"format":{FORMAT},"seed":{},"results":["#, json!(seed)))
    }

    fn write_latest(&mut self, separator: &str) -> io::Result<()> {
        self.begin(None)?;
        let Some(latest) = self.latest.take() else { return Ok(()) };
        self.write_line(&(serde_json::to_string(&latest)? + separator))
    }

    fn finish(&mut self, exit: Exit) -> io::Result<()> {
        self.write_latest("")?;
        self.ending.exit = exit as u8;
        // The ending's keys go on in the object that `begin` opened.
        self.write_line(&serde_json::to_string(&self.ending)?.replacen('{', "],", 1))
    }

    fn write_line(&mut self, json: &str) -> io::Result<()> {
        self.out.write_all((plain(json) + "\n").as_bytes())?;
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Diagnostic, Excerpt, Failure, Location};
    use crate::report::samples::{accepted, argument, failed, value, wrong};

    fn written(events: &[Event]) -> String {
        let mut report = Json::new(Vec::new());
        events.iter().try_for_each(|event| report.event(event)).unwrap();
        String::from_utf8(report.out).unwrap()
    }

    fn document(events: &[Event]) -> serde_json::Value {
        serde_json::from_str(&written(events)).unwrap()
    }

    #[test]
    fn a_failure_keeps_all_that_is_needed_to_draw_it_again() {
        let failure = Failure {
            location: Some(Location { file: "kata.toml".into(), line: 9, text: "".into() }),
            input: vec![argument("nums", "int[]", value("[0,0]")), argument("goal", "long", value("0"))],
            message: "differs at [1]".to_owned(),
            ..wrong("int[]", value("[0,1]"), value("[0,0]"), &[1])
        };
        let events = [
            Event::Started { seed: 7, solutions: 2 },
            Event::Judged(Box::new(failed("sum", "mine.py", failure))),
            Event::LooksLike("uses an item twice".to_owned()),
            Event::Judged(Box::new(accepted("sum", "mine.rs"))),
            Event::Finished { exit: Exit::NotAccepted },
        ];
        let document = document(&events);
        let failure = json!({
            "case": "generated 31", "file": "kata.toml", "line": 9, "verdict": "wrong-answer",
            "input": {"nums": [0, 0], "goal": 0}, "expected": [0, 1], "actual": [0, 0],
            "message": "differs at [1]", "printed": "", "returned": true, "shrunk": false,
            "input_types": {"nums": "int[]", "goal": "long"}, "answer_type": "int[]",
            "witness": {"path": [1]}, "trace": [], "explanation": null, "notes": [], "exact": null,
            "caveats": {"one_of_many": false, "in_place": null, "passes_alone": false},
        });
        let first = json!({
            "kata": "sum", "solution": "solutions/sum/mine.py", "language": "python", "verdict": "wrong-answer",
            "message": null, "passed": 147, "total": 214, "failed": 67, "line": null, "warnings": [],
            "slowest_ms": 12.5, "peak_memory_kb": 3000, "looks_like": "uses an item twice",
            "again": "kata test mine.py --last", "keep": null,
            "definition_line": null, "private": null, "declared": [],
            "compared": 214, "written_only": false, "next_step": null, "person": null,
            "failures": [failure],
        });
        assert_eq!(document["results"][0], first);
        assert_eq!(document["results"][1]["looks_like"], json!(null));
        assert_eq!([&document["format"], &document["seed"], &document["exit"]], [1, 7, 1]);
    }

    #[test]
    fn a_run_that_never_starts_still_gives_a_document() {
        let excerpt = Some(Excerpt { file: "kata.toml".to_owned(), line: 3, text: "a\nb".to_owned(), marked: 2..3 });
        let problem = Event::Problem(Diagnostic { excerpt, ..Diagnostic::new("unknown key", "remove it") });
        let problems = json!([{"message": "unknown key", "mend": "remove it", "file": "kata.toml", "line": 4}]);
        assert_eq!(
            document(&[problem, Event::Finished { exit: Exit::Unusable }]),
            json!({
                "format": 1, "seed": null, "results": [], "notices": [], "problems": problems,
                "unrecognised": 0, "unrecognised_files": [], "shard": null, "exit": 2,
            })
        );
    }

    #[test]
    fn controls_are_escaped_and_read_back_unchanged() {
        let text = "\x1b\x7f\u{9b}\u{202e}\t\r\né";
        let events = [Event::Notice(text.to_owned()), Event::Finished { exit: Exit::Success }];
        assert!(written(&events).contains(r"\u001b\u007f\u009b\u202e\t\r\né"));
        assert_eq!(document(&events)["notices"][0], text);
    }

    #[test]
    fn results_are_written_as_they_come() {
        let events = ["a.rs", "b.rs", "c.rs"].map(|file| Event::Judged(Box::new(accepted("sum", file))));
        let so_far = written(&events);
        assert!(so_far.contains("b.rs") && so_far.ends_with(",\n"), "{so_far}");
    }
}
