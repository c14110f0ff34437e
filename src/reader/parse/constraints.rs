//! Reads what a kata promises about one parameter, and refuses a promise that its type cannot keep.

use std::collections::HashSet;

use super::document::Document;
use super::params::Setting;
use super::tables::{End, Extent, Literal, Optional, ParamTable, Parity, Sorting};
use super::{param_name, rows};
use crate::model::{
    Alphabet, Bound, Bounds, Condition, Constraints, Diagnostic, Element, Elements, Known, Measures, Multiple, Param,
    Sorted, Type,
};

/// `earlier` is unknown if one of those parameters could not be read.
pub fn read(
    document: &Document<'_>,
    table: &ParamTable,
    param: &Param,
    earlier: Option<&[Param]>,
    setting: Setting<'_>,
) -> Constraints {
    let ty = param.value_type();
    let constructor = if let Setting::Method(constructor) = setting { Some(constructor) } else { None };
    let keys = Keys { document, ty, constructor: constructor.unwrap_or_default() };
    let inner = ty.innermost();
    let is_nested = ty.element().is_some_and(Type::has_length);
    let holds_numbers = inner.is_number() || inner.has_integer_fields();
    let holds_text = matches!(inner, Type::Char | Type::String);
    let is_sequence = ty.element().is_some() || (ty.has_nodes() && *ty != Type::GraphNode);
    let can_be_sorted = is_sequence && !matches!(ty, Type::Record(_)) && (holds_numbers || holds_text);

    let before = earlier.unwrap_or_default();
    let with_own_length: Vec<Param> = before.iter().chain(ty.has_length().then_some(param)).cloned().collect();
    let (before, with_own_length) = (keys.known(before), keys.known(&with_own_length));
    let can_be_read = |extent: &Extent| earlier.is_some() || !extent.has_formula();
    let bounds = |name, key: &Optional<Extent>, applies, read: &dyn Fn(&Extent) -> Result<Bounds, Diagnostic>| {
        keys.read(name, key, applies, |extent| can_be_read(extent).then(|| read(extent)).transpose()).flatten()
    };
    let inner_len = bounds("inner_len", &table.inner_len, is_nested || *ty == Type::Maze, &|extent| {
        lengths(extent, with_own_length)
    });
    let column = |extent: &Extent| can_be_read(extent).then(|| range(extent, inner, with_own_length)).transpose();
    let (rows, inner_len) = rows::read(&keys, table, inner_len, &column);
    let is_flat = (ty.element().is_some() && !is_nested && !inner.has_integer_fields()) || *ty == Type::ListNode;
    let holds_integers = holds_numbers && *inner != Type::Float;
    let rotated = keys.flag("rotated", &table.rotated, is_flat && (holds_numbers || holds_text));
    let sorted = keys.read("sorted", &table.sorted, can_be_sorted, sorted).flatten();
    let permutation = |&flag: &bool| match table.range {
        Some(_) => Ok(flag),
        None => Err(Diagnostic::new("`permutation` needs a `range`", "add one, such as `range = [1, \"n\"]`")),
    };
    Constraints {
        len: bounds("len", &table.len, ty.has_length(), &|extent| lengths(extent, before)),
        inner_len,
        range: bounds("range", &table.range, holds_numbers, &|extent| range(extent, inner, with_own_length)),
        max_total_len: keys.read("max_total_len", &table.max_total_len, is_nested, |&most| Ok(most)),
        rectangular: keys.flag("rectangular", &table.rectangular, is_nested),
        alphabet: keys.read("alphabet", &table.alphabet, holds_text, |text| alphabet(text).map(Alphabet::from_iter)),
        format: keys.read("format", &table.format, *inner == Type::String, |&format| Ok(format)),
        elements: elements(&keys, table),
        distinct: keys.flag("distinct", &table.distinct, is_sequence || *ty == Type::String),
        sorted: sorted.or(rotated.then_some(Sorted::Ascending)),
        rotated,
        permutation: keys.read("permutation", &table.permutation, is_flat && holds_integers, permutation) == Some(true),
        permutation_of: earlier.and_then(|earlier| {
            keys.read("permutation_of", &table.permutation_of, is_flat || *ty == Type::String, |name| {
                param_name::find(earlier, name, &format!("an earlier {ty}"), |other| other == ty)
            })
        }),
        multiple: multiple(&keys, table, holds_integers),
        rows,
        require: earlier.and_then(|earlier| conditions(&keys, table, earlier, param)).unwrap_or_default(),
        cell_of: earlier.and_then(|earlier| {
            keys.read("cell_of", &table.cell_of, ty.element() == Some(&Type::Int), |name| {
                param_name::find(earlier, name, "an earlier maze", |ty| *ty == Type::Maze)
            })
        }),
        across_calls: keys.read("across_calls", &table.across_calls, ty.integer_range().is_some(), |&order| {
            let misplaced = || Diagnostic::new("`across_calls` is for a parameter of a method", "remove it");
            constructor.map(|_| order).ok_or_else(misplaced)
        }),
    }
}

