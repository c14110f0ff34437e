//! Empty solutions, and the signatures that a refusal shows.

use super::supplied;
use crate::model::{Interface, Returns, Type};
use crate::stubs::{self, Stub, identifier};

const KEYWORDS: &str = "break case chan const continue default defer else fallthrough for func go goto if import \
    interface map package panic range return select struct switch this type var";

pub fn starter(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let definition = |stub: &Stub| {
        let body =
            if stub.is_constructor { format!("return {owner}{{}}") } else { "panic(\"not implemented\")".into() };
        format!("{} {{\n\t{body}\n}}\n", signature(interface, stub))
    };
    let class = has_type(interface).then(|| format!("type {owner} struct {{\n}}\n"));
    let parts: Vec<String> = class.into_iter().chain(stubs.iter().map(definition)).collect();
    let notes = supplied::notes(interface);
    format!("{notes}{}{}", if notes.is_empty() { "" } else { "\n" }, parts.join("\n"))
}

/// The definitions that a solution needs, without their bodies.
pub fn expected(interface: &Interface) -> String {
    let (_, stubs) = stubs::of(interface);
    format!("expected:{}", stubs.iter().map(|stub| format!("\n    {}", signature(interface, stub))).collect::<String>())
}

/// From `[ ] int64` to `long[]`.
pub fn usual_type(spelling: &str) -> String {
    let compact = spelling.replace([' ', '*'], "");
    let item = compact.trim_start_matches("[]");
    let names = [("int32", "int"), ("uint32", "u32"), ("int64", "long"), ("float64", "double")];
    let usual = names.into_iter().chain([("byte", "char"), ("rune", "char")]).find(|(own, _)| *own == item);
    usual.map_or(item, |(_, usual)| usual).to_owned() + &compact[..compact.len() - item.len()]
}

pub fn capitalised(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}

fn has_type(interface: &Interface) -> bool {
    !matches!(interface, Interface::Functions(_))
}

fn signature(interface: &Interface, Stub { function, is_constructor }: &Stub) -> String {
    let params = stubs::listed(function.passed_params(), |param| {
        let ty = param.api.as_ref().map_or_else(|| spell(&param.ty), |api| format!("*{}", api.class));
        format!("{} {ty}", identifier(&param.name, KEYWORDS))
    });
    let returns = match &function.returns {
        Returns::Tuple(types) => format!(" ({})", stubs::listed(types, spell)),
        _ => function.declared_return().map(|ty| format!(" {}", spell(ty))).unwrap_or_default(),
    };
    let name = identifier(&function.name, KEYWORDS);
    match interface {
        _ if *is_constructor => format!("func Constructor({params}) {}", function.name),
        Interface::Functions(_) => format!("func {name}({params}){returns}"),
        Interface::Class(class) => {
            format!("func (this *{}) {}({params}){returns}", class.name, capitalised(&identifier(&function.name, "")))
        }
        Interface::RoundTrip(trip) => format!("func (this *{}) {name}({params}){returns}", trip.class),
    }
}

fn spell(ty: &Type) -> String {
    let name = match ty {
        Type::Array(element) | Type::List(element) => return format!("[]{}", spell(element)),
        Type::Record(record) => return format!("*{}", record.layout().class),
        Type::Int => "int",
        Type::Uint32 => "uint32",
        Type::Long => "int64",
        Type::Float => "float64",
        Type::Bool => "bool",
        Type::Char => "byte",
        Type::String | Type::Directions => "string",
        Type::ListNode => "*ListNode",
        Type::TreeNode => "*TreeNode",
        Type::GraphNode => "*Node",
        Type::Maze => "[][]MazeCell",
    };
    name.to_owned()
}
