//! Makes a list, or the calls of a class, keep the constraints that speak of all of them at once. It changes as little as it can.

use std::collections::{BTreeMap, HashSet};

use super::domain::Domain;
use super::items_mut;
use super::style::MAX_ELEMENTS;
use crate::model::{
    AcrossCalls, Class, Element, Elements, Format, History, Measures, Param, Relation, Rows, Sorted, Value,
    check_arguments,
};

/// `measures` are those of the `earlier` values, and of this one.
pub fn repair(param: &Param, value: &mut Value, earlier: &[Value], measures: &Measures) {
    let constraints = &param.constraints;
    if let Some(other) = constraints.permutation_of {
        *value = value.with_parts(rearranged(earlier[other].parts(), &value.parts()));
    }
    if let Some(format) = constraints.format {
        let is_filler = |letter: &char| letter.is_ascii() && !" 0".contains(*letter);
        let filler = constraints.alphabet.iter().flat_map(|letters| letters.iter().copied()).find(is_filler);
        reformat(value, format, filler.unwrap_or('a'));
    }
    if !constraints.elements.are_free() {
        let most = constraints.range.as_ref().map_or(i64::MAX, |range| range.max.int(measures));
        place(value, &constraints.elements, most);
    }
    let Value::List(items) = value else { return };
    if constraints.permutation {
        renumber(items, Domain::of(param, measures));
    }
    if !constraints.rows.are_plain() {
        repair_rows(param, items, measures);
    }
}

/// Sorts the arguments that must ascend, and drops each call that is still illegal.
pub fn repair_calls(class: &Class, input: &mut [Value]) {
    let mut places: BTreeMap<&str, Vec<[usize; 2]>> = BTreeMap::new();
    for (call, method, _) in class.calls_in(input) {
        for (index, param) in method.function.params.iter().enumerate() {
            if matches!(param.constraints.across_calls, Some(AcrossCalls::Ascending | AcrossCalls::Strict)) {
                places.entry(&param.name).or_default().push([call, index]);
            }
        }
    }
    for places in places.into_values() {
        let mut numbers: Vec<i64> =
            places.iter().map(|&[call, index]| input[1].items()[call].items()[index].measure()).collect();
        numbers.sort_unstable();
        for ([call, index], number) in places.into_iter().zip(numbers) {
            items_mut(&mut items_mut(&mut input[1])[call])[index] = Value::Int(number);
        }
    }
    let first = Class::first_arguments(input);
    let (mut history, start, mut illegal) = (History::new(class, first), Measures::for_methods(first), HashSet::new());
    for (call, method, arguments) in class.calls_in(input) {
        let params = &method.function.params;
        let has_conditions = params.iter().any(|param| !param.constraints.require.is_empty());
        match history.objection(method, arguments) {
            None if !has_conditions || check_arguments(params, arguments, &start).is_ok() => {
                history.record(method, arguments)
            }
            _ => _ = illegal.insert(call),
        }
    }
    for list in input.iter_mut().filter(|_| !illegal.is_empty()) {
        let kept = list.items().iter().enumerate().filter(|(call, _)| !illegal.contains(call));
        *list = Value::List(kept.map(|(_, item)| item.clone()).collect());
    }
}

/// Puts the promised elements in their places, and a neighbour in the place of the excluded number.
fn place(value: &mut Value, promised: &Elements, most: i64) {
    let mut all = Element::all_of(value);
    let Some(end) = all.len().checked_sub(1) else { return };
    if let Some(excluded @ Element::Int(number)) = promised.excludes {
        let neighbour = Element::Int(if number < most { number + 1 } else { number.saturating_sub(1) });
        all.iter_mut().filter(|element| **element == excluded).for_each(|element| *element = neighbour);
    }
    let missing = promised.includes.filter(|wanted| !all.contains(wanted));
    // The place varies with the value, so that the element is not always at one end.
    let somewhere = all.iter().filter(|element| **element == all[0]).count() * 7 / 5 % all.len();
    for (at, element) in [(somewhere, missing), (0, promised.first), (end, promised.last)] {
        all[at] = element.unwrap_or(all[at]);
    }
    Element::replace_all(value, &mut all.into_iter());
}

