use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::options::{CommandOptions, Name, Parameter};
use crate::chat::context::Context;
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Card, Invocation};
use crate::hall::Error;
use crate::rules::normalise;
use crate::words::{Phrase, say};

/// Answers a command whose options are an `O`.
pub type Handler<O> = for<'a> fn(&'a Context<'a>, O) -> BoxFuture<'a, Answered>;
type AnyHandler = dyn for<'a> Fn(&'a Context<'a>, &Invocation) -> Result<BoxFuture<'a, Answered>, Error>
    + Send
    + Sync;

/// A command as a front door offers it, with what answers it.
#[derive(Clone)]
pub struct Command {
    pub name: Name,
    pub about: Phrase,
    pub scope: Scope,
    /// Its name in the menu on a person, if it is there too. That person is then its only option.
    pub on_person: Option<Phrase>,
    /// A command has subcommands or parameters, never both; a subcommand has only parameters.
    pub subcommands: Vec<Command>,
    /// The required ones come first.
    pub parameters: Vec<Parameter>,
    /// None if it has subcommands.
    handler: Option<Arc<AnyHandler>>,
}

/// Where a command is offered, and to whom. A subcommand has its command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// In rooms, in guest channels and in the DM with the bot.
    Anywhere,
    /// Wherever there are other people: in rooms and in guest channels.
    Shared,
    Servers,
    /// In servers, to those with Manage Channels.
    Managers,
}

impl Command {
    pub(super) fn new<O: CommandOptions>(
        key: &'static str,
        scope: Scope,
        handler: Handler<O>,
    ) -> Self {
        let handler: Arc<AnyHandler> =
            Arc::new(move |cx, invocation| Ok(handler(cx, O::read(invocation)?)));
        Self {
            parameters: O::parameters(),
            handler: Some(handler),
            ..Self::group(key, scope, Vec::new())
        }
    }

    pub(super) fn group(key: &'static str, scope: Scope, subcommands: Vec<Self>) -> Self {
        let (shown, about) = (say!(format!("command-{key}")), say!(format!("about-{key}")));
        Self {
            name: Name { key, shown },
            about,
            scope,
            on_person: None,
            subcommands,
            parameters: Vec::new(),
            handler: None,
        }
    }

    /// A subcommand of `parent`.
    pub(super) fn under<O: CommandOptions>(
        parent: &str,
        key: &'static str,
        handler: Handler<O>,
    ) -> Self {
        Self {
            about: say!(format!("about-{parent}-{key}")),
            ..Self::new(key, Scope::Anywhere, handler)
        }
    }

    /// The command or subcommand that was invoked.
    pub(in crate::chat) fn find<'a>(
        commands: &'a [Self],
        invocation: &Invocation,
    ) -> Result<&'a Self, Error> {
        let named =
            |among: &'a [Self], name: &str| among.iter().find(|command| command.name.key == name);
        let found =
            named(commands, &invocation.command).and_then(|command| match &invocation.subcommand {
                Some(name) => named(&command.subcommands, name),
                None => Some(command),
            });
        found.ok_or_else(|| say!("unknown-command").into())
    }

    pub(in crate::chat) async fn run(&self, cx: &Context<'_>, invocation: &Invocation) -> Answered {
        self.handler.as_ref().ok_or_else(|| say!("unknown-command"))?(cx, invocation)?.await
    }

    pub(in crate::chat) async fn complete(
        &self,
        cx: &Context<'_>,
        invocation: &Invocation,
        focused: &str,
    ) -> Answered {
        let parameter = self.parameters.iter().find(|parameter| parameter.name.key == focused);
        let suggest = parameter.and_then(|parameter| parameter.suggest).ok_or(Error::Stale)?;
        let typed = normalise(invocation.text(focused).unwrap_or_default());
        let mut items = suggest(cx, invocation, &typed).await?;
        items.truncate(Card::MOST_ITEMS);
        Ok(Reply::Suggestions(items))
    }
}
