//! Draws the values of one input: each by its role and type, and within its constraints.

use super::Layout;
use super::domain::{Domain, Span};
use super::memory::Memory;
use super::palette::Palette;
use super::schedule::{MAX_ELEMENTS, Style};
use crate::model::{Bound, Bounds, Directions, Maze, Order, Param, Role, Sorted, Type, Value};

/// A kata that states no limit has hardly meant the largest that a type can hold.
const UNSTATED_LENGTH: usize = 100;
const UNSTATED_NUMBER: i64 = 1000;
/// More lists than this in one input share the room of so many.
const FULL_VALUES: usize = 4;

pub struct Generator {
    pub style: Style,
    pub palette: Palette,
    pub memory: Memory,
    /// [`Value::measure`] of the earlier arguments, and of the present one once its length is known.
    pub measures: Vec<i64>,
    /// How many numbers or characters one value may hold.
    pub room: usize,
    /// A length that the values are apt to share.
    usual_length: usize,
}

/// The least and the greatest legal length.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub min: usize,
    pub max: usize,
    /// Whether they follow from other values, which have set the scale already.
    pub is_tied: bool,
}

impl Generator {
    pub fn new(mut style: Style) -> Generator {
        let (palette, usual_length) = (Palette::new(&mut style), 1 + style.random.below(style.length + 1));
        Generator { style, palette, memory: Memory::default(), measures: Vec::new(), room: MAX_ELEMENTS, usual_length }
    }

    pub fn input(&mut self, layout: Layout) -> Vec<Value> {
        match layout {
            Layout::Params(params) => {
                let lists = params.iter().filter(|param| !is_scalar(param.value_type())).count();
                self.room = self.room * FULL_VALUES / lists.max(FULL_VALUES);
                self.arguments(params)
            }
            Layout::Calls(_, class) => self.calls(class),
        }
    }

    pub fn arguments(&mut self, params: &[Param]) -> Vec<Value> {
        let mut values = Vec::with_capacity(params.len());
        for _ in params {
            values.push(self.argument(params, &values));
        }
        values
    }

    /// A value for the parameter that comes after the `earlier` ones.
    pub fn argument(&mut self, params: &[Param], earlier: &[Value]) -> Value {
        self.measures.clear();
        self.measures.extend(earlier.iter().map(Value::measure).chain([0]));
        let param = &params[earlier.len()];
        let maze = param.constraints.cell_of.and_then(|maze| earlier[maze].as_maze());
        match (param.role, maze) {
            (Role::NodeOf(whole), _) => self.node_of(&earlier[whole]),
            (Role::CycleOf(_), _) => Value::Int(self.end_or_between(Domain::of(param, &self.measures).span())),
            (_, Some(maze)) => {
                let sides = [maze.width(), maze.height()].map(|side| Span::new(0, side as i64 - 1));
                Value::List(sides.map(|side| Value::Int(self.end_or_between(side))).to_vec())
            }
            _ if is_size(param) => self.size(param, params.iter().filter(|param| is_size(param)).count() > 1),
            _ => self.value(param, &param.ty, &param.constraints.len),
        }
    }

    /// `ty` is the parameter's type, or that of an item at some depth in it.
    pub fn value(&mut self, param: &Param, ty: &Type, len: &Option<Bounds>) -> Value {
        match ty {
            Type::Maze => self.maze(param),
            Type::Directions => self.directions().into(),
            Type::GraphNode => self.graph(self.lengths(len)),
            _ if is_scalar(ty) => {
                let domain = self.domain(param);
                domain.value(self.scalar(domain))
            }
            _ if is_strand(ty) => self.strand(param, ty, self.lengths(len)),
            _ => self.table(param, ty, self.lengths(len)),
        }
    }

    pub fn lengths(&self, bounds: &Option<Bounds>) -> Lengths {
        let unstated = if self.style.length < MAX_ELEMENTS { self.style.length } else { 0 };
        let (min, max) =
            bounds.as_ref().map_or((0, UNSTATED_LENGTH.max(unstated) as i64), |bounds| bounds.ints(&self.measures));
        let min = min.clamp(0, self.room as i64) as usize;
        let max = (max.max(0) as usize).min(self.room);
        let is_tied = is_tied(bounds);
        Lengths { min, max: if is_tied { max } else { max.min(self.style.max_size) }.max(min), is_tied }
    }

