//! What a Go file defines. A method is a member of its receiver's type.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::model::Lang;
use crate::outline::{Definition, Kind, Outline, Parameter, Scope};
use crate::scan::{self, Token};

pub fn read(source: &str) -> Outline<'_> {
    let tokens = scan::tokens(source, Lang::Go);
    let mut definitions = Vec::new();
    for statement in statements(source, &tokens, 0..tokens.len()) {
        match tokens[statement.start].text {
            "func" => definitions.extend(function(&tokens[..statement.end], statement.start)),
            keyword @ ("type" | "var" | "const") => {
                let is_group = scan::text_at(&tokens, statement.start + 1) == "(";
                for item in items(source, &tokens, statement.clone()) {
                    let extent = if is_group { item.clone() } else { statement.clone() };
                    definitions.extend(declared(keyword, &tokens[..item.end], item.start, extent));
                }
            }
            _ => {}
        }
    }
    let mut outline = Outline::new(source, Lang::Go, tokens, definitions);
    // The methods above the last definition of their type belong to an earlier one.
    let repeated: HashSet<&str> =
        outline.all(Kind::Class).filter(|class| class.is_replaced).map(|class| class.name).collect();
    let last: HashMap<&str, usize> = outline.all(Kind::Class).map(|class| (class.name, class.at)).collect();
    for method in &mut outline.definitions {
        method.is_replaced |= method.owner().is_some_and(|owner| repeated.contains(owner) && method.at < last[owner]);
    }
    outline
}

/// Those among these tokens. One ends at a semicolon, or at the end of a line where Go adds one.
pub fn statements(source: &str, tokens: &[Token<'_>], span: Range<usize>) -> Vec<Range<usize>> {
    let tokens = &tokens[..span.end];
    let (mut all, mut start, mut at) = (Vec::new(), span.start, span.start);
    while at < tokens.len() {
        at = tokens.len().min(scan::group_end(tokens, at) + 1);
        let last = tokens[at - 1];
        let may_end = last.kind != scan::Kind::Punctuation || matches!(last.text, ")" | "]" | "}");
        let ends_line = tokens.get(at).is_none_or(|next| may_end && source[last.end()..next.start].contains('\n'));
        if last.text == ";" || ends_line {
            all.push(start..at);
            start = at;
        }
    }
    all
}

/// What follows the keyword of a declaration: one item, or several in parentheses.
pub fn items(source: &str, tokens: &[Token<'_>], statement: Range<usize>) -> Vec<Range<usize>> {
    let (tokens, first) = (&tokens[..statement.end], statement.start + 1);
    let is_group = scan::text_at(tokens, first) == "(";
    statements(source, tokens, if is_group { first + 1..scan::group_end(tokens, first) } else { first..statement.end })
}

/// The type, or the variables, of one item.
fn declared<'a>(keyword: &str, tokens: &[Token<'a>], name: usize, extent: Range<usize>) -> Vec<Definition<'a>> {
    let kind = if keyword == "type" { Kind::Class } else { Kind::Variable };
    let first = named(kind, &tokens[name], &Scope::default(), extent.clone());
    if [1, 2].map(|ahead| scan::text_at(tokens, name + ahead)) == ["=", "func"] && kind == Kind::Variable {
        return vec![with_signature(Definition { kind: Kind::Function, ..first }, tokens, name + 3)];
    }
    if kind == Kind::Class {
        let open = scan::next_of(tokens, name, &["{"]);
        return vec![Definition { body: Some(tokens.len().min(open + 1)..scan::group_end(tokens, open)), ..first }];
    }
    let names = (name..tokens.len()).step_by(2).take_while(|&at| at == name || tokens[at - 1].text == ",");
    names.map(|at| named(kind, &tokens[at], &Scope::default(), extent.clone())).collect()
}

fn function<'a>(tokens: &[Token<'a>], keyword: usize) -> Option<Definition<'a>> {
    let (mut name, mut scope) = (keyword + 1, Scope::default());
    if scan::text_at(tokens, name) == "(" {
        let close = scan::closing(tokens, name)?;
        let (receiver, _) = scan::split_once(&tokens[name + 1..close], "[", Lang::Go);
        (name, scope) = (close + 1, scope.inside(receiver.iter().rfind(|token| token.is_word())?.text));
    }
    let function = named(Kind::Function, tokens.get(name)?, &scope, keyword..tokens.len());
    Some(with_signature(function, tokens, scan::next_of(tokens, name, &["("])))
}

fn named<'a>(kind: Kind, name: &Token<'a>, scope: &Scope<'a>, extent: Range<usize>) -> Definition<'a> {
    let may_repeat = name.text == "_" || name.text == "init" && scope.depth() == 0;
    Definition { variant: if may_repeat { name.start as u64 } else { 0 }, ..Definition::new(kind, name, scope, extent) }
}

/// Reads a function from the `(` of its parameters on.
fn with_signature<'a>(mut function: Definition<'a>, tokens: &[Token<'a>], open: usize) -> Definition<'a> {
    let Some(close) = scan::closing(tokens, open) else { return function };
    // In `a, b int`, the type is that of both.
    let mut ty = String::new();
    for param in scan::comma_separated(&tokens[open + 1..close], Lang::Go).collect::<Vec<_>>().into_iter().rev() {
        ty = if param.len() > 1 { scan::spelt(&param[1..]) } else { ty };
        let is_optional = ty.starts_with('.');
        function.params.push(Parameter { name: param[0].text, ty: ty.clone(), is_optional, is_generic: false });
    }
    function.params.reverse();
    let rest = &tokens[close + 1..];
    let is_body =
        |&at: &usize| rest[at].text == "{" && (at == 0 || !matches!(rest[at - 1].text, "struct" | "interface"));
    let brace = scan::outermost(rest, Lang::Go).find(is_body).map(|at| close + 1 + at);
    function.body = brace.map(|brace| brace + 1..scan::group_end(tokens, brace));
    function.returns = result(&tokens[close + 1..brace.unwrap_or(tokens.len())]);
    function
}

/// A single result may have parentheses and a name, as in `(sum int)`.
fn result(tokens: &[Token<'_>]) -> String {
    match tokens {
        [open, inside @ .., _] if open.text == "(" && inside.iter().all(|token| token.text != ",") => {
            let is_named = inside.len() > 1 && inside[0].is_word() && inside[0].text != "map" && inside[1].text != ".";
            scan::spelt(&inside[usize::from(is_named)..])
        }
        _ => scan::spelt(tokens),
    }
}
