//! The shape of the slash commands, for a front door to offer.

use crate::words::Phrase;

/// A name as requests carry it, and what people see in its place in their own language.
#[derive(Clone, Debug)]
pub struct Name {
    pub key: &'static str,
    pub shown: Phrase,
}

#[derive(Clone, Debug)]
pub struct Command {
    pub name: Name,
    pub about: Phrase,
    pub scope: Scope,
    /// A command has subcommands or parameters, never both; a subcommand has only parameters.
    pub subcommands: Vec<Command>,
    /// The required ones come first.
    pub parameters: Vec<Parameter>,
}

/// Where a command is offered, and to whom. A subcommand has its command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// In servers and in the DM with the bot.
    Anywhere,
    Servers,
    /// In servers, to those with Manage Channels.
    Managers,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    pub about: Phrase,
    pub required: bool,
    pub takes: Takes,
}

#[derive(Clone, Debug)]
pub enum Takes {
    Text {
        longest: u16,
        autocomplete: bool,
    },
    /// The key of one of these, as text.
    OneOf(Vec<Name>),
    Number {
        least: u32,
        most: u32,
    },
    Flag,
    Person,
    Upload,
}
