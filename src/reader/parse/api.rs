//! Reads the API through which a solution asks about a hidden parameter.

use super::document::Document;
use super::keys::given;
use super::params::identifier;
use super::tables::ApiTable;
use crate::model::{Api, Diagnostic, Type};

pub fn read(document: &Document<'_>, table: &ApiTable, ty: &Type) -> Option<Api> {
    let is_list = ty.element() == Some(&Type::Int);
    let class = document.check(&table.class, |name| identifier(name));
    let methods = document.check(&table.methods, |methods| match () {
        () if !is_list && *ty != Type::Int => {
            Err(Diagnostic::new(format!("an API cannot hide {ty}"), "make the type int or int[]"))
        }
        () if methods.is_empty() || methods.values().any(|query| query.is_about_a_list() != is_list) => {
            let choices = if is_list { "\"item\" or \"length\"" } else { "\"at-least\" or \"compare\"" };
            Err(Diagnostic::new(format!("these are not methods for {ty}"), format!("give each name {choices}")))
        }
        () => methods.iter().map(|(name, query)| Ok((identifier(name)?, *query))).collect(),
    });
    Some(Api { class: class?, methods: methods?, max_calls: given(&table.max_calls).copied() })
}
