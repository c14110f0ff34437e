//! Sentences about one number or character: what comes first or last, what occurs, and what does not.

use crate::import::statement::subjects::{Part, Subjects};
use crate::model::{Bounds, Element, Elements, Type};

/// Which of the promises a sentence makes.
type Key = fn(&mut Elements) -> &mut Option<Element>;

pub fn read(line: &str, subjects: &mut Subjects) -> Option<()> {
    if let Some(found) = pattern!(r"^(\S+) is (?:either )?(?:-1 or 1|1 or -1)$").captures(line) {
        put(&found[1], "0", |elements| &mut elements.excludes, subjects)?;
        let param = subjects.parts(&found[1]).first()?.param;
        subjects.params[param].constraints.range = Some(Bounds::between(-1, 1));
        return Some(());
    }
    if let Some(found) = pattern!(r"^(\w+(?:\[[ij]\])+) != (-?\d+)$").captures(line) {
        return put(&found[1], &found[2], |elements| &mut elements.excludes, subjects);
    }
    if let Some(found) = pattern!(r"^(\w+\[.+\]) (?:==?|is) ('.'|-?\d+)$").captures(line) {
        return found[1].split(" == ").try_for_each(|place| put_end(place, &found[2], subjects));
    }
    let occurs = pattern!(
        r"(?x) ^(?<whole>\w+)\ contains\ at\ least\ one\ (?<one>'.'|\d)$
        | ^[Tt]here\ is\ at\ least\ one\ (?<item>'.'|\d)\ in\ (?:the\ )?(?<list>\w+)$
        | ^There\ is\ at\ least\ one\ element\ i\ where\ (?<array>\w+)\[i\]\ ==\ (?<value>\d)$"
    );
    let found = occurs.captures(line)?;
    let group = |names: [&str; 3]| names.into_iter().find_map(|name| Some(found.name(name)?.as_str()));
    put(
        group(["whole", "list", "array"])?,
        group(["one", "item", "value"])?,
        |elements| &mut elements.includes,
        subjects,
    )
}

/// `grid[0][0]`, or `grid[m - 1][n - 1]`.
fn put_end(place: &str, literal: &str, subjects: &mut Subjects) -> Option<()> {
    let found = pattern!(r"^(\w+)(?:((?:\[0\])+)|(?:\[[mn] ?- ?1\])+)$").captures(place)?;
    let part = Part { param: subjects.parts(&found[1]).first()?.param, indices: vec!["i"; place.matches('[').count()] };
    // Of `equations[0]`, it would be the whole string.
    let ty = &subjects.params[part.param].ty;
    let is_one = *ty == Type::String || subjects.type_of(&part).is_some_and(|reached| !reached.has_length());
    let key: Key = if found.get(2).is_some() { |elements| &mut elements.first } else { |elements| &mut elements.last };
    is_one.then(|| put(&found[1], literal, key, subjects))?
}

fn put(name: &str, literal: &str, key: Key, subjects: &mut Subjects) -> Option<()> {
    let [Part { param, .. }] = subjects.parts(name)[..] else { return None };
    let param = &mut subjects.params[param];
    let element = match (param.ty.innermost(), literal.strip_prefix('\'')) {
        (Type::Char | Type::String, Some(quoted)) => Element::Char(quoted.chars().next()?),
        (Type::Int | Type::Long, None) => Element::Int(literal.parse().ok()?),
        _ => return None,
    };
    key(&mut param.constraints.elements).replace(element).is_none().then_some(())
}
