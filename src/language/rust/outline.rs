//! What a Rust file defines outside its function bodies and its tests.

use std::collections::HashSet;
use std::ops::Range;

use crate::language::scan::{self, Kind, Token};
use crate::model::Lang;

#[derive(Default)]
pub struct Outline<'a> {
    pub tokens: Vec<Token<'a>>,
    pub functions: Vec<Definition<'a>>,
    /// Its structs, enums and aliases, by the index of the token that names each.
    pub types: Vec<usize>,
    pub modules: Vec<Module<'a>>,
    /// The tokens of each `use`, `extern crate` and bodiless `mod` at the top, without the semicolon.
    pub imports: Vec<Range<usize>>,
}

pub struct Definition<'a> {
    /// Without `r#`.
    pub name: Token<'a>,
    /// The type in whose `impl` it stands.
    pub owner: Option<&'a str>,
    pub module: Option<usize>,
    pub receiver: Option<Passing>,
    pub params: Vec<Declared>,
}

#[derive(Clone, Copy)]
pub struct Declared {
    pub passing: Passing,
    /// Its type is left to the caller, so inference has nothing to go by.
    pub is_generic: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    Value,
    Borrow,
    MutableBorrow,
}

pub struct Module<'a> {
    pub name: &'a str,
    pub parent: Option<usize>,
    /// The bytes up to its closing brace.
    pub span: Range<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Outline<'a> {
        let tokens = scan::tokens(source, Lang::Rust);
        let mut outline = Outline::default();
        let text = |index| scan::text_at(&tokens, index);
        let closing = |open| scan::closing(&tokens, open).unwrap_or(tokens.len());
        let (mut module, mut owner, mut is_test, mut at) = (None, None, false, 0);
        while let Some(token) = tokens.get(at) {
            // The index of the last token to step over. An attribute's `test` lasts until its item has been skipped.
            let last = match token.text {
                "#" => {
                    let open = at + 1 + usize::from(text(at + 1) == "!");
                    let end = if text(open) == "[" { closing(open) } else { at };
                    let has = |word| (at..end).any(|index| text(index) == word);
                    is_test |= has("test") && !has("not") && !has("cfg_attr") && open == at + 1;
                    at = end + 1;
                    continue;
                }
                "(" | "[" => {
                    at = closing(at) + 1;
                    continue;
                }
                "{" => closing(at),
                ";" => at,
                _ if is_test => {
                    at += 1;
                    continue;
                }
                "}" => {
                    if owner.take().is_none() {
                        module = module.and_then(|index: usize| outline.modules[index].parent);
                    }
                    at
                }
                "mod" if text(at + 2) == "{" => {
                    outline.modules.push(Module { name: text(at + 1), parent: module, span: token.start..token.start });
                    module = Some(outline.modules.len() - 1);
                    at + 2
                }
                "use" | "mod" | "extern" if token.text != "extern" || text(at + 1) == "crate" => {
                    let end = (at..tokens.len()).find(|&index| text(index) == ";").unwrap_or(tokens.len());
                    outline.imports.extend((token.depth == 0).then_some(at..end));
                    end
                }
                "impl" => {
                    let body = body(&tokens, at);
                    owner = (text(body) == "{").then(|| implemented_type(&tokens[at + 1..body]));
                    body
                }
                "fn" => {
                    let body = body(&tokens, at);
                    outline.functions.extend(definition(&tokens[at + 1..body], owner, module));
                    if text(body) == "{" { closing(body) } else { body }
                }
                "struct" | "enum" | "type" if at + 1 < tokens.len() => {
                    outline.types.push(at + 1);
                    at
                }
                _ => at,
            };
            if let (Some(index), Some(next)) = (module, tokens.get(last + 1)) {
                outline.modules[index].span.end = next.start;
            }
            (is_test, at) = (false, last + 1);
        }
        Outline { tokens, ..outline }
    }

    /// The index of the token that names this type where the file defines it.
    pub fn own_type(&self, name: &str) -> Option<usize> {
        self.types.iter().copied().find(|&index| self.tokens[index].text == name)
    }

    pub fn has_module(&self, name: &str) -> bool {
        self.modules.iter().any(|module| module.name == name)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.tokens.iter().any(|token| token.text == name)
    }

    pub fn is_balanced(&self) -> bool {
        scan::is_balanced(&self.tokens)
    }
}

/// The index of the brace or semicolon that ends the header of the item at `start`.
fn body(tokens: &[Token<'_>], start: usize) -> usize {
    let mut open = 0;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        match token.text {
            "(" | "[" => open += 1,
            ")" | "]" => open -= 1,
            "{" | ";" if open == 0 => return index,
            _ => {}
        }
    }
    tokens.len()
}

/// The tokens that lie within no brackets, angle brackets included, with their indices. Openers count as outside.
fn outermost<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = (usize, &'t Token<'a>)> {
    let mut open = 0;
    tokens.iter().enumerate().filter(move |&(index, token)| {
        let was_outside = open == 0;
        match token.text {
            ">" if index > 0 && tokens[index - 1].text == "-" => {}
            "(" | "[" | "{" | "<" => open += 1,
            ")" | "]" | "}" | ">" => open -= 1,
            _ => {}
        }
        was_outside
    })
}

fn comma_separated<'t, 'a>(list: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let (mut items, mut start) = (Vec::new(), 0);
    for (comma, _) in outermost(list).filter(|(_, token)| token.text == ",") {
        items.push(&list[start..comma]);
        start = comma + 1;
    }
    items.push(&list[start..]);
    items
}

fn implemented_type<'a>(header: &[Token<'a>]) -> &'a str {
    let words = outermost(header).map(|(_, token)| token).filter(|token| token.kind == Kind::Word);
    words.map(|token| token.text).take_while(|word| *word != "where").last().unwrap_or_default()
}

fn definition<'a>(header: &[Token<'a>], owner: Option<&'a str>, module: Option<usize>) -> Option<Definition<'a>> {
    let header = if header.get(1)?.text == "#" { &header[2..] } else { header };
    let name = *header.first().filter(|name| name.kind == Kind::Word)?;
    let (open, _) = outermost(header).find(|(_, token)| token.text == "(")?;
    let generics = comma_separated(header.get(2..open).unwrap_or_default());
    let first_words = generics.iter().filter_map(|generic| generic.first()).filter(|token| token.kind == Kind::Word);
    let type_parameters: HashSet<&str> = first_words.map(|token| token.text).collect();
    let (mut receiver, mut params) = (None, Vec::new());
    for param in comma_separated(&header[open + 1..scan::closing(header, open)?]) {
        let colon = outermost(param).find(|(_, token)| token.text == ":").map(|(index, _)| index);
        let (pattern, ty) = colon.map_or((param, param), |colon| (&param[..colon], &param[colon + 1..]));
        if pattern.iter().any(|token| token.text == "self") {
            receiver = Some(passing(ty));
        } else if colon.is_some() {
            let is_generic = ty.iter().any(|token| token.text == "impl" || type_parameters.contains(token.text));
            params.push(Declared { passing: passing(ty), is_generic });
        }
    }
    Some(Definition { name, owner, module, receiver, params })
}

fn passing(ty: &[Token<'_>]) -> Passing {
    let texts: Vec<&str> = ty.iter().take(4).map(|token| token.text).collect();
    match texts[..] {
        ["&", "mut", ..] | ["&", "'", _, "mut"] => Passing::MutableBorrow,
        ["&", ..] => Passing::Borrow,
        _ => Passing::Value,
    }
}
