//! An entry of a match's log, as the record writes it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::rules::{By, Drawn, LogEntry, LogLine, Seat, Time};

/// Kept as it was written until its turn comes, so that a fault in it can be given its number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Action(pub(super) Map<String, Value>);

#[derive(Serialize, Deserialize)]
struct Move {
    seat: Seat,
    #[serde(rename = "move")]
    text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<By>,
    #[serde(flatten)]
    draw: Map<String, Value>,
}

/// The fields of a struct, in order.
pub(super) fn fields(value: impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct is written as an object"),
    }
}

impl Action {
    /// The line as an action, except a start that drew nothing, which goes without saying.
    pub(super) fn of(line: &LogLine) -> Option<Self> {
        let draw = line.entry.drawn().map(write_draw).unwrap_or_default();
        let mut written = match &line.entry {
            LogEntry::Start { drawn: None } => return None,
            LogEntry::Start { .. } => {
                fields(LogEntry::Start { drawn: None }).into_iter().chain(draw).collect()
            }
            LogEntry::Move { seat, text, by, .. } => {
                let by = Some(*by).filter(|&by| by != By::Player);
                fields(Move { seat: *seat, text: text.clone(), by, draw })
            }
            event => fields(event),
        };
        written.insert("at".to_owned(), write_time(line.at).into());
        Some(Self(written))
    }

    pub(super) fn is_start(&self) -> bool {
        self.0.get("event").is_some_and(|event| event == "start")
    }

    /// The line of the log, or a sentence that says why this is none.
    pub(super) fn read(&self) -> Result<LogLine, String> {
        let mut written = self.0.clone();
        let at = written.remove("at").as_ref().and_then(read_time);
        let at = at.ok_or("Its “at” should be a time like 2026-12-25T10:00:03.120Z.")?;
        let unreadable = |error| format!("It cannot be read: {error}.");
        let entry = if self.is_start() {
            written.remove("event");
            LogEntry::Start { drawn: read_draw(written)? }
        } else if written.contains_key("event") {
            LogEntry::deserialize(written).map_err(unreadable)?
        } else {
            let Move { seat, text, by, draw } = Move::deserialize(written).map_err(unreadable)?;
            LogEntry::Move { seat, text, drawn: read_draw(draw)?, by: by.unwrap_or_default() }
        };
        Ok(LogLine { at, entry })
    }

    /// A few words by which to find the action in the file.
    pub(super) fn label(&self) -> String {
        let what = self.0.get("move").or(self.0.get("event")).and_then(Value::as_str);
        let what: String = what.unwrap_or("no move").chars().take(24).collect();
        match self.0.get("seat").and_then(Value::as_u64) {
            Some(seat) => format!("seat {seat}, {}", what.escape_debug()),
            None => what.escape_debug().to_string(),
        }
    }
}

fn write_draw(drawn: &Drawn) -> Map<String, Value> {
    let number = drawn.value.parse::<u32>().ok().filter(|number| number.to_string() == drawn.value);
    let value = number.map_or_else(|| drawn.value.as_str().into(), Value::from);
    let pledge = drawn.pledge.as_deref().map(|pledge| ("pledge".to_owned(), pledge.into()));
    [(drawn.name.clone(), value)].into_iter().chain(pledge).collect()
}

/// Whatever an action holds besides its known fields is what it drew.
fn read_draw(mut written: Map<String, Value>) -> Result<Option<Box<Drawn>>, String> {
    let text = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let pledge = written.remove("pledge").map(text);
    let mut draws = written.into_iter();
    match (draws.next(), draws.next()) {
        (Some((name, value)), None) => {
            Ok(Some(Box::new(Drawn { name, value: text(value), pledge })))
        }
        (Some((one, _)), Some((other, _))) => {
            Err(format!("An action draws one thing at most, yet it has {one:?} and {other:?}."))
        }
        (None, _) if pledge.is_some() => Err("It has a pledge, but not what was pledged.".into()),
        (None, _) => Ok(None),
    }
}

fn write_time(at: Time) -> String {
    format!("{:.3}", Timestamp::from(at))
}

fn read_time(written: &Value) -> Option<Time> {
    written.as_str()?.parse::<Timestamp>().ok().map(Time::from)
}
