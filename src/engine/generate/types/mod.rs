//! How a value of each type is drawn: strings and flat lists, tables, trees, graphs, records, and the calls of a class.

mod calls;
mod flat;
pub mod graph;
mod records;
mod rows;
mod table;
pub mod tree;
