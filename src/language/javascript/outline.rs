//! What a JavaScript file defines and reads, as far as its tokens show. The driver finds the solution by reflection.

use crate::language::scan::{self, Kind, Token};
use crate::model::{Lang, same_name};

pub fn defines(source: &str, name: &str) -> bool {
    let tokens = scan::tokens(source, Lang::JavaScript);
    (0..tokens.len()).any(|index| same_name(tokens[index].text, name) && is_definition(&tokens, index))
}

/// The offset just inside the braces of each function or method that has one of these names.
pub fn bodies(source: &str, names: &[&str]) -> Vec<usize> {
    let tokens = scan::tokens(source, Lang::JavaScript);
    let is_wanted = |&index: &usize| {
        names.contains(&tokens[index].text) && is_definition(&tokens, index) && text_before(&tokens, index) != "class"
    };
    (0..tokens.len()).filter(is_wanted).filter_map(|name| body(&tokens, name)).collect()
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

/// Whether the token at `index` names a function, class or method that starts there.
fn is_definition(tokens: &[Token<'_>], index: usize) -> bool {
    let ahead = |distance| scan::text_at(tokens, index + distance);
    match [text_before(tokens, index), ahead(1), ahead(2)] {
        _ if tokens[index].kind != Kind::Word => false,
        ["function" | "class", ..] | [_, "=" | ":", "function" | "class"] => true,
        [_, "(", _] => scan::text_after_closing(tokens, index + 1) == "{",
        [_, "=" | ":", "("] => scan::text_after_closing(tokens, index + 2) == "=",
        [_, "=" | ":", _] => [ahead(3), ahead(4)] == ["=", ">"],
        _ => false,
    }
}

fn body(tokens: &[Token<'_>], name: usize) -> Option<usize> {
    let open = (name..name + 4).find(|&index| scan::text_at(tokens, index) == "(");
    // Without parentheses, it is `name = parameter => {`.
    let parameters_end = open.and_then(|open| scan::closing(tokens, open)).unwrap_or(name + 2);
    tokens.iter().skip(parameters_end + 1).take(3).find(|token| token.text == "{").map(Token::end)
}

fn text_before<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens[..index].last().map_or("", |token| token.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_definition_defines_a_name() {
        let source = "var a = function() {}; const b = ([x]) => x, c = x => x; class D { e_f() { g(1); } }\n\
            // function h() {}\nconst i = (1 + 2) * 3;";
        let defined = ["a", "b", "c", "D", "eF", "g", "h", "i"].map(|name| defines(source, name));
        assert_eq!(defined, [true, true, true, true, true, false, false, false]);
    }
}
