//! The passes that move numbers towards zero or their bound, and letters towards the first of the alphabet.

use super::cuts::chunks;
use super::{Group, group};
use crate::generate::Layout;
use crate::generate::atoms::Atom;
use crate::model::Value;

/// More atoms than this are not worth lowering one by one, nor in pairs.
const MOST_SINGLES: usize = 400;
const MOST_PAIRED: usize = 8;

/// Edits of many atoms at once, which keep their order, their differences or their equalities.
pub fn together<'a>(layout: Layout<'a>, input: &'a [Value]) -> Vec<Group<'a>> {
    let atoms = layout.atoms(input);
    let params = atoms.iter().map(|atom| atom.param + 1).max().unwrap_or(0);
    let mut groups = Vec::new();
    for (is_letter, param) in
        [None].into_iter().chain((0..params).map(Some)).flat_map(|param| [(false, param), (true, param)])
    {
        let is_meant = move |atom: &Atom| atom.is_letter == is_letter && param.is_none_or(|param| param == atom.param);
        let mut distances: Vec<u64> = atoms.iter().copied().filter(is_meant).map(Atom::distance).collect();
        distances.sort_unstable();
        distances.dedup();
        let (Some(&least), Some(&greatest)) = (distances.iter().find(|&&distance| distance > 0), distances.last())
        else {
            continue;
        };
        let by = move |input: &mut [Value], steps: &dyn Fn(Atom) -> u64| {
            layout.rewrite(input, |_, atom| if is_meant(&atom) { atom.lowered(steps(atom)) } else { atom.code });
        };
        // To their ranks, from 0 and from 1.
        groups.push(group(input, [0, 1], move |input, first| {
            let rank = |atom: Atom| first + distances.partition_point(|&distance| distance < atom.distance()) as u64;
            by(input, &|atom| atom.distance().saturating_sub(rank(atom)));
        }));
        groups.push(group(input, halvings(least), move |input, steps| by(input, &|_| steps)));
        let shifts = [16, 4, 1].into_iter().filter(move |shift| greatest >> shift > 1);
        groups.push(group(input, shifts, move |input, shift| {
            by(input, &|atom| atom.distance() - (atom.distance() >> shift))
        }));
    }
    // What cannot be cut away, such as the cells of a square grid, can still be blanked.
    let marked: Vec<usize> = (0..atoms.len()).filter(|&index| atoms[index].distance() > 0).collect();
    for places in chunks(marked.len()).filter(|places| places.len() > 1) {
        let blanked = marked[places.start]..=marked[places.end - 1];
        groups.push(group(input, [blanked], move |input, blanked| {
            layout.rewrite(input, |index, atom| if blanked.contains(&index) { atom.plainest } else { atom.code });
        }));
    }
    groups
}

/// Each atom with those equal to it, then alone, then with one other, as the terms of a sum need.
pub fn one_by_one<'a>(layout: Layout<'a>, input: &'a [Value]) -> Vec<Group<'a>> {
    let atoms = layout.atoms(input);
    let singles = || atoms.iter().copied().enumerate().take(MOST_SINGLES);
    let mut groups = Vec::new();
    for (index, atom) in singles() {
        let is_equal = move |other: Atom| (other.is_letter, other.code) == (atom.is_letter, atom.code);
        let mut equals = singles().filter(|(_, other)| is_equal(*other)).map(|(index, _)| index);
        let leads = atom.distance() > 0 && equals.next() == Some(index) && equals.next().is_some();
        groups.push(group(input, targets(atom).filter(move |_| leads), move |input, code| {
            layout.rewrite(input, |_, other| if is_equal(other) { code } else { other.code });
        }));
    }
    for (index, atom) in singles() {
        groups.push(group(input, targets(atom), move |input, code| {
            layout.rewrite(input, |place, other| if place == index { code } else { other.code });
        }));
    }
    let paired = || singles().filter(|(_, atom)| !atom.is_letter && atoms.len() <= MOST_PAIRED);
    for ((one, first), (other, second)) in
        paired().flat_map(|one| paired().filter(move |other| one.0 < other.0).map(move |other| (one, other)))
    {
        groups.push(group(input, halvings(first.distance().min(second.distance())), move |input, steps| {
            layout.rewrite(
                input,
                |place, atom| if place == one || place == other { atom.lowered(steps) } else { atom.code },
            );
        }));
    }
    groups
}

/// Plainer codes: the very plainest, then the positive twin, then ever smaller steps.
fn targets(atom: Atom) -> impl Iterator<Item = i64> {
    let distance = atom.distance();
    let plainest = (0..distance.min(4)).map(move |away| atom.lowered(distance - away));
    let twin = atom.code.checked_neg().filter(|_| atom.plainest == 0 && atom.code < 0);
    plainest.chain(twin).chain(halvings(distance / 2).map(move |steps| atom.lowered(steps)))
}

/// The number, its half, its quarter and so on down to 1.
fn halvings(number: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(number), |number| Some(number / 2)).take_while(|&number| number > 0)
}
