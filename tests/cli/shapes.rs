//! The judging that is particular to a shape. `kata check` proves the references and known mistakes of each.

use crate::fixture::{Run, Workspace, needs};

fn judge(kata: &str, source: &str) -> Run {
    Workspace::new().with("mine.py", source).test(&["mine.py", "--kata", kata])
}

#[test]
fn only_the_first_k_items_count() {
    needs!("python3");
    let keeping = |count| {
        format!(
            "def removeElement(nums, val):\n    kept = [n for n in nums if n != val][::-1]\n    nums[:len(kept)] = kept\n    return {count}\n"
        )
    };
    judge("remove-element", &keeping("len(kept)")).gives("accepted");
    judge("remove-element", &keeping("len(nums) + 1")).gives("wrong-answer");
    judge("remove-element", &keeping("-1")).gives("wrong-answer");
}

#[test]
fn an_api_counts_its_calls() {
    needs!("python3");
    let scan = "def findInMountainArray(target, arr):
    return next((i for i in range(arr.length()) if arr.get(i) == target), -1)
";
    judge("find-in-mountain-array", scan).exits(1).says("100");
}

#[test]
fn a_copy_may_share_no_node_with_the_original() {
    needs!("python3");
    judge("copy-list-with-random-pointer", "def copyRandomList(head):\n    return head\n").gives("wrong-answer");
}

#[test]
fn a_node_is_known_by_identity_and_not_by_value() {
    needs!("python3");
    let forged = "def detectCycle(head):
    seen = set()
    while head and id(head) not in seen:
        seen.add(id(head))
        head = head.next
    return head and ListNode(head.val)
";
    judge("linked-list-cycle-ii", forged).gives("wrong-answer");
    judge("linked-list-cycle-ii", &forged.replace("head and ListNode(head.val)", "head")).gives("accepted");
}

#[test]
fn random_answers_are_judged_as_a_distribution() {
    needs!("python3");
    let picker = |pick| {
        format!(
            "class Solution:\n    def __init__(self, w):\n        self.sums = list(accumulate(w))\n    def pickIndex(self):\n        return {pick}\n"
        )
    };
    judge("random-pick-with-weight", &picker("bisect_right(self.sums, random.randrange(self.sums[-1]))"))
        .gives("accepted");
    judge("random-pick-with-weight", &picker("random.randrange(len(self.sums))")).gives("wrong-answer");
}

#[test]
fn a_written_call_must_meet_its_precondition() {
    let workspace = Workspace::new();
    workspace.fed(&["add", "min-stack"], "[\"MinStack\",\"pop\"]\n[[],[]]\n").exits(2).says("`pop`");
    workspace
        .fed(&["add", "number-of-recent-calls"], "[\"RecentCounter\",\"ping\",\"ping\"]\n[[],[5],[4]]\n")
        .exits(2)
        .says("`t`");
}
