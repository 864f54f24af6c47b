//! A door that keeps its messages in memory, and refuses what Discord would.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard};

use async_trait::async_trait;
use tokio::sync::Notify;

use crate::chat::builder::length;
use crate::chat::{
    Answer, Card, Control, Door, DoorError, Form, Item, Responder, Sent, Source, Upload, Visibility,
};
use crate::hall::lock;
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::store::Token;

#[derive(Default)]
pub struct PretendDoor {
    world: Mutex<World>,
    pub changed: Notify,
}

#[derive(Default)]
pub struct World {
    /// Those that stand, oldest first.
    pub messages: Vec<Message>,
    /// Every message as each write left it.
    pub writes: Vec<Message>,
    /// Requests that were not answers, nor changes to private ones.
    pub requests: usize,
    pub archived: Vec<ChannelId>,
    /// What any request about a channel meets.
    pub troubles: HashMap<ChannelId, DoorError>,
    /// How many messages came before this world, whose own have higher ids.
    pub earlier: u64,
    nonces: HashMap<String, MessageId>,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub card: Card,
    pub ephemeral: bool,
}

pub fn dm_of(person: PersonId) -> ChannelId {
    (u64::from(person) % 1_000 + 9_000).into()
}

impl PretendDoor {
    pub fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.world)
    }

    fn request(&self, channel: ChannelId) -> Result<MutexGuard<'_, World>, DoorError> {
        let mut world = self.world();
        world.requests += 1;
        self.changed.notify_waiters();
        world.troubles.get(&channel).cloned().map_or(Ok(world), Err)
    }
}

impl World {
    fn add(&mut self, channel: ChannelId, card: &Card, ephemeral: bool) -> Message {
        check_limits(card);
        let id = (100_000 + self.earlier + self.writes.len() as u64).into();
        let message = Message { id, channel, card: card.clone(), ephemeral };
        self.messages.push(message.clone());
        self.writes.push(message.clone());
        message
    }

    fn change(&mut self, id: MessageId, card: &Card) -> Result<Message, DoorError> {
        check_limits(card);
        let message = self
            .messages
            .iter_mut()
            .find(|message| message.id == id)
            .ok_or(DoorError::MessageGone)?;
        message.card = card.clone();
        self.writes.push(message.clone());
        Ok(message.clone())
    }
}

#[async_trait]
impl Door for PretendDoor {
    async fn post(
        &self,
        channel: ChannelId,
        card: &Card,
        nonce: &str,
    ) -> Result<MessageId, DoorError> {
        let mut world = self.request(channel)?;
        if !world.nonces.contains_key(nonce) {
            let id = world.add(channel, card, false).id;
            world.nonces.insert(nonce.into(), id);
        }
        Ok(world.nonces[nonce])
    }

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        card: &Card,
    ) -> Result<(), DoorError> {
        self.request(channel)?.change(message, card).map(drop)
    }

    async fn edit_by_token(&self, Token(token): &Token, card: &Card) -> Result<(), DoorError> {
        self.changed.notify_waiters();
        self.world().change(token.parse::<u64>().unwrap().into(), card).map(drop)
    }

    async fn remove_by_token(&self, Token(token): &Token) -> Result<(), DoorError> {
        self.world().messages.retain(|standing| standing.id.to_string() != **token);
        Ok(())
    }

    async fn remove(&self, channel: ChannelId, message: MessageId) -> Result<(), DoorError> {
        self.request(channel)?.messages.retain(|standing| standing.id != message);
        Ok(())
    }

    async fn open_dm(&self, person: PersonId) -> Result<ChannelId, DoorError> {
        Ok(dm_of(person))
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        _: &str,
    ) -> Result<ChannelId, DoorError> {
        self.request(channel).map(|_| u64::from(message).into())
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), DoorError> {
        self.request(thread)?.archived.push(thread);
        Ok(())
    }

    async fn fetch(&self, upload: &Upload) -> Result<Vec<u8>, DoorError> {
        Ok(upload.address.clone().into_bytes())
    }

    fn link(&self, _: Option<ServerId>, channel: ChannelId, message: Option<MessageId>) -> String {
        let message = message.map(|id| format!("/{:0>19}", id.0)).unwrap_or_default();
        format!("https://discord.com/channels/1000000000000000000/{:0>19}{message}", channel.0)
    }
}

/// Collects the answers to one request.
pub struct Answers<'a> {
    pub door: &'a PretendDoor,
    pub channel: ChannelId,
    pub source: Option<Source>,
    pub reply: Mutex<Reply>,
}

#[derive(Default)]
pub struct Reply {
    pub answered: bool,
    pub messages: Vec<Message>,
    pub suggestions: Vec<Item>,
    pub form: Option<Form>,
    placeholder: Option<Visibility>,
}

