//! What the examples show of a signature, and a stub cannot: wider numbers, cycles, and nodes named by value.

use crate::import::examples::Example;
use crate::model::{Function, Param, Returns, Role, Signature, Type, Value, same_name};

pub fn learn(signature: &mut Signature, examples: &[&Example], is_loose: bool) {
    let Signature::Function(function) = signature else { return };
    let answers: Vec<&Value> = examples.iter().flat_map(|example| &example.answer).map(|given| &given.value).collect();
    let values_of = |name: &str| {
        let values = examples.iter().flat_map(|example| &example.values);
        let named = values.filter(|given| given.name.as_deref().is_some_and(|own| same_name(own, name)));
        named.map(|given| &given.value).collect::<Vec<_>>()
    };
    for index in 0..function.params.len() {
        let values = values_of(&function.params[index].name);
        if let Some(whole) = whole_of(&function.params[..index], &function.params[index].ty, &values) {
            function.params[index].role = Role::NodeOf(whole);
        } else if is_loose {
            widen(&mut function.params[index].ty, &values);
        }
    }
    if let Returns::Value(ty) = &mut function.returns {
        if let Some(whole) = whole_of(&function.params, ty, &answers) {
            function.returns = Returns::NodeOf(whole);
        } else if is_loose {
            widen(ty, &answers);
        }
    }
    if !values_of("pos").is_empty() {
        add_cycle(function);
    }
}

/// The tree or list that a node belongs to, if the examples write that node as a number.
fn whole_of(earlier: &[Param], ty: &Type, values: &[&Value]) -> Option<usize> {
    let is_by_value = !values.is_empty() && values.iter().all(|value| value.as_int().is_some());
    let has_nodes = matches!(ty, Type::ListNode | Type::TreeNode);
    earlier.iter().position(|param| param.ty == *ty).filter(|_| is_by_value && has_nodes)
}

/// LeetCode's `pos` is in the examples, and is not passed.
fn add_cycle(function: &mut Function) {
    if let [Param { ty: Type::ListNode, .. }] = function.params[..] {
        function.params.push(Param { role: Role::Link([0, 0]), ..Param::new("pos", Type::Int) });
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
