//! The functions that a stub in Rust, C++ or Java declares.

use super::{Declared, DeclaredParam, split_list};
use crate::language::scan::{self, Token};
use crate::model::Lang;

/// What stands before a `{` or a `;`, with one space between its tokens.
pub struct Heading {
    pub text: String,
    pub depth: usize,
    /// The end of the token before it, and the start of its own first one: its comments lie between.
    pub gap: std::ops::Range<usize>,
}

pub fn headings(source: &str, lang: Lang) -> Vec<Heading> {
    let mut from = 0;
    let heading = |tokens: &[Token<'_>]| {
        let text = tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ");
        let gap = std::mem::replace(&mut from, tokens[tokens.len() - 1].end())..tokens[0].start;
        Heading { text, depth: tokens[0].depth, gap }
    };
    scan::tokens(source, lang).split_inclusive(|token| ["{", "}", ";"].contains(&token.text)).map(heading).collect()
}

pub fn rust(source: &str) -> Vec<Declared> {
    let (mut declared, mut owner) = (Vec::new(), None);
    for Heading { text, depth, .. } in headings(source, Lang::Rust) {
        if depth == 0 {
            owner = pattern!(r"\bimpl (\w+) \{$").captures(&text).map(|found| found[1].to_owned());
        }
        let heading = pattern!(r"\bfn (\w+) \((.*?)\) (?:- > (.*) )?\{$").captures(&text);
        let Some(found) = heading.filter(|_| depth == usize::from(owner.is_some())) else { continue };
        let param = |param: &str| {
            let (name, ty) = param.split_once(" : ")?;
            Some(DeclaredParam::new(name.rsplit(' ').next()?, ty))
        };
        declared.push(Declared {
            owner: owner.clone(),
            name: found[1].to_owned(),
            params: split_list(&found[2]).into_iter().filter_map(param).collect(),
            returns: found.get(3).map_or("", |ty| ty.as_str()).to_owned(),
            is_constructor: &found[1] == "new",
            is_public: text.contains("pub "),
        });
    }
    declared
}

/// C++ and Java.
pub fn classes(source: &str, lang: Lang) -> Vec<Declared> {
    let (mut declared, mut owner, mut is_public) = (Vec::new(), None, false);
    for Heading { text, depth, .. } in headings(source, lang) {
        if depth == 0 {
            let class = pattern!(r"\b(class|struct) (\w+) [^()]*\{$").captures(&text);
            is_public = class.as_ref().is_some_and(|class| &class[1] == "struct");
            owner = class.map(|class| class[2].to_owned());
        }
        if depth != 1 || owner.is_none() {
            continue;
        }
        let access = pattern!(r"\b(public|private|protected)\b").find_iter(&text).last();
        is_public = access.map_or(is_public && lang == Lang::Cpp, |access| access.as_str() == "public");
        let member = pattern!(
            r"^(?:(?:public|private|protected|static|final|inline|explicit|virtual|@ \w+) (?:: )?)*([^=(~]*?)(\w+) \(([^()]*)\) [^=]*\{$"
        );
        let Some(found) = member.captures(&text) else { continue };
        let param = |param: &str| {
            let brackets = &param[param.trim_end_matches(['[', ']', ' ']).len()..];
            let (ty, name) = param[..param.len() - brackets.len()].rsplit_once(' ').unwrap_or(("", param));
            DeclaredParam::new(name, &format!("{ty}{brackets}"))
        };
        declared.push(Declared {
            owner: owner.clone(),
            name: found[2].to_owned(),
            params: split_list(&found[3]).into_iter().map(param).collect(),
            returns: found[1].to_owned(),
            is_constructor: owner.as_deref() == Some(&found[2]),
            is_public,
        });
    }
    declared
}
