//! What a JavaScript file defines and reads. The driver finds the solution by reflection.

use std::collections::HashSet;
use std::ops::Range;

use crate::model::Lang;
use crate::outline::{Base, Definition, Kind, MAX_NESTING, Outline, Parameter, Scope};
use crate::scan::{self, Token};

/// What may stand between the start of a definition and its name.
const PREFIXES: [&str; 10] = ["export", "default", "var", "let", "const", "class", "async", "function", "*", "static"];

pub fn read(source: &str) -> Outline<'_> {
    of_tokens(source, Lang::JavaScript, scan::tokens(source, Lang::JavaScript))
}

pub fn of_tokens<'a>(source: &'a str, lang: Lang, tokens: Vec<Token<'a>>) -> Outline<'a> {
    let mut reader = Reader { tokens: &tokens, definitions: Vec::new() };
    reader.block(0..tokens.len(), &Scope::default(), 0);
    let mut definitions = reader.definitions;
    // A function declaration is hoisted, so it gives way to a `var` of its name even if that stands above it.
    let unique = unique_names(&tokens, &definitions);
    definitions.sort_by_key(|found| keyword(&tokens, found).text != "function" || unique.contains(found.name));
    Outline::new(source, lang, tokens, definitions)
}

/// The names of the top level that a `let`, `const` or `class` declares, and that nothing may declare again.
pub fn unique_names<'a>(tokens: &[Token<'a>], definitions: &[Definition<'a>]) -> HashSet<&'a str> {
    let is_unique = |found: &&Definition<'a>| matches!(keyword(tokens, found).text, "let" | "const" | "class");
    definitions.iter().filter(|found| found.scope.depth() == 0).filter(is_unique).map(|found| found.name).collect()
}

/// The first token of a definition, past any `export`.
pub fn keyword<'a>(tokens: &[Token<'a>], definition: &Definition<'a>) -> Token<'a> {
    let own = &tokens[definition.extent.clone()];
    *own.iter().find(|token| !matches!(token.text, "export" | "default")).unwrap_or(&own[0])
}

struct Reader<'t, 'a> {
    tokens: &'t [Token<'a>],
    definitions: Vec<Definition<'a>>,
}

