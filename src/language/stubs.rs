//! An interface as a plain list of functions, and the rules for names that the languages' starters share.

use heck::ToLowerCamelCase;

use crate::model::{Function, Interface, Param, Returns, Type};

pub struct Stub {
    /// A constructor has the name of its class.
    pub function: Function,
    pub is_constructor: bool,
}

/// The name of the class, and its functions.
pub fn of(interface: &Interface) -> (&str, Vec<Stub>) {
    match interface {
        Interface::Functions(functions) => ("Solution", functions.iter().cloned().map(Stub::method).collect()),
        Interface::Class(class) => {
            let mut stubs = vec![Stub::constructor(&class.name, &class.params)];
            stubs.extend(class.methods.iter().map(|method| Stub::method(method.function.clone())));
            (&class.name, stubs)
        }
        Interface::RoundTrip(trip) => {
            let unary = |name: &str, param, returned| {
                Stub::method(Function { name: name.to_owned(), params: vec![param], returns: Returns::Value(returned) })
            };
            let encode = unary(&trip.encode, trip.param.clone(), Type::String);
            let decode = unary(&trip.decode, Param::new("data", Type::String), trip.param.ty.clone());
            (&trip.class, vec![encode, decode])
        }
    }
}

impl Stub {
    pub fn constructor(class: &str, params: &[Param]) -> Stub {
        let function = Function { name: class.to_owned(), params: params.to_vec(), returns: Returns::Nothing };
        Stub { function, is_constructor: true }
    }

    fn method(function: Function) -> Stub {
        Stub { function, is_constructor: false }
    }
}

/// Whether a parameter or a result is of this type, or an array or list of it.
pub fn uses(interface: &Interface, wanted: &Type) -> bool {
    let is_wanted = |ty: &Type| ty.innermost() == wanted;
    of(interface).1.iter().any(|Stub { function, .. }| {
        function.declared_types().any(is_wanted)
            || matches!(&function.returns, Returns::Tuple(types) if types.iter().any(is_wanted))
    })
}

/// A line that starts with `comment` for each type of `notes` that the interface uses.
pub fn notes(interface: &Interface, notes: &[(Type, &str)], comment: &str) -> String {
    notes.iter().filter(|(ty, _)| uses(interface, ty)).map(|(_, note)| format!("{comment} {note}\n")).collect()
}

/// LeetCode's spelling of a name: camel case, in which one like `isValidBST` keeps its capitals.
pub fn identifier(name: &str, keywords: &str) -> String {
    unreserved(if name.contains('_') { name.to_lower_camel_case() } else { name.to_owned() }, keywords)
}

/// An underscore after one of `keywords` leaves it the same name.
pub fn unreserved(name: String, keywords: &str) -> String {
    if keywords.split(' ').any(|keyword| keyword == name) { name + "_" } else { name }
}

/// The text of each item, with commas between.
pub fn listed<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(", ")
}
