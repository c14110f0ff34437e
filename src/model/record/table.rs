//! Turns LeetCode's notation for a record into a table with a row for each node, and back.
//!
//! Workers know only the table, so the notations are written once.

use std::iter;

use super::Record;
use crate::{Tree, Type, Value};

/// More than fit in an answer. Only a tree that shares its subtrees can grow so large at no cost.
const MAX_SLOTS: usize = 1 << 22;

/// The root is row 0, and a link is the index of a row.
#[derive(Clone)]
pub struct Row {
    pub fields: Vec<Value>,
    pub links: Vec<Option<usize>>,
}

impl Record {
    /// The one canonical form of a value in the notation, or why it is none.
    pub fn admit(self, value: &Value) -> Result<Value, String> {
        let rows =
            self.rows(value).ok_or_else(|| format!("{} is not of type {}", value.brief(), Type::Record(self)))?;
        self.written(&rows)
    }

    pub(crate) fn to_wire(self, value: &Value) -> Value {
        let link = |link: Option<usize>| link.map_or(Value::Null, |row| Value::Int(row as i64));
        let row = |row: Row| Value::List(row.fields.into_iter().chain(row.links.into_iter().map(link)).collect());
        Value::List(self.rows(value).unwrap_or_default().into_iter().map(row).collect())
    }

    /// The words of an error follow "returned".
    pub(crate) fn read_wire(self, table: &Value) -> Result<Value, String> {
        let layout = self.layout();
        let row = |row: &Value| {
            let (fields, links) = row.items().split_at_checked(layout.fields.len())?;
            let links = links.iter().map(|link| index(link, table.items().len())).collect::<Option<Vec<_>>>()?;
            (layout.is_list || links.len() == layout.links.len()).then(|| Row { fields: fields.to_vec(), links })
        };
        let rows = list(table).and_then(|rows| rows.iter().map(row).collect::<Option<Vec<Row>>>());
        self.written(&rows.ok_or_else(|| format!("{}, not a {}", table.brief(), layout.class))?)
    }

    /// None if the value is not in the notation.
    pub fn rows(self, value: &Value) -> Option<Vec<Row>> {
        let items = list(value)?;
        match self {
            Record::Interval => {
                let fields = items.iter().map(integer).collect::<Option<Vec<Value>>>()?;
                (fields.len() == 2).then(|| vec![Row { fields, links: Vec::new() }])
            }
            Record::RandomList => {
                let row = |(place, item): (usize, &Value)| {
                    let [value, random] = item.items() else { return None };
                    let next = Some(place + 1).filter(|&next| next < items.len());
                    Some(Row { fields: vec![integer(value)?], links: vec![next, index(random, items.len())?] })
                };
                items.iter().enumerate().map(row).collect()
            }
            Record::NextTree => {
                let (tree, slots) = (Tree::new(items), (0..items.len()).filter(|&slot| items[slot] != Value::Null));
                let slots: Vec<usize> = slots.collect();
                let row = |&slot: &usize| {
                    let [left, right] = tree.children(slot).map(|child| slots.binary_search(&child?).ok());
                    Some(Row { fields: vec![integer(&items[slot])?], links: vec![left, right, None] })
                };
                slots.iter().map(row).collect()
            }
            Record::NaryTree => nary_rows(items),
            Record::QuadTree => quad_rows(items),
        }
    }

    /// The notation. That of a tree with `next` pointers is its levels, as those pointers give them.
    pub fn written(self, rows: &[Row]) -> Result<Value, String> {
        let value = |row: usize| rows[row].fields[0].clone();
        let mut items = match self {
            _ if rows.is_empty() => Vec::new(),
            Record::Interval => rows[0].fields.clone(),
            Record::RandomList => random_list(rows)?,
            Record::NextTree => {
                let first_child =
                    |level: &[usize]| level.iter().find_map(|&row| rows[row].links[0].or(rows[row].links[1]));
                let (mut levels, mut first, mut left) = (Vec::new(), Some(0), rows.len());
                while let Some(row) = first {
                    let level = chain(rows, row, 2);
                    left = left.checked_sub(level.len()).ok_or("a tree whose `next` pointers reach a node twice")?;
                    first = first_child(&level);
                    levels.push(Value::List(level.into_iter().map(value).collect()));
                }
                levels
            }
            Record::NaryTree => {
                let group =
                    |row: usize| iter::once(Value::Null).chain(rows[row].links.iter().flatten().copied().map(value));
                iter::once(value(0)).chain(level_order(rows)?.into_iter().flatten().flat_map(group)).collect()
            }
            Record::QuadTree => {
                let slot = |slot: Option<usize>| slot.map_or(Value::Null, |row| quad_node(&rows[row].fields));
                level_order(rows)?.into_iter().map(slot).collect()
            }
        };
        while items.pop_if(|item| *item == Value::Null && self != Record::Interval).is_some() {}
        Ok(Value::List(items))
    }
}

fn list(value: &Value) -> Option<&[Value]> {
    matches!(value, Value::List(_) | Value::Null).then(|| value.items())
}

fn integer(value: &Value) -> Option<Value> {
    Type::Int.admit(value.clone()).ok()
}

/// A link to one of so many rows, or to none.
fn index(link: &Value, count: usize) -> Option<Option<usize>> {
    match link {
        Value::Null => Some(None),
        _ => usize::try_from(link.as_int()?).ok().filter(|&row| row < count).map(Some),
    }
}

