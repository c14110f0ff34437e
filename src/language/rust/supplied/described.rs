//! What only some katas supply, written from its description: records, and an API.

use heck::ToSnakeCase;

use crate::model::{Api, Layout, Query};
use crate::stubs;

/// One without links is passed by value, and any other behind `Rc<RefCell<_>>`.
pub fn record(layout: Layout) -> String {
    let (class, field) = (layout.class, if layout.are_flags { "bool" } else { "i32" });
    let link = format!("{}<Rc<RefCell<{class}>>>", if layout.is_list { "Vec" } else { "Option" });
    let declared = |names: &[&str], ty: &str| -> String {
        names.iter().map(|name| format!("    pub {}: {ty},\n", name.to_snake_case())).collect()
    };
    let params = stubs::listed(layout.fields, |name| format!("{}: {field}", name.to_snake_case()));
    // A node that leads back to itself cannot be compared.
    let traits = if layout.links.is_empty() { "PartialEq, Eq, Clone, Debug" } else { "Clone, Debug" };
    format!(
        "use std::{{cell::RefCell, rc::Rc}};\n\n#[derive({traits})]\npub struct {class} {{\n{}{}}}\n\n\
         impl {class} {{\n    pub fn new({params}) -> Self {{\n        {}\n    }}\n}}\n",
        declared(layout.fields, field),
        declared(layout.links, &link),
        literal(layout, |name| name.to_owned())
    )
}

/// Shows the driver how to handle the record.
pub fn adapter(layout: Layout) -> String {
    let class = layout.class;
    let [fields, links] =
        [layout.fields, layout.links].map(|names| Vec::from_iter(names.iter().map(|name| name.to_snake_case())));
    let each = |names: &[String], before: &str| stubs::listed(names, |name| format!("{before}{name}"));
    if links.is_empty() {
        return format!(
            "use kata_driver::read::{{Array, Integer, Read, Table}};\n\
             impl Read<Table> for {class} {{ fn read(call: &mut kata_driver::Call) -> Self {{\n\
             let [[{}]]: [[i32; {}]; 1] = Read::<Array<Array<Integer>>>::read(call); {} }} }}\n\
             impl kata_driver::Write for {class} {{ fn write(&self, output: &mut kata_driver::Output) {{\n\
             kata_driver::Write::write(&[[{}]], output) }} }}\n",
            each(&fields, ""),
            fields.len(),
            literal(layout, |name| name.to_owned()),
            each(&fields, "self.")
        );
    }
    let (count, link, attach) = match &links[..] {
        [list] if layout.is_list => {
            ("None".to_owned(), format!("self.{list}.get(index)"), format!("self.{list}.push(node)"))
        }
        _ => (
            format!("Some({})", links.len()),
            format!("[{}].get(index).copied()?.as_ref()", each(&links, "&self.")),
            format!("*[{}][index] = Some(node)", each(&links, "&mut self.")),
        ),
    };
    let number = if layout.are_flags { "value != 0" } else { "value" };
    format!(
        "impl kata_driver::SharedNode for {class} {{\n\
         const SHAPE: kata_driver::Shape = kata_driver::Shape::Table {{ fields: {}, links: {count} }};\n\
         fn new(value: i32) -> Self {{ {} }}\n\
         fn value(&self) -> i32 {{ kata_driver::SharedNode::field(self, 0) }}\n\
         fn field(&self, index: usize) -> i32 {{ [{}][index] as i32 }}\n\
         fn link(&self, index: usize) -> Option<&kata_driver::Shared<Self>> {{ {link} }}\n\
         fn attach(&mut self, index: usize, node: kata_driver::Shared<Self>) {{ {attach} }}\n}}\n",
        fields.len(),
        literal(layout, |_| number.to_owned()),
        each(&fields, "self.")
    )
}

/// A new object without links, whose fields get what `value` makes of their names.
fn literal(layout: Layout, value: impl Fn(&str) -> String) -> String {
    let field = |name: String| if value(&name) == name { name } else { format!("{name}: {}", value(&name)) };
    let blank = if layout.is_list { "Vec::new()" } else { "None" };
    let fields = layout.fields.iter().map(|name| field(name.to_snake_case()));
    let links = layout.links.iter().map(|name| format!("{}: {blank}", name.to_snake_case()));
    format!("{} {{ {} }}", layout.class, fields.chain(links).collect::<Vec<_>>().join(", "))
}

pub fn method_heading(name: &str, query: Query, has_self: bool) -> String {
    let params =
        has_self.then(|| "&self".to_owned()).into_iter().chain(query.parameter().map(|name| format!("{name}: i32")));
    let returns = if query == Query::AtLeast { "bool" } else { "i32" };
    format!("fn {name}({}) -> {returns}", params.collect::<Vec<_>>().join(", "))
}

/// For the module of supplied things. LeetCode gives some functions as methods of `Solution`, so they are both.
pub fn api(api: &Api, body: impl Fn(Query) -> String) -> String {
    let methods = |has_self| -> String {
        let method = |(name, query): &(String, Query)| {
            format!("pub {} {{ {} }}\n", method_heading(name, *query, has_self), body(*query))
        };
        api.methods.iter().map(method).collect()
    };
    match api.is_object() {
        true => format!("pub struct {0};\nimpl {0} {{\n{1}}}\n", api.class, methods(true)),
        false => format!("{}impl super::Solution {{\n{}}}\n", methods(false), methods(true)),
    }
}
