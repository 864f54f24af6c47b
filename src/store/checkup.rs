//! Looking at a database without creating, locking or migrating it.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::open::{MIGRATIONS, OpenError, lock_path, options};

/// How a database stands that a bot could use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// The first start will create it.
    Missing,
    /// The next start will migrate it.
    Outdated,
    Ready,
    InUse,
}

pub async fn examine(path: &Path) -> Result<Condition, OpenError> {
    let unwritable =
        |error: std::io::Error| OpenError::Unwritable(path.to_owned(), error.to_string());
    // SQLite keeps its log beside the database.
    let trial = path.with_added_extension(format!("{:x}", rand::random::<u64>()));
    File::create_new(&trial)
        .map(drop)
        .and_then(|()| fs::remove_file(&trial))
        .map_err(unwritable)?;
    if !path.exists() {
        return Ok(Condition::Missing);
    }
    File::options().write(true).open(path).map_err(unwritable)?;
    let unusable = |why: String| OpenError::Unusable(path.to_owned(), why);
    let (damage, version) = read(path).await.map_err(|error| unusable(error.to_string()))?;
    if damage != "ok" {
        return Err(unusable("it is damaged. Restore a backup".into()));
    }
    let latest = MIGRATIONS.iter().map(|migration| migration.version).max();
    let is_locked = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
    match File::open(lock_path(path)).is_ok_and(is_locked) {
        _ if version > latest => Err(OpenError::Newer(path.to_owned())),
        true => Ok(Condition::InUse),
        false if version < latest => Ok(Condition::Outdated),
        false => Ok(Condition::Ready),
    }
}

/// What SQLite's own check says, and the last migration that has been made.
async fn read(path: &Path) -> Result<(String, Option<i64>), sqlx::Error> {
    let mut database = options(path).connect().await?;
    let damage = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut database).await?;
    let version = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    // An empty file has no such table, and is as good as any other that is outdated.
    let version = version.fetch_one(&mut database).await.unwrap_or_default();
    database.close().await?;
    Ok((damage, version))
}
