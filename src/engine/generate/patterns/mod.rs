//! What goes into one sequence of numbers or letters, whatever type it then takes.

mod constant;
mod echo;
mod hard;
mod memory;
mod pool;
mod sequence;
mod twins;

pub use constant::{FORMS, Form};
pub use hard::{PROBES, Pattern, Portion, Probe};
pub use memory::Memory;
pub use pool::Pool;
