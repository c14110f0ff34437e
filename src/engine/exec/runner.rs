//! Gets a program's reply to each request: it picks the build, replaces workers that die, and lets
//! no limit stand that a fresh, optimised worker has not confirmed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::attempts::Attempts;
use super::pace::Pacing;
use super::program::{Program, Unrunnable};
use super::worker::Worker;
use crate::language::{Crash, CrashKind, Profile, QuickBuild};
use crate::model::Limits;
use crate::run::{Limit, Outcome, Reply, Request};

/// Requests up to this size go to the quick build.
const SMALL_BYTES: usize = 16 << 10;
/// A request up to this size takes a driver no time to convert.
const TINY_BYTES: usize = 1 << 10;
/// A call that takes this long is worth a word to whoever waits.
const NOTICEABLE: Duration = Duration::from_millis(400);
/// Once the quick build has used this much time, the optimised one is worth its wait.
const QUICK_BUDGET: Duration = Duration::from_millis(500);
/// A build with more checks needs up to so many times the time, and the memory, of the optimised one.
const CHECKS_TIME: u32 = 30;
const CHECKS_MEMORY: u64 = 4;
const UNCHECKED: &str = "Some small cases ran without the memory checks, which need too much time or memory \
    for this solution.";

pub struct Runner<'a> {
    pub program: Arc<Program<'a>>,
    pub pacing: Pacing,
    /// Whether someone waits for its verdict, and is to be told of a call that takes long.
    pub is_awaited: bool,
    /// Another thread sets this to end the wait for a reply with an error.
    pub is_cancelled: Arc<AtomicBool>,
    workers: [Option<Box<dyn Worker>>; 3],
    /// Whether integer overflow wraps, as on LeetCode, or is a crash.
    wraps: bool,
    /// For each case.
    time_limit: Duration,
    /// Endless where small cases are promised the quick build's checks.
    quick_budget: Duration,
    quick_time_left: Duration,
    overflows_stack: bool,
    /// Whether a case that seemed too slow has had an answer after all.
    is_slow: bool,
    peak_memory_kb: u64,
}

pub struct Attempt {
    pub reply: Reply,
    /// Integer overflow on the way. The reply is then that of a build in which it wraps.
    pub overflow: Option<Crash>,
    /// The worker was lost, and another had to be started.
    pub cost_a_worker: bool,
}

