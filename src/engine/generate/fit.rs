//! Brings an edited input back within its constraints, as far as that takes no new choice.

use super::items_mut;
use crate::generate::Layout;
use crate::generate::domain::Domain;
use crate::generate::generator::is_tied;
use crate::generate::repair::repair;
use crate::generate::shrink::removal::{Axis, remove};
use crate::model::{Bounds, Param, Role, Type, Value};

impl Layout<'_> {
    pub(super) fn fit(self, input: &mut [Value]) {
        for (params, values) in self.argument_lists(input) {
            let mut measures: Vec<i64> = values.iter().map(Value::measure).collect();
            for (index, param) in params.iter().enumerate() {
                let (earlier, [value, ..]) = values.split_at_mut(index) else { break };
                shorten(value, &param.ty, Axis::Along, &param.constraints.len, &measures);
                measures[index] = value.measure();
                shorten(value, &param.ty, Axis::Across, &param.constraints.inner_len, &measures);
                clamp_numbers(param, value, earlier, &measures);
                repair(param, value, earlier, &measures);
                measures[index] = value.measure();
            }
        }
    }
}

fn shorten(value: &mut Value, ty: &Type, axis: Axis, bounds: &Option<Bounds>, measures: &[i64]) {
    let Some(most) =
        bounds.as_ref().filter(|_| is_tied(bounds.as_ref())).map(|bounds| bounds.max.int(measures).max(0) as usize)
    else {
        return;
    };
    if axis.extent(value) > most {
        remove(value, ty, axis, &(most..usize::MAX));
    }
}

fn clamp_numbers(param: &Param, value: &mut Value, earlier: &[Value], measures: &[i64]) {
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
        Role::CycleOf(_) => clamp_all(value, Domain::of(param, measures)),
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
