//! What a constraint speaks of: `nums.length`, `grid[i][j]`, `Node.val`, or a name that stands for one of them.

use std::collections::HashMap;

use crate::model::{Known, Param, Role, Type, same_name};

/// In the order in which formulas may refer to them: each only to earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    pub param: usize,
    pub facet: Facet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Facet {
    Len,
    InnerLen,
    /// The sum of the lengths of the items.
    TotalLen,
    /// Every number, at any depth.
    Numbers,
    /// The number at this place in each row.
    Column(usize),
}

/// A slot is `factor * x + shift`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub factor: i64,
    pub shift: i64,
}

impl Scale {
    pub const ONE: Scale = Scale { factor: 1, shift: 0 };

    pub fn apply(self, number: i64) -> i64 {
        number.saturating_mul(self.factor).saturating_add(self.shift)
    }
}

/// A parameter, or what `[i][j]` reaches in it.
pub struct Part<'t> {
    pub param: usize,
    pub indices: Vec<&'t str>,
}

#[derive(Default)]
pub struct Subjects {
    /// For a class, those of the constructor and then of each method.
    pub params: Vec<Param>,
    /// For each parameter, the index of the first one of its function, constructor or method.
    pub firsts: Vec<usize>,
    /// How many are the constructor's.
    pub shared: usize,
    /// Whether their types came from a loose stub, and so may still be widened or narrowed.
    pub is_loose: bool,
    /// Names that are no parameters, such as the `n` of `n == nums.length`.
    pub aliases: HashMap<String, Slot>,
    /// The same for a name that a slot follows from, such as the `n` of `edges.length == n - 1`.
    pub scaled: HashMap<String, (Slot, Scale)>,
    /// What the page calls a parameter, where the stub has another name.
    pub renamed: HashMap<String, usize>,
    /// For a size that equals an earlier one, that one.
    pub equals: HashMap<Slot, Slot>,
    /// How many columns the page names, by parameter.
    pub widths: HashMap<usize, usize>,
}

impl Slot {
    pub fn with(self, facet: Facet) -> Slot {
        Slot { facet, ..self }
    }
}

