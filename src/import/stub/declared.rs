//! The functions that a stub declares. Where its language writes no types, they may stand in comments.

use std::collections::HashMap;

use regex_lite::Regex;

use super::{Declared, DeclaredParam};
use crate::language;
use crate::language::outline::{Definition, Kind, Outline, Parameter};
use crate::model::Lang;

pub fn functions(outline: &Outline<'_>) -> Vec<Declared> {
    let is_offered = |found: &&Definition<'_>| {
        let is_private = outline.lang == Lang::Python && found.name.starts_with('_') && found.name != "__init__";
        found.body.is_some()
            && found.scope.depth() <= 1
            && !found.is_replaced
            && !is_private
            && found.name != "operator"
    };
    outline.all(Kind::Function).filter(is_offered).map(|found| declared(outline, found)).collect()
}

fn declared(outline: &Outline<'_>, function: &Definition<'_>) -> Declared {
    let (types, result) = match outline.lang {
        // LeetCode's Python 2 stubs, and a few others, have their types in the docstring.
        Lang::Python => {
            let docstring = outline.body(function).first().map_or("", |first| first.text);
            let types = documented(pattern!(r":type +(?<name>\w+): *(?<type>.*)"), docstring);
            (types, pattern!(r":rtype: *(None|void|.*)").captures(docstring))
        }
        _ => {
            let comment = outline.source[outline.preamble(function)].rsplit("/**").next().unwrap_or_default();
            let types = documented(pattern!(r"@param +\{(?<type>[^}]*)\} +(?<name>\w+)"), comment);
            (types, pattern!(r"@returns? +\{([^}]*)\}").captures(comment))
        }
    };
    let or_else = |written: &str, documented: Option<&str>| {
        documented.filter(|_| written.is_empty()).unwrap_or(written).to_owned()
    };
    let param = |Parameter { name, ty, .. }: &Parameter<'_>| DeclaredParam {
        name: (*name).to_owned(),
        ty: or_else(ty, types.get(name).copied()),
    };
    let style = language::of(outline.lang).stub_style();
    let is_constructor = function.name == style.constructor || Some(function.name) == function.owner();
    // A constructor outside any class is that of the class which it returns.
    let made = function.returns.rsplit(' ').next().filter(|_| is_constructor);
    let mut name = function.name.to_owned();
    if let Some(initial) = name.get_mut(..1).filter(|_| style.has_capital_methods) {
        initial.make_ascii_lowercase();
    }
    Declared {
        owner: function.owner().or(made).map(str::to_owned),
        name,
        params: function.params.iter().filter(|param| param.name != "self").map(param).collect(),
        returns: or_else(&function.returns, result.as_ref().map(|tag| &tag[1])),
        is_constructor,
        is_public: function.is_public,
    }
}

/// The type that each tag of a comment gives to a name. The first tag for a name counts.
fn documented<'t>(tag: &Regex, comment: &'t str) -> HashMap<&'t str, &'t str> {
    let mut types = HashMap::new();
    for (name, ty) in tag.captures_iter(comment).filter_map(|tag| tag.name("name").zip(tag.name("type"))) {
        types.entry(name.as_str()).or_insert(ty.as_str());
    }
    types
}
