//! The few lines that join one solution to the driver: read the arguments, call, write the answer.
//!
//! They name no parameter's Rust type, which inference takes from the solution's own signature.

use super::imports::has_own;
use super::supplied::Vocabulary;
use crate::model::{Class, Function, Interface, Param, Record, Returns, Role, RoundTrip, Type};
use crate::outline::{Definition, Kind, Origin, Outline, Parameter};

/// The body of `fn answer(call: &mut kata_driver::Call)`.
pub struct Glue<'o, 'a> {
    outline: &'o Outline<'a>,
    vocabulary: &'o Vocabulary<'o>,
    /// Each line, with the definition that it calls.
    pub lines: Vec<(String, Option<&'o Definition<'a>>)>,
}

/// Why a solution cannot be called. The report adds the signature that was expected.
pub struct Unfit {
    pub cause: String,
    /// The byte at which it shows.
    pub at: Option<usize>,
}

impl Unfit {
    pub fn at(definition: &Definition<'_>, cause: &str) -> Unfit {
        Unfit { cause: format!("`{}` {cause}", definition.name), at: Some(definition.at) }
    }
}

enum Passing {
    Value,
    Borrow,
    MutableBorrow,
}

impl<'o, 'a> Glue<'o, 'a> {
    pub fn new(outline: &'o Outline<'a>, vocabulary: &'o Vocabulary<'o>, interface: &Interface) -> Result<Self, Unfit> {
        let mut glue = Glue { outline, vocabulary, lines: Vec::new() };
        match interface {
            Interface::Functions(functions) => glue.functions(functions)?,
            Interface::Class(class) => glue.class(class)?,
            Interface::RoundTrip(trip) => glue.round_trip(trip)?,
        }
        Ok(glue)
    }

    fn functions(&mut self, functions: &[Function]) -> Result<(), Unfit> {
        self.lines.push(("match call.function {".to_owned(), None));
        for (index, function) in functions.iter().enumerate() {
            let definition = self.function(&function.name, "Solution", function.passed_params().count())?;
            let call = self.call(definition, &function.params, &function.returns, &self.new_object(definition))?;
            let answer = self.answer(definition, function)?;
            self.lines.push((format!("{index} => {{ {call} {answer} }}"), Some(definition)));
        }
        self.lines.push(("_ => {} }".to_owned(), None));
        Ok(())
    }

    fn function(&self, name: &str, owner: &str, count: usize) -> Result<&'o Definition<'a>, Unfit> {
        let missing = || Unfit { cause: format!("no function is named `{name}`, in any spelling"), at: None };
        self.outline.function(name, owner, count).ok_or_else(missing)
    }

    fn class(&mut self, class: &Class) -> Result<(), Unfit> {
        let names = class.method_names();
        let ty = self.outline.class(&class.name, &names);
        let ty = ty.ok_or_else(|| Unfit { cause: format!("there is no `impl {}`", class.name), at: None })?;
        let owner = ty.name;
        let missing = |name| Unfit { cause: format!("`{owner}` has no method `{name}`, in any spelling"), at: None };
        let constructor = self.outline.method(ty, "new");
        let construction = match constructor {
            Some(constructor) => self.call(constructor, &class.params, &Returns::Nothing, "")?,
            None if class.params.is_empty() && self.outline.mentions("Default") => {
                format!("let result = {owner}::default();")
            }
            None => return Err(missing("new")),
        };
        self.lines.push((format!("call.construct(&{names:?}); {construction}"), constructor));
        self.lines.push(("let mut object = result; call.answer(&());".to_owned(), None));
        self.lines.push(("while let Some(method) = call.next_method() { match method {".to_owned(), None));
        for (index, function) in class.methods.iter().map(|method| &method.function).enumerate() {
            let definition = self.outline.method(ty, &function.name).ok_or_else(|| missing(&function.name))?;
            let call = self.call(definition, &function.params, &function.returns, "object")?;
            let answer = self.answer(definition, function)?;
            self.lines.push((format!("{index} => {{ {call} {answer} }}"), Some(definition)));
        }
        self.lines.push(("_ => {} } }".to_owned(), None));
        Ok(())
    }

