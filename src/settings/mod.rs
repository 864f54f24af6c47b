//! What the operator sets, from the environment and then a `.env` file.

mod env_file;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{env, fmt};

use crate::hall::Limits;
use crate::saved;

const TOKEN: &str = "DISCORD_TOKEN";
const DATABASE: &str = "DATABASE_URL";
const MAX_TABLES: &str = "TURNHALL_MAX_TABLES";
const MAX_PLAYERS: &str = "TURNHALL_MAX_PLAYERS";
const USER_RATE: &str = "TURNHALL_USER_RATE";
const METRICS_ADDR: &str = "TURNHALL_METRICS_ADDR";
const LOG: &str = "TURNHALL_LOG";
const LOG_FORMAT: &str = "TURNHALL_LOG_FORMAT";
const STANDIN_REST: &str = "TURNHALL_STANDIN_REST";
const STANDIN_GATEWAY: &str = "TURNHALL_STANDIN_GATEWAY";
const STANDIN_CA: &str = "TURNHALL_STANDIN_CA";

const LARGEST_FILE: u64 = 64 << 10;

/// Displays as `NAME=value` lines, without the token's text.
pub struct Settings {
    pub token: Option<Token>,
    pub database: PathBuf,
    pub limits: Limits,
    /// Commands and clicks from one person in ten seconds; 0 is no limit.
    pub user_rate: u32,
    pub metrics_addr: Option<SocketAddr>,
    pub log_level: tracing::Level,
    pub log_format: LogFormat,
    pub standin: Option<Standin>,
    /// Names in the file that look like settings but are none.
    pub misspelt: Vec<String>,
}

/// The bot's password. It has neither `Debug` nor `Display`, so that it cannot slip into a log.
#[derive(Clone)]
pub struct Token(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

/// A server on this machine that is used in place of Discord.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standin {
    pub rest: SocketAddr,
    pub gateway: SocketAddr,
    pub ca: PathBuf,
}

/// Never quotes a value, since a token may have been pasted in the wrong place.
#[derive(Debug, thiserror::Error)]
pub enum BadSetting {
    #[error(transparent)]
    File(#[from] saved::Unreadable),
    #[error("in {0}, {1}")]
    Line(PathBuf, env_file::BadLine),
    #[error("{name} should be {expected}")]
    Value { name: &'static str, expected: &'static str },
    #[error("set all of {STANDIN_REST}, {STANDIN_GATEWAY} and {STANDIN_CA}, or none of them")]
    PartOfStandin,
}

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }

    fn read(text: &str) -> Option<Self> {
        let token = match text.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => env_file::unquote(rest)?,
            _ => text,
        };
        let fits = |byte: u8| byte.is_ascii_alphanumeric() || b"._-+/=".contains(&byte);
        (!token.is_empty() && token.bytes().all(fits)).then(|| Self(token.to_owned()))
    }
}

impl Settings {
    /// A file that is named must exist; `.env` need not.
    pub fn load(named_file: Option<&Path>) -> Result<Self, BadSetting> {
        let file = match named_file.or(Some(Path::new(".env")).filter(|path| path.is_file())) {
            Some(path) => env_file::parse(&saved::read(path, LARGEST_FILE)?)
                .map_err(|line| BadSetting::Line(path.to_owned(), line))?,
            None => BTreeMap::new(),
        };
        let environment = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        Self::read(Sources { environment: &environment, file })
    }

    fn read(mut from: Sources) -> Result<Self, BadSetting> {
        let token =
            "the bot's token alone, on one line, as the Developer Portal's Bot page gives it";
        let database = "a SQLite file, like sqlite://turnhall.db";
        let count = "a whole number from 1, in digits alone";
        let positive = |text: &str| text.parse().ok().map(NonZero::<u32>::get);
        let rate = "a whole number in digits alone, or 0 for no limit";
        let metrics = "an address with a port, like 127.0.0.1:9090, or off";
        let levels = "error, warn, info or debug";
        Ok(Self {
            token: from.take(TOKEN, token, Token::read)?,
            database: from.take(DATABASE, database, sqlite_file)?.unwrap_or("turnhall.db".into()),
            limits: Limits {
                tables: from.take(MAX_TABLES, count, positive)?.unwrap_or(20_000),
                players: from.take(MAX_PLAYERS, count, positive)?.unwrap_or(50_000),
            },
            user_rate: from.take(USER_RATE, rate, |text| text.parse().ok())?.unwrap_or(50),
            metrics_addr: from.take_unless_off(METRICS_ADDR, metrics, address)?,
            log_level: from
                .take(LOG, levels, |text| text.parse().ok())?
                .unwrap_or(tracing::Level::INFO),
            log_format: from
                .take(LOG_FORMAT, "text or json", log_format)?
                .unwrap_or(LogFormat::Text),
            standin: Standin::read(&mut from)?,
            misspelt: from.file.into_keys().filter(|name| looks_like_ours(name)).collect(),
        })
    }