impl<'a> Reader<'_, 'a> {
    /// Reads the top level, or the members of a class or an object.
    fn block(&mut self, span: Range<usize>, scope: &Scope<'a>, nesting: usize) {
        let tokens = &self.tokens[..span.end];
        let text = |index| scan::text_at(tokens, index);
        let mut at = span.start;
        while at < span.end {
            let before = |distance| at.checked_sub(distance).map_or("", text);
            let is_declared = before(1) == "function" || [before(2), before(1)] == ["function", "*"];
            let last = match [text(at + 1), text(at + 2)] {
                _ if !tokens[at].is_word() || nesting > MAX_NESTING => None,
                _ if before(1) == "class" => self.class(self.start(Kind::Class, at, scope), at, span.end, nesting),
                ["(", _] if is_declared || nesting > 0 => self.function(self.start(Kind::Function, at, scope), at + 1),
                ["=", "=" | ">"] => None,
                ["=", _] => self.assignment(at, span.end, scope, nesting),
                [":", _] if nesting > 0 => self.assignment(at, span.end, scope, nesting),
                ["{", _] if text(at) == "default" => Some(self.members(at + 1, span.end, scope, nesting)),
                ["{", _] if matches!(text(at), "export" | "import" | "var" | "let" | "const") => {
                    Some(self.names(at + 1, span.end, scope))
                }
                _ => None,
            };
            at = 1 + last.unwrap_or_else(|| scan::group_end(tokens, at));
        }
    }

    /// A definition from its first word up to its name.
    fn start(&self, kind: Kind, name: usize, scope: &Scope<'a>) -> Definition<'a> {
        let prefixes = self.tokens[..name].iter().rev().take(4).take_while(|token| PREFIXES.contains(&token.text));
        Definition::new(kind, &self.tokens[name], scope, name - prefixes.count()..name + 1)
    }

    /// Reads what is given to the name at this index. Like those below, it returns the last index that it has read.
    fn assignment(&mut self, name: usize, end: usize, scope: &Scope<'a>, nesting: usize) -> Option<usize> {
        let text = |index| scan::text_at(&self.tokens[..end], index);
        let before = |distance| name.checked_sub(distance).map_or("", text);
        let mut found = self.start(Kind::Function, name, scope);
        if before(1) == "." {
            let distance = if matches!(before(2), "prototype" | "exports") && before(3) == "." { 4 } else { 2 };
            found.extent.start = name.checked_sub(distance)?;
            if !matches!(before(distance), "module" | "exports" | "globalThis") {
                found.scope = scope.inside(before(distance));
            }
        }
        let value = name + 2 + usize::from(text(name + 2) == "async");
        match text(value) {
            "function" => {
                let open = (value + 1..value + 4).find(|&open| text(open) == "(")?;
                // `module.exports = function solve() {…}` goes by its own name.
                self.function(
                    if found.name == "exports" { self.start(found.kind, open - 1, scope) } else { found },
                    open,
                )
            }
            "class" if found.name != "exports" => {
                self.class(Definition { kind: Kind::Class, ..found }, value, end, nesting)
            }
            "{" if found.name == "exports" => Some(self.members(value, end, scope, nesting)),
            "{" => {
                let inside = if found.name == "prototype" { found.scope.clone() } else { scope.inside(found.name) };
                self.definitions.push(Definition { kind: Kind::Variable, ..found });
                Some(self.members(value, end, &inside, nesting))
            }
            _ if [1, 2].map(|ahead| text(scan::group_end(&self.tokens[..end], value) + ahead)) == ["=", ">"] => {
                self.function(found, value)
            }
            _ => {
                let is_name = !matches!(text(value + 1), "(" | "." | "[" | "?" | "|" | "&" | "=");
                let name = self.tokens.get(value..=value).filter(|_| is_name).unwrap_or_default();
                let bases = Base::aliased(name, Lang::JavaScript);
                self.definitions.push(Definition { kind: Kind::Variable, bases, ..found });
                None
            }
        }
    }

    /// Reads a function from its parameters on. An arrow function needs neither parentheses nor braces.
    fn function(&mut self, mut function: Definition<'a>, open: usize) -> Option<usize> {
        let (tokens, close) = (self.tokens, scan::group_end(self.tokens, open));
        let is_arrow = scan::text_at(tokens, close + 1) == "=";
        let brace = close + if is_arrow { 3 } else { 1 };
        function.body = (scan::text_at(tokens, brace) == "{").then(|| brace + 1..scan::group_end(tokens, brace));
        let last = function.body.as_ref().map(|body| body.end).or(is_arrow.then_some(close))?;
        function.extent.end = tokens.len().min(last + 1);
        let list = if open == close { &tokens[open..=open] } else { &tokens[open + 1..close] };
        let parameter = |param: &[Token<'a>]| {
            let (pattern, default) = scan::split_once(param, "=", Lang::JavaScript);
            let is_optional = default.is_some() || param[0].text == ".";
            Parameter { name: pattern.last().map_or("", |name| name.text), is_optional, ..Parameter::default() }
        };
        function.params = scan::comma_separated(list, Lang::JavaScript).map(parameter).collect();
        // A class of the older style is a function with a capital.
        if function.scope.depth() == 0 && function.name.trim_start_matches('_').starts_with(char::is_uppercase) {
            self.definitions.push(Definition { kind: Kind::Class, ..function.clone() });
            function.scope = function.scope.inside(function.name);
        }
        self.definitions.push(function);
        Some(last)
    }

    fn class(&mut self, mut class: Definition<'a>, from: usize, end: usize, nesting: usize) -> Option<usize> {
        let open = scan::next_of(&self.tokens[..end], from, &["{"]);
        let close = scan::group_end(&self.tokens[..end], open);
        (class.extent.end, class.body) = (end.min(close + 1), (open < end).then_some(open + 1..close));
        let extended = scan::split_once(&self.tokens[from..open], "extends", Lang::JavaScript).1;
        class.bases = Base::all(extended.unwrap_or_default(), Lang::JavaScript);
        let inside = class.scope.inside(class.name);
        self.definitions.push(class);
        Some(self.members(open, end, &inside, nesting))
    }

    /// Reads the names that `{ a, b as c }` or `{ a, b: c }` gives a value.
    fn names(&mut self, open: usize, end: usize, scope: &Scope<'a>) -> usize {
        let close = scan::group_end(&self.tokens[..end], open);
        for name in open + 1..close {
            if self.tokens[name].is_word() && matches!(scan::text_at(self.tokens, name + 1), "," | "}") {
                let variable = Definition::new(Kind::Variable, &self.tokens[name], scope, name..name + 1);
                let renamed = if self.tokens[name - 1].text == "as" { &self.tokens[name - 2..name - 1] } else { &[] };
                let bases = Base::aliased(renamed, Lang::JavaScript);
                self.definitions.push(Definition { bases, variant: name as u64, ..variable });
            }
        }
        close
    }

    fn members(&mut self, open: usize, end: usize, scope: &Scope<'a>, nesting: usize) -> usize {
        let close = scan::group_end(&self.tokens[..end], open);
        self.block(open + 1..close, scope, nesting + 1);
        close
    }
}

/// Whether the source reads the `element` or `priority` of something, as users of the older priority queues do.
pub fn reads_entries(source: &str) -> bool {
    let tokens = scan::tokens(source, Lang::JavaScript);
    let is_field = |token: &Token<'_>| matches!(token.text, "element" | "priority");
    tokens.windows(2).enumerate().any(|(index, pair)| match (pair[0].text, pair[1].text) {
        (".", _) => is_field(&pair[1]),
        ("const" | "let" | "var" | "(", "{") => scan::closing(&tokens, index + 1).is_some_and(|end| {
            // In parentheses, braces take an object apart only before `=` or `) =>`.
            let is_pattern = pair[0].text != "(" || tokens[end..].iter().take(3).any(|token| token.text == "=");
            is_pattern && tokens[index..end].iter().any(is_field)
        }),
        _ => false,
    })
}
