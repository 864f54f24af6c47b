//! What each of Discord's routes does.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Json, Response};
use serde_json::{Value, json};

use super::checks::{self, Checked, require};
use super::message::{File, Message, list, text};
use super::wire::{self, EPHEMERAL};
use super::world::{APPLICATION, Call, Channel, Id, World, permission};

const TOKEN_LIFETIME: Duration = Duration::from_mins(15);
/// A bot that opens this many DM channels within [`DM_BURST_TIME`] is taken for a spammer.
const DM_BURST: usize = 30;
const DM_BURST_TIME: Duration = Duration::from_secs(10);
const LARGEST_FILE: usize = 10 << 20;

/// Names and contents, by the number in `files[n]`.
pub type Uploads = HashMap<String, (String, Arc<[u8]>)>;

pub struct Sent<'a> {
    pub call: &'a Call,
    pub uploads: &'a Uploads,
    pub with_response: bool,
}

/// An HTTP status and a JSON error code.
pub struct Refusal(pub u16, pub u32);

const UNKNOWN_CHANNEL: Refusal = Refusal(404, 10_003);
const UNKNOWN_MESSAGE: Refusal = Refusal(404, 10_008);
const UNKNOWN_WEBHOOK: Refusal = Refusal(404, 10_015);
const UNKNOWN_INTERACTION: Refusal = Refusal(404, 10_062);
const NO_ACCESS: Refusal = Refusal(403, 50_001);
const DMS_CLOSED: Refusal = Refusal(403, 50_007);
const NO_PERMISSION: Refusal = Refusal(403, 50_013);
const EXPIRED_TOKEN: Refusal = Refusal(401, 50_027);
const INVALID_BODY: Refusal = Refusal(400, 50_035);
const THREAD_ARCHIVED: Refusal = Refusal(400, 50_083);
const WRONG_CHANNEL_TYPE: Refusal = Refusal(400, 50_024);
const ENTRY_POINT_DROPPED: Refusal = Refusal(400, 50_240);
const THREAD_LOCKED: Refusal = Refusal(403, 160_005);
const UPLOADS_LIMITED: Refusal = Refusal(403, 400_001);
const THREAD_EXISTS: Refusal = Refusal(400, 160_004);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let body = json!({ "code": self.1, "message": "Refused by the stand-in" });
        (StatusCode::from_u16(self.0).unwrap(), Json(body)).into_response()
    }
}

enum Stop {
    /// The world is so.
    Refused(Refusal),
    /// The bot is at fault.
    Misuse(String),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<String> for Stop {
    fn from(problem: String) -> Self {
        Self::Misuse(problem)
    }
}

/// Null stands for an answer with no content.
type Outcome = Result<Value, Stop>;

fn id(text: &str) -> Checked<Id> {
    text.parse().map_err(|_| format!("{text:?} is not an id"))
}

impl World {
    pub(super) fn route(&mut self, sent: &Sent) -> Response {
        match self.outcome(sent) {
            Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
            Ok(body) => Json(body).into_response(),
            Err(Stop::Refused(refusal)) => refusal.into_response(),
            Err(Stop::Misuse(problem)) => {
                self.misuse.push(format!("{} {}: {problem}", sent.call.method, sent.call.path));
                INVALID_BODY.into_response()
            }
        }
    }

    fn outcome(&mut self, sent: &Sent) -> Outcome {
        let Call { method, path, body, .. } = sent.call;
        match (method.as_str(), &path.split('/').skip(1).collect::<Vec<_>>()[..]) {
            ("GET", ["oauth2", "applications", "@me"]) => Ok(wire::application(self)),
            ("GET", ["users", "@me"]) => Ok(wire::user(self, APPLICATION)),
            ("GET", ["gateway", "bot"]) => Ok(self.gateway.advice()),
            ("GET" | "PUT", ["applications", application, "commands"])
                if id(application)? == APPLICATION =>
            {
                if method == "PUT" {
                    self.register(body)?;
                }
                Ok(self.commands.iter().map(wire::command).collect())
            }
            ("POST", ["users", "@me", "channels"]) => {
                let user = id(text(&body["recipient_id"]))?;
                require(self.users.contains_key(&user), "no such user")?;
                self.dms_opened.retain(|at| sent.call.at - *at < DM_BURST_TIME);
                self.dms_opened.push(sent.call.at);
                require(self.dms_opened.len() < DM_BURST, "a burst of new DMs")?;
                let channel = self.dm_of(user);
                Ok(wire::channel(self, channel))
            }
            ("POST", ["interactions", _, token, "callback"]) => self.call_back(sent, token),
            (_, ["webhooks", application, token, rest @ ..]) if id(application)? == APPLICATION => {
                self.by_token(sent, token, rest)
            }
            (_, ["channels", channel, rest @ ..]) => self.in_channel(sent, id(channel)?, rest),
            _ => Err("the route is not modelled".to_owned().into()),
        }
    }

