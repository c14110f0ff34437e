//! Compares an answer with the expected one, as strictly as the kata asks.

use super::invariants::{has_size, walls};
use super::unordered::{Unmatched, floats_agree, sort_within, unmatched};
use crate::model::{Class, Direction, Fault, Kata, Maze, Ordering, Signature, Type, Value, Wall, Witness};

/// Both values have been admitted to the answer's type.
pub fn compare(kata: &Kata, input: &[Value], expected: &Value, actual: &Value) -> Result<(), Fault> {
    if expected == actual {
        return Ok(());
    }
    match &kata.signature {
        Signature::Class(class) => compare_calls(kata, class, input, expected, actual),
        signature => compare_values(kata, signature.answer_type(), expected, actual),
    }
}

fn compare_calls(kata: &Kata, class: &Class, input: &[Value], expected: &Value, actual: &Value) -> Result<(), Fault> {
    let [calls, args] = input else { return compare_values(kata, None, expected, actual) };
    let results = expected.items().iter().zip(actual.items());
    for (index, ((name, args), (expected, actual))) in calls.items().iter().zip(args.items()).zip(results).enumerate() {
        let name = name.as_str().unwrap_or_default();
        let ty = || class.method(name).and_then(|method| method.function.answer_type());
        let is_random = || class.method(name).is_some_and(|method| method.random.is_some());
        if expected != actual && !is_random() && compare_values(kata, ty(), expected, actual).is_err() {
            let args = args.items().iter().map(Value::brief).collect::<Vec<_>>().join(", ");
            let message =
                format!("call {index}, {name}({args}), returned {}, not {}", actual.brief(), expected.brief());
            return Err(Fault { message, witness: Some(Witness::Path(vec![index])) });
        }
    }
    Ok(())
}

fn compare_values(kata: &Kata, ty: Option<&Type>, expected: &Value, actual: &Value) -> Result<(), Fault> {
    let (order, tolerance) = (kata.judging.order, kata.judging.tolerance);
    match (expected, actual, ty) {
        (Value::Maze(expected), Value::Maze(actual), _) => compare_mazes(expected, actual),
        (Value::List(lists), Value::List(given), Some(ty))
            if order == Ordering::AnyInner && lists.len() == given.len() =>
        {
            lists.iter().zip(given).enumerate().try_for_each(|(index, (list, given))| {
                let nested = ty.element().and_then(Type::element);
                compare_inner(list, given, nested, tolerance)
                    .map_err(|fault| Fault { message: format!("at [{index}], {}", fault.message), ..fault })
            })
        }
        (Value::List(expected), Value::List(actual), Some(ty @ (Type::Array(_) | Type::List(_) | Type::ListNode)))
            if matches!(order, Ordering::Any | Ordering::AnyNested) =>
        {
            let nested = ty.element().filter(|_| order == Ordering::AnyNested);
            compare_unordered(expected, actual, nested, tolerance)
        }
        // A node's place in a graph is its name, so only its neighbours can come in another order.
        (_, _, Some(ty @ Type::GraphNode)) if order != Ordering::Exact => {
            compare_in_order(&sort_within(ty, expected), &sort_within(ty, actual), tolerance)
        }
        (Value::List(expected), Value::List(actual), Some(Type::TreeNode)) => compare_trees(expected, actual),
        _ => compare_in_order(expected, actual, tolerance),
    }
}

fn compare_inner(expected: &Value, actual: &Value, nested: Option<&Type>, tolerance: f64) -> Result<(), Fault> {
    match (expected, actual) {
        (Value::List(expected), Value::List(actual)) => compare_unordered(expected, actual, nested, tolerance),
        _ => compare_in_order(expected, actual, tolerance),
    }
}

fn compare_trees(expected: &[Value], actual: &[Value]) -> Result<(), Fault> {
    let pair = |slot: usize| [expected, actual].map(|tree| tree.get(slot).unwrap_or(&Value::Null));
    let differs = |&slot: &usize| pair(slot)[0] != pair(slot)[1];
    let Some(slot) = (0..expected.len().max(actual.len())).find(differs) else { return Ok(()) };
    // Up to this slot the trees are the same, so either one tells whose child it is.
    let parent =
        slot.checked_sub(1).and_then(|before| expected.iter().filter(|node| **node != Value::Null).nth(before / 2));
    let place =
        parent.map_or("the root".to_owned(), |parent| format!("the {} child of {parent}", ["right", "left"][slot % 2]));
    let message = match pair(slot) {
        [_, Value::Null] => format!("{place} is missing"),
        [Value::Null, _] => format!("{place} should not be there"),
        [expected, actual] => format!("{place} is {actual}, not {expected}"),
    };
    Err(Fault { message, witness: Some(Witness::Path(vec![slot])) })
}

