//! A binary tree, a level a line, with the node at fault in brackets.

use super::Room;
use crate::model::Value;
use crate::report::text::{Line, Tone, count, widest};

pub fn draw(slots: &[Value], room: Room) -> Vec<Line> {
    let [lines] = deepest_that_fit([Shape::new(slots, None)], room);
    lines
}

/// Both trees are cropped to the slot at fault.
pub fn compare(trees: [&[Value]; 2], fault: Option<usize>, room: Room) -> [Vec<Line>; 2] {
    deepest_that_fit(trees.map(|slots| Shape::new(slots, fault)), room)
}

fn deepest_that_fit<const N: usize>(shapes: [Shape<'_>; N], room: Room) -> [Vec<Line>; N] {
    let fits = |pictures: &[Vec<Line>; N]| {
        pictures.iter().all(|lines| widest(lines) <= room.width && lines.len() <= room.height)
    };
    let pictures = |levels| shapes.each_ref().map(|shape| shape.picture(levels));
    (3..=room.height).map(pictures).take_while(fits).last().unwrap_or_else(|| pictures(2))
}

/// Nodes are named by their slots in level order, so that a null at fault has a name too.
struct Shape<'a> {
    slots: &'a [Value],
    /// The slots that hold nodes. The children of the nth are in slots 2n + 1 and 2n + 2.
    nodes: Vec<usize>,
    fault: Option<usize>,
}

/// Lines that grow from left to right, as the nodes are met in order.
struct Canvas {
    levels: Vec<Line>,
    column: usize,
    cropped: bool,
}

impl<'a> Shape<'a> {
    fn new(slots: &'a [Value], fault: Option<usize>) -> Shape<'a> {
        Shape { slots, nodes: (0..slots.len()).filter(|&slot| slots[slot] != Value::Null).collect(), fault }
    }

    fn parent(&self, slot: usize) -> Option<usize> {
        self.nodes.get(slot.checked_sub(1)? / 2).copied()
    }

    fn children(&self, slot: usize) -> [Option<usize>; 2] {
        let Ok(rank) = self.nodes.binary_search(&slot) else { return [None; 2] };
        let is_drawn = |slot: &usize| self.fault == Some(*slot) || self.nodes.binary_search(slot).is_ok();
        [2 * rank + 1, 2 * rank + 2].map(|child| Some(child).filter(is_drawn))
    }

    /// So many levels, from far enough above the fault to show it and its children.
    fn picture(&self, levels: usize) -> Vec<Line> {
        let ancestors = std::iter::successors(self.fault.or(Some(0)), |&slot| self.parent(slot));
        let top = ancestors.take((levels - 1).max(2)).last().unwrap_or(0);
        let mut canvas = Canvas { levels: Vec::new(), column: 0, cropped: top > 0 };
        let middle = self.place(top, 0, levels, &mut canvas);
        let mut lines = canvas.levels;
        if top > 0 {
            lines.insert(0, Line::faint("⋮").indent(middle));
        }
        if canvas.cropped {
            lines.push(Line::faint(format!("(part of {})", count(self.nodes.len(), "node"))));
        }
        lines
    }

    /// Draws a subtree and gives the column of its root. It recurses no deeper than the picture is tall.
    fn place(&self, slot: usize, level: usize, levels: usize, canvas: &mut Canvas) -> usize {
        let value = self.slots.get(slot).unwrap_or(&Value::Null);
        let mut label = match self.fault {
            Some(fault) if fault == slot => Line::new(Tone::Marked, format!("[{value}]")),
            _ => Line::plain(value.to_string()),
        };
        let [mut left, mut right] = self.children(slot);
        if level + 1 == levels && left.or(right).is_some() {
            (left, right) = (None, None);
            (label, canvas.cropped) = (label.and(Tone::Faint, "…"), true);
        }
        if canvas.levels.len() == level {
            canvas.levels.push(Line::default());
        }
        let left = left.map(|child| self.place(child, level + 1, levels, canvas));
        let (start, end) = (canvas.column, canvas.column + label.width());
        canvas.column = end + 1;
        let right = right.map(|child| self.place(child, level + 1, levels, canvas));

        let line = std::mem::take(&mut canvas.levels[level]).pad(left.unwrap_or(start));
        let to_left = left.map(|column| format!("┌{}", "─".repeat(start - column - 1))).unwrap_or_default();
        let to_right = right.map(|column| format!("{}┐", "─".repeat(column - end))).unwrap_or_default();
        canvas.levels[level] = line.and(Tone::Faint, to_left).then(label).and(Tone::Faint, to_right);
        (start + end - 1) / 2
    }
}
