//! Puts `{stem}.rs` amid what LeetCode supplies, for rust-analyzer.
#![allow(dead_code, unused_imports)]

use supplied::*;

mod supplied;

include!("../{stem}.rs");
