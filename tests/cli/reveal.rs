//! `kata reveal`: the explanation, the nearest language and the brute force.

use std::fs;

use crate::fixture::{Workspace, needs, repository};
use crate::practice::doubling;

const README: &str = "# Double\n\nReturn twice `n`.\n\n## Hints\n\n1. Add.\n\n\
    ## Approach\n\nA sum does it.\n\n## Follow-ups\n\n- And thrice?\n";

#[test]
fn the_approach_is_no_part_of_the_statement_or_the_hints() {
    let workspace = doubling().with("katas/double/README.md", README);
    for command in ["show", "start", "hint", "hint"] {
        workspace.kata(&[command, "double"]).never_says("A sum does it").never_says("And thrice?");
    }
    let page = workspace.kata(&["reveal", "--yes", "double"]).exits(0).stdout;
    let places = ["A sum does it", "And thrice?", "the secret"].map(|text| page.find(text).expect(&page));
    assert!(places.is_sorted(), "{page}");
}

#[test]
fn a_revealed_page_runs_as_it_is() {
    needs!("python3");
    let workspace = Workspace::new();
    for flags in [&["--lang", "python"][..], &["--brute-force"]] {
        workspace
            .write("two-sum.py", workspace.kata(&[&["reveal", "--yes", "two-sum"], flags].concat()).exits(0).stdout);
        workspace.test(&["two-sum.py", "--examples"]).exits(0).gives("accepted");
    }
}

#[test]
fn a_language_without_a_reference_gets_the_nearest() {
    let reveal = |id, lang| Workspace::new().kata(&["reveal", "--yes", id, "--lang", lang]).exits(0);
    reveal("two-sum", "java").says("public int[] twoSum");
    reveal("4sum", "cpp").says("pub fn four_sum");
    reveal("4sum", "javascript").says("def fourSum");
}

#[test]
fn every_built_in_kata_has_all_that_is_revealed() {
    let workspace = Workspace::new();
    let blind = workspace.kata(&["list", "--list", "blind-75"]).exits(0).stdout;
    for kata in fs::read_dir(repository("katas")).unwrap().map(Result::unwrap) {
        let id = kata.file_name().into_string().unwrap();
        let readme = fs::read_to_string(kata.path().join("README.md")).unwrap();
        for heading in ["## Hints\n", "## Approach\n", "## Follow-ups\n"] {
            assert!(readme.contains(heading), "{id} lacks {heading}");
        }
        let languages =
            if blind.contains(&format!("\n{id} ")) { &["py", "rs", "cpp", "java"][..] } else { &["py", "rs"] };
        for extension in languages {
            assert!(repository(&format!("solutions/{id}/reference.{extension}")).exists(), "{id}: {extension}");
        }
    }
}