fn elements(keys: &Keys<'_>, table: &ParamTable) -> Elements {
    let inner = keys.ty.innermost();
    let (holds_integers, holds_text) = (inner.integer_range().is_some(), matches!(inner, Type::Char | Type::String));
    let element = |name, key| {
        keys.read(name, key, keys.ty.has_length() && (holds_integers || holds_text), |literal| match *literal {
            Literal::Int(number) if holds_integers => Ok(Element::Int(number)),
            Literal::Char(letter) if holds_text => Ok(Element::Char(letter)),
            _ => Err(Diagnostic::new(
                format!("`{name}` is of another type than the elements of {}", keys.ty),
                "write a character in quotes, and an integer without",
            )),
        })
    };
    Elements {
        first: element("first", &table.first),
        last: element("last", &table.last),
        includes: element("includes", &table.includes),
        excludes: keys.read("excludes", &table.excludes, holds_integers, |&number| Ok(Element::Int(number))),
    }
}

fn multiple(keys: &Keys<'_>, table: &ParamTable, applies: bool) -> Option<Multiple> {
    let parity = keys.read("parity", &table.parity, applies, |parity| {
        Ok(Multiple { of: 2, remainder: matches!(parity, Parity::Odd).into() })
    });
    let multiple = keys.read("multiple_of", &table.multiple_of, applies, |&of| match of {
        _ if parity.is_some() => Err(Diagnostic::new("`multiple_of` and `parity` exclude each other", "keep one")),
        0 => Err(Diagnostic::new("only 0 is a multiple of 0", "write a positive number")),
        _ => Ok(Multiple { of: of.into(), remainder: 0 }),
    });
    parity.or(multiple)
}

fn conditions(keys: &Keys<'_>, table: &ParamTable, earlier: &[Param], param: &Param) -> Option<Vec<Condition>> {
    keys.document.check(&table.require, |all| {
        let known = [earlier, std::slice::from_ref(param)].concat();
        all.each().iter().map(|text| Condition::read(text, keys.known(&known)).map_err(problem)).collect()
    })
}

/// The model gives a reason and the next step as one text.
pub fn problem(reason: String) -> Diagnostic {
    let (message, help) = reason.rsplit_once("; ").unwrap_or((&reason, "write a number"));
    Diagnostic::new(message, help)
}

/// The keys of a parameter of one type.
pub struct Keys<'a> {
    document: &'a Document<'a>,
    pub ty: &'a Type,
    constructor: &'a [Param],
}

impl Keys<'_> {
    pub fn read<T, U>(
        &self,
        name: &str,
        key: &Optional<T>,
        applies: bool,
        read: impl FnOnce(&T) -> Result<U, Diagnostic>,
    ) -> Option<U> {
        let misplaced =
            || Diagnostic::new(format!("`{name}` does not apply to {}", self.ty), "remove it, or change the type");
        self.document.check(key, |value| if applies { read(value) } else { Err(misplaced()) })
    }

    fn known<'k>(&'k self, params: &'k [Param]) -> Known<'k> {
        Known { params, constructor: self.constructor }
    }

    fn flag(&self, name: &str, key: &Optional<bool>, applies: bool) -> bool {
        self.read(name, key, applies, |&flag| Ok(flag)).unwrap_or(false)
    }
}