    /// One of the lengths, and mostly no more than `reach` above the least.
    pub fn length(&mut self, Lengths { min, max, is_tied }: Lengths, reach: usize) -> usize {
        if self.style.full {
            return reach.clamp(min, max);
        }
        let reach = if is_tied && self.style.random.one_in(2) { reach.saturating_mul(8) } else { reach };
        let most = max.min(min + reach);
        match self.style.random.below(12) {
            0 => min,
            1..=4 if (min..=most).contains(&self.usual_length) => self.usual_length,
            // There are few short values, so the longer ones need more of the draws.
            5..=8 => min + self.style.random.below(most - min + 1).max(self.style.random.below(most - min + 1)),
            _ => min + self.style.random.below(most - min + 1),
        }
    }

    /// The reach of each of two lengths that multiply.
    pub fn side(&self) -> usize {
        let length = self.style.length;
        if self.style.full || length <= 5 { length } else { 4 + (2 * length - 10).isqrt() }
    }

    /// Later bounds, this parameter's own among them, may speak of its length.
    pub fn settle_length(&mut self, param: &Param, ty: &Type, length: usize) {
        if let Some(measure) = self.measures.last_mut().filter(|_| *ty == param.ty) {
            *measure = length as i64;
        }
    }

    pub fn domain<'a>(&mut self, param: &'a Param) -> Domain<'a> {
        let stated = param.constraints.range.is_some() || *param.ty.innermost() == Type::Uint32;
        let most = self.measures.last().map_or(UNSTATED_NUMBER, |&length| length.max(UNSTATED_NUMBER));
        match Domain::of(param, &self.measures) {
            Domain::Whole(_) if !stated => Domain::Whole(Span::new(-most, most)),
            Domain::Fractions { min, max, .. } => {
                let (min, max) = if stated { (min, max) } else { (-most as f64, most as f64) };
                let crowded = param.constraints.distinct || param.constraints.sorted == Some(Sorted::Strict);
                let per_unit = if crowded { 1e6 } else { self.style.choose(&[1e3, 1.0, 4.0, 10.0]) };
                Domain::Fractions { min, max, per_unit }
            }
            domain => domain,
        }
    }

    /// A string, a flat list or a tree.
    fn strand(&mut self, param: &Param, ty: &Type, lengths: Lengths) -> Value {
        let distinct = param.constraints.distinct || param.constraints.sorted == Some(Sorted::Strict);
        if let Some(tree) = (*ty == Type::TreeNode).then(|| self.echo_tree(param)).flatten() {
            return tree;
        }
        let length = self.length(lengths, self.style.length);
        self.settle_length(param, ty, length);
        let domain = self.domain(param);
        let is_free = !distinct && !is_tied(&param.constraints.range);
        let echo = is_free.then(|| self.echo(domain, lengths)).flatten();
        let codes = echo.unwrap_or_else(|| self.fresh(length, param, domain, distinct));
        self.memory.keep(domain, &codes, &mut self.style.random);
        self.finish(param, ty, domain, codes)
    }

    /// Codes that owe nothing to earlier values.
    pub fn fresh(&mut self, length: usize, param: &Param, domain: Domain, distinct: bool) -> Vec<i64> {
        // A range that follows from a size is narrow already, and all of it matters.
        let shared = self.palette;
        if is_tied(&param.constraints.range) && !self.style.full && !self.style.random.one_in(3) {
            self.palette = Palette::WHOLE;
        }
        let mut codes = self.sequence(length, domain.span(), distinct);
        self.palette = shared;
        if domain.is_letters() && !distinct && !self.style.full && self.style.random.one_in(4) {
            // In ASCII, one bit is all that parts the cases of a letter.
            for code in codes.iter_mut().filter(|_| self.style.random.one_in(3)) {
                *code = domain.import(domain.export(*code) ^ 0x20).unwrap_or(*code);
            }
        }
        codes
    }

    /// Puts the codes in order where that is asked for, and gives them the form of a strand's type.
    pub fn finish(&mut self, param: &Param, ty: &Type, domain: Domain, mut codes: Vec<i64>) -> Value {
        let sorted = param.constraints.sorted.filter(|_| *ty != Type::String || *ty == param.ty);
        if let Some(sorted) = sorted {
            codes.sort_unstable();
            if sorted == Sorted::Strict {
                spread(&mut codes, domain.span());
            }
            if domain.is_letters() {
                codes.sort_by_key(|&code| domain.export(code));
            }
        }
        match (ty, domain) {
            (Type::String, Domain::Letters(alphabet)) => {
                Value::Str(codes.iter().map(|&code| alphabet[code as usize]).collect())
            }
            (Type::TreeNode, _) => self.tree(&codes),
            _ => Value::List(codes.into_iter().map(|code| domain.value(code)).collect()),
        }
    }

    fn size(&mut self, param: &Param, multiplies: bool) -> Value {
        let domain = Domain::of(param, &self.measures);
        // After a list it may be no size at all, but a target or an amount.
        let is_tied = is_tied(&param.constraints.range);
        if !self.style.full && !is_tied && self.memory.has_lists() && !self.style.random.one_in(3) {
            return Value::Int(self.scalar(domain));
        }
        let Span { low, high } = domain.span();
        // A window into a list costs most when it is half as long.
        let high =
            if is_tied && self.style.worst.is_some_and(|shape| shape % 3 != 0) { low.midpoint(high) } else { high };
        let max = if is_tied { high as usize } else { (high as usize).min(self.style.max_size) };
        let lengths = Lengths { min: low as usize, max: max.max(low as usize), is_tied };
        Value::Int(self.length(lengths, if multiplies { self.side() } else { self.style.length }) as i64)
    }

    fn end_or_between(&mut self, Span { low, high }: Span) -> i64 {
        let between = self.style.random.between(low, high);
        self.style.choose(&[between, low, high, between])
    }

    fn node_of(&mut self, whole: &Value) -> Value {
        let mut numbers: Vec<i64> = whole.items().iter().filter_map(Value::as_int).collect();
        numbers.sort_unstable();
        let unique: Vec<&[i64]> = numbers.chunk_by(i64::eq).filter(|equals| equals.len() == 1).collect();
        Value::Int(if unique.is_empty() { 0 } else { self.style.random.pick(&unique)[0] })
    }

    fn maze(&mut self, param: &Param) -> Value {
        let side = |generator: &mut Generator, bounds, most: usize| {
            let Lengths { min, max, is_tied } = generator.lengths(bounds);
            generator.length(Lengths { min: min.max(1), max: max.min(most).max(min).max(1), is_tied }, generator.side())
        };
        let height = side(self, &param.constraints.len, self.room.isqrt());
        self.settle_length(param, &Type::Maze, height);
        let width = side(self, &param.constraints.inner_len, self.room / height);
        Maze::walled(width.min(Maze::MAX_CELLS / height), height).into()
    }

    fn directions(&mut self) -> Directions {
        let seed = self.style.random.between(0, u32::MAX.into()) as u64;
        match self.style.choose(&[0, 1, 0, 0, 2, 0, 3, 0]) {
            0 => Directions::Seeded { seed },
            count => Directions::Listed((0..count).map(|_| Order::shuffled(&mut self.style.random)).collect()),
        }
    }
}

