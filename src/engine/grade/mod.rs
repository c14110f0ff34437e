//! Grades one solution: runs the cases, shrinks a failure, and names a known mistake.

mod grader;
mod known_mistakes;
mod private;
mod shape;
mod shrink;
mod stress;
mod tester;
#[cfg(test)]
mod tests;

pub use grader::{Depth, Grader};
pub use known_mistakes::looks_like;
pub use private::PrivateCases;
pub use stress::{Deadline, Searched};
pub use tester::{Cause, Miss, Tally, Tester};
