//! What each language calls the types.

use crate::language;
use crate::model::{Lang, MAX_DEPTH, Record, Type};

const NAMES: [(Type, &str); 11] = [
    (Type::Int, "int Integer i32 number"),
    (Type::Uint32, "uint32_t u32 unsignedint"),
    (Type::Long, "long longlong Long i64 int64_t"),
    (Type::Float, "double Double float Float f64 f32"),
    (Type::Bool, "bool boolean Boolean"),
    (Type::Char, "char Character character"),
    (Type::String, "string String str"),
    (Type::ListNode, "ListNode"),
    (Type::TreeNode, "TreeNode"),
    (Type::GraphNode, "Node _Node"),
    (Type::Record(Record::Interval), "Interval"),
];

const MAZES: [&str; 5] =
    ["Vec<Vec<MazeCell>>", "vector<vector<MazeCell>>", "MazeCell[][]", "Object[][]", "List[List[Dict[str,bool]]]"];

/// The reason for a refusal follows the name of what has the type.
pub fn read(spelling: &str, lang: Lang) -> Result<Type, String> {
    let noise = pattern!(r#"\b(const|final|mut)\b|\b(std|typing) ?[:.] ?:?|\| *(None|null)|[\s&*'"]"#);
    let spelling = (language::of(lang).stub_style().usual_type)(spelling);
    let compact = noise.replace_all(&spelling, "");
    if compact.is_empty() {
        return Err("has no type".to_owned());
    }
    let is_shallow = compact.matches(['<', '[']).count() <= MAX_DEPTH;
    let ty = is_shallow.then(|| named(&compact, lang)).flatten();
    ty.ok_or_else(|| {
        format!("is a `{}`, which no type of kata stands for", compact.chars().take(60).collect::<String>())
    })
}

fn named(text: &str, lang: Lang) -> Option<Type> {
    if MAZES.contains(&text) {
        return Some(Type::Maze);
    }
    if let Some(element) = text.strip_suffix("[]") {
        return named(element, lang).map(Type::array_of);
    }
    // Python's stubs write a list of intervals as `[Interval]`.
    if let Some(element) = text.strip_prefix('[').and_then(|open| open.strip_suffix(']')) {
        return named(element, lang).map(Type::array_of);
    }
    let Some((outer, inner)) = text.strip_suffix(['>', ']']).and_then(|open| open.split_once(['<', '['])) else {
        return NAMES.into_iter().find(|(_, names)| names.split(' ').any(|name| name == text)).map(|(ty, _)| ty);
    };
    let inner = named(inner, lang)?;
    match outer {
        "List" if lang == Lang::Java => Some(Type::List(Box::new(inner))),
        "Vec" | "vector" | "List" | "list" | "Array" => Some(Type::array_of(inner)),
        "Option" | "Optional" | "Box" | "Rc" | "RefCell" => inner.has_nodes().then_some(inner),
        _ => None,
    }
}
