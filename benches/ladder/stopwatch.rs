//! Time on the processor, which other work on the machine does not distort. Needs Linux.

use std::time::Duration;

/// Tells what this thread has used since the call.
pub fn stopwatch() -> impl Fn() -> Duration {
    let began = cpu_time("thread-self");
    move || cpu_time("thread-self").saturating_sub(began)
}

/// Of the main thread of the process with this folder in `/proc`.
pub fn cpu_time(of: &str) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{of}/schedstat")).expect("Linux's /proc");
    Duration::from_nanos(
        stat.split(' ').next().and_then(|nanos| nanos.parse().ok()).expect("a time"),
    )
}
