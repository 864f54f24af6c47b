//! What people ask for, in the same values from every front door.

use crate::ids::{MessageId, PersonId, RequestId};
use crate::table::Place;
use crate::words::Language;

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub caller: Account,
    /// The language of the caller's app.
    pub language: Language,
    pub place: Place,
    /// None outside a server, and where the server's setting says nothing of its members.
    pub server_language: Option<Language>,
    /// Whether the caller has Manage Channels here.
    pub caller_manages: bool,
    /// Those of [`Permission::ALL`] that the bot has here.
    pub bot_may: Permissions,
    /// Whether the room is of a kind that has threads. A voice chat is not.
    pub has_threads: bool,
    pub input: Input,
}

impl Request {
    /// The message that holds the control which was used.
    pub fn source(&self) -> Option<Source> {
        if let Input::Control { source, .. } = self.input { Some(source) } else { None }
    }

    /// The best guess at what people here speak.
    pub fn usual_language(&self) -> Language {
        self.server_language.unwrap_or(self.language)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: PersonId,
    /// What they are called where the request was made: in a room, their nickname if they have one.
    pub name: String,
    pub is_bot: bool,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// Autocomplete for the option named `focused`, whose value so far is [`Value::Text`].
    Complete {
        invocation: Invocation,
        focused: String,
    },
    /// A button, a menu or a form was used. `values` are what was chosen, picked or typed.
    Control {
        id: String,
        values: Vec<Value>,
        source: Source,
    },
}

/// The message that holds a control, or that held the button which opened a form.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub message: MessageId,
    /// Only the caller sees it, and only an answer can change it.
    pub ephemeral: bool,
}

/// A slash command, by its untranslated names.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub command: String,
    pub subcommand: Option<String>,
    pub options: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Person(Account),
    Upload(Upload),
}

/// A file given to a command. [`super::Door::fetch`] gets its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    pub size: u64,
    /// Means something to the door alone.
    pub address: String,
}

/// What the bot asks of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    EmbedLinks,
    AttachFiles,
    CreateThreads,
    SendInThreads,
}

impl Permission {
    pub const ALL: [Self; 6] = [
        Self::ViewChannel,
        Self::SendMessages,
        Self::EmbedLinks,
        Self::AttachFiles,
        Self::CreateThreads,
        Self::SendInThreads,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permissions(u8);

impl Permissions {
    pub fn include(self, permission: Permission) -> bool {
        self.0 >> permission as u8 & 1 == 1
    }
}

impl FromIterator<Permission> for Permissions {
    fn from_iter<I: IntoIterator<Item = Permission>>(granted: I) -> Self {
        Self(granted.into_iter().fold(0, |bits, permission| bits | 1 << permission as u8))
    }
}

/// An option that is missing, or of another type, is `None`.
impl Invocation {
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.options.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.text()
    }
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn person(&self) -> Option<&Account> {
        if let Self::Person(account) = self { Some(account) } else { None }
    }
}
