//! The calls made on an object of a class, with arguments that meet each other.

use crate::generate::generator::{Generator, is_scalar, is_tied};
use crate::generate::lengths::Lengths;
use crate::generate::scale::Scale;
use crate::generate::style::Kind;
use crate::model::{Class, Method, Param, Returns, Value};

impl Generator {
    pub fn calls(&mut self, class: &Class) -> Vec<Value> {
        let mut names = vec![Value::Str(class.name.clone())];
        let mut args = vec![Value::List(self.arguments(&class.params))];
        self.scale = Scale::of_calls(&self.style.kind);
        let lengths = self.lengths(&class.calls);
        let reach = if self.style.full { self.style.length } else { 3 * self.style.length };
        let count = self.length(Lengths { is_tied: false, ..lengths }, reach);
        let methods = self.methods(class, count);
        // The numbers for one parameter make one pattern over all the calls, such as ascending keys.
        let mut patterns: Vec<Vec<Option<Vec<Value>>>> = Vec::new();
        for (index, method) in class.methods.iter().enumerate() {
            let calls = methods.iter().filter(|&&called| called == index).count();
            patterns.push(method.function.params.iter().map(|param| self.pattern(param, calls)).collect());
        }
        // In a regular shape the words are all of one length, so that none can be told from another early.
        let is_full = self.style.full;
        self.style.full = matches!(self.style.kind, Kind::Hard(..));
        self.room /= count.max(1);
        self.style.length = if is_full { self.room.min(self.style.length) } else { self.side().div_ceil(2) + 1 };
        for index in methods {
            let function = &class.methods[index].function;
            let mut values = Vec::with_capacity(function.params.len());
            for (param, pattern) in function.params.iter().zip(&mut patterns[index]) {
                let patterned = pattern.as_mut().and_then(Vec::pop);
                values.push(match patterned {
                    Some(value) if is_full || !self.style.random.one_in(3) => value,
                    Some(_) => self.value(param, &param.ty, &None),
                    None => self.argument(&function.params, &values),
                });
            }
            names.push(Value::Str(function.name.clone()));
            args.push(Value::List(values));
        }
        vec![Value::List(names), Value::List(args)]
    }

    /// Which method each call makes. Some inputs fill the object first, and some favour one method.
    fn methods(&mut self, class: &Class, count: usize) -> Vec<usize> {
        let filling = self.style.choose(&[0, 0, count / 2, 0, count / 2, count / 4]);
        let weights: Vec<usize> = class.methods.iter().map(|_| self.style.choose(&[1, 1, 2, 3])).collect();
        let (mut methods, mut called) = (Vec::new(), vec![false; class.methods.len()]);
        let was_called = |name: &String, called: &[bool]| {
            class.methods.iter().zip(called).any(|(method, &called)| called && method.function.name == *name)
        };
        let is_query = |method: &Method| method.function.returns != Returns::Nothing;
        let mut ready = Vec::new();
        while methods.len() < count {
            ready.clear();
            for (index, method) in class.methods.iter().enumerate() {
                if method.after.as_ref().is_none_or(|first| was_called(first, &called)) {
                    let is_timely = if methods.len() < filling {
                        !is_query(method)
                    } else {
                        methods.len() + 1 < count || is_query(method)
                    };
                    ready.extend(std::iter::repeat_n(index, weights[index] * if is_timely { 8 } else { 1 }));
                }
            }
            if ready.is_empty() {
                break;
            }
            let index = *self.style.random.pick(&ready);
            called[index] = true;
            methods.push(index);
        }
        methods
    }

    /// The arguments of a plain scalar parameter, the last first.
    fn pattern(&mut self, param: &Param, calls: usize) -> Option<Vec<Value>> {
        if !is_scalar(&param.ty) || !param.is_passed() || is_tied(param.constraints.range.as_ref()) {
            return None;
        }
        let domain = self.domain(param);
        let codes = self.sequence(calls, domain.span(), false);
        self.memory.keep(domain, &codes, &mut self.style.random);
        Some(codes.into_iter().rev().map(|code| domain.value(code)).collect())
    }
}
