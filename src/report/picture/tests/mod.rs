//! Pictures as they read without colour, at 80 columns.

mod mazes;
mod nodes;
mod values;

use super::*;
use crate::model::Argument;
use crate::report::samples::{argument, value, wrong};
use crate::report::text::bare;

const ROOM: Room = Room { width: 78, height: 14 };

#[track_caller]
fn check(drawn: Failure, picture: &str) {
    let lines = failure(&drawn, ROOM);
    assert!(widest(&lines) <= ROOM.width, "{}", bare(&lines));
    assert!(bare(&lines) == picture, "{}", bare(&lines));
}

fn differing(ty: &str, expected: &str, actual: &str, path: &[usize]) -> Failure {
    wrong(ty, value(expected), value(actual), path)
}

fn given(input: Vec<Argument>) -> Failure {
    Failure { input, expected: None, actual: None, ..differing("int", "0", "0", &[]) }
}

fn numbers(numbers: impl IntoIterator<Item = i64>) -> Value {
    Value::List(numbers.into_iter().map(Value::Int).collect())
}

#[test]
fn no_shape_of_answer_and_no_path_panics_or_overflows_the_room() {
    let long = format!("[{}]", [r#"["漢字é",-1.5,null,true]"#; 40].join(","));
    let literals = ["null", "7", r#""é""#, "[]", "[[]]", "[null]", "[1,null,2]", "[[2],[1]]", "[[1,2],[3]]", &long];
    let values: Vec<Value> =
        literals.map(value).into_iter().chain([Value::Maze(Box::new(mazes::PERFECT.parse().unwrap()))]).collect();
    for ty in ["int[][]", "ListNode", "TreeNode", "GraphNode", "maze"] {
        for (expected, actual) in values.iter().flat_map(|left| values.iter().map(move |right| (left, right))) {
            for (path, width) in [(&[][..], 38), (&[1, 1], 78), (&[39, 3], 38), (&[99, 0, 7], 38)] {
                let input = vec![argument("given", ty, expected.clone())];
                let drawn = Failure { input, ..wrong(ty, expected.clone(), actual.clone(), path) };
                let lines = failure(&drawn, Room { width, height: 4 });
                assert!(widest(&lines) <= width && lines.len() <= 20, "{}", bare(&lines));
            }
        }
    }
}
