//! Decides whether an answer is right and, where it is not, finds the evidence. No I/O.

mod answers;
mod invariants;
mod randomness;
mod unordered;

pub use answers::compare;
pub use invariants::invariants;
