//! Reading an interaction.
//!
//! These types ask only for what a [`Request`] needs, so that no other field can spoil one.

use std::collections::HashMap;

use serde::Deserialize;

use serenity::model::Permissions;
use serenity::model::application::{CommandOptionType, ComponentType, InteractionContext};
use serenity::model::channel::ChannelType;
use serenity::model::id::{GenericId, InteractionId};

use super::doctor;
use super::payload::EPHEMERAL;
use super::permissions;
use crate::chat::{self, Account, Input, Invocation, Request, Source, Upload, Value};
use crate::ids::ServerId;
use crate::table::Place;
use crate::words::Language;

const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct Incoming {
    pub id: InteractionId,
    pub token: String,
    locale: Option<String>,
    guild_locale: Option<String>,
    guild_id: Option<GenericId>,
    context: Option<InteractionContext>,
    channel_id: Option<GenericId>,
    channel: Option<Channel>,
    member: Option<Member>,
    user: Option<User>,
    app_permissions: Option<Permissions>,
    /// By the number of each way of installing that lets the application act here.
    #[serde(default)]
    authorizing_integration_owners: HashMap<String, serde_json::Value>,
    message: Option<SourceMessage>,
    #[serde(default)]
    data: Data,
}

#[derive(Deserialize)]
struct Channel {
    id: GenericId,
    #[serde(rename = "type")]
    kind: Option<ChannelType>,
    parent_id: Option<GenericId>,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

/// Someone who is named in a request, as a member of its server.
#[derive(Deserialize)]
struct NamedMember {
    nick: Option<String>,
}

#[derive(Deserialize)]
struct User {
    id: GenericId,
    username: String,
    global_name: Option<String>,
    bot: Option<bool>,
}

/// The message that holds a control.
#[derive(Deserialize)]
struct SourceMessage {
    id: GenericId,
    flags: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    name: Option<String>,
    options: Vec<CommandOption>,
    /// The person in whose menu the command was chosen.
    target_id: Option<String>,
    custom_id: Option<String>,
    component_type: Option<ComponentType>,
    values: Option<Vec<String>>,
    components: Vec<Field>,
    resolved: Resolved,
}

/// An option of a command, or a subcommand with its options.
#[derive(Deserialize)]
struct CommandOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    #[serde(default)]
    value: serde_json::Value,
    #[serde(default)]
    options: Vec<CommandOption>,
    #[serde(default)]
    focused: bool,
}

/// A form's field, or the row or the label around it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Field {
    value: Option<String>,
    components: Vec<Field>,
    component: Option<Box<Field>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    users: HashMap<String, User>,
    members: HashMap<String, NamedMember>,
    attachments: HashMap<String, Attachment>,
}

#[derive(Deserialize)]
struct Attachment {
    size: u64,
    url: String,
}

impl Incoming {
    /// Whether it comes from a control of `turnhall doctor`.
    pub fn is_for_doctor(&self) -> bool {
        self.data.custom_id.as_ref().is_some_and(|id| id.starts_with(doctor::CONTROL_PREFIX))
    }

    pub fn is_from_menu(&self) -> bool {
        self.data.values.is_some()
    }

    /// Its server, if the bot cannot see the channel: it is shut out, or no member at all.
    pub fn unseen_server(&self) -> Option<ServerId> {
        let sees = permissions::allow(self.app_permissions?, Permissions::VIEW_CHANNEL);
        self.guild_id.filter(|_| !sees).map(|server| server.get().into())
    }

