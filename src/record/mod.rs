//! A finished match as something to keep: a file that anyone can check, and a replay to watch.
//! `docs/record.md` describes the file.

mod action;
mod checksum;
mod replay;
#[cfg(test)]
mod tests;
mod verify;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use replay::Replay;

use self::action::Action;
use crate::rules::{Ending, Level, Match, Options, Outcome, Reason, Secret};

/// Raised by a change that an older reader would misread.
const FORMAT: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    format: u64,
    id: String,
    game: String,
    rules_version: u32,
    #[serde(default)]
    options: Options,
    players: Vec<WrittenPlayer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chance: Option<ChanceProof>,
    actions: Vec<Action>,
    result: WrittenResult,
    /// The result stands in no rating or statistic.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    voided: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checksums: Option<String>,
}

/// Who sat in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person {
        id: u64,
        name: String,
    },
    Computer(Level),
    /// Someone who has had their data deleted.
    Anonymous,
}

/// An id is written as text, because JavaScript would round such a large number.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a player has an id and a name, is a computer or is anonymous")]
enum WrittenPlayer {
    Person { id: String, name: String },
    Computer { computer: Level },
    Anonymous { anonymous: bool },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ChanceProof {
    commitment: String,
    secret: Secret,
}

/// An [`Ending`] as the record writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct WrittenResult {
    places: Option<Vec<u8>>,
    reason: Reason,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cleared: Option<bool>,
}

impl Record {
    /// A match has no record until it is over, since that holds its secrets. `players` are by seat.
    pub fn of(id: &str, game: &Match, players: Vec<Player>) -> Option<Self> {
        let result = WrittenResult::from(game.ending()?);
        let (info, secret) = (game.setup().kind.info, game.setup().secret);
        let mut record = Self {
            format: FORMAT,
            id: id.to_owned(),
            game: info.name.to_owned(),
            rules_version: game.setup().rules_version,
            options: game.terms().options.clone(),
            players: players.into_iter().map(WrittenPlayer::from).collect(),
            chance: game
                .terms()
                .chance
                .then(|| ChanceProof { commitment: secret.commitment(), secret }),
            actions: game.final_log().filter_map(|line| Action::of(&line)).collect(),
            result,
            voided: false,
            checksums: None,
        };
        record.checksums = Some(record.running_checksums().collect::<Vec<_>>().join(" "));
        Some(record)
    }

    /// The record of a match whose result has been voided.
    pub fn voided(self) -> Self {
        Self { voided: true, ..self }
    }

    /// A line for each field and each action, so that two records compare well.
    pub fn to_json(&self) -> String {
        let lines = |items: Vec<String>| items.join(",\n");
        let field = |(name, value): (String, Value)| match value {
            Value::Array(items) => {
                let items = items.iter().map(|item| format!("    {item}")).collect();
                format!("  \"{name}\": [\n{}\n  ]", lines(items))
            }
            value => format!("  \"{name}\": {value}"),
        };
        format!("{{\n{}\n}}\n", lines(action::fields(self).into_iter().map(field).collect()))
    }
}

impl From<&Ending> for WrittenResult {
    fn from(ending: &Ending) -> Self {
        Self {
            places: ending.outcome.places().map(<[u8]>::to_vec),
            reason: ending.reason,
            cleared: match ending.outcome {
                Outcome::Together { cleared } => Some(cleared),
                Outcome::Places(_) | Outcome::Aborted => None,
            },
        }
    }
}

impl From<Player> for WrittenPlayer {
    fn from(player: Player) -> Self {
        match player {
            Player::Person { id, name } => Self::Person { id: id.to_string(), name },
            Player::Computer(computer) => Self::Computer { computer },
            Player::Anonymous => Self::Anonymous { anonymous: true },
        }
    }
}
