//! Runs one source: builds it, gets its replies, replaces workers that die, and confirms exceeded limits.

mod attempts;
mod engine;
#[cfg(test)]
pub mod fake;
mod no_answer;
mod pace;
mod program;
pub mod ready_built;
mod runner;
#[cfg(test)]
mod tests;
mod worker;

pub use engine::Engine;
pub use no_answer::NoAnswer;
pub use pace::{Pace, Pacing};
pub use program::{Program, Unrunnable};
pub use runner::{Attempt, Runner};