    fn register(&mut self, body: &Value) -> Result<(), Stop> {
        checks::commands(body)?;
        let switched_on = wire::application(self)["integration_types_config"].take();
        for command in list(body) {
            let installs = list(&command["integration_types"]);
            require(
                installs.iter().all(|it| switched_on.get(it.to_string()).is_some()),
                "an install that is off",
            )?;
            let is_for_guests = list(&command["contexts"]).contains(&2.into());
            require(
                !is_for_guests || installs.contains(&1.into()),
                "other DMs without a user install",
            )?;
        }
        let has_entry_point = |commands: &[Value]| commands.iter().any(|it| it["type"] == 4);
        if has_entry_point(&self.commands) && !has_entry_point(list(body)) {
            return Err(ENTRY_POINT_DROPPED.into());
        }
        self.commands = list(body).to_vec();
        Ok(())
    }

    fn call_back(&mut self, sent: &Sent, token: &str) -> Outcome {
        let asked = self.interactions.get(token).ok_or(UNKNOWN_INTERACTION)?;
        require(asked.waiter.is_some(), "answered twice")?;
        if sent.call.at - asked.sent > asked.time_allowed {
            self.late_answers += 1;
            return Err(UNKNOWN_INTERACTION.into());
        }
        let (channel, user) = (asked.channel, asked.user);
        let (kind, data) = (&sent.call.body["type"], &sent.call.body["data"]);
        let original = match (asked.kind, kind.as_u64(), asked.source) {
            (2 | 3 | 5, Some(4), _) => {
                Some(self.create(channel, Some(user), data, sent.uploads)?)
            }
            (2 | 3 | 5, Some(5), _) => {
                let blank = self.blank(channel, Some(user), data);
                Some(self.keep(Message { loading: true, ..blank }))
            }
            (3 | 5, Some(6), Some(source)) => Some(source),
            (3 | 5, Some(7), Some(source)) => {
                Some(self.edit(channel, source, data, sent.uploads)?)
            }
            (4, Some(8), _) => checks::suggestions(data).map(|()| None)?,
            (2 | 3, Some(9), _) => checks::form(data).map(|()| None)?,
            (asked, ..) => return Err(format!("callback {kind} to an interaction {asked}").into()),
        };
        let asked = self.interactions.get_mut(token).unwrap();
        asked.original = original;
        let _ = asked.waiter.take().unwrap().send(sent.call.body.clone());
        if !sent.with_response {
            return Ok(Value::Null);
        }
        let about = json!({
            "id": asked.id.to_string(), "type": asked.kind,
            "response_message_id": original.map(|id| id.to_string()),
        });
        let message = original.and_then(|id| self.show(channel, id).ok());
        Ok(json!({ "interaction": about, "resource": { "type": kind, "message": message } }))
    }

