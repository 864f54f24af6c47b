//! How values that SQLite does not know are kept in its columns.

use serde::de::DeserializeOwned;
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteRow, SqliteTypeInfo, SqliteValueRef};
use sqlx::types::Json;
use sqlx::{Database, Decode, Encode, Row, Sqlite, Type};

use super::Fault;
use crate::ids::{
    ChannelId, EventId, MessageId, PersonId, PuzzleCardId, RequestId, ServerId, TableId,
    WorksheetId,
};
use crate::rules::Time;
use crate::table::{Place, Presence, Stage};

type Arguments = <Sqlite as Database>::ArgumentBuffer;

/// Keeps each of these newtypes as the integer that it wraps.
macro_rules! integers {
    ($($name:ty),*) => {$(
        impl Type<Sqlite> for $name {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(&self, arguments: &mut Arguments) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(self.0, arguments)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $name {
            fn decode(value: SqliteValueRef<'r>) -> Result<Self, BoxDynError> {
                <i64 as Decode<Sqlite>>::decode(value).map(Self)
            }
        }
    )*};
}

integers!(Time, PersonId, ServerId, ChannelId, MessageId, RequestId);
integers!(TableId, EventId, WorksheetId, PuzzleCardId);

/// Lets a struct be read from a row: each listed field from the column of its name, and one after
/// a semicolon as a struct of its own.
macro_rules! from_row {
    ($name:ident { $($column:ident),* $(; $nested:ident)? }) => {
        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $name {
            fn from_row(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Self> {
                Ok(Self {
                    $($column: sqlx::Row::try_get(row, stringify!($column))?,)*
                    $($nested: sqlx::FromRow::from_row(row)?,)?
                })
            }
        }
    };
}
pub(super) use from_row;

pub(super) fn json<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<T, Fault> {
    Ok(row.try_get::<Json<T>, _>(column)?.0)
}

pub(super) fn json_if_any<T: DeserializeOwned>(
    row: &SqliteRow,
    column: &str,
) -> Result<Option<T>, Fault> {
    Ok(row.try_get::<Option<Json<T>>, _>(column)?.map(|json| json.0))
}

/// A table's [`Stage`] without its facts, or that it is out of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Playing,
    Finished,
    Closed,
    /// Its match cannot be read or played. The log is kept.
    SetAside,
}

impl Phase {
    pub fn of(stage: &Stage) -> Self {
        match stage {
            Stage::Waiting(_) => Self::Waiting,
            Stage::Playing(_) => Self::Playing,
            Stage::Finished(_) => Self::Finished,
            Stage::Closed(..) => Self::Closed,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Closed => "closed",
            Self::SetAside => "set_aside",
        }
    }
}

impl Type<Sqlite> for Phase {
    fn type_info() -> SqliteTypeInfo {
        <str as Type<Sqlite>>::type_info()
    }
}

impl Encode<'_, Sqlite> for Phase {
    fn encode_by_ref(&self, arguments: &mut Arguments) -> Result<IsNull, BoxDynError> {
        Encode::<Sqlite>::encode(self.word(), arguments)
    }
}

impl<'r> Decode<'r, Sqlite> for Phase {
    fn decode(value: SqliteValueRef<'r>) -> Result<Self, BoxDynError> {
        let stored = <&str as Decode<Sqlite>>::decode(value)?;
        let all = [Self::Waiting, Self::Playing, Self::Finished, Self::Closed, Self::SetAside];
        Ok(all.into_iter().find(|phase| phase.word() == stored).ok_or("no such phase")?)
    }
}

pub(super) fn presence_column(presence: Presence) -> &'static str {
    match presence {
        Presence::Invited => "invited",
        Presence::Unready => "unready",
        Presence::Seated => "seated",
        Presence::Gone => "gone",
    }
}

pub(super) fn presence_in(row: &SqliteRow) -> Result<Presence, Fault> {
    let stored: &str = row.try_get("presence")?;
    let all = [Presence::Invited, Presence::Unready, Presence::Seated, Presence::Gone];
    let found = all.into_iter().find(|presence| presence_column(*presence) == stored);
    found.ok_or_else(|| Fault::Unreadable("a seat".into()))
}

/// The `place`, `server` and `room` columns.
pub(super) fn place_columns(place: Place) -> (&'static str, ServerId, ChannelId) {
    match place {
        Place::Room { server, room, .. } => ("room", server, room),
        Place::BotDm { channel } => ("bot_dm", ServerId(0), channel),
        Place::Guest { channel } => ("guest", ServerId(0), channel),
    }
}

pub(super) fn place_in(row: &SqliteRow) -> Result<Place, Fault> {
    let channel = row.try_get("channel")?;
    match row.try_get("place")? {
        "room" => {
            Ok(Place::Room { server: row.try_get("server")?, room: row.try_get("room")?, channel })
        }
        "bot_dm" => Ok(Place::BotDm { channel }),
        "guest" => Ok(Place::Guest { channel }),
        _ => Err(Fault::Unreadable("a place".into())),
    }
}
