//! Sentences that say what kind of graph a list of edges is.

use crate::import::statement::names::nearest;
use crate::import::statement::subjects::Subjects;
use crate::model::{Bound, Edges, Param, Relation};

/// Whether the line is about edges, and the kind can be written. `description` tells whether they have a direction.
pub fn describe_edges(line: &str, description: &str, subjects: &mut Subjects) -> bool {
    let is_directed = pattern!(r"(?i)\b(directed|unidirectional|one-way|prerequisites?)\b").is_match(description)
        && !pattern!(r"(?i)\b(undirected|bi-?directional)\b").is_match(description);
    let tree = pattern!(r"(?i)^(the )?(given |input )?(\w+) (represents?|forms?|is) a (valid )?tree$");
    let simple = pattern!(
        r"(?ix) ^there\ (are|is)\ no\ ((self[\ -](loops|edges)|(repeated|duplicated?|multiple)\ \w+|parallel\ edges)(\ (and|or)\ (no\ )?)?)+(\ in\ the\ graph)?$
        | ^there\ is\ at\ most\ one\ (edge|road|connection|highway|flight)\ (between|connecting)\ (any|each|every)\ (two|pair\ of)\ \w+$
        | ^all\ (the\ )?pairs\ [(\[]\w+,\ ?\w+[)\]]\ are\ (distinct|unique)$ | ^each\ pair\ of\ \w+\ has\ at\ most\ one\ \w+\ connecting\ them$
        | ^no\ two\ \w+\ are\ connected\ by\ more\ than\ one\ \w+$ | ^there\ will\ not\ be\ any\ multiple\ \w+\ between\ two\ \w+$
        | ^(the\ graph\ (has|contains)\ no|no)\ (self[\ -]loops\ (and|or)\ (no\ )?)?(repeated|duplicate)\ edges$"
    );
    let edges = match () {
        () if simple.is_match(line) => if is_directed { Edges::Directed } else { Edges::Simple },
        () if pattern!(r"(?i)^the (given )?graph is (a )?(directed acyclic graph|DAG|directed and acyclic)$|^the prerequisites graph has no cycles$").is_match(line) => Edges::Dag,
        // In a tree that is written from parent to child, the order within an edge matters.
        () if is_directed || pattern!(r"(?i)\[par|parent (of|node of) \w*i\b").is_match(description) => return false,
        () if tree.is_match(line) => Edges::Tree,
        () if pattern!(r"(?i)^(the (given )?graph is connected|there is at least one path between any two nodes)$").is_match(line) => Edges::Connected,
        () => return false,
    };
    let lists: Vec<usize> = (0..subjects.params.len()).filter(|&param| has_edges(&subjects.params[param])).collect();
    let named_edges = lists.iter().copied().find(|&param| subjects.params[param].name == "edges");
    let Some(param) = nearest(line, 0, &lists, subjects).or(named_edges) else { return false };
    let rows = &mut subjects.params[param].constraints.rows;
    let strength = |edges| {
        [Edges::Simple, Edges::Directed, Edges::Dag, Edges::Connected, Edges::Tree]
            .iter()
            .position(|kind| *kind == edges)
    };
    rows.edges = rows.edges.into_iter().chain([edges]).max_by_key(|&edges| strength(edges));
    rows.order.retain(|order| *order != (0, Relation::NotEqual, 1));
    true
}

/// Whether the first two columns have one range, which follows from a number of nodes.
fn has_edges(Param { ty, constraints, .. }: &Param) -> bool {
    let has_width =
        constraints.inner_len.as_ref().is_some_and(|len| len.min == len.max && matches!(len.min, Bound::Int(2..)));
    let nodes = constraints.range_of_column(0).filter(|&nodes| constraints.range_of_column(1) == Some(nodes));
    ty.innermost().integer_range().is_some()
        && has_width
        && nodes.is_some_and(|nodes| matches!(nodes.max, Bound::Formula { .. }))
}
