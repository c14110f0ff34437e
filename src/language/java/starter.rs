//! Empty solutions, and the signatures that a refusal shows.

use super::described;
use crate::model::{Interface, Returns, Type};
use crate::stubs::{self, Stub, identifier};

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long native new null \
    package private protected public return short static super switch synchronized this throw throws transient true \
    try void volatile while";

const SUPPLIED: [(Type, &str); 5] = [
    (Type::ListNode, "class ListNode { int val; ListNode next; }"),
    (Type::TreeNode, "class TreeNode { int val; TreeNode left, right; }"),
    (Type::GraphNode, "class Node { int val; List<Node> neighbors; }"),
    (Type::Maze, "class MazeCell { boolean n = true, e = true, s = true, w = true, visited = false; }"),
    (Type::Directions, "char[] randomizeDirection(), which gives the next order of 'n', 'e', 's' and 'w'"),
];

const UNWRITTEN: &str = "        throw new UnsupportedOperationException(\"not written yet\");";

pub fn starter(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let (owner, mut notes) = (with_parent(owner, interface), stubs::notes(interface, &SUPPLIED, "// Supplied:"));
    for layout in interface.layouts().into_values() {
        notes += &format!("// Supplied: class {} {{ {}; }}\n", layout.class, described::members(layout).join("; "));
    }
    if let Some(api) = interface.api() {
        let methods = api.methods.iter().map(|(name, query)| described::method_heading(name, *query) + "; ");
        notes += &format!("// Supplied: class {} {{ {}}}\n", api.class, methods.collect::<String>());
    }
    let definition = |stub: &Stub| {
        let body = if stub.is_constructor { "" } else { UNWRITTEN };
        format!("    {} {{\n{body}\n    }}\n", signature(stub))
    };
    format!("{notes}class {owner} {{\n{}}}\n", stubs.iter().map(definition).collect::<Vec<_>>().join("\n"))
}

/// The definitions that a solution needs, without their bodies.
pub fn expected(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let lines: String = stubs.iter().map(|stub| format!("        {}\n", signature(stub))).collect();
    format!("expected:\n    class {} {{\n{lines}    }}", with_parent(owner, interface))
}

fn with_parent(owner: &str, interface: &Interface) -> String {
    let parent = interface.api().filter(|api| !api.is_object());
    parent.map_or(owner.to_owned(), |api| format!("{owner} extends {}", api.class))
}

fn signature(Stub { function, is_constructor }: &Stub) -> String {
    let params = stubs::listed(function.passed_params(), |param| {
        let ty = param.api.as_ref().map_or_else(|| spell(&param.ty), |api| api.class.clone());
        format!("{ty} {}", identifier(&param.name, KEYWORDS))
    });
    if *is_constructor {
        return format!("public {}({params})", function.name);
    }
    let returns = match &function.returns {
        Returns::Tuple(_) => "Object[]".to_owned(),
        _ => function.declared_return().map_or("void".to_owned(), spell),
    };
    format!("public {returns} {}({params})", identifier(&function.name, KEYWORDS))
}

fn spell(ty: &Type) -> String {
    let name = match ty {
        Type::Array(element) => return spell(element) + "[]",
        Type::List(element) => return format!("List<{}>", boxed(element)),
        Type::Int | Type::Uint32 => "int",
        Type::Long => "long",
        Type::Float => "double",
        Type::Bool => "boolean",
        Type::Char => "char",
        Type::String | Type::Directions => "String",
        Type::ListNode => "ListNode",
        Type::TreeNode => "TreeNode",
        Type::GraphNode => "Node",
        Type::Record(record) => record.layout().class,
        Type::Maze => "MazeCell[][]",
    };
    name.to_owned()
}

fn boxed(ty: &Type) -> String {
    let name = match ty {
        Type::Int | Type::Uint32 => "Integer",
        Type::Long => "Long",
        Type::Float => "Double",
        Type::Bool => "Boolean",
        Type::Char => "Character",
        _ => return spell(ty),
    };
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Function, Param};

    fn function(name: &str, params: &[(&str, &str)], returns: Returns) -> Interface {
        let params = params.iter().map(|(name, ty)| Param::new(name, ty.parse().unwrap())).collect();
        Interface::Functions(vec![Function { name: name.to_owned(), params, returns }])
    }

    #[test]
    fn a_signature_is_spelt_as_leetcode_spells_it() {
        let returns = Returns::Value("list<list<int>>".parse().unwrap());
        let listing = function("list_all", &[("rootOfBST", "TreeNode"), ("char", "list<char[]>")], returns);
        let start = "// Supplied: class TreeNode { int val; TreeNode left, right; }\nclass Solution {\n    \
            public List<List<Integer>> listAll(TreeNode rootOfBST, List<char[]> char_) {\n";
        assert!(starter(&listing).starts_with(start), "{}", starter(&listing));
        let in_place = function("carve", &[("maze", "maze"), ("orders", "directions")], Returns::Argument(0));
        assert!(expected(&in_place).contains("public void carve(MazeCell[][] maze)"));
    }
}