    /// The browser hall's own file, so that trying it out never touches the bot's matches.
    pub fn local_database(&self) -> PathBuf {
        let mut name = self.database.file_stem().unwrap_or_default().to_owned();
        name.push("-local.db");
        self.database.with_file_name(name)
    }
}

impl Standin {
    fn read(from: &mut Sources) -> Result<Option<Self>, BadSetting> {
        let expected = "an address on this machine, like 127.0.0.1:8443";
        let loopback = |text: &str| address(text).filter(|address| address.ip().is_loopback());
        match (
            from.take_unless_off(STANDIN_REST, expected, loopback)?,
            from.take_unless_off(STANDIN_GATEWAY, expected, loopback)?,
            from.take_unless_off(STANDIN_CA, "a PEM file", |path| Some(path.into()))?,
        ) {
            (Some(rest), Some(gateway), Some(ca)) => Ok(Some(Self { rest, gateway, ca })),
            (None, None, None) => Ok(None),
            _ => Err(BadSetting::PartOfStandin),
        }
    }
}

struct Sources<'a> {
    environment: &'a dyn Fn(&str) -> Option<String>,
    file: BTreeMap<String, String>,
}

impl Sources<'_> {
    /// An empty variable hides the file's value, and means the default.
    fn take<T>(
        &mut self,
        name: &'static str,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, BadSetting> {
        let bad = || BadSetting::Value { name, expected };
        let in_file = self.file.remove(name);
        let text = match (self.environment)(name) {
            // `docker --env-file` and Windows's `set` pass quotation marks on.
            Some(text) => env_file::unquote(&text).ok_or_else(bad)?.to_owned(),
            None => in_file.unwrap_or_default(),
        };
        if text.is_empty() { Ok(None) } else { read(&text).map(Some).ok_or_else(bad) }
    }

    fn take_unless_off<T>(
        &mut self,
        name: &'static str,
        expected: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, BadSetting> {
        let read = |text: &str| match text.to_ascii_lowercase().as_str() {
            "off" => Some(None),
            _ => read(text).map(Some),
        };
        Ok(self.take(name, expected, read)?.flatten())
    }
}

fn sqlite_file(url: &str) -> Option<PathBuf> {
    let path = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")).unwrap_or(url);
    let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
    let is_file = !["://", "?", ":memory:"].iter().any(|mark| path.contains(mark));
    Some(PathBuf::from(path)).filter(|path| is_file && path.file_name().is_some())
}

fn address(text: &str) -> Option<SocketAddr> {
    text.replace("localhost:", "127.0.0.1:").parse().ok()
}

fn log_format(text: &str) -> Option<LogFormat> {
    match text.to_ascii_lowercase().as_str() {
        "text" => Some(LogFormat::Text),
        "json" => Some(LogFormat::Json),
        _ => None,
    }
}

fn looks_like_ours(name: &str) -> bool {
    ["TURNHALL", "DISCORD", "DATABASE", "TOKEN"].iter().any(|word| name.contains(word))
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn or_off(value: Option<impl ToString>) -> String {
            value.map_or_else(|| "off".to_owned(), |value| value.to_string())
        }
        let standin = self.standin.as_ref();
        let lines = [
            (TOKEN, if self.token.is_some() { "(set)" } else { "(not set)" }.to_owned()),
            (DATABASE, format!("sqlite://{}", self.database.display())),
            (MAX_TABLES, self.limits.tables.to_string()),
            (MAX_PLAYERS, self.limits.players.to_string()),
            (USER_RATE, self.user_rate.to_string()),
            (METRICS_ADDR, or_off(self.metrics_addr)),
            (LOG, self.log_level.as_str().to_ascii_lowercase()),
            (LOG_FORMAT, format!("{:?}", self.log_format).to_ascii_lowercase()),
            (STANDIN_REST, or_off(standin.map(|standin| standin.rest))),
            (STANDIN_GATEWAY, or_off(standin.map(|standin| standin.gateway))),
            (STANDIN_CA, or_off(standin.map(|standin| standin.ca.display()))),
        ];
        f.write_str(&lines.map(|(name, value)| format!("{name}={value}")).join("\n"))
    }
}
