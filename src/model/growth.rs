//! How a solution's time grows with the size of its input, and what can be told from that.

use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// The path as reports show it.
    pub solution: String,
    /// By size.
    pub points: Vec<Point>,
    pub peak_memory_kb: u64,
    /// Why larger sizes were not timed, if the solution failed.
    pub stopped: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub size: usize,
    pub time: Duration,
}

/// Below this, the clock and the call itself are most of the time.
const NOISE: Duration = Duration::from_micros(10);
/// Small sizes are ruled by constant costs, so only the largest say how time grows.
const TELLING_POINTS: usize = 4;
/// A warning rests on this many sizes, or one fewer, and the largest must have taken `WORTH_A_WARNING`.
const WARNING_POINTS: usize = 5;
const WORTH_A_WARNING: Duration = Duration::from_millis(1);
/// How far a slope may lie above the allowed power, for logarithms, cache misses and garbage collection:
/// between two cases far apart, over a whole curve, and over each half of it.
const SUSPICIOUS: f64 = 0.4;
const CLEAR: f64 = 0.6;
const STEADY: f64 = 0.3;
/// However far apart two cases are, those seldom make each step more than so many times slower.
const MOST_SLOWDOWN: f64 = 8.0;

impl Point {
    pub fn is_telling(&self) -> bool {
        self.time >= WORTH_A_WARNING
    }

    /// The time at another size that would raise no suspicion, if time follows this power of the size.
    pub fn most_time_at(&self, size: usize, power: u32) -> Duration {
        let ratio = size as f64 / self.size as f64;
        let factor = ratio.powf(f64::from(power)) * ratio.powf(SUSPICIOUS).min(MOST_SLOWDOWN);
        Duration::try_from_secs_f64(self.time.as_secs_f64() * factor).unwrap_or(Duration::MAX)
    }
}

impl Curve {
    /// The power of the size that the time follows, if enough sizes took long enough to tell.
    pub fn slope(&self) -> Option<f64> {
        slope(self.largest(TELLING_POINTS))
    }

    /// 2 for quadratic or 3 for cubic and worse, if the time clearly follows a power above the `allowed` one.
    pub fn power_above(&self, allowed: u32) -> Option<u32> {
        let points = self.largest(WARNING_POINTS);
        if points.len() < WARNING_POINTS - 1 || !points.last()?.is_telling() || allowed > 2 {
            return None;
        }
        // Outgrowing a cache is one step, which makes only one half steep.
        let flatter_half = slope(&points[..3])?.min(slope(&points[points.len() - 3..])?);
        let is_clear = slope(points)? >= f64::from(allowed) + CLEAR && flatter_half >= f64::from(allowed) + STEADY;
        is_clear.then_some(if allowed == 2 || flatter_half >= 2.5 { 3 } else { 2 })
    }

    /// Up to so many of the last points, as far as they are above the noise.
    fn largest(&self, count: usize) -> &[Point] {
        let count = self.points.iter().rev().take(count).take_while(|point| point.time >= NOISE).count();
        &self.points[self.points.len() - count..]
    }

    /// Timing tells these three apart, and cannot tell O(n) from O(n log n).
    pub fn order(&self) -> Option<&'static str> {
        self.slope().map(|slope| match slope {
            ..1.5 => "near-linear",
            ..2.5 => "quadratic",
            _ => "cubic or worse",
        })
    }
}

/// Of the line that fits three or more points best, on logarithmic axes.
fn slope(points: &[Point]) -> Option<f64> {
    let logs: Vec<(f64, f64)> =
        points.iter().map(|point| ((point.size as f64).ln(), point.time.as_secs_f64().ln())).collect();
    let count = logs.len() as f64;
    let mean = |part: fn(&(f64, f64)) -> f64| logs.iter().map(part).sum::<f64>() / count;
    let (size, time) = (mean(|log| log.0), mean(|log| log.1));
    let spread: f64 = logs.iter().map(|log| (log.0 - size).powi(2)).sum();
    (logs.len() >= 3).then(|| logs.iter().map(|log| (log.0 - size) * (log.1 - time)).sum::<f64>() / spread)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(nanoseconds: impl Fn(f64) -> f64) -> Curve {
        let point = |size: usize| Point { size, time: Duration::from_nanos(nanoseconds(size as f64) as u64) };
        Curve {
            solution: String::new(),
            points: (2..12).map(|power| point(1 << power)).collect(),
            peak_memory_kb: 0,
            stopped: None,
        }
    }

    #[test]
    fn the_largest_sizes_decide_the_order() {
        assert_eq!(curve(|n| 100.0 * n * n.log2()).order(), Some("near-linear"));
        assert_eq!(curve(|n| 20_000.0 + n * n).order(), Some("quadratic"));
        assert_eq!(curve(|n| n * n * n).order(), Some("cubic or worse"));
    }

    #[test]
    fn times_within_the_noise_tell_nothing() {
        assert_eq!(curve(|n| n * n / 200.0).order(), None);
    }

    #[test]
    fn a_power_is_named_only_above_the_allowed_one() {
        let powers = |curve: Curve| [1, 2, 3].map(|allowed| curve.power_above(allowed));
        assert_eq!(powers(curve(|n| 1000.0 * n * n.log2().powi(2))), [None, None, None]);
        assert_eq!(powers(curve(|n| 100.0 * n + n * n)), [Some(2), None, None]);
        assert_eq!(powers(curve(|n| n * n * n.log2())), [Some(2), None, None]);
        assert_eq!(powers(curve(|n| n * n * n)), [Some(3), Some(3), None]);
    }

    #[test]
    fn a_linear_time_with_a_step_or_one_pause_is_in_doubt() {
        for at in [128.0, 256.0, 512.0, 1024.0, 2048.0] {
            assert_eq!(curve(|n| 1000.0 * n * if n >= at { 20.0 } else { 1.0 }).power_above(1), None, "step at {at}");
            assert_eq!(curve(|n| 1000.0 * n + if n == at { 5e7 } else { 0.0 }).power_above(1), None, "pause at {at}");
        }
    }

    #[test]
    fn short_or_few_times_are_in_doubt() {
        assert_eq!(curve(|n| n * n / 5.0).power_above(1), None);
        let mut few = curve(|n| n * n);
        few.points.drain(..7);
        assert_eq!(few.power_above(1), None);
    }

    #[test]
    fn a_slower_memory_raises_no_suspicion_but_a_square_does() {
        let most = Point { size: 250, time: Duration::from_micros(25) }.most_time_at(10_000, 1);
        assert!(Duration::from_millis(4) < most && most < Duration::from_millis(10), "{most:?}");
    }
}
