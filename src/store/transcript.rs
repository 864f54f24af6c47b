//! The messages of the browser hall, which has no Discord to keep them.

use serde::Serialize;

use super::{Fault, Store, Tx};
use crate::ids::{ChannelId, MessageId, PersonId};

const POSTINGS_KEPT_IN_A_CHANNEL: u32 = 200;
const ARCHIVED_THREADS_KEPT: u32 = 20;

/// A message, without the bytes of its files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, sqlx::FromRow)]
pub struct Posting {
    pub id: MessageId,
    pub channel: ChannelId,
    /// The only person who sees it, if it is private.
    #[serde(skip)]
    pub reader: Option<PersonId>,
    pub ephemeral: bool,
    /// Whose command it answers.
    pub caller: Option<PersonId>,
    pub command: Option<String>,
    /// JSON, which means something to the page alone.
    pub card: String,
}

pub struct Attachment {
    pub digest: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, sqlx::FromRow)]
pub struct Thread {
    pub id: ChannelId,
    pub name: String,
    pub archived: bool,
}

impl Store {
    /// All that a person can see, oldest first.
    pub async fn postings(&self, reader: PersonId) -> Result<Vec<Posting>, Fault> {
        let query =
            sqlx::query_as("SELECT * FROM postings WHERE coalesce(reader, ?1) = ?1 ORDER BY id");
        Ok(query.bind(reader).fetch_all(&self.readers).await?)
    }

    /// None if it is gone, or is someone else's.
    pub async fn posting(&self, id: MessageId, reader: PersonId) -> Result<Option<Posting>, Fault> {
        let query =
            sqlx::query_as("SELECT * FROM postings WHERE id = ?1 AND coalesce(reader, ?2) = ?2");
        Ok(query.bind(id).bind(reader).fetch_optional(&self.readers).await?)
    }

    pub async fn attachment(&self, id: MessageId, digest: &str) -> Result<Option<Vec<u8>>, Fault> {
        let query =
            sqlx::query_scalar("SELECT bytes FROM attachments WHERE posting = ? AND digest = ?");
        Ok(query.bind(id).bind(digest).fetch_optional(&self.readers).await?)
    }

    pub async fn threads(&self) -> Result<Vec<Thread>, Fault> {
        Ok(sqlx::query_as("SELECT * FROM threads ORDER BY id").fetch_all(&self.readers).await?)
    }
}

impl Tx {
    pub async fn posting_with_nonce(
        &mut self,
        nonce: &str,
        since: MessageId,
    ) -> Result<Option<MessageId>, Fault> {
        let query = sqlx::query_scalar("SELECT id FROM postings WHERE id >= ? AND nonce = ?");
        Ok(query.bind(since).bind(nonce).fetch_optional(&mut self.0).await?)
    }

    /// Wakes its thread if that is archived, and drops what has scrolled too far back.
    pub async fn add_posting(
        &mut self,
        posting: &Posting,
        nonce: Option<&str>,
        files: &[Attachment],
    ) -> Result<(), Fault> {
        let query = sqlx::query(
            "INSERT INTO postings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8);
             UPDATE threads SET archived = FALSE WHERE id = ?2 AND NOT ?4;
             DELETE FROM postings WHERE id IN
               (SELECT id FROM postings WHERE channel = ?2 ORDER BY id DESC LIMIT -1 OFFSET ?9)",
        );
        let Posting { id, channel, reader, ephemeral, caller, command, card } = posting;
        let query = query.bind(id).bind(channel).bind(reader).bind(ephemeral).bind(caller);
        let query = query.bind(command).bind(nonce).bind(card).bind(POSTINGS_KEPT_IN_A_CHANNEL);
        query.execute(&mut self.0).await?;
        self.attach(*id, files).await?;
        self.drop_loose_attachments().await
    }

    /// Says whether the message was still there.
    pub async fn edit_posting(
        &mut self,
        id: MessageId,
        card: &str,
        files: &[Attachment],
    ) -> Result<bool, Fault> {
        let query = sqlx::query("UPDATE postings SET card = ? WHERE id = ?").bind(card).bind(id);
        let found = query.execute(&mut self.0).await?.rows_affected() > 0;
        if found {
            self.attach(id, files).await?;
        }
        Ok(found)
    }

