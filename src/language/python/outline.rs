//! What a Python file defines, by the indentation of its statements. The driver finds the solution by reflection.

use std::ops::Range;

use crate::model::Lang;
use crate::outline::{Base, Definition, Kind, MAX_NESTING, Outline, Parameter, Scope};
use crate::scan::{self, Token};

pub struct Statement {
    pub indent: usize,
    /// The indices of its tokens.
    pub span: Range<usize>,
}

pub fn read(source: &str) -> Outline<'_> {
    let tokens = scan::tokens(source, Lang::Python);
    let mut definitions = Vec::new();
    read_block(&tokens, &statements(source, &tokens), &Scope::default(), &mut definitions);
    Outline::new(source, Lang::Python, tokens, definitions)
}

pub fn statements(source: &str, tokens: &[Token<'_>]) -> Vec<Statement> {
    let (mut statements, mut open) = (Vec::<Statement>::new(), 0_usize);
    for (index, token) in tokens.iter().enumerate() {
        let previous = tokens[..index].last();
        let gap = &source[previous.map_or(0, Token::end)..token.start];
        // A string that is left open has taken its line's end.
        let starts_line = gap.contains('\n') || previous.is_none_or(|previous| previous.text.ends_with('\n'));
        let is_continued = open > 0 || previous.is_some_and(|previous| previous.text == "\\");
        // No bracket holds a definition, so one that is left open hides none.
        if starts_line && (!is_continued || matches!(token.text, "def" | "class")) {
            statements.push(Statement { indent: gap.rsplit('\n').next().map_or(0, str::len), span: index..index });
            open = 0;
        }
        match token.text {
            "(" | "[" | "{" => open += 1,
            ")" | "]" | "}" => open = open.saturating_sub(1),
            _ => {}
        }
        statements.last_mut().into_iter().for_each(|statement| statement.span.end = index + 1);
    }
    statements
}

/// The blocks of `if`, `try` and the like have no scope of their own, so they are read as part of this one.
fn read_block<'a>(tokens: &[Token<'a>], mut rest: &[Statement], scope: &Scope<'a>, found: &mut Vec<Definition<'a>>) {
    let mut is_static = false;
    while let [Statement { indent, span }, following @ ..] = rest {
        let line = &tokens[span.clone()];
        let block = || &following[..following.iter().take_while(|inner| inner.indent > *indent).count()];
        let define = |kind, name: usize, block: &[Statement]| {
            let end = block.last().map_or(span.end, |last| last.span.end);
            Definition { body: Some(span.end..end), ..Definition::new(kind, &line[name], scope, span.start..end) }
        };
        let has_receiver = !scope.owners.is_empty() && !is_static;
        let texts: Vec<&str> = line.iter().take(5).map(|token| token.text).collect();
        let skipped = match texts[..] {
            ["def", _, ..] | ["async", "def", _, ..] => {
                let name = 1 + usize::from(texts[0] == "async");
                let open = scan::next_of(line, name, &["("]);
                let close = scan::group_end(line, open);
                let after_arrow = line.get(close + 3..).filter(|_| scan::text_at(line, close + 1) == "-");
                let returns = scan::spelt(scan::split_once(after_arrow.unwrap_or_default(), ":", Lang::Python).0);
                let function = Definition { returns, ..define(Kind::Function, name, block()) };
                found.push(with_parameters(function, line.get(open + 1..close).unwrap_or_default(), has_receiver));
                block().len()
            }
            [_, "=", "lambda", ..] => {
                let (list, _) = scan::split_once(&line[3..], ":", Lang::Python);
                found.push(with_parameters(define(Kind::Function, 0, &[]), list, has_receiver));
                0
            }
            ["class", name, ..] => {
                let list = line.get(3..scan::group_end(line, 2)).filter(|_| texts[2] == "(").unwrap_or_default();
                found.push(Definition { bases: Base::all(list, Lang::Python), ..define(Kind::Class, 1, block()) });
                if scope.depth() < MAX_NESTING {
                    read_block(tokens, block(), &scope.inside(name), found);
                }
                block().len()
            }
            ["if", "__name__", "=", "=", "\"__main__\"" | "'__main__'"] => block().len(),
            _ => {
                let bases =
                    Base::aliased(scan::split_once(line, "=", Lang::Python).1.unwrap_or_default(), Lang::Python);
                let variable = |name| Definition { bases: bases.clone(), ..define(Kind::Variable, name, &[]) };
                found.extend(bound_names(line).map(variable));
                0
            }
        };
        is_static = texts[0] == "@" && (is_static || texts.get(1) == Some(&"staticmethod"));
        rest = &following[skipped..];
    }
}

/// The indices of the names that an assignment or an import gives a value.
fn bound_names(line: &[Token<'_>]) -> impl Iterator<Item = usize> {
    let text = |index| scan::text_at(line, index);
    let equals = scan::next_of(line, 0, &["="]);
    let is_assignment = equals < line.len() && text(equals + 1) != "=";
    let end = if matches!(text(0), "from" | "import") {
        line.len()
    } else if is_assignment {
        equals
    } else {
        0
    };
    let is_target = move |at: usize| matches!(text(at + 1), "=" | "," | ")" | "") || at == 0 && text(1) == ":";
    (0..end).filter(move |&at| line[at].is_word() && is_target(at) && (at == 0 || text(at - 1) != "."))
}

fn with_parameters<'a>(function: Definition<'a>, list: &[Token<'a>], has_receiver: bool) -> Definition<'a> {
    let mut params = scan::comma_separated(list, Lang::Python).filter_map(|param| {
        let (declared, default) = scan::split_once(param, "=", Lang::Python);
        let (pattern, ty) = scan::split_once(declared, ":", Lang::Python);
        Some(Parameter {
            name: pattern.last().filter(|name| name.is_word())?.text,
            ty: scan::spelt(ty.unwrap_or_default()),
            is_optional: default.is_some() || pattern[0].text == "*",
            is_generic: false,
        })
    });
    let receiver = if has_receiver { params.next() } else { None };
    Definition { receiver, params: params.collect(), ..function }
}