    fn by_token(&mut self, sent: &Sent, token: &str, rest: &[&str]) -> Outcome {
        let asked = self.interactions.get(token).filter(|asked| asked.waiter.is_none());
        let asked = asked.ok_or(UNKNOWN_WEBHOOK)?;
        let outlived = self.faults.tokens_valid_from.is_some_and(|from| asked.sent < from);
        if outlived || asked.sent.elapsed() > TOKEN_LIFETIME {
            return Err(EXPIRED_TOKEN.into());
        }
        let (channel, user, original) = (asked.channel, asked.user, asked.original);
        match (sent.call.method.as_str(), rest) {
            (_, ["messages", "@original"]) => {
                self.existing(sent, channel, original.ok_or(UNKNOWN_MESSAGE)?)
            }
            (_, ["messages", message]) => {
                let own = |it: &Id| original == Some(*it) || asked.follow_ups.contains(it);
                let message = Some(id(message)?).filter(own).ok_or(UNKNOWN_MESSAGE)?;
                self.existing(sent, channel, message)
            }
            ("POST", []) => {
                let is_guest = self.channels.get(&channel).is_some_and(|it| it.installer.is_some());
                require(
                    !is_guest || asked.follow_ups.len() < 5,
                    "a sixth follow-up without the bot",
                )?;
                // Discord would fill the placeholder in, and keep its audience: a secret gets out.
                let first = original.and_then(|id| self.message(channel, id));
                require(!first.is_some_and(|it| it.loading), "a follow-up to a placeholder")?;
                let made = self.create(channel, Some(user), &sent.call.body, sent.uploads)?;
                self.interactions.get_mut(token).unwrap().follow_ups.push(made);
                self.show(channel, made)
            }
            _ => Err("the route is not modelled".to_owned().into()),
        }
    }

    fn in_channel(&mut self, sent: &Sent, channel: Id, rest: &[&str]) -> Outcome {
        let here = self.channels.get(&channel).ok_or(UNKNOWN_CHANNEL)?.clone();
        require(here.installer.is_none(), "a channel request where only tokens work")?;
        let needs = |bits: u64| (here.bot_may & bits == bits).then_some(()).ok_or(NO_PERMISSION);
        needs(permission::VIEW).map_err(|_| NO_ACCESS)?;
        needs(if sent.uploads.is_empty() { 0 } else { permission::ATTACH })?;
        let body = &sent.call.body;
        needs(if list(&body["embeds"]).is_empty() { 0 } else { permission::EMBED })?;
        if here.locked && ["POST", "PATCH"].contains(&sent.call.method.as_str()) {
            return Err(THREAD_LOCKED.into());
        }
        match (sent.call.method.as_str(), rest) {
            ("GET", []) => Ok(wire::channel(self, channel)),
            ("POST", ["messages"]) => {
                needs(here.parent.map_or(permission::SEND, |_| permission::SEND_IN_THREADS))?;
                if here.recipient.is_some_and(|user| self.closed_dms.contains(&user)) {
                    return Err(DMS_CLOSED.into());
                }
                self.post(channel, sent)
            }
            (_, ["messages", message]) => {
                let message = id(message)?;
                self.shown(channel).find(|it| it.id == message).ok_or(UNKNOWN_MESSAGE)?;
                self.existing(sent, channel, message)
            }
            ("POST", ["messages", message, "threads"]) => {
                needs(permission::CREATE_THREADS)?;
                require(here.server.is_some() && here.parent.is_none(), "a thread cannot be here")?;
                if here.voice {
                    return Err(WRONG_CHANNEL_TYPE.into());
                }
                checks::sized(body, "name", 1..=100)?;
                let thread = self.message(channel, id(message)?).ok_or(UNKNOWN_MESSAGE)?.id;
                if self.channels.contains_key(&thread) {
                    return Err(THREAD_EXISTS.into());
                }
                self.channels.insert(thread, Channel { parent: Some(channel), ..here });
                Ok(wire::channel(self, thread))
            }
            ("PATCH", []) if here.parent.is_some() => {
                self.channel(channel).archived = body["archived"] == true;
                Ok(wire::channel(self, channel))
            }
            _ => Err("the route is not modelled".to_owned().into()),
        }
    }

