//! Finds each language's toolchain, and remembers what stands behind its shim.

use std::env;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::shims;
use crate::cache::{Cache, Key, stamp};
use crate::language::{self, Tool, Toolchain};
use crate::model::Lang;
use crate::sandbox::with_low_limits;

/// A shim may choose by something that `shims` does not know, so what it said is trusted only for a while.
const TRUSTED_FOR: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Toolchains([OnceLock<Result<Toolchain, String>>; Lang::ALL.len()]);

#[derive(Serialize, Deserialize)]
struct Inspection {
    toolchain: Toolchain,
    stamp: Option<(u64, SystemTime)>,
    made: SystemTime,
}

impl Toolchains {
    /// The toolchain, or why there is none and how to get one.
    pub fn get(&self, lang: Lang, cache: &Cache) -> Result<&Toolchain, String> {
        self.0[lang as usize].get_or_init(|| find(lang, cache)).as_ref().map_err(String::clone)
    }
}

fn find(lang: Lang, cache: &Cache) -> Result<Toolchain, String> {
    let language = language::of(lang);
    let tool = language.tool();
    let found = locate(&tool)?;
    let key = Key::of_this_build(&(lang, &found, stamp(&found), shims::settings(&found, &tool)));
    let still_holds = |known: &Inspection| {
        known.stamp == stamp(&known.toolchain.program) && known.made.elapsed().is_ok_and(|age| age < TRUSTED_FOR)
    };
    if let Some(known) = cache.recall(&key).filter(still_holds) {
        return Ok(known.toolchain);
    }
    let toolchain = language.inspect(&found).map_err(|why| {
        let Tool { install, variable, .. } = &tool;
        with_low_limits(format!(
            "{} does not work: {why}\n{install}, or set {variable} to one that does",
            found.display()
        ))
    })?;
    let inspection = Inspection { stamp: stamp(&toolchain.program), made: SystemTime::now(), toolchain };
    // What a caveat says to install must count at once.
    if inspection.toolchain.caveats.is_empty() {
        cache.remember(&key, &inspection);
    }
    Ok(inspection.toolchain)
}

fn locate(Tool { variable, programs, install, .. }: &Tool) -> Result<PathBuf, String> {
    match env::var_os(variable).filter(|program| !program.is_empty()) {
        Some(program) => which::which(&program).map_err(|_| {
            format!("{variable} names {}, which is not a program; correct it or unset it", program.display())
        }),
        None => programs
            .iter()
            .find_map(|program| which::which(program).ok())
            .ok_or_else(|| format!("{} is not on PATH; {install}, or set {variable}", programs.join(" or "))),
    }
}
