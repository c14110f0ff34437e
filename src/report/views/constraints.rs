//! A kata's constraints as problem statements write them, such as `1 <= nums.length <= 10^4`.

use std::collections::BTreeSet;

use crate::model::{
    AcrossCalls, Bound, Bounds, Condition, Constraints, Edges, Kata, Param, Record, Rows, Signature, Sorted, Type,
};

/// One line for each constraint.
pub fn constraints(kata: &Kata) -> Vec<String> {
    let lengths = Lengths::new(kata.signature.params());
    let answer = kata.judging.answer_range.iter().map(|range| lengths.between("the answer", range));
    of_signature(&kata.signature).into_iter().chain(answer).collect()
}

fn of_signature(signature: &Signature) -> Vec<String> {
    let Signature::Class(class) = signature else { return of_params(signature.params()) };
    let mut lines = of_params(&class.params);
    for method in &class.methods {
        let name = &method.function.name;
        let lengths = Lengths { used: class.params.iter().chain(&method.function.params).collect(), letter: None };
        let params = &method.function.params;
        lines.extend(
            params.iter().flat_map(|param| of_param(param, params, &lengths)).map(|line| format!("in {name}: {line}")),
        );
        if method.needs_item() {
            lines.push(format!("{name} is called only when there is an item"));
        }
        lines.extend(method.after.iter().map(|first| format!("{name} is called only after {first}")));
    }
    lines.extend(class.calls.iter().map(|calls| Lengths::default().between("number of calls", calls)));
    lines
}

fn of_params(params: &[Param]) -> Vec<String> {
    let lengths = Lengths::new(params);
    params.iter().flat_map(|param| of_param(param, params, &lengths)).collect()
}

fn of_param(param: &Param, params: &[Param], lengths: &Lengths) -> Vec<String> {
    let Constraints {
        len,
        inner_len,
        max_total_len,
        rectangular,
        range,
        alphabet,
        format,
        elements,
        distinct,
        sorted,
        rotated,
        permutation,
        permutation_of,
        multiple,
        rows,
        require,
        cell_of,
        across_calls,
    } = &param.constraints;
    let (name, ty) = (&param.name, param.value_type());
    let (whole, letter) = (length(name, ty), lengths.letter_of(name));
    let inner = length(&format!("{name}[i]"), ty.element().unwrap_or(ty));
    let lines = [
        letter.map(|letter| format!("{letter} == {whole}")),
        len.as_ref().map(|len| lengths.between(letter.unwrap_or(&whole), len)),
        inner_len.as_ref().map(|len| lengths.between(&inner, len)),
        rectangular.then(|| format!("every {name}[i] has the same length")),
        max_total_len.map(|most| format!("sum of {inner} <= {}", number(most as i64))),
        range.as_ref().map(|range| lengths.between(&each_number(name, ty), range)),
        alphabet.as_ref().map(|letters| format!("{name} contains only {}", characters(letters))),
        format.map(|format| format!("{} has {}", indexed(name, depth(ty)), format.promise())),
        elements.first.map(|first| format!("{name} starts with {first}")),
        elements.last.map(|last| format!("{name} ends with {last}")),
        elements.includes.map(|one| format!("{name} contains at least one {one}")),
        elements.excludes.map(|one| format!("{} != {one}", each_number(name, ty))),
        distinct.then(|| format!("all {} in {name} are unique", items(ty))),
        sorted.map(|sorted| {
            order(name, ty, sorted, inner_len.as_ref()) + if *rotated { ", and then rotated" } else { "" }
        }),
        permutation.then(|| format!("{name} contains each number of that range exactly once")),
        permutation_of.map(|other| format!("{name} is a permutation of {}", params[other].name)),
        multiple.map(|multiple| format!("{} is {multiple}", each_number(name, ty))),
        cell_of.map(|_| format!("{name} is an [x, y] inside the maze")),
        across_calls.map(|order| match order {
            AcrossCalls::Ascending => format!("{name} never decreases from call to call"),
            AcrossCalls::Strict => format!("{name} increases from call to call"),
            AcrossCalls::Distinct => format!("no two calls have the same {name}"),
        }),
        param.api.as_ref().and_then(|api| Some(format!("at most {} calls to {}", api.max_calls?, api.class))),
    ];
    let conditions = require.iter().map(|condition| lengths.condition(condition));
    lines.into_iter().flatten().chain(of_rows(name, rows, lengths)).chain(conditions).collect()
}

