//! The classes, functions and macros of a file.

use std::ops::Range;

use crate::language::edit;
use crate::language::scan::{self, Kind, Token};
use crate::model::Lang;

#[derive(Default)]
pub struct Outline<'a> {
    /// Without the lines of the preprocessor.
    tokens: Vec<Token<'a>>,
    /// The bytes between each `#if` and its `#endif`.
    conditionals: Vec<Range<usize>>,
    pub macros: Vec<&'a str>,
    pub classes: Vec<Definition<'a>>,
    /// Declarations count too.
    pub functions: Vec<Definition<'a>>,
    /// The `const` of each `static const int N = 1;` in a class.
    pub class_constants: Vec<Token<'a>>,
}

pub struct Definition<'a> {
    pub name: &'a str,
    /// The byte at which its name stands.
    pub at: usize,
    pub namespaces: Vec<&'a str>,
    /// The classes around it, the outermost first.
    pub owners: Vec<&'a str>,
    /// Whether it is a template, or has `auto` parameters.
    pub is_generic: bool,
    /// The indices of its tokens: a class from its keyword to its last brace, or the inside of a function's body.
    extent: Range<usize>,
}

#[derive(Clone, Default)]
struct Scope<'a> {
    namespaces: Vec<&'a str>,
    owners: Vec<&'a str>,
}

/// Deeper scopes are not looked into, so that no file can overflow the stack.
const MAX_NESTING: usize = 16;

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Outline<'a> {
        let mut outline = Outline::default();
        outline.read_directives(source);
        outline.read_scope(0..outline.tokens.len(), &Scope::default(), 0);
        outline
    }

    pub fn is_balanced(&self) -> bool {
        scan::is_balanced(&self.tokens)
    }

    pub fn is_conditional(&self, definition: &Definition<'_>) -> bool {
        self.conditionals.iter().any(|span| span.contains(&definition.at))
    }

    /// Blanks a class, or a function's body. The preprocessor's lines in it stay.
    pub fn blank(&self, definition: &Definition<'_>, source: &mut String) {
        self.tokens[definition.extent.clone()].iter().for_each(|token| edit::blank(source, token.span()));
    }

    fn read_directives(&mut self, source: &'a str) {
        let tokens = scan::tokens(source, Lang::Cpp);
        let (mut directive_end, mut open) = (0, Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            if token.start < directive_end {
                continue;
            }
            if token.text != "#" {
                self.tokens.push(*token);
                continue;
            }
            directive_end = token.start + directive_length(&source[token.start..]);
            match tokens.get(index + 1).map(|word| word.text) {
                Some("define") => self.macros.extend(tokens.get(index + 2).map(|name| name.text)),
                Some("if" | "ifdef" | "ifndef") => open.push(token.start),
                Some("endif") => self.conditionals.extend(open.pop().map(|start| start..token.start)),
                _ => {}
            }
        }
    }

    fn read_scope(&mut self, span: Range<usize>, scope: &Scope<'a>, nesting: usize) {
        let (mut statement, mut index) = (span.start, span.start);
        while index < span.end {
            let text = self.tokens[index].text;
            let close = scan::closing(&self.tokens[..span.end], index).unwrap_or(span.end);
            match text {
                "(" => self.read_function(statement..index, close, scope),
                "{" if nesting < MAX_NESTING => self.read_block(statement..index, close, scope, nesting),
                "=" if !scope.owners.is_empty() => self.read_constant(statement..index),
                _ => {}
            }
            index = 1 + if matches!(text, "(" | "[" | "{") { close } else { index };
            if matches!(text, ";" | "{") {
                statement = index;
            }
        }
    }

    fn read_function(&mut self, head: Range<usize>, close: usize, scope: &Scope<'a>) {
        let words = &self.tokens[head.clone()];
        let [.., before, name] = words else { return };
        let is_template = words.iter().any(|token| token.text == "template");
        let follows_type = before.kind == Kind::Word || matches!(before.text, ">" | "*" | "&");
        let is_initialiser = !is_template && words.iter().any(|token| token.text == "=");
        if name.kind != Kind::Word || !follows_type || is_initialiser {
            return;
        }
        let has_auto = self.tokens[head.end..close].iter().any(|token| token.text == "auto");
        let open = (close..self.tokens.len()).find(|&index| matches!(self.tokens[index].text, "{" | ";"));
        let body = open.and_then(|open| Some(open + 1..scan::closing(&self.tokens, open)?));
        self.functions.push(scope.define(name, is_template || has_auto, body.unwrap_or_default()));
    }

    fn read_block(&mut self, head: Range<usize>, close: usize, scope: &Scope<'a>, nesting: usize) {
        let words = &self.tokens[head.clone()];
        let ends_search =
            |token: &Token<'_>| matches!(token.text, "namespace" | "extern" | "class" | "struct" | ")" | "=");
        let Some(keyword) = words.iter().rposition(ends_search) else { return };
        let mut names = words[keyword + 1..].iter().filter(|token| token.kind == Kind::Word);
        let mut inner = scope.clone();
        match words[keyword].text {
            "namespace" | "extern" => inner.namespaces.extend(names.map(|name| name.text)),
            "class" | "struct" => {
                let Some(name) = names.next() else { return };
                self.classes.push(scope.define(name, false, head.start + keyword..self.tokens.len().min(close + 1)));
                inner.owners.push(name.text);
            }
            _ => return,
        }
        self.read_scope(head.end + 1..close, &inner, nesting + 1);
    }

    fn read_constant(&mut self, head: Range<usize>) {
        let words = &self.tokens[head];
        let find = |text| words.iter().find(|token| token.text == text);
        if find("static").is_some()
            && ["inline", "constexpr", "*", "(", "="].into_iter().all(|text| find(text).is_none())
        {
            self.class_constants.extend(find("const"));
        }
    }
}

/// Up to the first end of a line that no backslash continues.
fn directive_length(rest: &str) -> usize {
    let mut line_ends = rest.match_indices('\n').map(|(at, _)| at);
    line_ends.find(|&at| !rest[..at].trim_end_matches('\r').ends_with('\\')).unwrap_or(rest.len())
}

impl Definition<'_> {
    /// The qualified name of the class or namespace that holds it.
    pub fn scope(&self) -> String {
        [&self.namespaces[..], &self.owners].concat().join("::")
    }

    pub fn path(&self) -> String {
        [&self.namespaces[..], &self.owners, &[self.name]].concat().join("::")
    }
}

impl<'a> Scope<'a> {
    fn define(&self, name: &Token<'a>, is_generic: bool, extent: Range<usize>) -> Definition<'a> {
        let Scope { namespaces, owners } = self.clone();
        Definition { name: name.text, at: name.start, namespaces, owners, is_generic, extent }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

        #[test]
        fn blanking_any_text_keeps_its_length(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "class ", "namespace ", "é ", "f ", "{", "}", "(", ")", "[", ";", "=", "#", "if ", "endif", "\n",
            ]), 0..30),
        ) {
            let source = pieces.concat();
            let (outline, mut blanked) = (Outline::of(&source), source.clone());
            outline.classes.iter().chain(&outline.functions).for_each(|found| outline.blank(found, &mut blanked));
            prop_assert_eq!(blanked.len(), source.len());
        }
    }
}
