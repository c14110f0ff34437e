//! Gives pasted values to a signature's parameters, and holds them to its types and constraints.

use super::examples::{Example, Given};
use super::{Paste, literal};
use crate::model::{Case, Diagnostic, Directions, Maze, Order, Origin, Param, Signature, Type, Value, same_name};

impl Paste {
    /// The cases have no names, and their origin is the line of the paste.
    pub(super) fn fit(&self, example: &Example, signature: &Signature) -> Result<Vec<Case>, Diagnostic> {
        let count = signature.params().len();
        // A page may call the only parameter otherwise than its stub does. Two names would mean two parameters.
        let ignores_names = count == 1 && example.values.windows(2).all(|pair| pair[0].name == pair[1].name);
        // Only a test box holds several cases, and it has no answers.
        let groups: Vec<&[Given]> = match example.answer {
            Some(_) => vec![&example.values],
            None => example.values.chunks(count.max(1)).collect(),
        };
        let case = |group: &[Given]| {
            let location = self.location(group.first().map_or(example.offset, |given| given.offset));
            let values =
                group.iter().map(|given| (given.name.as_deref().filter(|_| !ignores_names), given.value.clone()));
            let input = input(values.collect(), signature).map_err(|problem| problem.at(Some(&location)))?;
            let expect = example.answer.as_ref().map(|given| {
                answer(given.value.clone(), &input, signature).map_err(|why| why.at(Some(&self.location(given.offset))))
            });
            Ok(Case { name: String::new(), origin: Origin::Written(location), expect: expect.transpose()?, input })
        };
        groups.into_iter().map(case).collect()
    }
}

/// The case that `name=value` arguments give, with `expect=` for its answer. Text needs no quotes.
pub fn arguments(words: &[String], signature: &Signature) -> Result<Case, Diagnostic> {
    let (mut values, mut expect) = (Vec::new(), None);
    for word in words {
        let (name, text) = word.split_once('=').ok_or_else(|| {
            let help = format!("write {}, in single quotes where a value has spaces", sample(signature));
            Diagnostic::new(format!("{} is not of the form name=value", Value::Str(word.clone()).brief()), help)
        })?;
        let name = name.trim();
        match signature.params().iter().find(|param| same_name(&param.name, name)) {
            None if name == "expect" && expect.is_some() => return Err(given_twice(name)),
            None if name == "expect" => expect = Some(argument(name, text, signature.answer_type())?),
            None => return Err(unknown_param(name, signature)),
            Some(param) => values.push((Some(name), argument(name, text, Some(param.value_type()))?)),
        }
    }
    let input = input(values, signature)?;
    let expect = expect.map(|value| answer(value, &input, signature)).transpose()?;
    Ok(Case { name: String::new(), origin: Origin::Remembered, input, expect })
}

fn argument(name: &str, text: &str, ty: Option<&Type>) -> Result<Value, Diagnostic> {
    if matches!(ty, Some(Type::String | Type::Char)) {
        let quoted = text.parse().ok().filter(|value| matches!(value, Value::Str(_)));
        return Ok(quoted.unwrap_or_else(|| Value::Str(text.to_owned())));
    }
    let trimmed = Paste::new(name, text).text;
    let trimmed = trimmed.trim();
    // What is already a literal is taken as it is, with every character of its strings.
    let read = text.parse().or_else(|_| match literal::read(trimmed)? {
        literal if literal.length == trimmed.len() => Ok(literal.value),
        _ => Err("there is more than one value here".to_owned()),
    });
    read.map_err(|reason: String| {
        let help = format!("write it as LeetCode does, in single quotes for the shell: '{name}=[\"a\", \"b\"]'");
        Diagnostic::new(format!("the value of `{name}` cannot be read: {reason}"), help)
    })
}

/// A value without a name is for the parameter at its place.
fn input(values: Vec<(Option<&str>, Value)>, signature: &Signature) -> Result<Vec<Value>, Diagnostic> {
    let params = signature.params();
    let mut places = vec![None; params.len()];
    for (place, (name, value)) in values.into_iter().enumerate() {
        let named = |name| params.iter().position(|param| same_name(&param.name, name)).ok_or(name);
        let index = name.map_or(Ok(place), named).map_err(|name| unknown_param(name, signature))?;
        let surplus =
            || Diagnostic::new("there are more values than parameters", format!("give {}", sample(signature)));
        if places.get_mut(index).ok_or_else(surplus)?.replace(value).is_some() {
            return Err(given_twice(&params[index].name));
        }
    }
    let given = |(param, value): (&Param, Option<Value>)| {
        let missing = || Diagnostic::new(format!("`{}` is missing", param.name), format!("give {}", sample(signature)));
        typed(value.ok_or_else(missing)?, Some(param.value_type()))
            .map_err(|why| misfit(format!("`{}`: {why}", param.name)))
    };
    let input = params.iter().zip(places).map(given).collect::<Result<_, _>>()?;
    let input = signature.admit_input(input).map_err(misfit)?;
    match signature.violation(&input) {
        Some(violation) => Err(Diagnostic::new(violation.reason, "change the value, or the constraint in kata.toml")),
        None => Ok(input),
    }
}

fn answer(value: Value, input: &[Value], signature: &Signature) -> Result<Value, Diagnostic> {
    let admitted = typed(value, signature.answer_type()).and_then(|value| signature.admit_answer(input, value));
    admitted.map_err(|why| misfit(format!("the answer: {why}")))
}

/// Mazes and directions are written as text, which only their type tells from a string.
fn typed(value: Value, ty: Option<&Type>) -> Result<Value, String> {
    match (ty, value) {
        (Some(Type::Maze), Value::Str(text)) => text.parse::<Maze>().map(Value::from),
        (Some(Type::Directions), Value::List(orders)) if !orders.is_empty() => {
            let orders = orders.iter().map(|order| order.as_str().unwrap_or_default().parse::<Order>());
            Ok(Directions::Listed(orders.collect::<Result<_, _>>()?).into())
        }
        (_, value) => Ok(value),
    }
}

fn misfit(reason: String) -> Diagnostic {
    Diagnostic::new(reason, "give values of the types in kata.toml, in the order of its parameters")
}

fn given_twice(name: &str) -> Diagnostic {
    Diagnostic::new(format!("`{name}` is given twice"), "give each parameter once in a case")
}

fn unknown_param(name: &str, signature: &Signature) -> Diagnostic {
    let name: String = name.chars().take(40).collect();
    Diagnostic::new(format!("there is no parameter `{name}`"), format!("give {}", sample(signature)))
}

pub fn sample(signature: &Signature) -> String {
    let params: Vec<String> = signature.params().iter().map(|param| format!("{}=…", param.name)).collect();
    format!("`{}`", params.join(" "))
}
