//! What people do. Like Discord's client, it will not send what the commands do not offer.

use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::message::{Control, Message, list, text};
use super::{Discord, PATIENCE};

use super::wire::{self, with};
use super::world::{APPLICATION, Channel, Id, Interaction, World, permission};

const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Person {
    discord: Discord,
    pub id: Id,
    pub locale: &'static str,
    pub permissions: u64,
}

/// An interaction that has not been sent. Awaiting it sends it, and insists on an answer.
#[must_use]
pub struct Act {
    discord: Discord,
    token: String,
    interaction: Interaction,
    payload: Value,
}

/// How the bot answered, once any placeholder has been filled in.
#[derive(Debug)]
pub struct Answer {
    pub token: String,
    /// The body of the callback.
    pub callback: Value,
    /// The message that the answer made or changed.
    pub message: Option<Message>,
}

impl Discord {
    pub fn person(&self, name: &str) -> Person {
        let mut world = self.world();
        let id = world.new_id();
        world.users.insert(id, name.into());
        Person {
            discord: self.clone(),
            id,
            locale: "en-US",
            permissions: permission::USUAL | permission::EXTERNAL_APPS,
        }
    }

    /// Gives the value for an option that takes a file.
    pub fn upload(&self, bytes: &[u8]) -> Id {
        let mut world = self.world();
        let id = world.new_id();
        world.uploads.insert(id, bytes.into());
        id
    }
}

impl Person {
    pub fn dm(&self) -> Id {
        self.discord.world().dm_of(self.id)
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// `command` is a name, or a name and a subcommand. People and files are given by their ids.
    pub fn type_with(&self, channel: Id, command: &str, options: &Value) -> Act {
        let data = self.command_data(channel, command, options, None);
        self.act(2, channel, data, None)
    }

    pub fn types(&self, channel: Id, command: &str) -> Act {
        self.type_with(channel, command, &json!({}))
    }

    pub fn moves(&self, channel: Id, written: &str) -> Act {
        self.type_with(channel, "move", &json!({ "move": written }))
    }

    /// The values that autocomplete offers for `option`, when `typed` stands in it.
    pub async fn suggestions(
        &self,
        channel: Id,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        self.completes(channel, command, option, typed).await.suggestions()
    }

    pub fn completes(&self, channel: Id, command: &str, option: &str, typed: &str) -> Act {
        let data = self.command_data(channel, command, &json!({ option: typed }), Some(option));
        self.act(4, channel, data, None)
    }

    /// Presses the button whose label holds `words`. The message may be an old copy.
    pub fn taps(&self, message: &Message, words: &str) -> Act {
        let control = message.control(words);
        self.uses(message, &control.unwrap_or_else(|| panic!("no {words:?} in {message:#?}")), &[])
    }

    pub fn uses(&self, message: &Message, control: &Control, values: &[String]) -> Act {
        assert!(message.only_for.is_none_or(|only| only == self.id), "another's private message");
        assert!(control.kind != 3 || values.iter().all(|value| control.options.contains(value)));
        let mut data = json!({ "custom_id": control.id, "component_type": control.kind });
        if control.kind != 2 {
            let ids = values.iter().filter_map(|value| value.parse().ok());
            let resolved = self.discord.world().resolve(ids);
            data = with(data, json!({ "values": values, "resolved": resolved }));
        }
        self.act(3, message.channel, data, Some(message))
    }

    /// Fills in the form that a button of `holder` was answered with.
    pub fn submits(&self, holder: &Message, opened: &Answer, typed: &str) -> Act {
        assert_eq!(opened.callback["type"], 9, "no form was opened");
        let form = &opened.callback["data"];
        let id = &form["components"][0]["component"]["custom_id"];
        let field = json!({ "type": 4, "id": 2, "custom_id": id, "value": typed });
        let label = json!({ "type": 18, "id": 1, "component": field });
        let data = json!({ "custom_id": form["custom_id"], "components": [label] });
        self.act(5, holder.channel, data, Some(holder))
    }

    /// Chooses a command in the menu on another person.
    pub fn chooses_on(&self, channel: Id, command: &str, target: Id) -> Act {
        let data = {
            let world = self.discord.world();
            let is_it = |it: &Value| {
                it["type"] == 2
                    && it["name"] == command
                    && self.is_offered(it, &world.channels[&channel])
            };
            assert!(world.commands.iter().any(is_it), "{command} is not in the menu");
            let resolved = world.resolve([target].into_iter());
            json!({ "id": "1", "type": 2, "name": command, "target_id": target.to_string(), "resolved": resolved })
        };
        self.act(2, channel, data, None)
    }

    /// Where only a person's own install reaches, nobody else sees its commands.
    fn is_offered(&self, command: &Value, channel: &Channel) -> bool {
        let has = |field: &str, number: u8| list(&command[field]).contains(&number.into());
        has("contexts", channel.context())
            && channel
                .installer
                .is_none_or(|installer| installer == self.id && has("integration_types", 1))
    }

    fn command_data(
        &self,
        channel: Id,
        command: &str,
        given: &Value,
        focus: Option<&str>,
    ) -> Value {
        let world = self.discord.world();
        let named = |among: &'_ [Value], name: &str| -> usize {
            let found = among.iter().position(|node| node["name"] == name);
            found.unwrap_or_else(|| panic!("/{command} offers no {name}"))
        };
        let (name, subcommand) = command.split_once(' ').unzip();
        let top = &world.commands[named(&world.commands, name.unwrap_or(command))];
        assert!(self.is_offered(top, &world.channels[&channel]), "/{command} is not offered here");
        let needed = top["default_member_permissions"].as_u64().unwrap_or(0);
        assert_eq!(self.permissions & needed, needed, "/{command} is hidden from this member");
        let offered = list(&top["options"]);
        let offered =
            subcommand.map_or(offered, |it| list(&offered[named(offered, it)]["options"]));
        for option in offered.iter().filter(|it| it["required"] == true || it["type"] == 1) {
            let present = given.get(text(&option["name"])).is_some();
            assert!(present || focus.is_some(), "/{command} needs {}", option["name"]);
        }
        let given = given.as_object().unwrap();
        let options = given.iter().map(|(name, value)| {
            option(&offered[named(offered, name)], value, focus == Some(name))
        });
        let mut options: Value = options.collect();
        if let Some(subcommand) = subcommand {
            options = json!([{ "name": subcommand, "type": 1, "options": options }]);
        }
        let resolved = world.resolve(given.values().filter_map(Value::as_u64));
        json!({ "id": "1", "type": 1, "name": top["name"], "options": options, "resolved": resolved })
    }

