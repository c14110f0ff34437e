//! Every format, from one run whose names, messages and prints try to be more than text.

use std::fs;
use std::os::unix::fs::symlink;
use std::sync::LazyLock;

use serde_json::Value;

use crate::fixture::{Run, Workspace, needs, repository};
use crate::revisions::{RIGHT, WRONG, with_double};

/// As `kata` itself lists them, so that a new one is tested with the others.
pub static FORMATS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let refusal = Workspace::new().kata(&["test", "--report", "none=out"]).stderr;
    let listed = refusal.split_once("use one of ").unwrap().1.lines().next().unwrap();
    listed.split(", ").map(str::to_owned).collect()
});

const NOISY: &str = r#"def double(n):
    print("```\n</pre><script>alert(1)</script>]]>\x1b[2J\x00\uffff")
    raise ValueError("100%\n::error::forged\n##[group]forged")
"#;

pub fn in_every_format(stem: &str) -> Vec<String> {
    FORMATS.iter().map(|format| format!("--report={format}={stem}.{format}")).collect()
}

/// Two katas with passes, failures, a maze with a one-sided wall, and a problem.
pub fn mixed_results() -> Workspace {
    let one_sided = fs::read(repository("solutions/perfect-maze/wrong/one_side_of_the_wall.py")).unwrap();
    with_double(Workspace::new(), "")
        .with("solutions/double/<b>`a,b:\n::x.py", NOISY)
        .with("solutions/double/broken.py", "::warning::forged ##[error]forged\n")
        .with("solutions/double/halved.py", format!("# double it\n\n{WRONG}"))
        .with("solutions/double/right.py", RIGHT)
        .with("solutions/perfect-maze/right.py", one_sided)
        .with("solutions/##[error]\n::stop-commands::x/a.py", RIGHT)
}

fn reported() -> (Workspace, Run) {
    let workspace = mixed_results();
    let run = Run::of(workspace.command(&["test"]).args(in_every_format("out")));
    (workspace, run.exits(2))
}

#[test]
fn no_workflow_command_or_terminal_escape_gets_through() {
    needs!("python3");
    let (workspace, run) = reported();
    for (format, text) in FORMATS
        .iter()
        .map(|format| (format.as_str(), workspace.read(&format!("out.{format}"))))
        .chain([("both streams", run.all())])
    {
        assert!(text.contains("forged") && text.contains("stop-commands") || format == "human", "{text}");
        let is_own = |line: &str| {
            format == "github" && (line.starts_with("::error file=") || line.starts_with("::error title=kata::"))
        };
        assert!(text.lines().all(|line| is_own(line) || !line.trim_start().starts_with("::")), "{text}");
        assert!(!text.contains("##[") && !text.contains(['\x1b', '\0', '\r', '\u{ffff}']), "{text}");
    }
}

#[test]
fn annotations_stand_on_the_solutions_lines() {
    needs!("python3");
    let annotations = reported().0.read("out.github");
    for start in [
        "::error file=solutions/double/<b>`a%2Cb%3A\\n%3A%3Ax.py,line=3,title=double%3A runtime error",
        "::error file=solutions/double/broken.py,line=1,title=double%3A compile error::",
        "::error file=solutions/double/halved.py,line=3,title=double%3A wrong answer",
    ] {
        assert!(annotations.lines().any(|line| line.starts_with(start)), "{start}\n{annotations}");
    }
    assert!(annotations.contains("100%25%0A"));
}

#[test]
fn the_step_summary_keeps_the_diff_and_the_picture_in_blocks_that_no_print_can_close() {
    needs!("python3");
    let summary = reported().0.read("out.markdown");
    assert!(
        summary
            .starts_with("## ✗ 6 solutions: 2 accepted, 2 wrong answer, 1 runtime error, 1 compile error; 1 problem\n")
    );
    for part in [
        "`` solutions/double/<b>`a,b:\\n::x.py ``",
        "\n````diff\n",
        "\n- expected  2\n+ returned  1\n",
        "? marks a wall",
    ] {
        assert!(summary.contains(part), "{part}\n{summary}");
    }
}

