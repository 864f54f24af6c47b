//! Two people typing Gomoku moves: the load that both bots can be given.

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::json;

use crate::standin::{Discord, Id, Person};
use turnhall::rules::Random;

/// The length of a match, so that a board holds 60 stones on average.
pub const STONES: usize = 120;
/// The clock that tables have unless they are given another.
pub const USUAL_CLOCK: &str = "2m";

/// Moves scattered over the board, in which neither colour gets five in a row.
pub fn script(seed: u64) -> Vec<String> {
    let mut random = Random::seed_from_u64(seed);
    let [black, white] = [0, 1].map(|colour| {
        let points = (0..15_u8).flat_map(|x| (0..15).map(move |y| (x, y)));
        let mut own: Vec<_> = points.filter(|(x, y)| (x / 2 + y) % 2 == colour).collect();
        own.shuffle(&mut random);
        own
    });
    let moves = black.into_iter().zip(white).flat_map(<[_; 2]>::from).take(STONES);
    moves.map(|(x, y)| format!("{}{}", char::from(b'a' + x), y + 1)).collect()
}

#[derive(Clone)]
pub struct Duel {
    pub room: Id,
    pub players: [Person; 2],
    script: Vec<String>,
    played: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    WithBoard,
    Busy,
    /// Not within Discord's three seconds.
    Never,
}

/// What became of one move.
#[derive(Clone, Copy)]
pub struct Reply {
    pub answered: Answered,
    /// From the gateway event to the arrival of the whole answer.
    pub took: Duration,
}

impl Duel {
    /// Two newcomers in a server of their own, who have yet to open a table.
    pub fn meet(discord: &Discord, seed: u64) -> Self {
        let room = discord.change(|world| world.add_room("en-US"));
        let players = ["ann", "bob"].map(|name| discord.person(name));
        Self { room, players, script: script(seed), played: 0 }
    }

    /// Tables in play, each with other moves.
    pub async fn many(discord: &Discord, count: usize) -> Vec<Self> {
        let open = async |seed| {
            let mut duel = Self::meet(discord, seed);
            duel.open(USUAL_CLOCK).await;
            duel
        };
        stream::iter(0..count as u64).map(open).buffered(4).collect().await
    }

    pub async fn open(&mut self, clock: &str) {
        let options = json!({ "side": "first", "clock": clock });
        self.players[0].type_with(self.room, "play gomoku", &options).await;
        let joined = self.players[1].types(self.room, "join").await;
        assert!(joined.shown().picture().is_some(), "no match began: {}", joined.text());
        self.played = 0;
    }

    pub async fn resign(&self) {
        assert!(self.players[1].types(self.room, "resign").await.is_public());
    }

    /// Types the next move, in a new match if the last is played out.
    pub async fn step(&mut self) -> Reply {
        if self.played == STONES {
            self.resign().await;
            self.open(USUAL_CLOCK).await;
        }
        let act = self.players[self.played % 2].moves(self.room, &self.script[self.played]);
        let sent = Instant::now();
        let answered = match act.send().await {
            Some(answer) if answer.shown().picture().is_some() => Answered::WithBoard,
            Some(answer) if answer.text().contains("too busy") => Answered::Busy,
            Some(answer) => panic!("a legal move was refused: {}", answer.text()),
            None => Answered::Never,
        };
        self.played += usize::from(answered == Answered::WithBoard);
        Reply { answered, took: sent.elapsed() }
    }

    pub async fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            assert_eq!(self.step().await.answered, Answered::WithBoard);
        }
    }
}
