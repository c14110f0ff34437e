//! The table of languages. How each is read and run is in its folder of `kata-language`.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! languages {
    ($($lang:ident $name:literal $extensions:tt $others:tt $time_factor:literal [$($near:ident),*];)*) => {
        /// In the order in which references are tried as the oracle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Lang { $($lang),* }

        impl Lang {
            pub const ALL: [Lang; ROWS.len()] = [$(Lang::$lang),*];
        }

        const ROWS: &[Row] = &[$(Row {
            name: $name,
            extensions: &$extensions,
            others: &$others,
            time_factor: $time_factor,
            near: &[$(Lang::$near),*],
        }),*];
    };
}

struct Row {
    name: &'static str,
    extensions: &'static [&'static str],
    /// How the names of its files end that are never solutions.
    others: &'static [&'static str],
    /// The time limit is multiplied by this.
    time_factor: u32,
    /// The languages that its writers read most easily.
    near: &'static [Lang],
}

// A new language goes last, so that no kata's oracle changes.
languages! {
    Rust       "rust"       ["rs"]                 []  1  [Cpp, Java];
    Cpp        "cpp"        ["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h"]  []  1  [Java, Rust];
    Java       "java"       ["java"]               []  2  [Cpp, JavaScript, Python];
    JavaScript "javascript" ["js", "mjs", "cjs"]   []  2  [Python, Java, Cpp];
    Python     "python"     ["py", "python3"]      []  4  [JavaScript, Java, Cpp];
    Go         "go"         ["go"]                 ["_test.go", "kata_supplied.go"]  2  [Java, Cpp, JavaScript];
    TypeScript "typescript" ["ts", "mts", "cts"]   [".d.ts", ".d.mts", ".d.cts"]  2  [JavaScript, Java, Python];
}

impl Lang {
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The usual one comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        self.row().extensions
    }

    /// None for a file that cannot be a solution, such as one of tests or declarations.
    pub fn of_path(path: &Path) -> Option<Lang> {
        let (name, extension) = (path.file_name()?.to_string_lossy(), path.extension()?.to_str()?.to_lowercase());
        let lang = Lang::ALL.into_iter().find(|lang| lang.extensions().contains(&extension.as_str()))?;
        Some(lang).filter(|lang| !lang.row().others.iter().any(|ending| name.ends_with(ending)))
    }

    /// All languages, by how easily someone who writes this one reads them.
    pub fn nearest_first(self) -> [Lang; ROWS.len()] {
        let (mut all, near) = (Lang::ALL, self.row().near);
        all.sort_by_key(|lang| (*lang != self, near.iter().position(|other| other == lang).unwrap_or(near.len())));
        all
    }

    /// Whether an earlier release passed over its files. They must not fail a run only by being there.
    pub fn is_later_addition(self) -> bool {
        self > Lang::Python
    }

    pub(super) fn time_factor(self) -> u32 {
        self.row().time_factor
    }

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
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
