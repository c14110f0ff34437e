//! Time limits that follow from what one program took, so that an endless loop in a variant of it costs little.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use crate::run::{Outcome, Reply, Request};

/// A variant gets so many times the time of the original, and `LEAST` on top.
const FACTOR: u32 = 10;
const LEAST: Duration = Duration::from_millis(50);
/// For the driver's conversions, which the watch on a worker cannot tell from the call.
const PER_REQUEST_BYTE: Duration = Duration::from_micros(1);
const PER_ANSWER_ITEM: Duration = Duration::from_micros(10);

/// What a runner does with a [`Pace`].
#[derive(Default)]
pub enum Pacing {
    #[default]
    None,
    Records(Pace),
    /// Its limits replace longer ones, and one that is exceeded is not confirmed.
    Follows(Arc<Pace>),
}

/// The time limit for each request.
#[derive(Default)]
pub struct Pace {
    known: HashMap<Request, Duration>,
    /// For other requests: the longest limit by the logarithm of the size.
    by_size: BTreeMap<u32, Duration>,
}

impl Pace {
    pub(super) fn record(&mut self, request: &Request, reply: &Reply) {
        let Outcome::Answer(answer) = &reply.outcome else { return };
        let conversions = PER_REQUEST_BYTE * request.bytes().len() as u32 + PER_ANSWER_ITEM * answer.weight() as u32;
        let limit = LEAST + reply.cpu * FACTOR + conversions;
        self.known.insert(request.clone(), limit);
        let longest = self.by_size.entry(size(request)).or_default();
        *longest = limit.max(*longest);
    }

    /// None if no request of this size was recorded.
    pub(super) fn limit(&self, request: &Request) -> Option<Duration> {
        self.known.get(request).or_else(|| self.by_size.get(&size(request))).copied()
    }
}

fn size(request: &Request) -> u32 {
    request.bytes().len().ilog2()
}
