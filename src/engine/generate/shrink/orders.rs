//! The pass that turns seeded directions into a list, and a list into a few plain orders.

use super::cuts::chunks;
use super::removal::{Axis, remove};
use super::{Group, group};
use crate::generate::Layout;
use crate::model::{Direction, Directions, Maze, Order, Type, Value};

const PLAINEST: Order = Order(Direction::ALL);
/// A longer list would be harder to read than its seed.
const MOST_LISTED: usize = 400;
const FRESH_SEEDS: u64 = 12;

pub fn plainer<'a>(_: Layout<'a>, input: &'a [Value]) -> Vec<Group<'a>> {
    let maze = input.iter().position(|value| value.as_maze().is_some());
    let cells = move |input: &[Value]| maze.map_or(1, |maze| input[maze].weight());
    let mut groups = Vec::new();
    for (index, value) in input.iter().enumerate() {
        let Value::Directions(directions) = value else { continue };
        groups.push(group(input, plainer_lists(directions, cells(input)), move |input, list| {
            input[index] = Directions::Listed(list).into();
        }));
        // In a smaller maze the same orders reach other cells, so it may take new ones to show the mistake.
        let Some(maze) = maze.filter(|_| cells(input) <= MOST_LISTED) else { continue };
        let axes = [Axis::Along, Axis::Across].into_iter().filter(move |axis| axis.extent(&input[maze]) > 1);
        let choices = axes.flat_map(|axis| (0..FRESH_SEEDS).map(move |seed| (axis, seed)));
        let is_walled = input[maze].as_maze().is_some_and(Maze::is_walled);
        groups.push(group(input, choices.filter(move |_| is_walled), move |input, (axis, seed)| {
            remove(&mut input[maze], &Type::Maze, axis, &(0..1));
            input[index] = Directions::Listed(Directions::Seeded { seed }.orders(cells(input)).into_owned()).into();
        }));
    }
    groups
}

fn plainer_lists(directions: &Directions, cells: usize) -> Vec<Vec<Order>> {
    let orders = directions.orders(cells.min(MOST_LISTED));
    let mut lists = vec![vec![PLAINEST]];
    if let Directions::Seeded { .. } = directions {
        lists.extend(orders.iter().take(8).map(|&order| vec![order]));
        lists.extend((cells <= MOST_LISTED).then(|| orders.to_vec()));
        return lists;
    }
    let without = |places: std::ops::Range<usize>| [&orders[..places.start], &orders[places.end..]].concat();
    lists.extend(chunks(orders.len()).map(without).filter(|list| !list.is_empty()));
    let plain_at = |place: usize| [&orders[..place], &[PLAINEST], &orders[place + 1..]].concat();
    lists.extend((0..orders.len().min(MOST_LISTED)).map(plain_at));
    lists
}
