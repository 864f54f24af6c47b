//! Time zones, and events that come round again.

use jiff::tz::{self, TimeZone};
use jiff::{Timestamp, ToSpan, ZonedDateTime};

use crate::rules::{Refusal, Time, normalise};
use crate::words::{Phrase, say};

/// An IANA name, in any case and with spaces for underscores; or just its city.
pub fn zone(typed: &str) -> Result<TimeZone, Refusal> {
    let name = normalise(typed).replace(' ', "_");
    let ending = format!("/{name}");
    let by_city = || {
        let known = zone_names().find(|known| known.to_lowercase().ends_with(&ending))?;
        TimeZone::get(&known).ok()
    };
    // `Etc/GMT+8` is eight hours behind, so `GMT+8` must not find it.
    let is_city = !name.contains(|letter: char| letter.is_ascii_digit());
    let found = TimeZone::get(&name).ok().or_else(|| is_city.then(by_city).flatten());
    found.filter(|zone| zone.iana_name().is_some()).ok_or_else(|| {
        let text: String = typed.chars().take(40).collect();
        Refusal::BadOption(say!("zone-unknown", text = text))
    })
}

pub fn zone_names() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string())
}

pub(super) fn local(time: Time, zone: &TimeZone) -> ZonedDateTime {
    Timestamp::from(time).to_zoned_datetime(zone.clone())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeat {
    #[default]
    Never,
    Daily,
    Weekly,
}

impl Repeat {
    pub const ALL: [Self; 3] = [Self::Never, Self::Daily, Self::Weekly];

    /// As typed and stored.
    pub fn key(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Daily => "daily",
            Self::Weekly => "weekly",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|repeat| repeat.key() == key)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Never => say!("repeat-never"),
            Self::Daily => say!("repeat-daily"),
            Self::Weekly => say!("repeat-weekly"),
        }
    }

    /// The first recurrence of `first` that is later than `after`. Each is counted from the
    /// first, so one that a clock change displaces does not move those that follow.
    pub(super) fn next(self, first: Time, zone: &TimeZone, after: Time) -> Option<Time> {
        let days: i64 = match self {
            Self::Never => return None,
            Self::Daily => 1,
            Self::Weekly => 7,
        };
        let first = local(first, zone);
        let recurrences = (1..).map_while(|count| first.checked_add((count * days).days()).ok());
        recurrences.map(|start| start.timestamp().into()).find(|start| *start > after)
    }
}
