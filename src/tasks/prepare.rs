//! Builds a language's fixed parts and starts its resident compiler, before any solution needs them.

use std::sync::mpsc;

use crate::cache::Cache;
use crate::exec::{Engine, Program};
use crate::language::{self, Profile, QuickBuild};
use crate::model::{Function, Lang, Limits, Param, Returns, Signature, Source, Type};

/// Whatever fails here fails again, and is reported, when a solution is judged.
pub fn prepare(lang: Lang) {
    let Ok(cache) = Cache::open() else { return };
    let mut engine = Engine::new(cache, mpsc::channel().0);
    engine.is_preparing = true;
    let (program, _) = probe(&engine, lang);
    if program.language.quick_build() != QuickBuild::None {
        _ = program.command(Profile::Quick);
    }
    _ = program.command(Profile::Optimised);
}

/// The starter of a function that takes a list.
pub(super) fn probe(engine: &Engine, lang: Lang) -> (Program<'_>, Signature) {
    let params = vec![Param::new("nums", Type::array_of(Type::Int))];
    let signature = Signature::Function(Function { name: "probe".to_owned(), params, returns: Returns::Argument(0) });
    let text = language::of(lang).starter(&signature);
    let source = Source { path: "the starter".to_owned(), lang, text: text.into() };
    (Program::new(engine, source, signature.interface(), Limits::default()), signature)
}
