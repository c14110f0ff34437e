//! The functions that a stub in JavaScript or Python declares. Their types may stand in comments.

use std::collections::HashMap;

use regex_lite::{Captures, Regex};

use super::braces::{Heading, headings};
use super::{Declared, DeclaredParam, split_list};
use crate::model::Lang;

pub fn javascript(source: &str) -> Vec<Declared> {
    let (mut declared, mut class) = (Vec::new(), None);
    for Heading { text, depth, gap } in headings(source, Lang::JavaScript) {
        if depth == 0 {
            class = pattern!(r"\bclass (\w+) \{$").captures(&text).map(|found| found[1].to_owned());
        }
        let heading = match (depth, &class) {
            (0, None) => {
                pattern!(r"(?:(\w+) \. prototype \. )?(\w+) (?:= (?:function (?:\w+ )?)?)?\(([^()]*)\) (?:= > )?\{$")
            }
            (1, Some(_)) => pattern!(r"^()(\w+) \(([^()]*)\) \{$"),
            _ => continue,
        };
        let Some(found) = heading.captures(&text) else { continue };
        let (name, comment) = (&found[2], source[gap].rsplit("/**").next().unwrap_or_default());
        let is_old_constructor = depth == 0 && name.trim_start_matches('_').starts_with(char::is_uppercase);
        let prototype = found.get(1).map(|owner| owner.as_str());
        let owner = class.as_deref().or(prototype).or(is_old_constructor.then_some(name));

        let types = documented(pattern!(r"@param +\{(?<type>[^}]*)\} +(?<name>\w+)"), comment);
        let param = |name| DeclaredParam::new(name, types.get(name).unwrap_or(&""));
        declared.push(Declared {
            owner: owner.map(str::to_owned),
            name: name.to_owned(),
            params: split_list(&found[3]).into_iter().map(param).collect(),
            returns: pattern!(r"@returns? +\{([^}]*)\}")
                .captures(comment)
                .map_or(String::new(), |tag| tag[1].to_owned()),
            is_constructor: is_old_constructor || name == "constructor",
            is_public: false,
        });
    }
    declared
}

pub fn python(source: &str) -> Vec<Declared> {
    let heading = pattern!(r"(?m)^(?:class +(\w+)|([ \t]*)def +(\w+) *\(([^()]*)\)\s*(?:->([^:\n]*))?:)");
    let (mut declared, mut owner, mut method_indent) = (Vec::new(), None, None);
    let mut headings = heading.captures_iter(source).peekable();
    while let Some(found) = headings.next() {
        if let Some(class) = found.get(1) {
            (owner, method_indent) = (Some(class.as_str()), None);
            continue;
        }
        let (indent, name) = (found[2].len(), &found[3]);
        owner = owner.filter(|_| indent > 0);
        let is_nested = indent > if owner.is_some() { *method_indent.get_or_insert(indent) } else { 0 };
        if is_nested || (name.starts_with('_') && name != "__init__") {
            continue;
        }
        // LeetCode's Python 2 stubs, and a few others, have their types in the docstring.
        let start = |found: &Captures<'_>| found.get(0).map_or(0, |whole| whole.start());
        let body = &source[start(&found)..headings.peek().map_or(source.len(), start)];
        let types = documented(pattern!(r":type +(?<name>\w+): *(?<type>.*)"), body);
        let param = |param: &str| match param.split('=').next().unwrap_or_default().split_once(':') {
            Some((name, ty)) => DeclaredParam::new(name.trim(), ty),
            None => DeclaredParam::new(param, types.get(param).unwrap_or(&"")),
        };
        let returns = found.get(5).or_else(|| pattern!(r":rtype: *(None|void|.*)").captures(body)?.get(1));
        declared.push(Declared {
            owner: owner.map(str::to_owned),
            name: name.to_owned(),
            params: split_list(&found[4]).into_iter().filter(|param| *param != "self").map(param).collect(),
            returns: returns.map_or("", |ty| ty.as_str()).to_owned(),
            is_constructor: name == "__init__",
            is_public: false,
        });
    }
    declared
}

/// The type that each tag of a comment gives to a name. The first tag for a name counts.
fn documented<'t>(tag: &Regex, comment: &'t str) -> HashMap<&'t str, &'t str> {
    let mut types = HashMap::new();
    for (name, ty) in tag.captures_iter(comment).filter_map(|tag| tag.name("name").zip(tag.name("type"))) {
        types.entry(name.as_str()).or_insert(ty.as_str());
    }
    types
}
