//! One worker process: requests go in many at a time, and replies come out one by one.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::meter::{INTERVAL, Meter};
use super::prints::Prints;
use super::protocol::{Message, Request, Stage};
use super::{Limit, MAX_ANSWER_MB, MAX_PRINTED_MB, Outcome, Reply};
use crate::language::{Crash, CrashKind};
use crate::model::{Frame, Interface, Limits};
use crate::sandbox::{Command, Excess, Process};

const MAX_PRINTED: usize = MAX_PRINTED_MB << 20;
const MAX_ANSWER: usize = MAX_ANSWER_MB << 20;
/// CPU time for a runtime to start, on top of the time limit for module-level code.
const START_UP: Duration = Duration::from_secs(2);
/// How long a worker that is out of time gets to say where it is.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// With so many replies due, a pause gathers several, where each would else cost both sides a wake-up.
const MANY_AWAITED: usize = 32;
/// For each reply that is due. No worker answers faster, so none runs out of requests during a pause.
const PAUSE: Duration = Duration::from_micros(2);
/// A worker that moves this much at a time would be held up by its pipes.
const BULK: usize = 32 << 10;

pub struct Worker {
    process: Process,
    limits: Limits,
    suspicious_after: Duration,
    unsent: VecDeque<u8>,
    /// The size of each request that has no reply yet.
    awaited: VecDeque<usize>,
    replies: usize,
    inbox: VecDeque<u8>,
    /// How much of the inbox is known to hold no end of line.
    searched: usize,
    prints: Prints,
    printed_bytes: usize,
    open: Open,
    /// How many bytes went through the fullest pipe in the last exchange.
    moved: usize,
    looked: Instant,
    peak_memory_kb: u64,
    is_alive: bool,
    buffer: Box<[u8]>,
}

/// Which pipes the worker has not closed.
struct Open {
    answers: bool,
    prints: bool,
}

impl Worker {
    /// Its first reply says that the driver works, and its second whether the solution could be loaded.
    pub fn start(command: &Command, interface: &Interface, limits: Limits) -> io::Result<Worker> {
        let mut worker = Worker {
            process: Process::start(command, limits.memory_mb)?,
            limits,
            suspicious_after: limits.time,
            unsent: VecDeque::new(),
            awaited: VecDeque::from([0]),
            replies: 0,
            inbox: VecDeque::new(),
            searched: 0,
            prints: Prints::default(),
            printed_bytes: 0,
            open: Open { answers: true, prints: true },
            moved: 0,
            looked: Instant::now(),
            peak_memory_kb: 0,
            is_alive: true,
            buffer: vec![0; 64 << 10].into(),
        };
        worker.send(&Request::hello(interface, limits.memory_mb));
        Ok(worker)
    }

    /// Once it has answered a call, it is ended when another takes longer than `suspicious_after`.
    pub fn limit_calls(&mut self, time: Duration, suspicious_after: Duration) {
        (self.limits.time, self.suspicious_after) = (time, suspicious_after);
    }

    pub fn send(&mut self, request: &Request) {
        self.unsent.extend(request.bytes());
        self.awaited.push_back(request.bytes().len());
    }

    /// The reply to the oldest request. After some replies the worker is no longer alive.
    /// At each look, `goes_on` gets the CPU time of the wait so far, and may end the wait with an error.
    pub fn receive(&mut self, goes_on: &dyn Fn(Duration) -> bool) -> io::Result<Reply> {
        let mut message = self.await_message(goes_on)?;
        let is_stuck = self.is_fresh() && matches!(message.outcome, Outcome::Exceeded(Limit::Time));
        let stopped_at = if is_stuck { self.ask_where()? } else { Vec::new() };
        if message.cpu > self.limits.time {
            message = Message { cpu: message.cpu, ..Message::last(Outcome::Exceeded(Limit::Time)) };
        }
        if message.is_last {
            self.is_alive = false;
            self.process.end()?;
        }
        // The mark was printed before the reply was written, so all that is missing is already in the pipe.
        while !self.prints.has_part() && self.printed_bytes <= MAX_PRINTED && self.read_prints()? > 0 {}
        self.awaited.pop_front();
        self.replies += 1;
        self.printed_bytes = 0;
        Ok(Reply { stopped_at, ..message.with_prints(self.prints.next_part()) })
    }

    pub fn is_alive(&self) -> bool {
        self.is_alive
    }

    /// Whether no call has had its reply yet, so that no earlier case can weigh on the next.
    pub fn is_fresh(&self) -> bool {
        self.replies <= 2
    }

    pub fn peak_memory_kb(&self) -> u64 {
        if self.is_alive { self.peak_memory_kb.max(self.process.usage().peak_memory_kb) } else { self.peak_memory_kb }
    }

    fn await_message(&mut self, goes_on: &dyn Fn(Duration) -> bool) -> io::Result<Message> {
        let mut meter = Meter::new(self.cpu_allowed(), self.limits.memory_mb);
        loop {
            match self.exceeded(&mut meter)? {
                // While the harness was held up, the worker may have replied and gone on to later requests.
                Some(Limit::Time) if self.has_replied()? => {}
                Some(limit) => return Ok(Message::last(Outcome::Exceeded(limit))),
                None => {}
            }
            if let Some(message) = self.next_message() {
                return Ok(message);
            }
            if !self.open.answers {
                return self.death().map(Message::last);
            }
            if !goes_on(meter.used) {
                return Err(io::Error::other("its reply is no longer wanted"));
            }
            self.exchange()?;
        }
    }

