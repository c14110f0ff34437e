//! The smallest inputs that shrinking must reach, from every large failure of a plain run.

use super::*;
use crate::generate::tests::{class, every_kind, kata, numbers, run};
use crate::generate::{Draw, draw};
use crate::model::Tree;

const BUDGET: usize = 3000;

/// The shrunk input as text, and how many candidates were tried.
fn shrunk(kata: &Kata, input: Vec<Value>, fails: &impl Fn(&[Value]) -> bool) -> (String, usize) {
    let mut tried = 0;
    let smallest = shrink(kata, Space::Input, input, BUDGET, &mut |batch| {
        for candidate in batch {
            assert_eq!(kata.signature.admit_input(candidate.clone()).as_ref(), Ok(candidate));
            assert_eq!(kata.signature.violation(candidate), None);
        }
        tried += batch.len();
        batch.iter().position(|candidate| fails(candidate))
    });
    let text =
        |value: &Value| value.as_maze().map_or(value.to_string(), |maze| format!("{}x{}", maze.width(), maze.height()));
    (smallest.iter().map(text).collect::<Vec<_>>().join(" "), tried)
}

#[track_caller]
fn assert_shrinks(kata: &Kata, fails: impl Fn(&[Value]) -> bool, minimal: &[&str]) {
    let failing: Vec<Vec<Value>> = run(kata, 0).filter(|input| fails(input)).collect();
    assert!(!failing.is_empty());
    for input in failing.into_iter().rev().take(8) {
        let (smallest, _) = shrunk(kata, input, &fails);
        assert!(minimal.contains(&smallest.as_str()), "{smallest}");
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn lists_lose_elements_and_numbers_fall_to_where_the_failure_starts() {
    let kata = kata(&["nums int[] len=1..500 range=-1000000000..1000000000"]);
    assert_shrinks(&kata, |input| numbers(&input[0]).iter().any(|&number| number > 12345), &["[12346]"]);
    assert_shrinks(&kata, |input| !numbers(&input[0]).is_sorted(), &["[1,0]", "[0,-1]"]);
    assert_shrinks(
        &kata,
        |input| numbers(&input[0]).windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 9),
        &["[10,10]"],
    );
}

#[test]
fn a_target_falls_with_the_numbers_that_make_it() {
    let kata = kata(&["nums int[] len=2..50 range=1..1000000", "target int range=2..2000000"]);
    let fails = |input: &[Value]| {
        numbers(&input[0]).windows(2).any(|pair| pair[0] < pair[1] && pair[0] + pair[1] == input[1].measure())
    };
    assert_eq!(shrunk(&kata, vec!["[9,4711,90210,3]".parse().unwrap(), Value::Int(94921)], &fails).0, "[1,2] 3");
}

#[test]
fn a_hundred_thousand_elements_take_few_steps() {
    let kata = kata(&["nums int[] len=1..100000 range=-1000000000..1000000000 distinct"]);
    let input = draw(&kata, Space::Raw, &Draw::sized(100_000, 1), 0, 0).unwrap();
    let needles = [12_345, 87_654].map(|place| input[0].items()[place].clone());
    let (smallest, tried) =
        shrunk(&kata, input, &|input| needles.iter().all(|needle| input[0].items().contains(needle)));
    assert_eq!(smallest, Value::List(needles.to_vec()).to_string());
    assert!(tried < 600, "{tried}");
}

#[test]
fn the_budget_bounds_the_candidates_and_large_ones_cost_more() {
    let kata = kata(&["nums int[] len=1..100000"]);
    let tried = |length, budget| {
        let (input, mut tried) = (draw(&kata, Space::Raw, &Draw::sized(length, 0), 0, 0).unwrap(), 0);
        let kept = shrink(&kata, Space::Input, input.clone(), budget, &mut |batch| {
            tried += batch.len();
            None
        });
        assert_eq!(kept, input);
        tried
    };
    assert_eq!((tried(100, 0), tried(100, 50)), (0, 50));
    assert!(tried(40_000, 50) < 10);
}

#[test]
fn strings_shrink_alone_and_together() {
    let kata = kata(&["s string len=1..60", "t string len=len(s)"]);
    assert_shrinks(&kata, |input| text(&input[0]).contains('z'), &[r#""z" "a""#]);
    let sorted = |value: &Value| std::collections::BinaryHeap::from(text(value).as_bytes().to_vec()).into_sorted_vec();
    let are_anagrams = |input: &[Value]| input[0] != input[1] && sorted(&input[0]) == sorted(&input[1]);
    assert_shrinks(&kata, are_anagrams, &[r#""ab" "ba""#, r#""ba" "ab""#]);
}

#[test]
fn lengths_that_are_tied_shrink_in_step() {
    let kata = kata(&["n int range=1..50", "a int[] len=n range=0..99", "b int[] len=n range=0..99"]);
    let fails = |input: &[Value]| numbers(&input[1]).iter().zip(numbers(&input[2])).any(|(&a, b)| a > 4 && b > 6);
    assert_shrinks(&kata, fails, &["1 [5] [7]"]);
}

#[test]
fn grids_lose_rows_and_columns_and_squares_stay_square() {
    let holds_seven =
        |input: &[Value]| input[0].items().iter().any(|row| numbers(row).iter().any(|&number| number >= 7));
    assert_shrinks(&kata(&["grid int[][] len=1..12 inner=1..12 range=0..9 rectangular"]), holds_seven, &["[[7]]"]);
    assert_shrinks(&kata(&["grid int[][] len=1..12 inner=len(grid) range=0..9"]), holds_seven, &["[[7]]"]);
}

#[test]
fn a_lone_minus_one_is_plainer_than_zero() {
    let kata = kata(&["board int[][] len=2..9 inner=len(board) range=-1..len(board)*len(board)"]);
    assert_shrinks(&kata, |input| numbers(&input[0].items()[0])[0] > 0, &["[[1,-1],[-1,-1]]"]);
}

#[test]
fn edges_follow_their_nodes_down() {
    let kata = kata(&["n int range=1..40", "edges int[][] len=0..60 inner=2 range=0..n-1"]);
    assert_shrinks(
        &kata,
        |input| input[1].items().iter().any(|edge| numbers(edge)[0] > numbers(edge)[1]),
        &["2 [[1,0]]"],
    );
}

#[test]
fn trees_lose_subtrees_and_keep_the_nodes_that_are_named() {
    let forks = |input: &[Value]| {
        let tree = Tree::new(input[0].items());
        tree.in_order().into_iter().any(|node| tree.children(node).iter().all(Option::is_some))
    };
    assert_shrinks(&kata(&["root TreeNode len=0..300 range=-100..100"]), forks, &["[0,0,0]"]);
    let search_tree = kata(&["root TreeNode len=2..300 range=0..100000 strict", "p TreeNode node", "q TreeNode node"]);
    assert_shrinks(&search_tree, |input| input[1].measure() > input[2].measure(), &["[0,null,1] 1 0", "[1,0] 1 0"]);
}

#[test]
fn a_cycle_survives_in_a_graph_and_in_a_list() {
    let has_cycle =
        |input: &[Value]| input[0].items().iter().map(Value::length).sum::<usize>() >= 2 * input[0].length();
    assert_shrinks(&kata(&["node GraphNode len=1..25"]), has_cycle, &["[[2,3],[1,3],[1,2]]"]);
    assert_shrinks(&kata(&["head ListNode len=0..200", "pos int cycle"]), |input| input[1].measure() > 0, &["[0,0] 1"]);
}

#[test]
fn a_maze_narrows_around_its_start_and_its_directions_become_a_plain_list() {
    let kata = kata(&["maze maze len=1..60 inner=1..60", "start int[] cell", "directions directions"]);
    let is_high = |input: &[Value]| input[0].as_maze().is_some_and(|maze| maze.height() > maze.width());
    assert_shrinks(&kata, is_high, &[r#"1x2 [0,0] ["nesw"]"#]);
    assert_shrinks(&kata, |input| numbers(&input[1])[0] > 1, &[r#"3x1 [2,0] ["nesw"]"#]);
}

#[test]
fn calls_go_with_their_arguments() {
    let asks_for_a_prefix = |input: &[Value]| {
        let calls: Vec<_> = input[0]
            .items()
            .iter()
            .zip(input[1].items())
            .skip(1)
            .map(|(name, args)| (text(name), text(&args.items()[0])))
            .collect();
        let extends = |earlier: &[(&str, &str)], prefix| {
            earlier.iter().any(|&(name, word)| name == "add" && word != prefix && word.starts_with(prefix))
        };
        (0..calls.len()).any(|index| calls[index].0 == "ask" && extends(&calls[..index], calls[index].1))
    };
    assert_shrinks(
        &class("word string len=1..30", "1..100"),
        asks_for_a_prefix,
        &[r#"["Store","add","ask"] [[],["aa"],["a"]]"#],
    );
}

#[test]
fn floats_become_whole() {
    let kata = kata(&["x float range=-1000..1000"]);
    assert_eq!(
        shrunk(&kata, vec![Value::Float(731.0625)], &|input| matches!(input[0], Value::Float(x) if x > 2.5)).0,
        "3.0"
    );
}

#[test]
fn every_candidate_of_every_kind_is_legal_and_shrinking_repeats() {
    for kata in every_kind() {
        let input = draw(&kata, Space::Raw, &Draw::small(5), 0, 0).unwrap();
        let fails = |input: &[Value]| fingerprint(input).is_multiple_of(9);
        assert_eq!(shrunk(&kata, input.clone(), &fails), shrunk(&kata, input, &fails));
    }
}

#[test]
fn a_permutation_is_renumbered_as_it_shrinks() {
    let kata = kata(&["n int range=1..200", "order int[] len=n range=1..n permutation"]);
    let falls_twice = |input: &[Value]| numbers(&input[1]).windows(3).any(|three| three.is_sorted_by(i64::gt));
    assert_shrinks(&kata, falls_twice, &["3 [3,2,1]"]);
}

#[test]
fn a_tree_of_edges_stays_a_tree_as_it_shrinks() {
    let kata = kata(&["n int range=1..200", "edges int[][] len=n-1 inner=2 range=0..n-1 edges=tree"]);
    let has_fork = |input: &[Value]| {
        let ends: Vec<i64> = input[1].items().iter().flat_map(numbers).collect();
        ends.iter().any(|node| ends.iter().filter(|end| *end == node).count() > 2)
    };
    for input in run(&kata, 0).filter(|input| has_fork(input)).skip(100).step_by(20) {
        let (smallest, _) = shrunk(&kata, input, &has_fork);
        assert!(smallest.starts_with("4 "), "{smallest}");
    }
}

#[test]
fn each_column_and_each_multiple_falls_to_its_own_least() {
    let kata = kata(&[
        "trips int[][] len=1..99 inner=3 column=0..50 column=0..50 column=7..90 rises",
        "n int range=-99..99 odd",
    ]);
    assert_shrinks(&kata, |input| input[1].measure() > 10, &["[[0,1,7]] 11"]);
}
