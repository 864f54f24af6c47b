//! The upgrade of a browser hall whose messages are still in its database.

use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::Fault;
use super::open::options;

/// The threads and the messages as two JSON arrays, with the bytes of files in hex. None if the
/// database has been migrated, which drops them.
pub async fn old_transcript(database: &Path) -> Result<Option<(String, String)>, Fault> {
    let mut connection = options(database).connect().await?;
    let query = sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = 'postings'");
    let mut found = None;
    if query.fetch_optional(&mut connection).await?.is_some() {
        let query = sqlx::query_as(
            "SELECT (SELECT json_group_array(json_object('id', id, 'name', name,
                         'archived', json(iif(archived, 'true', 'false')))) FROM threads),
                 json_group_array(json_object('id', id, 'channel', channel, 'reader', reader,
                     'ephemeral', json(iif(ephemeral, 'true', 'false')), 'caller', caller,
                     'command', command, 'nonce', nonce, 'card', card, 'files', json((
                         SELECT json_group_array(json_object('digest', digest, 'bytes', hex(bytes)))
                         FROM attachments WHERE posting = postings.id))))
             FROM postings",
        );
        found = Some(query.fetch_one(&mut connection).await?);
    }
    connection.close().await?;
    Ok(found)
}
