//! The outputs that LeetCode writes in words or with marks of its own, and the values that they stand for.

use super::examples::{Example, Given};
use super::literal;
use crate::model::Value;

/// None for an output that is a plain value. `rest` is the explanation that follows it.
pub fn answer(output: &str, rest: &str) -> Option<Value> {
    let line = output.trim().lines().next()?.trim();
    // `2, nums = [1,2,_]`, or a count whose items are in the explanation.
    let told = || {
        pattern!(r"^\d+$")
            .find(line)
            .and(pattern!(r"first (?:\d+ )?characters? of .*should be:? (\[.*\])").captures(rest))
    };
    if let Some(found) = pattern!(r"^\d+, \w+ = (\[.*\])$").captures(line).or_else(told) {
        return literal::read(&pattern!(r",? ?_([,\]])").replace_all(&found[1].replace("_,", ""), "$1"))
            .ok()
            .map(|read| read.value);
    }
    // The levels of a tree, each with a `#` at its end.
    if let Some(found) = pattern!(r"^\[([-\d,#]+),#\]$").captures(line) {
        return format!("[[{}]]", found[1].replace(",#,", "],[")).parse().ok();
    }
    match line {
        "no cycle" | "No intersection" => Some(Value::Int(-1)),
        _ => pattern!(r"^(?:tail connects to node index |Intersected at ')(\d+)'?$").captures(line)?[1].parse().ok(),
    }
}

/// LeetCode writes two lists that share a tail as five values. A kata has three, and an index for the answer.
pub fn join_lists(example: &mut Example) {
    let names: Vec<&str> = example.values.iter().filter_map(|given| given.name.as_deref()).collect();
    if names != ["intersectVal", "listA", "listB", "skipA", "skipB"] {
        return;
    }
    let [shared, first, second, skip_first, skip_second] =
        [0, 1, 2, 3, 4].map(|index| example.values[index].value.clone());
    let is_joined = shared != Value::Int(0);
    let own = second.items().iter().take(if is_joined { skip_second.measure() as usize } else { usize::MAX });
    let place = if is_joined { skip_first } else { Value::Int(-1) };
    let values =
        [(None, first), (None, Value::List(own.cloned().collect())), (Some("skipA".to_owned()), place.clone())];
    example.values = values.map(|(name, value)| Given { offset: example.offset, name, value }).into();
    example.answer.iter_mut().for_each(|answer| answer.value = place.clone());
}
