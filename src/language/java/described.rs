//! The classes that only some katas supply, written from their descriptions: records, and the class of an API.

use heck::ToLowerCamelCase;

use crate::model::{Api, Interface, Layout, Query};
use crate::stubs;

/// Each class with its name.
pub fn classes(interface: &Interface) -> Vec<(&str, String)> {
    let records = interface.records().into_iter().map(|record| (record.layout().class, record_class(record.layout())));
    records.chain(interface.api().map(|api| (api.class.as_str(), api_class(api)))).collect()
}

/// The type and the name of each field and link.
pub fn members(layout: Layout) -> Vec<String> {
    let field = if layout.are_flags { "boolean" } else { "int" };
    let link = if layout.is_list { format!("List<{}>", layout.class) } else { layout.class.to_owned() };
    let fields = layout.fields.iter().map(|name| format!("{field} {name}"));
    fields.chain(layout.links.iter().map(|name| format!("{link} {name}"))).collect()
}

pub fn method_heading(name: &str, query: Query) -> String {
    let returns = if query == Query::AtLeast { "boolean" } else { "int" };
    format!("{returns} {name}({})", query.parameter().map(|name| format!("int {name}")).unwrap_or_default())
}

fn record_class(layout: Layout) -> String {
    let (class, members) = (layout.class, members(layout));
    let start = |member: &str| if member.starts_with("List") { " = new ArrayList<>()" } else { "" };
    let fields: String = members.iter().map(|member| format!("    public {member}{};\n", start(member))).collect();
    let constructor = |count: usize| {
        let body: String = layout.members().take(count).map(|name| format!(" this.{name} = {name};")).collect();
        format!("    public {class}({}) {{{body} }}\n", stubs::listed(&members[..count], String::clone))
    };
    format!(
        "import java.util.*;\n\nclass {class} {{\n{fields}{}}}\n",
        (0..=members.len()).map(constructor).collect::<String>()
    )
}

fn api_class(api: &Api) -> String {
    let method = |(name, query): &(String, Query)| {
        let call = format!("{}({})", query.name().to_lower_camel_case(), query.parameter().unwrap_or_default());
        let access = if api.is_object() { "public" } else { "static" };
        format!("    {access} {} {{ return kata.driver.Secret.{call}; }}\n", method_heading(name, *query))
    };
    format!("class {} {{\n{}}}\n", api.class, api.methods.iter().map(method).collect::<String>())
}

/// An editor does not see the driver.
pub fn for_editors(class: &str) -> String {
    let line = |line: &str| match line.split_once("{ return kata.") {
        Some((heading, _)) => format!("{heading}{{ throw new UnsupportedOperationException(); }}\n"),
        None => format!("{line}\n"),
    };
    class.lines().map(line).collect()
}
