//! `kata new`: from a stub and a page to a kata that judges.

use crate::fixture::{Workspace, installed, needs};

const STUB: &str = "class Solution {\npublic:\n    int spread(vector<int>& nums) {\n        \n    }\n};";
const PAGE: &str = "90001. Spread\nEasy\nTopics\nReturn the greatest of nums less the *least*.\n\nExample 1:\n\n\
    Input: nums = [3,1,4]\nOutput: 3\n\nConstraints:\n\n1 <= nums.length <= 10^2\n-50 <= nums[i] <= 50\n";
const NEW: [&str; 6] = ["new", "spread", "--from", "stub.cpp", "--statement", "page.txt"];
const DEFINITION: &str = "katas/spread/kata.toml";

fn with_page(page: &str) -> Workspace {
    Workspace::new().with("stub.cpp", STUB).with("page.txt", page)
}

#[test]
fn with_a_brute_force_a_new_kata_generates_and_shrinks_at_once() {
    let workspace = with_page(PAGE);
    workspace.kata(&NEW).exits(0).says("with 1 case").never_says("No cases are generated");
    assert_eq!(
        workspace.read("katas/spread/README.md"),
        "# Spread\n\nReturn the greatest of nums less the \\*least\\*.\n"
    );
    if installed("python3") {
        workspace.write("solutions/spread/reference.py", "def spread(nums):\n    return max(nums) - min(nums)\n");
        workspace.write("solutions/spread/mine.py", "def spread(nums):\n    return max(nums + [0]) - min(nums)\n");
        assert_eq!(
            workspace.test(&["solutions/spread/mine.py"]).exits(1).failure()["input"]["nums"].to_string(),
            "[-1]"
        );
        workspace.kata(&["check", "90001", "--lang", "python"]).exits(0);
    }
}

#[test]
fn what_is_unread_is_listed_in_both_places_and_keeps_generation_off() {
    let workspace = with_page(&format!("{}The sum of \x07nums is odd.", PAGE.replace("10^2", "105")));
    let run = workspace.kata(&NEW).exits(0).says("No cases are generated");
    for note in ["not understood: The sum of nums is odd.", "took 105 as 10^5"] {
        assert!(run.stdout.contains(note) && workspace.read(DEFINITION).contains(note), "{}", run.all());
    }
    assert!(workspace.read(DEFINITION).contains("[generate]\nenabled = false\n"));
}

#[test]
fn a_design_problem_gets_its_class_and_its_example() {
    let stub = "class Tally:\n    def __init__(self, base: int):\n\n    def add(self, n: int) -> None:\n\n    def total(self) -> int:\n";
    let page = "Input\n[\"Tally\", \"add\", \"total\"]\n[[1], [2], []]\nOutput\n[null, null, 3]\nExplanation\nTally t = new Tally(1);\n\
        Constraints:\n0 <= base, n <= 9\nAt most 2 * 10^3 calls will be made to add and total.";
    let workspace = Workspace::new().with("stub.py", stub).with("page.txt", page);
    workspace
        .kata(&["new", "tally", "--from", "stub.py", "--statement", "page.txt"])
        .exits(0)
        .never_says("No cases are generated");
    let definition = workspace.read("katas/tally/kata.toml");
    assert!(
        definition.contains("calls = [1, 2000]") && definition.ends_with("expect = '[null,null,3]'\n"),
        "{definition}"
    );
}

#[test]
fn without_a_stub_it_makes_a_sample_that_works() {
    let workspace = Workspace::new().with("solutions/sample/mine.py", "def total(nums):\n    return sum(nums)\n");
    workspace.kata(&["new", "sample"]).exits(0);
    if installed("python3") {
        workspace.test(&["sample"]).exits(0);
    }
}

