//! What a right answer and the solution's are called, and their two pictures laid out under those names.

use super::{GAP, Pair, Room};
use crate::model::Caveats;
use crate::report::text::{Line, Tone, beside, indent, widest};

/// The most columns of a parameter's name.
const NAME_WIDTH: usize = 12;

pub struct Labels {
    pub expected: &'static str,
    pub actual: String,
}

impl Labels {
    pub fn new(caveats: &Caveats) -> Labels {
        let afterwards = |name: &String| format!("{} afterwards", Line::plain(name).clip(NAME_WIDTH));
        Labels {
            expected: if caveats.one_of_many { "one right answer" } else { "expected" },
            actual: caveats.in_place.as_ref().map_or("returned".to_owned(), afterwards),
        }
    }

    /// The columns before a picture that follows its label.
    pub fn width(&self) -> usize {
        widest(&self.signed()) + 2
    }

    /// Each picture after its label, one above the other.
    pub fn rows(&self, pictures: Pair<Vec<Line>>) -> Vec<Line> {
        self.paired(pictures).flat_map(|(label, picture)| beside(vec![label.pad(self.width())], 0, picture)).collect()
    }

    /// Each picture below its label: side by side, else one above the other, else cropped to go side by side.
    pub fn columns(&self, draw: impl Fn(Room) -> Pair<Vec<Line>>, room: Room) -> Vec<Line> {
        let join = |left: Vec<Line>, right: Vec<Line>| {
            let fits = widest(&left) + GAP - 2 + widest(&right) <= room.width;
            if fits { beside(left, GAP - 2, right) } else { [left, right].concat() }
        };
        let arrange = |pictures| {
            let blocks = self.paired(pictures).map(|(label, picture)| [vec![label], indent(picture, 2)].concat());
            blocks.reduce(join).unwrap_or_default()
        };
        let whole = draw(room.less(2));
        if whole.iter().flatten().all(|picture| picture.len() == 1 && self.width() + widest(picture) <= room.width) {
            return self.rows(whole);
        }
        let tallest = whole.iter().flatten().map(Vec::len).max().unwrap_or(0);
        match arrange(whole) {
            lines if lines.len() <= room.height.max(tallest + 1) => lines,
            _ => arrange(draw(Room { width: (room.width - 2 - GAP) / 2, ..room })),
        }
    }

    fn signed(&self) -> [Line; 2] {
        [Line::new(Tone::Good, format!("- {}", self.expected)), Line::new(Tone::Bad, format!("+ {}", self.actual))]
    }

    fn paired(&self, pictures: Pair<Vec<Line>>) -> impl Iterator<Item = (Line, Vec<Line>)> {
        self.signed().into_iter().zip(pictures).filter_map(|(label, picture)| Some((label, picture?)))
    }
}