    fn round_trip(&mut self, trip: &RoundTrip) -> Result<(), Unfit> {
        let encode = self.function(&trip.encode, &trip.class, 1)?;
        let decode = self.function(&trip.decode, &trip.class, 1)?;
        let encoding =
            self.call(encode, std::slice::from_ref(&trip.param), &Returns::Nothing, &self.new_object(encode))?;
        let given = format!("call.argument::<{}, _>(false)", marker(&Type::String));
        let text = format!("if call.function == 2 {{ {given} }} else {{ {encoding} result }}");
        self.lines.push((format!("let mut text: ::std::string::String = {text};"), Some(encode)));
        let answer = written(&trip.param.ty, "result");
        let decoding = invocation(self.outline, decode, &self.new_object(decode), &["text".to_owned()])?;
        self.lines.push((
            format!("if call.function == 1 {{ call.answer(&text); }} else {{ {decoding} {answer} }}"),
            Some(decode),
        ));
        Ok(())
    }

    /// Statements that read the arguments into `argument0`, `argument1`…, and leave what is returned in `result`.
    fn call(
        &self,
        definition: &Definition<'_>,
        params: &[Param],
        returns: &Returns,
        object: &str,
    ) -> Result<String, Unfit> {
        let (mut statements, mut arguments) = (String::new(), Vec::new());
        for (index, param) in params.iter().enumerate() {
            statements += &match (param.role, &param.ty, &param.api) {
                (.., Some(api)) if api.is_object() => {
                    arguments.push(format!("argument{index}"));
                    format!("call.hide(true); let mut argument{index} = {}; ", api.class)
                }
                (.., Some(_)) => "call.hide(false); ".to_owned(),
                (Role::Link([from, to]), ..) if from == to => format!("call.link({from}, {to}); "),
                (Role::Link([from, to]), ..) => {
                    format!("call.link({from}, {to}); argument{from} = call.head({from}); ")
                }
                (_, Type::Directions, _) => "call.directions(); ".to_owned(),
                (role, ty, _) => {
                    let is_generic = definition.params.get(arguments.len()).is_some_and(|param| param.is_generic);
                    let declared = if is_generic { self.vocabulary.spell(ty) } else { "_".to_owned() };
                    let marker = match role {
                        Role::NodeOf(structure) => format!("kata_driver::read::NodeOf<{structure}>"),
                        _ => marker(ty),
                    };
                    let hold = is_held(index, params, returns);
                    arguments.push(format!("argument{index}"));
                    format!("let mut argument{index} = call.argument::<{marker}, {declared}>({hold}); ")
                }
            };
        }
        Ok(statements + &invocation(self.outline, definition, object, &arguments)?)
    }

    fn answer(&self, definition: &Definition<'_>, function: &Function) -> Result<String, Unfit> {
        let answer = match &function.returns {
            Returns::Nothing => "call.answer(&());".to_owned(),
            Returns::Value(ty) => written(ty, "result"),
            Returns::Tuple(_) | Returns::PrefixOf(_) => "call.answer(&result);".to_owned(),
            Returns::NodeOf(index) => format!("call.want_node_of({index}); call.answer(&result);"),
            Returns::IndexIn(index) => format!("call.want_index_in({index}); call.answer(&result);"),
            Returns::CopyOf(index) => format!("call.want_copy_of({index}); call.answer(&result);"),
            Returns::Argument(index) => self.argument_afterwards(definition, function, *index)?,
        };
        let written = |index: usize| match function.params[index].api {
            Some(_) => Ok("call.answer(&kata_driver::secret::calls());".to_owned()),
            None => self.argument_afterwards(definition, function, index),
        };
        let after = function.read_afterwards().into_iter().map(written).collect::<Result<String, Unfit>>()?;
        Ok(if after.is_empty() { answer } else { format!("call.answer_in_parts(&mut |call| {{ {answer} {after} }});") })
    }

    fn argument_afterwards(
        &self,
        definition: &Definition<'_>,
        function: &Function,
        index: usize,
    ) -> Result<String, Unfit> {
        let Param { name, ty, .. } = &function.params[index];
        let position = function.params[..index].iter().filter(|param| param.is_passed()).count();
        match (passing(&definition.params[position]), self.vocabulary.is_shared(ty)) {
            (Passing::MutableBorrow, _) | (Passing::Borrow, true) => Ok(written(ty, &format!("argument{index}"))),
            (Passing::Value, true) => Ok(format!("call.answer_held({index});")),
            _ => Err(Unfit::at(definition, &format!("must take `{name}` as `&mut`, to change it"))),
        }
    }

