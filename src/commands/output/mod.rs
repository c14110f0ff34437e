//! Where the words and reports of every subcommand go.

pub mod console;
pub mod report_file;
pub mod reports;
pub mod ulimits;
