//! Learns the names that a description gives: to columns, as in `edges[i] = [ai, bi]`, and to sizes, as in `m x n`.

use super::subjects::{Facet, Scale, Slot, Subjects};
use crate::model::{Bounds, Param, Type};

/// Learns each `rows[i] = [a, b]` in a text, and each `point = [x, y]`.
pub fn learn_columns(text: &str, subjects: &mut Subjects) {
    let definition = pattern!(r"(\w+)(\[\w\])? ?(?:==?|is) ?[\[(]([A-Za-z]\w*(?:, ?[A-Za-z]\w*)+)[\])]");
    for found in definition.captures_iter(text) {
        let names: Vec<&str> = found[3].split(',').map(str::trim).collect();
        let has_rows = found.get(2).is_some();
        let numbers = subjects.slots(&format!("{}[i]{}", &found[1], if has_rows { "[j]" } else { "" }));
        let [slot] = numbers[..] else { continue };
        if has_rows {
            subjects.widths.entry(slot.param).or_insert(names.len());
        } else {
            let length = Bounds::between(names.len() as i64, names.len() as i64);
            subjects.params[slot.param].constraints.len.get_or_insert(length);
        }
        for (column, name) in
            names.into_iter().enumerate().filter(|(_, name)| subjects.is_unknown(name)).collect::<Vec<_>>()
        {
            subjects.aliases.insert(name.to_owned(), if has_rows { slot.with(Facet::Column(column)) } else { slot });
        }
    }
}

/// Rows are all of one length if the page measures only the first, calls them a grid, or says so.
pub fn learn_grids(constraints: &[String], description: &str, subjects: &mut Subjects) {
    let are_alike = pattern!(r"\b(all|each) (of |have |has )?(the same|equal) length").is_match(description);
    for param in subjects.having(|ty| ty.element().is_some_and(Type::has_length)) {
        let Param { name, constraints: has, .. } = &mut subjects.params[param];
        let is_grid = pattern!(r"(?i)^(mat|img|image|board|picture)\d?$|grid|matrix").is_match(name);
        has.rectangular |=
            is_grid || are_alike || constraints.iter().any(|line| line.contains(&format!("{name}[0].length")));
    }
}

/// Learns the sizes that a sentence names, if the constraints have not named them.
pub fn learn_sizes(sentence: &str, subjects: &mut Subjects) {
    if let Some(found) = pattern!(r"\b(\w+) (?:array )?of (?:length|size) ([mn]) ?- ?1\b").captures(sentence)
        && let [slot] = subjects.slots(&format!("{}.length", &found[1]))[..]
        && subjects.is_unknown(&found[2])
    {
        subjects.scaled.insert(found[2].to_owned(), (slot, Scale { factor: 1, shift: -1 }));
    }
    if let Some(found) = pattern!(r"\b(\w+) and (\w+) of (?:length|size)s? ([mn]) and ([mn])\b").captures(sentence) {
        for (list, name) in [(&found[1], &found[3]), (&found[2], &found[4])] {
            let length = subjects.slots(&format!("{list}.length")).pop().filter(|_| subjects.is_unknown(name));
            subjects.aliases.extend(length.map(|slot| (name.to_owned(), slot)));
        }
    }
    let mut learn = |name: &str, at: usize, facet: Facet, is_wanted: &dyn Fn(&Type) -> bool| {
        if let Some(param) =
            nearest(sentence, at, &subjects.having(is_wanted), subjects).filter(|_| subjects.is_unknown(name))
        {
            subjects.params[param].constraints.rectangular |= facet == Facet::InnerLen;
            subjects.aliases.insert(name.to_owned(), Slot { param, facet });
        }
    };
    if let Some(found) = pattern!(r"\bof size ([mn]) [x×*] \d\b").captures(sentence).and_then(|found| found.get(1)) {
        learn(found.as_str(), found.start(), Facet::Len, &Type::has_length);
    }
    if let Some(found) = pattern!(r"\b([mn]) [x×*] ([mn])\b").captures(sentence).filter(|found| found[1] != found[2]) {
        let is_grid = |ty: &Type| ty.element().is_some_and(Type::has_length);
        let at = found.get(0).map_or(0, |found| found.start());
        learn(&found[1], at, Facet::Len, &is_grid);
        learn(&found[2], at, Facet::InnerLen, &is_grid);
    }
    for found in pattern!(
        r"\b(?:(?:length|size) ([mn])\b(?: [^x×*+-]|[.,]|$)|([mn]) (?:\w+ )?(?:integers|nodes|strings|numbers)\b)"
    )
    .captures_iter(sentence)
    {
        if let Some(name) = found.get(1).or(found.get(2)) {
            // A tree of `n` nodes has fewer edges.
            let counts_items = |ty: &Type| {
                ty.has_length() && (!found[0].ends_with("nodes") || ty.element().is_none_or(|item| !item.has_length()))
            };
            learn(name.as_str(), name.start(), Facet::Len, &counts_items);
        }
    }
}

/// The one of these parameters that is named nearest to a place in the sentence, or the only one.
pub fn nearest(sentence: &str, at: usize, params: &[usize], subjects: &Subjects) -> Option<usize> {
    let words = pattern!(r"\w+").find_iter(sentence);
    let mentions = words.flat_map(|word| {
        subjects.parts(word.as_str()).into_iter().map(move |part| (word.start().abs_diff(at), part.param))
    });
    let named = mentions.filter(|(_, param)| params.contains(param)).min().map(|(_, param)| param);
    named.or(params.first().copied().filter(|_| params.len() == 1))
}
