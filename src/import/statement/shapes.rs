//! What the examples show of a signature, and a stub cannot: wider numbers, hidden parameters, and what the answer is.

use std::collections::HashMap;

use super::page::Page;
use crate::import::examples::{Example, Given};
use crate::model::{
    Bounds, Condition, Function, Known, Param, Record, Returns, Role, Signature, Type, Value, same_name,
};

/// Gives the names that the examples have for parameters, where the stub has others.
pub fn learn(
    signature: &mut Signature,
    examples: &mut [&mut Example],
    page: &Page,
    is_loose: bool,
) -> HashMap<String, usize> {
    if let Signature::Function(function) = signature {
        add_links(function, examples);
    }
    let renamed = rename(signature.params(), examples);
    let Signature::Function(function) = signature else { return renamed };
    let answers: Vec<&Value> = examples.iter().flat_map(|example| &example.answer).map(|given| &given.value).collect();
    for index in 0..function.params.len() {
        let values = values_of(&function.params[index].name, examples);
        if let Some(whole) = whole_of(&function.params[..index], &function.params[index].ty, &values) {
            function.params[index].role = Role::NodeOf(whole);
        } else if is_loose {
            widen(&mut function.params[index].ty, &values);
        }
    }
    let Returns::Value(ty) = &mut function.returns else { return renamed };
    let first_of = |wanted: &dyn Fn(&Type) -> bool| function.params.iter().position(|param| wanted(&param.ty));
    let says = |words: &regex_lite::Regex| page.sentences().any(|sentence| words.is_match(sentence));
    let has_prefix = *ty == Type::Int && says(pattern!(r"first k elements|return the new length of the array"));
    let is_copy = ty.has_nodes() && says(pattern!(r"(?i)\bdeep copy"));
    if let Some(array) = first_of(&|ty| ty.element().is_some()).filter(|_| has_prefix) {
        function.returns = Returns::PrefixOf(array);
    } else if let Some(original) = first_of(&|other| other == ty).filter(|_| is_copy) {
        function.returns = Returns::CopyOf(original);
    } else if *ty == Type::ListNode && function.params.iter().any(|param| matches!(param.role, Role::Link(_))) {
        function.returns = Returns::IndexIn(0);
    } else if let Some(whole) = whole_of(&function.params, ty, &answers) {
        function.returns = Returns::NodeOf(whole);
    } else if is_loose {
        widen(ty, &answers);
    }
    renamed
}

/// Whether the answers that the page calls equally right are all read as one.
pub fn has_one_answer(signature: &Signature) -> bool {
    signature.answer_type() == Some(&Type::Record(Record::QuadTree))
}

/// Whether the answer is read as a page's "Custom Judge" would read it.
pub fn has_own_judge(signature: &Signature) -> bool {
    matches!(signature, Signature::Function(Function { returns: Returns::PrefixOf(_) | Returns::IndexIn(_), .. }))
}

fn values_of<'e>(name: &str, examples: &'e [&mut Example]) -> Vec<&'e Value> {
    let values = examples.iter().flat_map(|example| &example.values);
    values
        .filter(|given| given.name.as_deref().is_some_and(|own| same_name(own, name)))
        .map(|given| &given.value)
        .collect()
}

/// A value with an unknown name is for the parameter at its place, if no value has that parameter's name.
fn rename(params: &[Param], examples: &mut [&mut Example]) -> HashMap<String, usize> {
    let mut renamed = HashMap::new();
    for example in examples.iter_mut().filter(|example| example.values.len() == params.len()) {
        let names: Vec<String> = example.values.iter().filter_map(|given| given.name.clone()).collect();
        for (index, (given, param)) in example.values.iter_mut().zip(params).enumerate() {
            let is_unknown = |name: &mut String| params.iter().all(|param| !same_name(&param.name, name));
            if let Some(name) =
                given.name.take_if(|name| is_unknown(name) && !names.iter().any(|name| same_name(name, &param.name)))
            {
                renamed.insert(name, index);
                given.name = Some(param.name.clone());
            }
        }
    }
    renamed
}

/// The tree or list that a node belongs to, if the examples write that node as a number.
fn whole_of(earlier: &[Param], ty: &Type, values: &[&Value]) -> Option<usize> {
    let is_by_value =
        values.iter().any(|value| value.as_int().is_some()) && values.iter().all(|value| value.items().is_empty());
    let has_nodes = matches!(ty, Type::ListNode | Type::TreeNode);
    earlier.iter().position(|param| param.ty == *ty).filter(|_| is_by_value && has_nodes)
}

/// LeetCode's `pos` and `skipA` are in the examples, and are not passed.
fn add_links(function: &mut Function, examples: &[&mut Example]) {
    let lists = if function.params.iter().all(|param| param.ty == Type::ListNode) { function.params.len() } else { 0 };
    let (name, role) = match lists {
        1 => ("pos", Role::Link([0, 0])),
        2 => ("skipA", Role::Link([1, 0])),
        _ => return,
    };
    if examples.iter().flat_map(|example| &example.values).any(|given: &Given| given.name.as_deref() == Some(name)) {
        function.params.push(Param { role, ..Param::new(name, Type::Int) });
    }
    if let [_, second, link] = &mut function.params[..] {
        link.constraints.range = Some(Bounds::between(-1, i32::MAX.into()));
        let has_a_node = format!("len({}) + {name} >= 0", second.name);
        let condition = Condition::read(&has_a_node, Known::of(&function.params));
        function.params[2].constraints.require.extend(condition);
    }
}

fn widen(ty: &mut Type, values: &[&Value]) {
    if *ty.innermost() == Type::Int {
        let admits_all = |wider: &Type| values.iter().all(|&value| wider.admit(value.clone()).is_ok());
        let wider =
            [Type::Int, Type::Long, Type::Float].into_iter().map(|inner| with_innermost(ty, inner)).find(admits_all);
        *ty = wider.unwrap_or(ty.clone());
    }
}

pub fn with_innermost(ty: &Type, inner: Type) -> Type {
    ty.element().map_or(inner.clone(), |element| Type::array_of(with_innermost(element, inner)))
}
