//! What must hold of an answer without a right one to compare it with: above all of a maze, whichever algorithm made it.

use std::collections::VecDeque;

use super::randomness;
use crate::model::{Cell, Direction, Fault, Invariant, Kata, Maze, Signature, Value, Wall, Witness};

/// The first of the kata's invariants that the answer breaks, the most basic first.
pub fn invariants(kata: &Kata, input: &[Value], actual: &Value) -> Result<(), Fault> {
    if let Signature::Class(class) = &kata.signature
        && class.is_random()
    {
        return randomness::check(class, input, actual);
    }
    let Some(maze) = actual.as_maze() else { return Ok(()) };
    let listed = |invariant| kata.judging.invariants.contains(&invariant);
    if listed(Invariant::Size) {
        kata.signature.maze_size(input).map_or(Ok(()), |size| has_size(maze, size))?;
    }
    if listed(Invariant::WallsAgree) {
        walls_agree(maze)?;
    }
    if listed(Invariant::ClosedBorder) {
        closed_border(maze)?;
    }
    if !listed(Invariant::Connected) && !listed(Invariant::Acyclic) {
        return Ok(());
    }
    let forest = Forest::spanning(maze);
    if listed(Invariant::Connected) {
        forest.connected()?;
    }
    if listed(Invariant::Acyclic) { forest.acyclic() } else { Ok(()) }
}

pub fn has_size(maze: &Maze, (width, height): (usize, usize)) -> Result<(), Fault> {
    if (maze.width(), maze.height()) == (width, height) {
        return Ok(());
    }
    let message = format!("the maze is {}x{} (width x height), not {width}x{height}", maze.width(), maze.height());
    Err(Fault { message, witness: None })
}

/// Each cell's side of each of its four walls.
pub fn walls(maze: &Maze) -> impl Iterator<Item = Wall> + use<> {
    maze.cells().flat_map(|cell| Direction::ALL.map(|side| Wall { cell, side }))
}

fn walls_agree(maze: &Maze) -> Result<(), Fault> {
    for wall @ Wall { cell, side } in walls(maze).filter(|wall| maze.has_wall(wall.cell, wall.side)) {
        let facing = side.opposite();
        if let Some(next) = maze.neighbour(cell, side).filter(|&next| !maze.has_wall(next, facing)) {
            let message = format!("a one-sided wall: {cell} has its {side} wall, but {next} has no {facing} wall");
            return Err(Fault { message, witness: Some(Witness::OneSidedWall(wall)) });
        }
    }
    Ok(())
}

fn closed_border(maze: &Maze) -> Result<(), Fault> {
    let gap =
        walls(maze).find(|&Wall { cell, side }| !maze.has_wall(cell, side) && maze.neighbour(cell, side).is_none());
    gap.map_or(Ok(()), |wall| {
        let message = format!("the border is open: {} has no {} wall", wall.cell, wall.side);
        Err(Fault { message, witness: Some(Witness::OpenBorder(wall)) })
    })
}

/// A breadth-first tree of each region of a maze.
struct Forest<'a> {
    maze: &'a Maze,
    /// For each cell, the way towards the root of its tree.
    back: Vec<Option<Direction>>,
    /// For each cell, the number of its region.
    regions: Vec<Option<u32>>,
    /// The region with the most cells.
    largest: u32,
    /// The ends of the first passage that no tree needed.
    spare: Option<(Cell, Cell)>,
}

