//! The calls made on an object of a class, with arguments that meet each other.

use crate::generate::generator::{Generator, is_scalar, is_tied};
use crate::generate::lengths::Lengths;
use crate::generate::repair::repair_calls;
use crate::generate::scale::Scale;
use crate::generate::style::Kind;
use crate::model::{AcrossCalls, Class, Effect, History, Measures, Method, Param, Returns, Value};

/// One small input in so many ends in a row of random picks, long enough to show their odds.
const WITH_PICKS: usize = 40;
const PICKS: usize = 3000;

impl Generator {
    pub fn calls(&mut self, class: &Class) -> Vec<Value> {
        let mut names = vec![Value::Str(class.name.clone())];
        let mut args = vec![Value::List(self.arguments(&class.params))];
        self.measures = Measures::for_methods(args[0].items()).and(0);
        self.scale = Scale::of_calls(&self.style.kind);
        let lengths = self.lengths(&class.calls);
        let reach = if self.style.full { self.style.length } else { 3 * self.style.length };
        let count = self.length(Lengths { is_tied: false, ..lengths }, reach);
        let mut methods = self.methods(class, args[0].items(), count);
        let picker = class.methods.iter().position(|method| method.random.is_some());
        if let Some(picker) = picker.filter(|_| !self.style.full && self.style.random.one_in(WITH_PICKS)) {
            methods.resize(lengths.max.min(count + PICKS), picker);
        }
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
                    Some(value) if is_full || is_unique(param) || !self.style.random.one_in(3) => value,
                    Some(_) => self.value(param, &param.ty, &None),
                    None => self.argument(&function.params, &values),
                });
            }
            names.push(Value::Str(function.name.clone()));
            args.push(Value::List(values));
        }
        let mut input = vec![Value::List(names), Value::List(args)];
        repair_calls(class, &mut input);
        input
    }

    /// Which method each call makes. Some inputs fill the object first, and some favour one method.
    fn methods(&mut self, class: &Class, arguments: &[Value], count: usize) -> Vec<usize> {
        let filling = self.style.choose(&[0, 0, count / 2, 0, count / 2, count / 4]);
        let weights: Vec<usize> = class.methods.iter().map(|_| self.style.choose(&[1, 1, 2, 3])).collect();
        let (mut methods, mut history) = (Vec::new(), History::new(class, arguments));
        let is_query = |method: &Method| match method.effect {
            Some(effect) => !matches!(effect, Effect::Push | Effect::Insert),
            None => method.function.returns != Returns::Nothing,
        };
        let mut ready = Vec::new();
        while methods.len() < count {
            ready.clear();
            for (index, method) in class.methods.iter().enumerate() {
                if history.objection(method, &[]).is_none() {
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
            // What a call removes from a set depends on its arguments, which are not drawn yet.
            if class.methods[index].effect != Some(Effect::Remove) {
                history.record(&class.methods[index], &[]);
            }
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
        let codes = self.sequence(calls, domain.span(), is_unique(param));
        self.memory.keep(domain, &codes, &mut self.style.random);
        Some(codes.into_iter().rev().map(|code| domain.value(code)).collect())
    }
}

fn is_unique(param: &Param) -> bool {
    matches!(param.constraints.across_calls, Some(AcrossCalls::Strict | AcrossCalls::Distinct))
}
