//! Reads the constraints on the columns of a list of rows.

use super::constraints::{Keys, problem};
use super::tables::{Extent, ParamTable};
use crate::model::{Bound, Bounds, Diagnostic, Edges, Relation, Rows};

/// The constraints, and the length of each row, which they fix if there are any.
pub fn read(
    keys: &Keys<'_>,
    table: &ParamTable,
    inner_len: Option<Bounds>,
    range: &dyn Fn(&Extent) -> Result<Option<Bounds>, Diagnostic>,
) -> (Rows, Option<Bounds>) {
    let cell = keys.ty.element().and_then(|row| row.element());
    let applies = cell.is_some_and(|cell| cell.integer_range().is_some());
    let stated = inner_len.as_ref().map(|len| match (&len.min, &len.max) {
        (&Bound::Int(min), &Bound::Int(max)) if min == max => Some(min as usize),
        _ => None,
    });
    let columns = keys.read("columns", &table.columns, applies, |columns| match () {
        () if table.range.is_some() => Err(Diagnostic::new("`columns` and `range` exclude each other", "keep one")),
        () if stated.is_some_and(|width| width != Some(columns.len())) => {
            Err(Diagnostic::new("`inner_len` is not the number of columns", "remove `inner_len`"))
        }
        () => columns.iter().map(range).collect::<Result<Option<Vec<Bounds>>, _>>(),
    });
    let columns = columns.flatten().unwrap_or_default();
    let listed = table.columns.as_ref().and_then(|key| key.get()).map(Vec::len);
    let width = stated.unwrap_or(listed.or(Some(2)));
    let reaches = |column: usize| match width {
        Some(width) if column < width => Ok(column),
        Some(width) => Err(Diagnostic::new(
            format!("this needs column {column}, and a row has only {width}"),
            "columns count from 0; correct this key, `columns` or `inner_len`",
        )),
        None => Err(Diagnostic::new("this needs rows of one length", "make `inner_len` a single number")),
    };
    let comparison = |text: &String| {
        let (left, relation, right) = Relation::split(text).map_err(problem)?;
        let no_column = |_| Diagnostic::new("each side must be a column", "write for example \"[0] < [1]\"");
        let column = |side: &str| side.trim_matches(['[', ']']).parse().map_err(no_column).and_then(reaches);
        Ok((column(left)?, relation, column(right)?))
    };
    let edges = |&edges: &Edges| match table.range.is_some() || table.columns.is_some() {
        true => reaches(1).map(|_| edges),
        false => {
            Err(Diagnostic::new("`edges` needs to know the nodes", "add a range, such as `range = [0, \"n - 1\"]`"))
        }
    };
    let flag = |name, key, column| keys.read(name, key, applies, |&flag| reaches(column).map(|_| flag)) == Some(true);
    let mut rows = Rows {
        columns,
        order: keys
            .read("column_order", &table.column_order, applies, |all| all.each().iter().map(comparison).collect())
            .unwrap_or_default(),
        edges: keys.read("edges", &table.edges, applies, edges),
        disjoint: flag("disjoint", &table.disjoint, 1),
        sorted: flag("sorted_rows", &table.sorted_rows, 0),
    };
    // An interval does not end before it starts.
    if rows.disjoint && table.sorted.is_none() && rows.order.iter().all(|&(left, _, right)| left + right != 1) {
        rows.order.push((0, Relation::AtMost, 1));
    }
    let fixed = width.filter(|_| !rows.are_plain()).map(|width| Bounds::between(width as i64, width as i64));
    (rows, fixed.or(inner_len))
}
