//! What a stub's comments say of its `Node`, and of an API that its solution may call.

use crate::model::{Api, Function, Param, Query, Record, Type};

/// The type that a stub means by `Node`. An error follows the name of what has the type.
pub fn node(text: &str) -> Result<Type, String> {
    let has = |member: &str| pattern!(r"\w+").find_iter(text).any(|word| word.as_str().eq_ignore_ascii_case(member));
    let other = ["parent", "child", "prev"].into_iter().find(|member| {
        pattern!(r"(?:\bNode\*? \*?|self\.|this\.|pub )(\w+)(?:;| =|:)")
            .captures_iter(text)
            .any(|found| &found[1] == *member)
    });
    let record =
        [Record::RandomList, Record::NextTree, Record::NaryTree, Record::QuadTree].into_iter().find(|record| {
            record.layout().links.iter().all(|link| has(link) || has(&heck::ToSnakeCase::to_snake_case(*link)))
        });
    match (record, other) {
        _ if has("neighbors") => Ok(Type::GraphNode),
        (Some(Record::RandomList), _) if has("left") => {
            Err("is a tree `Node` with `random` pointers, which kata cannot pass".to_owned())
        }
        (Some(record), _) => Ok(Type::Record(record)),
        (_, Some(member)) => Err(format!("is a `Node` with a `{member}` pointer, which kata cannot pass")),
        _ => Err("is a `Node` whose definition is not in the stub, or is of a kind that kata cannot pass".to_owned()),
    }
}

/// The API of an object with this class.
pub fn object(class: &str) -> Option<Api> {
    let methods = vec![("get".to_owned(), Query::Item), ("length".to_owned(), Query::Length)];
    (class == "MountainArray").then(|| Api { class: class.to_owned(), methods, max_calls: Some(100) })
}

/// Adds the parameter that an API of free functions hides. An API that is not known is an error.
pub fn add_api(function: &mut Function, text: &str) -> Result<(), String> {
    let known =
        [("VersionControl", "isBadVersion", Query::AtLeast, "bad"), ("GuessGame", "guess", Query::Compare, "pick")];
    let has_api = pattern!(r"\bAPI\b|(?:class Solution extends |class Solution ?: ?public )\w").is_match(text);
    if !has_api || function.params.iter().any(|param| param.api.is_some()) {
        return Ok(());
    }
    let Some((class, name, query, hidden)) = known.into_iter().find(|(_, name, ..)| text.contains(&format!("{name}(")))
    else {
        let named = pattern!(r"\b([A-Za-z]\w*)(?:\(\))?(?:'s)? API\b|Solution extends (\w+)").captures(text);
        let name = named.as_ref().and_then(|found| found.get(1).or(found.get(2))).map_or("", |name| name.as_str());
        return Err(format!("it calls the judge's API `{name}`, which kata does not have"));
    };
    let api = Api { class: class.to_owned(), methods: vec![(name.to_owned(), query)], max_calls: None };
    function.params.push(Param { api: Some(api), ..Param::new(hidden, Type::Int) });
    Ok(())
}
