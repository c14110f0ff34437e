//! Empty solutions, and the signatures that a refusal shows.

use super::supplied;
use crate::model::{Function, Interface, Returns, Type};
use crate::stubs::{self, Stub, identifier};

const KEYWORDS: &str = "and asm auto bool break case catch char class compl concept const continue default delete do \
    double else enum explicit export extern false float for friend goto if inline int long mutable namespace new not \
    nullptr operator or private protected public register requires return short signed sizeof static struct switch \
    template this throw true try typedef typeid typename union unsigned using virtual void volatile while xor";

pub fn starter(interface: &Interface) -> String {
    let mut text = String::new();
    for part in supplied::used_by(interface) {
        if part.ty == Type::Directions {
            text += "// So is `array<char, 4> randomizeDirection()`: the next order of 'n', 'e', 's' and 'w'.\n";
        } else {
            text += "// This type is supplied:\n";
            let shown = part.text.lines().skip(1).filter(|line| !line.is_empty() && !line.contains("kata_"));
            text.extend(shown.map(|line| format!("// {line}\n")));
        }
    }
    if let Some(api) = interface.api() {
        text += "// This API is supplied:\n";
        text.extend(supplied::described::api(api, false).lines().map(|line| format!("// {line}\n")));
    }
    if !text.is_empty() {
        text.push('\n');
    }
    let (owner, stubs) = stubs::of(interface);
    let methods: Vec<_> = stubs.iter().map(|stub| format!("    {} {{\n\n    }}\n", signature(stub))).collect();
    format!("{text}class {owner} {{\npublic:\n{}}};\n", methods.join("\n"))
}

/// The definitions that a solution needs, without their bodies.
pub fn expected(interface: &Interface) -> String {
    let (owner, stubs) = stubs::of(interface);
    let lines: String = stubs.iter().map(|stub| format!("        {};\n", signature(stub))).collect();
    format!("expected:\n    class {owner} {{\n    public:\n{lines}    }};")
}

/// The type as LeetCode writes it.
pub fn spell(ty: &Type) -> String {
    let name = match ty {
        Type::Array(element) | Type::List(element) => return format!("vector<{}>", spell(element)),
        Type::Int => "int",
        Type::Uint32 => "uint32_t",
        Type::Long => "long long",
        Type::Float => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String | Type::Directions => "string",
        Type::ListNode => "ListNode*",
        Type::TreeNode => "TreeNode*",
        Type::Record(record) if !ty.has_nodes() => record.layout().class,
        Type::GraphNode | Type::Record(_) => "Node*",
        Type::Maze => "vector<vector<MazeCell>>",
    };
    name.to_owned()
}

fn signature(Stub { function, is_constructor }: &Stub) -> String {
    let params = parameters(function);
    if *is_constructor {
        return format!("{}({params})", function.name);
    }
    let returns = match &function.returns {
        Returns::Tuple(types) => format!("tuple<{}>", stubs::listed(types, spell)),
        _ => function.declared_return().map_or("void".to_owned(), spell),
    };
    format!("{returns} {}({params})", identifier(&function.name, KEYWORDS))
}

fn parameters(function: &Function) -> String {
    stubs::listed(function.params.iter().enumerate().filter(|(_, param)| param.is_passed()), |(index, param)| {
        let (ty, is_changed) = match &param.api {
            Some(api) => (api.class.clone(), true),
            None => (spell(&param.ty), function.changes(index)),
        };
        let is_reference = ty.starts_with("vector") || (is_changed && !ty.ends_with('*'));
        format!("{ty}{} {}", if is_reference { "&" } else { "" }, identifier(&param.name, KEYWORDS))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Param;

    #[test]
    fn a_starter_has_leetcodes_signature_and_shows_its_node() {
        let params = vec![Param::new("all_lists", Type::array_of(Type::ListNode)), Param::new("new", Type::String)];
        let function = Function { name: "merge_all".to_owned(), params, returns: Returns::Value(Type::Long) };
        let text = starter(&Interface::Functions(vec![function]));
        assert!(text.contains("public:\n    long long mergeAll(vector<ListNode*>& allLists, string new_) {"), "{text}");
        assert!(text.contains("// struct ListNode {") && !text.contains("kata"), "{text}");
    }
}
