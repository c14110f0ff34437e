//! Lists of lists: grids, words, intervals, edges.

use std::collections::HashSet;
use std::iter;

use super::flat::spread;
use crate::generate::domain::Domain;
use crate::generate::generator::{Generator, is_flat, is_tied};
use crate::generate::lengths::Lengths;
use crate::generate::patterns::Form;
use crate::generate::style::{Kind, MAX_ELEMENTS};
use crate::model::{Aspect, Param, Sorted, Type, Value};

/// How often a row that repeats another is drawn anew before the table is taken to be full.
const REDRAWS: usize = 60;
/// The room of a value below the two levels that have stated lengths. Without it, each level would multiply the size.
const DEEP_ROOM: usize = 16;

impl Generator {
    pub fn table(&mut self, param: &Param, ty: &Type, lengths: Lengths) -> Value {
        let row_type = ty.element().unwrap_or(ty);
        let constraints = &param.constraints;
        if *ty != param.ty || !is_flat(row_type) {
            return self.deep_table(param, ty, lengths);
        }
        // A pair needs two rows.
        let fewest = if self.wants_related_words() { lengths.min.max(2).min(lengths.max) } else { lengths.min };
        let (count, widths) = self.measure_table(param, Lengths { min: fewest, ..lengths });
        if !constraints.rows.are_plain() {
            return self.stated_rows(param, count, widths.min, lengths);
        }
        let widths = self.settle_width(param, widths);
        let domain = self.domain(param);
        let is_strict = constraints.sorted == Some(Sorted::Strict);
        let widths = match is_strict && *row_type != Type::String {
            true => Lengths { max: widths.max.min(domain.span().count()).max(widths.min), ..widths },
            false => widths,
        };
        let are_edges = (widths.min, widths.max) == (2, 2) && !widths.is_tied && is_tied(constraints.range.as_ref());
        let are_words = *row_type == Type::String && !constraints.rectangular;
        let special = if are_edges && self.wants_a_graph() {
            Some(self.edge_list(domain.span(), lengths.max))
        } else if are_words && !self.style.full && !self.wants_related_words() && self.style.random.one_in(3) {
            self.pieces(domain, widths)
        } else {
            None
        };
        let special = special.filter(|rows| (lengths.min..=lengths.max).contains(&rows.len()));
        let mut rows = special.unwrap_or_else(|| self.rows(param, domain, count, widths));
        if constraints.distinct || (is_strict && *row_type == Type::String) {
            rows = self.without_repeats(param, domain, rows, widths);
        }
        let mut items: Vec<Value> = rows.into_iter().map(|row| self.finish(param, row_type, domain, row)).collect();
        if constraints.sorted.is_some() && *row_type == Type::String {
            items.sort_by(Value::total_cmp);
        }
        Value::List(items)
    }

    /// The number of rows, and the lengths that leave room for that many.
    fn measure_table(&mut self, param: &Param, lengths: Lengths) -> (usize, Lengths) {
        let inner_len = &param.constraints.inner_len;
        let total = self.scale.limit_total(param.constraints.max_total_len.unwrap_or(usize::MAX)).min(self.room);
        let widths = self.lengths(inner_len);
        let are_tuples = widths.min == widths.max && !widths.is_tied;
        let mut count = self.length(lengths, if are_tuples { self.style.length } else { self.side() });
        if self.style.length == MAX_ELEMENTS && count * widths.max > total && !are_tuples {
            // The rows cannot be both the most and the longest.
            let (square, fewest) = (total.isqrt(), total / widths.max);
            count = self.style.choose(&[square.max(fewest), count, fewest]).clamp(lengths.min, count);
        }
        loop {
            self.settle_length(param, &param.ty, count);
            let widths = self.lengths(inner_len);
            if count * widths.min <= total || count == lengths.min {
                let share = total / count.max(1);
                return (count, Lengths { min: widths.min.min(share), max: widths.max.min(share), ..widths });
            }
            count = (total / widths.min).max(total.isqrt()).min(count - 1).max(lengths.min);
        }
    }

    /// The range of a grid's numbers may speak of its width.
    fn settle_width(&mut self, param: &Param, widths: Lengths) -> Lengths {
        let is_due = param.constraints.rectangular && is_tied(param.constraints.range.as_ref());
        let width = if is_due { self.length(widths, self.side()) } else { widths.min };
        self.measures.settle(Aspect::Width, width);
        if is_due { Lengths { min: width, max: width, ..widths } } else { widths }
    }

