//! What only some katas supply, written from its description: records, and an API.

use crate::model::{Api, Layout, Query};
use crate::stubs;

pub fn record(layout: Layout) -> String {
    let class = layout.class;
    let field = if layout.are_flags { "bool" } else { "int" };
    let link = if layout.is_list { format!("vector<{class}*>") } else { format!("{class}*") };
    let fields = layout.fields.iter().map(|name| format!("{field} {name}"));
    let members: Vec<String> = fields.chain(layout.links.iter().map(|name| format!("{link} {name}"))).collect();
    let declarations: String = members.iter().map(|member| format!("    {member}{{}};\n")).collect();
    let params = stubs::listed(&members, |member| format!("{member} = {{}}"));
    let initialisers = stubs::listed(layout.members(), |name| format!("{name}({name})"));
    format!(
        "// LeetCode's {class}.\nstruct {class} {{\n{declarations}    {class}({params})\n        : {initialisers} {{}}\n\
         \n    using kata_supplied = void;\n    \
         static void operator delete(void* node) {{ kata_driver::forget_node(node); }}\n}};\n"
    )
}

/// Tells the driver where the members of the class at `path` are.
pub fn layout(layout: Layout, path: &str) -> String {
    let members = |names: &[&str]| stubs::listed(names, |name| format!("&::{path}::{name}"));
    let links = match layout.links {
        links if layout.is_list => format!("auto list = {}", members(links)),
        links => format!("std::array<::{path}* ::{path}::*, {}> links{{{}}}", links.len(), members(links)),
    };
    format!(
        "template <> struct kata_driver::Layout<::{path}> {{ static constexpr std::array fields{{{}}}; static constexpr {links}; }};",
        members(layout.fields)
    )
}

/// Without `has_bodies`, it is for people and editors to read.
pub fn api(api: &Api, has_bodies: bool) -> String {
    let method = |(name, query): &(String, Query)| {
        let returns = if *query == Query::AtLeast { "bool" } else { "int" };
        let argument = query.parameter().unwrap_or_default();
        let param = query.parameter().map(|name| format!("int {name}")).unwrap_or_default();
        let body = format!(" {{ return kata_driver::secret::{}({argument}); }}", query.name());
        let (indent, constness) = if api.is_object() { ("    ", " const") } else { ("", "") };
        format!("{indent}{returns} {name}({param}){constness}{}\n", if has_bodies { &body } else { ";" })
    };
    let methods: String = api.methods.iter().map(method).collect();
    if api.is_object() { format!("struct {} {{\n{methods}}};\n", api.class) } else { methods }
}
