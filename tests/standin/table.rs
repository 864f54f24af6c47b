//! People at a table, who know the game only through autocomplete.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::wire::with;
use super::{Answer, Discord, Id, Message, Person};

const NAMES: [&str; 4] = ["ann", "bob", "cyd", "dee"];
/// After this many moves a Junqi player shuffles to and fro, which ends the match in a draw.
const JUNQI_ZEAL: usize = 40;

pub struct Table {
    pub discord: Discord,
    pub game: &'static str,
    pub id: String,
    pub room: Id,
    /// The host comes first and has seat 1.
    pub players: Vec<Person>,
    /// Who played what through [`Table::play`].
    pub played: Vec<(usize, String)>,
}

impl Table {
    /// Fills a table in a server of its own.
    pub async fn open(discord: &Discord, game: &'static str, options: Value) -> Self {
        let room = discord.change(|world| world.add_room("en-US"));
        let usual = if game == "siguo" { 4 } else { 2 };
        let count = options["players"].as_u64().map_or(usual, |count| count.try_into().unwrap());
        let players = NAMES[..count].iter().map(|name| discord.person(name)).collect();
        Self::seat(discord, room, players, game, options).await
    }

    pub async fn seat(
        discord: &Discord,
        room: Id,
        players: Vec<Person>,
        game: &'static str,
        options: Value,
    ) -> Self {
        let options = with(json!({ "side": "first" }), options);
        let opened =
            players[0].type_with(room, &format!("play {game}"), &options).unhurried().await;
        assert!(opened.is_public(), "/play {game} {options} was refused: {}", opened.text());
        for guest in &players[1..] {
            guest.types(room, "join").unhurried().await;
        }
        let id = players[0].suggestions(room, "board", "table", "").await.swap_remove(0);
        Self { discord: discord.clone(), game, id, room, players, played: Vec::new() }
    }

    pub async fn legal(&self, player: usize, typed: &str) -> Vec<String> {
        self.players[player].suggestions(self.room, "move", "move", typed).await
    }

    /// Types a move in the room.
    pub async fn play(&mut self, player: usize, written: &str) -> Answer {
        self.played.push((player, written.into()));
        self.players[player].moves(self.room, written).await
    }

    /// The players take turns at these moves, each of which must be accepted.
    pub async fn alternate(&mut self, moves: &str) {
        for written in moves.split(' ') {
            let answer = self.play(self.played.len() % self.players.len(), written).await;
            assert!(answer.is_public(), "{written} was refused: {}", answer.text());
        }
    }

    /// The players in the order in which they are likely to be on move.
    pub fn rotation(&self) -> impl Iterator<Item = usize> + use<> {
        let again = self.game == "aeroplane";
        let first = self.played.last().map_or(0, |(last, _)| last + usize::from(!again));
        let count = self.players.len();
        (first..first + count).map(move |player| player % count)
    }

    /// One of `legal`, chosen so that the match comes to an end.
    pub fn pick(&self, player: usize, legal: &[String], rng: &mut impl Rng) -> String {
        let deploying = ["swap ", "shuffle", "ready"];
        if legal.iter().any(|it| deploying.iter().any(|start| it.starts_with(start))) {
            return "ready".into();
        }
        let own = |it: &&String| self.played.contains(&(player, (*it).clone()));
        let useful: Vec<_> = (legal.iter())
            .filter(|it| self.game != "minesweeper" || !it.contains("flag") && !own(it))
            .collect();
        useful.choose(rng).copied().or(legal.choose(rng)).unwrap().clone()
    }

    /// Someone who may act, and a move for them. None when the match is over.
    pub async fn next(&self, rng: &mut impl Rng) -> Option<(usize, String)> {
        for player in self.rotation() {
            if let Some(back) = self.retreat(player)
                && self.legal(player, &back).await.contains(&back)
            {
                return Some((player, back));
            }
            let legal = self.legal(player, "").await;
            if !legal.is_empty() {
                return Some((player, self.pick(player, &legal, rng)));
            }
        }
        None
    }

    fn retreat(&self, player: usize) -> Option<String> {
        let (_, last) = self.played.iter().skip(JUNQI_ZEAL).rfind(|(who, _)| *who == player)?;
        last.split_once('-').map(|(from, to)| format!("{to}-{from}"))
    }

    /// Plays so many moves, or fewer if the match ends.
    pub async fn play_on(&mut self, moves: usize, rng: &mut impl Rng) {
        for _ in 0..moves {
            let Some((player, written)) = self.next(rng).await else { return };
            let answer = self.play(player, &written).await;
            let private = self.game == "minesweeper" || written == "ready";
            assert!(private || answer.is_public(), "{written} was refused: {}", answer.text());
        }
    }

    /// The finished match, as `/export` gives it.
    pub async fn record(&self) -> Value {
        let answer =
            self.players[0].type_with(self.room, "export", &json!({ "match": self.id })).await;
        let file = answer.shown().file(".json");
        let file = file.unwrap_or_else(|| panic!("no record: {}", answer.text()));
        serde_json::from_slice(&file.bytes).unwrap()
    }

    /// Resigns for whoever is still playing, and gives the record.
    pub async fn conclude(&self) -> Value {
        for player in self.players.iter().rev() {
            player.types(self.room, "resign").await;
        }
        self.record().await
    }

    /// What `/board` shows a player.
    pub async fn view(&self, player: usize) -> Message {
        self.seen_by(&self.players[player]).await
    }

    /// What `/board` shows someone who is not playing.
    pub async fn public_view(&self) -> Message {
        self.seen_by(&self.discord.person("eve")).await
    }

    /// Asks a second time if the bot is too busy, as a debug build can be just after a start.
    async fn seen_by(&self, person: &Person) -> Message {
        let ask = || person.type_with(self.room, "board", &json!({ "table": self.id })).unhurried();
        let answer = match ask().send().await {
            Some(answer) if !answer.text().contains("try again") => answer,
            _ => ask().await,
        };
        assert!(!answer.is_public() && answer.shown().picture().is_some(), "{}", answer.text());
        answer.shown().clone()
    }

    /// Waits until the room holds one board, the current one.
    pub async fn board(&self) -> Message {
        self.only_board(self.room, &self.public_view().await).await
    }

    /// Waits until a player's DM holds one board, their current view.
    pub async fn dm_board(&self, player: usize) -> Message {
        self.only_board(self.players[player].dm(), &self.view(player).await).await
    }

    pub async fn only_board(&self, channel: Id, like: &Message) -> Message {
        let current = |world: &super::World| match world.boards(channel)[..] {
            [only] if only.picture() == like.picture() => Some(only.clone()),
            _ => None,
        };
        self.discord.find("one board, the current one", current).await
    }
}
