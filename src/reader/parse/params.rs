//! Reads a list of parameters: their names, their types, and how they refer to each other.

use super::document::Document;
use super::keys::{Key, given};
use super::tables::ParamTable;
use super::text::head;
use super::{api, constraints, param_name};
use crate::model::{Diagnostic, Param, Record, Role, Type, same_name};
use crate::spelling;

pub const MAZE_SIZE_HELP: &str = "add a `maze` parameter, or the integers `width` and `height`";

/// Far more than any problem has. Parameters are looked up by searching.
const MAX_PARAMS: usize = 64;

/// Whose parameters they are. All but a function take plain values only.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting<'a> {
    Function,
    RoundTrip,
    Constructor,
    /// With the constructor's parameters.
    Method(&'a [Param]),
}

/// There are none if a name or a type is unknown.
pub fn read(document: &Document<'_>, tables: &[Key<ParamTable>], setting: Setting<'_>) -> Option<Vec<Param>> {
    if let Some(extra) = tables.get(MAX_PARAMS) {
        document.forbid(extra, &format!("there may be at most {MAX_PARAMS} parameters"), "join some in an array");
        return None;
    }
    let mut params = Vec::new();
    for (index, table) in tables.iter().enumerate() {
        // Once a parameter is unknown, a mention of it is no mistake worth reporting.
        let earlier = (params.len() == index).then_some(&params[..]);
        let param = table.get().and_then(|table| param(document, table, earlier, setting));
        params.extend(param);
    }
    if params.len() < tables.len() {
        return None;
    }
    let mut directions = tables.iter().zip(&params).filter(|(_, param)| param.ty == Type::Directions);
    if let Some((table, _)) = directions.next().filter(|_| !give_maze_size(&params)) {
        document.forbid(&table.get()?.ty, "`directions` needs to know how large the maze is", MAZE_SIZE_HELP);
    }
    if let Some((table, _)) = directions.next() {
        document.forbid(&table.get()?.ty, "only one parameter can feed `randomizeDirection()`", "remove this one");
    }
    Some(params)
}

fn param(
    document: &Document<'_>,
    table: &ParamTable,
    earlier: Option<&[Param]>,
    setting: Setting<'_>,
) -> Option<Param> {
    let name = document.check(&table.name, |name| {
        if earlier.unwrap_or_default().iter().any(|param| same_name(&param.name, name)) {
            return Err(Diagnostic::new(format!("two parameters are named `{name}`"), "rename one of them"));
        }
        identifier(name)
    });
    let ty = document.check(&table.ty, |text| match read_type(text, setting)? {
        Type::Record(Record::QuadTree) => Err(Diagnostic::new("a quad tree can only be returned", "pass another type")),
        ty => Ok(ty),
    });
    let mut param = Param::new(&name?, ty?);
    if table.cycle_of.is_some() || table.joins.is_some() || table.node_of.is_some() {
        param.role = role(document, table, &param.ty, earlier?, setting)?;
    }
    let is_first_api = earlier.unwrap_or_default().iter().all(|param| param.api.is_none());
    if setting == Setting::Function && param.role == Role::Plain && is_first_api {
        param.api = given(&table.api).and_then(|table| api::read(document, table, &param.ty));
    } else {
        document.forbid(&table.api, "an API can only hide one plain parameter of a function", "remove this key");
    }
    param.constraints = constraints::read(document, table, &param, earlier, setting);
    Some(param)
}

fn role(
    document: &Document<'_>,
    table: &ParamTable,
    ty: &Type,
    earlier: &[Param],
    setting: Setting<'_>,
) -> Option<Role> {
    let whole = |name: &str, whole: &Type, fits: bool, wanted: &str| {
        if setting != Setting::Function {
            return Err(Diagnostic::new("only a function's parameter can point into another", "remove this key"));
        }
        if !fits {
            return Err(Diagnostic::new(format!("this key does not apply to {ty}"), format!("make the type {wanted}")));
        }
        let index = param_name::find(earlier, name, &format!("an earlier {whole}"), |ty| ty == whole)?;
        match earlier[index].role {
            Role::Plain => Ok(index),
            _ => Err(Diagnostic::new(format!("`{name}` is a single node"), "name the whole list or tree")),
        }
    };
    let list = |name: &String| whole(name, &Type::ListNode, *ty == Type::Int, "int");
    if let Some(key) = &table.joins {
        let others = table.cycle_of.as_ref().or(table.node_of.as_ref());
        document.forbid(others, "this key and `joins` exclude each other", "keep one of them");
        return document.check(key, |[from, to]| Ok([list(from)?, list(to)?])).map(Role::Link);
    }
    if let Some(key) = &table.cycle_of {
        document.forbid(&table.node_of, "`cycle_of` and `node_of` exclude each other", "keep one of them");
        return document.check(key, list).map(|list| Role::Link([list, list]));
    }
    let fits = matches!(ty, Type::ListNode | Type::TreeNode);
    document.check(&table.node_of, |name| whole(name, ty, fits, "TreeNode or ListNode")).map(Role::NodeOf)
}

pub fn read_type(text: &str, setting: Setting<'_>) -> Result<Type, Diagnostic> {
    let ty: Type = text.parse().map_err(|reason: String| match reason.rsplit_once("; ") {
        Some((message, help)) => {
            let innermost = text.rsplit('<').next().unwrap_or(text).trim_end_matches(['[', ']', '>']);
            let near = spelling::nearest(innermost, Type::names()).filter(|near| *near != innermost);
            Diagnostic::new(head(message), near.map_or(help.to_owned(), |near| format!("did you mean `{near}`?")))
        }
        None => Diagnostic::new(reason, "use a flatter type"),
    })?;
    match ty.innermost() {
        Type::Maze | Type::Directions if setting != Setting::Function => {
            Err(Diagnostic::new("mazes and directions are not for classes", "use them in a `[function]`"))
        }
        // A round trip gives back what it took, which a tree with empty `next` pointers cannot show.
        inner @ Type::Record(record)
            if setting != Setting::Function && (setting != Setting::RoundTrip || *record == Record::NextTree) =>
        {
            Err(Diagnostic::new(format!("`{inner}` is not for classes"), "use it in a `[function]`"))
        }
        Type::Record(Record::Interval) => Ok(ty),
        inner @ (Type::Maze | Type::Directions | Type::Record(_)) if *inner != ty => {
            Err(Diagnostic::new(format!("there are no lists of `{inner}`"), format!("use a single `{inner}`")))
        }
        _ => Ok(ty),
    }
}

/// Names are written into source code in every language, so they may hold nothing else.
pub fn identifier(name: &str) -> Result<String, Diagnostic> {
    let starts_well = name.trim_start_matches('_').starts_with(|letter: char| letter.is_ascii_alphabetic());
    if starts_well && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
        return Ok(name.to_owned());
    }
    let help = "use ASCII letters, digits and `_`, and start with a letter";
    Err(Diagnostic::new(format!("`{}` cannot be a name in code", head(name)), help))
}

pub fn give_maze_size(params: &[Param]) -> bool {
    let has_side = |side: &&str| params.iter().any(|param| param.name == *side && param.ty.integer_range().is_some());
    params.iter().any(|param| param.ty == Type::Maze) || ["width", "height"].iter().all(has_side)
}
