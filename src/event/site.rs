use crate::ids::{ChannelId, ServerId};
use crate::words::Language;

/// Where an event is held, and what its tables need to know of the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub server: ServerId,
    pub room: ChannelId,
    /// The room itself, or a thread in it.
    pub channel: ChannelId,
    /// Of its public messages, unless the room has one of its own.
    pub language: Language,
    pub may_attach: bool,
    pub may_thread: bool,
}
