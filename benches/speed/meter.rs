//! What Linux has counted for a process.

use std::fs::read_to_string;
use std::time::{Duration, Instant};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

fn ticks<'a>(fields: impl Iterator<Item = &'a str>) -> Duration {
    fields.map(|field| TICK * field.parse::<u32>().unwrap()).sum()
}

/// User and system time of all the process's threads, and of the children that it has reaped.
fn cpu(pid: u32) -> Duration {
    let stat = read_to_string(format!("/proc/{pid}/stat")).unwrap();
    ticks(stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(4))
}

fn megabytes(pid: u32, field: &str) -> f64 {
    let status = read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1_024.0 / 1e6
}

pub fn resident_mb(pid: u32) -> f64 {
    megabytes(pid, "VmRSS:")
}

pub fn peak_resident_mb(pid: u32) -> f64 {
    megabytes(pid, "VmHWM:")
}

/// A process's use of the processor from one moment on.
pub struct Meter {
    pid: u32,
    cpu: Duration,
    began: Instant,
}

impl Meter {
    pub fn start(pid: u32) -> Self {
        Self { pid, cpu: cpu(pid), began: Instant::now() }
    }

    /// The stand-in runs in this process.
    pub fn standin() -> Self {
        Self::start(std::process::id())
    }

    pub fn spent(&self) -> Duration {
        cpu(self.pid).saturating_sub(self.cpu)
    }

    pub fn each(&self, count: usize) -> Duration {
        self.spent().div_f64(count as f64)
    }

    pub fn percent_of_a_core(&self) -> f64 {
        100.0 * self.spent().div_duration_f64(self.began.elapsed())
    }
}

/// Tells how much else the machine did, by which to judge the answer times.
pub struct Machine {
    busy: Duration,
    own: Meter,
}

impl Machine {
    pub fn watch() -> Self {
        Self { busy: Self::busy(), own: Meter::standin() }
    }

    /// User, nice and system time, and what a hypervisor took.
    fn busy() -> Duration {
        let stat = read_to_string("/proc/stat").unwrap();
        let fields: Vec<_> = stat.split_whitespace().collect();
        ticks([1, 2, 3, 8].into_iter().map(|index| fields[index]))
    }

    /// The bots must have ended, or they count among the others.
    pub fn summary(&self) -> String {
        let others = Self::busy().saturating_sub(self.busy + self.own.spent());
        let took = self.own.began.elapsed();
        let share = 100.0 * others.div_duration_f64(took);
        format!("{} s; other programs took {share:.0}% of a core", took.as_secs())
    }
}

/// The time that `percent` of `times` do not exceed.
pub fn percentile(times: impl IntoIterator<Item = Duration>, percent: usize) -> Duration {
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1]
}
