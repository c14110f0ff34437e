//! Divides a worker's prints among its replies, and keeps only the start and the end of each part.

use std::collections::VecDeque;
use std::mem;

/// What a driver prints before each reply.
pub const MARK: &[u8] = b"\0\x1ek\0";
const KEPT_AT_START: usize = 2 * 1024;
/// The end holds a dying worker's last words, such as a sanitizer's report.
const KEPT_AT_END: usize = 12 * 1024;

#[derive(Default)]
pub struct Prints {
    finished: VecDeque<String>,
    start: Vec<u8>,
    end: Vec<u8>,
    left_out: usize,
    /// Bytes that may turn out to begin a mark.
    undecided: Vec<u8>,
}

impl Prints {
    /// `replies_due` bounds how many parts are kept, whatever marks a solution prints itself.
    pub fn take_in(&mut self, bytes: &[u8], replies_due: usize) {
        let mut pending = mem::take(&mut self.undecided);
        pending.extend_from_slice(bytes);
        let mut taken = 0;
        for at in memchr::memmem::find_iter(&pending, MARK) {
            self.keep(&pending[taken..at]);
            if self.finished.len() < replies_due {
                let part = self.finish();
                self.finished.push_back(part);
            }
            taken = at + MARK.len();
        }
        let rest = &pending[taken..];
        let undecided = (1..MARK.len()).rev().find(|&length| rest.ends_with(&MARK[..length])).unwrap_or(0);
        let (decided, undecided) = rest.split_at(rest.len() - undecided);
        self.keep(decided);
        self.undecided = undecided.to_vec();
    }

    pub fn has_part(&self) -> bool {
        !self.finished.is_empty()
    }

    /// The next part, or what there is of it.
    pub fn next_part(&mut self) -> String {
        self.finished.pop_front().unwrap_or_else(|| self.finish())
    }

    fn keep(&mut self, bytes: &[u8]) {
        let (start, end) = bytes.split_at(bytes.len().min(KEPT_AT_START - self.start.len()));
        self.start.extend_from_slice(start);
        self.end.extend_from_slice(end);
        let excess = self.end.len().saturating_sub(KEPT_AT_END);
        self.end.drain(..excess);
        self.left_out += excess;
    }

    fn finish(&mut self) -> String {
        let mut kept = mem::take(&mut self.start);
        if self.left_out > 0 {
            kept.extend(format!("\n… {} bytes left out …\n", mem::take(&mut self.left_out)).bytes());
        }
        kept.append(&mut self.end);
        String::from_utf8_lossy(&kept).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_divides_prints_however_it_is_split() {
        let stream = [b"one\0", MARK, b"two\xff", MARK, b"three"].concat();
        for size in 1..stream.len() {
            let mut prints = Prints::default();
            stream.chunks(size).for_each(|chunk| prints.take_in(chunk, 3));
            assert_eq!([(); 3].map(|()| prints.next_part()), ["one\0", "two\u{fffd}", "three"]);
        }
    }

    #[test]
    fn a_flood_keeps_its_start_and_end_and_says_so() {
        let mut prints = Prints::default();
        prints.take_in(&[b"first".as_slice(), &[b'.'; 100_000], b"last"].concat(), 1);
        let part = prints.next_part();
        assert!(part.starts_with("first") && part.ends_with("last") && part.contains("85673 bytes left out"));
    }
}