    /// The request of someone who has added the application to their own account, and so may use
    /// it in a server without the bot. None for anyone else.
    pub fn as_guest(&mut self) -> Option<Request> {
        self.authorizing_integration_owners.get(USER_INSTALL)?;
        // A guest's table belongs to no server, so a nickname given to it would be shown elsewhere.
        self.member.iter_mut().for_each(|member| member.nick = None);
        self.data.resolved.members.clear();
        let request = self.request()?;
        // Without these, Discord shows every answer to its caller alone.
        let to_send = if request.place.is_thread() {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        let held = self.member.as_ref().and_then(|member| member.permissions);
        let is_seen = held
            .is_none_or(|held| permissions::allow(held, to_send | Permissions::USE_EXTERNAL_APPS));
        Some(Request {
            place: Place::Guest { channel: request.place.channel() },
            bot_may: self.guest_may(is_seen),
            ..request
        })
    }

    /// In a guest channel the bot sends messages only as answers.
    fn guest_may(&self, is_seen: bool) -> chat::Permissions {
        let mut held = self.app_permissions.unwrap_or(Permissions::all());
        held.set(Permissions::SEND_MESSAGES, is_seen);
        permissions::granted(held)
    }

    pub fn language(&self) -> Language {
        Language::of_locale(self.locale.as_deref().unwrap_or_default())
    }

    pub fn source(&self) -> Option<Source> {
        let SourceMessage { id, flags } = self.message.as_ref()?;
        let ephemeral = flags.is_some_and(|flags| flags & EPHEMERAL != 0);
        Some(Source { message: id.get().into(), ephemeral })
    }

    /// None for an interaction that none of the bot's commands and controls can have caused.
    pub fn request(&self) -> Option<Request> {
        let channel = self.channel.as_ref().map(|channel| channel.id).or(self.channel_id)?;
        let caller = self.member.as_ref().map(|member| &member.user).or(self.user.as_ref())?;
        let caller_may = self.member.as_ref().and_then(|member| member.permissions);
        let kind = self.channel.as_ref().and_then(|channel| channel.kind);
        let place = self.place(channel);
        Some(Request {
            id: self.id.get().into(),
            caller: caller.account(self.member.as_ref().and_then(|member| member.nick.as_ref())),
            language: self.language(),
            place,
            // A server that is no Community reports this whatever its members speak.
            server_language: self
                .guild_locale
                .as_deref()
                .filter(|it| *it != "en-US")
                .map(Language::of_locale),
            caller_manages: caller_may
                .is_some_and(|held| permissions::allow(held, Permissions::MANAGE_CHANNELS)),
            bot_may: if place.is_guest() {
                self.guest_may(true)
            } else {
                permissions::granted(self.app_permissions.unwrap_or(Permissions::all()))
            },
            has_threads: !matches!(kind, Some(ChannelType::Voice | ChannelType::Stage)),
            input: self.data.input(self.source())?,
        })
    }

    fn place(&self, here: GenericId) -> Place {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        // The parent of anything but a thread is a category.
        let thread = (self.channel.as_ref())
            .filter(|it| matches!(it.kind, Some(NewsThread | PublicThread | PrivateThread)));
        let room = thread.and_then(|thread| thread.parent_id).unwrap_or(here).get().into();
        let channel = here.get().into();
        match (self.guild_id, self.context) {
            (Some(server), _) => Place::Room { server: server.get().into(), room, channel },
            (None, Some(InteractionContext::BotDm)) => Place::BotDm { channel },
            (None, _) => Place::Guest { channel },
        }
    }
}

impl User {
    fn account(&self, nickname: Option<&String>) -> Account {
        let name = nickname.or(self.global_name.as_ref()).unwrap_or(&self.username).clone();
        Account { id: self.id.get().into(), name, is_bot: self.bot.unwrap_or(false) }
    }
}

impl Data {
    fn input(&self, source: Option<Source>) -> Option<Input> {
        if let Some(id) = &self.custom_id {
            return Some(Input::Control {
                id: id.clone(),
                values: self.entered()?,
                source: source?,
            });
        }
        if let Some(target) = &self.target_id {
            return on_person(self.name.as_ref()?, self.person(target)?);
        }
        let (subcommand, given) = match self.options.as_slice() {
            [only] if only.kind == CommandOptionType::SubCommand => {
                (Some(only.name.clone()), &only.options)
            }
            _ => (None, &self.options),
        };
        let focused = given.iter().find(|option| option.focused);
        let options = given.iter().map(|option| Some((option.name.clone(), self.value(option)?)));
        let options = match focused {
            // Half-filled options arrive unresolved, and are simply not known yet.
            Some(_) => options.flatten().collect(),
            None => options.collect::<Option<_>>()?,
        };
        let invocation = Invocation { command: self.name.clone()?, subcommand, options };
        Some(match focused {
            Some(option) => Input::Complete { invocation, focused: option.name.clone() },
            None => Input::Command(invocation),
        })
    }

