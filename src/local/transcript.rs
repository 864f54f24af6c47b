//! The browser hall's messages, which it has no Discord to keep. They are held in memory, and kept
//! in a folder beside the database: a file for each message, and one for the threads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, MessageId, PersonId};
use crate::store;

const MESSAGES_KEPT_IN_A_CHANNEL: usize = 200;
const ARCHIVED_THREADS_KEPT: usize = 20;
const THREADS: &str = "threads.json";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    /// The only person who sees it, if it is private.
    pub reader: Option<PersonId>,
    pub ephemeral: bool,
    /// The person whose command it answers.
    pub caller: Option<PersonId>,
    pub command: Option<String>,
    pub nonce: Option<String>,
    /// JSON, which means something to the page alone.
    pub card: String,
    pub files: Vec<Attachment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attachment {
    pub digest: String,
    #[serde(with = "hex::serde")]
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    pub id: ChannelId,
    pub name: String,
    pub archived: bool,
}

pub struct Transcript {
    folder: PathBuf,
    messages: BTreeMap<MessageId, Message>,
    /// Oldest first.
    threads: Vec<Thread>,
}

impl Transcript {
    /// Readies the folder, before the database is opened. A new database starts with no messages,
    /// and those in one of the first release are moved out of it.
    pub async fn prepare(database: &Path) -> io::Result<()> {
        let folder = folder_of(database);
        if !database.exists() {
            return if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) };
        }
        // Opening the database reports whatever is wrong with it.
        let Ok(Some((threads, messages))) = store::old_transcript(database).await else {
            return Ok(());
        };
        let mut moved = Self::open(database)?;
        moved.threads = serde_json::from_str(&threads)?;
        moved.save_threads()?;
        serde_json::from_str::<Vec<Message>>(&messages)?
            .into_iter()
            .try_for_each(|message| moved.put(message))
    }

    pub fn open(database: &Path) -> io::Result<Self> {
        let mut this =
            Self { folder: folder_of(database), messages: BTreeMap::new(), threads: Vec::new() };
        fs::create_dir_all(&this.folder)?;
        for entry in fs::read_dir(&this.folder)? {
            let path = entry?.path();
            if path.ends_with(THREADS) {
                this.threads = serde_json::from_slice(&fs::read(path)?).unwrap_or_default();
            } else if let Ok(message) = serde_json::from_slice::<Message>(&fs::read(&path)?) {
                this.messages.insert(message.id, message);
            } else {
                // A crash cut it short. If it was a board, that is posted again.
                fs::remove_file(path)?;
            }
        }
        Ok(this)
    }

    /// All that a person can see, oldest first.
    pub fn seen_by(&self, person: PersonId) -> impl Iterator<Item = &Message> {
        self.messages
            .values()
            .filter(move |message| message.reader.is_none_or(|reader| reader == person))
    }

    pub fn get(&self, id: MessageId) -> Option<&Message> {
        self.messages.get(&id)
    }

    pub fn threads(&self) -> &[Thread] {
        &self.threads
    }

    pub fn with_nonce(&self, nonce: &str, since: MessageId) -> Option<MessageId> {
        let mut recent = self.messages.range(since..).map(|(_, message)| message);
        recent.find(|message| message.nonce.as_deref() == Some(nonce)).map(|message| message.id)
    }

    /// Wakes the message's thread if that is archived, and drops what has scrolled too far back.
    pub fn add(&mut self, message: Message) -> io::Result<()> {
        let (channel, wakes) = (message.channel, !message.ephemeral);
        if let Some(thread) =
            self.threads.iter_mut().find(|it| it.id == channel && it.archived && wakes)
        {
            thread.archived = false;
            self.save_threads()?;
        }
        self.put(message)?;
        let here = self.messages.values().rev().filter(|message| message.channel == channel);
        let cut = here.map(|message| message.id).nth(MESSAGES_KEPT_IN_A_CHANNEL);
        self.remove_if(|message| message.channel == channel && Some(message.id) <= cut)
    }

    /// Adds or replaces a message.
    pub fn put(&mut self, message: Message) -> io::Result<()> {
        fs::write(self.file_of(message.id), serde_json::to_vec(&message)?)?;
        self.messages.insert(message.id, message);
        Ok(())
    }

    pub fn remove_if(&mut self, goes: impl Fn(&Message) -> bool) -> io::Result<()> {
        let gone: Vec<_> = self.messages.extract_if(.., |_, message| goes(message)).collect();
        gone.into_iter().try_for_each(|(id, _)| fs::remove_file(self.file_of(id)))
    }

    pub fn open_thread(&mut self, id: ChannelId, name: &str) -> io::Result<()> {
        if self.threads.iter().all(|thread| thread.id != id) {
            self.threads.push(Thread { id, name: name.to_owned(), archived: false });
        }
        self.save_threads()
    }

    /// The oldest archived threads go, with their messages.
    pub fn archive_thread(&mut self, id: ChannelId) -> io::Result<()> {
        self.threads.iter_mut().for_each(|thread| thread.archived |= thread.id == id);
        let archived = self.threads.iter().rev().filter(|thread| thread.archived);
        let old: Vec<_> = archived.skip(ARCHIVED_THREADS_KEPT).map(|thread| thread.id).collect();
        self.threads.retain(|thread| !old.contains(&thread.id));
        self.remove_if(|message| old.contains(&message.channel))?;
        self.save_threads()
    }

    /// Removes every message to, for or about a person.
    pub fn erase(&mut self, person: PersonId, name: &str) -> io::Result<()> {
        let signs = [person.to_string(), name.to_owned()];
        let has_sign = |bytes: &[u8]| {
            signs.iter().any(|sign| bytes.windows(sign.len()).any(|part| part == sign.as_bytes()))
        };
        self.remove_if(|message| {
            [message.reader, message.caller].contains(&Some(person))
                || has_sign(message.card.as_bytes())
                || message.files.iter().any(|file| has_sign(&file.bytes))
        })?;
        self.threads.iter_mut().for_each(|thread| thread.name = thread.name.replace(name, "…"));
        self.save_threads()
    }

    fn save_threads(&self) -> io::Result<()> {
        fs::write(self.folder.join(THREADS), serde_json::to_vec(&self.threads)?)
    }

    fn file_of(&self, message: MessageId) -> PathBuf {
        self.folder.join(format!("{message}.json"))
    }
}

fn folder_of(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-messages");
    name.into()
}
