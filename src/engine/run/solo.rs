//! One call that somebody is watching: it has no time limit, and its prints are passed on as they come.

use std::io::{self, ErrorKind, Read, Write};

use rustix::event::{PollFd, PollFlags, poll};

use super::prints::{MARK, Prints};
use super::protocol::{Message, Stage};
use super::{Limit, MAX_ANSWER_MB, Outcome, Reply, Request};
use crate::model::Interface;
use crate::sandbox::{self, Command, Excess, Process, Session};

const MAX_ANSWER: usize = MAX_ANSWER_MB << 20;

pub struct Solo<'a> {
    pub interface: &'a Interface,
    pub memory_mb: u64,
    pub request: &'a Request,
    pub show: &'a (dyn Fn(&str) + Sync),
}

impl Solo<'_> {
    /// The last reply, and the stage that the worker had reached. The memory limit stands.
    pub fn confined(&self, worker: &Command) -> io::Result<(Reply, Stage)> {
        let (mut process, requests) = (Process::start(worker, self.memory_mb)?, self.requests());
        let (mut unsent, mut replies, mut relay) = (requests.as_slice(), Vec::new(), self.relay());
        let (mut is_open, mut is_printing) = (true, true);
        while is_open && !has_answered(&replies) && replies.len() <= MAX_ANSWER {
            let mut ends = vec![PollFd::new(&process.answers, PollFlags::IN)];
            ends.extend(is_printing.then(|| PollFd::new(&process.prints, PollFlags::IN)));
            ends.extend((!unsent.is_empty()).then(|| PollFd::new(&process.requests, PollFlags::OUT)));
            rustix::io::retry_on_intr(|| poll(&mut ends, None))?;
            unsent = match process.requests.write(unsent) {
                Ok(sent) => &unsent[sent..],
                Err(error) if error.kind() == ErrorKind::WouldBlock => unsent,
                Err(_) => &[],
            };
            is_printing = take_some(&mut process.prints, |bytes| relay.pass_on(bytes));
            is_open = take_some(&mut process.answers, |bytes| replies.extend_from_slice(bytes));
        }
        let (status, mut rest) = (process.end()?, Vec::new());
        _ = process.prints.read_to_end(&mut rest);
        relay.pass_on(&rest);
        let (message, stage) = last_message(&replies);
        let message = message.unwrap_or_else(|| {
            Message::last(match process.excess() {
                Some(Excess::Memory { .. }) => Outcome::Exceeded(Limit::Memory),
                _ if replies.len() > MAX_ANSWER => Outcome::Exceeded(Limit::AnswerSize),
                _ => Outcome::Died(status),
            })
        });
        Ok((message.with_prints(relay.kept.next_part()), stage))
    }

    /// The same under a debugger. None if it ended without an answer.
    pub fn debugged(&self, session: &Session) -> io::Result<Option<(Reply, Stage)>> {
        let mut relay = self.relay();
        let (message, stage) =
            last_message(&sandbox::debug(session, &self.requests(), has_answered, |bytes| relay.pass_on(bytes))?);
        Ok(message.map(|message| (message.with_prints(String::new()), stage)))
    }

    fn requests(&self) -> Vec<u8> {
        [Request::hello(self.interface, self.memory_mb).bytes(), self.request.bytes()].concat()
    }

    fn relay(&self) -> Relay<'_> {
        Relay { show: self.show, waiting: Vec::new(), kept: Prints::default() }
    }
}

/// Whether there may be more.
fn take_some(pipe: &mut impl Read, take: impl FnOnce(&[u8])) -> bool {
    let mut bytes = [0; 1 << 16];
    match pipe.read(&mut bytes) {
        Ok(length) => {
            take(&bytes[..length]);
            length > 0
        }
        Err(error) => matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
    }
}

fn has_answered(replies: &[u8]) -> bool {
    replies.ends_with(b"\n") && last_message(replies).0.is_some()
}

/// The answer, or what came in place of an earlier reply; and at which stage.
fn last_message(replies: &[u8]) -> (Option<Message>, Stage) {
    let mut lines = replies.split_inclusive(|byte| *byte == b'\n').filter_map(|line| line.strip_suffix(b"\n"));
    for stage in [Stage::Starting, Stage::Loading] {
        match lines.next().map(|line| Message::read(line, stage)) {
            Some(Message { outcome: Outcome::Started | Outcome::Ready, .. }) => {}
            other => return (other, stage),
        }
    }
    (lines.next().map(|line| Message::read(line, Stage::Answering)), Stage::Answering)
}

/// Passes on prints without the driver's marks.
struct Relay<'a> {
    show: &'a (dyn Fn(&str) + Sync),
    /// The start of a mark or of a character.
    waiting: Vec<u8>,
    /// For a dying worker's last words.
    kept: Prints,
}

impl Relay<'_> {
    fn pass_on(&mut self, bytes: &[u8]) {
        self.kept.take_in(bytes, 0);
        self.waiting.extend_from_slice(bytes);
        let of_mark = (1..MARK.len())
            .rev()
            .find(|&length| self.waiting.ends_with(&MARK[..length]) && !self.waiting.ends_with(MARK));
        let of_character = self.waiting.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let whole = self.waiting.len() - of_mark.unwrap_or(of_character);
        (self.show)(&String::from_utf8_lossy(&self.waiting[..whole]).replace(&*String::from_utf8_lossy(MARK), ""));
        self.waiting.drain(..whole);
    }
}
