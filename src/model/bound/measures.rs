//! The numbers that a formula can speak of: an integer for each parameter, and the width of each table.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use crate::Value;

/// Indexing gives [`Value::measure`] of the parameter with that index.
#[derive(Clone, Default)]
pub struct Measures {
    /// The measure of each parameter that is known so far, and the length of its first item.
    sides: Vec<[i64; 2]>,
    /// Those of the constructor, in a call of a method.
    constructor: Option<Rc<Measures>>,
}

/// One of the numbers of [`Measures`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    pub param: usize,
    pub is_width: bool,
    pub is_constructors: bool,
}

impl Measures {
    pub const NONE: Measures = Measures { sides: Vec::new(), constructor: None };

    pub fn of(values: &[Value]) -> Measures {
        Measures::NONE.beside(values)
    }

    /// The start of the measures of any method, given the constructor's arguments.
    pub fn for_methods(constructor: &[Value]) -> Measures {
        Measures { sides: Vec::new(), constructor: Some(Rc::new(Measures::of(constructor))) }
    }

    /// Those of other values, in a call of the same object.
    pub fn beside(&self, values: &[Value]) -> Measures {
        Measures { sides: values.iter().map(sides).collect(), constructor: self.constructor.clone() }
    }

    /// With one more parameter.
    pub fn and(mut self, measure: i64) -> Measures {
        self.sides.push([measure, 0]);
        self
    }

    pub fn count(&self) -> usize {
        self.sides.len()
    }

    pub fn update(&mut self, param: usize, value: &Value) {
        self.sides[param] = sides(value);
    }

    /// The measure and the width of the last parameter.
    pub fn last_mut(&mut self) -> Option<&mut [i64; 2]> {
        self.sides.last_mut()
    }

    /// What is not known yet counts as 0.
    pub fn get(&self, Measure { param, is_width, is_constructors }: Measure) -> i64 {
        let owner = if is_constructors { self.constructor.as_deref() } else { Some(self) };
        owner.and_then(|owner| owner.sides.get(param)).map_or(0, |sides| sides[usize::from(is_width)])
    }
}

fn sides(value: &Value) -> [i64; 2] {
    [value.measure(), value.items().first().map_or(0, |first| first.length() as i64)]
}

impl Index<usize> for Measures {
    type Output = i64;

    fn index(&self, param: usize) -> &i64 {
        &self.sides[param][0]
    }
}

impl IndexMut<usize> for Measures {
    fn index_mut(&mut self, param: usize) -> &mut i64 {
        &mut self.sides[param][0]
    }
}
