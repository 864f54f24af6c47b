//! One line for each figure.

use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn note(measure: &str, figures: &str) {
    println!("{measure:<46} {figures}");
}

/// `value` is what the target is about, and `unit` what it counts.
pub fn row(measure: &str, figures: &str, value: f64, unit: &str, target: Target) {
    let (sign, bound, met) = match target {
        Target::AtLeast(bound) => ('≥', bound, value >= bound),
        Target::AtMost(bound) => ('≤', bound, value <= bound),
    };
    let (value, verdict) = (format!("{value:.2} {unit}"), if met { "met" } else { "MISSED" });
    note(measure, &format!("{figures:<40} {value:<22} target {sign} {bound:<4} {verdict}"));
}

pub fn ms(time: Duration) -> String {
    format!("{:.2} ms", 1e3 * time.as_secs_f64())
}

pub fn kb(bytes: usize) -> f64 {
    bytes as f64 / 1e3
}
