//! The catalogue's references and rules, which the build script links in: `kata` is their worker's program.
//!
//! One is chosen by its text and interface alone, so an edited copy is compiled like any other file.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{LazyLock, OnceLock};

use crate::language::Profile;
use crate::model::Interface;
use crate::sandbox::Command;

/// A name, the source, the interface in JSON, and what serves it.
pub type ReadyBuilt = (&'static str, &'static str, &'static str, fn());

static WORKERS: OnceLock<&[ReadyBuilt]> = OnceLock::new();

/// The first argument of a worker; the second is its name.
const FLAG: &str = "--ready-built-worker";

pub fn command(source: &str, interface: &Interface, profile: Profile) -> Option<Command> {
    // Asked for once, since the answer is lost when an upgrade replaces the file.
    static KATA: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::current_exe().ok());
    let args = vec![FLAG.to_owned(), find(WORKERS.get()?, source, interface, profile)?.to_owned()];
    // The allocator would else reserve a gigabyte, which under `ulimit -v` may leave no room for the stack.
    let env = vec![("MIMALLOC_ARENA_RESERVE".to_owned(), "32MiB".to_owned())];
    Some(Command { program: KATA.clone()?, args, env, ..Command::default() })
}

/// Makes these workers available. If this process was started as one of them, it serves as that one.
pub fn serve(workers: &'static [ReadyBuilt]) -> Option<ExitCode> {
    WORKERS.get_or_init(|| workers);
    let mut args = env::args_os().skip(1);
    let wanted = args.next().filter(|first| first == FLAG).and(args.next())?;
    let (.., serve) = workers.iter().find(|(name, ..)| wanted == *name)?;
    serve();
    Some(ExitCode::SUCCESS)
}

/// They are optimised and check for overflow, so wrapping and debugging are left to rustc.
fn find(workers: &[ReadyBuilt], source: &str, interface: &Interface, profile: Profile) -> Option<&'static str> {
    let is_asked = |json: &str| serde_json::to_string(interface).is_ok_and(|asked| asked == json);
    let (name, ..) = workers.iter().find(|(_, text, json, _)| *text == source && is_asked(json))?;
    matches!(profile, Profile::Quick | Profile::Optimised).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Function, Returns, Type};

    #[test]
    fn a_worker_stands_only_for_its_own_text_and_interface_with_overflow_checked() {
        let returning = |ty| {
            Interface::Functions(vec![Function { name: "f".to_owned(), params: vec![], returns: Returns::Value(ty) }])
        };
        let (int, long) = (returning(Type::Int), returning(Type::Long));
        let workers: [ReadyBuilt; 1] = [("name", "text", serde_json::to_string(&int).unwrap().leak(), || {})];
        assert_eq!(find(&workers, "text", &int, Profile::Quick), Some("name"));
        assert_eq!(find(&workers, "text", &int, Profile::Optimised), Some("name"));
        assert_eq!(find(&workers, "text", &int, Profile::Wrapping), None);
        assert_eq!(find(&workers, "text", &int, Profile::Debug), None);
        assert_eq!(find(&workers, "text ", &int, Profile::Optimised), None);
        assert_eq!(find(&workers, "text", &long, Profile::Optimised), None);
    }
}