#[async_trait]
impl Responder for Answers<'_> {
    async fn answer(&self, answer: Answer<'_>) -> Result<Option<Sent>, DoorError> {
        assert!(!std::mem::replace(&mut lock(&self.reply).answered, true), "answered twice");
        match answer {
            Answer::Say(card, visibility) => return Ok(Some(self.add(card, visibility))),
            Answer::Update(card) => return self.fill_in(card).await.map(Some),
            Answer::Acknowledge => assert!(self.source.is_some()),
            Answer::Wait(visibility) => lock(&self.reply).placeholder = Some(visibility),
            Answer::Suggest(items) => lock(&self.reply).suggestions = items.to_vec(),
            Answer::Form(form) => lock(&self.reply).form = Some(form.clone()),
        }
        Ok(None)
    }

    async fn fill_in(&self, card: &Card) -> Result<Sent, DoorError> {
        let placeholder = lock(&self.reply).placeholder.take();
        if let Some(visibility) = placeholder {
            return Ok(self.add(card, visibility));
        }
        let changed = self.door.world().change(self.source.unwrap().message, card)?;
        Ok(self.note(changed))
    }

    async fn follow_up(&self, card: &Card, visibility: Visibility) -> Result<Sent, DoorError> {
        assert!(lock(&self.reply).placeholder.is_none(), "a follow-up would fill the placeholder");
        Ok(self.add(card, visibility))
    }
}

impl Answers<'_> {
    fn add(&self, card: &Card, visibility: Visibility) -> Sent {
        let message =
            self.door.world().add(self.channel, card, visibility == Visibility::Ephemeral);
        self.note(message)
    }

    fn note(&self, message: Message) -> Sent {
        let sent = Sent { message: message.id, token: Token(message.id.to_string().into()) };
        lock(&self.reply).messages.push(message);
        sent
    }
}

/// Discord's limits on a message.
pub fn check_limits(card: &Card) {
    let within = |text: &str, most| {
        assert!((1..=most).contains(&length(text)), "{text:?} in {:?}", card.text);
    };
    within(card.panel.as_ref().unwrap_or(&card.text), 4_096);
    assert!(length(&card.text) <= 2_000 && card.rows.len() <= 5, "{:?}", card.text);
    for file in
        card.files.iter().filter(|file| file.name.contains(".png") || file.name.contains(".gif"))
    {
        within(file.alt_text.as_ref().unwrap(), 1_024);
    }
    let mut ids = HashSet::new();
    for row in &card.rows {
        assert!((1..=5).contains(&row.len()));
        for control in row {
            match control {
                Control::Link { label, .. } | Control::Button { label, .. } => within(label, 80),
                Control::People { title, .. } => within(title, 150),
                Control::Menu { title, items, .. } => {
                    within(title, 150);
                    assert!(row.len() == 1 && (1..=25).contains(&items.len()));
                    items
                        .iter()
                        .flat_map(|item| [&item.label, &item.value])
                        .for_each(|text| within(text, 100));
                }
            }
            if let Control::Button { id, .. }
            | Control::Menu { id, .. }
            | Control::People { id, .. } = control
            {
                within(id, 100);
                assert!(ids.insert(id), "{id} twice");
            }
        }
    }
}

impl Message {
    pub fn text(&self) -> String {
        format!("{}\n{}", self.card.text, self.card.panel.as_deref().unwrap_or_default())
    }

    /// Every button that is not greyed and every item of a menu: its label, id and value.
    pub fn taps(&self) -> Vec<(&str, &str, Option<&str>)> {
        let mut taps = Vec::new();
        for control in self.card.rows.iter().flatten() {
            match control {
                Control::Button { id, label, enabled: true, .. }
                | Control::People { id, title: label, .. } => {
                    taps.push((&**label, &**id, None));
                }
                Control::Menu { id, items, .. } => {
                    taps.extend(items.iter().map(|item| (&*item.label, &**id, Some(&*item.value))));
                }
                Control::Button { .. } | Control::Link { .. } => {}
            }
        }
        taps
    }

    pub fn labels(&self) -> Vec<&str> {
        self.taps().into_iter().map(|(label, ..)| label).collect()
    }

    pub fn file(&self, ending: &str) -> &[u8] {
        let found = self.card.files.iter().find(|file| file.name.ends_with(ending));
        &found.unwrap_or_else(|| panic!("no {ending} with {:?}", self.text())).bytes
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text().contains(words), "{words:?} is not in {:?}", self.text());
        self
    }

    #[track_caller]
    pub fn omits(self, words: &str) -> Self {
        assert!(!self.text().contains(words), "{words:?} is in {:?}", self.text());
        self
    }

    #[track_caller]
    pub fn is_public(&self) {
        assert!(!self.ephemeral, "only its caller sees {:?}", self.text());
    }

    /// A private sentence with these words.
    #[track_caller]
    pub fn refuses(self, words: &str) {
        assert!(self.ephemeral && self.card.files.is_empty(), "{:?} is no refusal", self.text());
        self.says(words);
    }

    #[track_caller]
    pub fn has_no_controls(&self) {
        assert_eq!(self.labels(), [""; 0]);
    }
}
