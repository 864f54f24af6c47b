//! Requests in, cards out. A front door hands each [`Request`] to [`Chat::handle`]; `commands/` and
//! `buttons` reply to it, `cards/` says how tables look, and `screens/` keeps their messages current.

mod at_table;
mod builder;
mod buttons;
mod card;
mod cards;
#[expect(clippy::module_inception, reason = "the folder is named for its main type")]
mod chat;
mod commands;
mod context;
mod door;
mod exchange;
mod gate;
mod guest;
mod names;
mod practice;
mod press;
mod reply;
mod request;
mod screens;
#[cfg(test)]
pub mod tests;

mod welcome;

pub use card::{Card, Control, File, Form, Item};
pub use chat::Chat;
pub use commands::{Command, Name, Parameter, Scope, Takes, commands};
pub use door::{Answer, Door, DoorError, Responder, Sent, Visibility};
pub use request::{
    Account, Input, Invocation, Permission, Permissions, Request, Source, Upload, Value,
};
pub use welcome::welcome;
