//! Grades one solution: runs the cases, shrinks a failure, names a known mistake, and warns of a time above the target.

mod brute_force;
mod follow_up;
mod grader;
mod growth;
mod hunt;
mod hurry;
mod known_mistakes;
mod private;
mod shape;
mod shrink;
mod stress;
mod tally;
mod tester;
#[cfg(test)]
mod tests;
mod timing;
mod unjudged;

pub use grader::{Depth, Grader};
pub use hunt::Hunt;
pub use known_mistakes::looks_like;
pub use private::PrivateCases;
pub use stress::{Deadline, Searched};
pub use tally::{Cause, Miss, Tally};
pub use tester::Tester;
pub use timing::{curve, doubling_inputs};
