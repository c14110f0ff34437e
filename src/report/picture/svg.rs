//! A failure's mazes as SVG, with the witness drawn in. The page's style sheet gives the colours.

use super::labels::Labels;
use super::maze::{Mark, Spot, is_wall, marks};
use crate::model::{Failure, Maze, Value};

/// A larger maze is left to the text picture, which is cropped to the fault.
const MAX_CELLS: usize = 2500;
/// The longer side of a picture, and the most that a cell takes, in pixels.
const SIDE: usize = 480;
const CELL: usize = 40;

/// Each with its caption.
pub fn mazes(failure: &Failure) -> Vec<(String, String)> {
    let given = failure.input.iter().map(|argument| (argument.name.as_str(), Some(&argument.value), None));
    let labels = Labels::new(&failure.caveats);
    let answers = [
        (labels.expected, failure.expected.as_ref(), None),
        (labels.actual.as_str(), failure.actual.as_ref(), failure.witness.as_ref()),
    ];
    let drawn = given.chain(answers).filter_map(|(caption, value, witness)| {
        let maze =
            value.and_then(Value::as_maze).filter(|maze| (1..=MAX_CELLS).contains(&(maze.width() * maze.height())))?;
        Some((caption.to_owned(), draw(maze, &witness.map(|witness| marks(maze, witness)).unwrap_or_default())))
    });
    drawn.collect()
}

/// A spot is one unit, so a cell is two.
fn draw(maze: &Maze, marks: &[(Spot, Mark)]) -> String {
    let (right, top) = (2 * maze.width(), 2 * maze.height());
    let dot = |(x, y): Spot| format!("M{x} {}h0", top.saturating_sub(y));
    let wall = |(x, y): Spot| match x % 2 {
        0 => format!("M{x} {}v2", top.saturating_sub(y + 1)),
        _ => format!("M{} {}h2", x - 1, top.saturating_sub(y)),
    };
    let spots = (0..=top).flat_map(|y| (0..=right).map(move |x| (x, y)));
    let walls: String = spots.filter(|&(x, y)| (x + y) % 2 == 1 && is_wall(maze, (x, y))).map(wall).collect();
    let (mut solid, mut dotted) = (String::new(), String::new());
    for &(spot, mark) in marks {
        match mark {
            Mark::Cycle | Mark::CutOff => solid += &dot(spot),
            Mark::OneSided | Mark::ExtraWall => solid += &wall(spot),
            Mark::OpenBorder | Mark::MissingWall => dotted += &wall(spot),
        }
    }
    let cell = (SIDE / maze.width().max(maze.height())).clamp(2, CELL);
    format!(
        "<svg role=\"img\" aria-label=\"a {}x{} maze\" width=\"{}\" viewBox=\"-0.5 -0.5 {} {}\"><path d=\"{walls}\"/>\
         <path class=\"marked\" d=\"{solid}\"/><path class=\"marked missing\" d=\"{dotted}\"/></svg>",
        maze.width(),
        maze.height(),
        cell * (right + 1) / 2,
        right + 1,
        top + 1
    )
}
