//! Changes to a solution's text that leave every line where its author put it.

use std::ops::Range;

/// A span of bytes, and the text for its place.
pub type Edit = (Range<usize>, String);

pub fn insertion(offset: usize, text: impl Into<String>) -> Edit {
    (offset..offset, text.into())
}

/// Makes edits that do not overlap. The line ends of a span are kept, after its new text.
pub fn splice(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    let (mut spliced, mut copied) = (String::new(), 0);
    for (span, text) in edits {
        spliced.extend([&source[copied..span.start], &text]);
        copied = span.end;
        spliced.extend(source[span].matches('\n'));
    }
    spliced + &source[copied..]
}

/// Turns a span into spaces, so that every byte offset stays as well.
pub fn blank(source: &mut String, span: Range<usize>) {
    let Some(text) = source.get(span.clone()) else { return };
    let spaces: String = text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    source.replace_range(span, &spaces);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splicing_keeps_lines() {
        assert_eq!(splice("a b\nc d", vec![insertion(7, "!"), (2..5, "é".to_owned())]), "a é\n d!");
    }

    #[test]
    fn blanking_keeps_lines_and_offsets() {
        let mut source = "a é\nb c".to_owned();
        blank(&mut source, 2..6);
        assert_eq!(source, "a   \n  c");
    }
}