    /// An expression for a new object on which a method can be called.
    fn new_object(&self, definition: &Definition<'_>) -> String {
        let owner = definition.owner().unwrap_or_default();
        let has_fields = |ty: &Definition<'_>| {
            let after_name = self.outline.tokens[ty.extent.clone()].iter().filter(|token| token.start > ty.at);
            !after_name.take(2).any(|token| matches!(token.text, ";" | "}" | ")"))
        };
        let is_in_sight = |ty: &&Definition<'_>| {
            ty.name == owner
                && (definition.scope.modules.starts_with(&ty.scope.modules) || has_own(self.outline, owner))
        };
        let ty = self
            .outline
            .all(Kind::Class)
            .filter(is_in_sight)
            .min_by_key(|ty| ty.scope.modules != definition.scope.modules);
        let mut written =
            ty.into_iter().flat_map(|ty| self.outline.lineage(ty)).filter(|ty| ty.origin != Origin::Alias);
        if self.outline.functions("new").any(|new| new.owner() == Some(owner) && new.params.is_empty()) {
            format!("{owner}::new()")
        } else if written.any(has_fields) {
            format!("{owner}::default()")
        } else {
            format!("{owner} {{}}")
        }
    }
}

/// The call itself, by its full path: a method of a trait such as `Ord` could otherwise take its place.
fn invocation(
    outline: &Outline<'_>,
    definition: &Definition<'_>,
    object: &str,
    arguments: &[String],
) -> Result<String, Unfit> {
    let (declared, given) = (definition.params.len(), arguments.len());
    if declared != given {
        let plural = if declared == 1 { "" } else { "s" };
        return Err(Unfit::at(definition, &format!("takes {declared} parameter{plural}, but is given {given}")));
    }
    let receiver = definition.receiver.as_ref().map(|receiver| match passing(receiver) {
        Passing::Value => object.to_owned(),
        Passing::Borrow => format!("&{object}"),
        Passing::MutableBorrow => format!("&mut {object}"),
    });
    let passed = definition.params.iter().zip(arguments).map(|(param, argument)| match passing(param) {
        Passing::Value => argument.clone(),
        Passing::Borrow => format!("kata_driver::read::lend(&mut {argument})"),
        Passing::MutableBorrow => format!("kata_driver::read::lend_mut(&mut {argument})"),
    });
    let passed = receiver.into_iter().chain(passed).collect::<Vec<_>>().join(", ");
    let (owner, name) = (definition.owner().unwrap_or("super"), definition.name);
    let mut heading = outline.tokens[definition.extent.clone()].iter().take_while(|token| token.start < definition.at);
    let block = if heading.any(|token| token.text == "unsafe") { "unsafe " } else { "" };
    Ok(format!("call.enter(); let result = {block}{{ {owner}::r#{name}({passed}) }}; call.leave();"))
}

fn passing(param: &Parameter<'_>) -> Passing {
    match param.ty.split(' ').take(4).collect::<Vec<_>>()[..] {
        ["&", "mut", ..] | ["&", "'", _, "mut"] => Passing::MutableBorrow,
        ["&", ..] => Passing::Borrow,
        _ => Passing::Value,
    }
}

/// Whether the driver needs an argument's nodes again: to find one, to tell them from others, or to free a cycle.
fn is_held(index: usize, params: &[Param], returns: &Returns) -> bool {
    matches!(returns, Returns::Argument(of) | Returns::NodeOf(of) | Returns::IndexIn(of) | Returns::CopyOf(of) if *of == index)
        || params
            .iter()
            .any(|param| matches!(param.role, Role::Link([of, _] | [_, of]) | Role::NodeOf(of) if of == index))
        || matches!(params[index].ty.innermost(), Type::GraphNode | Type::Record(Record::RandomList))
}

fn written(ty: &Type, variable: &str) -> String {
    let bit_cast = if *ty.innermost() == Type::Uint32 { "call.want_uint32(); " } else { "" };
    format!("{bit_cast}call.answer(&{variable});")
}

/// The driver's name for a type of the kata.
fn marker(ty: &Type) -> String {
    let name = match ty {
        Type::Array(element) | Type::List(element) => &format!("Array<{}>", marker(element)),
        Type::Int | Type::Long => "Integer",
        Type::Uint32 => "Uint32",
        Type::Float => "Float",
        Type::Bool => "Bool",
        Type::Char => "Char",
        Type::String | Type::Directions => "Text",
        Type::ListNode => "List",
        Type::TreeNode => "Tree",
        Type::GraphNode => "Graph",
        Type::Record(_) => "Table",
        Type::Maze => "Maze",
    };
    format!("kata_driver::read::{name}")
}
