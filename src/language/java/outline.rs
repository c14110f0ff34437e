//! What a Java file defines, as far as its tokens show. The driver finds the solution by reflection.

use crate::language::scan::{self, Token};
use crate::model::{Lang, same_name};

pub fn defines(source: &str, name: &str) -> bool {
    let tokens = scan::tokens(source, Lang::Java);
    (1..tokens.len()).any(|index| same_name(tokens[index].text, name) && is_definition(&tokens, index))
}

/// Whether the word at `index` names a class or method that starts there.
fn is_definition(tokens: &[Token<'_>], index: usize) -> bool {
    match [tokens[index - 1].text, scan::text_at(tokens, index + 1)] {
        ["class" | "record", _] => true,
        ["new", _] => false,
        [_, "("] => matches!(scan::text_after_closing(tokens, index + 1), "{" | "throws"),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_or_a_comment_is_no_definition() {
        let source = "class LRUCache { int[] twoSum(int[] a) throws E { return check(a); } /* int build() {} */ }";
        let defined = ["lru_cache", "two_sum", "check", "build"].map(|name| defines(source, name));
        assert_eq!(defined, [true, true, false, false]);
    }
}
