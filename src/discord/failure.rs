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
    pub const OLD_MESSAGE_EDIT_CAP: u32 = 30_046;
    pub const OPENING_DMS_TOO_FAST: u32 = 40_003;
    pub const NO_ACCESS: u32 = 50_001;
    pub const DMS_CLOSED: u32 = 50_007;
    pub const NO_PERMISSION: u32 = 50_013;
    pub const EXPIRED_TOKEN: u32 = 50_027;
    pub const BAD_RECIPIENT: u32 = 50_033;
    pub const THREAD_ARCHIVED: u32 = 50_083;
    pub const NO_SERVER_IN_COMMON: u32 = 50_278;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const UPLOADS_LIMITED: u32 = 400_001;
}

/// The body of an answer that is not a success. One that is not JSON reads as the default.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Complaint {
    pub code: u32,
    pub message: String,
    /// Says which field is wrong and may quote it, so it is never shown for a card.
    pub errors: serde_json::Value,
    pub retry_after: Option<f64>,
    pub global: bool,
}

/// Its text holds no address, since addresses hold interaction tokens.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}, code {code}: {message}", code = .1.code, message = .1.message)]
    Refused(StatusCode, Box<Complaint>),
    #[error("rate limited for another {0:.1?}")]
    Limited(Duration),
    #[error("{0}")]
    Unsure(String),
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused(_, complaint) => Some(complaint.code),
            Self::Limited(_) | Self::Unsure(_) => None,
        }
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
        match failure.code() {
            Some(code::UNKNOWN_MESSAGE) => Self::MessageGone,
            Some(code::OLD_MESSAGE_EDIT_CAP | code::THREAD_ARCHIVED) => Self::MessageFrozen,
            Some(code::UNKNOWN_CHANNEL | code::UNKNOWN_SERVER) => Self::ChannelGone,
            Some(code::DMS_CLOSED | code::NO_SERVER_IN_COMMON | code::BAD_RECIPIENT) => {
                Self::DmsClosed
            }
            Some(code::NO_ACCESS | code::NO_PERMISSION | code::THREAD_LOCKED) => Self::Forbidden,
            Some(code::UPLOADS_LIMITED) => Self::UploadsRefused,
            None | Some(code::OPENING_DMS_TOO_FAST) => Self::Unsure(failure.to_string()),
            Some(_) => Self::Refused(failure.to_string()),
        }
    }
}
