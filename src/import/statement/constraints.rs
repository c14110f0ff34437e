//! Puts a page's constraints on a signature, and lists what is left for its author.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexSet;

use super::arithmetic::{self, Sum};
use super::bounds::{self, Comparisons};
use super::page::Page;
use super::powers::Powers;
use super::sentences;
use super::subjects::{Subjects, has_length};
use crate::model::{Bound, Bounds, Param, Role, Signature, Type};

/// Far more than any page has. What lies beyond is unread.
const MAX_LINES: usize = 60;
const MAX_LINE_BYTES: usize = 400;

/// Gives what is left for the author.
pub fn read(page: &Page, signature: &mut Signature, is_loose: bool) -> Vec<String> {
    let is_class = matches!(signature, Signature::Class(_));
    let params = params_of(signature).into_iter().map(|param| param.clone()).collect();
    let mut subjects = Subjects { params, is_class, is_loose, aliases: HashMap::new(), equals: HashMap::new() };
    learn_columns(page, &mut subjects);

    // A line may use a name that a later one gives, so all names are learnt before any bound.
    let (mut lines, mut powers) = (Vec::new(), Powers::default());
    for line in page.constraints.iter().take(MAX_LINES) {
        let line = powers.restore(&arithmetic::normalised(if line.len() > MAX_LINE_BYTES { "" } else { line }));
        let line = sentences::as_comparison(&line, &subjects).unwrap_or(line);
        bounds::learn_equalities(&line, &mut subjects);
        lines.push(line);
    }
    let (mut comparisons, mut unread) = (Comparisons::default(), BTreeSet::new());
    for (number, line) in lines.iter().enumerate() {
        let is_read = count_calls(line, signature, &subjects).is_some()
            || comparisons.read(number, line, &subjects)
            || sentences::read(line, &mut subjects);
        if !is_read {
            unread.insert(number);
        }
    }
    unread.extend(comparisons.settle(&mut subjects));

    let mut notes: Vec<String> =
        unread.iter().map(|&number| format!("not understood: {}", page.constraints[number])).collect();
    notes.extend(page.constraints.get(MAX_LINES).map(|next| format!("not read, nor anything after it: {next}")));
    notes.extend(powers.note());
    notes.extend(subjects.params.iter().filter_map(gap).collect::<IndexSet<_>>());
    params_of(signature).into_iter().zip(subjects.params).for_each(|(param, read)| *param = read);
    notes
}

/// A paragraph may hold several such as `edges[i] = [ai, bi]`, and each of them ends at its second `]`.
fn learn_columns(page: &Page, subjects: &mut Subjects) {
    let pieces: Vec<&str> = page.description.iter().flat_map(|paragraph| paragraph.split_inclusive(']')).collect();
    for text in pieces.windows(2).map(<[&str]>::concat).chain(page.constraints.iter().cloned()) {
        sentences::learn_columns(&text, subjects);
    }
}

fn params_of(signature: &mut Signature) -> Vec<&mut Param> {
    match signature {
        Signature::Function(function) => function.params.iter_mut().collect(),
        Signature::RoundTrip(trip) => vec![&mut trip.param],
        Signature::Class(class) => class
            .params
            .iter_mut()
            .chain(class.methods.iter_mut().flat_map(|method| &mut method.function.params))
            .collect(),
    }
}

fn count_calls(line: &str, signature: &mut Signature, subjects: &Subjects) -> Option<()> {
    let Signature::Class(class) = signature else { return None };
    let most =
        i64::try_from(Sum::read(sentences::calls(line)?, subjects)?.as_constant()?).ok().filter(|&most| most > 0)?;
    // Several such lines each count some of the calls, and the least of them is safe for all.
    let most = class.calls.as_ref().map_or(most, |calls| calls.max.int(&crate::model::Measures::NONE).min(most));
    class.calls = Some(Bounds { min: Bound::Int(1), max: Bound::Int(most) });
    Some(())
}

/// What a parameter would be generated without.
fn gap(param: &Param) -> Option<String> {
    let (ty, has) = (&param.ty, &param.constraints);
    let (item, inner) = (ty.element(), ty.innermost());
    let keys = [
        ("`len`", has_length(ty) && has.len.is_none()),
        ("`inner_len`", (item.is_some_and(has_length) || *ty == Type::Maze) && has.inner_len.is_none()),
        ("`range`", (inner.is_number() || matches!(inner, Type::ListNode | Type::TreeNode)) && has.range.is_none()),
        ("`alphabet`", matches!(inner, Type::Char | Type::String) && has.alphabet.is_none()),
        ("bound on its innermost lengths", item.and_then(Type::element).is_some_and(has_length)),
    ];
    let lacking: Vec<&str> = keys.into_iter().filter(|(_, lacks)| *lacks).map(|(key, _)| key).collect();
    (!lacking.is_empty() && param.role == Role::Plain)
        .then(|| format!("`{}` has no {}", param.name, lacking.join(" and no ")))
}
