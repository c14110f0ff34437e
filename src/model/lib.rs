//! The vocabulary that every stage shares: types, values, katas, verdicts and events. No I/O.

mod bound;
mod case;
mod class;
mod constant;
mod constraints;
mod diagnostic;
mod directions;
mod event;
mod growth;
mod kata;
mod lang;
mod maze;
mod picture;
mod random;
mod record;
mod rules;
mod shard;
mod signature;
mod source;
mod target;
mod tree;
mod types;
mod value;
mod verdict;

pub use bound::{Aspect, Bound, Bounds, Formula, Known, Measure, Measures, Operator};
pub use case::{Case, Location, Origin};
pub use class::{AcrossCalls, Class, Effect, History, Method, Randomness};
pub use constant::Constant;
pub use constraints::alphabet::Alphabet;
pub use constraints::condition::{Condition, Relation};
pub use constraints::edges::Edges;
pub use constraints::elements::{Element, Elements};
pub use constraints::format::Format;
pub use constraints::rows::Rows;
pub use constraints::sorted::Sorted;
pub use constraints::{Constraints, Multiple, Violation, check_arguments};
pub use diagnostic::{Diagnostic, Excerpt};
pub use directions::{Directions, Order};
pub use event::{
    Argument, Board, Caveats, ChangedLine, Count, Event, Failure, Frame, Judgement, MutantCounts, Mutants,
};
pub use growth::{Curve, Point};
pub use kata::{BuildRole, Difficulty, Generation, Invariant, Judging, Kata, KataId, Limits, Ordering};
pub use lang::Lang;
pub use maze::{Cell, Direction, Maze, Wall};
pub use random::Random;
pub use record::{Layout, Record, Row};
pub use rules::Rule;
pub use shard::{Shard, Share};
pub use signature::{Api, Function, Interface, Param, Query, Returns, Role, RoundTrip, Signature, same_name};
pub use source::Source;
pub use target::Target;
pub use tree::Tree;
pub use types::Type;
pub use value::{Exact, MAX_DEPTH, Value};
pub use verdict::{Exit, Fault, Verdict, Witness};
