//! The catalogue's known mistakes in C++ and Java concern only those who use these languages.

use crate::fixture::{Run, Workspace, needs};

const BOXED: &str = include_str!("../../solutions/contains-duplicate/wrong/compares_boxed_neighbours.java");
const BOXED_IN_PYTHON: &str = "def containsDuplicate(nums):\n    small = [n for n in nums if -128 <= n <= 127]\n    return len(set(small)) < len(small)\n";

#[test]
fn a_mistake_of_java_is_named_only_for_java() {
    needs!("python3");
    needs!("javac");
    let (_, undeclared) = BOXED.split_once('\n').unwrap();
    let workspace = Workspace::new().with("217.java", undeclared).with("217.py", BOXED_IN_PYTHON);
    let named = |file| workspace.test(&[file, "--generate", "60"]).gives("wrong-answer").result()["looks_like"].clone();
    assert!(named("217.java").as_str().unwrap().contains("from -128 to 127"));
    assert!(named("217.py").is_null());
}

#[test]
fn a_built_in_kata_is_checked_without_their_compilers() {
    needs!("python3");
    let workspace = Workspace::new();
    let mut command = workspace.command(&["check", "reverse-bits", "meeting-rooms", "--lang", "python"]);
    let run = Run::of(command.env("KATA_JAVAC", "/nowhere/javac").env("KATA_CXX", "/nowhere/c++"));
    run.exits(0).says("shifts_in_the_sign.java was skipped").says("size_minus_one_wraps.cpp was skipped");
}
