//! Empty solutions, and the signatures that a refusal shows.

use crate::model::{Api, Interface, Param, Query, Record, Returns, Type};
use crate::stubs::{self, Stub};

const KEYWORDS: &str = "and as assert async await break class continue def del elif else except finally for from \
    global if import in is lambda nonlocal not or pass raise return self try while with yield";

const SUPPLIED: [(Type, &str); 5] = [
    (Type::ListNode, "ListNode(val=0, next=None) is supplied."),
    (Type::TreeNode, "TreeNode(val=0, left=None, right=None) is supplied."),
    (Type::GraphNode, "Node(val=0, neighbors=None) is supplied."),
    (Type::Maze, "A cell, maze[y][x], is a dict of the booleans \"n\", \"e\", \"s\", \"w\" (walls) and \"visited\"."),
    (Type::Directions, "randomize_direction() is supplied, and gives the next order of \"n\", \"e\", \"s\" and \"w\"."),
];

pub fn starter(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let records = interface.records().into_iter().map(record_note);
    let notes: String = [stubs::notes(interface, &SUPPLIED, "#")]
        .into_iter()
        .chain(records)
        .chain(interface.api().map(api_note))
        .collect();
    let methods: Vec<_> =
        stubs.iter().map(|stub| format!("    {}:\n        raise NotImplementedError\n", signature(stub))).collect();
    format!("{notes}class {owner}:\n{}", methods.join("\n"))
}

/// The definitions that a solution needs, without their bodies.
pub fn expected(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let lines: String = stubs.iter().map(|stub| format!("\n        {}", signature(stub))).collect();
    format!("expected:\n    class {owner}:{lines}")
}

fn signature(Stub { function, is_constructor }: &Stub) -> String {
    let params: String = function
        .passed_params()
        .map(|param| format!(", {}: {}", stubs::identifier(&param.name, KEYWORDS), spell_param(param)))
        .collect();
    if *is_constructor {
        return format!("def __init__(self{params})");
    }
    let returns = match &function.returns {
        Returns::Tuple(types) => format!("Tuple[{}]", stubs::listed(types, spell)),
        _ => function.declared_return().map_or("None".to_owned(), spell),
    };
    format!("def {}(self{params}) -> {returns}", stubs::identifier(&function.name, KEYWORDS))
}

fn record_note(record: Record) -> String {
    format!("# {}({}) is supplied.\n", record.layout().class, stubs::listed(record.layout().members(), str::to_owned))
}

fn api_note(api: &Api) -> String {
    let method = |(name, query): &(String, Query)| {
        let owner = if api.is_object() { format!("{}.", api.class) } else { String::new() };
        let returns = if *query == Query::AtLeast { "bool" } else { "int" };
        format!("# {owner}{name}({}) -> {returns} is supplied.\n", query.parameter().unwrap_or_default())
    };
    api.methods.iter().map(method).collect()
}

fn spell_param(param: &Param) -> String {
    param.api.as_ref().map_or_else(|| spell(&param.ty), |api| format!("'{}'", api.class))
}

fn spell(ty: &Type) -> String {
    let name = match ty {
        Type::Array(element) | Type::List(element) => return format!("List[{}]", spell(element)),
        Type::Int | Type::Uint32 | Type::Long => "int",
        Type::Float => "float",
        Type::Bool => "bool",
        Type::Char | Type::String | Type::Directions => "str",
        Type::ListNode => "Optional[ListNode]",
        Type::TreeNode => "Optional[TreeNode]",
        Type::Record(record) if !ty.has_nodes() => return format!("'{}'", record.layout().class),
        Type::GraphNode | Type::Record(_) => "Optional['Node']",
        Type::Maze => "List[List[Dict[str, bool]]]",
    };
    name.to_owned()
}
