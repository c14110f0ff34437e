//! The signature that a LeetCode stub declares, in any language.

mod declared;
mod guessed;
mod shapes;
#[cfg(test)]
mod tests;
mod types;

use std::collections::{BTreeMap, HashSet};

use super::Paste;
use crate::language;
use crate::model::{Class, Diagnostic, Function, Lang, Method, Param, Returns, RoundTrip, Signature, Source, Type};

pub struct Stub {
    /// Without constraints.
    pub signature: Signature,
    /// Its language does not tell `int` from `long`, nor always from `float`, nor `string` from `char`.
    pub is_loose: bool,
    /// What had to be assumed.
    pub doubts: Vec<String>,
}

/// A function as its language spells it.
struct Declared {
    /// Its class.
    owner: Option<String>,
    name: String,
    params: Vec<DeclaredParam>,
    /// Empty where nothing is said.
    returns: String,
    is_constructor: bool,
    /// Scripts mark nothing as public.
    is_public: bool,
}

struct DeclaredParam {
    name: String,
    /// Empty where nothing is said.
    ty: String,
}

/// Types that a stub may define for the solution's use.
const SUPPLIED: [&str; 6] = ["ListNode", "TreeNode", "Node", "_Node", "Interval", "MazeCell"];

impl Stub {
    pub fn read(source: &Source) -> Result<Stub, Diagnostic> {
        let text = Paste::new(&source.path, &source.text).text;
        // In JavaScript, a function that takes the API returns the one that is judged.
        let curried = pattern!(r"(?s)var solution = function ?\(isBadVersion\b.*");
        let plain = "/** isBadVersion() is its API.\n@param {number} n\n@return {number} */\nvar firstBadVersion = function(n) {};";
        let text = curried.replace(&text, plain).into_owned();
        let mut declared = declared::functions(&language::of(source.lang).outline(&text));
        keep_called(&mut declared);
        declared.retain(|function| {
            let is_supplied = function.owner.as_deref().is_some_and(|owner| SUPPLIED.contains(&owner));
            !is_supplied && function.name != "main"
        });
        let owner = main_class(&declared);
        declared.retain(|function| function.owner == owner);

        let mut reader = Reader { text: &text, lang: source.lang, doubts: Vec::new() };
        let signature = reader.signature(owner.as_deref(), &declared).map_err(|reason| {
            let help = "give the stub as LeetCode's editor shows it, or leave out `--from` and edit kata.toml";
            Diagnostic::new(format!("{} gives no signature: {reason}", source.path), help)
        })?;
        Ok(Stub { signature, is_loose: language::of(source.lang).stub_style().is_loose, doubts: reader.doubts })
    }
}

/// A class that marks none of its methods public has all of them called.
fn keep_called(declared: &mut Vec<Declared>) {
    let marked = declared.iter().filter(|function| function.is_public && !function.is_constructor);
    let marking: HashSet<_> = marked.map(|function| function.owner.clone()).collect();
    declared.retain(|function| function.is_public || function.is_constructor || !marking.contains(&function.owner));
}

/// `Solution`, or else the class with the most methods. Any other is a helper.
fn main_class(declared: &[Declared]) -> Option<String> {
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    for owner in declared.iter().filter_map(|function| function.owner.as_deref()) {
        *sizes.entry(owner).or_default() += 1;
    }
    let (owner, _) = sizes.into_iter().max_by_key(|&(owner, size)| (owner == "Solution", size))?;
    Some(owner.to_owned())
}

struct Reader<'a> {
    text: &'a str,
    lang: Lang,
    doubts: Vec<String>,
}