    /// A driver tells where the solution is in a last reply, or in its prints, or not at all.
    fn ask_where(&mut self) -> io::Result<Vec<Frame>> {
        self.process.ask_to_end();
        let asked = Instant::now();
        while self.open.answers && !self.has_replied()? && asked.elapsed() < LAST_WORDS {
            self.exchange()?;
        }
        Ok(self.next_message().map(|message| message.outcome.trace().to_vec()).unwrap_or_default())
    }

    fn has_replied(&mut self) -> io::Result<bool> {
        self.read_answers()?;
        Ok(self.inbox.range(self.searched..).any(|&byte| byte == b'\n'))
    }

    fn death(&mut self) -> io::Result<Outcome> {
        let status = self.process.end()?;
        Ok(match self.process.excess() {
            None => Outcome::Died(status),
            Some(Excess::Memory { peak_kb }) => {
                self.peak_memory_kb = self.peak_memory_kb.max(peak_kb);
                Outcome::Exceeded(Limit::Memory)
            }
            Some(Excess::Threads { allowed }) => {
                let message = format!("ran more than {allowed} threads at once");
                Outcome::Crashed(Crash { message, kind: CrashKind::Error, trace: Vec::new() })
            }
        })
    }

    /// The harness sees the driver's conversions as well as the call. A fresh worker gets time for
    /// them; in any other, running out is only a suspicion, which a fresh one will settle.
    fn cpu_allowed(&self) -> Duration {
        let request_kb = self.awaited.front().map_or(0, |bytes| bytes / 1024) as u32;
        match self.replies {
            0 | 1 => self.limits.time + START_UP,
            2 => self.limits.time * 6 / 5 + Duration::from_millis(100) + Duration::from_millis(1) * request_kb,
            _ => self.suspicious_after,
        }
    }

    fn exceeded(&mut self, meter: &mut Meter) -> io::Result<Option<Limit>> {
        if self.printed_bytes > MAX_PRINTED {
            return Ok(Some(Limit::Prints));
        }
        if self.searched > MAX_ANSWER {
            return Ok(Some(Limit::AnswerSize));
        }
        let elapsed = self.looked.elapsed();
        if elapsed < INTERVAL {
            return Ok(None);
        }
        let usage = self.process.usage();
        self.looked = Instant::now();
        self.peak_memory_kb = self.peak_memory_kb.max(usage.peak_memory_kb);
        meter.exceeded(usage, elapsed, || self.process.is_asleep())
    }

    fn next_message(&mut self) -> Option<Message> {
        let inbox = self.inbox.make_contiguous();
        let Some(end) = memchr::memchr(b'\n', &inbox[self.searched..]).map(|at| self.searched + at) else {
            self.searched = inbox.len();
            return None;
        };
        let message = Message::read(&inbox[..end], Stage::after(self.replies));
        self.inbox.drain(..=end);
        self.searched = 0;
        Some(message)
    }

    /// Moves what can be moved through the three pipes, waiting at most one interval for that.
    fn exchange(&mut self) -> io::Result<()> {
        self.write_requests()?;
        if self.awaited.len() >= MANY_AWAITED && self.moved < BULK {
            thread::sleep(PAUSE * self.awaited.len() as u32);
        }
        let mut pipes = vec![PollFd::new(&self.process.answers, PollFlags::IN)];
        pipes.extend(self.open.prints.then(|| PollFd::new(&self.process.prints, PollFlags::IN)));
        pipes.extend((!self.unsent.is_empty()).then(|| PollFd::new(&self.process.requests, PollFlags::OUT)));
        if let Err(error) = poll(&mut pipes, Some(&Timespec { tv_sec: 0, tv_nsec: INTERVAL.subsec_nanos().into() })) {
            transient(error.into())?;
        }
        self.moved = self.read_answers()?.max(self.read_prints()?).max(self.write_requests()?);
        Ok(())
    }

    /// This and the next two give the number of bytes that they moved.
    fn write_requests(&mut self) -> io::Result<usize> {
        if self.unsent.is_empty() {
            return Ok(0);
        }
        let written = match self.process.requests.write(self.unsent.as_slices().0) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.unsent.len(),
            written => written.or_else(transient)?,
        };
        self.unsent.drain(..written);
        Ok(written)
    }

    fn read_answers(&mut self) -> io::Result<usize> {
        let read = self.process.answers.read(&mut self.buffer);
        self.open.answers = !matches!(read, Ok(0));
        let length = read.or_else(transient)?;
        self.inbox.extend(&self.buffer[..length]);
        Ok(length)
    }

    fn read_prints(&mut self) -> io::Result<usize> {
        let read = self.process.prints.read(&mut self.buffer);
        self.open.prints = !matches!(read, Ok(0));
        let length = read.or_else(transient)?;
        self.printed_bytes += length;
        self.prints.take_in(&self.buffer[..length], self.awaited.len());
        Ok(length)
    }
}

/// A pipe that is not ready has moved nothing.
fn transient(error: io::Error) -> io::Result<usize> {
    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) { Ok(0) } else { Err(error) }
}
