use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Refusal, Seat, Seats, normalise};
use crate::words::say;

/// A moment, in milliseconds since 1970 began in UTC.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Time(pub i64);

fn millis(span: Duration) -> i64 {
    i64::try_from(span.as_millis()).unwrap_or(i64::MAX)
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(millis(span)))
    }
}

impl From<Timestamp> for Time {
    fn from(moment: Timestamp) -> Self {
        Self(moment.as_millisecond())
    }
}

/// A time beyond the calendar's ten thousand years becomes the start of 1970.
impl From<Time> for Timestamp {
    fn from(time: Time) -> Self {
        Self::from_millisecond(time.0).unwrap_or_default()
    }
}

impl Time {
    /// Zero if `earlier` is not.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }
}

const UNITS: [(&str, u32); 4] = [("d", 86_400), ("h", 3_600), ("m", 60), ("s", 1)];
/// Units as cards write them out, each with its letter.
const UNIT_WORDS: [(&str, &str); 7] = [
    ("天", "d"),
    ("小时", "h"),
    ("小時", "h"),
    ("分钟", "m"),
    ("分鐘", "m"),
    ("分", "m"),
    ("秒", "s"),
];
const LEAST_PREPARATION: Duration = Duration::from_mins(5);
/// What a player gets who comes back to an empty bank, or plays on after losing a turn.
const GRACE: Duration = Duration::from_secs(30);

/// How long players have to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum TimeControl {
    PerMove {
        seconds: u32,
    },
    /// Minutes for the whole match, and seconds added with each move.
    Bank {
        minutes: u32,
        increment: u32,
    },
}

impl TimeControl {
    /// What a seat has for its first move.
    pub fn allowance(self) -> Duration {
        match self {
            Self::PerMove { seconds } => Duration::from_secs(seconds.into()),
            Self::Bank { minutes, .. } => Duration::from_mins(minutes.into()),
        }
    }

    /// Players are not expected to be watching.
    pub fn is_slow(self) -> bool {
        self.allowance() >= Duration::from_hours(1)
    }
}

/// A length of time as people write it: `90s`, `2 h`, `3天`.
pub fn read_span(text: &str) -> Option<Duration> {
    let abridge = |text: String, (word, unit): &(&str, &str)| text.replace(word, unit);
    let text = UNIT_WORDS.iter().fold(normalise(text).replace(' ', ""), abridge);
    let seconds = UNITS.iter().find_map(|(unit, seconds)| {
        text.strip_suffix(unit)?.parse::<u32>().ok()?.checked_mul(*seconds)
    });
    seconds.map(|seconds| Duration::from_secs(seconds.into()))
}

impl FromStr for TimeControl {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let normalised = normalise(text).replace(' ', "");
        let control = if let Some((minutes, increment)) = normalised.split_once('+') {
            let minutes = minutes.parse().ok().filter(|minutes| (1..=180).contains(minutes));
            let increment = increment.parse().ok().filter(|seconds| *seconds <= 180);
            minutes.zip(increment).map(|(minutes, increment)| Self::Bank { minutes, increment })
        } else {
            let seconds = read_span(text).and_then(|span| u32::try_from(span.as_secs()).ok());
            let seconds = seconds.filter(|seconds| (5..=14 * 86_400).contains(seconds));
            seconds.map(|seconds| Self::PerMove { seconds })
        };
        let text: String = text.chars().take(20).collect();
        control.ok_or_else(|| Refusal::BadOption(say!("clock-unreadable", text = text)))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bank { minutes, increment } => write!(f, "{minutes}+{increment}"),
            Self::PerMove { seconds } => {
                let largest = UNITS.iter().find(|(_, length)| seconds % length == 0);
                let (unit, length) = largest.expect("seconds divide everything");
                write!(f, "{}{unit}", seconds / length)
            }
        }
    }
}

impl TryFrom<String> for TimeControl {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

/// One seat's running clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub since: Time,
    pub deadline: Time,
}

/// What each seat had when its clock last stopped.
pub(super) type Banks = [Duration; Seat::MOST];

/// Every seat's clock. It follows from the times in the log.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clocks {
    control: TimeControl,
    banks: Banks,
    /// By seat: what it had left of the limit on its thinking when its clock last stopped.
    left: [Duration; Seat::MOST],
    turns: [Option<Turn>; Seat::MOST],
    preparing: bool,
}

impl Clocks {
    pub fn new(control: TimeControl, limit: Option<Duration>) -> Self {
        let left = [limit.unwrap_or(Duration::MAX); Seat::MOST];
        let banks = [control.allowance(); Seat::MOST];
        Self { control, banks, left, turns: [None; Seat::MOST], preparing: false }
    }

    pub fn turn(&self, seat: Seat) -> Option<Turn> {
        self.turns[seat.index()]
    }

    pub fn bank(&self, seat: Seat) -> Duration {
        self.banks[seat.index()].min(self.left(seat))
    }

    pub fn left(&self, seat: Seat) -> Duration {
        self.left[seat.index()]
    }

    /// Whether the seat's running turn is cut short by the limit on its thinking.
    pub fn is_at_limit(&self, seat: Seat) -> bool {
        let allowed = self.turn(seat).map(|turn| turn.deadline.since(turn.since));
        !self.preparing && allowed == Some(self.left(seat))
    }

