//! Draws the values of one input: each by its role and type, and within its constraints.

use super::Layout;
use super::domain::{Domain, Span};
use super::lengths::{Lengths, is_size};
use super::narrow::narrowed;
use super::patterns::{Memory, Pool};
use super::repair::repair;
use super::scale::Scale;
use super::style::{Kind, MAX_ELEMENTS, Style};
use crate::model::{Bound, Bounds, Directions, Maze, Measures, Order, Param, Record, Role, Type, Value};

/// A kata that states no limit has hardly meant the largest that a type can hold.
pub const UNSTATED_NUMBER: i64 = 1000;
/// More lists than this in one input share the room of so many.
const FULL_VALUES: usize = 4;

pub struct Generator {
    pub style: Style,
    pub pool: Pool,
    pub memory: Memory,
    /// [`Value::measure`] of the earlier arguments, and of the present one once its length is known.
    pub measures: Measures,
    /// How many numbers or characters one value may hold.
    pub room: usize,
    /// Of the present argument.
    pub scale: Scale,
    /// While the cells of a grid are drawn as one sequence.
    pub row_length: Option<usize>,
    /// Whether the input is one string or flat list, perhaps with numbers.
    pub has_one_sequence: bool,
    /// A length that the values are apt to share.
    pub usual_length: usize,
}

impl Generator {
    pub fn new(mut style: Style) -> Generator {
        let (pool, usual_length) = (Pool::new(&mut style), 1 + style.random.below(style.length + 1));
        let room = if let Kind::Hard(_, divisor) = style.kind { MAX_ELEMENTS / divisor } else { MAX_ELEMENTS };
        Generator {
            style,
            pool,
            memory: Memory::default(),
            measures: Measures::NONE,
            room,
            scale: Scale::WHOLE,
            row_length: None,
            has_one_sequence: false,
            usual_length,
        }
    }

    pub fn input(&mut self, layout: Layout) -> Vec<Value> {
        match layout {
            Layout::Params(params) => {
                let lists = params.iter().filter(|param| !is_scalar(param.value_type())).count();
                self.has_one_sequence = lists == 1 && params.iter().any(|param| is_flat(param.ty.as_input()));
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
        let measures = self.measures.beside(earlier);
        let has_conditions = params.iter().any(|param| !param.constraints.require.is_empty());
        let shares = has_conditions && self.style.choose(&[true, false]);
        let param = narrowed(params, &measures, shares);
        self.measures = measures.and(0);
        self.scale = Scale::of(&self.style.kind, params, earlier.len());
        let pool = self.pool;
        self.pool = pool.suited_to(Domain::of(&param, &self.measures), &self.style.kind);
        let mut value = self.by_role(&param, params, earlier);
        self.pool = pool;
        repair(&param, &mut value, earlier, &self.measures);
        value
    }

    fn by_role(&mut self, param: &Param, params: &[Param], earlier: &[Value]) -> Value {
        if let Some(other) = param.constraints.permutation_of {
            return earlier[other].with_parts(self.rearranged(earlier[other].parts()));
        }
        let maze = param.constraints.cell_of.and_then(|maze| earlier[maze].as_maze());
        match (param.role, maze) {
            (Role::NodeOf(whole), _) => self.node_of(&earlier[whole]),
            // An aimed input needs no luck to be tried without a cycle.
            (Role::Link(_), _) if matches!(self.style.kind, Kind::Around(_)) && self.style.turn.is_multiple_of(2) => {
                Value::Int(Domain::of(param, &self.measures).span().low)
            }
            (Role::Link(_), _) => Value::Int(self.end_or_between(Domain::of(param, &self.measures).span())),
            (_, Some(maze)) => {
                let sides = [maze.width(), maze.height()].map(|side| Span::new(0, side as i64 - 1));
                Value::List(sides.map(|side| Value::Int(self.end_or_between(side))).to_vec())
            }
            _ if is_size(param) => self.size(param, params.iter().filter(|param| is_size(param)).count() > 1),
            _ => self.value(param, param.value_type(), &param.constraints.len),
        }
    }

    /// `ty` is the parameter's type, or that of an item at some depth in it.
    pub fn value(&mut self, param: &Param, ty: &Type, len: &Option<Bounds>) -> Value {
        match ty {
            Type::Maze => self.maze(param),
            Type::Directions => self.directions().into(),
            Type::GraphNode => self.graph(self.lengths(len)),
            Type::Record(Record::Interval) => {
                let domain = self.domain(param);
                let start = self.scalar(domain);
                self.intervals(param, domain, &[start]).items()[0].clone()
            }
            _ if is_scalar(ty) => {
                let domain = self.domain(param);
                domain.value(self.scalar(domain))
            }
            _ if is_flat(ty) => self.flat(param, ty, self.lengths(len)),
            _ => self.table(param, ty, self.lengths(len)),
        }
    }

    pub fn domain<'a>(&mut self, param: &'a Param) -> Domain<'a> {
        self.column(param, usize::MAX)
    }

    /// Like [`Domain::of_column`], but narrower where the kata states no range.
    pub fn column<'a>(&mut self, param: &'a Param, column: usize) -> Domain<'a> {
        let stated = param.constraints.range_of_column(column).is_some() || *param.ty.innermost() == Type::Uint32;
        let most = self.measures.count().checked_sub(1).map_or(0, |last| self.measures[last]).max(UNSTATED_NUMBER);
        match Domain::of_column(param, column, &self.measures) {
            Domain::Whole(..) if !stated => Domain::whole(param, Span::new(-most, most)),
            Domain::Fractions { min, max, .. } => {
                let (min, max) = if stated { (min, max) } else { (-most as f64, most as f64) };
                let per_unit =
                    if param.constraints.has_no_repeats() { 1e6 } else { self.style.choose(&[1e3, 1.0, 4.0, 10.0]) };
                Domain::Fractions { min, max, per_unit }
            }
            domain => domain,
        }
    }

    pub fn end_or_between(&mut self, Span { low, high }: Span) -> i64 {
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

pub fn is_tied(bounds: Option<&Bounds>) -> bool {
    bounds.is_some_and(|bounds| [&bounds.min, &bounds.max].iter().any(|end| matches!(end, Bound::Formula { .. })))
}

pub fn is_scalar(ty: &Type) -> bool {
    matches!(ty, Type::Int | Type::Uint32 | Type::Long | Type::Float | Type::Bool | Type::Char)
}

/// Whether a value is made from one sequence of codes.
pub fn is_flat(ty: &Type) -> bool {
    let is_item = |item: &Type| is_scalar(item) || *item == Type::Record(Record::Interval);
    *ty == Type::String || (ty.has_nodes() && *ty != Type::GraphNode) || ty.element().is_some_and(is_item)
}
