//! Reading and writing screens, and how far they have got.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;

use super::{Address, Fault, Owner, Screen, ScreenRow, Store, Token};
use crate::ids::{ChannelId, EventId, MessageId, PersonId, PuzzleCardId, RequestId, TableId};

/// One query, since each costs a trip between threads.
macro_rules! replace_screens_and {
    ($more:literal) => {
        concat!(
            "DELETE FROM screens WHERE owner_kind = ?1 AND owner = ?2;
             INSERT OR IGNORE INTO screens
             SELECT ?1, ?2, value ->> 0,
                 iif(value ->> 1 IS NULL, 0, (SELECT key FROM person_keys WHERE id = value ->> 1)),
                 value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7, value -> 8
             FROM json_each(?3);",
            $more
        )
    };
}

fn owner_columns(owner: Owner) -> (&'static str, i64) {
    match owner {
        Owner::Table(id) => ("table", id.0),
        Owner::Event(id) => ("event", id.0),
        Owner::Puzzles(id) => ("puzzles", id.0),
    }
}

fn owner_in((kind, id): &(String, i64)) -> Option<Owner> {
    match kind.as_str() {
        "table" => Some(Owner::Table(TableId(*id))),
        "event" => Some(Owner::Event(EventId(*id))),
        "puzzles" => Some(Owner::Puzzles(PuzzleCardId(*id))),
        _ => None,
    }
}

/// The `kind`, `person` and `key` columns.
fn screen_columns(screen: Screen) -> (&'static str, Option<PersonId>, i64) {
    match screen {
        Screen::Public(channel) => ("public", None, channel.0),
        Screen::Dm(person) => ("dm", Some(person), 0),
        Screen::Ephemeral(person, request) => ("ephemeral", Some(person), request.0),
        Screen::Watching(request) => ("watching", None, request.0),
        Screen::Ping(person) => ("ping", Some(person), 0),
        Screen::Announcement => ("announcement", None, 0),
        Screen::Call(None) => ("check_in", None, 0),
        Screen::Call(Some(table)) => ("call", None, table.0),
        Screen::Podium => ("podium", None, 0),
        Screen::Discarded(message) => ("discarded", None, message.0),
    }
}

/// None if the row cannot be read. Its screen can be posted again.
fn screen_in(row: &SqliteRow) -> Option<(Screen, ScreenRow)> {
    let (key, person) = (row.try_get("key").ok()?, row.try_get("person_id").ok()?);
    let screen = match (row.try_get("kind").ok()?, person) {
        ("public", _) => Screen::Public(ChannelId(key)),
        ("dm", Some(person)) => Screen::Dm(person),
        ("ephemeral", Some(person)) => Screen::Ephemeral(person, RequestId(key)),
        ("watching", _) => Screen::Watching(RequestId(key)),
        ("ping", Some(person)) => Screen::Ping(person),
        ("announcement", _) => Screen::Announcement,
        ("check_in", _) => Screen::Call(None),
        ("call", _) => Screen::Call(Some(TableId(key))),
        ("podium", _) => Screen::Podium,
        ("discarded", _) => Screen::Discarded(MessageId(key)),
        _ => return None,
    };
    let token: Option<String> = row.try_get("token").ok()?;
    let token = token.map(|token| Token(token.into())).zip(row.try_get("token_until").ok()?);
    let channel: Option<ChannelId> = row.try_get("channel").ok()?;
    let address = channel.zip(row.try_get("message").ok()?);
    let found = ScreenRow {
        address: address.map(|(channel, message)| Address { channel, message, token }),
        blocked_until: row.try_get("blocked_until").ok()?,
        shown: row.try_get::<Json<_>, _>("shown").ok()?.0,
    };
    Some((screen, found))
}

impl Store {
    pub async fn screens(&self, owner: Owner) -> Result<Vec<(Screen, ScreenRow)>, Fault> {
        let query = sqlx::query(
            "SELECT *, (SELECT id FROM people WHERE people.key = person) AS person_id
             FROM screens WHERE owner_kind = ? AND owner = ?",
        );
        let (kind, id) = owner_columns(owner);
        let rows = query.bind(kind).bind(id).fetch_all(&self.readers).await?;
        Ok(rows.iter().filter_map(screen_in).collect())
    }

    /// Replaces an owner's screens, leaving out those of people who have been erased.
    /// `delivered` is the revision that all of them show, if they agree.
    pub async fn save_screens(
        &self,
        owner: Owner,
        screens: Vec<(Screen, ScreenRow)>,
        delivered: Option<i64>,
    ) -> Result<(), Fault> {
        let columns = |(screen, ScreenRow { address, blocked_until, shown })| {
            let (kind, person, key) = screen_columns(screen);
            let (at, token) =
                address.map(|at: Address| ((at.channel, at.message), at.token)).unzip();
            let ((channel, message), (token, until)) = (at.unzip(), token.flatten().unzip());
            (kind, person, key, channel, message, token, until, blocked_until, shown)
        };
        let rows: Vec<_> = screens.into_iter().map(columns).collect();
        let sql = match (owner, delivered) {
            (_, None) => replace_screens_and!(""),
            // Setting `settled` rewrites its index, which a move has no need of.
            (Owner::Table(_), _) => replace_screens_and!(
                "UPDATE tables SET delivered = ?4 WHERE id = ?2;
                 UPDATE tables SET settled = revision <= ?4 WHERE id = ?2 AND NOT live"
            ),
            (Owner::Event(_), _) => {
                replace_screens_and!("UPDATE events SET delivered = ?4 WHERE id = ?2")
            }
            (Owner::Puzzles(_), _) => {
                replace_screens_and!("UPDATE puzzle_cards SET delivered = ?4 WHERE id = ?2")
            }
        };
        self.write_unhurried(move |tx| {
            Box::pin(async move {
                let (kind, id) = owner_columns(owner);
                let query = sqlx::query(sql).bind(kind).bind(id).bind(Json(rows)).bind(delivered);
                query.execute(&mut tx.0).await?;
                Ok(())
            })
        })
        .await
    }

    /// The owners whose screens are behind, the most urgent first.
    pub async fn undelivered(&self) -> Result<Vec<Owner>, Fault> {
        self.owners(
            "SELECT kind, id FROM (
                 SELECT 'table' AS kind, id, wake_at FROM tables INDEXED BY tables_unsettled
                 WHERE NOT settled AND delivered < revision
                 UNION ALL SELECT 'event', id, NULL FROM events WHERE delivered < revision
                 UNION ALL SELECT 'puzzles', id, NULL FROM puzzle_cards WHERE delivered < revision)
             ORDER BY wake_at IS NULL, wake_at",
        )
        .await
    }

    /// The owners with a screen that only a token reaches.
    pub async fn owners_with_tokens(&self) -> Result<Vec<Owner>, Fault> {
        self.owners(
            "SELECT DISTINCT owner_kind, owner FROM screens INDEXED BY screens_by_token
             WHERE token_until IS NOT NULL",
        )
        .await
    }

    async fn owners(&self, sql: &'static str) -> Result<Vec<Owner>, Fault> {
        let rows = sqlx::query_as(sql).fetch_all(&self.readers).await?;
        Ok(rows.iter().filter_map(owner_in).collect())
    }
}
