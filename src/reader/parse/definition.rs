//! Makes a kata of `kata.toml`, and refuses one that contradicts itself.

use std::time::Duration;

use super::constraints;
use super::document::Document;
use super::keys::{Key, given};
use super::param_name;
use super::params::{self, Setting};
use super::signature;
use super::tables::{GenerateTable, JudgeTable, KataFile, LimitsTable, each};
use crate::model::{
    Diagnostic, Generation, Invariant, Judging, Kata, KataId, Known, Limits, Ordering, Signature, Type,
};

const FORMAT: u32 = 1;
/// A run holds all its generated cases in memory.
const MAX_COUNT: usize = 1_000_000;
/// A higher limit counts as this one, for Java reserves all of it as it starts.
const MAX_MEMORY_MB: u64 = 64 << 10;

/// As much of a kata as could be read.
#[derive(Default)]
pub struct Draft {
    pub leetcode: Option<u32>,
    /// Enough to check the cases by, so that their problems are told in the same pass.
    pub signature: Option<Signature>,
    /// There only if the file has no problem outside its cases.
    pub kata: Option<Kata>,
}

pub fn read(id: &KataId, document: &Document<'_>) -> Draft {
    if is_too_new(document) {
        return Draft::default();
    }
    let file = document.root().read::<KataFile>();
    let Some(file) = file.get() else { return Draft::default() };
    let no_judge = JudgeTable::default();
    let judge = given(&file.judge).unwrap_or(&no_judge);

    let signature = signature::read(document, file, judge);
    let judging = signature.as_ref().map(|signature| judging(document, judge, signature));
    let generation = generation(document, given(&file.generate).unwrap_or(&GenerateTable::default()));
    let limits = limits(document, given(&file.limits).unwrap_or(&LimitsTable::default()));
    let leetcode = given(&file.leetcode).copied();
    let kata = || {
        Some(Kata {
            id: id.clone(),
            title: file.title.get()?.clone(),
            leetcode,
            difficulty: given(&file.difficulty).copied(),
            tags: each(&file.tags).iter().filter_map(Key::get).cloned().collect(),
            target: given(&file.target).cloned(),
            edition: given(&file.edition).copied().unwrap_or(Kata::FIRST_EDITION),
            signature: signature.clone()?,
            judging: judging?,
            generation,
            limits,
        })
    };
    Draft { leetcode, kata: kata().filter(|_| document.problem_count() == 0), signature }
}

/// Nothing else is said of such a file, for its other keys may be right in its own format.
fn is_too_new(document: &Document<'_>) -> bool {
    let Some(format) = document.root().get("format").map(|format| format.read::<u32>()) else { return false };
    let is_too_new = format.get().is_some_and(|&format| format > FORMAT);
    document.check(&format, |&format| match format {
        FORMAT => Ok(()),
        0 => Err(Diagnostic::new("there is no format 0", format!("write `format = {FORMAT}`"))),
        _ => Err(Diagnostic::new(format!("this file has format {format}, and only {FORMAT} is known"), "upgrade kata")),
    });
    is_too_new
}

