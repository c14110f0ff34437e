//! Makes a file compile as it would on LeetCode, with every line and column where its author put it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::imports::{self, Import};
use super::{outline, starter, supplied};
use crate::model::{Interface, Lang};
use crate::outline::{Kind, Outline};
use crate::{BuildError, SOLUTION, edit, scan};

pub struct Wrapped {
    pub solution: String,
    /// The paths of the packages that it imports.
    pub packages: BTreeSet<String>,
    /// The line and path of each import of another package whose members need no name.
    pub dropped: Vec<(usize, String)>,
}

/// The file's `package` line and imports give way to our own, which stand above its first line.
pub fn wrap(
    source: &str,
    interface: &Interface,
    more: &[String],
    is_known: &dyn Fn(&str) -> bool,
) -> Result<Wrapped, BuildError> {
    let (outline, mut text, mut own) = (outline::read(source), source.to_owned(), Vec::new());
    for statement in outline::statements(source, &outline.tokens, 0..outline.tokens.len()) {
        match outline.tokens[statement.start].text {
            "import" => own.extend(imports::read(&outline, statement.clone())),
            "package" => {}
            _ => continue,
        }
        outline.blank(statement, &mut text);
    }
    // The first would now be misplaced, and the second would move the lines.
    let is_directive =
        |comment: &str| ["//go:build", "//line ", "/*line "].iter().any(|start| comment.starts_with(start));
    for comment in scan::gaps(source, Lang::Go).into_iter().filter(|gap| is_directive(&source[gap.clone()])) {
        edit::blank(&mut text, comment);
    }
    // The blank name may be given to any function, which then cannot be called.
    for main in outline.all(Kind::Function).filter(|found| found.name == "main" && found.owner().is_none()) {
        text.replace_range(main.at..main.at + main.name.len(), "_   ");
    }
    own.extend(more.iter().map(|path| Import { name: imports::usual_name(path), path, line: 1 }));
    let (known, foreign): (Vec<_>, Vec<_>) = own.iter().partition(|import| is_known(import.path));
    for import in &foreign {
        stand_in_for(import, &outline, interface, &mut text)?;
    }
    let used = qualifiers(&outline);
    let kept = known.into_iter().filter(|import| import.name == "." || used.contains(import.name));
    let kept: BTreeMap<_, _> = kept.map(|import| ((import.name, import.path), None)).collect();
    let (mut header, mut mentions, mut packages) = ("package main\n".to_owned(), String::new(), BTreeSet::new());
    for ((name, path), member) in kept.into_iter().chain(unasked(&outline, &used, &own)) {
        header += &format!("import {name} {path:?}\n");
        mentions.extend(member.map(|member| format!("var _ = {name}.{member}\n")));
        packages.insert(path.to_owned());
    }
    let dropped = foreign.iter().filter(|import| import.name == ".");
    Ok(Wrapped {
        solution: format!("{header}{mentions}//line {SOLUTION}.go:1:1\n{text}"),
        packages,
        dropped: dropped.map(|import| (import.line, import.path.to_owned())).collect(),
    })
}

/// The names before a dot. Some are packages, and the rest are variables.
fn qualifiers<'a>(outline: &Outline<'a>) -> HashSet<&'a str> {
    outline.tokens.windows(2).filter(|pair| pair[1].text == ".").map(|pair| pair[0].text).collect()
}

/// The supplied packages that the file may mean, each by its name and path, and with a member to mention.
fn unasked<'a>(
    outline: &Outline<'_>,
    used: &HashSet<&str>,
    own: &[Import<'_>],
) -> Vec<((&'a str, &'a str), Option<&'a str>)> {
    let is_taken = |name: &str| own.iter().any(|import| import.name == name) || supplied::defines(outline, name);
    let all = imports::SUPPLIED.into_iter().map(|(path, member)| ((imports::usual_name(path), path), Some(member)));
    all.filter(|((name, _), _)| used.contains(name) && !is_taken(name)).collect()
}

/// Another package is not needed if all that is taken from it is supplied, as with `structures.ListNode`.
fn stand_in_for(
    import: &Import<'_>,
    outline: &Outline<'_>,
    interface: &Interface,
    text: &mut String,
) -> Result<(), BuildError> {
    let (tokens, names) = (&outline.tokens, supplied::names(interface));
    for at in (0..tokens.len()).filter(|&at| tokens[at].text == import.name && scan::text_at(tokens, at + 1) == ".") {
        let member = scan::text_at(tokens, at + 2);
        if !names.contains(&member) {
            let message = format!("{}\n{}", lack(import.line, import.path), starter::expected(interface));
            return Err(BuildError::Rejected { message, line: Some(import.line) });
        }
        edit::blank(text, tokens[at].start..tokens[at + 1].end());
        // `type ListNode = structures.ListNode` would now stand for itself.
        if let Some(alias) = outline.named(Kind::Class, member).filter(|alias| alias.extent.end == at + 3) {
            outline.blank(alias.extent.clone(), text);
        }
    }
    Ok(())
}

pub fn lack(line: usize, path: &str) -> String {
    format!("line {line} imports `{path}`, but a solution is compiled alone, and no module is downloaded")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_cut_off_anywhere_keeps_its_lines() {
        let source = "//go:build é\npackage p\nimport (\n\t. `a`; s \"b/v2\"\n\t\"sort\"\n)\ntype (\n\tListNode = s.ListNode\n)\n\
            var a, b = func() {}, 1\nfunc (l *T[K]) main(a, b int) (é []int) { sort.Ints(nil) }\nfunc main() {}";
        for cut in (0..=source.len()).filter_map(|end| source.get(..end)) {
            if let Ok(wrapped) = wrap(cut, &Interface::Functions(Vec::new()), &[], &|path| path == "sort") {
                let (_, text) = wrapped.solution.split_once(":1:1\n").unwrap();
                assert_eq!((text.len(), text.matches('\n').count()), (cut.len(), cut.matches('\n').count()));
            }
        }
    }
}
