//! The flags and arguments that several subcommands take.

pub mod filter;
pub mod flags;
pub mod group;
pub mod subject;
pub mod submissions;
