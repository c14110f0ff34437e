//! The numbers that a formula can speak of: integers, lengths, and a few facts about lists.

use std::ops::Index;
use std::rc::Rc;

use crate::Value;

/// Indexing gives [`Value::measure`] of the parameter with that index.
#[derive(Clone, Default)]
pub struct Measures {
    /// For each parameter that is known so far, by [`Aspect`].
    params: Vec<[i64; 4]>,
    /// Those of the constructor, in a call of a method.
    constructor: Option<Rc<Measures>>,
}

/// One of the numbers of [`Measures`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    pub param: usize,
    pub aspect: Aspect,
    pub is_constructors: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// An integer itself, or a length.
    Size,
    /// The length of the first item.
    Width,
    /// Of a list of integers; 0 if it is empty.
    Sum,
    Max,
}

impl Measures {
    pub const NONE: Measures = Measures { params: Vec::new(), constructor: None };

    pub fn of(values: &[Value]) -> Measures {
        Measures::NONE.beside(values)
    }

    /// The start of the measures of any method, given the constructor's arguments.
    pub fn for_methods(constructor: &[Value]) -> Measures {
        Measures { params: Vec::new(), constructor: Some(Rc::new(Measures::of(constructor))) }
    }

    /// Those of other values, in a call of the same object.
    pub fn beside(&self, values: &[Value]) -> Measures {
        Measures { params: values.iter().map(aspects).collect(), constructor: self.constructor.clone() }
    }

    /// With one more parameter, of which only the size is known.
    pub fn and(mut self, size: i64) -> Measures {
        self.params.push([size, 0, 0, 0]);
        self
    }

    pub fn count(&self) -> usize {
        self.params.len()
    }

    pub fn update(&mut self, param: usize, value: &Value) {
        self.params[param] = aspects(value);
    }

    /// Tells something about the last parameter, while its value is being made.
    pub fn settle(&mut self, aspect: Aspect, number: usize) {
        self.params.last_mut().into_iter().for_each(|last| last[aspect as usize] = number as i64);
    }

    /// What is not known yet counts as 0.
    pub fn get(&self, Measure { param, aspect, is_constructors }: Measure) -> i64 {
        let owner = if is_constructors { self.constructor.as_deref() } else { Some(self) };
        owner.and_then(|owner| owner.params.get(param)).map_or(0, |aspects| aspects[aspect as usize])
    }
}

fn aspects(value: &Value) -> [i64; 4] {
    let numbers = value.items().iter().map_while(Value::as_int);
    let (sum, max) =
        numbers.fold((0, None), |(sum, max): (i64, _), number| (sum.saturating_add(number), Some(number).max(max)));
    [value.measure(), value.items().first().map_or(0, |first| first.length() as i64), sum, max.unwrap_or(0)]
}

impl Index<usize> for Measures {
    type Output = i64;

    fn index(&self, param: usize) -> &i64 {
        &self.params[param][Aspect::Size as usize]
    }
}
