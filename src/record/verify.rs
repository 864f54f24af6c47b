//! Checks a record by playing it again.

use std::fmt;

use serde_json::Value;

use super::{FORMAT, Record, WrittenResult};
use super::{WrittenPlayer, action::Action};
use crate::games;
use crate::rules::{LogEntry, LogLine, Match, Refusal, Setup, Time};

/// The first thing found wrong with a record.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is cut short: it ends in the middle of line {0}.")]
    CutShort(usize),
    #[error("This is not a match record, which is the .json file that /export gives: {0}.")]
    Foreign(String),
    #[error("The record is in format {0}, and this version of Turnhall reads format {FORMAT}.")]
    Format(u64),
    #[error("The record cannot be read: {0}.")]
    Malformed(serde_json::Error),
    #[error("The record is of {0:?}, a game that this version of Turnhall does not have.")]
    UnknownGame(String),
    #[error("The match followed version {played} of the rules; this Turnhall has version {known}.")]
    RulesVersion { played: u32, known: u32 },
    #[error("The record has {0} actions, and no match has more than {most}.", most = Record::MOST_ACTIONS)]
    TooLong(usize),
    #[error("The options are wrong. {0}")]
    Options(Refusal),
    #[error("The match has {seats} seats, but the record names {players} players.")]
    Players { seats: usize, players: usize },
    #[error("The match has chance, but the record lacks its commitment and secret.")]
    NoSecret,
    #[error("The secret does not match the commitment: its SHA-256 is {0}.")]
    Secret(String),
    #[error("The id, game, options or players differ from what the first checksum says.")]
    Heading,
    #[error("The start is wrong. {0}")]
    Start(Refusal),
    #[error("Action {number} ({label}) is wrong. {why}")]
    Action { number: usize, label: String, why: String },
    #[error("The record stops after {0} actions, before the match is over.")]
    Unfinished(usize),
    #[error("The checksums go on past the last action, so actions have been taken out.")]
    Shortened,
    #[error("The result is wrong: the record says {claimed}, but its actions give {actual}.")]
    Result { claimed: String, actual: String },
}

/// A record with no flaw. It displays as a report of what was checked.
pub struct Verified(Record, Match);

impl Verified {
    /// The match as it ended.
    pub fn game(&self) -> &Match {
        &self.1
    }

    /// By seat, the names of those who were people.
    pub fn names(&self) -> impl Iterator<Item = Option<&str>> {
        self.0.players.iter().map(|player| match player {
            WrittenPlayer::Person { name, .. } => Some(name.as_str()),
            WrittenPlayer::Computer { .. } | WrittenPlayer::Anonymous { .. } => None,
        })
    }
}

impl fmt::Debug for Verified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Record {
    /// The most that is read of a record's file.
    pub const MOST_BYTES: u64 = 8 << 20;
    /// Several times the longest match, with all that its players may repeat.
    const MOST_ACTIONS: usize = 30_000;

    /// Checks the commitment, each action with what it drew and its checksum, and the result.
    pub fn verify(text: &str) -> Result<Verified, Flaw> {
        let record = Self::read(text)?;
        if record.actions.len() > Self::MOST_ACTIONS {
            return Err(Flaw::TooLong(record.actions.len()));
        }
        let game = record.play_through(record.setup()?)?;
        let actual =
            WrittenResult::from(game.ending().ok_or(Flaw::Unfinished(record.actions.len()))?);
        if record.claimed_checksums().is_some_and(|sums| sums.count() > record.actions.len() + 1) {
            return Err(Flaw::Shortened);
        }
        if actual != record.result {
            let claimed = record.result.to_string();
            return Err(Flaw::Result { claimed, actual: actual.to_string() });
        }
        Ok(Verified(record, game))
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let json: Value =
            serde_json::from_str(text).map_err(|error| match text.trim().chars().next() {
                None => Flaw::Empty,
                Some('{') if error.is_eof() => Flaw::CutShort(error.line()),
                Some('{') => Flaw::Malformed(error),
                Some(_) => Flaw::Foreign("it is not JSON".to_owned()),
            })?;
        match json.get("format").map(Value::as_u64) {
            // Read from the text again, so that an error has its line.
            Some(Some(FORMAT) | None) => serde_json::from_str(text).map_err(Flaw::Malformed),
            Some(Some(other)) => Err(Flaw::Format(other)),
            None => Err(Flaw::Foreign("it has no “format” field".to_owned())),
        }
    }

