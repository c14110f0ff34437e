//! The types and functions that a solution may use without defining them.

use heck::ToUpperCamelCase;

use crate::model::{Api, Interface, Layout, Query, Type};
use crate::outline::Outline;
use crate::stubs;

const LIST: Layout = Layout { class: "ListNode", fields: &["val"], are_flags: false, links: &["next"], is_list: false };
const TREE: Layout = Layout { class: "TreeNode", links: &["left", "right"], ..LIST };
const GRAPH: Layout = Layout { class: "Node", links: &["neighbors"], is_list: true, ..LIST };
const CELL: Layout =
    Layout { class: "MazeCell", fields: &["n", "e", "s", "w", "visited"], are_flags: true, links: &[], is_list: false };

/// The glue's name for the driver's package.
pub const DRIVER: &str = "kata_driver";

struct Part<'a> {
    name: &'a str,
    /// All of a type, or the heading of a function.
    declaration: String,
    /// What a function returns.
    result: Option<String>,
    /// Whether the kata's signature calls for it. Lists and trees are supplied to every kata.
    is_needed: bool,
}

pub fn names(interface: &Interface) -> Vec<&str> {
    parts(interface).into_iter().map(|part| part.name).collect()
}

pub fn defines(outline: &Outline<'_>, name: &str) -> bool {
    outline.definitions.iter().any(|found| found.name == name && found.owner().is_none())
}

/// The source of those that the file does not define.
pub fn missing_from(outline: &Outline<'_>, interface: &Interface) -> String {
    let parts = parts(interface).into_iter().filter(|part| !defines(outline, part.name));
    parts.map(|part| part.source(|result| format!("return {DRIVER}.{result}"))).collect()
}

pub fn for_editors(interface: &Interface) -> String {
    let parts: String = parts(interface).iter().map(|part| part.source(|_| "panic(\"supplied\")".to_owned())).collect();
    format!("// What a solution may use without defining it, for editors.\n\npackage solution\n{parts}")
}

/// A comment for each that the kata needs.
pub fn notes(interface: &Interface) -> String {
    let needed = parts(interface).into_iter().filter(|part| part.is_needed);
    needed.map(|part| format!("// Supplied: {}\n", part.declaration)).collect()
}

fn parts(interface: &Interface) -> Vec<Part<'_>> {
    let uses = |ty| stubs::uses(interface, &ty);
    let mut parts = vec![class(LIST, uses(Type::ListNode)), class(TREE, uses(Type::TreeNode))];
    parts.extend(uses(Type::GraphNode).then(|| class(GRAPH, true)));
    parts.extend(uses(Type::Maze).then(|| class(CELL, true)));
    parts.extend(interface.layouts().into_values().map(|layout| class(layout, true)));
    if uses(Type::Directions) {
        let (name, result) = ("randomizeDirection", Some("RandomizeDirection()".to_owned()));
        parts.push(Part { name, declaration: format!("func {name}() []byte"), result, is_needed: true });
    }
    parts.extend(interface.api().into_iter().flat_map(api));
    parts
}

fn class(layout: Layout, is_needed: bool) -> Part<'static> {
    let (name, field) = (layout.class, if layout.are_flags { "bool" } else { "int" });
    let list = |names: &[&str]| stubs::listed(names, |name| super::starter::capitalised(name));
    let slice = if layout.is_list { "[]" } else { "" };
    let links =
        if layout.links.is_empty() { String::new() } else { format!("; {} {slice}*{name}", list(layout.links)) };
    let declaration = format!("type {name} struct {{ {} {field}{links} }}", list(layout.fields));
    Part { name, declaration, result: None, is_needed }
}

fn api(api: &Api) -> Vec<Part<'_>> {
    let (class, is_needed) = (api.class.as_str(), true);
    let object = Part { name: class, declaration: format!("type {class} struct{{}}"), result: None, is_needed };
    let mut parts = Vec::from_iter(api.is_object().then_some(object));
    for (name, query) in &api.methods {
        let (owner, receiver) =
            if api.is_object() { (class, format!("(*{class}) ")) } else { (&**name, String::new()) };
        let param = query.parameter().map(|name| format!("{name} int")).unwrap_or_default();
        let returns = if *query == Query::AtLeast { "bool" } else { "int" };
        let result = format!("{}({})", query.name().to_upper_camel_case(), query.parameter().unwrap_or_default());
        let declaration = format!("func {receiver}{name}({param}) {returns}");
        parts.push(Part { name: owner, declaration, result: Some(result), is_needed });
    }
    parts
}

impl Part<'_> {
    fn source(&self, body: impl Fn(&str) -> String) -> String {
        let body = self.result.as_deref().map(|result| format!(" {{ {} }}", body(result))).unwrap_or_default();
        format!("\n{}{body}\n", self.declaration)
    }
}
