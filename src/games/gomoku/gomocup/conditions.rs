//! What a manager's `INFO` lines ask for.

use std::time::Duration;

use crate::games::gomoku::rule::Rule;

/// A move takes at most this part of what is left of the match's time.
const MOVES_TO_ALLOW_FOR: u32 = 15;
/// In bytes: the program, its network and the largest table of a search.
const MEMORY_NEEDED: i64 = 24 << 20;

/// The bits of `INFO rule`.
const EXACTLY_FIVE: i64 = 1;
const CONTINUOUS: i64 = 2;
const RENJU: i64 = 4;
const CARO: i64 = 8;

#[derive(Default)]
pub struct Conditions {
    rule: i64,
    /// 0 is no limit.
    memory: i64,
    pub turn_time: Option<Duration>,
    /// Zero is no limit.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
}

impl Conditions {
    /// The protocol has engines pass over any `INFO` that they do not know.
    pub fn note(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        // The time left is below zero once it has run out.
        let time =
            |millis: i64| Some(Duration::from_millis(millis.clamp(0, u32::MAX.into()) as u64));
        match (key, value.trim().parse()) {
            ("rule", bits) => self.rule = bits.unwrap_or(i64::MIN),
            ("max_memory", Ok(bytes)) => self.memory = bytes,
            ("timeout_turn", Ok(millis)) => self.turn_time = time(millis),
            ("timeout_match", Ok(millis)) => self.match_time = time(millis),
            ("time_left", Ok(millis)) => self.time_left = time(millis),
            _ => {}
        }
    }

    /// The rule to play by, or what cannot be met. A manager reads no answer to an `INFO`, so that
    /// is said when a move is asked for.
    pub fn accept(&self) -> Result<Rule, &'static str> {
        match self.rule {
            _ if (1..MEMORY_NEEDED).contains(&self.memory) => Err("24 MB of memory are needed"),
            0 => Ok(Rule::Freestyle),
            EXACTLY_FIVE => Ok(Rule::Standard),
            bits if bits & !EXACTLY_FIVE == RENJU => Ok(Rule::Renju),
            bits if bits & CARO != 0 => Err("Caro is not played: the rule is 0, 1 or 4"),
            bits if bits & CONTINUOUS != 0 => {
                Err("a continuous game is not played: the rule is 0, 1 or 4")
            }
            _ => Err("that rule is not played: the rule is 0, 1 or 4"),
        }
    }

    /// How long an answer may take, when this much has been `spent` on the match so far.
    pub fn allowance(&self, spent: Duration) -> Option<Duration> {
        let left = match self.match_time {
            Some(Duration::ZERO) => None,
            whole => self.time_left.or(whole.map(|whole| whole.saturating_sub(spent))),
        };
        let share = left.map(|left| left / MOVES_TO_ALLOW_FOR);
        // A tenth is kept back for the answer to arrive in.
        self.turn_time.into_iter().chain(share).min().map(|allowed| allowed * 9 / 10)
    }
}
