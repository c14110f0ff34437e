//! Values drawn by their type, with the fault marked. A picture is lines of toned text, which any format can
//! show, and which say as much without their tones. One too big for its room is cropped to the fault, and says so.

mod calls;
mod diff;
mod graph;
mod grid;
mod labels;
mod list;
mod literal;
mod maze;
mod record;
pub mod svg;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::Range;

use super::text::{Line, Tone, beside, indent, shorten, widest, wrap};
use crate::model::{Case, Caveats, Failure, Signature, Type, Value, Witness};
use labels::Labels;

const GAP: usize = 6;

/// The columns and lines that a picture may take.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

/// A right answer, then the solution's. Either may be missing.
type Pair<T> = [Option<T>; 2];

/// What follows an input.
struct Answers<'a> {
    pair: Pair<&'a Value>,
    witness: Option<&'a Witness>,
    labels: Labels,
}

/// The input with its explanation, then a right answer against the solution's.
pub fn failure(failure: &Failure, room: Room) -> Vec<Line> {
    let compared = Answers {
        pair: [failure.expected.as_ref(), failure.actual.as_ref()],
        witness: failure.witness.as_ref(),
        labels: Labels::new(&failure.caveats),
    };
    let (explanation, inner) = (failure.explanation.as_deref().unwrap_or_default(), room.less(2));
    match (&failure.answer_type, failure.input.as_slice()) {
        (None, [calls, args]) if calls.name == "calls" => {
            let table = calls::draw(calls.value.items(), args.value.items(), &compared, inner);
            indent(explained(table, explanation, inner), 2)
        }
        (ty, arguments) => {
            let input = input(arguments.iter().map(|given| (given.name.as_str(), &given.ty, &given.value)), inner);
            [indent(explained(input, explanation, inner), 2), answers(ty.as_ref(), &compared, room)].concat()
        }
    }
}

/// The input of a case, and its answer if it has one.
pub fn example(signature: &Signature, case: &Case, room: Room) -> Vec<Line> {
    if let (Signature::Class(_), [calls, args]) = (signature, case.input.as_slice()) {
        let labels = Labels::new(&Caveats::default());
        let results = Answers { pair: [case.expect.as_ref(), None], witness: None, labels };
        return calls::draw(calls.items(), args.items(), &results, room);
    }
    let arguments = signature.params().iter().zip(&case.input);
    let mut lines = input(arguments.map(|(param, given)| (param.name.as_str(), param.value_type(), given)), room);
    if let Some((ty, answer)) = signature.answer_type().zip(case.expect.as_ref()) {
        let label = Line::new(Tone::Good, "answer:");
        let picture = value(ty, answer, room.less(label.width() + 1));
        lines.extend(beside(vec![label], 1, picture));
    }
    lines
}

/// `name = value` for each argument.
fn input<'a>(arguments: impl Iterator<Item = (&'a str, &'a Type, &'a Value)>, room: Room) -> Vec<Line> {
    let draw = |(name, ty, given)| {
        let label = Line::plain(name).clip(room.width / 3).and(Tone::Faint, " =");
        let picture = value(ty, given, room.less(label.width() + 1));
        beside(vec![label], 1, picture)
    };
    arguments.flat_map(draw).collect()
}

/// One value, which need not be of the type.
fn value(ty: &Type, value: &Value, room: Room) -> Vec<Line> {
    let one_line = Room { height: 1, ..room };
    match (ty, value) {
        (_, Value::Maze(maze)) => maze::draw(maze, room),
        (Type::ListNode, _) if is_of(ty, value) => list::draw(value.items(), None, room.width),
        (Type::TreeNode, _) if is_of(ty, value) && value.items().len() > 1 => {
            [literal::draw(value, one_line), tree::draw(value.items(), room)].concat()
        }
        (Type::GraphNode, _) if is_of(ty, value) && value.items().len() > 1 => {
            [literal::draw(value, one_line), graph::draw(value.items(), None, room)].concat()
        }
        (Type::Record(kind), _) if ty.has_nodes() && is_of(ty, value) => {
            [literal::draw(value, one_line), record::draw(*kind, value, room)].concat()
        }
        _ if grid::suits(value, room) => grid::draw(value, room),
        _ => literal::draw(value, Room { height: (room.height / 4).max(1), ..room }),
    }
}