    /// Stops the clocks of those who made progress or may no longer act, and starts one for
    /// everyone in `to_move` who has none running.
    pub fn press(&mut self, now: Time, progressed: Seats, to_move: Seats, preparing: bool) {
        for seat in Seat::all(Seat::MOST) {
            let (bank, turn) = (&mut self.banks[seat.index()], &mut self.turns[seat.index()]);
            let stops =
                progressed.contains(seat) || !to_move.contains(seat) || self.preparing != preparing;
            let left = &mut self.left[seat.index()];
            if let Some(ended) = turn.take_if(|_| stops).filter(|_| !self.preparing) {
                *left = left.saturating_sub(now.since(ended.since));
                if let TimeControl::Bank { increment, .. } = self.control {
                    let earned = if progressed.contains(seat) { increment } else { 0 };
                    *bank = ended.deadline.since(now) + Duration::from_secs(earned.into());
                }
            }
            if to_move.contains(seat) && turn.is_none() {
                let allowed = match self.control {
                    TimeControl::PerMove { .. } if preparing => LEAST_PREPARATION.max(*bank),
                    TimeControl::Bank { .. } if preparing => LEAST_PREPARATION,
                    _ => (*bank).min(*left),
                };
                *turn = Some(Turn { since: now, deadline: now + allowed });
            }
        }
        self.preparing = preparing;
    }

    pub fn credit(&mut self, lost: Duration) {
        for turn in self.turns.iter_mut().flatten() {
            *turn = Turn { since: turn.since + lost, deadline: turn.deadline + lost };
        }
    }

    pub fn welcome_back(&mut self, seat: Seat) {
        if matches!(self.control, TimeControl::Bank { .. }) {
            self.banks[seat.index()] = self.bank(seat).max(GRACE);
        }
    }

    /// Stops the clock of a seat that has lost its turn, and leaves it time for its next.
    pub fn pass_over(&mut self, seat: Seat) {
        self.turns[seat.index()] = None;
        if matches!(self.control, TimeControl::Bank { .. }) {
            self.banks[seat.index()] = GRACE;
        }
    }

    pub fn banks(&self) -> Banks {
        self.banks
    }

    /// Goes back to earlier banks, with no clock running.
    pub fn wind_back(&mut self, banks: Banks) {
        (self.banks, self.turns) = (banks, [None; Seat::MOST]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_as_people_write_them() {
        for (text, read) in
            [("60s", "1m"), ("90 S", "90s"), ("12h", "12h"), ("14d", "14d"), ("５＋３", "5+3")]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), read);
        }
        for (text, read) in [("2 分钟", "2m"), ("12小時", "12h"), ("30秒", "30s"), ("3天", "3d")]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), read);
        }
        for text in ["", "4s", "15d", "5", "0+3", "5+", "-1m", "99999999999d"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::rules::contract::seeded_cases())]

        #[test]
        fn a_clock_that_is_read_is_written_as_it_reads(text in "[0-9+ smhd５-]{0,12}|\\PC{0,12}") {
            if let Ok(control) = text.parse::<TimeControl>() {
                assert_eq!(control.to_string().parse(), Ok(control));
                assert!(control.allowance() >= Duration::from_secs(5));
            }
        }
    }

    #[test]
    fn a_bank_pays_for_thought_and_earns_its_increment() {
        let mut clocks = Clocks::new("5+3".parse().unwrap(), None);
        clocks.press(Time(0), Seats::default(), Seat::FIRST.into(), false);
        clocks.press(Time(10_000), Seat::FIRST.into(), Seat::SECOND.into(), false);
        assert_eq!(clocks.bank(Seat::FIRST), Duration::from_secs(293));
        assert_eq!(clocks.turn(Seat::FIRST), None);
        assert_eq!(clocks.turn(Seat::SECOND).unwrap().deadline, Time(310_000));
    }

    #[test]
    fn the_limit_counts_thought_but_no_outage_or_preparation() {
        let mut clocks = Clocks::new("1m".parse().unwrap(), Some(Duration::from_secs(100)));
        let first = Seats::from(Seat::FIRST);
        clocks.press(Time(0), Seats::default(), first, true);
        clocks.press(Time(200_000), Seats::default(), first, false);
        assert!(!clocks.is_at_limit(Seat::FIRST));
        clocks.credit(Duration::from_secs(30));
        clocks.press(Time(280_000), first, first, false);
        assert!(clocks.is_at_limit(Seat::FIRST));
        assert_eq!(clocks.turn(Seat::FIRST).unwrap().deadline, Time(330_000));
    }

    #[test]
    fn preparation_has_five_minutes_and_costs_no_bank() {
        let mut clocks = Clocks::new("1+0".parse().unwrap(), None);
        clocks.press(Time(0), Seats::default(), Seat::all(2).collect(), true);
        assert_eq!(clocks.turn(Seat::FIRST).unwrap().deadline, Time(300_000));
        clocks.press(Time(200_000), Seats::default(), Seat::FIRST.into(), false);
        assert_eq!(clocks.turn(Seat::FIRST).unwrap().deadline, Time(260_000));
    }
}