fn judging(document: &Document<'_>, table: &JudgeTable, signature: &Signature) -> Judging {
    let answers: Vec<&Type> = match signature {
        Signature::Class(class) => class.methods.iter().filter_map(|method| method.function.answer_type()).collect(),
        _ => signature.answer_type().into_iter().collect(),
    };
    let order = document.check(&table.order, |&order| {
        let is_list = |ty: &&Type| ty.element().is_some() || **ty == Type::ListNode || **ty == Type::GraphNode;
        let has_inner_lists = |ty: &&Type| ty.element().is_some_and(|item| is_list(&item));
        if order == Ordering::AnyInner && !answers.iter().any(has_inner_lists) {
            return Err(Diagnostic::new("\"any-inner\" is for answers that are lists of lists", "use \"any\""));
        }
        if order == Ordering::Exact || answers.iter().any(is_list) {
            return Ok(order);
        }
        Err(Diagnostic::new("`order` is for answers that are lists", "remove it"))
    });
    let tolerance = document.check(&table.tolerance, |&tolerance| {
        if !answers.iter().any(|ty| *ty.innermost() == Type::Float) {
            return Err(Diagnostic::new("`tolerance` is for answers that hold floats", "remove it"));
        }
        let problem = || Diagnostic::new("`tolerance` must be at least 0 and below 1", "the usual one is 1e-5");
        (0.0..1.0).contains(&tolerance).then_some(tolerance).ok_or_else(problem)
    });
    let varies_with = document.check(&table.varies_with, |name| {
        let is_integer = |ty: &Type| ty.integer_range().is_some() || *ty == Type::Directions;
        param_name::find(signature.params(), name, "an integer or `directions`", is_integer)
    });
    let answer_range = document.check(&table.answer_range, |extent| {
        match answers.iter().map(|ty| ty.innermost()).find(|ty| ty.integer_range().is_some()) {
            Some(ty) => constraints::range(extent, ty, Known::of(signature.params())),
            None => Err(Diagnostic::new("`answer_range` is for answers that hold integers", "remove it")),
        }
    });
    let shares_memory = document.check(&table.shares_memory, |&flag| match signature {
        Signature::RoundTrip(_) => Ok(flag),
        _ => Err(Diagnostic::new("`shares_memory` is for a `[round_trip]`", "remove it")),
    });
    let default = Judging::default();
    Judging {
        order: order.unwrap_or(default.order),
        tolerance: tolerance.unwrap_or(default.tolerance),
        invariants: invariants(document, table, signature),
        compares: table.compare.is_none(),
        several_answers: given(&table.several_answers) == Some(&true),
        varies_with,
        answer_range,
        shares_memory: shares_memory.unwrap_or(default.shares_memory),
    }
}

fn invariants(document: &Document<'_>, table: &JudgeTable, signature: &Signature) -> Vec<Invariant> {
    if signature.answer_type() != Some(&Type::Maze) && !each(&table.invariants).is_empty() {
        let help = "remove them; a `check` in a rules program can judge any other answer";
        document.forbid(&table.invariants, "`invariants` are for answers that are mazes", help);
        return Vec::new();
    }
    let read = |&invariant: &Invariant| {
        if invariant == Invariant::Size && !params::give_maze_size(signature.params()) {
            return Err(Diagnostic::new("`size` has no size to compare with", params::MAZE_SIZE_HELP));
        }
        Ok(invariant)
    };
    each(&table.invariants).iter().filter_map(|key| document.check(key, read)).collect()
}

fn generation(document: &Document<'_>, table: &GenerateTable) -> Generation {
    let count = document.check(&table.count, |&count| match count as usize {
        count @ ..=MAX_COUNT => Ok(count),
        _ => Err(Diagnostic::new(format!("`count` may be at most {MAX_COUNT}"), "lower it; `kata stress` tries more")),
    });
    let default = Generation::default();
    Generation {
        enabled: given(&table.enabled).copied().unwrap_or(default.enabled),
        count: count.unwrap_or(default.count),
        max_size: given(&table.max_size).map(|&size| size as usize),
        raw: params::read(document, each(&table.param), Setting::Function).unwrap_or_default(),
        build: document.check(&table.build, |&role| match each(&table.param) {
            [] => Err(Diagnostic::new("there is no [[generate.param]] for a `build`", "add one, or remove this key")),
            _ => Ok(role),
        }),
    }
}

fn limits(document: &Document<'_>, table: &LimitsTable) -> Limits {
    let above_zero = |&limit: &u32| match limit {
        0 => Err(Diagnostic::new("every solution would exceed a limit of 0", "raise it, or remove it for the default")),
        _ => Ok(u64::from(limit)),
    };
    let default = Limits::default();
    Limits {
        time: document.check(&table.time_ms, above_zero).map_or(default.time, Duration::from_millis),
        memory_mb: document.check(&table.memory_mb, above_zero).unwrap_or(default.memory_mb).min(MAX_MEMORY_MB),
    }
}
