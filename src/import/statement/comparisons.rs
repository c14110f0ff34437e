//! Reads comparisons such as `1 <= k <= nums.length` into pairs of terms, and learns the names that they give.

use std::collections::BTreeSet;

use super::subjects::{Facet, Scale, Slot, Subjects};
use super::terms::Term;
use crate::model::{Condition, Relation};

/// Far more than any constraint has. Every pair of terms is compared.
const MAX_TERMS: usize = 24;

/// It says that `low + gap <= high`.
pub struct Pair {
    pub line: usize,
    pub low: Term,
    pub gap: i64,
    pub high: Term,
    /// If not, it only follows from the pairs between its terms.
    pub are_neighbours: bool,
}

/// One part of a comparison, such as the `<= m, n` of `1 <= m, n <= 9`.
struct Link<'t> {
    /// Empty for the first.
    sign: &'t str,
    terms: Vec<&'t str>,
}

impl Link<'_> {
    fn is_equal(&self) -> bool {
        self.sign.starts_with('=')
    }

    fn is_strict(&self) -> bool {
        !self.sign.contains('=')
    }
}

/// A comparison from its least part to its greatest.
fn chain(line: &str) -> Option<Vec<Link<'_>>> {
    let sign = pattern!("<=|>=|==|<|>|=");
    let mut signs: Vec<&str> = sign.find_iter(line).map(|sign| sign.as_str()).collect();
    let mut parts: Vec<Vec<&str>> = sign.split(line).map(terms).collect();
    if line.contains('>') {
        signs.reverse();
        parts.reverse();
    }
    // What holds only for some items does not bound them all.
    let is_mixed = line.contains('<') && line.contains('>') || pattern!(r"\b(for|where|if|or|when)\b").is_match(line);
    let is_chain = !signs.is_empty() && !is_mixed && !line.contains("!=") && parts.concat().len() <= MAX_TERMS;
    is_chain.then(|| [""].into_iter().chain(signs).zip(parts).map(|(sign, terms)| Link { sign, terms }).collect())
}

/// What stands between the commas that are outside parentheses.
fn terms(part: &str) -> Vec<&str> {
    let mut depth = 0;
    let ends_term = |letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    };
    part.split(ends_term).map(str::trim).collect()
}

/// Learns which sizes a line calls equal, and the names that it gives them.
pub fn learn_equalities(line: &str, subjects: &mut Subjects) {
    for run in chain(line).unwrap_or_default().chunk_by(|_, next| next.is_equal()).filter(|run| run.len() > 1) {
        let terms: Vec<&str> = run.iter().flat_map(|link| &link.terms).copied().collect();
        let is_size = |slot: &Slot| slot.facet == Facet::InnerLen || subjects.spelling(*slot).is_some();
        let sizes = terms.iter().flat_map(|term| subjects.slots(term)).map(|slot| subjects.earliest_equal(slot));
        let mut sizes: BTreeSet<Slot> = sizes.filter(is_size).collect();
        let Some(first) = sizes.pop_first() else { continue };
        let is_name = |term: &&str| pattern!(r"^[A-Za-z]\w*$").is_match(term) && subjects.is_unknown(term);
        let names: Vec<&str> = terms.iter().copied().filter(is_name).collect();
        subjects.params[first.param].constraints.rectangular |=
            first.facet == Facet::InnerLen && names.len() + sizes.len() > 0;
        subjects.equals.extend(sizes.into_iter().map(|later| (later, first)));
        subjects.aliases.extend(names.into_iter().map(|name| (name.to_owned(), first)));
        for found in
            terms.iter().filter_map(|term| pattern!(r"^(?:([2-9]) ?\*? ?([a-z])|([a-z]) ?([+-]) ?1)$").captures(term))
        {
            let factor = found.get(1).and_then(|factor| factor.as_str().parse().ok()).unwrap_or(1);
            let shift = found.get(4).map_or(0, |sign| if sign.as_str() == "+" { 1 } else { -1 });
            let name = found.get(2).or(found.get(3)).map(|name| name.as_str()).filter(|name| subjects.is_unknown(name));
            subjects.scaled.extend(name.map(|name| (name.to_owned(), (first, Scale { factor, shift }))));
        }
    }
}

