//! What a runner asks of a worker, so that tests can put a fake in place of a process.

use std::io;
use std::time::Duration;

use crate::run::{self, Reply, Request};

/// Each method is explained at [`run::Worker`].
pub trait Worker: Send + Sync {
    fn limit_calls(&mut self, time: Duration, suspicious_after: Duration);
    fn send(&mut self, request: &Request);
    fn receive(&mut self, goes_on: &dyn Fn(Duration) -> bool) -> io::Result<Reply>;
    fn is_alive(&self) -> bool;
    fn is_fresh(&self) -> bool;
    fn peak_memory_kb(&self) -> u64;
}

impl Worker for run::Worker {
    fn limit_calls(&mut self, time: Duration, suspicious_after: Duration) {
        run::Worker::limit_calls(self, time, suspicious_after);
    }

    fn send(&mut self, request: &Request) {
        run::Worker::send(self, request);
    }

    fn receive(&mut self, goes_on: &dyn Fn(Duration) -> bool) -> io::Result<Reply> {
        run::Worker::receive(self, goes_on)
    }

    fn is_alive(&self) -> bool {
        run::Worker::is_alive(self)
    }

    fn is_fresh(&self) -> bool {
        run::Worker::is_fresh(self)
    }

    fn peak_memory_kb(&self) -> u64 {
        run::Worker::peak_memory_kb(self)
    }
}
