//! What the host asks for, checked.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::calendar::{Repeat, local};
use super::formats::{Format, swiss};
use super::{starts, variant};
use crate::rules::{Kind, Refusal, Terms, Time, TimeControl};
use crate::words::{Phrase, say};

const USUAL_CLOCK: TimeControl = TimeControl::Bank { minutes: 5, increment: 3 };
const USUAL_BREAK: Duration = Duration::from_mins(1);
const LONGEST_BREAK: Duration = Duration::from_hours(1);
const LEAGUE_ROUND: Duration = Duration::from_hours(7 * 24);
const LEAGUE_AT_ONCE: Duration = Duration::from_hours(28 * 24);

/// The options of `/tournament create`, as given.
#[derive(Clone, Debug, Default)]
pub struct Wishes<'a> {
    pub format: Format,
    pub variant: Option<&'a str>,
    pub starts: Option<&'a str>,
    pub clock: Option<TimeControl>,
    pub rounds: Option<u32>,
    pub interval: Option<&'a str>,
    pub name: Option<&'a str>,
    pub computers: Option<u32>,
    pub rated: Option<bool>,
    pub repeat: Repeat,
    pub at_once: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub kind: Kind,
    pub terms: Terms,
    pub format: Format,
    pub name: Option<String>,
    /// None if the host is to say when.
    pub starts: Option<Time>,
    /// In which a repeat keeps its time of day.
    pub zone: TimeZone,
    pub control: TimeControl,
    /// As asked for: a Swiss's rounds, or how often a round-robin is played through.
    pub rounds: Option<usize>,
    /// The break between rounds.
    pub interval: Duration,
    pub computers: u8,
    /// For games between people.
    pub rated: bool,
    pub repeat: Repeat,
    /// A round-robin league that opens all its games at the start.
    pub at_once: bool,
}

impl Plan {
    pub const MOST_COMPUTERS: u8 = 8;
    pub const LONGEST_NAME: usize = 60;

    /// `zone` is the one in which a time without a zone of its own is meant.
    pub fn new(kind: Kind, wishes: &Wishes, zone: TimeZone, now: Time) -> Result<Self, Refusal> {
        let start = wishes.starts.map(|text| starts::read(text, &zone, now)).transpose()?;
        let (starts, zone) = start.map_or((None, zone), |(time, zone)| (Some(time), zone));
        let plan = Self {
            kind,
            terms: variant::terms(kind, wishes.variant)?,
            format: wishes.format,
            name: wishes.name.map(name).transpose()?.filter(|name| !name.is_empty()),
            starts,
            zone,
            control: wishes.clock.unwrap_or(USUAL_CLOCK),
            rounds: wishes.rounds.map(|asked| rounds(wishes.format, asked)).transpose()?,
            interval: wishes.interval.map_or(Ok(USUAL_BREAK), interval)?,
            computers: wishes.computers.map_or(Ok(0), computers)?,
            rated: wishes.rated.unwrap_or(true),
            repeat: wishes.repeat,
            at_once: wishes.at_once,
        };
        match (plan.format, plan.is_league(), plan.at_once) {
            (Format::Arena, true, _) => Err(Refusal::BadOption(say!("tournament-slow-arena"))),
            (Format::RoundRobin, true, _) | (_, _, false) => Ok(plan),
            _ => Err(Refusal::BadOption(say!("tournament-at-once-league"))),
        }
    }

    /// Played over days, with no check-in and no Ready check.
    pub fn is_league(&self) -> bool {
        self.control.is_slow()
    }

    /// How long each side may think in one game: half the length of a round.
    pub fn limit(&self) -> Duration {
        let round = match (self.is_league(), self.at_once) {
            (false, _) => self.kind.info.event_round,
            (true, false) => LEAGUE_ROUND,
            (true, true) => LEAGUE_AT_ONCE,
        };
        round / 2
    }

    /// The start as a clock in the plan's zone shows it: `2027-01-08 20:00 Europe/London`.
    pub fn local_start(&self) -> Option<String> {
        let start = local(self.starts?, &self.zone);
        Some(format!("{} {}", start.strftime("%Y-%m-%d %H:%M"), self.zone.iana_name()?))
    }

    /// The host's name for it, or one made of its game and format.
    pub fn title(&self) -> Phrase {
        let (game, format) = (say!(format!("{}-name", self.kind.info.name)), self.format.name());
        match &self.name {
            Some(name) => Phrase::literal(name.as_str()),
            None if self.is_league() => say!("tournament-league", game = game, format = format),
            None => say!("tournament-title", game = game, format = format),
        }
    }
}

fn name(typed: &str) -> Result<String, Refusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let too_long = Refusal::BadOption(say!("tournament-long-name", most = Plan::LONGEST_NAME));
    (name.chars().count() <= Plan::LONGEST_NAME).then_some(name).ok_or(too_long)
}

fn rounds(format: Format, asked: u32) -> Result<usize, Refusal> {
    let most = swiss::most_rounds(format.most_players());
    let (most, complaint) = match format {
        Format::Swiss => (most, say!("tournament-swiss-rounds", most = most)),
        Format::RoundRobin => (2, say!("tournament-round-robin-rounds")),
        Format::Knockout | Format::Arena => (0, say!("tournament-no-rounds")),
    };
    let asked = usize::try_from(asked).ok().filter(|asked| (1..=most).contains(asked));
    asked.ok_or(Refusal::BadOption(complaint))
}

fn interval(typed: &str) -> Result<Duration, Refusal> {
    let span = starts::span(typed).filter(|span| *span <= LONGEST_BREAK);
    span.ok_or(Refusal::BadOption(say!("tournament-bad-break")))
}

fn computers(asked: u32) -> Result<u8, Refusal> {
    let count = u8::try_from(asked).ok().filter(|count| *count <= Plan::MOST_COMPUTERS);
    count.ok_or(Refusal::BadOption(say!("tournament-computers", most = Plan::MOST_COMPUTERS)))
}
