//! The `main` function, which hands the solution's functions to the driver. Go cannot find one by its name.

use super::supplied::DRIVER;
use crate::model::Interface;
use crate::outline::{Definition, Kind, Outline};
use crate::stubs;

/// For a file that lacks a function, and is compiled only for the errors that it may have.
pub const IDLE: &str = "package main\nimport kata_driver \"kata/driver\"\nfunc main() { kata_driver.Serve(\"\") }\n";

/// The error says what the file lacks.
pub fn main(outline: &Outline<'_>, interface: &Interface, expected: &str) -> Result<String, String> {
    let functions: String =
        called(outline, interface)?.into_iter().map(|found| handed(outline, found, interface)).collect();
    let expected = serde_json::Value::from(expected);
    Ok(IDLE.replace("\"\"", &format!("{expected}{functions}")))
}

fn called<'o, 'a>(outline: &'o Outline<'a>, interface: &Interface) -> Result<Vec<&'o Definition<'a>>, String> {
    let (owner, stubs) = stubs::of(interface);
    let Interface::Class(class) = interface else {
        let find = |stub: &stubs::Stub| {
            let (name, count) = (&stub.function.name, stub.function.passed_params().count());
            outline.function(name, owner, count).ok_or(format!("no function is named `{name}`, in any spelling"))
        };
        return stubs.iter().map(find).collect();
    };
    let names = class.method_names();
    let own =
        outline.class(owner, &names).ok_or(format!("no type is named `{owner}`, and no other has its methods"))?;
    if constructor(outline, own.name, class.params.len()).is_none() && !class.params.is_empty() {
        return Err(format!("there is no function `Constructor` that returns a `{}`", own.name));
    }
    let find = |name: &&str| {
        outline.method(own, name).ok_or(format!("`{}` has no method `{name}`, in any spelling", own.name))
    };
    names.iter().map(find).collect()
}

fn handed(outline: &Outline<'_>, function: &Definition<'_>, interface: &Interface) -> String {
    let Some(owner) = function.owner() else { return format!(", {DRIVER}.Function{{Call: {}}}", function.name) };
    let count = if let Interface::Class(class) = interface { class.params.len() } else { 0 };
    let made = constructor(outline, owner, count).map(|name| format!(", Constructor: {name}")).unwrap_or_default();
    format!(", {DRIVER}.Function{{Call: (*{owner}).{}, IsMethod: true{made}}}", function.name)
}

/// A package of many solutions has only one `Constructor`, so names such as `NewTrie` and `Constructor208` do too.
fn constructor<'a>(outline: &Outline<'a>, class: &str, count: usize) -> Option<&'a str> {
    let makes = |found: &&Definition<'_>| {
        let name = found.name.to_lowercase();
        found.owner().is_none()
            && found.returns.trim_start_matches("* ") == class
            && (name.contains("constructor") || name.starts_with("new") && found.takes(count))
    };
    let rank = |found: &&Definition<'_>| (found.name == "Constructor", found.takes(count));
    outline.all(Kind::Function).filter(makes).max_by_key(rank).map(|found| found.name)
}