    fn post(&mut self, channel: Id, sent: &Sent) -> Outcome {
        let body = &sent.call.body;
        let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true);
        // A repeat fails if the earlier message has been deleted since.
        if let Some(earlier) = nonce.and_then(|nonce| self.nonces.get(nonce)) {
            return self.show(channel, *earlier);
        }
        let made = self.create(channel, None, body, sent.uploads)?;
        self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), made)));
        self.show(channel, made)
    }

    fn existing(&mut self, sent: &Sent, channel: Id, message: Id) -> Outcome {
        match sent.call.method.as_str() {
            "GET" => {}
            "PATCH" => _ = self.edit(channel, message, &sent.call.body, sent.uploads)?,
            _ => {
                self.delete_message(channel, message).ok_or(UNKNOWN_MESSAGE)?;
                return Ok(Value::Null);
            }
        }
        self.show(channel, message)
    }

    fn show(&self, channel: Id, message: Id) -> Outcome {
        Ok(wire::message(self, self.message(channel, message).ok_or(UNKNOWN_MESSAGE)?))
    }

    /// `caller` is whose interaction the message answers.
    fn blank(&mut self, channel: Id, caller: Option<Id>, body: &Value) -> Message {
        let only_for = caller.filter(|_| body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0);
        let (content, allowed) = (text(&body["content"]), &body["allowed_mentions"]);
        let parses = |kind: &str| list(&allowed["parse"]).contains(&kind.into());
        let mentioned =
            content.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
        let people = mentioned
            .filter(|id| parses("users") || list(&allowed["users"]).contains(&(*id).into()));
        let crowds = ["everyone", "here"].into_iter();
        let crowds =
            crowds.filter(|crowd| parses("everyone") && content.contains(&format!("@{crowd}")));
        let pinged =
            people.chain(crowds).filter(|_| only_for.is_none()).map(String::from).collect();
        Message { id: self.new_id(), channel, only_for, pinged, ..Message::default() }
    }

    fn create(
        &mut self,
        channel: Id,
        caller: Option<Id>,
        body: &Value,
        uploads: &Uploads,
    ) -> Result<Id, Stop> {
        let here = self.channels.get_mut(&channel).ok_or(UNKNOWN_CHANNEL)?;
        if here.locked && body["flags"].as_u64().unwrap_or(0) & EPHEMERAL == 0 {
            return Err(THREAD_LOCKED.into());
        }
        here.archived &= here.locked;
        let blank = self.blank(channel, caller, body);
        self.write(blank, body, uploads)
    }

    fn edit(&mut self, channel: Id, id: Id, body: &Value, uploads: &Uploads) -> Result<Id, Stop> {
        let here = self.channels.get(&channel).ok_or(UNKNOWN_CHANNEL)?;
        if here.archived || here.locked {
            return Err(if here.archived { THREAD_ARCHIVED } else { THREAD_LOCKED }.into());
        }
        let old = self.message(channel, id).ok_or(UNKNOWN_MESSAGE)?.clone();
        self.write(old, body, uploads)
    }

    /// What the body leaves out is kept. A list of attachments is the whole new set; without one,
    /// uploads join the old files.
    fn write(&mut self, mut message: Message, body: &Value, uploads: &Uploads) -> Result<Id, Stop> {
        checks::message(body)?;
        if self.faults.uploads_limited && !uploads.is_empty() {
            return Err(UPLOADS_LIMITED.into());
        }
        let mut files: HashMap<_, _> =
            message.files.drain(..).map(|file| (file.id.to_string(), file)).collect();
        for (number, (name, bytes)) in uploads.clone() {
            require(bytes.len() <= LARGEST_FILE, "a file is too large")?;
            files.insert(number, File { id: self.new_id(), name, alt_text: None, bytes });
        }
        for entry in list(&body["attachments"]) {
            let file = files.remove(entry["id"].to_string().trim_matches('"'));
            let file = file.ok_or_else(|| format!("no attachment {}", entry["id"]))?;
            let alt_text = entry["description"].as_str().map(String::from).or(file.alt_text);
            message.files.push(File { alt_text, ..file });
        }
        message.files.extend(files.into_values().filter(|_| body["attachments"].is_null()));
        if let Some(content) = body["content"].as_str() {
            message.content = content.trim().into();
        }
        for (field, kept) in [("embeds", &mut message.embeds), ("components", &mut message.rows)] {
            if let Some(given) = body[field].as_array() {
                kept.clone_from(given);
            }
        }
        let parts = message.embeds.len() + message.rows.len() + message.files.len();
        require(parts + message.content.len() > 0, "an empty message")?;
        Ok(self.keep(Message { loading: false, ..message }))
    }

    fn keep(&mut self, message: Message) -> Id {
        let id = message.id;
        self.unreset_menus.remove(&id);
        self.history.push(message.clone());
        self.messages.entry(message.channel).or_default().insert(id, message);
        id
    }
}
