//! Writes katas and cases as TOML 1.0. What a file already holds stays, byte for byte.

mod cases;
mod definition;
mod edit;
mod keys;
#[cfg(test)]
mod tests;
mod values;

pub use cases::{appended, case_table, with_expectations};
pub use definition::{bullet, copied_definition, definition, readme, template};
pub use edit::{Edit, Lock};
pub use values::{has_spelling, spell};