    fn act(&self, kind: u64, channel: Id, data: Value, source: Option<&Message>) -> Act {
        let mut world = self.discord.world();
        let id = world.new_id();
        let token = format!("interaction-token-{id}");
        let here = &world.channels[&channel];
        let mut place = match here.server {
            Some(server) => json!({
                "guild_id": server.to_string(),
                "guild_locale": world.servers.get(&server).unwrap_or(&"en-US"),
                "authorizing_integration_owners": { "0": server.to_string() },
                "member": wire::member(&world, self.id, self.permissions), "context": 0,
            }),
            None => json!({ "user": wire::user(&world, self.id), "context": here.context() }),
        };
        if let Some(installer) = here.installer {
            place["authorizing_integration_owners"] = json!({ "1": installer.to_string() });
        }
        let mut payload = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind,
            "token": token, "version": 1, "locale": self.locale, "entitlements": [],
            "channel_id": channel.to_string(), "channel": wire::channel(&world, channel),
            "app_permissions": here.bot_may.to_string(), "attachment_size_limit": 10 << 20,
        });
        payload["data"] = data;
        if let Some(source) = source {
            payload["message"] = wire::message(&world, source);
        }
        let interaction = Interaction {
            id,
            kind,
            user: self.id,
            channel,
            source: source.map(|source| source.id),
            sent: Instant::now(),
            time_allowed: DEADLINE,
            waiter: None,
            original: None,
            follow_ups: Vec::new(),
        };
        Act { discord: self.discord.clone(), token, interaction, payload: with(place, payload) }
    }
}

