//! Brings an edited input back within its constraints, as far as that takes no new choice.

use super::items_mut;
use crate::generate::Layout;
use crate::generate::domain::Domain;
use crate::generate::generator::is_tied;
use crate::generate::repair::{repair, repair_calls};
use crate::generate::shrink::removal::{Axis, remove};
use crate::model::{Bounds, Measures, Param, Record, Role, Type, Value};

impl Layout<'_> {
    pub(super) fn fit(self, input: &mut [Value]) {
        let start = self.start(input);
        for (params, values) in self.argument_lists(input) {
            let mut measures = start.beside(values);
            for (index, param) in params.iter().enumerate() {
                let (earlier, [value, ..]) = values.split_at_mut(index) else { break };
                shorten(value, param.value_type(), Axis::Along, &param.constraints.len, &measures);
                measures.update(index, value);
                shorten(value, param.value_type(), Axis::Across, &param.constraints.inner_len, &measures);
                measures.update(index, value);
                clamp_numbers(param, value, earlier, &measures);
                repair(param, value, earlier, &measures);
                measures.update(index, value);
            }
        }
        if let Layout::Calls(_, class) = self {
            repair_calls(class, input);
        }
    }
}

fn shorten(value: &mut Value, ty: &Type, axis: Axis, bounds: &Option<Bounds>, measures: &Measures) {
    let Some(most) =
        bounds.as_ref().filter(|_| is_tied(bounds.as_ref())).map(|bounds| bounds.max.int(measures).max(0) as usize)
    else {
        return;
    };
    if axis.extent(value) > most {
        remove(value, ty, axis, &(most..usize::MAX));
    }
}

fn clamp_numbers(param: &Param, value: &mut Value, earlier: &[Value], measures: &Measures) {
    if let Some(maze) = param.constraints.cell_of.and_then(|maze| earlier[maze].as_maze()) {
        for (place, side) in items_mut(value).iter_mut().zip([maze.width(), maze.height()]) {
            *place = Value::Int(place.measure().min(side as i64 - 1));
        }
    }
    match param.role {
        Role::NodeOf(whole) if !earlier[whole].items().contains(value) => {
            let nearest = earlier[whole]
                .items()
                .iter()
                .filter_map(Value::as_int)
                .min_by_key(|node| node.abs_diff(value.measure()));
            *value = Value::Int(nearest.unwrap_or(0));
        }
        Role::Link(_) => clamp_all(value, Domain::of(param, measures)),
        _ if param.ty == Type::Record(Record::RandomList) => {}
        _ if is_tied(param.constraints.range.as_ref()) => clamp_all(value, Domain::of(param, measures)),
        _ => {}
    }
}

fn clamp_all(value: &mut Value, domain: Domain) {
    match (value, domain) {
        (value @ Value::Int(_), _) => *value = domain.value(domain.span().clamp(domain.code_of(value.measure()))),
        (Value::Float(number), Domain::Fractions { min, max, .. }) => *number = number.min(max).max(min),
        (value, _) => items_mut(value).iter_mut().for_each(|item| clamp_all(item, domain)),
    }
}
