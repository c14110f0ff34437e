//! The parts of a report that formats are put together from, as lines of text.

pub mod headline;
pub mod mutants;
pub mod people;
pub mod screen;
pub mod tally;
