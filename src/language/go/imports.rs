//! The packages that a file imports, and those that it gets without asking.

use std::ops::Range;

use super::outline;
use crate::outline::Outline;
use crate::scan::{self, Kind};

/// Each with one of its members. To mention that counts as using the package, whatever the file does with its name.
pub const SUPPLIED: [(&str, &str); 31] = [
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("encoding/binary", "MaxVarintLen64"),
    ("encoding/json", "Valid"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("index/suffixarray", "New"),
    ("io", "EOF"),
    ("log", "Flags"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("reflect", "TypeOf"),
    ("regexp", "QuoteMeta"),
    ("runtime", "GC"),
    ("runtime/debug", "SetGCPercent"),
    ("slices", "Clone[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Repeat"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsDigit"),
    ("unicode/utf8", "RuneLen"),
];

#[derive(Clone)]
pub struct Import<'a> {
    /// What the file calls it. It is `.` if its members need no name, and `_` if none is used.
    pub name: &'a str,
    pub path: &'a str,
    pub line: usize,
}

/// Those of one `import` statement.
pub fn read<'a>(outline: &Outline<'a>, statement: Range<usize>) -> Vec<Import<'a>> {
    let import = |item: Range<usize>| {
        let tokens = &outline.tokens[item];
        let literal = tokens.iter().position(|token| token.kind == Kind::Literal)?;
        let path = tokens[literal].text.trim_matches(['"', '`']);
        let name = if literal == 0 { usual_name(path) } else { tokens[0].text };
        Some(Import { name, path, line: scan::line_of(outline.source, tokens[0].start) })
    };
    outline::items(outline.source, &outline.tokens, statement).into_iter().filter_map(import).collect()
}

/// The last part of a path that is no version.
pub fn usual_name(path: &str) -> &str {
    let is_version = |part: &str| part.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok());
    path.rsplit('/').find(|part| !is_version(part)).unwrap_or(path)
}
