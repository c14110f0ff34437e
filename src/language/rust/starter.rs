//! Empty solutions, and the signatures that a refusal shows.

use heck::ToSnakeCase;

use super::supplied::{Vocabulary, described};
use crate::model::{Api, Function, Interface, Returns, Type};
use crate::stubs::{self, Stub};

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct \
    super trait true try type typeof unsafe unsized use virtual where while yield";

pub fn starter(interface: &Interface) -> String {
    let vocabulary = Vocabulary::of(interface);
    let supplied = vocabulary.supplied();
    let supplied: Vec<_> = supplied.iter().filter(|part| vocabulary.uses(&part.ty)).collect();
    let mut text = String::new();
    for part in &supplied {
        let definition = part.definition.trim_end().lines().skip_while(|line| !line.starts_with("#["));
        text += "// This type is supplied:\n";
        text.extend(definition.map(|line| format!("// {line}").trim_end().to_owned() + "\n"));
    }
    if vocabulary.uses(&Type::Directions) {
        text +=
            "// So is `fn randomize_direction() -> [char; 4]`, which gives the next order of 'n', 'e', 's' and 'w'.\n";
    }
    for (api, (name, query)) in
        interface.api().iter().flat_map(|api| api.methods.iter().map(move |method| (api, method)))
    {
        let owner = if api.is_object() { format!(", in `{}`", api.class) } else { String::new() };
        let heading = described::method_heading(name, *query, api.is_object() || api.is_yes_or_no());
        text += &format!("// Supplied{owner}: {heading}\n");
    }
    if supplied.iter().any(|part| vocabulary.is_shared(&part.ty)) {
        text += "use std::cell::RefCell;\nuse std::rc::Rc;\n";
    }
    if !text.is_empty() {
        text.push('\n');
    }
    let (owner, signatures) = signatures(interface);
    if !matches!(interface, Interface::Functions(_)) {
        text += &format!("struct {owner} {{}}\n\n");
    }
    let methods: Vec<_> =
        signatures.iter().map(|signature| format!("    {signature} {{\n        todo!()\n    }}\n")).collect();
    format!("{text}impl {owner} {{\n{}}}\n", methods.join("\n"))
}

/// The definitions that a solution needs, without their bodies.
pub fn expected(interface: &Interface) -> String {
    let (owner, signatures) = signatures(interface);
    let lines: String = signatures.iter().map(|signature| format!("        {signature}\n")).collect();
    format!("expected:\n    impl {owner} {{\n{lines}    }}")
}

/// The name of the type, and the signature of each of its functions.
fn signatures(interface: &Interface) -> (&str, Vec<String>) {
    let vocabulary = Vocabulary::of(interface);
    let (owner, mut stubs) = stubs::of(interface);
    if let Interface::RoundTrip(_) = interface {
        stubs.insert(0, Stub::constructor(owner, &[]));
    }
    let signature = |Stub { function, is_constructor }: &Stub| {
        let (name, params) = (identifier(&function.name), parameters(function, &vocabulary));
        let (comma, returns) = (if params.is_empty() { "" } else { ", " }, returns(function, &vocabulary));
        let functions = interface.api().filter(|api| !api.is_object());
        match interface {
            _ if *is_constructor => format!("fn new({params}) -> Self"),
            _ if functions.is_some_and(Api::is_yes_or_no) => format!("pub fn {name}(&self{comma}{params}){returns}"),
            _ if functions.is_some() => {
                format!("unsafe fn {}({params}){returns}", stubs::identifier(&function.name, KEYWORDS))
            }
            Interface::Functions(_) => format!("pub fn {name}({params}){returns}"),
            Interface::Class(_) => format!("fn {name}(&mut self{comma}{params}){returns}"),
            Interface::RoundTrip(_) => format!("fn {name}(&self{comma}{params}){returns}"),
        }
    };
    (owner, stubs.iter().map(signature).collect())
}

fn parameters(function: &Function, vocabulary: &Vocabulary<'_>) -> String {
    stubs::listed(function.params.iter().enumerate().filter(|(_, param)| param.is_passed()), |(index, param)| {
        let borrow = if function.changes(index) { "&mut " } else { "" };
        let ty = param.api.as_ref().map_or_else(|| vocabulary.spell(&param.ty), |api| format!("&{}", api.class));
        format!("{}: {borrow}{ty}", identifier(&param.name))
    })
}

fn returns(function: &Function, vocabulary: &Vocabulary<'_>) -> String {
    match &function.returns {
        Returns::Tuple(types) => format!(" -> ({})", stubs::listed(types, |ty| vocabulary.spell(ty))),
        _ => function.declared_return().map(|ty| format!(" -> {}", vocabulary.spell(ty))).unwrap_or_default(),
    }
}

fn identifier(name: &str) -> String {
    stubs::unreserved(name.to_snake_case(), KEYWORDS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Param, RoundTrip};

    #[test]
    fn an_in_place_starter_borrows_its_argument_and_avoids_keywords() {
        let params = vec![Param::new("box", Type::array_of(Type::Char)), Param::new("maxK", Type::Long)];
        let function = Function { name: "sortBST".to_owned(), params, returns: Returns::Argument(0) };
        assert_eq!(
            starter(&Interface::Functions(vec![function])),
            "impl Solution {\n    pub fn sort_bst(box_: &mut Vec<char>, max_k: i64) {\n        todo!()\n    }\n}\n"
        );
    }

    #[test]
    fn a_starter_shows_the_supplied_type_in_a_comment() {
        let [class, encode, decode] = ["Codec", "serialize", "deserialize"].map(str::to_owned);
        let text = starter(&Interface::RoundTrip(RoundTrip {
            class,
            encode,
            decode,
            param: Param::new("root", Type::TreeNode),
        }));
        assert!(text.contains("// pub struct TreeNode {\n//     pub val: i32,\n"), "{text}");
        assert!(text.contains("// }\nuse std::cell::RefCell;\nuse std::rc::Rc;\n\nstruct Codec {}\n"), "{text}");
        assert!(text.contains("fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {"), "{text}");
    }
}
