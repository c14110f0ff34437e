//! An interface as a plain list of functions, and the rules for names that the languages' starters share.

use heck::ToLowerCamelCase;

use crate::model::{Function, Interface, Param, Returns, Type};

/// How LeetCode writes its stubs in a language.
pub struct StubStyle {
    /// A regular expression for the line that starts the code on a copied page.
    pub start: &'static str,
    /// Whether the judged function is a method of `Solution`, and not a free one.
    pub has_solution_class: bool,
    /// The same for the two functions of a round trip, and their class.
    pub has_codec_class: bool,
    /// What a constructor is called, unless it has the name of its class.
    pub constructor: &'static str,
    /// Whether the method `get` is written `Get`.
    pub has_capital_methods: bool,
    /// It does not tell `int` from `long`, nor always from `float`, nor `string` from `char`.
    pub is_loose: bool,
    /// A type as the other languages would write it, such as `long[]`.
    pub usual_type: fn(&str) -> String,
}

impl StubStyle {
    pub(crate) const USUAL: StubStyle = StubStyle {
        start: "",
        has_solution_class: true,
        has_codec_class: true,
        constructor: "",
        has_capital_methods: false,
        is_loose: false,
        usual_type: str::to_owned,
    };
}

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