/// Whether an integer is likely to say how much work there is, as `n` does and a seed does not.
fn is_size(param: &Param) -> bool {
    let Some(range) = param.constraints.range.as_ref().filter(|_| param.ty.integer_range().is_some()) else {
        return false;
    };
    matches!(range.min, Bound::Int(0..=100)) && matches!(range.max, Bound::Int(..=1_000_000) | Bound::Formula { .. })
}

pub fn is_tied(bounds: &Option<Bounds>) -> bool {
    bounds
        .as_ref()
        .is_some_and(|bounds| [&bounds.min, &bounds.max].iter().any(|end| matches!(end, Bound::Formula { .. })))
}

pub fn is_scalar(ty: &Type) -> bool {
    matches!(ty, Type::Int | Type::Uint32 | Type::Long | Type::Float | Type::Bool | Type::Char)
}

/// Whether a value is made from one sequence of codes.
pub fn is_strand(ty: &Type) -> bool {
    matches!(ty, Type::String | Type::ListNode | Type::TreeNode) || ty.element().is_some_and(is_scalar)
}

/// Moves sorted codes apart as little as makes them differ.
pub fn spread(codes: &mut [i64], span: Span) {
    let mut floor = span.low;
    for (left, code) in (0..codes.len() as i64).rev().zip(codes) {
        *code = span.clamp((*code).max(floor).min(span.high.saturating_sub(left)));
        floor = code.saturating_add(1);
    }
}
