//! Tournaments, from the card to the podium.

mod hosting;
mod tables;

use std::time::Duration;

use serde_json::{Value as Json, json};

use super::club::{ANN, BOB, CYD, Club, DEE, FAR_ROOM, Member, OTHER_ROOM};
use super::pretend::Message;
use crate::chat::{DoorError, Value};
use crate::event::Event;
use crate::ids::TableId;
use crate::words::Language;

const HOST: Member = Member { id: 80_351_110_224_678_900, name: "host", manages: true, ..ANN };
const FOUR: [Member; 4] = [ANN, BOB, CYD, DEE];

impl Club {
    /// Creates an event whose boards stay in the room, and enters the players.
    async fn gather(&self, options: &str, players: &[Member]) {
        self.command(HOST, "room threads:never").await;
        self.command(HOST, &format!("tournament create {options}")).await.is_public();
        for player in players {
            self.command(*player, "tournament join").await.says("You are");
        }
    }

    async fn begin(&self, options: &str, players: &[Member]) {
        self.gather(options, players).await;
        self.command(HOST, "tournament start").await.says("has started");
        self.pass(0).await;
    }

    async fn event(&self) -> Event {
        let (id, _) = self.hall.store().events_in(ANN.channel(), 1).await.unwrap()[0];
        self.hall.store().event(id).await.unwrap().unwrap()
    }

    async fn saying(&self, words: &str) -> Vec<Message> {
        let mut messages = self.messages(ANN.channel()).await;
        messages.retain(|message| message.text().contains(words));
        messages
    }

    async fn event_card(&self) -> Message {
        self.saying("-# Tournament ").await.pop().unwrap()
    }

    /// The running games between those of `players`, each by seat.
    async fn pairs(&self, players: &[Member]) -> Vec<(TableId, [Member; 2])> {
        let event = self.event().await;
        let member = |seed| {
            players.iter().copied().find(|it| event.roster[seed].who.person() == Some(it.person()))
        };
        let pairs = event.sheet.running().filter_map(|game| {
            Some((game.table?, [member(game.players[0])?, member(game.players[1])?]))
        });
        pairs.collect()
    }

    /// Starts a game of Reversi, and makes a move for each.
    async fn open_game(&self, pair: [Member; 2]) {
        for player in pair {
            self.command(player, "join").await;
        }
        self.play(&pair, "f5 d6").await;
    }

    /// Whoever is later in the alphabet resigns.
    async fn play_round(&self, players: &[Member]) {
        for (_, pair) in self.pairs(players).await {
            self.open_game(pair).await;
            self.command(pair[usize::from(pair[0].name < pair[1].name)], "resign").await;
        }
        self.pass(0).await;
    }

    async fn exported(&self) -> Json {
        serde_json::from_slice(self.command(ANN, "tournament export").await.file(".json")).unwrap()
    }
}
