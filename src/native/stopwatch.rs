//! The time that a search has run, which leaves out any time that its process was stopped or asleep.

use std::sync::Mutex;
use std::time::Instant;

/// Workers look at it every few milliseconds, so a gap this long was not spent searching.
const SUSPENDED_SECONDS: f64 = 2.0;

/// The seconds so far, and when they were last read.
pub struct Stopwatch(Mutex<(f64, Instant)>);

impl Stopwatch {
    pub fn starting_at(seconds: f64) -> Stopwatch {
        Stopwatch(Mutex::new((seconds, Instant::now())))
    }

    pub fn seconds(&self) -> f64 {
        let (seconds, read_at) = &mut *self.0.lock().expect("reading a clock does not panic");
        let before = std::mem::replace(read_at, Instant::now());
        let gap = read_at.duration_since(before).as_secs_f64();
        if gap < SUSPENDED_SECONDS {
            *seconds += gap;
        }
        *seconds
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_short_gap_counts_and_a_suspension_does_not() {
        let after = |gap| Stopwatch(Mutex::new((5.0, Instant::now() - Duration::from_millis(gap)))).seconds();
        assert!(after(100) >= 5.1);
        assert_eq!(after(3000), 5.0);
    }
}
