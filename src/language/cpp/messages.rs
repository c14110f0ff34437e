//! Cuts a compiler's errors down to a few lines about the solution's own text.

use super::gaps;
use super::glue::GLUE_FILE;
use crate::model::Lang;
use crate::toolchain::line_in;
use crate::{SOLUTION, scan};

const MAX_WIDTH: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub enum Complaint {
    Own {
        message: String,
        line: usize,
    },
    MissingHeader {
        name: String,
        line: usize,
    },
    /// The solution compiles, but the call on this line of the glue does not.
    Glue {
        line: usize,
        is_private: bool,
    },
    /// It uses what LeetCode's compiler or library has, and this one has not.
    Lacking {
        feature: String,
        line: usize,
        /// One that has it.
        compiler: &'static str,
    },
    Toolchain,
    /// Such as a limit that the compiler passed.
    Other(String),
}

pub fn complaint(printed: &str, source: &str) -> Complaint {
    if says_any(printed, &["internal compiler error", "frontend command failed"]) {
        return Complaint::Toolchain;
    }
    let (errors, own_file) = (errors(printed), format!("{SOLUTION}.cpp"));
    let first = printed.lines().find(|text| says_any(text, &[" error: ", " sorry, "])).unwrap_or_default();
    if let Some((feature, line)) = gaps::refused_by_gcc(first).zip(line_in(first, &own_file)) {
        return Complaint::Lacking { feature: feature.to_owned(), line, compiler: "clang++" };
    }
    let mut own: Vec<(usize, &str)> = Vec::new();
    for error in &errors {
        let Some(line) = error.line_in(&own_file) else { continue };
        // After another error it may be a mere consequence, and the solution has a fault in any case.
        let lacking = gaps::name(error.words).or_else(|| gaps::recursive_lambda(error.words, printed));
        if let Some(feature) = lacking.filter(|_| own.is_empty()) {
            return Complaint::Lacking { feature, line, compiler: gaps::NEWER_GCC };
        }
        if let Some(name) = missing_header(error.words) {
            return Complaint::MissingHeader { name: name.to_owned(), line };
        }
        if own.iter().all(|(earlier, _)| *earlier != line) {
            own.push((line, error.words));
        }
    }
    if let Some(&(line, _)) = own.first() {
        let shown: Vec<String> = own.iter().map(|&(line, words)| excerpt(source, line, words)).collect();
        Complaint::Own { message: shown.join("\n"), line }
    } else if let Some((line, words)) = errors.iter().find_map(|error| Some((error.line_in(GLUE_FILE)?, error.words))) {
        Complaint::Glue { line, is_private: says_any(words, &["is private", "a private member", "protected"]) }
    } else if says_any(printed, &["prelude.hpp.gch", "cannot execute", "ld: cannot find"]) {
        Complaint::Toolchain
    } else if errors.is_empty() {
        Complaint::Other(printed.to_owned())
    } else {
        Complaint::Other(errors.iter().map(|error| brief(error.words)).collect::<Vec<_>>().join("\n"))
    }
}

/// The line of the first `//` comment that a backslash continues over code, and a sentence on it.
pub fn swallowed_line(source: &str) -> Option<(usize, String)> {
    let is_code = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    let mut comments = scan::gaps(source, Lang::Cpp).into_iter().filter(|gap| source[gap.clone()].starts_with("//"));
    let line = comments.find_map(|comment| {
        let offset = source[comment.clone()].lines().skip(1).position(is_code)?;
        Some(scan::line_of(source, comment.start) + offset)
    })?;
    let cause = format!("the comment on line {line} ends in a backslash, so line {} is a comment too", line + 1);
    let ending = source.lines().nth(line - 1)?.trim_end().trim_end_matches('\\');
    // In Shift-JIS and others, the second byte of a character may be that of a backslash.
    let is_misread = ending.ends_with(char::REPLACEMENT_CHARACTER);
    Some((line, format!("{cause}; {}", if is_misread { "save the file as UTF-8" } else { "remove the backslash" })))
}

struct Error<'a> {
    words: &'a str,
    /// Its own line of output, and then those that say which uses of templates led to it.
    headings: Vec<&'a str>,
}

impl Error<'_> {
    fn line_in(&self, file: &str) -> Option<usize> {
        self.headings.iter().find_map(|heading| line_in(heading, file))
    }
}

fn errors(printed: &str) -> Vec<Error<'_>> {
    const MARK: &str = " error: ";
    let lines: Vec<&str> = printed.lines().collect();
    let mut errors = Vec::new();
    for (index, &heading) in lines.iter().enumerate() {
        let Some((_, words)) = heading.split_once(MARK) else { continue };
        // An error inside a template is led up to by gcc, and followed up by clang.
        let before = lines[..index].iter().rev().take_while(|text| !text.contains(MARK));
        let after = lines[index + 1..].iter().take_while(|text| !text.contains(MARK));
        let mut headings = vec![heading];
        headings.extend(before.filter(|text| text.contains("required ")));
        headings.extend(after.filter(|text| text.contains("requested here")));
        errors.push(Error { words, headings });
    }
    errors
}

fn excerpt(source: &str, line: usize, error: &str) -> String {
    let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    format!("{SOLUTION}.cpp:{line}: {}\n{line:>5} | {}", brief(error), clipped(code.trim()))
}

fn says_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

fn missing_header(error: &str) -> Option<&str> {
    let gcc = [": No such file or directory", ": Permission denied"].iter().find_map(|end| error.strip_suffix(end));
    gcc.or_else(|| Some(error.strip_prefix('\'')?.split_once("' file not found")?.0))
}

/// Names types as the solution does.
fn brief(error: &str) -> String {
    // The operands that gcc quotes from inside a library mean nothing to the solution.
    let error = error.split(" in '__").next().unwrap_or(error);
    clipped(&error.replace("__cxx11::", "").replace("basic_string<char>", "string").replace("std::", ""))
}

fn clipped(text: &str) -> String {
    text.char_indices().nth(MAX_WIDTH).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_inside_a_library_template_is_shown_at_the_line_that_used_it() {
        let error = "/usr/include/ops.h:45:23: error: no match for 'operator<' in std::less";
        let gcc = format!("kata_solution.cpp:2:9:   required from here\n{error}\nkata_solution.cpp:1:8: note: 'P'");
        let clang = format!("{error}\nkata_solution.cpp:2:9: note: in instantiation of 'sort' requested here");
        for printed in [gcc, clang] {
            let message = "kata_solution.cpp:2: no match for 'operator<' in less\n    2 | sort(a, b);".to_owned();
            assert_eq!(complaint(&printed, "struct P {};\n  sort(a, b);"), Complaint::Own { message, line: 2 });
        }
    }
}
