//! Empty solutions, and the signatures that a refusal shows.

use crate::javascript::starter::{KEYWORDS, notes};
use crate::model::{Api, Interface, Param, Query, Returns, Type};
use crate::stubs::{self, Stub, identifier};

const UNWRITTEN: &str = "throw new Error(\"not implemented\");";

pub fn starter(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let definition = |stub: &Stub| match (interface, curried(interface)) {
        (Interface::Class(_), _) if stub.is_constructor => format!("    {} {{\n\n    }}\n", signature(interface, stub)),
        (Interface::Class(_), _) => format!("    {} {{\n        {UNWRITTEN}\n    }}\n", signature(interface, stub)),
        (_, Some(outer)) => {
            format!("{outer} {{\n    {} {{\n        {UNWRITTEN}\n    }};\n}};\n", signature(interface, stub))
        }
        _ => format!("{} {{\n    {UNWRITTEN}\n}}\n", signature(interface, stub)),
    };
    let definitions = stubs.iter().map(definition).collect::<Vec<_>>().join("\n");
    match interface {
        Interface::Class(_) => format!("{}class {owner} {{\n{definitions}}}\n", notes(interface)),
        _ => notes(interface) + &definitions,
    }
}

/// The definitions that a solution needs, without their bodies.
pub fn expected(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let outer = matches!(interface, Interface::Class(_)).then(|| format!("class {owner}")).or(curried(interface));
    let indent = if outer.is_some() { "        " } else { "    " };
    let lines: String = stubs.iter().map(|stub| format!("\n{indent}{}", signature(interface, stub))).collect();
    format!("expected:{}{lines}", outer.map(|outer| format!("\n    {outer}")).unwrap_or_default())
}

/// The types that this kata has besides those of every kata.
pub fn for_editors(interface: &Interface) -> String {
    let cell = "interface MazeCell { n: boolean; e: boolean; s: boolean; w: boolean; visited: boolean }\n";
    cell.to_owned() + &interface.api().map(declared).unwrap_or_default()
}

fn declared(api: &Api) -> String {
    let heading = |(name, query): &(String, Query)| {
        let param = query.parameter().map(|name| format!("{name}: number")).unwrap_or_default();
        format!("{name}({param}): {};", if *query == Query::AtLeast { "boolean" } else { "number" })
    };
    match api.is_object() {
        true => format!("interface {} {{ {} }}\n", api.class, api.methods.iter().map(heading).collect::<String>()),
        false => api.methods.iter().map(|method| format!("declare function {}\n", heading(method))).collect(),
    }
}

/// The heading of the function that takes the API, where LeetCode has one.
fn curried(interface: &Interface) -> Option<String> {
    let api = interface.api().filter(|api| api.is_yes_or_no())?;
    Some(format!("var solution = function({})", stubs::listed(&api.methods, |(name, _)| format!("{name}: any"))))
}

fn signature(interface: &Interface, Stub { function, is_constructor }: &Stub) -> String {
    let params = stubs::listed(function.passed_params(), |Param { name, ty, api, .. }| {
        format!("{}: {}", identifier(name, KEYWORDS), api.as_ref().map_or_else(|| spell(ty), |api| api.class.clone()))
    });
    let returns = match &function.returns {
        Returns::Tuple(types) => format!("[{}]", stubs::listed(types, spell)),
        _ => function.declared_return().map_or("void".to_owned(), spell),
    };
    match interface {
        _ if *is_constructor => format!("constructor({params})"),
        Interface::Class(_) => format!("{}({params}): {returns}", identifier(&function.name, "")),
        _ if curried(interface).is_some() => format!("return function({params}): {returns}"),
        _ => format!("function {}({params}): {returns}", identifier(&function.name, KEYWORDS)),
    }
}

fn spell(ty: &Type) -> String {
    let name = match ty {
        Type::Array(element) | Type::List(element) => {
            let element = spell(element);
            return if element.ends_with("null") { format!("Array<{element}>") } else { element + "[]" };
        }
        Type::Int | Type::Uint32 | Type::Long | Type::Float => "number",
        Type::Bool => "boolean",
        Type::Char | Type::String | Type::Directions => "string",
        Type::ListNode => "ListNode | null",
        Type::TreeNode => "TreeNode | null",
        Type::Record(record) if !ty.has_nodes() => record.layout().class,
        Type::GraphNode | Type::Record(_) => "_Node | null",
        Type::Maze => "MazeCell[][]",
    };
    name.to_owned()
}