    fn setup(&self) -> Result<Setup, Flaw> {
        let kind = games::find(&self.game).ok_or_else(|| Flaw::UnknownGame(self.game.clone()))?;
        let (played, known) = (self.rules_version, kind.info.latest_rules());
        if !kind.info.replays(played) {
            return Err(Flaw::RulesVersion { played, known });
        }
        let mut setup = Setup::seeded(kind, &self.options, 0).map_err(Flaw::Options)?;
        setup.rules_version = played;
        let (seats, players) = (setup.terms.seats, self.players.len());
        if seats != players {
            return Err(Flaw::Players { seats, players });
        }
        match &self.chance {
            Some(proof) if proof.commitment.eq_ignore_ascii_case(&proof.secret.commitment()) => {
                setup.secret = proof.secret;
            }
            Some(proof) => return Err(Flaw::Secret(proof.secret.commitment())),
            None if setup.terms.chance => return Err(Flaw::NoSecret),
            None => {}
        }
        Ok(setup)
    }

    fn claimed_checksums(&self) -> Option<impl Iterator<Item = &str>> {
        self.checksums.as_deref().map(str::split_whitespace)
    }

    fn play_through(&self, setup: Setup) -> Result<Match, Flaw> {
        let mut claimed = self.claimed_checksums();
        let mut intact = self.running_checksums().map(|checksum| {
            claimed.as_mut().is_none_or(|claimed| claimed.next() == Some(&checksum))
        });
        if intact.next() == Some(false) {
            return Err(Flaw::Heading);
        }
        let start = self.actions.first().filter(|action| action.is_start());
        let mut game = match start {
            Some(action) => {
                let begin = |entry| begin(setup, &entry).map_err(|refusal| refusal.to_string());
                action.read().and_then(begin).map_err(|why| blame(1, action, why))?
            }
            None => begin(setup, &LogLine { at: Time(0), entry: LogEntry::Start { drawn: None } })
                .map_err(Flaw::Start)?,
        };
        for ((number, action), intact) in (1..).zip(&self.actions).zip(intact) {
            if number > 1 || start.is_none() {
                follow(&mut game, action).map_err(|why| blame(number, action, why))?;
            }
            if !intact {
                let why = "It does not match its checksum, so it was changed after the export.";
                return Err(blame(number, action, why.to_owned()));
            }
        }
        Ok(game)
    }
}

/// A match without chance publishes no secret to hold its draws against.
fn begin(setup: Setup, first: &LogLine) -> Result<Match, Refusal> {
    if setup.terms.chance {
        Match::resume_audited(setup, first)
    } else {
        Match::resume(setup, first)
    }
}

fn follow(game: &mut Match, action: &Action) -> Result<(), String> {
    let entry = action.read()?;
    let seats = game.terms().seats;
    if action.0.get("seat").and_then(Value::as_u64).is_some_and(|seat| seat > seats as u64) {
        return Err(format!("The match has only {seats} seats."));
    }
    let followed = if game.terms().chance { game.audit(&entry) } else { game.replay(&entry) };
    followed.map_err(|refusal| match refusal {
        Refusal::NotNow(_) if game.ending().is_some() => "The match was already over.".to_owned(),
        refusal => refusal.to_string(),
    })
}

fn blame(number: usize, action: &Action, why: String) -> Flaw {
    Flaw::Action { number, label: action.label(), why }
}

impl fmt::Display for WrittenResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).or(Err(fmt::Error))?)
    }
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Record { id, game, actions, result, voided, chance, checksums, .. } = &self.0;
        let (id, count) = (id.escape_debug(), actions.len());
        write!(f, "Match {id} ({game}) is sound: {count} legal actions lead to {result}.")?;
        if *voided {
            f.write_str("\nThat result was voided, and counts for nothing.")?;
        }
        if let Some(proof) = chance {
            let commitment = proof.secret.commitment();
            write!(f, "\nAll its chance agrees with the secret behind commitment {commitment}.")?;
            f.write_str("\nCompare that with the commitment that the table showed at the start.")?;
        }
        if checksums.is_none() {
            f.write_str("\nIt has no checksums, so one legal move may have replaced another.")?;
        }
        Ok(())
    }
}
