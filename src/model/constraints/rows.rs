//! Constraints on a list of rows of integers whose columns have a meaning, such as intervals or weighted edges.

use crate::{Bounds, Edges, Measures, Relation, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    /// The range of each column; empty where the parameter's `range` is for all of them.
    pub columns: Vec<Bounds>,
    /// Comparisons between two columns of each row.
    pub order: Vec<(usize, Relation, usize)>,
    /// The first two columns are nodes.
    pub edges: Option<Edges>,
    /// The first two columns are intervals, and no two of them share a point.
    pub disjoint: bool,
    /// The first column ascends.
    pub sorted: bool,
}

impl Rows {
    pub fn are_plain(&self) -> bool {
        *self == Rows::default()
    }

    /// `nodes` is the range of the first column. An error has the index of the row at fault, where one is.
    pub fn check(&self, rows: &[Value], nodes: Option<&Bounds>, measures: &Measures) -> Result<(), RowFault> {
        if self.are_plain() {
            return Ok(());
        }
        let at =
            |index: usize, fault: String| (Some(index), format!("at [{index}] has {}, {fault}", rows[index].brief()));
        for (index, row) in rows.iter().enumerate() {
            self.check_row(row, measures).map_err(|fault| at(index, fault))?;
        }
        let pairs = Rows::pairs(rows);
        if let Some(index) = (1..rows.len()).find(|&index| self.sorted && pairs[index - 1][0] > pairs[index][0]) {
            return Err(at(index, "but the rows must be sorted by their first number".to_owned()));
        }
        if let Some(&(index, fault)) = self.surplus(&pairs).first() {
            return Err(at(index, format!("which {fault}")));
        }
        let (low, high) = nodes.map_or((0, 0), |nodes| nodes.ints(measures));
        match self.edges.and_then(|edges| edges.missing(&pairs, low..=high).next()) {
            Some([one, other]) => Err((None, format!("must be connected, but no path joins nodes {one} and {other}"))),
            None => Ok(()),
        }
    }

    /// What is wrong with one row by itself.
    pub fn check_row(&self, row: &Value, measures: &Measures) -> Result<(), String> {
        for (column, range) in self.columns.iter().enumerate() {
            let (min, max) = range.ints(measures);
            if !(min..=max).contains(&cell(row, column)) {
                return Err(format!("but [{column}] must be in the range {range}"));
            }
        }
        let is_broken =
            |&&(left, relation, right): &&_| !Relation::holds(relation, cell(row, left).cmp(&cell(row, right)));
        match self.order.iter().find(is_broken) {
            Some((left, relation, right)) => Err(format!("but each row must have [{left}] {relation} [{right}]")),
            None => Ok(()),
        }
    }

    /// Rows without which the others would be legal edges or disjoint intervals, each with its fault.
    pub fn surplus(&self, pairs: &[[i64; 2]]) -> Vec<(usize, &'static str)> {
        let mut surplus = self.edges.map(|edges| edges.surplus(pairs)).unwrap_or_default();
        let mut by_end: Vec<usize> = (0..pairs.len()).filter(|_| self.disjoint).collect();
        by_end.sort_by_key(|&index| pairs[index][1]);
        let mut end = None;
        for index in by_end {
            match end {
                Some(end) if pairs[index][0] <= end => surplus.push((index, "shares a point with another interval")),
                _ => end = Some(pairs[index][1]),
            }
        }
        surplus
    }

    /// The first two columns.
    pub fn pairs(rows: &[Value]) -> Vec<[i64; 2]> {
        rows.iter().map(|row| [cell(row, 0), cell(row, 1)]).collect()
    }
}

type RowFault = (Option<usize>, String);

fn cell(row: &Value, column: usize) -> i64 {
    row.items().get(column).map_or(0, Value::measure)
}