fn compare_in_order(expected: &Value, actual: &Value, tolerance: f64) -> Result<(), Fault> {
    let mut path = Vec::new();
    let Some(parting) = first_difference(expected, actual, tolerance, &mut path) else { return Ok(()) };
    let place: String = path.iter().map(|index| format!("[{index}]")).collect();
    let mut message = if path.is_empty() { "differs".to_owned() } else { format!("differs at {place}") };
    match parting {
        (Value::List(expected), Value::List(actual)) => {
            message += &format!(": the length is {}, not {}", actual.len(), expected.len());
        }
        (Value::Float(_), Value::Float(_)) => message += &format!(" by more than {tolerance}"),
        _ => {}
    }
    Err(Fault { message, witness: Some(Witness::Path(path)) })
}

/// Leaves the way to the difference in `path`, and returns the values that differ or the lists of which one ends there.
fn first_difference<'a>(
    expected: &'a Value,
    actual: &'a Value,
    tolerance: f64,
    path: &mut Vec<usize>,
) -> Option<(&'a Value, &'a Value)> {
    let agree = match (expected, actual) {
        (Value::Float(expected), Value::Float(actual)) => floats_agree(*expected, *actual, tolerance),
        (Value::List(left), Value::List(right)) => {
            for (index, (left, right)) in left.iter().zip(right).enumerate() {
                path.push(index);
                if let Some(parting) = first_difference(left, right, tolerance, path) {
                    return Some(parting);
                }
                path.pop();
            }
            path.extend((left.len() != right.len()).then_some(left.len().min(right.len())));
            left.len() == right.len()
        }
        _ => expected == actual,
    };
    (!agree).then_some((expected, actual))
}

fn compare_unordered(expected: &[Value], actual: &[Value], nested: Option<&Type>, tolerance: f64) -> Result<(), Fault> {
    let Unmatched { missing, extra } = unmatched(expected, actual, nested, tolerance);
    let mention = |items: &[Value], fate| match items {
        [] => None,
        [item] => Some(format!("{} is {fate}", item.brief())),
        [first, second] => Some(format!("{} and {} are {fate}", first.brief(), second.brief())),
        [first, ..] => Some(format!("{} items are {fate}, such as {}", items.len(), first.brief())),
    };
    let faults: Vec<String> = [mention(&missing, "missing"), mention(&extra, "extra")].into_iter().flatten().collect();
    if faults.is_empty() {
        return Ok(());
    }
    let message = format!("in any order: {}", faults.join("; "));
    Err(Fault { message, witness: Some(Witness::Unmatched { missing, extra }) })
}