    /// Says whether the message was still there.
    pub async fn remove_posting(&mut self, id: MessageId) -> Result<bool, Fault> {
        self.attach(id, &[]).await?;
        let query = sqlx::query("DELETE FROM postings WHERE id = ?").bind(id);
        Ok(query.execute(&mut self.0).await?.rows_affected() > 0)
    }

    pub async fn open_thread(&mut self, id: ChannelId, name: &str) -> Result<(), Fault> {
        let query = sqlx::query("INSERT OR IGNORE INTO threads VALUES (?, ?, FALSE)");
        query.bind(id).bind(name).execute(&mut self.0).await?;
        Ok(())
    }

    /// The oldest archived threads go, with their messages.
    pub async fn archive_thread(&mut self, id: ChannelId) -> Result<(), Fault> {
        let query = sqlx::query(
            "UPDATE threads SET archived = TRUE WHERE id = ?1;
             DELETE FROM postings WHERE channel IN
               (SELECT id FROM threads WHERE archived ORDER BY id DESC LIMIT -1 OFFSET ?2);
             DELETE FROM threads WHERE id IN
               (SELECT id FROM threads WHERE archived ORDER BY id DESC LIMIT -1 OFFSET ?2)",
        );
        query.bind(id).bind(ARCHIVED_THREADS_KEPT).execute(&mut self.0).await?;
        self.drop_loose_attachments().await
    }

    /// Removes every message to, for or about a person, while `people` still has their name.
    /// The tables are rewritten for the reason given in [`Tx::erase_person`].
    pub(super) async fn erase_from_transcript(&mut self, person: PersonId) -> Result<(), Fault> {
        let query = sqlx::query(
            "CREATE TEMP TABLE signs AS
               SELECT CAST(?1 AS TEXT) AS sign UNION SELECT name FROM people WHERE id = ?1;
             CREATE TEMP TABLE kept_postings AS SELECT * FROM postings
               WHERE reader IS NOT ?1 AND caller IS NOT ?1
                 AND NOT EXISTS (SELECT 1 FROM signs WHERE instr(card, sign))
                 AND id NOT IN
                   (SELECT posting FROM attachments, signs WHERE instr(bytes, CAST(sign AS BLOB)));
             CREATE TEMP TABLE kept_attachments AS
               SELECT * FROM attachments WHERE posting IN (SELECT id FROM kept_postings);
             CREATE TEMP TABLE kept_threads AS
               SELECT id, coalesce((SELECT replace(name, sign, '…') FROM signs WHERE instr(name, sign)), name),
                 archived FROM threads;
             DELETE FROM postings;
             DELETE FROM attachments;
             DELETE FROM threads;
             INSERT INTO postings SELECT * FROM kept_postings;
             INSERT INTO attachments SELECT * FROM kept_attachments;
             INSERT INTO threads SELECT * FROM kept_threads;
             DROP TABLE signs;
             DROP TABLE kept_postings;
             DROP TABLE kept_attachments;
             DROP TABLE kept_threads",
        );
        query.bind(person).persistent(false).execute(&mut self.0).await?;
        Ok(())
    }

    /// Replaces a message's files.
    async fn attach(&mut self, id: MessageId, files: &[Attachment]) -> Result<(), Fault> {
        let old = sqlx::query("DELETE FROM attachments WHERE posting = ?").bind(id);
        old.execute(&mut self.0).await?;
        for Attachment { digest, bytes } in files {
            let query = sqlx::query("INSERT OR IGNORE INTO attachments VALUES (?, ?, ?)");
            query.bind(id).bind(digest).bind(bytes).execute(&mut self.0).await?;
        }
        Ok(())
    }

    async fn drop_loose_attachments(&mut self) -> Result<(), Fault> {
        self.run("DELETE FROM attachments WHERE posting NOT IN (SELECT id FROM postings)").await
    }
}