impl<'a> Runner<'a> {
    pub fn new(program: Arc<Program<'a>>) -> Runner<'a> {
        let quick_budget = match program.language.quick_build() {
            QuickBuild::None => Duration::ZERO,
            QuickBuild::SameChecks => QUICK_BUDGET,
            QuickBuild::MoreChecks => Duration::MAX,
        };
        Runner::with_quick_budget(program, quick_budget)
    }

    /// For a reference or rules, which are built once and run often, and may be brute force.
    pub fn for_judging(program: Arc<Program<'a>>) -> Runner<'a> {
        let checks_more = program.language.quick_build() == QuickBuild::MoreChecks;
        let quick_budget = if checks_more { QUICK_BUDGET } else { Duration::ZERO };
        Runner { wraps: false, ..Runner::with_quick_budget(program, quick_budget) }
    }

    fn with_quick_budget(program: Arc<Program<'a>>, quick_budget: Duration) -> Runner<'a> {
        Runner {
            wraps: true,
            time_limit: program.limits.time,
            program,
            pacing: Pacing::None,
            workers: Default::default(),
            quick_budget,
            quick_time_left: quick_budget,
            overflows_stack: false,
            is_slow: false,
            is_awaited: false,
            is_cancelled: Arc::default(),
            peak_memory_kb: 0,
        }
    }

    /// For the workers that start from now on.
    pub fn limit_time(&mut self, time_limit: Duration) {
        self.time_limit = time_limit;
    }

    /// For a program that is being timed: small requests, too, go to the optimised build from now on.
    pub fn leave_quick_build(&mut self) {
        (self.quick_budget, self.quick_time_left) = (Duration::ZERO, Duration::ZERO);
    }

    pub fn is_small(request: &Request) -> bool {
        request.bytes().len() <= SMALL_BYTES
    }

    pub fn is_tiny(request: &Request) -> bool {
        request.bytes().len() <= TINY_BYTES
    }

    /// Builds and loads the program, so that what keeps it from running shows before any case.
    pub fn warm_up(&mut self) -> Result<(), Unrunnable> {
        let profile = if self.quick_time_left.is_zero() { Profile::Optimised } else { Profile::Quick };
        self.worker(profile).map(drop)
    }

    /// The attempt at each request in turn.
    pub fn attempts<'r>(&'r mut self, requests: impl IntoIterator<Item = &'r Request>) -> Attempts<'r, 'a> {
        Attempts::new(self, requests.into_iter().collect())
    }

    pub fn call(&mut self, request: &Request) -> Result<Attempt, Unrunnable> {
        let profile = self.profile_for(request);
        self.worker(profile)?.send(request);
        self.attempt(request, profile)
    }

    /// In a fresh worker, which no other case has touched.
    pub fn call_alone(&mut self, request: &Request) -> Result<Attempt, Unrunnable> {
        [Profile::Quick, Profile::Optimised, Profile::Wrapping].into_iter().for_each(|profile| self.dismiss(profile));
        self.quick_time_left = self.quick_budget;
        self.call(request)
    }

    pub fn peak_memory_kb(&self) -> u64 {
        self.workers.iter().flatten().map(|worker| worker.peak_memory_kb()).fold(self.peak_memory_kb, u64::max)
    }

    /// Counts the memory that another runner of the program used as its own.
    pub fn absorb(&mut self, other: &Runner<'_>) {
        self.peak_memory_kb = self.peak_memory_kb.max(other.peak_memory_kb());
    }

    pub(super) fn has_worker(&self, profile: Profile) -> bool {
        self.workers[profile as usize].is_some()
    }

    pub(super) fn profile_for(&self, request: &Request) -> Profile {
        if Runner::is_small(request) && !self.quick_time_left.is_zero() { Profile::Quick } else { Profile::Optimised }
    }

    /// Takes the reply to a request that has been sent, and settles it.
    pub(super) fn attempt(&mut self, request: &Request, profile: Profile) -> Result<Attempt, Unrunnable> {
        let reply = self.paced_reply(request, profile)?;
        let cost_a_worker = !self.has_worker(profile);
        match reply.outcome {
            Outcome::Crashed(crash)
                if crash.kind == CrashKind::Overflow && self.wraps && profile != Profile::Wrapping =>
            {
                self.worker(Profile::Wrapping)?.send(request);
                Ok(Attempt { overflow: Some(crash), ..self.attempt(request, Profile::Wrapping)? })
            }
            _ => Ok(Attempt { reply, overflow: None, cost_a_worker }),
        }
    }

    fn paced_reply(&mut self, request: &Request, profile: Profile) -> Result<Reply, Unrunnable> {
        if let Pacing::Follows(pace) = &self.pacing {
            let limit = pace.limit(request).map_or(self.time_limit, |limit| limit.min(self.time_limit));
            self.worker(profile)?.limit_calls(limit, limit);
            return self.receive(profile);
        }
        let reply = self.confirmed_reply(request, profile)?;
        if let Pacing::Records(pace) = &mut self.pacing {
            pace.record(request, &reply);
        }
        Ok(reply)
    }

    fn confirmed_reply(&mut self, request: &Request, profile: Profile) -> Result<Reply, Unrunnable> {
        let is_quick = profile == Profile::Quick;
        let is_conclusive = !is_quick && self.worker(profile)?.is_fresh();
        let (time_limit, first_try) = (self.time_limit, self.first_try(request, profile));
        self.worker(profile)?.limit_calls(time_limit, first_try);
        let reply = self.receive(profile)?;
        if is_quick {
            self.quick_time_left = self.quick_time_left.saturating_sub(reply.cpu);
        }
        let in_doubt = match &reply.outcome {
            Outcome::Exceeded(_) => !is_conclusive,
            // Unoptimised frames are larger.
            _ => is_quick && reply.outcome.is_stack_overflow() && !self.overflows_stack,
        };
        if !in_doubt {
            return Ok(reply);
        }
        let optimised = if is_quick { Profile::Optimised } else { profile };
        self.dismiss(profile);
        self.dismiss(optimised);
        self.worker(optimised)?.send(request);
        let second = self.receive(optimised)?;
        // This worker has none of the requests that were sent ahead to the one before it.
        self.dismiss(optimised);
        self.is_slow |= matches!(second.outcome, Outcome::Answer(_));
        // An optimiser turns endless recursion into an endless loop.
        let is_endless = reply.outcome.is_stack_overflow() && matches!(second.outcome, Outcome::Exceeded(Limit::Time));
        self.overflows_stack |= is_endless || second.outcome.is_stack_overflow();
        let owes_checks = is_quick && self.quick_budget == Duration::MAX;
        if owes_checks && matches!(second.outcome, Outcome::Answer(_)) {
            return self.checked(request, second);
        }
        if !self.overflows_stack && !owes_checks {
            self.quick_time_left = Duration::ZERO;
        }
        Ok(if is_endless { reply } else { second })
    }

    /// A slow case is run again anyway, so little time goes into its first try. A quick build with the same checks
    /// needs more: only it can fill its stack where the optimiser has turned endless recursion into a loop.
    fn first_try(&self, request: &Request, profile: Profile) -> Duration {
        let is_hurried = self.is_awaited && !self.is_slow && Runner::is_tiny(request);
        match (profile, self.program.language.quick_build()) {
            (Profile::Quick, QuickBuild::MoreChecks) if is_hurried => self.time_limit / 8,
            (Profile::Quick, _) => self.time_limit,
            _ if is_hurried => self.time_limit / 10,
            _ => self.time_limit / 2,
        }
    }

    /// The optimised build has answered within the limits, so the quick build gets the room to make its checks.
    fn checked(&mut self, request: &Request, optimised: Reply) -> Result<Reply, Unrunnable> {
        let mut worker = self.load(Profile::Quick, self.limits_for_checks())?;
        worker.send(request);
        let reply = self.program.explained(worker.receive(&|_| true)?, Profile::Quick)?;
        if matches!(reply.outcome, Outcome::Exceeded(_)) || reply.outcome.is_stack_overflow() {
            self.quick_time_left = Duration::ZERO;
            return Ok(Reply { warning: Some(UNCHECKED.to_owned()), ..optimised });
        }
        Ok(Reply { cpu: optimised.cpu, ..reply })
    }

    fn limits_for_checks(&self) -> Limits {
        let Limits { time, memory_mb } = self.program.limits;
        Limits { time: time * CHECKS_TIME, memory_mb: memory_mb * CHECKS_MEMORY }
    }

    fn receive(&mut self, profile: Profile) -> Result<Reply, Unrunnable> {
        let (program, is_cancelled, is_awaited) = (self.program.clone(), self.is_cancelled.clone(), self.is_awaited);
        let worker = self.worker(profile)?;
        let reply = worker.receive(&|used| {
            if is_awaited && used >= NOTICEABLE {
                program.tell_of_a_slow_call();
            }
            !is_cancelled.load(Ordering::Relaxed)
        });
        if reply.is_err() || !worker.is_alive() {
            self.dismiss(profile);
        }
        self.program.explained(reply?, profile)
    }

    pub(super) fn worker(&mut self, profile: Profile) -> Result<&mut Box<dyn Worker>, Unrunnable> {
        let worker = match self.workers[profile as usize].take() {
            Some(worker) => worker,
            None => self.start(profile)?,
        };
        Ok(self.workers[profile as usize].insert(worker))
    }

    fn start(&self, profile: Profile) -> Result<Box<dyn Worker>, Unrunnable> {
        let mut worker = match self.load(profile, self.program.limits) {
            // The quick build judges no limit, not even that of module-level code.
            Err(Unrunnable::Failed { no_answer, .. }) if profile == Profile::Quick && no_answer.verdict.is_limit() => {
                self.load(Profile::Optimised, self.program.limits)?;
                self.load(profile, self.limits_for_checks())?
            }
            loaded => loaded?,
        };
        worker.limit_calls(self.time_limit, self.time_limit);
        Ok(worker)
    }

    fn load(&self, profile: Profile, limits: Limits) -> Result<Box<dyn Worker>, Unrunnable> {
        let program = &self.program;
        let mut worker = program.start(profile, limits)?;
        let greeting = worker.receive(&|_| true)?;
        if !matches!(greeting.outcome, Outcome::Started) {
            return Err(program.unstarted(&greeting));
        }
        let reply = program.explained(worker.receive(&|_| true)?, profile)?;
        if matches!(reply.outcome, Outcome::Ready) { Ok(worker) } else { Err(program.unready(reply)) }
    }

    pub(super) fn dismiss(&mut self, profile: Profile) {
        if let Some(worker) = self.workers[profile as usize].take() {
            self.peak_memory_kb = self.peak_memory_kb.max(worker.peak_memory_kb());
        }
    }
}
