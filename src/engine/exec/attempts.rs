//! Sends requests ahead of their replies, so that a worker never waits for the next.

use super::program::Unrunnable;
use super::runner::{Attempt, Runner};
use crate::language::Profile;
use crate::run::Request;

/// How far requests run ahead of replies.
const WINDOW: usize = 512;
const WINDOW_BYTES: usize = 4 << 20;

/// Requests run ahead of replies, so breaking off ends the worker that still owes some.
pub struct Attempts<'r, 'a> {
    runner: &'r mut Runner<'a>,
    requests: Vec<&'r Request>,
    taken: usize,
    sent: usize,
    /// Of the worker to which those between `taken` and `sent` went.
    profile: Profile,
}

impl<'r, 'a> Attempts<'r, 'a> {
    pub(super) fn new(runner: &'r mut Runner<'a>, requests: Vec<&'r Request>) -> Attempts<'r, 'a> {
        Attempts { runner, requests, taken: 0, sent: 0, profile: Profile::Quick }
    }

    fn send_ahead(&mut self) -> Result<(), Unrunnable> {
        let wanted = self.runner.profile_for(self.requests[self.taken]);
        if wanted != self.profile || !self.runner.has_worker(wanted) {
            self.withdraw();
            self.profile = wanted;
        }
        if self.sent - self.taken > WINDOW / 2 {
            return Ok(());
        }
        let mut bytes = 0;
        for request in &self.requests[self.sent..self.requests.len().min(self.taken + WINDOW)] {
            if bytes >= WINDOW_BYTES || self.runner.profile_for(request) != wanted {
                break;
            }
            self.runner.worker(wanted)?.send(request);
            (self.sent, bytes) = (self.sent + 1, bytes + request.bytes().len());
        }
        Ok(())
    }

    fn withdraw(&mut self) {
        if self.sent > self.taken {
            self.runner.dismiss(self.profile);
        }
        self.sent = self.taken;
    }
}

impl Iterator for Attempts<'_, '_> {
    type Item = Result<Attempt, Unrunnable>;

    fn next(&mut self) -> Option<Self::Item> {
        let request = *self.requests.get(self.taken)?;
        let attempt = self.send_ahead().and_then(|()| self.runner.attempt(request, self.profile));
        self.taken += 1;
        self.sent = self.sent.max(self.taken);
        Some(attempt)
    }
}

impl Drop for Attempts<'_, '_> {
    fn drop(&mut self) {
        self.withdraw();
    }
}
