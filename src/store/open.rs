use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use include_dir::{Dir, include_dir};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr};

use super::Store;
use super::writer::Writer;

/// Short enough that a locked database is reported within Discord's three seconds.
const LOCK_WAIT: Duration = Duration::from_millis(800);
/// How long a write that nobody waits for waits for a commit to share.
const LINGER: Duration = Duration::from_millis(100);
const READERS: u32 = 3;

static MIGRATION_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/migrations");

pub(super) static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let read = |file: &'static include_dir::File<'_>| {
        let (version, name) = file.path().file_stem()?.to_str()?.split_once('_')?;
        let (name, sql) = (name.replace('_', " ").into(), file.contents_utf8()?.into_sql_str());
        Some(Migration::new(version.parse().ok()?, name, MigrationType::Simple, sql, false))
    };
    Migrator::with_migrations(MIGRATION_FILES.files().filter_map(read).collect())
});

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write the database {0}: {1}. Check that its folder exists and is writable")]
    Unwritable(PathBuf, String),
    #[error("another Turnhall is already using the database {0}. Stop it, or name another file")]
    InUse(PathBuf),
    #[error("the database {0} was written by a newer version of Turnhall. Upgrade to open it")]
    Newer(PathBuf),
    #[error("cannot use the database {0}: {1}")]
    Unusable(PathBuf, String),
    #[error("{0} exists already. Name a new file for the backup")]
    Exists(PathBuf),
    #[error("cannot copy the database {0}: {1}")]
    NotCopied(PathBuf, String),
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(LOCK_WAIT)
        .pragma("secure_delete", "ON")
        .disable_statement_logging()
}

impl Store {
    /// Creates the file if need be, locks it against a second bot, and migrates it.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        Self::open_lingering(path, LINGER).await
    }

    /// Like [`Store::open`], with the time for which unhurried writes gather.
    pub async fn open_lingering(path: &Path, linger: Duration) -> Result<Self, OpenError> {
        let lock = lock(path)?;
        let unusable = |error: sqlx::Error| OpenError::Unusable(path.to_owned(), error.to_string());
        let for_writing =
            options(path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let mut connection = for_writing.connect().await.map_err(unusable)?;
        MIGRATIONS.run(&mut connection).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer(path.to_owned()),
            other => OpenError::Unusable(path.to_owned(), other.to_string()),
        })?;
        // A read-only file opens without complaint, so try a write that changes nothing.
        let probe = sqlx::query("DELETE FROM sign_of_life WHERE only = 0").execute(&mut connection);
        probe.await.map_err(|error| OpenError::Unwritable(path.to_owned(), error.to_string()))?;
        // Each busy commit's savepoints would spill into a new temporary file. This comes after the
        // migrations, whose sorting may be too large for memory.
        sqlx::query("PRAGMA temp_store = MEMORY")
            .execute(&mut connection)
            .await
            .map_err(unusable)?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .acquire_timeout(Duration::from_secs(2))
            .connect_lazy_with(options(path));
        Ok(Self { readers, writer: Writer::start(connection, linger), _lock: Arc::new(lock) })
    }

    /// Finishes the writes that are waiting, and refuses any more.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.stop().await;
    }
}

/// The lock is on a file of its own: closing any handle on the database would drop SQLite's.
pub(super) fn lock_path(database: &Path) -> PathBuf {
    database.canonicalize().unwrap_or_else(|_| database.to_owned()).with_added_extension("lock")
}

fn lock(database: &Path) -> Result<File, OpenError> {
    let unwritable =
        |error: std::io::Error| OpenError::Unwritable(database.to_owned(), error.to_string());
    let file = File::create(lock_path(database)).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(database.to_owned())),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

/// Writes a consistent copy of a database, which a bot may be using.
pub async fn back_up(database: &Path, to: &Path) -> Result<(), OpenError> {
    let unwritable = |error: std::io::Error| match error.kind() {
        ErrorKind::AlreadyExists => OpenError::Exists(to.to_owned()),
        _ => OpenError::Unwritable(to.to_owned(), error.to_string()),
    };
    // To SQLite, some relative names are no files at all.
    let whole = std::path::absolute(to).map_err(unwritable)?;
    let permissions = database.metadata().map_err(unwritable)?.permissions();
    File::create_new(&whole)
        .and_then(|file| file.set_permissions(permissions))
        .map_err(unwritable)?;
    copy(database, &whole).await.map_err(|error| {
        let _ = std::fs::remove_file(&whole);
        OpenError::NotCopied(database.to_owned(), error.to_string())
    })
}

async fn copy(database: &Path, to: &Path) -> Result<(), sqlx::Error> {
    let mut original = options(database).connect().await?;
    sqlx::query("VACUUM INTO ?").bind(to.to_string_lossy()).execute(&mut original).await?;
    original.close().await?;
    // By the time of a restore, the boards on Discord may show moves that the copy lacks.
    let mut copy = options(to).connect().await?;
    sqlx::query("UPDATE tables SET delivered = 0 WHERE live").execute(&mut copy).await?;
    copy.close().await
}