fn of_rows(name: &str, Rows { columns, order, edges, disjoint, sorted }: &Rows, lengths: &Lengths) -> Vec<String> {
    let cell = |column: usize| format!("{name}[i][{column}]");
    let graph = edges.map(|edges| match edges {
        Edges::Simple => "an undirected graph, with no self-loops or repeated edges",
        Edges::Connected => "a connected undirected graph, with no self-loops or repeated edges",
        Edges::Tree => "a tree",
        Edges::Directed => "a directed graph, with no self-loops or repeated edges",
        Edges::Dag => "a directed acyclic graph, with no repeated edges",
    });
    let ranges = columns.iter().enumerate().map(|(column, range)| lengths.between(&cell(column), range));
    ranges
        .chain(order.iter().map(|&(left, relation, right)| format!("{} {relation} {}", cell(left), cell(right))))
        .chain(graph.map(|graph| format!("{name} describes {graph}")))
        .chain(sorted.then(|| format!("{name} is sorted by {} in ascending order", cell(0))))
        .chain(disjoint.then(|| format!("no two intervals in {name} overlap or share an end")))
        .collect()
}

/// The parameters whose lengths a bound uses.
#[derive(Default)]
struct Lengths<'a> {
    used: Vec<&'a Param>,
    /// What a single such length is called, as in `n == board.length`.
    letter: Option<&'static str>,
}

impl<'a> Lengths<'a> {
    fn new(params: &'a [Param]) -> Lengths<'a> {
        let all = || params.iter().map(|param| &param.constraints);
        let bounds =
            all().flat_map(|all| [&all.len, &all.inner_len, &all.range].into_iter().flatten().chain(&all.rows.columns));
        let conditions = all().flat_map(|all| &all.require).map(Condition::to_string);
        let ends: String = bounds.map(Bounds::to_string).chain(conditions).collect();
        let is_used =
            |param: &&Param| ["", "[0]"].iter().any(|part| ends.contains(&format!("len({}{part})", param.name)));
        let used: Vec<&Param> = params.iter().filter(is_used).collect();
        let is_free = used.len() == 1 && params.iter().all(|param| param.name != "n");
        Lengths { used, letter: is_free.then_some("n") }
    }

    fn letter_of(&self, name: &str) -> Option<&'static str> {
        self.letter.filter(|_| self.used.iter().any(|param| param.name == name))
    }

    fn between(&self, subject: &str, Bounds { min, max }: &Bounds) -> String {
        let (low, high) = (self.end(min), self.end(max));
        if min == max { format!("{subject} == {low}") } else { format!("{low} <= {subject} <= {high}") }
    }

    fn condition(&self, condition: &Condition) -> String {
        let Condition::Sizes { left, modulus, relation, right } = condition else { return condition.to_string() };
        let modulus = modulus.map(|modulus| format!(" % {modulus}")).unwrap_or_default();
        format!("{}{modulus} {relation} {}", self.end(left), self.end(right))
    }

    fn end(&self, bound: &Bound) -> String {
        let Bound::Int(whole) = bound else {
            return self.used.iter().fold(bound.to_string(), |text, param| {
                let in_full = length(&param.name, param.value_type());
                let text = text.replace(&format!("len({}[0])", param.name), &format!("{}[0].length", param.name));
                text.replace(&format!("len({})", param.name), self.letter.unwrap_or(&in_full))
            });
        };
        number(*whole)
    }
}

fn length(name: &str, ty: &Type) -> String {
    if ty.has_nodes() { format!("number of nodes in {name}") } else { format!("{name}.length") }
}

/// Such as `grid[i][j]`.
fn each_number(name: &str, ty: &Type) -> String {
    if ty.innermost().has_nodes() {
        return format!("Node.val in {name}");
    }
    match (indexed(name, depth(ty)), ty.innermost()) {
        (interval, Type::Record(_)) => format!("{interval}.start < {interval}.end"),
        (number, _) => number,
    }
}

