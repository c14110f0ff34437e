//! Watches what a worker uses while a reply is awaited.

use std::io;
use std::time::Duration;

use super::Limit;
use crate::sandbox::Usage;

/// How often a worker is looked at.
pub const INTERVAL: Duration = Duration::from_millis(5);
/// The most time that one look stands for. In a longer gap the harness was suspended or starved.
const LONGEST_GAP: Duration = Duration::from_millis(10);
/// For how long a worker may be kept from running before the harness gives up.
const LONGEST_HOLD_UP: Duration = Duration::from_secs(600);

/// The wait for one reply.
#[derive(Default)]
pub struct Meter {
    cpu_allowed: Duration,
    memory_allowed_kb: u64,
    /// Taken at the first look, so that a quick reply costs no look at all.
    cpu_at_start: Option<Duration>,
    pub used: Duration,
    /// The time for which it chose not to run: in all, and since it last ran.
    slept: Duration,
    slept_at_a_stretch: Duration,
    /// The time for which it could not run.
    held_up: Duration,
}

impl Meter {
    pub fn new(cpu_allowed: Duration, memory_mb: u64) -> Meter {
        Meter { cpu_allowed, memory_allowed_kb: memory_mb * 1024, ..Meter::default() }
    }

    /// Takes a look, `gap` after the last. Only CPU time and the worker's own sleep count against it.
    pub fn exceeded(&mut self, usage: Usage, gap: Duration, is_asleep: impl Fn() -> bool) -> io::Result<Option<Limit>> {
        let used = usage.cpu.saturating_sub(*self.cpu_at_start.get_or_insert(usage.cpu));
        let (gap, ran) = (gap.min(LONGEST_GAP), used.saturating_sub(self.used));
        self.used = used;
        if !ran.is_zero() {
            self.slept_at_a_stretch = Duration::ZERO;
        }
        if ran < gap / 2 {
            if is_asleep() {
                self.slept += gap;
                self.slept_at_a_stretch += gap;
            } else {
                self.held_up += gap;
            }
        }
        let stands_still = self.slept_at_a_stretch > self.cpu_allowed.max(Duration::from_secs(1));
        let crawls = self.slept > Duration::from_secs(5) + 2 * self.cpu_allowed && used < self.slept / 50;
        if usage.peak_memory_kb > self.memory_allowed_kb {
            Ok(Some(Limit::Memory))
        } else if used > self.cpu_allowed {
            Ok(Some(Limit::Time))
        } else if self.held_up > LONGEST_HOLD_UP {
            Err(io::Error::other(
                "it was stopped or got almost no CPU time for ten minutes; try again when the machine is less busy",
            ))
        } else {
            Ok((stands_still || crawls).then_some(Limit::Waiting))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first limit that is passed in so many looks, each of which finds `ran` more CPU time.
    fn after(looks: u32, gap: Duration, ran: Duration, is_asleep: bool) -> io::Result<Option<Limit>> {
        let (mut meter, mut usage) = (Meter::new(Duration::from_secs(1), 64), Usage::default());
        let look = |_| {
            usage.cpu += ran;
            meter.exceeded(usage, gap, || is_asleep).transpose()
        };
        (0..looks).find_map(look).transpose()
    }

    #[test]
    fn a_worker_that_sleeps_or_crawls_is_ended() {
        assert_eq!(after(199, INTERVAL, Duration::ZERO, true).unwrap(), None);
        assert_eq!(after(202, INTERVAL, Duration::ZERO, true).unwrap(), Some(Limit::Waiting));
        assert_eq!(after(1500, INTERVAL, Duration::from_micros(20), true).unwrap(), Some(Limit::Waiting));
    }

    #[test]
    fn time_in_which_the_harness_did_not_look_is_not_counted() {
        assert_eq!(after(3, Duration::from_secs(3600), Duration::ZERO, true).unwrap(), None);
    }

    #[test]
    fn a_worker_that_cannot_run_is_waited_for_and_never_blamed() {
        assert_eq!(after(20_000, INTERVAL, Duration::from_micros(20), false).unwrap(), None);
        assert!(after(130_000, INTERVAL, Duration::ZERO, false).is_err());
    }
}
