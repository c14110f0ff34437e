//! The promise that a list or a tree is in order.

use crate::{Record, Tree, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorted {
    Ascending,
    Strict,
}

impl Sorted {
    /// With `rotated`, a list may begin anywhere in its order, and go on from the start.
    pub(super) fn check(self, ty: &Type, value: &Value, rotated: bool) -> Result<(), String> {
        match ty.element() {
            Some(inner @ (Type::Array(_) | Type::List(_) | Type::ListNode | Type::TreeNode)) => {
                value.items().iter().try_for_each(|item| self.check(inner, item, rotated))
            }
            Some(Type::Record(Record::Interval)) => {
                self.check_run(value.items().iter().flat_map(Value::items).collect(), false)
            }
            _ if *ty == Type::TreeNode => self.check_run(left_to_right(value.items()), false),
            _ => self.check_run(value.items().iter().collect(), rotated),
        }
    }

    fn check_run(self, mut run: Vec<&Value>, rotated: bool) -> Result<(), String> {
        if let Some(drop) = (1..run.len()).find(|&index| rotated && run[index - 1].total_cmp(run[index]).is_gt()) {
            run.rotate_left(drop);
        }
        let ascends = |pair: &&[&Value]| match pair[0] == pair[1] {
            true => self == Sorted::Ascending,
            false => pair[0].total_cmp(pair[1]).is_lt(),
        };
        let manner = if self == Sorted::Strict { "strictly ascending" } else { "sorted" };
        match run.windows(2).find(|pair| !ascends(pair)) {
            Some(_) if rotated => Err(format!("must be a {manner} list that was rotated, but no rotation of it is")),
            Some(pair) => Err(format!("must be {manner}, but {} comes before {}", pair[0].brief(), pair[1].brief())),
            None => Ok(()),
        }
    }
}

fn left_to_right(slots: &[Value]) -> Vec<&Value> {
    Tree::new(slots).in_order().into_iter().map(|node| &slots[node]).collect()
}
