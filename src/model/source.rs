//! A program as text: a solution, a reference, a known mistake or a kata's rules.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The path as reports show it.
    pub path: String,
    pub lang: Lang,
    /// Without a byte-order mark, and with `\n` for each line end.
    pub text: Arc<str>,
}

/// In the order in which references are tried as the oracle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    Rust,
    Cpp,
    Java,
    JavaScript,
    Python,
}

/// What a wrong solution declares in its first line: `expect <verdict>: <the mistake, in words>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub verdicts: Vec<Verdict>,
    pub description: String,
}

impl Source {
    pub fn mistake(&self) -> Result<Mistake, String> {
        let first_line = self.text.lines().next().unwrap_or_default();
        let comment = first_line.trim_start_matches(['/', '#', '*', ' ', '\t']).trim_end_matches(['/', '*', ' ']);
        let (verdicts, description) = comment
            .strip_prefix("expect ")
            .and_then(|declaration| declaration.split_once(':'))
            .ok_or("its first line must be a comment like `expect wrong-answer: <the mistake, in words>`")?;
        let verdicts = verdicts.split('|').map(|verdict| verdict.trim().parse()).collect::<Result<_, _>>()?;
        Ok(Mistake { verdicts, description: description.trim().to_owned() })
    }
}

impl Lang {
    pub const ALL: [Lang; 5] = [Lang::Rust, Lang::Cpp, Lang::Java, Lang::JavaScript, Lang::Python];

    pub fn name(self) -> &'static str {
        match self {
            Lang::Rust => "rust",
            Lang::Cpp => "cpp",
            Lang::Java => "java",
            Lang::JavaScript => "javascript",
            Lang::Python => "python",
        }
    }

    /// The usual one comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Lang::Rust => &["rs"],
            Lang::Cpp => &["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h"],
            Lang::Java => &["java"],
            Lang::JavaScript => &["js", "mjs", "cjs"],
            Lang::Python => &["py", "python3"],
        }
    }

    pub fn of_path(path: &Path) -> Option<Lang> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Lang::ALL.into_iter().find(|lang| lang.extensions().contains(&extension.as_str()))
    }

    /// All languages, by how easily someone who writes this one reads them.
    pub fn nearest_first(self) -> [Lang; 5] {
        use Lang::{Cpp, Java, JavaScript, Python, Rust};
        match self {
            Rust => [Rust, Cpp, Java, JavaScript, Python],
            Cpp => [Cpp, Java, Rust, JavaScript, Python],
            Java => [Java, Cpp, JavaScript, Python, Rust],
            JavaScript => [JavaScript, Python, Java, Cpp, Rust],
            Python => [Python, JavaScript, Java, Cpp, Rust],
        }
    }

    pub fn line_comment(self) -> &'static str {
        if self == Lang::Python { "#" } else { "//" }
    }

    pub(super) fn time_factor(self) -> u32 {
        match self {
            Lang::Rust | Lang::Cpp => 1,
            Lang::Java | Lang::JavaScript => 2,
            Lang::Python => 4,
        }
    }
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(text: &str) -> Result<Lang, String> {
        let name = text.to_lowercase();
        let named = |lang: &Lang| lang.name() == name || lang.extensions().contains(&name.as_str());
        let choices = || format!("`{text}` is not a language; use {}", Lang::ALL.map(Lang::name).join(", "));
        Lang::ALL.into_iter().find(named).ok_or_else(choices)
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