/// Whether all of the line was understood. What was, is added to `pairs` in any case.
pub fn read(number: usize, line: &str, subjects: &mut Subjects, pairs: &mut Vec<Pair>) -> bool {
    if let Some(is_read) = difference(line, subjects).or_else(|| remainder(line, subjects)) {
        return is_read;
    }
    let Some(chain) = chain(line) else { return false };
    let parts: Vec<Vec<Vec<Term>>> =
        chain.iter().map(|link| link.terms.iter().map(|term| Term::read(term, subjects)).collect()).collect();
    let is_understood = parts.iter().flatten().all(|terms| !terms.is_empty());
    let parts: Vec<Vec<Term>> = parts.into_iter().map(|terms| terms.concat()).collect();
    let is_column =
        |part: usize| parts[part].iter().any(|term| matches!(term.slot, Some(Slot { facet: Facet::Column(_), .. })));
    for (left, right) in (0..parts.len()).flat_map(|right| (0..right).map(move |left| (left, right))) {
        let are_neighbours = right == left + 1;
        // Both columns of `0 <= a < b < n` have the whole range, which for an edge is that of the nodes.
        let counts =
            |&link: &usize| chain[link].is_strict() && (are_neighbours || !is_column(link - 1) || !is_column(link));
        let gap = (left + 1..=right).filter(counts).count() as i64;
        for (low, high) in parts[left].iter().flat_map(|low| parts[right].iter().map(move |high| (low, high))) {
            let pair = |low: &Term, high: &Term| Pair {
                line: number,
                low: low.clone(),
                gap,
                high: high.clone(),
                are_neighbours,
            };
            pairs.push(pair(low, high));
            pairs.extend(chain[left + 1..=right].iter().all(Link::is_equal).then(|| pair(high, low)));
        }
    }
    is_understood
}

/// `a != b`, for two columns, two parameters, or an integer and a formula.
fn difference(line: &str, subjects: &mut Subjects) -> Option<bool> {
    let Ok((left, Relation::NotEqual, right)) = Relation::split(line) else { return None };
    if let ([Slot { param, facet: Facet::Column(one) }], [Slot { param: same, facet: Facet::Column(other) }]) =
        (&subjects.slots(left)[..], &subjects.slots(right)[..])
        && param == same
    {
        subjects.params[*param].constraints.rows.order.push((*one, Relation::NotEqual, *other));
        return Some(true);
    }
    let side = |text: &str| match subjects.parts(text).first() {
        Some(part) if part.indices.is_empty() => Some(subjects.params[part.param].name.clone()),
        _ => Term::read(text, subjects).pop()?.text,
    };
    let condition = side(left).zip(side(right)).map(|(left, right)| format!("{left} != {right}"));
    Some(condition.is_some_and(|condition| require(&condition, subjects)))
}

/// `n % k == 0`. A formula can divide by another one, where `%` takes only a number.
fn remainder(line: &str, subjects: &mut Subjects) -> Option<bool> {
    let found = pattern!(r"^(\S+) % (\w+) == (\d)$").captures(line)?;
    let [whole, divisor] = [&found[1], &found[2]].map(|text| Term::read(text, subjects).pop());
    let (Some(whole), Some(divisor)) = (whole.and_then(|term| term.text), divisor) else { return Some(false) };
    let condition = match (divisor.as_constant(), divisor.text) {
        (Some(number), _) => format!("{whole} % {number} == {}", &found[3]),
        (_, Some(divisor)) => {
            format!("{whole} / {divisor} * {divisor} + {} == {whole}", &found[3]).replace(" + 0 ", " ")
        }
        _ => return Some(false),
    };
    Some(require(&condition, subjects))
}

/// Puts a condition on the first parameter that knows all that it speaks of, in each method. False if none does.
pub fn require(text: &str, subjects: &mut Subjects) -> bool {
    let mut done = BTreeSet::new();
    for param in 0..subjects.params.len() {
        let first = subjects.firsts[param];
        let is_constructors = first >= subjects.shared && subjects.shared > 0 && done.contains(&0);
        if let Ok(condition) = Condition::read(text, subjects.known(param, true))
            && !is_constructors
            && done.insert(first)
            && !subjects.params[param].constraints.require.contains(&condition)
        {
            subjects.params[param].constraints.require.push(condition);
        }
    }
    !done.is_empty()
}