fn indexed(name: &str, depth: usize) -> String {
    ('i'..='z').cycle().take(depth).fold(name.to_owned(), |text, index| format!("{text}[{index}]"))
}

fn depth(ty: &Type) -> usize {
    ty.element().map_or(0, |item| 1 + depth(item))
}

fn items(ty: &Type) -> &'static str {
    match ty.element() {
        None if *ty == Type::String => "characters",
        Some(Type::String) => "strings",
        Some(Type::TreeNode) => "trees",
        Some(Type::GraphNode) => "graphs",
        Some(Type::Array(_) | Type::List(_) | Type::ListNode) => "lists",
        _ => "values",
    }
}

/// Only the innermost lists are sorted, and the words must promise no more.
fn order(name: &str, ty: &Type, sorted: Sorted, inner_len: Option<&Bounds>) -> String {
    let is_strict = sorted == Sorted::Strict;
    let levels = if ty.innermost().has_nodes() { depth(ty) } else { depth(ty).saturating_sub(1) };
    let run = indexed(name, levels);
    let are_pairs = inner_len.is_some_and(|len| len.min == Bound::Int(2) && len.max == Bound::Int(2));
    match ty.innermost() {
        Type::Record(Record::Interval) => format!("the intervals in {run} are sorted, and do not overlap"),
        Type::TreeNode if is_strict => format!("{run} is a binary search tree"),
        Type::TreeNode => format!("the inorder traversal of {run} is sorted in ascending order"),
        _ if are_pairs && levels == 1 => format!("{run}[0] {} {run}[1]", if is_strict { "<" } else { "<=" }),
        _ => format!("{run} is sorted in {}ascending order", if is_strict { "strictly " } else { "" }),
    }
}

/// Large round numbers are powers, such as `5 * 10^4` and `2^31 - 1`.
fn number(value: i64) -> String {
    let (sign, size) = (if value < 0 { "-" } else { "" }, value.unsigned_abs());
    let digits = size.to_string();
    let (lead, zeros) = (digits.trim_end_matches('0'), digits.len() - 1);
    match lead {
        _ if size < 10_000 => value.to_string(),
        "1" => format!("{sign}10^{zeros}"),
        _ if lead.len() == 1 => format!("{sign}{lead} * 10^{zeros}"),
        _ if size.is_power_of_two() => format!("{sign}2^{}", size.ilog2()),
        _ if value > 0 && (size + 1).is_power_of_two() => format!("2^{} - 1", size.ilog2() + 1),
        _ => value.to_string(),
    }
}

fn characters(letters: &[char]) -> String {
    let mut left: BTreeSet<char> = letters.iter().copied().collect();
    let mut parts = Vec::new();
    for (class, words) in [
        (' '..='~', "printable ASCII characters"),
        ('a'..='z', "lowercase English letters"),
        ('A'..='Z', "uppercase English letters"),
        ('0'..='9', "digits"),
    ] {
        if class.clone().all(|letter| left.contains(&letter)) {
            left.retain(|letter| !class.contains(letter));
            parts.push(words.to_owned());
        }
    }
    for run in Vec::from_iter(left).chunk_by(|left, right| u32::from(*left) + 1 == u32::from(*right)) {
        match run {
            [first, _, _, .., last] if first.is_alphanumeric() => parts.push(format!("{first:?} to {last:?}")),
            _ => parts.extend(run.iter().map(|letter| format!("{letter:?}"))),
        }
    }
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_large_round_numbers_are_powers() {
        let numbers = [0, 1000, 10_000, -50_000, 25_000, i32::MIN.into(), i32::MAX.into(), -65_535, i64::MIN];
        let written = ["0", "1000", "10^4", "-5 * 10^4", "25000", "-2^31", "2^31 - 1", "-65535", "-2^63"];
        assert_eq!(numbers.map(number), written);
    }

    #[test]
    fn an_alphabet_is_named_where_it_has_a_name() {
        let of = |letters: &str| characters(&Vec::from_iter(letters.chars()));
        assert_eq!(of("abcdefghijklmnopqrstuvwxyz."), "lowercase English letters and '.'");
        assert_eq!(of("01abcd"), "'0', '1' and 'a' to 'd'");
    }
}
