//! Finds what a user means: the kata of a typed name, the one that wins a tie, and files that nothing reads.

pub mod naming;
mod precedence;
pub mod strays;