    fn rows(&mut self, param: &Param, domain: Domain, count: usize, widths: Lengths) -> Vec<Vec<i64>> {
        let are_words = param.ty.element() == Some(&Type::String);
        let reach = match self.style.kind {
            // Short words fit together in many ways.
            Kind::Dense if are_words && self.style.random.one_in(2) => 2,
            _ if count <= 1 => self.style.length,
            _ => self.side(),
        };
        let range = param.constraints.range.as_ref();
        let is_grid = param.constraints.rectangular || widths.min == widths.max;
        let widths = match is_grid || (!self.wants_related_words() && self.style.random.one_in(5)) {
            true => {
                let width = self.length(widths, reach);
                Lengths { min: width, max: width, is_tied: false }
            }
            false => widths,
        };
        let is_regular = matches!(self.style.kind, Kind::Hard(..));
        let are_apart = if self.style.full {
            are_words && is_regular && !param.constraints.rectangular
        } else {
            are_words || self.style.random.one_in(6)
        };
        if widths.min != widths.max || are_apart {
            let row = |_| {
                let codes = self.related(domain, widths).unwrap_or_else(|| {
                    let length = self.length(widths, reach);
                    self.fresh(length, range, domain, false)
                });
                self.memory.keep(domain, &codes, &mut self.style.random);
                codes
            };
            return (0..count).map(row).collect();
        }
        // One pattern runs through the whole grid: a sorted one gives intervals that do not overlap.
        self.row_length = Some(widths.min);
        let codes = self.fresh(count * widths.min, range, domain, false);
        self.row_length = None;
        let mut rows: Vec<Vec<i64>> = (0..count).map(|row| codes[row * widths.min..][..widths.min].to_vec()).collect();
        if !self.style.full && self.style.random.one_in(4) {
            self.style.random.shuffle(&mut rows);
        }
        if domain.is_letters() {
            self.keep_walks(domain, &rows);
        } else {
            self.memory.keep(domain, &codes, &mut self.style.random);
        }
        rows
    }

    fn wants_related_words(&self) -> bool {
        matches!(self.style.kind, Kind::Twins | Kind::Around(Form::Twins(_) | Form::Text(_)))
    }

    fn without_repeats(
        &mut self,
        param: &Param,
        domain: Domain,
        rows: Vec<Vec<i64>>,
        widths: Lengths,
    ) -> Vec<Vec<i64>> {
        let (span, mut seen, mut is_full) = (domain.span(), HashSet::with_capacity(rows.len()), false);
        let sorted = param.constraints.sorted.filter(|_| param.ty.element() != Some(&Type::String));
        let make_new = |mut row: Vec<i64>| {
            for redraw in 0..if is_full { 1 } else { REDRAWS } {
                if sorted.is_some() {
                    row.sort_unstable();
                }
                if sorted == Some(Sorted::Strict) {
                    spread(&mut row, span);
                }
                if seen.insert(row.clone()) {
                    return Some(row);
                }
                if redraw % 4 == 3 && row.len() < widths.max && !param.constraints.rectangular {
                    row.push(span.low);
                }
                // The first changes keep to the pool; later ones may take anything.
                if let Some(place) = (!row.is_empty()).then(|| self.style.random.below(row.len())) {
                    row[place] =
                        if redraw < 3 { self.code(span) } else { self.style.random.between(span.low, span.high) };
                }
            }
            is_full = true;
            None
        };
        rows.into_iter().filter_map(make_new).collect()
    }

    /// Three levels or more, or a list of graphs: each item by itself, in its share of the room.
    fn deep_table(&mut self, param: &Param, ty: &Type, lengths: Lengths) -> Value {
        let (constraints, room, length) = (&param.constraints, self.room, self.style.length);
        let is_outermost = *ty == param.ty;
        // An item takes a list at each level below it to get to a number, and every list counts against the room.
        let levels = iter::successors(ty.element(), |ty| ty.element()).count();
        let count =
            self.length(Lengths { max: lengths.max.min(room / levels).max(lengths.min), ..lengths }, self.side());
        self.settle_length(param, ty, count);
        let share = (room / count.max(1)).saturating_sub(1);
        self.room = if is_outermost { share } else { share.min(levels + DEEP_ROOM) };
        self.style.length = self.side().min(8);
        let len = if is_outermost { &constraints.inner_len } else { &None };
        let mut items: Vec<Value> = (0..count).map(|_| self.value(param, ty.element().unwrap_or(ty), len)).collect();
        (self.room, self.style.length) = (room, length);
        if constraints.distinct && is_outermost {
            let mut seen = HashSet::new();
            items.retain(|item| seen.insert(item.to_string()));
        }
        Value::List(items)
    }
}
