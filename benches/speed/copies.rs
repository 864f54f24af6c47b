//! Makes a big database from one in which the bot has written a single two-seat table.

use serde::Serialize;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use crate::standin::{Bot, Id, Person};

pub const DATABASE: &str = "turnhall.db";

/// Where one copy of the table stands, and who sits at it, by their places in the crowd.
#[derive(Serialize)]
pub struct Placing {
    pub server: Id,
    pub room: Id,
    pub seated: [usize; 2],
}

/// Adds people by their ids and those of their DM channels. The bot must not be running.
pub async fn add_people(bot: &Bot, people: &[[Id; 2]]) {
    let mut database = Copier(connect(bot).await);
    database.list("crowd", "value ->> 0 AS account, value ->> 1 AS dm", people).await;
    database
        .run(
            r#"INSERT INTO people (id, name, language, dm) SELECT account, 'player', '"en"', dm FROM crowd;
               INSERT OR IGNORE INTO person_keys SELECT id, key FROM people"#,
        )
        .await;
    database.finish(bot).await;
}

async fn connect(bot: &Bot) -> SqliteConnection {
    let options = SqliteConnectOptions::new()
        .filename(bot.path(DATABASE))
        .journal_mode(SqliteJournalMode::Off)
        .synchronous(SqliteSynchronous::Off)
        .foreign_keys(false)
        .pragma("cache_size", "-500000");
    options.connect().await.unwrap()
}

pub struct Copier(SqliteConnection);

impl Copier {
    /// Replaces the table, its seats and its people. The bot must not be running.
    pub async fn begin(bot: &Bot, crowd: &[Person], placings: &[Placing]) -> Self {
        let mut this = Self(connect(bot).await);
        let ids: Vec<_> = crowd.iter().map(|person| person.id).collect();
        this.list("crowd", "key + 1 AS who, value AS account", &ids).await;
        // The ids are spread over all that there can be.
        let columns =
            "key AS n, key * 387 AS copy, value ->> 'server' AS club, value ->> 'room' AS inside,
            1 + (value ->> '$.seated[0]') AS one, 1 + (value ->> '$.seated[1]') AS two";
        this.list("copies", columns, placings).await;

        let (name, nicknames) = (("name", "'player ' || who"), ("server_names", "'{}'"));
        let person = [("key", "who"), ("id", "account"), name, nicknames];
        this.multiply("people", "crowd CROSS JOIN model WHERE model.key = 1", &person).await;
        // The first release has no such table, and ignores it.
        this.run("CREATE TABLE IF NOT EXISTS person_keys (id, key)").await;
        this.run("DELETE FROM person_keys; INSERT INTO person_keys SELECT id, key FROM people")
            .await;
        this.multiply("servers", "(SELECT DISTINCT club FROM copies), model", &[("id", "club")])
            .await;
        let (server, ended) = (("server", "club"), ("ended_at", "ended_at - n"));
        let (room, channel) = (("room", "inside"), ("channel", "inside"));
        // A copy has no message in its channel until its next move.
        let table = [("id", "copy"), server, room, channel, ended];
        this.multiply("tables", "copies CROSS JOIN model", &table).await;
        let seat = [("table_id", "copy"), ("person", "iif(seat = 0, one, two)"), server, ended];
        this.multiply("seats", "copies CROSS JOIN model", &seat).await;
        this
    }

    pub async fn copy_logs(&mut self) {
        let action = [("table_id", "copy"), ("request", "n * 1000 + number")];
        self.multiply("actions", "copies CROSS JOIN model", &action).await;
    }

    /// Makes the standings and tallies agree with the copies, in each of which the first seat won.
    /// The ratings are made up.
    pub async fn add_up_results(&mut self) {
        self.run(
            "DELETE FROM actions;
             CREATE TEMP TABLE pairs AS SELECT who, rival, sum(win) AS won, sum(1 - win) AS lost
             FROM (SELECT one AS who, two AS rival, 1 AS win FROM copies
                   UNION ALL SELECT two, one, 0 FROM copies) GROUP BY who, rival;
             CREATE TEMP TABLE totals AS
             SELECT who, NULL AS rival, sum(won) AS won, sum(lost) AS lost FROM pairs GROUP BY who",
        )
        .await;
        let [person, wins, losses] = [("person", "who"), ("wins", "won"), ("losses", "lost")];
        let rating = ("rating", "1500 + 1000.0 * (won - lost) / (won + lost)");
        let from = "totals CROSS JOIN model WHERE person = 1";
        self.multiply("standings", from, &[person, wins, losses, rating]).await;
        let from = "(SELECT * FROM totals UNION ALL SELECT * FROM pairs) CROSS JOIN model
            WHERE person = 1 AND kind = iif(rival IS NULL, 'month', 'rival')";
        let subject = ("subject", "coalesce(CAST(rival AS TEXT), subject)");
        self.multiply("tallies", from, &[person, wins, losses, subject]).await;
    }

    pub async fn finish(self, bot: &Bot) {
        self.0.close().await.unwrap();
        // Or the system would still be writing it out during the measuring.
        std::fs::File::open(bot.path(DATABASE)).and_then(|file| file.sync_all()).unwrap();
    }

    /// A temporary table with a row for each item.
    async fn list(&mut self, name: &str, columns: &str, items: &[impl Serialize]) {
        let sql = format!("CREATE TEMP TABLE {name} AS SELECT {columns} FROM json_each(?)");
        let query = sqlx::query(AssertSqlSafe(sql)).bind(serde_json::to_string(items).unwrap());
        query.execute(&mut self.0).await.unwrap();
    }

    /// Refills `table` with the rows of `from`, in which `model` is what it held. The columns that
    /// are not in `changes` stay as the bot wrote them.
    async fn multiply(&mut self, table: &str, from: &str, changes: &[(&str, &str)]) {
        let names = sqlx::query_scalar("SELECT name FROM pragma_table_info(?)").bind(table);
        let names: Vec<String> = names.fetch_all(&mut self.0).await.unwrap();
        let value = |name: &String| match changes.iter().find(|(changed, _)| changed == name) {
            Some((_, value)) => (*value).to_owned(),
            None => format!("model.{name}"),
        };
        let values = names.iter().map(value).collect::<Vec<_>>().join(", ");
        self.run(&format!(
            "CREATE TEMP TABLE model AS SELECT * FROM {table}; DELETE FROM {table};
             INSERT INTO {table} SELECT {values} FROM {from}; DROP TABLE model"
        ))
        .await;
    }

    async fn run(&mut self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.0).await.unwrap();
    }
}
