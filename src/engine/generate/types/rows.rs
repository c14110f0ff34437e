//! Lists of rows whose columns have constraints of their own: intervals, edges, queries.

use crate::generate::domain::Domain;
use crate::generate::generator::Generator;
use crate::generate::lengths::Lengths;
use crate::model::{Param, Value};

impl Generator {
    /// About `count` rows of `width` numbers. What they still break is for `fit` to repair.
    pub(super) fn stated_rows(&mut self, param: &Param, count: usize, width: usize, lengths: Lengths) -> Value {
        let (constraints, first) = (&param.constraints, self.column(param, 0));
        let mut rows = if constraints.rows.edges.is_some() && self.wants_a_graph() {
            self.edge_list(first.span(), lengths.max)
        } else if constraints.rows.disjoint {
            self.disjoint_intervals(first, count, constraints.rows.sorted)
        } else {
            vec![Vec::new(); count]
        };
        let domains: Vec<Domain> = (0..width).map(|column| self.column(param, column)).collect();
        for domain in &domains[rows.first().map_or(width, Vec::len)..] {
            let codes = self.fresh(rows.len(), constraints.range_of_column(0), *domain, false);
            self.memory.keep(*domain, &codes, &mut self.style.random);
            rows.iter_mut().zip(codes).for_each(|(row, code)| row.push(code));
        }
        let row = |codes: Vec<i64>| codes.into_iter().zip(&domains).map(|(code, domain)| domain.value(code)).collect();
        Value::List(rows.into_iter().map(row).map(Value::List).collect())
    }

    /// Whether pairs of nodes take the shape of a graph, or are drawn one by one.
    pub(super) fn wants_a_graph(&mut self) -> bool {
        self.style.worst.is_some() || !self.style.random.one_in(3)
    }

    fn disjoint_intervals(&mut self, domain: Domain, count: usize, are_sorted: bool) -> Vec<Vec<i64>> {
        // Equal ends give intervals of one point, but most of them overlap and are lost.
        let distinct = self.style.choose(&[true, true, true, false, false, false]);
        let mut ends = self.sequence(2 * count, domain.span(), distinct);
        self.memory.keep(domain, &ends, &mut self.style.random);
        ends.sort_unstable();
        let mut rows: Vec<Vec<i64>> = ends.chunks_exact(2).map(<[i64]>::to_vec).collect();
        if !are_sorted {
            self.style.random.shuffle(&mut rows);
        }
        rows
    }
}
