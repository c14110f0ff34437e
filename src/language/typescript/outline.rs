//! What a TypeScript file defines: it is read as JavaScript, once its annotations are set aside.
//!
//! This is rough, which does no harm inside a function. Nothing that runs is made from it.

use std::collections::HashMap;

use crate::javascript;
use crate::model::Lang;
use crate::outline::{Definition, Kind, Outline};
use crate::scan::{self, Token, text_at};

/// Type arguments are looked for in so many tokens, since a `<` may as well compare.
const LONGEST_ARGUMENTS: usize = 100;

struct Annotation {
    ty: String,
    is_optional: bool,
}

/// Each by the byte at which the token before it starts.
type Annotations = HashMap<usize, Annotation>;

pub fn read(source: &str) -> Outline<'_> {
    let (tokens, annotations) = without_annotations(&scan::tokens(source, Lang::TypeScript));
    let mut outline = javascript::outline::of_tokens(source, Lang::TypeScript, tokens);
    for function in outline.definitions.iter_mut().filter(|found| found.kind == Kind::Function) {
        annotate(function, &outline.tokens, &annotations);
    }
    outline
}

fn annotate(function: &mut Definition<'_>, tokens: &[Token<'_>], annotations: &Annotations) {
    let own = &tokens[function.extent.clone()];
    let open = scan::next_of(own, 0, &["("]);
    let Some(close) = scan::closing(own, open) else { return };
    function.returns = annotations.get(&own[close].start).map(|result| result.ty.clone()).unwrap_or_default();
    for (param, written) in
        function.params.iter_mut().zip(scan::comma_separated(&own[open + 1..close], Lang::TypeScript))
    {
        if let Some(Annotation { ty, is_optional }) = written.iter().find_map(|token| annotations.get(&token.start)) {
            (param.ty, param.is_optional) = (ty.clone(), param.is_optional || *is_optional);
        }
    }
    // In a class, what is not marked is public.
    let before = &tokens[function.extent.start.saturating_sub(2)..function.extent.start];
    function.is_public = !before.iter().any(|token| matches!(token.text, "private" | "protected"));
}

fn without_annotations<'a>(tokens: &[Token<'a>]) -> (Vec<Token<'a>>, Annotations) {
    let (mut kept, mut annotations) = (Vec::<Token<'a>>::new(), Annotations::new());
    let (mut open, mut at) = (Vec::new(), 0);
    while let Some(&token) = tokens.get(at) {
        let before = |distance| kept.len().checked_sub(distance).map_or("", |index| kept[index].text);
        let is_optional = token.text == "?" && text_at(tokens, at + 1) == ":";
        let is_annotated =
            open.last() == Some(&"(") || before(1) == ")" || matches!(before(2), "var" | "let" | "const");
        if let Some(annotated) = kept.last().filter(|_| is_annotated && (is_optional || token.text == ":")) {
            let start = at + 1 + usize::from(is_optional);
            at = type_end(tokens, start);
            annotations.insert(annotated.start, Annotation { ty: scan::spelt(&tokens[start..at]), is_optional });
        } else if let Some(end) = arguments_end(tokens, at)
            && matches!(text_at(tokens, end), "(" | "{" | "extends" | "implements")
        {
            at = end;
        } else {
            match token.text {
                "(" | "[" | "{" => open.push(token.text),
                ")" | "]" | "}" => _ = open.pop(),
                _ => {}
            }
            kept.push(token);
            at += 1;
        }
    }
    (kept, annotations)
}

/// The index past the type that starts at this one.
fn type_end(tokens: &[Token<'_>], mut at: usize) -> usize {
    let text = |index| text_at(tokens, index);
    loop {
        while matches!(text(at), "|" | "&" | "-" | "keyof" | "typeof" | "readonly" | "new") {
            at += 1;
        }
        if matches!(text(at), "" | ")" | "]" | "}") {
            return at.min(tokens.len());
        }
        let may_be_function = text(at) == "(";
        at = scan::group_end(tokens, at) + 1;
        loop {
            at = match (text(at), arguments_end(tokens, at)) {
                (_, Some(end)) => end,
                ("[", _) => scan::group_end(tokens, at) + 1,
                (".", _) if tokens.get(at + 1).is_some_and(Token::is_word) => at + 2,
                _ => break,
            };
        }
        match [text(at), text(at + 1)] {
            ["|" | "&" | "is", _] => at += 1,
            ["=", ">"] if may_be_function => at += 2,
            _ => return at.min(tokens.len()),
        }
    }
}

/// The index past the `>` that closes a `<` at this one.
fn arguments_end(tokens: &[Token<'_>], open: usize) -> Option<usize> {
    let tokens = tokens.get(open..tokens.len().min(open + LONGEST_ARGUMENTS)).filter(|near| text_at(near, 0) == "<")?;
    let (mut at, mut unclosed) = (0, 0);
    loop {
        match text_at(tokens, at) {
            "" | ";" | ")" | "]" | "}" => return None,
            "<" => unclosed += 1,
            ">" if tokens[at - 1].text == "=" => {}
            ">" if unclosed == 1 => return Some(open + at + 1),
            ">" => unclosed -= 1,
            _ => {}
        }
        at = scan::group_end(tokens, at) + 1;
    }
}