fn compare_mazes(expected: &Maze, actual: &Maze) -> Result<(), Fault> {
    has_size(actual, (expected.width(), expected.height()))?;
    let differs = |cell, side| expected.has_wall(cell, side) != actual.has_wall(cell, side);
    let counted_by_neighbour = |cell, side: Direction| {
        matches!(side, Direction::South | Direction::West)
            && expected.neighbour(cell, side).is_some_and(|next| differs(next, side.opposite()))
    };
    let differing: Vec<Wall> = walls(expected)
        .filter(|&Wall { cell, side }| differs(cell, side) && !counted_by_neighbour(cell, side))
        .collect();
    let Some(&Wall { cell, side }) = differing.first() else { return Ok(()) };
    let count =
        if differing.len() == 1 { "1 wall differs".to_owned() } else { format!("{} walls differ", differing.len()) };
    let should = if expected.has_wall(cell, side) { "should be up" } else { "should be down" };
    let message = format!("{count}: the {side} wall of {cell} {should}");
    Err(Fault { message, witness: Some(Witness::DifferingWalls(differing)) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Ordering::{Any, AnyInner, AnyNested, Exact};
    use crate::model::{Function, Method, Returns};

    /// What is said of `actual`; nothing, when it is right.
    fn judge(ty: &str, order: Ordering, expected: &str, actual: &str) -> String {
        let mut kata = Kata::sketch(&[], ty.parse().unwrap());
        kata.judging.order = order;
        let admit = |literal: &str| kata.signature.admit_answer(&[], literal.parse().unwrap()).unwrap();
        compare(&kata, &[], &admit(expected), &admit(actual)).err().map(|fault| fault.message).unwrap_or_default()
    }

    #[test]
    fn the_first_difference_is_named() {
        assert_eq!(judge("int[]", Exact, "[0,1]", "[0,0]"), "differs at [1]");
        assert_eq!(judge("int[][]", Exact, "[[1],[2,3]]", "[[1],[2]]"), "differs at [1][1]: the length is 1, not 2");
    }

    #[test]
    fn a_difference_between_trees_is_told_by_its_parent() {
        assert_eq!(judge("TreeNode", Exact, "[1,null,2]", "[1]"), "the right child of 1 is missing");
        assert_eq!(judge("TreeNode", Exact, "[1,null,2,3]", "[1,null,2,4]"), "the left child of 2 is 4, not 3");
        assert_eq!(judge("TreeNode", Exact, "[]", "[5]"), "the root should not be there");
    }

    #[test]
    fn tolerance_is_absolute_or_relative_and_for_floats_alone() {
        assert_eq!(judge("float[]", Exact, "[0,10000000]", "[0.000009,10000001]"), "");
        assert_eq!(judge("float", Exact, "1.5", "1.5001"), "differs by more than 0.00001");
        assert_eq!(judge("int", Exact, "10000000", "10000001"), "differs");
        assert_eq!(judge("long", Exact, "9007199254740993", "9007199254740992"), "differs");
    }

    #[test]
    fn nan_and_a_number_for_a_bool_are_wrong() {
        let kata = Kata::sketch(&[], Type::Float);
        assert!(compare(&kata, &[], &Value::Float(1.5), &Value::Float(f64::NAN)).is_err());
        assert!(compare(&kata, &[], &Value::Bool(true), &Value::Int(1)).is_err());
    }

    #[test]
    fn none_is_an_empty_list_or_tree() {
        assert_eq!(judge("ListNode", Exact, "[]", "null"), "");
        assert_eq!(judge("TreeNode", Exact, "[]", "null"), "");
    }

    #[test]
    fn any_order_counts_repeats_and_keeps_inner_order() {
        assert_eq!(judge("int[][]", Any, "[[1,2],[2,1]]", "[[2,1],[1,2]]"), "");
        let fault = "in any order: [1,2] is missing; [2,1] is extra";
        assert_eq!(judge("int[][]", Any, "[[1,2],[2,1]]", "[[2,1],[2,1]]"), fault);
        assert_eq!(judge("int[]", Any, "[1]", "[1,1,1]"), "in any order: 1 and 1 are extra");
        assert_eq!(judge("int[]", Any, "[0,1]", "[]"), "in any order: 0 and 1 are missing");
        assert_eq!(judge("int[]", Any, "[7,8,9]", "[]"), "in any order: 3 items are missing, such as 7");
    }

    #[test]
    fn nested_order_frees_lists_but_not_strings_trees_or_the_names_of_nodes() {
        assert_eq!(judge("int[][][]", AnyNested, "[[[1,2],[3]],[]]", "[[],[[3],[2,1]]]"), "");
        assert_ne!(judge("string[][]", AnyNested, r#"[["ab"]]"#, r#"[["ba"]]"#), "");
        assert_ne!(judge("TreeNode[]", AnyNested, "[[1,2,3]]", "[[1,3,2]]"), "");
        assert_eq!(judge("GraphNode", AnyNested, "[[2,3],[1],[1]]", "[[3,2],[1],[1]]"), "");
        assert_ne!(judge("GraphNode", AnyNested, "[[2,3],[1],[1]]", "[[1],[2,3],[1]]"), "");
    }

    #[test]
    fn inner_order_frees_each_list_but_not_its_place() {
        assert_eq!(judge("int[][]", AnyInner, "[[1,2],[3]]", "[[2,1],[3]]"), "");
        assert_eq!(judge("int[][]", AnyInner, "[[1],[]]", "[[],[1]]"), "at [0], in any order: 1 is missing");
        assert_eq!(judge("int[][]", AnyInner, "[[1],[]]", "[[1]]"), "differs at [1]: the length is 1, not 2");
    }

    #[test]
    fn floats_that_sort_differently_within_the_tolerance_still_pair_up() {
        assert_eq!(judge("float[][]", Any, "[[1,5],[1.000001,2]]", "[[1.000001,5],[1,2]]"), "");
        // The pair that sorting suggests is close enough, but leaves the others without partners.
        assert_eq!(judge("float[][]", Any, "[[0,0],[1e-6,-9e-6]]", "[[0,-1e-6],[1e-6,9e-6]]"), "");
        assert_ne!(judge("float[][]", Any, "[[1,5],[1,2]]", "[[1.000001,5],[1,5]]"), "");
    }

    #[test]
    fn a_wall_that_differs_on_both_sides_counts_once() {
        let fault = judge("maze", Exact, r#"{"walls":["d7"]}"#, r#"{"walls":["ff"]}"#);
        assert_eq!(fault, "1 wall differs: the east wall of [0, 0] should be down");
    }

    #[test]
    fn a_class_is_compared_call_by_call() {
        let returns = Returns::Value(Type::array_of(Type::Int));
        let method = Method::new(Function { name: "near".into(), params: vec![], returns });
        let mut kata = Kata::sketch(&[], Type::Int);
        kata.signature = Signature::Class(Class { name: "Map".into(), methods: vec![method], ..Class::default() });
        kata.judging.order = Any;
        let input = [r#"["Map","near","near"]"#, r#"[[],[1],[2,"a"]]"#].map(|literal| literal.parse().unwrap());
        let judge =
            |actual: &str| compare(&kata, &input, &"[null,[1,2],[3]]".parse().unwrap(), &actual.parse().unwrap());
        assert_eq!(judge("[null,[2,1],[3]]"), Ok(()));
        assert_eq!(judge("[null,[2,1],[4]]").unwrap_err().message, r#"call 2, near(2, "a"), returned [4], not [3]"#);
        assert!(judge("[null,[3],[1,2]]").is_err());
    }
}
