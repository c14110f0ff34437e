//! Empty solutions, and the signatures that a refusal shows.

use crate::model::{Api, Interface, Param, Query, Record, Type};
use crate::stubs::{self, Stub};

pub const KEYWORDS: &str = "break case catch class const continue debugger default delete do else enum export extends \
    false finally for function if import in instanceof new null return super switch this throw true try typeof var \
    void while with";

const SUPPLIED: [(Type, &str); 5] = [
    (Type::ListNode, "ListNode(val, next) is supplied."),
    (Type::TreeNode, "TreeNode(val, left, right) is supplied."),
    (Type::GraphNode, "_Node(val, neighbors) is supplied."),
    (Type::Maze, "A cell, maze[y][x], is an object of the booleans n, e, s, w (walls) and visited."),
    (Type::Directions, "randomizeDirection() is supplied, and gives the next order of \"n\", \"e\", \"s\" and \"w\"."),
];

pub fn starter(interface: &Interface) -> String {
    let (_, stubs) = stubs::of(interface);
    let definition = |stub: &Stub| {
        let body = if stub.is_constructor { "" } else { "    throw new Error(\"not implemented\");" };
        match curried(interface) {
            Some(outer) => format!("{outer} {{\n    {} {{\n    {body}\n    }};\n}};\n", signature(interface, stub)),
            None => format!("{}{} {{\n{body}\n}};\n", jsdoc(stub), signature(interface, stub)),
        }
    };
    notes(interface) + &stubs.iter().map(definition).collect::<Vec<_>>().join("\n")
}

/// A comment for each thing that this kata supplies.
pub fn notes(interface: &Interface) -> String {
    let described = interface.records().into_iter().map(record_note).chain(interface.api().map(api_note));
    stubs::notes(interface, &SUPPLIED, "//") + &described.collect::<String>()
}

/// The definitions that a solution needs, without their bodies.
pub fn expected(interface: &Interface) -> String {
    let (_, stubs) = stubs::of(interface);
    let lines: String = stubs.iter().map(|stub| format!("\n    {}", signature(interface, stub))).collect();
    format!("expected:{}{lines}", curried(interface).map(|outer| format!("\n    {outer}")).unwrap_or_default())
}

/// The heading of the function that takes the API, where LeetCode has one.
fn curried(interface: &Interface) -> Option<String> {
    let api = interface.api().filter(|api| api.is_yes_or_no())?;
    Some(format!("var solution = function({})", stubs::listed(&api.methods, |(name, _)| name.clone())))
}

fn record_note(record: Record) -> String {
    let members = stubs::listed(record.layout().members(), str::to_owned);
    format!("// {}({members}) is supplied.\n", spell(&Type::Record(record)))
}

fn api_note(api: &Api) -> String {
    let owner = if api.is_object() { format!("{}.", api.class) } else { String::new() };
    let note = |(name, query): &(String, Query)| {
        format!("// {owner}{name}({}) is supplied.\n", query.parameter().unwrap_or_default())
    };
    api.methods.iter().map(note).collect()
}

fn signature(interface: &Interface, Stub { function, is_constructor }: &Stub) -> String {
    let target = match interface {
        Interface::Class(class) if *is_constructor => format!("var {}", class.name),
        Interface::Class(class) => format!("{}.prototype.{}", class.name, stubs::identifier(&function.name, "")),
        _ if curried(interface).is_some() => {
            return format!("return function({})", stubs::listed(function.passed_params(), name));
        }
        _ => format!("var {}", stubs::identifier(&function.name, KEYWORDS)),
    };
    format!("{target} = function({})", stubs::listed(function.passed_params(), name))
}

fn jsdoc(Stub { function, is_constructor }: &Stub) -> String {
    let ty = |param: &Param| param.api.as_ref().map_or_else(|| spell(&param.ty), |api| api.class.clone());
    let params = function.passed_params().map(|param| format!(" * @param {{{}}} {}\n", ty(param), name(param)));
    let mut tags: String = params.collect();
    if !is_constructor {
        tags += &format!(" * @return {{{}}}\n", function.declared_return().map_or("void".to_owned(), spell));
    }
    if tags.is_empty() { tags } else { format!("/**\n{tags} */\n") }
}

fn name(param: &Param) -> String {
    stubs::identifier(&param.name, KEYWORDS)
}

fn spell(ty: &Type) -> String {
    let name = match ty {
        Type::Array(element) | Type::List(element) => return spell(element) + "[]",
        Type::Int | Type::Uint32 | Type::Long | Type::Float => "number",
        Type::Bool => "boolean",
        Type::Char => "character",
        Type::String | Type::Directions => "string",
        Type::ListNode => "ListNode",
        Type::TreeNode => "TreeNode",
        Type::Record(record) if !ty.has_nodes() => record.layout().class,
        Type::GraphNode | Type::Record(_) => "_Node",
        Type::Maze => "Object[][]",
    };
    name.to_owned()
}
