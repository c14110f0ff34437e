//! The functions that a rules program may define, and their signatures for a given kata.

use super::{Function, Kata, Param, Returns, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Validate,
    Build,
    Check,
    Explain,
}

impl Rule {
    pub const ALL: [Rule; 4] = [Rule::Validate, Rule::Build, Rule::Check, Rule::Explain];

    pub fn name(self) -> &'static str {
        match self {
            Rule::Validate => "validate",
            Rule::Build => "build",
            Rule::Check => "check",
            Rule::Explain => "explain",
        }
    }

    /// Rules see values as a case writes them: a node named by value is an `int`, a record is its
    /// notation, and no list has a cycle.
    pub fn function(self, kata: &Kata) -> Function {
        let as_written = |param: &Param| Param::new(&param.name, param.value_type().as_plain());
        let mut params: Vec<Param> = kata.signature.params().iter().map(as_written).collect();
        let mut returns = Returns::Value(Type::String);
        match self {
            Rule::Validate | Rule::Explain => {}
            Rule::Check => {
                let ty = kata.signature.answer_type().map_or(Type::array_of(Type::String), Type::as_plain);
                params.extend(["answer", "right"].map(|name| Param::new(name, ty.clone())));
            }
            Rule::Build => {
                let built = params.into_iter().filter(|param| param.ty != Type::Directions);
                let mut types: Vec<Type> = built.map(|param| param.ty).collect();
                returns = if types.len() == 1 { Returns::Value(types.remove(0)) } else { Returns::Tuple(types) };
                params = kata.generation.raw.iter().map(as_written).collect();
            }
        }
        Function { name: self.name().to_owned(), params, returns }
    }
}