/// Puts the filler in the place of each zero or space that may not be there.
fn reformat(value: &mut Value, format: Format, filler: char) {
    let Value::Str(text) = value else {
        return items_mut(value).iter_mut().for_each(|item| reformat(item, format, filler));
    };
    for at in format.faults(text).collect::<Vec<_>>() {
        text.replace_range(at..=at, filler.encode_utf8(&mut [0; 4]));
    }
}

/// The parts in the order of the `model`, and then those that it lacks.
fn rearranged(mut parts: Vec<Value>, model: &[Value]) -> Vec<Value> {
    let mut places: Vec<usize> = (0..model.len()).collect();
    places.sort_by(|&one, &other| model[one].total_cmp(&model[other]));
    parts.sort_by(Value::total_cmp);
    let mut places = places.into_iter().peekable();
    let place_of = |part: Value| {
        while places.next_if(|&place| model[place].total_cmp(&part).is_lt()).is_some() {}
        (places.next_if(|&place| model[place] == part).unwrap_or(usize::MAX), part)
    };
    let mut placed: Vec<(usize, Value)> = parts.into_iter().map(place_of).collect();
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, part)| part).collect()
}

/// Gives each item its rank, drops those for which the range has no room, and adds the numbers that are left.
fn renumber(items: &mut Vec<Value>, domain: Domain) {
    let span = domain.span();
    let mut places: Vec<usize> = (0..items.len()).collect();
    places.sort_by_key(|&place| items[place].measure());
    let places = places.into_iter().chain(items.len()..MAX_ELEMENTS);
    let mut placed: Vec<(usize, i64)> = places.zip(span.low..=span.high).collect();
    placed.sort_unstable();
    *items = placed.into_iter().map(|(_, code)| domain.value(code)).collect();
}

fn repair_rows(param: &Param, items: &mut Vec<Value>, measures: &Measures) {
    let (constraints, rows) = (&param.constraints, &param.constraints.rows);
    let width = constraints.inner_len.as_ref().map_or(0, |len| len.min.int(measures) as usize);
    let domains: Vec<Domain> = (0..width).map(|column| Domain::of_column(param, column, measures)).collect();
    let is_repaired = |row: &mut Value| {
        repair_row(param, items_mut(row), &domains);
        let ascends = row.items().is_sorted_by(|one, next| one.measure() < next.measure());
        rows.check_row(row, measures).is_ok() && (ascends || constraints.sorted != Some(Sorted::Strict))
    };
    let mut seen = HashSet::new();
    items.retain_mut(|row| {
        row.length() == width && is_repaired(row) && (!constraints.distinct || seen.insert(row.to_string()))
    });
    let surplus: HashSet<usize> = rows.surplus(&Rows::pairs(items)).into_iter().map(|(index, _)| index).collect();
    let mut indices = 0..;
    items.retain(|_| indices.next().is_some_and(|index| !surplus.contains(&index)));
    if let Some(edges) = rows.edges {
        let nodes = domains[0].span();
        for edge in edges.missing(&Rows::pairs(items), nodes.low..=nodes.high).take(MAX_ELEMENTS) {
            let others = domains[2..].iter().map(|domain| domain.value(domain.span().plainest()));
            let mut row = Value::List(edge.map(Value::Int).into_iter().chain(others).collect());
            is_repaired(&mut row);
            items.push(row);
        }
    }
    if rows.sorted {
        items.sort_by_key(|row| row.items()[0].measure());
    }
}

/// Two columns that are out of order change places, and equal ones move apart.
fn repair_row(param: &Param, cells: &mut [Value], domains: &[Domain]) {
    if param.constraints.sorted.is_some() {
        cells.sort_by(Value::total_cmp);
    }
    for &(left, relation, right) in &param.constraints.rows.order {
        let order = cells[left].total_cmp(&cells[right]);
        let greater = if relation == Relation::Greater { left } else { right };
        match relation {
            _ if relation.holds(order) => {}
            Relation::Equal => cells[right] = cells[left].clone(),
            _ if order.is_ne() => cells.swap(left, right),
            _ => cells[greater] = Value::Int(cells[greater].measure().saturating_add(1)),
        }
    }
    for (cell, domain) in cells.iter_mut().zip(domains) {
        *cell = domain.value(domain.span().clamp(domain.code_of(cell.measure())));
    }
}
