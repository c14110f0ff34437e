//! Reads the text of `kata.toml`, of case files and of study lists. Every problem is a diagnostic with the text at fault.

mod api;
pub mod cases;
mod class;
mod constraints;
pub mod definition;
pub mod document;
mod keys;
pub mod list;
mod param_name;
mod params;
mod recovery;
mod refusal;
mod rows;
mod signature;
mod syntax;
pub mod tables;
mod text;
mod values;