fn option(offer: &Value, value: &Value, focused: bool) -> Value {
    let within = |size: u64, unit: &str| {
        let bound = |end: &str| offer[format!("{end}_{unit}")].as_u64();
        (bound("min").unwrap_or(0)..=bound("max").unwrap_or(u64::MAX)).contains(&size)
    };
    let choices = list(&offer["choices"]);
    let fits = match (offer["type"].as_u64(), value) {
        _ if focused => offer["autocomplete"] == true,
        _ if !choices.is_empty() => choices.iter().any(|choice| choice["value"] == *value),
        (Some(3), Value::String(typed)) => within(typed.chars().count() as u64, "length"),
        (Some(4), Value::Number(number)) => number.as_u64().is_some_and(|it| within(it, "value")),
        (Some(5), Value::Bool(_)) | (Some(6 | 11), Value::Number(_)) => true,
        _ => false,
    };
    assert!(fits, "{value} cannot be given for {offer}");
    let is_id = offer["type"] == 6 || offer["type"] == 11;
    let value = if is_id { value.to_string().into() } else { value.clone() };
    let option = json!({ "name": offer["name"], "type": offer["type"], "value": value });
    if focused { with(option, json!({ "focused": true })) } else { option }
}

impl World {
    fn resolve(&self, ids: impl Iterator<Item = Id>) -> Value {
        let mut resolved = json!({});
        for id in ids {
            if let Some(bytes) = self.uploads.get(&id) {
                resolved["attachments"][id.to_string()] = wire::attachment(id, "file", bytes.len());
            } else if self.users.contains_key(&id) {
                resolved["users"][id.to_string()] = wire::user(self, id);
                resolved["members"][id.to_string()] = json!({ "nick": self.nicknames.get(&id) });
            }
        }
        resolved
    }

    /// The further messages that an answer was followed by.
    pub fn follow_ups(&self, answer: &Answer) -> Vec<&Message> {
        let asked = &self.interactions[&answer.token];
        asked.follow_ups.iter().filter_map(|id| self.message(asked.channel, *id)).collect()
    }
}

impl Act {
    /// Changes the JSON that the bot will get.
    pub fn altered(mut self, alter: impl FnOnce(&mut Value)) -> Self {
        alter(&mut self.payload);
        self
    }

    /// Lifts the three seconds, for what may be a process's first picture of a game. A debug build
    /// on a busy machine takes longer than that to prepare the art.
    pub fn unhurried(mut self) -> Self {
        self.interaction.time_allowed = PATIENCE / 2;
        self
    }

    /// Sends it now. The future gives none if the bot's three seconds pass without an answer.
    pub fn send(self) -> impl Future<Output = Option<Answer>> + Send + 'static {
        let Self { discord, token, interaction, payload } = self;
        let (waiter, answered) = oneshot::channel();
        let (channel, sent) = (interaction.channel, Instant::now());
        let deadline = sent + interaction.time_allowed + Duration::from_millis(100);
        {
            let mut world = discord.world();
            let interaction = Interaction { waiter: Some(waiter), sent, ..interaction };
            let is_menu = payload["data"]["values"].is_array();
            world.unreset_menus.extend(interaction.source.filter(|_| is_menu));
            world.interactions.insert(token.clone(), interaction);
            let server = world.channels[&channel].server;
            world.dispatch(server, "INTERACTION_CREATE", &payload);
        }
        async move {
            let callback = tokio::time::timeout_at(deadline.into(), answered).await.ok()?.ok()?;
            let mut message = None;
            if [4, 5, 7].iter().any(|kind| callback["type"] == *kind) {
                // From the history, since a quick successor may have replaced it already.
                let filled = |world: &World| {
                    let id = world.interactions[&token].original?;
                    let latest = world.history.iter().rev().find(|message| message.id == id);
                    latest.filter(|message| !message.loading).cloned()
                };
                message = Some(discord.find("a placeholder to be filled in", filled).await);
            }
            Some(Answer { token, callback, message })
        }
    }
}

impl IntoFuture for Act {
    type Output = Answer;
    type IntoFuture = BoxFuture<'static, Answer>;

    fn into_future(self) -> Self::IntoFuture {
        let asked = self.payload["data"].clone();
        let answer = self.send();
        Box::pin(async move { answer.await.unwrap_or_else(|| panic!("no answer to {asked}")) })
    }
}

impl Answer {
    pub fn shown(&self) -> &Message {
        self.message.as_ref().unwrap_or_else(|| panic!("no message in {}", self.callback))
    }

    pub fn text(&self) -> String {
        self.shown().text()
    }

    /// Whether it made or changed a message that everyone sees.
    pub fn is_public(&self) -> bool {
        self.message.as_ref().is_some_and(|message| message.only_for.is_none())
    }

    pub fn suggestions(&self) -> Vec<String> {
        let choices = list(&self.callback["data"]["choices"]);
        choices.iter().map(|choice| text(&choice["value"]).into()).collect()
    }
}
