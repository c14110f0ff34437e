//! `kata schema`: the schemas take every file of the catalogue, and new files point at them.

use std::fs;
use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

use crate::fixture::{Workspace, repository};

/// The part of JSON Schema that these schemas use. Any other keyword fails the test.
fn accepts(root: &Value, schema: &Value, value: &Value) -> bool {
    let Some(keywords) = schema.as_object() else { return schema == true };
    let fits = |schema: &Value, value: &Value| accepts(root, schema, value);
    let list = |value: &Value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
    let is_of = |kind: &Value| match kind.as_str().unwrap() {
        "object" => value.is_object(),
        "array" => value.is_array(),
        "string" => value.is_string(),
        "integer" => value.is_i64(),
        "number" => value.is_number(),
        "boolean" => value.is_boolean(),
        _ => value.is_null(),
    };
    let entries = || value.as_object().into_iter().flatten();
    keywords.iter().all(|(keyword, rule)| match keyword.as_str() {
        "$schema" | "title" | "description" | "definitions" | "format" | "default" => true,
        "$ref" => fits(root.pointer(&rule.as_str().unwrap()[1..]).unwrap(), value),
        "type" => list(rule).iter().any(is_of),
        "enum" | "const" => list(rule).contains(value),
        "anyOf" | "oneOf" => list(rule).iter().any(|schema| fits(schema, value)),
        "allOf" => list(rule).iter().all(|schema| fits(schema, value)),
        "properties" => entries().all(|(key, value)| rule.get(key).is_none_or(|schema| fits(schema, value))),
        "additionalProperties" => {
            entries().all(|(key, value)| schema["properties"].get(key).is_some() || fits(rule, value))
        }
        "required" => list(rule).iter().all(|key| value.get(key.as_str().unwrap()).is_some()),
        "items" => value.as_array().into_iter().flatten().all(|item| fits(rule, item)),
        "minItems" => value.as_array().is_none_or(|items| Some(items.len() as u64) >= rule.as_u64()),
        "maxItems" => value.as_array().is_none_or(|items| Some(items.len() as u64) <= rule.as_u64()),
        "minLength" => value.as_str().is_none_or(|text| Some(text.chars().count() as u64) >= rule.as_u64()),
        "maxLength" => value.as_str().is_none_or(|text| Some(text.chars().count() as u64) <= rule.as_u64()),
        "minimum" => value.as_f64().is_none_or(|number| Some(number) >= rule.as_f64()),
        other => panic!("the keyword `{other}` is not checked"),
    })
}

fn is_valid(schema: &Value, text: &str) -> bool {
    accepts(schema, schema, &toml::from_str(text).unwrap())
}

#[test]
fn the_schemas_accept_the_catalogue_and_refuse_a_misspelt_key() {
    let [kata, cases] = ["kata", "cases"].map(|kind| Workspace::new().kata(&["schema", kind]).exits(0).json());
    let files = WalkDir::new(repository("katas")).into_iter().map(|entry| entry.unwrap().into_path());
    for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "toml")) {
        let schema = if path.ends_with("kata.toml") { &kata } else { &cases };
        assert!(is_valid(schema, &fs::read_to_string(&path).unwrap()), "{}", path.display());
    }
    assert!(is_valid(&kata, "title = 'no cases yet'") && is_valid(&cases, ""));
    assert!(
        !is_valid(&kata, "title = 'x'\ndifficulty = 'tough'")
            && !is_valid(&cases, "[[case]]\ninput = {}\nexpected = 1")
    );
}

#[test]
fn a_new_file_points_at_a_schema_on_disk_that_accepts_it() {
    let workspace = Workspace::new();
    workspace.kata(&["new", "sample"]).exits(0);
    workspace.kata(&["add", "sample", "nums=[]", "expect=0"]).exits(0);
    for file in ["katas/sample/kata.toml", "katas/sample/cases/added.toml"] {
        let text = workspace.read(file);
        let schema = Path::new(file).with_file_name(text.lines().next().unwrap().strip_prefix("#:schema ").unwrap());
        assert!(is_valid(&serde_json::from_str(&workspace.read(schema.to_str().unwrap())).unwrap(), &text));
    }
}
