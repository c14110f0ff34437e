//! Sentences that call a list distinct, sorted or a permutation, or a tree a search tree.

use super::parts_of;
use crate::import::statement::comparisons::require;
use crate::import::statement::subjects::{Facet, Part, Slot, Subjects};
use crate::model::{Bound, Bounds, Param, Sorted, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quality {
    Distinct,
    Sorted(Sorted),
    Permutation,
    /// The remainder of its length.
    Length(i64),
}

pub fn read(line: &str, subjects: &mut Subjects) -> Option<()> {
    if let Some(found) =
        pattern!(r"^(\w+) is an? (?:permutation|anagram) of (\w+)$|^(\w+) and (\w+) are anagrams(?: of each other)?$")
            .captures(line)
    {
        let names = found.iter().skip(1).flatten().map(|name| Some(subjects.parts(name.as_str()).first()?.param));
        let params = names.collect::<Option<Vec<usize>>>()?;
        let (earlier, later) = (params[0].min(params[1]), params[0].max(params[1]));
        let is_alike = subjects.params[earlier].ty == subjects.params[later].ty && is_flat(&subjects.params[later].ty);
        return (is_alike && subjects.shared == 0)
            .then(|| subjects.params[later].constraints.permutation_of = Some(earlier));
    }
    if let Some(found) =
        pattern!(r"^All (?:the )?(?:(?:strings|words) (?:in|of) )?(\S+) have the same length$").captures(line)
    {
        let [param] = wholes(&found[1], subjects)?[..] else { return None };
        let has_items = subjects.params[param].ty.element().is_some_and(Type::has_length);
        return has_items.then(|| subjects.params[param].constraints.rectangular = true);
    }
    let (params, qualities) =
        of_steps(line, subjects).or_else(|| of_nodes(line, subjects)).or_else(|| of_named(line, subjects))?;
    params
        .iter()
        .flat_map(|&param| qualities.iter().map(move |&quality| (param, quality)))
        .try_for_each(|(param, quality)| give(param, quality, subjects))
}

/// `times[i] < times[i + 1]`
fn of_steps(line: &str, subjects: &Subjects) -> Option<(Vec<usize>, Vec<Quality>)> {
    let found = pattern!(r"^(\w+)\[i\] (<=?) (\w+)\[(?:i ?\+ ?1\](?: for all valid i)?|j\] for 1 <= i < j <= \S+)$")
        .captures(line)?;
    let sorted = if &found[2] == "<" { Sorted::Strict } else { Sorted::Ascending };
    let params = wholes(&found[1], subjects)
        .filter(|params| found[1] == found[3] && params.iter().all(|&param| is_flat(&subjects.params[param].ty)))?;
    Some((params, vec![Quality::Sorted(sorted)]))
}

fn of_nodes(line: &str, subjects: &Subjects) -> Option<(Vec<usize>, Vec<Quality>)> {
    let distinct = pattern!(
        r"(?ix) ^(all\ (the\ )?(values\ )?(of\ )?(the\ )?node\.val|all\ (the\ )?(node\ )?values\ (of|in)\ the\ (tree|list))\ are\ (unique|distinct)$
        | ^the\ value\ of\ each\ node\ in\ the\ tree\ is\ unique$
        | ^each\ node\ has\ a\ unique\ value$ | ^all\ nodes\ (will\ )?have\ unique\ values$ | ^the\ values\ of\ the\ nodes\ in\ the\ tree\ are\ unique$"
    );
    let quality = match () {
        () if distinct.is_match(line) => Quality::Distinct,
        () if pattern!(r"(?i)^(root|the (input |given )?tree) is a (valid )?(binary search tree|BST)$")
            .is_match(line) =>
        {
            Quality::Sorted(Sorted::Strict)
        }
        () if pattern!(r"(?i)^the list is sorted in (ascending|non-decreasing) order$").is_match(line) => {
            Quality::Sorted(Sorted::Ascending)
        }
        () => return None,
    };
    Some((subjects.with_nodes(), vec![quality])).filter(|(params, _)| !params.is_empty())
}

fn of_named(line: &str, subjects: &Subjects) -> Option<(Vec<usize>, Vec<Quality>)> {
    let distinct = pattern!(
        r"(?ix) ^(?:all\ |each\ )?(?:the\ )?(?:given\ )?(?:(?:\w+)\ (?:of|in)\ |pairs\ )?(.+?)(?:\ array)?\ (?:are|is|will\ be|should\ be)\ (?:pairwise\ )?(?:unique|distinct)$
        | ^(\S+)\ (?:contains|consists\ of)\ (?:(?:pairwise\ )?(?:distinct|unique)\ (?:positive\ )?\w+|no\ duplicate\ \w+)$"
    );
    let sorted = pattern!(
        r"(?ix) ^(?:all\ the\ values\ of\ )?(.+?)\ (?:is|are|(contains\ distinct\ values))\ (?:an?\ )?
          (?:sorted|(?:sorted\ in\ (?:an?\ )?)?(strictly\ )?(non-de(?:creasing|scending)|ascending|increasing)(?:\ order|\ array)?)$"
    );
    let permutation = pattern!(
        r"(?ix) ^(.+?)\ (?:is|are)\ (?:both\ )?(?:a\ )?permutations?(?:\ of\ (?:all\ )?(?:the\ )?(?:n\ )?(?:integers|numbers)?[\ \w\[\].,-]*)?$"
    );
    if let Some(found) = pattern!(r"^No two (\w+) are at the same (?:coordinate )?(?:point|position)$").captures(line) {
        return Some((wholes(&found[1], subjects)?, vec![Quality::Distinct]));
    }
    if let Some(found) = distinct.captures(line) {
        // Distinct "values" of a grid are its cells, and `distinct` speaks of its rows.
        let means_rows = !pattern!(r"(?i)\b(values?|integers|numbers|characters|letters|digits)\b").is_match(line);
        let named = found.get(1).or(found.get(2))?.as_str();
        let params = wholes(named, subjects).or_else(|| rows_named(named, subjects))?;
        let is_cell = |item: &Type| !item.has_length() || *item == Type::String && line.contains("values");
        let is_meant = |&param: &usize| means_rows || subjects.params[param].value_type().element().is_none_or(is_cell);
        return params.iter().all(is_meant).then(|| (params, vec![Quality::Distinct]));
    }
    if let Some(found) = sorted.captures(line) {
        let is_strict = found.get(2).or(found.get(3)).is_some()
            || found.get(4).is_some_and(|manner| manner.as_str() == "increasing");
        // `rows[i]` is sorted where each innermost list is.
        let is_innermost = |part: &_| subjects.type_of(part).is_some_and(|ty| is_flat(ty) && *ty != Type::String);
        let parts = parts_of(&found[1], subjects).filter(|parts| parts.iter().all(is_innermost))?;
        let quality = Quality::Sorted(if is_strict { Sorted::Strict } else { Sorted::Ascending });
        return Some((parts.into_iter().map(|part| part.param).collect(), vec![quality]));
    }
    Some((wholes(&permutation.captures(line)?[1], subjects)?, vec![Quality::Permutation]))
}

/// The parameters that a list names, if it names each as a whole, or as `name[i]` for its items.
fn wholes(list: &str, subjects: &Subjects) -> Option<Vec<usize>> {
    let is_whole = |part: &Part<'_>| part.indices.is_empty() || matches!(part.indices[..], ["i" | "j"]);
    parts_of(list, subjects)?.into_iter().map(|part| is_whole(&part).then_some(part.param)).collect()
}

/// The list of rows that `(xi, yi)` stands for, or that a word such as "points" does where there is only one.
fn rows_named(words: &str, subjects: &Subjects) -> Option<Vec<usize>> {
    let columns: Vec<Slot> =
        words.split(['(', ')', '[', ']', ',', ' ']).flat_map(|name| subjects.slots(name)).collect();
    let tables = subjects.having(|ty| ty.element().and_then(Type::element).is_some());
    match columns[..] {
        [Slot { param, facet: Facet::Column(0) }, ..] if subjects.widths.get(&param) == Some(&columns.len()) => {
            Some(vec![param])
        }
        [] if tables.len() == 1
            && pattern!(r"^(points|positions|pairs|intervals|coordinates|edges)$").is_match(words) =>
        {
            Some(tables)
        }
        _ => None,
    }
}

fn is_flat(ty: &Type) -> bool {
    matches!(ty, Type::String | Type::ListNode | Type::TreeNode)
        || ty.element().is_some_and(|item| item.element().is_none() && !item.has_nodes())
}

/// None if the parameter's type cannot have the quality.
pub fn give(param: usize, quality: Quality, subjects: &mut Subjects) -> Option<()> {
    let Param { name, ty, constraints, .. } = &mut subjects.params[param];
    let is_ordered =
        !matches!(ty.innermost(), Type::Bool | Type::GraphNode | Type::Record(_) | Type::Maze) && *ty != Type::String;
    match quality {
        _ if !ty.has_length() || *ty == Type::GraphNode => return None,
        Quality::Distinct => constraints.distinct = true,
        Quality::Sorted(sorted) if is_ordered => {
            constraints.sorted = constraints.sorted.filter(|had| *had == Sorted::Strict).or(Some(sorted))
        }
        Quality::Permutation if ty.element() == Some(&Type::Int) => {
            // The range says where the numbers start, and the length how many they are.
            let first @ (0 | 1) =
                constraints.range.as_ref().map(|range| if let Bound::Int(min) = range.min { min } else { -1 })?
            else {
                return None;
            };
            let last = format!("len({name}){}", if first == 0 { " - 1" } else { "" });
            let max = Bound::formula(&last, subjects.known(param, true)).ok()?;
            let constraints = &mut subjects.params[param].constraints;
            (constraints.permutation, constraints.range) = (true, Some(Bounds { min: Bound::Int(first), max }));
        }
        Quality::Length(remainder) => {
            return require(&format!("len({name}) % 2 == {remainder}"), subjects).then_some(());
        }
        _ => return None,
    }
    Some(())
}
