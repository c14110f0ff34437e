//! What a file defines, as far as the starts of its lines tell.

use crate::model::same_name;

pub fn defines(source: &str, name: &str) -> bool {
    // Every other piece is a docstring, where LeetCode's stubs keep definitions too.
    let mut lines = source.split("\"\"\"").step_by(2).flat_map(str::lines);
    lines.any(|line| defined_name(line).is_some_and(|defined| same_name(defined, name)))
}

fn defined_name(line: &str) -> Option<&str> {
    match line.trim_start().split_once([' ', '\t']) {
        Some(("def" | "class", rest)) => rest.split(['(', ':', '[']).next().map(str::trim),
        _ => {
            line.split_once('=').filter(|(_, value)| value.trim_start().starts_with("lambda")).map(|pair| pair.0.trim())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_definition_defines_a_name() {
        let source = "\"\"\"\nclass Node:\n\"\"\"\nclass LRUCache(dict):\n\tdef two_sum (self):\n\t\tcheck(1)\n\
            # def build():\nexplain = lambda: ''";
        let defined = ["LRUCache", "twoSum", "explain", "Node", "check", "build"].map(|name| defines(source, name));
        assert_eq!(defined, [true, true, true, false, false, false]);
    }
}