#[test]
fn junit_is_well_formed_and_counts_a_problem_as_an_error() {
    needs!("python3");
    let (workspace, _) = reported();
    let read = "import xml.etree.ElementTree as E; r = E.parse('out.junit').getroot(); \
                print(r.attrib, len(r.findall('*/testcase')), r.find('*/*/failure').text)";
    let run = Run::of(workspace.program("python3").args(["-c", read]));
    run.exits(0)
        .says("{'name': 'kata', 'tests': '7', 'failures': '4', 'errors': '1'} 7")
        .says("</script>]]>\\u001b[2J");
}

#[test]
fn json_fits_its_schema_and_has_no_key_beyond_it() {
    needs!("jsonschema");
    let workspace =
        mixed_results().with("more/lc99999.py", "").with("private/double.toml", "[[case]]\ninput = { n = 5 }\n");
    let run = workspace.test(&["solutions", "more", "--shard", "1/1", "--private-cases", "private"]);
    assert_eq!(run.json()["unrecognised"], 1);
    workspace.write("out.json", run.stdout);
    let schema = fs::read_to_string(repository("docs/report.schema.json")).unwrap();
    workspace
        .write("strict.json", schema.replace("\"properties\":", "\"additionalProperties\": false, \"properties\":"));
    let mut validate = workspace.program("jsonschema");
    Run::of(validate.args(["--instance", "out.json", "strict.json"])).exits(0);
}

#[test]
fn in_a_browser_a_click_on_a_verdict_opens_its_failure() {
    needs!("chromium");
    let workspace = reported().0.with("click.html", include_str!("click.html"));
    let mut chromium = workspace.program("chromium");
    // Its own sandbox refuses root and most containers, and these two pages are ours.
    chromium.args([
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--allow-file-access-from-files",
        "--user-data-dir=profile",
    ]);
    chromium.args(["--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"]);
    chromium.args(["--virtual-time-budget=10000", "--dump-dom", "click.html"]);
    let page = Run::from(chromium.output().unwrap()).exits(0).stdout;
    let seen: Value =
        serde_json::from_str(page.split_once("<output>").unwrap().1.split_once("</output>").unwrap().0).unwrap();
    assert_eq!([&seen["before"], &seen["foreign"]], [0, 0]);
    let clicks = seen["clicks"].as_array().unwrap();
    assert!(clicks.len() == 6 && clicks.iter().all(|click| click["sections"].as_array().unwrap().len() == 1), "{seen}");
    let text = clicks[0]["sections"][0].as_str().unwrap();
    assert!(text.starts_with("solutions/double/<b>") && text.contains("</pre><script>alert(1)</script>"), "{text}");
    assert_eq!([&clicks[0]["mazes"], &clicks[5]["mazes"]], [0, 1]);
}

#[test]
fn a_report_replaces_no_solution_or_kata_file() {
    let workspace = with_double(Workspace::new(), "").with("mine.py", RIGHT).with("katas/double/README.md", "kept");
    symlink("mine.py", workspace.path().join("linked.xml")).unwrap();
    for file in ["mine.py", "linked.xml", "katas/double/kata.toml", "solutions/../katas/double/README.md"] {
        let before = workspace.read(file);
        workspace.test(&["--report", &format!("junit={file}")]).exits(2).says("no report is written");
        assert_eq!(workspace.read(file), before);
    }
    workspace.test(&["--report", "junit=out", "--report", "html=./out"]).exits(2).says("already read or written");
}

#[test]
fn a_flood_of_bad_cases_is_counted_and_not_shown() {
    let workspace = with_double(Workspace::new(), "")
        .with("katas/double/cases/bad.toml", "[[case]]\ninput = { n = 5000 }\n".repeat(2000));
    let run = workspace.test(&[]).exits(2).says("1950 more problems are not shown");
    assert_eq!(run.json()["problems"].as_array().unwrap().len(), 51);
}