#[test]
fn nothing_is_overwritten_and_bad_input_leaves_nothing_behind() {
    let workspace = with_page(" \n").with("twice.py", "def f(a: int, A: int) -> int:");
    workspace.kata(&NEW).exits(2).says("page.txt is empty");
    workspace.kata(&["new", "spread", "--from", "absent.rs"]).exits(2).says("cannot read");
    workspace.kata(&["new", "spread", "--from", "twice.py"]).exits(2).says("two parameters are named");
    workspace.kata(&["new", "../spread"]).exits(2).says("lower-case letters");
    workspace.kata(&["new", "snakes-and-ladders"]).exits(2).says("already is a kata");
    assert!(!workspace.path().join("katas").exists());
    workspace.write(DEFINITION, "mine");
    workspace.kata(&["new", "spread"]).exits(2).says("already is a kata");
    assert_eq!(workspace.read(DEFINITION), "mine");
}

#[test]
fn a_page_on_standard_input_leaves_a_starter_and_keeps_the_explanations() {
    let page = PAGE.replace("Output: 3\n", "Output: 3\nExplanation: 4 less 1 is 3.\n");
    let workspace = with_page("");
    workspace.kata(&["start", "spread"]).exits(2).says("kata new --from FILE --statement -");
    let run = workspace.fed(&["new", "--from", "stub.cpp", "--statement", "-"], &page).exits(0);
    run.says("Solve it in solutions/spread/mine.cpp").says("`kata watch`");
    assert!(workspace.read("solutions/spread/mine.cpp").contains("int spread(vector<int>& nums)"));
    assert!(workspace.read("katas/spread/README.md").ends_with("Example 1: 4 less 1 is 3.\n"));
}

#[test]
fn without_a_file_the_stub_comes_from_the_page_or_from_its_examples() {
    let code =
        "Code\nPython3\n1\nclass Solution:\n2\n    def span(self, nums: List[int]) -> int:\n3\n        \nSaved\n";
    let workspace = Workspace::new();
    workspace.fed(&["new"], format!("{PAGE}Seen this question before?\n{code}")).exits(0);
    assert!(workspace.read("solutions/spread/mine.py").contains("def span(self, nums"));
    workspace.fed(&["new", "wide-spread", "--lang", "java"], PAGE).exits(0).says("is called `wideSpread`");
    assert!(workspace.read("solutions/wide-spread/mine.java").contains("int wideSpread(int[] nums)"));
    workspace.fed(&["new"], "Input: n = 1\nOutput: 2").exits(2).says("no title line");
}

#[test]
fn a_shape_that_cannot_be_run_is_refused_by_name() {
    let workspace = with_page(PAGE)
        .with("robot.py", "class Solution:\n    def clean(self, robot: Robot) -> None:\n")
        .with("other.py", "class Solution:\n    def drop(self, node: ListNode, k: int) -> int:\n");
    workspace.kata(&["new", "p", "--from", "robot.py"]).exits(2).says("`Robot`");
    workspace
        .kata(&["new", "p", "--from", "other.py", "--statement", "page.txt"])
        .exits(2)
        .says("no example fits `drop`");
    assert!(!workspace.path().join("katas").exists());
}

#[test]
fn where_several_answers_are_right_a_difference_shows_how_to_write_a_check() {
    needs!("python3");
    let workspace = with_page(&PAGE.replace("the *least*.", "any other. If there are many, return any of them."))
        .with("solutions/spread/reference.py", "def spread(nums):\n    return max(nums) - min(nums)\n")
        .with("solutions/spread/mine.py", "def spread(nums):\n    return max(nums) - nums[0]\n");
    workspace.kata(&NEW).exits(0).says("several answers can be right");
    workspace.kata(&["test", "solutions/spread/mine.py"]).exits(1).says("def check(nums, answer, right)");
    workspace.write("solutions/spread/reference.py", "def spread(nums):\n    return max(nums) - nums[0]  # or any\n");
    workspace.kata(&["test", "solutions/spread/mine.py"]).exits(0).says("written case only");
    workspace.write(
        "katas/spread/rules.py",
        "def check(nums, answer, right):\n    return '' if max(nums) - answer in nums else 'no'\n",
    );
    assert_eq!(workspace.test(&["solutions/spread/mine.py"]).exits(0).result()["compared"], 1001);
}
