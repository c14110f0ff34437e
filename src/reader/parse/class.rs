//! Reads `[class]`: the constructor, the methods, and what each method needs and does.

use super::constraints::{self, problem};
use super::document::Document;
use super::keys::given;
use super::param_name;
use super::params::{self, Setting, identifier};
use super::signature::result_type;
use super::tables::{ClassTable, End, MethodTable, each};
use crate::model::{
    Bound, Class, Diagnostic, Effect, Function, Known, Method, Param, Randomness, Returns, Type, same_name,
};
use crate::spelling;

/// Far more than any problem has. Methods are looked up by searching.
const MAX_METHODS: usize = 64;

pub fn read(document: &Document<'_>, table: &ClassTable) -> Option<Class> {
    let name = document.check(&table.name, |name| identifier(name));
    let params = params::read(document, each(&table.param), Setting::Constructor);
    let calls = document.check(&table.calls, |extent| constraints::lengths(extent, Known::of(&[])));
    let starts_with = params.as_ref().and_then(|params| {
        document.check(&table.starts_with, |count| match count {
            End::Formula(text) => Bound::formula(text, Known::of(params)).map_err(problem),
            &End::Int(count @ 0..) => Ok(Bound::Int(count)),
            _ => Err(Diagnostic::new("this is not a number of items", "write one such as 0 or \"len(nums)\"")),
        })
    });
    let tables = document.check(&table.method, |tables| match tables[..] {
        [] => Err(Diagnostic::new("the class has no method", "add a `[[class.method]]`")),
        _ if tables.len() > MAX_METHODS => {
            Err(Diagnostic::new(format!("there may be at most {MAX_METHODS} methods"), "remove some"))
        }
        _ => Ok(tables),
    })?;
    let all: Vec<&MethodTable> = tables.iter().filter_map(|table| table.get()).collect();
    let reader = Methods { document, all: &all, constructor: params.as_deref().unwrap_or_default() };
    let mut methods: Vec<Option<Method>> = Vec::new();
    for table in tables {
        methods.push(table.get().and_then(|table| reader.method(table, &methods)));
    }
    let methods = methods.into_iter().collect::<Option<_>>()?;
    Some(Class { name: name?, params: params?, methods, calls, starts_with })
}

struct Methods<'a> {
    document: &'a Document<'a>,
    all: &'a [&'a MethodTable],
    constructor: &'a [Param],
}

impl Methods<'_> {
    fn method(&self, table: &MethodTable, earlier: &[Option<Method>]) -> Option<Method> {
        let document = self.document;
        let name = document.check(&table.name, |name| {
            if earlier.iter().flatten().any(|method| same_name(&method.function.name, name)) {
                return Err(Diagnostic::new(format!("two methods are named `{name}`"), "rename one of them"));
            }
            identifier(name)
        });
        let names: Vec<&str> = self.all.iter().filter_map(|table| Some(table.name.get()?.as_str())).collect();
        let after = document.check(&table.after, |first| match names.iter().find(|name| same_name(name, first)) {
            Some(&first) if Some(first) == name.as_deref() => {
                Err(Diagnostic::new("a method cannot wait for itself", "name another method"))
            }
            Some(&first) => Ok(first.to_owned()),
            None => Err(Diagnostic::new(format!("there is no method `{first}`"), spelling::help(first, &names))),
        });
        let effect = document.check(&table.effect, |&effect| match effect {
            Effect::Insert | Effect::Remove if each(&table.param).is_empty() => {
                Err(Diagnostic::new("this effect is on the method's first argument", "add a parameter"))
            }
            _ => Ok(effect),
        });
        let params = params::read(document, each(&table.param), Setting::Method(self.constructor));
        let returns = match &table.returns {
            Some(key) => Returns::Value(document.check(key, |text| result_type(text, Setting::Constructor))?),
            None => Returns::Nothing,
        };
        let random = self.randomness(table, &returns);
        Some(Method { function: Function { name: name?, params: params?, returns }, after, effect, random })
    }

    fn randomness(&self, table: &MethodTable, returns: &Returns) -> Option<Randomness> {
        let inserts = self.all.iter().any(|method| given(&method.effect) == Some(&Effect::Insert));
        let item = self.document.check(&table.random_item, |&flag| match flag {
            true if !inserts => Err(Diagnostic::new("no method adds items", "give one `effect = \"insert\"`")),
            true if *returns == Returns::Nothing => Err(Diagnostic::new("the method returns nothing", "add `returns`")),
            _ => Ok(flag.then_some(Randomness::Item)),
        });
        let index = self.document.check(&table.random_index, |name| match () {
            () if table.random_item.is_some() => {
                Err(Diagnostic::new("`random_item` and `random_index` exclude each other", "keep one"))
            }
            () if *returns != Returns::Value(Type::Int) => {
                Err(Diagnostic::new("an index is an int", "write `returns = \"int\"`"))
            }
            () => param_name::find(self.constructor, name, "an int[] of the constructor", |ty| {
                ty.element() == Some(&Type::Int)
            }),
        });
        item.flatten().or(index.map(Randomness::Index))
    }
}
