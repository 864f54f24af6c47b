//! A running `turnhall local`, spoken to as its page would.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};

use crate::folder::Folder;

pub const ALICE: u64 = 7_000_000_001;
pub const BRUNO: u64 = 7_000_000_002;
pub const CHEN: u64 = 7_000_000_003;
pub const ROOM: u64 = 2;
/// How long a test waits for something that should come at once.
pub const PATIENCE: Duration = Duration::from_mins(1);

pub struct Hall {
    process: Child,
    output: BufReader<ChildStdout>,
    pub address: String,
    client: Client,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub ephemeral: bool,
    pub card: Value,
}

impl Hall {
    pub fn start(folder: &Folder) -> Self {
        Self::start_on(folder, "0")
    }

    pub fn start_on(folder: &Folder, port: &str) -> Self {
        let mut command = folder.command(&format!("local --port {port}"));
        command.env("TURNHALL_USER_RATE", "0").env("TURNHALL_LOG", "warn").stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Turnhall is open at ").expect(&line).to_owned();
        let client = Client::builder().no_proxy().timeout(PATIENCE).build().unwrap();
        Self { process, output, address, client }
    }

    pub fn port(&self) -> &str {
        self.address.rsplit(':').next().unwrap()
    }

    /// Expects a clean exit, and gives what was printed after the address.
    pub fn stop(mut self, signal: &str) -> String {
        let kill = format!("kill -s {signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(self.process.wait().unwrap().code(), Some(0));
        let mut printed = String::new();
        self.output.read_to_string(&mut printed).unwrap();
        printed
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}{path}", self.address))
    }

    /// Asks in the room, in English.
    pub async fn post(&self, route: &str, person: u64, mut request: Value) -> Value {
        request["from"] = json!({"person": person, "language": "en", "channel": ROOM});
        let response = self.request(Method::POST, &format!("/api/{route}")).json(&request).send();
        response.await.unwrap().error_for_status().unwrap().json().await.unwrap()
    }

    /// Types a line, and gives the message that answers it.
    pub async fn send(&self, person: u64, line: &str) -> Message {
        let told = self.post("send", person, json!({"line": line})).await;
        assert!(told["posted"].is_u64(), "{line}: {told}");
        self.find(person, |message| told["posted"] == message.id).await
    }

    pub async fn press(&self, person: u64, message: &Message, label: &str) -> Value {
        let id = &message.button(label).unwrap_or_else(|| panic!("no {label}: {message:?}"))["id"];
        self.post("use", person, json!({"message": message.id, "id": id})).await
    }

    pub async fn suggestions(&self, person: u64, line: &str) -> Vec<Value> {
        let told = self.post("complete", person, json!({"line": line})).await;
        told["suggestions"].as_array().unwrap().iter().map(|it| it["line"].clone()).collect()
    }

    /// Alice has the first seat, and Bruno the second.
    pub async fn start_match(&self, game: &str) {
        self.send(ALICE, &format!("/play {game} side:first clock:1d")).await;
        self.send(BRUNO, "/join").await;
    }

    pub async fn messages(&self, person: u64) -> Vec<Message> {
        self.follow(person, |messages| Some(messages.to_vec())).await
    }

    /// Waits for a message that fits, and gives the newest.
    pub async fn find(&self, person: u64, fits: impl Fn(&Message) -> bool) -> Message {
        self.follow(person, |messages| messages.iter().rfind(|it| fits(it)).cloned()).await
    }

    async fn follow<T>(&self, person: u64, pick: impl Fn(&[Message]) -> Option<T>) -> T {
        let feed = self.request(Method::GET, &format!("/api/feed?person={person}"));
        let mut feed = feed.send().await.unwrap();
        let (mut received, mut known) = (Vec::new(), BTreeMap::new());
        loop {
            while !received.ends_with(b"\n\n") {
                let chunk = feed.chunk().await.unwrap_or_else(|_| panic!("not among {known:#?}"));
                received.extend(chunk.unwrap());
            }
            for event in received.lines().map(Result::unwrap) {
                let Some(update) = event.strip_prefix("data: ") else { continue };
                let update: Value = serde_json::from_str(update).unwrap();
                let changed = update["changed"].as_array().unwrap().iter().map(Message::read);
                known.extend(changed.map(|message| (message.id, message)));
                known.retain(|id, _| update["order"].as_array().unwrap().contains(&json!(id)));
            }
            received.clear();
            if let Some(picked) = pick(&known.values().cloned().collect::<Vec<_>>()) {
                return picked;
            }
        }
    }

    pub async fn download(&self, message: &Message) -> Vec<u8> {
        let field = |name: &str| message.card["files"][0][name].as_str().expect("it has a file");
        let path = format!("/files/{}/{}/{}", message.id, field("digest"), field("name"));
        let response = self.request(Method::GET, &path).send().await.unwrap();
        response.error_for_status().unwrap().bytes().await.unwrap().into()
    }
}

impl Drop for Hall {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Message {
    fn read(sent: &Value) -> Self {
        Self {
            id: sent["id"].as_u64().unwrap(),
            channel: sent["channel"].as_u64().unwrap(),
            ephemeral: sent["ephemeral"] == true,
            card: serde_json::from_str(sent["card"].as_str().unwrap()).unwrap(),
        }
    }

    pub fn has_file(&self) -> bool {
        self.card["files"][0].is_object()
    }

    /// The first whose label starts so.
    pub fn button(&self, label: &str) -> Option<&Value> {
        let rows = self.card["rows"].as_array()?.iter().filter_map(Value::as_array);
        rows.flatten().find(|it| it["label"].as_str().is_some_and(|it| it.starts_with(label)))
    }
}
