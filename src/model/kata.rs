//! A kata once it has been read and found sound: its signature, and how answers are judged.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bounds, Lang, Param, Signature};

#[derive(Clone, Debug, PartialEq)]
pub struct Kata {
    pub id: KataId,
    pub title: String,
    pub leetcode: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    /// The complexity to aim for, in words.
    pub target: Option<String>,
    /// The edition of the catalogue that added it. A name that fits several katas means the earliest.
    pub edition: u32,
    pub signature: Signature,
    pub judging: Judging,
    pub generation: Generation,
    pub limits: Limits,
}

/// The name of a kata's folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KataId(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judging {
    pub order: Ordering,
    /// For floats; absolute or relative.
    pub tolerance: f64,
    pub invariants: Vec<Invariant>,
    /// False where there are many right answers, and only the invariants or `check` decide.
    pub compares: bool,
    /// An input can have several right answers, so without a `check` a difference proves nothing.
    pub several_answers: bool,
    /// A parameter whose values must not all give one answer.
    pub varies_with: Option<usize>,
    /// An input is illegal if its right answer has an integer outside this range.
    pub answer_range: Option<Bounds>,
    /// Whether the decoder of a round trip may need what the encoder left in memory.
    pub shares_memory: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ordering {
    #[default]
    Exact,
    /// The outer level may come in any order.
    Any,
    /// Every level may.
    AnyNested,
    /// Every level but the outer one may.
    AnyInner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Invariant {
    Size,
    WallsAgree,
    ClosedBorder,
    Connected,
    Acyclic,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Generation {
    pub enabled: bool,
    /// How many cases a plain run generates.
    pub count: usize,
    /// The most that a plain run makes of any length, or of an integer that is a size.
    pub max_size: Option<usize>,
    /// What is drawn for the rules program's `build`. Empty when inputs are drawn directly.
    pub raw: Vec<Param>,
    /// None if the kata does not say: it then depends on whether there is a `validate`.
    pub build: Option<BuildRole>,
}

/// What the rules program's `build` is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BuildRole {
    /// Only what it makes is known to be legal, so inputs are neither drawn nor shrunk without it.
    Required,
    /// The constraints and `validate` say what is legal. It makes every generated input, but not the shrunk ones.
    Always,
    /// The constraints and `validate` say what is legal. It makes some of the generated inputs.
    Steers,
}

/// For each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time in the solution itself.
    pub time: Duration,
    pub memory_mb: u64,
}

impl Limits {
    pub fn for_language(self, lang: Lang) -> Limits {
        Limits { time: self.time * lang.time_factor(), ..self }
    }
}

impl Default for Judging {
    fn default() -> Judging {
        Judging {
            order: Ordering::Exact,
            tolerance: 1e-5,
            invariants: Vec::new(),
            compares: true,
            several_answers: false,
            varies_with: None,
            answer_range: None,
            shares_memory: false,
        }
    }
}

impl Default for Generation {
    fn default() -> Generation {
        Generation { enabled: true, count: 1000, max_size: None, raw: Vec::new(), build: None }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time: Duration::from_secs(1), memory_mb: 512 }
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Difficulty, Self::Err> {
        let mut levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].into_iter();
        levels.find(|level| level.to_string().eq_ignore_ascii_case(text)).ok_or("use easy, medium or hard")
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for KataId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Kata {
    pub const FIRST_EDITION: u32 = 1;

    /// For tests: a function of these parameters, each a name and a type, with no constraints and every default.
    pub fn sketch(params: &[(&str, &str)], returns: super::Type) -> Kata {
        let params = params.iter().map(|(name, ty)| Param::new(name, ty.parse().unwrap())).collect();
        let function = super::Function { name: "solve".to_owned(), params, returns: super::Returns::Value(returns) };
        Kata {
            id: KataId("sketch".to_owned()),
            title: "Sketch".to_owned(),
            leetcode: None,
            difficulty: None,
            tags: Vec::new(),
            target: None,
            edition: Kata::FIRST_EDITION,
            signature: Signature::Function(function),
            judging: Judging::default(),
            generation: Generation::default(),
            limits: Limits::default(),
        }
    }
}