impl Reader<'_> {
    fn signature(&mut self, owner: Option<&str>, declared: &[Declared]) -> Result<Signature, String> {
        let (constructors, methods): (Vec<&Declared>, _) = declared.iter().partition(|each| each.is_constructor);
        let params = constructors.last().map(|constructor| self.function(constructor)).transpose()?;
        let params = params.map(|constructor| constructor.params);
        let is_class = params.is_some() || owner.is_some_and(|owner| owner != "Solution");
        if let [first, second, _, ..] = methods[..]
            && !is_class
        {
            return Err(several(&first.name, &second.name));
        }
        let functions = methods.iter().map(|method| self.function(method)).collect::<Result<Vec<_>, _>>()?;
        let params = params.unwrap_or_default();
        match &functions[..] {
            [] => Err("it declares no public function".to_owned()),
            [encode, decode] if params.is_empty() && undo_each_other(encode, decode) => {
                let (class, param) = (owner.unwrap_or("Codec").to_owned(), encode.params[0].clone());
                Ok(Signature::RoundTrip(RoundTrip {
                    class,
                    encode: encode.name.clone(),
                    decode: decode.name.clone(),
                    param,
                }))
            }
            _ if is_class => {
                let methods = functions.into_iter().map(Method::new).collect();
                Ok(Signature::Class(Class {
                    name: owner.unwrap_or_default().to_owned(),
                    params,
                    methods,
                    ..Class::default()
                }))
            }
            [function] => self.completed(function.clone(), methods[0]).map(Signature::Function),
            [first, second, ..] => Err(several(&first.name, &second.name)),
        }
    }

    fn function(&self, declared: &Declared) -> Result<Function, String> {
        let read = |spelling: &str, part: &str| {
            let ty = types::read(spelling, self.lang).map_err(|reason| format!("{part} {reason}"))?;
            // Several problems have a `Node` of their own.
            match ty.innermost() {
                Type::GraphNode => match shapes::node(self.text).map_err(|reason| format!("{part} {reason}"))? {
                    Type::GraphNode => Ok(ty),
                    node if ty == Type::GraphNode => Ok(node),
                    node => Err(format!("{part} is a list of `{node}`, which kata cannot pass")),
                },
                _ => Ok(ty),
            }
        };
        let param = |DeclaredParam { name, ty }: &DeclaredParam| {
            let name = name.trim_matches('_');
            match shapes::object(ty.trim_matches(|letter: char| !letter.is_alphabetic())) {
                Some(api) => Ok(Param { api: Some(api), ..Param::new(name, Type::array_of(Type::Int)) }),
                None => Ok(Param::new(name, read(ty, &format!("`{name}`"))?)),
            }
        };
        let params = declared.params.iter().map(param).collect::<Result<_, String>>()?;
        let returns = match declared.returns.trim() {
            _ if declared.is_constructor => Returns::Nothing,
            "" | "void" | "None" | "( )" | "undefined" => Returns::Nothing,
            spelling => Returns::Value(read(spelling, &format!("the result of `{}`", declared.name))?),
        };
        Ok(Function { name: declared.name.trim_end_matches('_').to_owned(), params, returns })
    }

    /// Adds what a lone function's heading leaves unsaid.
    fn completed(&mut self, mut function: Function, declared: &Declared) -> Result<Function, String> {
        if function.returns == Returns::Nothing {
            function.returns = Returns::Argument(self.changed_argument(&function, declared)?);
        }
        shapes::add_api(&mut function, self.text)?;
        if pattern!(r"randomize_?[dD]irection\(").is_match(self.text) {
            function.params.push(Param::new("directions", Type::Directions));
        }
        Ok(function)
    }

    fn changed_argument(&mut self, function: &Function, declared: &Declared) -> Result<usize, String> {
        let can_change =
            |ty: &Type| ty.element().is_some() || matches!(ty, Type::ListNode | Type::TreeNode | Type::Maze);
        let changeable: Vec<usize> =
            (0..function.params.len()).filter(|&index| can_change(&function.params[index].ty)).collect();
        let said = pattern!(r"modify (\w+) in.place").captures(self.text);
        let is_said = |index: usize| said.as_ref().is_some_and(|said| said[1] == declared.params[index].name);
        if let Some(&index) = changeable.iter().find(|&&index| is_said(index)) {
            return Ok(index);
        }
        let borrowed: Vec<usize> =
            changeable.iter().copied().filter(|&index| declared.params[index].ty.contains("mut ")).collect();
        match (&borrowed[..], &changeable[..]) {
            (&[only], _) | (_, &[only]) => Ok(only),
            (_, &[first, ..]) => {
                let name = &function.params[first].name;
                self.doubts.push(format!("the function returns nothing, and `{name}` is taken for what it changes"));
                Ok(first)
            }
            (_, []) => Err(format!("`{}` returns nothing, and has no argument to change", function.name)),
        }
    }
}

fn undo_each_other(encode: &Function, decode: &Function) -> bool {
    let ([value], [text]) = (&encode.params[..], &decode.params[..]) else { return false };
    let is_inverse = decode.returns == Returns::Value(value.ty.clone()) && text.ty == Type::String;
    let is_named_so = decode.name.starts_with("de");
    encode.returns == Returns::Value(Type::String) && is_inverse && is_named_so
}

fn several(first: &str, second: &str) -> String {
    format!("it declares both `{first}` and `{second}`, and only one function can be judged")
}
