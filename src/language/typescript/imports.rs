//! Removes the imports that only types used. TypeScript's own compiler does so, but Node does not.

use std::collections::HashMap;

use crate::edit;
use crate::model::Lang;
use crate::scan::{self, Kind, Token};

pub fn without_unused(script: &str) -> String {
    let (tokens, mut text) = (scan::tokens(script, Lang::JavaScript), script.to_owned());
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    tokens.iter().for_each(|token| *mentions.entry(token.text).or_default() += 1);
    let is_used = |name: &Token<'_>| name.is_word() && !matches!(name.text, "as" | "from") && mentions[name.text] > 1;
    for start in (0..tokens.len()).filter(|&at| tokens[at].text == "import" && tokens[at].depth == 0) {
        let is_in_clause =
            |token: &&Token<'_>| token.is_word() && token.text != "import" || "{},*".contains(token.text);
        let end = start + 1 + tokens[start + 1..].iter().take_while(is_in_clause).count();
        let (clause, Some(module)) = (&tokens[start + 1..end], tokens.get(end)) else { continue };
        if module.kind != Kind::Literal || clause.is_empty() {
            continue;
        }
        if !clause.iter().any(is_used) {
            edit::blank(&mut text, tokens[start].start..module.end());
        }
        // A comma too many is harmless where the braces become a `require`.
        for item in clause.split(|token| token.depth == 0 || token.text == ",") {
            if let (Some(first), Some(name)) = (item.first(), item.last().filter(|name| !is_used(name))) {
                edit::blank(&mut text, first.start..name.end());
            }
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_that_the_code_uses_stay() {
        let script = "import { A, b, c as D } from 'x'\nimport E from 'y'\nimport 'z'\nb()";
        let words: Vec<String> = without_unused(script).split_whitespace().map(str::to_owned).collect();
        assert_eq!(words.join(" "), "import { , b, } from 'x' import 'z' b()");
    }
}
