//! The stub of a page that comes without a file: the code on the page, or else what its examples suggest.

use std::cmp::Reverse;
use std::ops::Range;

use heck::ToLowerCamelCase;
use regex_lite::Regex;

use super::Stub;
use crate::import::Paste;
use crate::import::examples::Given;
use crate::language;
use crate::model::{Diagnostic, Function, Lang, Param, Returns, Signature, Source, Type, Value};

impl Stub {
    /// A copy of the whole page has the editor's code in it. Each language is known by how that begins.
    pub fn on_page(page: &Paste) -> Option<(Stub, Lang)> {
        let from = page.text.find("Constraints").unwrap_or(0);
        // The editor numbers its lines.
        let text = pattern!(r"(?m)^\d+\n").replace_all(&page.text[from..], "");
        let found = |lang: Lang| {
            let start = Regex::new(&format!("(?m){}", language::of(lang).stub_style().start));
            Some((lang, start.expect("the pattern is fixed").find(&text)?.range()))
        };
        // Several begin with `class`, and what follows tells them apart.
        let starts = Lang::ALL.into_iter().filter_map(found);
        let (lang, Range { start, .. }) = starts.min_by_key(|(_, span)| (span.start, Reverse(span.end)))?;
        let is_comment = |line: &&str| pattern!(r#"^\s*(#|//|/\*|\*|"""|use |$)"#).is_match(line);
        let comments: usize = text[..start].split_inclusive('\n').rev().take_while(is_comment).map(str::len).sum();
        let is_code = |line: &&str| {
            is_comment(line)
                || pattern!(r"^(\s|[{}]|public|class |impl |struct |var |\w+\.prototype|[a-z]+ .*\{\s*$)")
                    .is_match(line)
        };
        let code: String = text[start - comments..].split_inclusive('\n').take_while(is_code).collect();
        Some((Stub::read(&Source { path: page.origin.clone(), lang, text: code.into() }).ok()?, lang))
    }

    /// A function with this name, whose parameters and result have the types of the examples' values.
    pub fn from_examples(page: &Paste, name: &str) -> Result<Stub, Diagnostic> {
        let refusal = || {
            let help = "save the stub from LeetCode's editor to a file, and name it with `--from FILE`";
            Diagnostic::new(
                format!("{} has no stub, and its examples do not give a function's types", page.origin),
                help,
            )
        };
        let examples: Vec<_> = page.labelled_examples().into_iter().flatten().collect();
        let param = |(index, given): (usize, &Given)| {
            let name = given.name.as_deref()?;
            let values: Vec<&Value> =
                examples.iter().filter_map(|example| example.values.get(index)).map(|given| &given.value).collect();
            let nodes = [("root", Type::TreeNode), ("head", Type::ListNode)]
                .into_iter()
                .find(|(start, _)| name.starts_with(start));
            Some(Param::new(name, nodes.map(|(_, ty)| ty).or_else(|| type_of(&values))?))
        };
        let params: Vec<Param> = examples
            .first()
            .and_then(|first| first.values.iter().enumerate().map(param).collect())
            .ok_or_else(refusal)?;
        let answers: Vec<&Value> =
            examples.iter().flat_map(|example| &example.answer).map(|given| &given.value).collect();
        // A list beside a linked list or a tree may be either.
        let is_clear = |ty: &Type| ty.element() != Some(&Type::Int) || !params.iter().any(|param| param.ty.has_nodes());
        let returns = Returns::Value(type_of(&answers).filter(is_clear).ok_or_else(refusal)?);
        let name = name.trim_start_matches(|first: char| !first.is_ascii_alphabetic()).to_lower_camel_case();
        Ok(Stub {
            signature: Signature::Function(Function { name, params, returns }),
            is_loose: true,
            doubts: Vec::new(),
        })
    }
}

/// The narrowest type of all these values.
fn type_of(values: &[&Value]) -> Option<Type> {
    if values.iter().any(|value| matches!(value, Value::List(_))) {
        return type_of(&values.iter().flat_map(|value| value.items()).collect::<Vec<_>>()).map(Type::array_of);
    }
    let admits_all = |ty: &Type| !values.is_empty() && values.iter().all(|&value| ty.admit(value.clone()).is_ok());
    [Type::Bool, Type::Int, Type::Long, Type::Float, Type::String].into_iter().find(admits_all)
}