impl Subjects {
    /// Empty for what is not known.
    pub fn slots(&self, text: &str) -> Vec<Slot> {
        let text = text.trim();
        if let Some(slot) = self.alias(text) {
            return vec![slot];
        }
        if pattern!(r"^[Nn]ode\.val$").is_match(text) {
            let holders = self.with_nodes().into_iter().filter(|&param| self.params[param].ty != Type::GraphNode);
            return holders.map(|param| Slot { param, facet: Facet::Numbers }).collect();
        }
        if let Some(found) = pattern!(r"^sum\((.+\.length)\)$").captures(text) {
            let inner = self.slots(&found[1]).into_iter().filter(|slot| slot.facet == Facet::InnerLen);
            return inner.map(|slot| slot.with(Facet::TotalLen)).collect();
        }
        let measured = pattern!(r"^(?:(.+)\.(?:length|size)(?:\(\))?|len\((.+)\))$").captures(text);
        let part = measured.as_ref().and_then(|found| found.get(1).or(found.get(2))).map_or(text, |part| part.as_str());
        let slot = |part: Part<'_>| {
            let reached = self.type_of(&part)?;
            let is_number = reached.is_number() || (reached.has_integer_fields() && !reached.has_nodes());
            let places: Vec<Option<usize>> = part.indices.iter().map(|index| index.parse().ok()).collect();
            let facet = match (measured.is_some(), &places[..]) {
                (true, []) if reached.has_length() => Facet::Len,
                (true, [None | Some(0)]) if reached.has_length() => Facet::InnerLen,
                (false, &[None, Some(column)]) if is_number => Facet::Column(column),
                (false, _) if is_number && places.iter().all(Option::is_none) => Facet::Numbers,
                _ => return None,
            };
            Some(Slot { param: part.param, facet })
        };
        self.parts(part).into_iter().filter_map(slot).collect()
    }

    /// The page may write the name of a column with any index, as `ui`, `uj` or `u_i`.
    fn alias(&self, name: &str) -> Option<Slot> {
        let stem = |name: &str| name.replace('_', "").trim_end_matches(['i', 'j']).to_lowercase();
        let is_same =
            |(alias, slot): &(&String, &Slot)| matches!(slot.facet, Facet::Column(_)) && stem(alias) == stem(name);
        let respelt = || {
            self.aliases.iter().filter(is_same).min().filter(|_| !stem(name).is_empty() && self.parts(name).is_empty())
        };
        self.aliases.get(name).or_else(|| respelt().map(|(_, slot)| slot)).copied()
    }

    /// What `name[i][j]` stands for. Several methods of a class may have a parameter of that name.
    pub fn parts<'t>(&self, text: &'t str) -> Vec<Part<'t>> {
        if !pattern!(r"^\w+(\[(\w|\d+|row|col|index)\])*$").is_match(text) {
            return Vec::new();
        }
        let mut pieces = text.split(['[', ']']).filter(|piece| !piece.is_empty());
        let (name, indices) = (pieces.next().unwrap_or_default(), pieces.collect::<Vec<_>>());
        // `grid[i][i]` is only the diagonal.
        let is_diagonal = matches!(indices[..], [row, column] if row == column && row.parse::<u32>().is_err());
        let is_named =
            |&index: &usize| same_name(&self.params[index].name, name) || self.renamed.get(name) == Some(&index);
        let named = (0..self.params.len()).filter(is_named).filter(|_| !is_diagonal);
        named.map(|param| Part { param, indices: indices.clone() }).collect()
    }

    pub fn is_unknown(&self, name: &str) -> bool {
        self.parts(name).is_empty() && !self.aliases.contains_key(name) && !self.scaled.contains_key(name)
    }

    /// None if it has more indices than the parameter has levels.
    pub fn type_of(&self, part: &Part<'_>) -> Option<&Type> {
        part.indices.iter().try_fold(self.params[part.param].value_type(), |ty, _| ty.element())
    }

    /// The parameters of whose type this is true.
    pub fn having(&self, is_wanted: impl Fn(&Type) -> bool) -> Vec<usize> {
        let is_wanted = |param: &Param| param.role == Role::Plain && is_wanted(param.value_type());
        (0..self.params.len()).filter(|&index| is_wanted(&self.params[index])).collect()
    }

    /// The parameters that are whole lists, trees or graphs, or arrays of them.
    pub fn with_nodes(&self) -> Vec<usize> {
        self.having(|ty| ty.innermost().has_nodes())
    }

    pub fn earliest_equal(&self, mut slot: Slot) -> Slot {
        while let Some(&earlier) = self.equals.get(&slot) {
            slot = earlier;
        }
        slot
    }

    /// How a formula in kata.toml spells it, if one can.
    pub fn spelling(&self, slot: Slot) -> Option<String> {
        let Param { name, ty, constraints, .. } = &self.params[slot.param];
        match slot.facet {
            Facet::Len => Some(format!("len({name})")),
            Facet::InnerLen if constraints.rectangular => Some(format!("len({name}[0])")),
            Facet::Numbers => ty.integer_range().map(|_| name.clone()),
            _ => None,
        }
    }

    /// What a formula on this parameter may speak of: the earlier ones, and perhaps itself.
    pub fn known(&self, param: usize, with_itself: bool) -> Known<'_> {
        let first = self.firsts[param];
        Known {
            params: &self.params[first..param + usize::from(with_itself)],
            constructor: &self.params[..self.shared.min(first)],
        }
    }
}

/// A change stays only if it can be made, and the examples still fit.
pub fn attempt(
    subjects: &mut Subjects,
    fits: &dyn Fn(&Subjects) -> bool,
    change: impl FnOnce(&mut Subjects) -> bool,
) -> bool {
    let (before, fitted) = (subjects.params.clone(), fits(subjects));
    let stays = change(subjects) && (fits(subjects) || !fitted);
    if !stays {
        subjects.params = before;
    }
    stays
}
