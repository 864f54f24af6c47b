//! The doctor's findings, a line each.

use std::cell::Cell;
use std::fmt::Display;

pub struct Report {
    print: fn(&str),
    failures: Cell<u32>,
}

impl Report {
    pub fn new(print: fn(&str)) -> Self {
        Self { print, failures: Cell::new(0) }
    }

    pub fn failures(&self) -> u32 {
        self.failures.get()
    }

    pub fn pass(&self, topic: &str, what: impl Display) {
        self.line("ok", topic, what);
    }

    /// Matches work, but something could be better.
    pub fn advise(&self, topic: &str, what: impl Display) {
        self.line("advice", topic, what);
    }

    /// Something would stop a match from working as documented.
    pub fn fail(&self, topic: &str, what: impl Display) {
        self.failures.update(|failures| failures + 1);
        self.line("FAILED", topic, what);
    }

    /// The doctor is waiting for the operator.
    pub fn ask(&self, topic: &str, what: impl Display) {
        self.line("...", topic, what);
    }

    fn line(&self, verdict: &str, topic: &str, what: impl Display) {
        (self.print)(&format!("{verdict:<7}{topic}: {what}"));
    }
}
