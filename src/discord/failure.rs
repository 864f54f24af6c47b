//! How a request to Discord fails, and what that means to the chat.

use std::error::Error as _;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;

use crate::chat::DoorError;

/// Discord's JSON error codes. They, and not the HTTP status, say what is wrong.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10_003;
    pub const UNKNOWN_SERVER: u32 = 10_004;
    pub const UNKNOWN_MESSAGE: u32 = 10_008;
    pub const UNKNOWN_WEBHOOK: u32 = 10_015;
    pub const EXPLICIT_CONTENT: u32 = 20_009;
    pub const FLAGGED_AS_SPAMMER: u32 = 20_026;
    pub const TOO_MANY_FILES: u32 = 30_015;
    pub const OLD_MESSAGE_EDIT_CAP: u32 = 30_046;
    pub const OPENING_DMS_TOO_FAST: u32 = 40_003;
    pub const REQUEST_TOO_LARGE: u32 = 40_005;
    pub const BLOCKED_BY_CLOUDFLARE: u32 = 40_333;
    pub const NO_ACCESS: u32 = 50_001;
    pub const DMS_CLOSED: u32 = 50_007;
    pub const NO_PERMISSION: u32 = 50_013;
    pub const EXPIRED_TOKEN: u32 = 50_027;
    pub const BAD_RECIPIENT: u32 = 50_033;
    pub const FILE_TOO_LARGE: u32 = 50_045;
    pub const INVALID_FILE: u32 = 50_046;
    pub const THREAD_ARCHIVED: u32 = 50_083;
    pub const NO_SERVER_IN_COMMON: u32 = 50_278;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const UPLOADS_LIMITED: u32 = 400_001;
}

/// The body of an answer that is not a success. One that is not JSON reads as the default.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    pub code: u32,
    pub message: String,
    /// Says which field is wrong and may quote it, so it is never shown for a card.
    pub errors: serde_json::Value,
    pub retry_after: Option<f64>,
    pub global: bool,
}

impl ErrorBody {
    /// Whether the request was stopped before it reached Discord. Discord's own 429 says how long
    /// to wait, and its own 403 has a message.
    pub fn is_cloudflares(&self, status: StatusCode) -> bool {
        match (status, self.code) {
            (StatusCode::TOO_MANY_REQUESTS, 0) => self.retry_after.is_none(),
            (StatusCode::FORBIDDEN, 0) => self.message.is_empty(),
            (_, code) => code == code::BLOCKED_BY_CLOUDFLARE,
        }
    }
}

/// A failure's text holds no address, since addresses hold interaction tokens.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}, code {code}: {message}", code = .1.code, message = .1.message)]
    Refused(StatusCode, Box<ErrorBody>),
    #[error("rate limited for another {0:.1?}")]
    Limited(Duration),
    #[error("Cloudflare has banned this address, or refuses the bot's requests")]
    Blocked,
    #[error("its turn to be sent did not come in time")]
    NotSent,
    /// The request may or may not have had its effect.
    #[error("{0}")]
    Unsure(String),
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused(StatusCode::PAYLOAD_TOO_LARGE, _) => Some(code::REQUEST_TOO_LARGE),
            Self::Refused(_, error) => Some(error.code),
            Self::Limited(_) | Self::Blocked | Self::NotSent | Self::Unsure(_) => None,
        }
    }

    /// For a request by an interaction's token: whether the same through the channel may work.
    pub fn concerns_only_the_token(&self) -> bool {
        matches!(self, Self::Limited(_))
            || matches!(self.code(), Some(code::EXPIRED_TOKEN | code::UNKNOWN_WEBHOOK))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let cause = std::iter::successors(error.source(), |&cause| cause.source()).last();
        Self::Unsure(cause.map_or_else(|| error.to_string(), ToString::to_string))
    }
}

impl From<Failure> for DoorError {
    fn from(failure: Failure) -> Self {
        let Some(code) = failure.code() else { return Self::Unsure(failure.to_string()) };
        match code {
            code::UNKNOWN_MESSAGE => Self::MessageGone,
            code::OLD_MESSAGE_EDIT_CAP | code::THREAD_ARCHIVED => Self::MessageFrozen,
            code::UNKNOWN_CHANNEL | code::UNKNOWN_SERVER => Self::ChannelGone,
            code::DMS_CLOSED
            | code::NO_SERVER_IN_COMMON
            | code::BAD_RECIPIENT
            | code::FLAGGED_AS_SPAMMER
            | code::OPENING_DMS_TOO_FAST => Self::DmsClosed,
            code::NO_ACCESS | code::NO_PERMISSION | code::THREAD_LOCKED => Self::Forbidden,
            code::UPLOADS_LIMITED
            | code::REQUEST_TOO_LARGE
            | code::FILE_TOO_LARGE
            | code::INVALID_FILE
            | code::TOO_MANY_FILES
            | code::EXPLICIT_CONTENT => Self::UploadsRefused,
            _ => Self::Refused(failure.to_string()),
        }
    }
}