    fn value(&self, option: &CommandOption) -> Option<Value> {
        let value = &option.value;
        match option.kind {
            CommandOptionType::String => Some(Value::Text(value.as_str()?.to_owned())),
            CommandOptionType::Integer => value.as_i64().map(Value::Number),
            CommandOptionType::Boolean => value.as_bool().map(Value::Flag),
            CommandOptionType::User => self.person(value.as_str()?),
            CommandOptionType::Attachment => {
                let Attachment { size, url } = self.resolved.attachments.get(value.as_str()?)?;
                Some(Value::Upload(Upload { size: *size, address: url.clone() }))
            }
            _ => None,
        }
    }

    fn person(&self, id: &str) -> Option<Value> {
        let nickname = self.resolved.members.get(id).and_then(|member| member.nick.as_ref());
        self.resolved.users.get(id).map(|user| Value::Person(user.account(nickname)))
    }

    /// What was chosen in a menu, picked among people or typed in a form.
    fn entered(&self) -> Option<Vec<Value>> {
        let chosen = self.values.iter().flatten();
        if self.component_type == Some(ComponentType::UserSelect) {
            return chosen.map(|id| self.person(id)).collect();
        }
        let typed = self.components.iter().filter_map(Field::text);
        Some(chosen.chain(typed).cloned().map(Value::Text).collect())
    }
}

/// The command that has this name in the menu on a person, with that person as its option.
fn on_person(name: &str, person: Value) -> Option<Input> {
    let is_named = |command: &chat::Command| {
        command.on_person.as_ref().is_some_and(|shown| shown.to_string() == name)
    };
    let command = chat::commands().into_iter().find(is_named)?;
    let options = vec![(command.parameters.first()?.name.key.to_owned(), person)];
    Some(Input::Command(Invocation {
        command: command.name.key.to_owned(),
        subcommand: None,
        options,
    }))
}

impl Field {
    fn text(&self) -> Option<&String> {
        let inner = self.component.as_deref().or(self.components.first());
        self.value.as_ref().or_else(|| inner?.text())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(data: &serde_json::Value, channel_type: u8) -> Option<Request> {
        let interaction = json!({
            "id": "1", "token": "t", "guild_id": "2", "locale": "zh-TW", "data": data,
            "channel": { "id": "3", "type": channel_type, "parent_id": "4" },
            "member": { "user": { "id": "5", "username": "ann" }, "permissions": "8" },
            "message": { "id": "6", "flags": 64 },
        });
        Incoming::deserialize(interaction).ok()?.request()
    }

    #[test]
    fn a_thread_belongs_to_its_parent_but_a_channel_not_to_its_category() {
        let room = |kind| read(&json!({ "name": "help" }), kind).unwrap().place.room().unwrap();
        assert_eq!((room(11), room(0)), (4.into(), 3.into()));
    }

    #[test]
    fn an_administrator_manages_every_room() {
        assert!(read(&json!({ "name": "room" }), 0).unwrap().caller_manages);
    }

    #[test]
    fn a_field_is_read_inside_a_row_or_a_label() {
        let field = json!({ "type": 4, "custom_id": "text", "value": "h8" });
        for around in [json!({ "components": [field] }), json!({ "component": field })] {
            let request = read(&json!({ "custom_id": "form", "components": [around] }), 0);
            let Input::Control { values, source, .. } = request.unwrap().input else { panic!() };
            assert_eq!(values, [Value::Text("h8".into())]);
            assert!(source.ephemeral);
        }
    }

    #[test]
    fn an_unresolved_person_spoils_a_command_but_not_its_autocomplete() {
        let command = |focused| {
            let options = json!([
                { "name": "player", "type": 6, "value": "7" },
                { "name": "match", "type": 3, "value": "k", "focused": focused },
            ]);
            read(&json!({ "name": "history", "options": options }), 0)
        };
        assert!(command(false).is_none());
        let Input::Complete { invocation, .. } = command(true).unwrap().input else { panic!() };
        assert_eq!(invocation.options, [("match".into(), Value::Text("k".into()))]);
    }
}
