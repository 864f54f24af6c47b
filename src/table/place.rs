use crate::ids::{ChannelId, ServerId};

/// Where a table stands, or where a request was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a server that has the bot. `channel` is the room itself or a thread in it.
    Room { server: ServerId, room: ChannelId, channel: ChannelId },
    /// The bot's own DM with one person: the only channel that nobody else reads.
    BotDm { channel: ChannelId },
    /// A channel without the bot, such as a group DM. Other people may read it.
    Guest { channel: ChannelId },
}

impl Place {
    pub fn channel(self) -> ChannelId {
        let (Self::Room { channel, .. } | Self::BotDm { channel } | Self::Guest { channel }) = self;
        channel
    }

    pub fn server(self) -> Option<ServerId> {
        if let Self::Room { server, .. } = self { Some(server) } else { None }
    }

    pub fn room(self) -> Option<ChannelId> {
        if let Self::Room { room, .. } = self { Some(room) } else { None }
    }

    /// The room or the guest channel, whose tables are listed together.
    pub fn shared(self) -> Option<ChannelId> {
        if let Self::Guest { channel } = self { Some(channel) } else { self.room() }
    }

    pub fn is_guest(self) -> bool {
        matches!(self, Self::Guest { .. })
    }

    pub fn is_thread(self) -> bool {
        self.room().is_some_and(|room| room != self.channel())
    }

    pub fn is_bot_dm(self) -> bool {
        matches!(self, Self::BotDm { .. })
    }
}

/// The thread in which a table's match is played, so that it does not crowd the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Thread {
    #[default]
    None,
    /// One is to be made when the match starts.
    Wanted,
    /// One was wanted and the bot lacks the permission, which the board says.
    Forbidden,
    Open(ChannelId),
    /// It was locked or deleted, and the match went back to the room.
    Lost(ChannelId),
}

impl Thread {
    pub fn open(self) -> Option<ChannelId> {
        if let Self::Open(thread) = self { Some(thread) } else { None }
    }
}
