//! A failure's mazes as SVG, with the witness drawn in. The page's style sheet gives the colours.

use super::labels::Labels;
use super::maze::{Mark, Spot, is_wall, marks};
use crate::model::{Failure, Maze, Value, Witness};

/// A larger maze is left to the text picture, which is cropped to the fault.
const MAX_CELLS: usize = 2500;
/// The longer side of a picture, and the most that a cell takes, in pixels.
const SIDE: usize = 480;
const CELL: usize = 40;

pub struct Figure {
    pub caption: String,
    pub svg: String,
}

pub fn mazes(failure: &Failure) -> Vec<Figure> {
    let labels = Labels::new(&failure.caveats);
    let given = failure.input.iter().map(|argument| figure(&argument.name, Some(&argument.value), None));
    let expected = figure(labels.expected, failure.expected.as_ref(), None);
    let actual = figure(&labels.actual, failure.actual.as_ref(), failure.witness.as_ref());
    given.chain([expected, actual]).flatten().collect()
}

fn figure(caption: &str, value: Option<&Value>, witness: Option<&Witness>) -> Option<Figure> {
    let maze = value?.as_maze().filter(|maze| (1..=MAX_CELLS).contains(&(maze.width() * maze.height())))?;
    let marks = witness.map(|witness| marks(maze, witness)).unwrap_or_default();
    Some(Figure { caption: caption.to_owned(), svg: draw(maze, &marks) })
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
