//! Reads what a solution must define: `[function]`, `[class]` or `[round_trip]`.

use std::slice;

use super::document::Document;
use super::keys::{Key, given};
use super::params::{self, Setting, identifier};
use super::tables::{FunctionTable, JudgeTable, KataFile, Optional, RoundTripTable, each};
use super::text::Span;
use super::{class, param_name};
use crate::model::{Diagnostic, Function, Param, Returns, RoundTrip, Signature, Type, same_name};

/// There is none if a name or a type is unknown. Other problems are reported, and leave it usable.
pub fn read(document: &Document<'_>, file: &KataFile, judge: &JudgeTable) -> Option<Signature> {
    let tables = [span(&file.function), span(&file.class), span(&file.round_trip)];
    let mut tables = tables.into_iter().flatten();
    let help = "give exactly one of `[function]`, `[class]` and `[round_trip]`";
    if tables.next().is_none() {
        document.miss(&(0..0), Diagnostic::new("the kata does not say what a solution defines", help));
    }
    if let Some(second) = tables.next() {
        document.refuse(second, Diagnostic::new("the kata has two signatures", help));
        return None;
    }
    if let Some(table) = &file.function {
        return function(document, table.get()?, &table.span, judge).map(Signature::Function);
    }
    for (name, key) in answer_keys(judge) {
        document.forbid(key, &format!("`{name}` is for a `[function]`"), "remove it");
    }
    match given(&file.class) {
        Some(table) => class::read(document, table).map(Signature::Class),
        None => round_trip(document, given(&file.round_trip)?).map(Signature::RoundTrip),
    }
}

fn span<T>(key: &Optional<T>) -> Option<&Span> {
    key.as_ref().map(|key| &key.span)
}

/// The keys of `[judge]` that say where the answer comes from.
fn answer_keys(judge: &JudgeTable) -> impl Iterator<Item = (&str, &Key<String>)> {
    let keys = [
        ("result", &judge.result),
        ("node_of", &judge.node_of),
        ("index_in", &judge.index_in),
        ("prefix_of", &judge.prefix_of),
        ("copy_of", &judge.copy_of),
    ];
    keys.into_iter().filter_map(|(name, key)| Some((name, key.as_ref()?)))
}

fn function(document: &Document<'_>, table: &FunctionTable, span: &Span, judge: &JudgeTable) -> Option<Function> {
    let name = document.check(&table.name, |name| identifier(name));
    let params = params::read(document, each(&table.param), Setting::Function);
    let declared = document.check(&table.returns, |text| result_type(text, Setting::Function));
    if let [(first, _), (second, key), ..] = answer_keys(judge).collect::<Vec<_>>()[..] {
        document.forbid(key, &format!("`{first}` and `{second}` both say what the answer is"), "keep one of them");
        return None;
    }
    match (&table.returns, &judge.result) {
        (Some(_), Some(_)) => {
            let message = "`result` and `returns` both say what the answer is";
            document.forbid(&judge.result, message, "leave out `returns` when the answer is an argument");
            return None;
        }
        (None, None) => {
            let help = "add `returns = \"...\"`, or name the argument that it changes as `result` in `[judge]`";
            document.miss(span, Diagnostic::new("the function has no answer to judge", help));
        }
        _ => {}
    }
    let params = params?;
    let returns = returns(document, judge, declared, &params)?;
    let function = Function { name: name?, params, returns };
    let is_node = |ty: &&Type| matches!(ty, Type::GraphNode | Type::Record(_)) && ty.has_nodes();
    let nodes: Vec<&Type> = function.declared_types().map(Type::innermost).filter(is_node).collect();
    if let Some(other) = nodes.iter().find(|ty| **ty != nodes[0]) {
        let message = format!("solutions know both {} and {other} as `Node`", nodes[0]);
        document.miss(span, Diagnostic::new(message, "use only one of them"));
    }
    Some(function)
}

fn returns(document: &Document<'_>, judge: &JudgeTable, declared: Option<Type>, params: &[Param]) -> Option<Returns> {
    if let Some(key) = &judge.result {
        let can_change = |ty: &Type| ty.element().is_some() || ty.has_nodes() || *ty == Type::Maze;
        let find = |name: &String| param_name::find(params, name, "an array, a list, a tree or a maze", can_change);
        return document.check(key, find).map(Returns::Argument);
    }
    let declared = declared?;
    let source = |key: &Key<String>, is_allowed: bool, allowed: &str| {
        document.check(key, |name| {
            if !is_allowed {
                return Err(Diagnostic::new(format!("the function returns {declared}"), format!("return {allowed}")));
            }
            param_name::find(params, name, &format!("a {declared}, like the result"), |ty| *ty == declared)
        })
    };
    if let Some(key) = &judge.prefix_of {
        let find = |name: &String| match declared {
            Type::Int => param_name::find(params, name, "an array", |ty| ty.element().is_some()),
            _ => Err(Diagnostic::new(format!("the function returns {declared}"), "return an int, which is the count")),
        };
        return document.check(key, find).map(Returns::PrefixOf);
    }
    if let Some(key) = &judge.index_in {
        return source(key, declared == Type::ListNode, "a ListNode").map(Returns::IndexIn);
    }
    match (&judge.node_of, &judge.copy_of) {
        (Some(key), _) => {
            let is_allowed = matches!(declared, Type::ListNode | Type::TreeNode);
            source(key, is_allowed, "a ListNode or a TreeNode").map(Returns::NodeOf)
        }
        (_, Some(key)) => source(key, declared.has_nodes(), "a list, a tree or a graph").map(Returns::CopyOf),
        _ => Some(Returns::Value(declared)),
    }
}

pub fn result_type(text: &str, setting: Setting<'_>) -> Result<Type, Diagnostic> {
    match params::read_type(text, setting)? {
        Type::Directions => Err(Diagnostic::new("`directions` cannot be returned", "return another type")),
        ty => Ok(ty),
    }
}

fn round_trip(document: &Document<'_>, table: &RoundTripTable) -> Option<RoundTrip> {
    let [class, encode, decode] =
        [&table.class, &table.encode, &table.decode].map(|key| document.check(key, |name| identifier(name)));
    if encode.as_ref().zip(decode.as_ref()).is_some_and(|(encode, decode)| same_name(encode, decode)) {
        document.forbid(&table.decode, "`encode` and `decode` name one method", "name the method that undoes it");
    }
    let param = params::read(document, slice::from_ref(&table.param), Setting::RoundTrip)?.pop()?;
    Some(RoundTrip { class: class?, encode: encode?, decode: decode?, param })
}