impl Forest<'_> {
    fn spanning(maze: &Maze) -> Forest<'_> {
        let count = maze.width() * maze.height();
        let mut forest = Forest { maze, back: vec![None; count], regions: vec![None; count], largest: 0, spare: None };
        let mut most = 0;
        for (region, root) in (0..).zip(maze.cells()) {
            if forest.regions[maze.index(root)].is_none() {
                let size = forest.grow(root, region);
                if size > most {
                    (forest.largest, most) = (region, size);
                }
            }
        }
        forest
    }

    /// Returns the number of cells reached.
    fn grow(&mut self, root: Cell, region: u32) -> usize {
        let maze = self.maze;
        self.regions[maze.index(root)] = Some(region);
        let (mut waiting, mut size) = (VecDeque::from([root]), 0);
        while let Some(cell) = waiting.pop_front() {
            size += 1;
            for side in Direction::ALL {
                if maze.has_wall(cell, side) || self.back[maze.index(cell)] == Some(side) {
                    continue;
                }
                let Some(next) = maze.neighbour(cell, side).filter(|&next| !maze.has_wall(next, side.opposite()))
                else {
                    continue;
                };
                if self.regions[maze.index(next)].replace(region).is_some() {
                    self.spare.get_or_insert((cell, next));
                } else {
                    self.back[maze.index(next)] = Some(side.opposite());
                    waiting.push_back(next);
                }
            }
        }
        size
    }

    fn connected(&self) -> Result<(), Fault> {
        let outside = |cell: &Cell| self.regions[self.maze.index(*cell)] != Some(self.largest);
        let cut_off: Vec<Cell> = self.maze.cells().filter(outside).collect();
        let message = match cut_off.as_slice() {
            [] => return Ok(()),
            [cell] => format!("{cell} is cut off from the rest of the maze"),
            [cell, ..] => format!("{} cells, {cell} among them, are cut off from the rest of the maze", cut_off.len()),
        };
        Err(Fault { message, witness: Some(Witness::CutOff(cut_off)) })
    }

    fn acyclic(&self) -> Result<(), Fault> {
        let Some((near, far)) = self.spare else { return Ok(()) };
        let (mut up, mut down) = (self.way_to_root(near), self.way_to_root(far));
        let shared = up.iter().rev().zip(down.iter().rev()).take_while(|(left, right)| left == right).count();
        up.truncate(up.len() - shared + 1);
        down.truncate(down.len() - shared);
        up.extend(down.into_iter().rev());
        let message = format!("the maze has a cycle of {} cells, through {near} and {far}", up.len());
        Err(Fault { message, witness: Some(Witness::Cycle(up)) })
    }

    fn way_to_root(&self, cell: Cell) -> Vec<Cell> {
        let parent = |&cell: &Cell| self.maze.neighbour(cell, self.back[self.maze.index(cell)]?);
        std::iter::successors(Some(cell), parent).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Invariant::{Acyclic, ClosedBorder, Connected, Size, WallsAgree};
    use crate::model::Type;

    const ALL: [Invariant; 5] = [Size, WallsAgree, ClosedBorder, Connected, Acyclic];

    fn judge(listed: &[Invariant], asked: &str, maze: Maze) -> Result<(), Fault> {
        let mut kata = Kata::sketch(&[("maze", "maze")], Type::Maze);
        kata.judging.invariants = listed.to_vec();
        invariants(&kata, &[asked.parse::<Maze>().unwrap().into()], &maze.into())
    }

    /// Rows from the south; n = 1, e = 2, s = 4, w = 8.
    fn maze(rows: &[&str]) -> Maze {
        Maze::from_digit_rows(&rows.iter().map(|row| row.to_string()).collect::<Vec<_>>()).unwrap()
    }

    fn cells<const N: usize>(places: [(usize, usize); N]) -> Vec<Cell> {
        places.map(|(x, y)| Cell { x, y }).to_vec()
    }

    #[test]
    fn a_perfect_maze_keeps_them_all() {
        assert_eq!(judge(&ALL, "3x2", maze(&["ed6", "953"])), Ok(()));
        assert_eq!(judge(&ALL, "1x1", maze(&["f"])), Ok(()));
    }

    #[test]
    fn a_maze_on_its_side_has_the_wrong_size() {
        let fault = judge(&ALL, "2x3", maze(&["ed6", "953"])).unwrap_err();
        assert_eq!(fault.message, "the maze is 3x2 (width x height), not 2x3");
    }

    #[test]
    fn the_standing_side_of_a_one_sided_wall_is_the_witness() {
        let wall = Wall { cell: Cell { x: 1, y: 0 }, side: Direction::West };
        assert_eq!(judge(&ALL, "2x1", maze(&["df"])).unwrap_err().witness, Some(Witness::OneSidedWall(wall)));
    }

    #[test]
    fn a_one_sided_wall_is_no_passage() {
        assert!(judge(&[Connected], "2x1", maze(&["df"])).is_err());
    }

    #[test]
    fn a_gap_in_the_border_is_named() {
        let fault = judge(&ALL, "2x1", maze(&["d5"])).unwrap_err();
        assert_eq!(fault.message, "the border is open: [1, 0] has no east wall");
    }

    #[test]
    fn the_cells_outside_the_largest_region_are_cut_off() {
        assert_eq!(judge(&ALL, "3x1", maze(&["fd7"])).unwrap_err().witness, Some(Witness::CutOff(cells([(0, 0)]))));
    }

    #[test]
    fn a_cycle_comes_in_walking_order_without_its_approach() {
        let fault = judge(&[Acyclic], "3x2", maze(&["d46", "f93"])).unwrap_err();
        assert_eq!(fault.witness, Some(Witness::Cycle(cells([(2, 0), (1, 0), (1, 1), (2, 1)]))));
    }

    #[test]
    fn only_the_listed_invariants_count_and_the_most_basic_comes_first() {
        assert_eq!(judge(&[Acyclic, ClosedBorder], "9x9", maze(&["ff"])), Ok(()));
        assert!(judge(&[Connected, Size], "9x9", maze(&["ff"])).unwrap_err().message.contains("not 9x9"));
    }

    #[test]
    fn a_maze_without_cells_breaks_only_its_size() {
        for rows in [&[][..], &["", ""]] {
            assert!(judge(&ALL, "1x1", maze(rows)).is_err());
            assert_eq!(judge(&ALL[1..], "1x1", maze(rows)), Ok(()));
        }
    }

    #[test]
    fn a_long_corridor_needs_no_stack() {
        let corridor = format!("d{}7", "5".repeat(199_998));
        assert_eq!(judge(&ALL, "200000x1", maze(&[&corridor])), Ok(()));
    }
}