impl Extent {
    fn ends(&self) -> [&End; 2] {
        match self {
            Extent::Between([min, max]) => [min, max],
            Extent::Exactly(end) => [end, end],
        }
    }

    fn has_formula(&self) -> bool {
        self.ends().iter().any(|end| matches!(end, End::Formula(_)))
    }
}

pub fn lengths(extent: &Extent, known: Known<'_>) -> Result<Bounds, Diagnostic> {
    bounds(extent, known, Some((0, i64::MAX)), "a length")
}

pub fn range(extent: &Extent, ty: &Type, known: Known<'_>) -> Result<Bounds, Diagnostic> {
    if let Extent::Exactly(_) = extent {
        return Err(Diagnostic::new("`range` needs both of its ends", "write `[min, max]`"));
    }
    let ty = if ty.has_nodes() || ty.has_integer_fields() { &Type::Int } else { ty };
    bounds(extent, known, ty.integer_range(), &format!("of type {ty}"))
}

/// `integers` are the ends allowed; with none, any finite number is.
fn bounds(extent: &Extent, known: Known<'_>, integers: Option<(i64, i64)>, kind: &str) -> Result<Bounds, Diagnostic> {
    let bound = |end: &End| match (end, integers) {
        (End::Formula(text), _) => Bound::formula(text, known).map_err(problem),
        (&End::Int(number), Some((low, high))) if !(low..=high).contains(&number) => {
            Err(Diagnostic::new(format!("{number} cannot be {kind}"), format!("stay between {low} and {high}")))
        }
        (&End::Int(number), _) => Ok(Bound::Int(number)),
        (&End::Float(number), None) if number.is_finite() => Ok(Bound::Float(number)),
        (&End::Float(number), _) => {
            Err(Diagnostic::new(format!("{number:?} cannot be {kind}"), "write the number in digits, such as 100_000"))
        }
    };
    let [min, max] = extent.ends().map(bound);
    let (min, max, none) = (min?, max?, &Measures::NONE);
    if !extent.has_formula() && (min.int(none) > max.int(none) || min.float(none) > max.float(none)) {
        return Err(Diagnostic::new(
            format!("the minimum, {min}, is greater than the maximum, {max}"),
            "write `[min, max]`",
        ));
    }
    Ok(Bounds { min, max })
}

fn sorted(sorting: &Sorting) -> Result<Option<Sorted>, Diagnostic> {
    Ok(match sorting {
        Sorting::Plain(is_sorted) => is_sorted.then_some(Sorted::Ascending),
        Sorting::Strict(_) => Some(Sorted::Strict),
    })
}

/// Characters and ranges such as `a-z`, in the order written. A `-` that joins nothing is itself.
fn alphabet(text: &str) -> Result<Vec<char>, Diagnostic> {
    let written: Vec<char> = text.chars().collect();
    let (mut letters, mut seen, mut rest) = (Vec::new(), HashSet::new(), &written[..]);
    loop {
        let (first, last, length) = match *rest {
            [first, '-', last, ..] => (first, last, 3),
            [letter, ..] => (letter, letter, 1),
            [] if letters.is_empty() => return Err(Diagnostic::new("the alphabet is empty", "write one like \"a-z\"")),
            [] => return Ok(letters),
        };
        if first > last {
            let help = "swap its ends, or put a literal `-` first or last";
            return Err(Diagnostic::new(format!("the range `{first}-{last}` runs backwards"), help));
        }
        letters.extend((first..=last).filter(|&letter| seen.insert(letter)));
        rest = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dash_first_or_last_in_an_alphabet_is_itself() {
        let letters = |text| alphabet(text).map(String::from_iter).map_err(|problem| problem.message);
        assert_eq!(letters("a-c0-2 b").unwrap(), "abc012 ");
        assert_eq!(letters("-x-z").unwrap(), "-xyz");
        assert_eq!(letters("+*-").unwrap(), "+*-");
        assert_eq!(letters("+-*").unwrap_err(), "the range `+-*` runs backwards");
    }
}