/// Only a witness makes marks: without one, the two may differ and both be right.
fn answers(ty: Option<&Type>, Answers { pair, witness, labels }: &Answers<'_>, room: Room) -> Vec<Line> {
    if pair.iter().flatten().any(|answer| answer.as_maze().is_some()) {
        let marks = maze::Marks::new(pair[1], *witness);
        return [labels.columns(|room| marks.compare(*pair, room), room), indent(marks.legend(), 2)].concat();
    }
    let inline = room.less(labels.width());
    match (*pair, witness) {
        ([Some(expected), Some(actual)], Some(Witness::Path(path))) => {
            difference(ty, [expected, actual], path, labels, room)
        }
        (_, Some(Witness::Unmatched { missing, extra })) => {
            let whole = pair.map(|answer| answer.map(|answer| literal::draw(answer, Room { height: 1, ..inline })));
            let listed =
                |label, items| unmatched(Line::new(Tone::Marked, label).indent(2).pad(labels.width()), items, inline);
            [labels.rows(whole), listed("missing", missing), listed("extra", extra)].concat()
        }
        _ => labels.rows(pair.map(|answer| answer.map(|answer| value(ty.unwrap_or(&Type::String), answer, inline)))),
    }
}

/// Two answers that first differ where `path` leads.
fn difference(ty: Option<&Type>, both: [&Value; 2], path: &[usize], labels: &Labels, room: Room) -> Vec<Line> {
    let (nodes, fault, width) = (both.map(Value::items), path.first().copied(), room.less(labels.width()).width);
    let have_nodes = |ty| both.iter().all(|answer| is_of(ty, answer) && !answer.items().is_empty());
    match ty {
        Some(ty @ Type::ListNode) if have_nodes(ty) => {
            labels.rows(nodes.map(|nodes| Some(list::draw(nodes, fault, width))))
        }
        Some(ty @ Type::TreeNode) if have_nodes(ty) => {
            labels.columns(|room| tree::compare(nodes, fault, room).map(Some), room)
        }
        Some(ty @ Type::GraphNode) if have_nodes(ty) => {
            labels.columns(|room| nodes.map(|nodes| Some(graph::draw(nodes, fault, room))), room)
        }
        Some(ty @ Type::Record(kind)) if ty.has_nodes() && have_nodes(ty) => {
            let pictures = labels.columns(|room| both.map(|answer| Some(record::draw(*kind, answer, room))), room);
            let has_pictures = both.iter().all(|answer| answer.length() > 1);
            [labels.rows(diff::compare(both, path, width).map(Some)), if has_pictures { pictures } else { Vec::new() }]
                .concat()
        }
        Some(_) if both.iter().all(|answer| grid::suits(answer, room)) => {
            labels.columns(|room| grid::compare(both, path, room).map(Some), room)
        }
        _ => labels.rows(diff::compare(both, path, width).map(Some)),
    }
}

fn unmatched(label: Line, items: &[Value], room: Room) -> Vec<Line> {
    if items.is_empty() {
        return Vec::new();
    }
    let literals: Vec<String> = items.iter().map(Value::to_string).collect();
    beside(vec![label], 0, shorten(wrap(Tone::Plain, &literals.join("  "), room.width), 2))
}

/// The explanation goes beside the input where it fits, and otherwise below.
fn explained(input: Vec<Line>, explanation: &str, room: Room) -> Vec<Line> {
    let explanation = shorten(explanation.trim_end().lines().map(Line::plain).collect(), room.height);
    if widest(&input) + GAP + widest(&explanation) <= room.width {
        return beside(input, GAP, explanation);
    }
    let gap = explanation.first().map(|_| Line::default());
    input.into_iter().chain(gap).chain(explanation.into_iter().map(|line| line.clip(room.width))).collect()
}

fn is_of(ty: &Type, value: &Value) -> bool {
    matches!(value, Value::List(_)) && ty.admit(value.clone()).is_ok()
}

/// At most `size` of the indices below `length`, with `focus` as near the middle as may be.
fn window(length: usize, focus: usize, size: usize) -> Range<usize> {
    let size = size.max(1).min(length);
    let start = focus.saturating_sub(size / 2).min(length - size);
    start..start + size
}

impl Room {
    fn less(self, columns: usize) -> Room {
        Room { width: self.width.saturating_sub(columns), ..self }
    }
}
