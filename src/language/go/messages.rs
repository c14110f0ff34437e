//! Shows the compiler's errors with their lines, and names the causes that it cannot know.

use super::wrap::{self, Wrapped};
use crate::toolchain::line_in;
use crate::{BuildError, SOLUTION};

pub fn rejection(printed: &str, source: &str, wrapped: &Wrapped, expected: &str) -> BuildError {
    let own_line = |heading: &str| line_in(heading, &format!("{SOLUTION}.go"));
    let line = printed.lines().find_map(own_line);
    // What follows from an error in the solution is told of the glue too.
    let shown = printed.lines().filter(|text| line.is_none() || own_line(text).is_some() || text.starts_with('\t'));
    let with_code = |text: &str| match own_line(text).and_then(|line| source.lines().nth(line.checked_sub(1)?)) {
        Some(code) => format!("{text}\n    {:.200}\n", code.trim()),
        None => format!("{text}\n"),
    };
    let mut message: String = shown.map(with_code).collect();
    let undefined = undefined(printed);
    if let Some((line, path)) = wrapped.dropped.first().filter(|_| !undefined.is_empty()) {
        message += &format!("\n{}", wrap::lack(*line, path));
    } else if undefined.iter().any(|name| name.starts_with("slices.") || name.starts_with("maps.")) {
        message += "\nthis may need a newer Go than yours; KATA_GO names another";
    } else if line.is_none() {
        message += expected;
    }
    BuildError::Rejected { message, line }
}

/// The names that the compiler did not know.
pub fn undefined(printed: &str) -> Vec<&str> {
    printed.lines().filter_map(|text| Some(text.split_once(": undefined: ")?.1)).collect()
}