/// The rows that one link leads through. In a cycle, they are one more than there are.
fn chain(rows: &[Row], first: usize, link: usize) -> Vec<usize> {
    iter::successors(Some(first), |&row| rows[row].links[link]).take(rows.len() + 1).collect()
}

fn random_list(rows: &[Row]) -> Result<Vec<Value>, String> {
    let (order, mut places) = (chain(rows, 0, 0), vec![None; rows.len()]);
    if order.len() > rows.len() {
        return Err("a list with a cycle".to_owned());
    }
    order.iter().zip(0..).for_each(|(&row, place)| places[row] = Some(Value::Int(place)));
    let item = |&row: &usize| {
        let random = rows[row].links[1].map_or(Some(Value::Null), |target| places[target].clone());
        let random = random.ok_or("a list with a `random` pointer to a node outside it")?;
        Ok(Value::List(vec![rows[row].fields[0].clone(), random]))
    };
    order.iter().map(item).collect()
}

/// The root, and then the children of each node, with a null before each group.
fn nary_rows(items: &[Value]) -> Option<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    for (group, children) in items.split(|item| *item == Value::Null).enumerate() {
        for child in children {
            let row = rows.len();
            match group.checked_sub(1) {
                Some(parent) => rows.get_mut(parent)?.links.push(Some(row)),
                None if row > 0 => return None,
                None => {}
            }
            rows.push(Row { fields: vec![integer(child)?], links: Vec::new() });
        }
    }
    Some(rows)
}

/// Level order, with four slots below each node. A node is `[isLeaf, val]`.
fn quad_rows(items: &[Value]) -> Option<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    for (slot, item) in items.iter().enumerate().filter(|(_, item)| **item != Value::Null) {
        let [is_leaf @ Value::Int(0 | 1), value @ Value::Int(0 | 1)] = item.items() else { return None };
        if let Some(child) = slot.checked_sub(1) {
            let row = rows.len();
            rows.get_mut(child / 4)?.links[child % 4] = Some(row);
        }
        rows.push(Row { fields: vec![value.clone(), is_leaf.clone()], links: vec![None; 4] });
    }
    Some(rows)
}

/// Any value is right in a node that is no leaf, so there it is 1.
fn quad_node(fields: &[Value]) -> Value {
    let [value, is_leaf] =
        [0, 1].map(|field| !matches!(fields[field], Value::Null | Value::Bool(false) | Value::Int(0)));
    Value::List([is_leaf, value || !is_leaf].map(|flag| Value::Int(flag.into())).to_vec())
}

/// A subtree that two parents share comes twice.
fn level_order(rows: &[Row]) -> Result<Vec<Option<usize>>, String> {
    let (mut slots, mut level) = (vec![Some(0)], 0..1);
    for _ in 0..=rows.len() {
        for slot in level.clone() {
            slots.extend(slots[slot].into_iter().flat_map(|row| &rows[row].links));
        }
        level = level.end..slots.len();
        if level.is_empty() {
            return Ok(slots);
        }
        if slots.len() > MAX_SLOTS {
            break;
        }
    }
    Err("a tree with a cycle".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(literal: &str) -> Value {
        literal.parse().unwrap()
    }

    #[test]
    fn a_notation_is_a_table_on_the_wire_and_comes_back() {
        for (record, written, table) in [
            (Record::Interval, "[1,5]", "[[1,5]]"),
            (Record::RandomList, "[[7,null],[8,0]]", "[[7,1,null],[8,null,0]]"),
            (Record::RandomList, "[]", "[]"),
            (Record::NaryTree, "[1,null,2,3,null,null,4]", "[[1,1,2],[2],[3,3],[4]]"),
            (Record::QuadTree, "[[0,1],null,[1,0]]", "[[1,0,null,1,null,null],[0,1,null,null,null,null]]"),
        ] {
            assert_eq!(record.to_wire(&value(written)), value(table));
            assert_eq!(record.read_wire(&value(table)), Ok(value(written)));
        }
    }

    #[test]
    fn the_levels_of_a_tree_are_what_its_next_pointers_give() {
        let unlinked = Record::NextTree.to_wire(&value("[1,2,3]"));
        assert_eq!(Record::NextTree.read_wire(&unlinked), Ok(value("[[1],[2]]")));
        let linked = value("[[1,1,2,null],[2,null,null,2],[3,null,null,null]]");
        assert_eq!(Record::NextTree.read_wire(&linked), Ok(value("[[1],[2,3]]")));
    }

    #[test]
    fn a_table_that_no_notation_can_show_is_refused() {
        for (record, table, words) in [
            (Record::RandomList, "[[1,0,null]]", "a list with a cycle"),
            (Record::RandomList, "[[1,null,1],[2,null,null]]", "a list with a `random` pointer to a node outside it"),
            (Record::NaryTree, "[[1,1],[2,0,0]]", "a tree with a cycle"),
            (Record::NextTree, "[[1,null,null,0]]", "a tree whose `next` pointers reach a node twice"),
            (Record::NaryTree, "[[1,7]]", "[[1,7]], not a Node"),
        ] {
            assert_eq!(record.read_wire(&value(table)).unwrap_err(), words);
        }
    }

    #[test]
    fn a_value_outside_its_notation_is_refused() {
        for (record, written) in [
            (Record::Interval, "[1]"),
            (Record::RandomList, "[[1,1]]"),
            (Record::NaryTree, "[1,2]"),
            (Record::NaryTree, "[1,null,null,2]"),
            (Record::QuadTree, "[[2,0]]"),
        ] {
            assert!(record.admit(&value(written)).unwrap_err().contains("is not of type"), "{written}");
        }
    }
}
