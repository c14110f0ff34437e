//! Answers a solution's questions about the hidden argument of the current case.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{PoisonError, RwLock};

use super::panics;

/// A hidden integer is the only item.
static HIDDEN: RwLock<Vec<i32>> = RwLock::new(Vec::new());
static CALLS: AtomicU64 = AtomicU64::new(0);

pub(super) fn hide(items: Vec<i32>) {
    *HIDDEN.write().unwrap_or_else(PoisonError::into_inner) = items;
    CALLS.store(0, Ordering::Relaxed);
}

pub fn calls() -> u64 {
    CALLS.load(Ordering::Relaxed)
}

pub fn at_least(number: i32) -> bool {
    number >= item(0)
}

pub fn compare(number: i32) -> i32 {
    item(0).cmp(&number) as i32
}

pub fn item(index: i32) -> i32 {
    CALLS.fetch_add(1, Ordering::Relaxed);
    let found = HIDDEN.read().unwrap_or_else(PoisonError::into_inner).get(index as usize).copied();
    found.unwrap_or_else(|| {
        panics::give_up(format!("the API was asked for index {index}, and the length is {}", length()))
    })
}

pub fn length() -> i32 {
    HIDDEN.read().unwrap_or_else(PoisonError::into_inner).len() as i32
}
