//! Follows the README and the guides from top to bottom: their files are saved, and their commands run.

use std::fs;

use crate::fixture::{Run, Workspace, needs, repository};

#[test]
fn the_readmes_commands_print_what_it_shows() {
    needs!("python3");
    assert!(follow_page("README.md") >= 2);
}

#[test]
fn the_guides_commands_print_what_it_shows() {
    needs!("python3");
    assert!(follow_page("docs/authoring.md") >= 6);
}

#[test]
fn a_group_gets_from_an_empty_folder_to_a_judged_pull_request() {
    needs!("python3");
    assert!(follow_page("docs/groups.md") >= 12);
}

/// Gives the number of commands that were run. Blocks of `sh` build and test the crate, which `.ci/run` does.
fn follow_page(page: &str) -> usize {
    let (workspace, guide) = (Workspace::new(), fs::read_to_string(repository(page)).unwrap());
    let mut commands = 0;
    for block in guide.split("\n```").skip(1).step_by(2).filter(|block| !block.starts_with("sh\n")) {
        let (info, body) = block.split_once('\n').unwrap();
        if let Some((_, path)) = info.split_once(" file=") {
            workspace.write(path, format!("{body}\n"));
            continue;
        }
        assert_eq!(info, "console", "a block is neither a file nor a session");
        for step in format!("\n{body}").split("\n$ ").skip(1) {
            let end = step.find("\nEOF").map_or(step.find('\n').unwrap_or(step.len()), |end| end + 4);
            follow(&workspace, &step[..end], &step[end..]);
            commands += 1;
        }
    }
    commands
}

/// What is shown must be printed in that order. `...` stands for what is left out.
fn follow(workspace: &Workspace, command: &str, shown: &str) {
    let mut shell = workspace.script("sh");
    for role in ["AUTHOR", "COMMITTER"] {
        shell.env(format!("GIT_{role}_NAME"), "test").env(format!("GIT_{role}_EMAIL"), "test@example.com");
    }
    let run = Run::of(shell.env("GIT_CONFIG_GLOBAL", "/dev/null").args(["-c", &format!("exec 2>&1\n{command}")]));
    let run = run.exits(i32::from(shown.contains('✗')));
    shown.lines().flat_map(|line| line.split("...")).fold(run.stdout.as_str(), |rest, part| {
        rest.split_once(part.trim()).unwrap_or_else(|| panic!("{command}\ndid not print {part:?}:\n{}", run.stdout)).1
    });
}
