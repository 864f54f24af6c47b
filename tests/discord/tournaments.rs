//! Tournaments of each format, with the bot killed while it pairs and while it scores.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::{Rng, RngExt};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::standin::{Bot, Effect, Id, PATIENCE, Person, World, permission};
use crate::support::{assert_holds, database, seeded};

struct Night {
    bot: Bot,
    room: Id,
    /// The first is the host.
    people: Vec<Person>,
    /// The points by seat of each game whose end was answered.
    results: BTreeMap<String, Value>,
}

impl Night {
    async fn open(players: usize, options: Value) -> Self {
        let bot = Bot::running().await;
        let room = bot.discord.change(|world| world.add_room("en-US"));
        let mut people: Vec<_> =
            (1..=players).map(|it| bot.discord.person(&format!("player {it}"))).collect();
        people[0].permissions |= permission::MANAGE_CHANNELS;
        assert!(people[0].type_with(room, "tournament create", &options).await.is_public());
        for person in &people {
            assert_holds(&person.types(room, "tournament join").await.text(), "You are in");
        }
        Self { bot, room, people, results: BTreeMap::new() }
    }

    async fn export(&self) -> Value {
        let answer = self.people[0].types(self.room, "tournament export").await;
        serde_json::from_slice(&answer.shown().file(".json").unwrap().bytes).unwrap()
    }

    /// Within the next few milliseconds, which is how long pairing a round takes.
    async fn kill_soon(&mut self, rng: &mut impl Rng) {
        sleep(Duration::from_micros(rng.random_range(0..25_000))).await;
        self.bot.kill().await;
        self.bot.start().await;
    }

    /// Starts the event. A start that was killed may or may not have happened.
    async fn start(&mut self, rng: &mut impl Rng) {
        drop(self.people[0].types(self.room, "tournament start").send());
        self.kill_soon(rng).await;
        assert_holds(&self.people[0].types(self.room, "tournament start").await.text(), "started");
    }

    async fn are_boards_shown(&self) -> bool {
        let query =
            "SELECT count(*) = 0 FROM tables WHERE live AND NOT state ->> '$.event.is_shown'";
        sqlx::query_scalar(query).fetch_one(&mut database(&self.bot).await).await.unwrap()
    }

    /// The games that are being played, once their players have been shown them or the event is over.
    async fn running(&self) -> Vec<Value> {
        let poll = async {
            loop {
                let export = self.export().await;
                let running: Vec<_> =
                    games(&export).filter(|game| game["points"].is_null()).cloned().collect();
                if !running.is_empty() && self.are_boards_shown().await
                    || export["finished"] == true
                {
                    return running;
                }
                sleep(Duration::from_millis(250)).await;
            }
        };
        tokio::time::timeout(PATIENCE, poll).await.expect("a round is paired")
    }

    /// Both get ready and move, with no table id, and then one resigns.
    async fn play(&mut self, game: &Value, loser: usize) {
        let sits = |seat: usize| {
            self.people
                .iter()
                .find(|person| game["seats"][seat] == json!(person.id.to_string()))
                .unwrap()
        };
        for seat in 0..2 {
            sits(seat).types(self.room, "join").unhurried().await;
        }
        for (seat, written) in ["f5", "d6"].into_iter().enumerate() {
            let answer = sits(seat).moves(self.room, written).unhurried().await;
            assert!(answer.shown().picture().is_some(), "{}", answer.text());
        }
        assert_holds(&sits(loser).types(self.room, "resign").await.text(), "wins by resignation");
        self.results.insert(game["match"].as_str().unwrap().into(), json!([loser, 1 - loser]));
    }

    /// Plays so many rounds, with a kill as each ends, and checks that nothing is lost or doubled.
    async fn play_rounds(&mut self, rounds: usize, seed: u64) -> Value {
        let mut rng = seeded(seed);
        self.start(&mut rng).await;
        for _ in 0..rounds {
            for game in self.running().await {
                self.play(&game, rng.random_range(0..2)).await;
            }
            self.kill_soon(&mut rng).await;
        }
        let export = self.export().await;
        let played = games(&export).filter(|game| game["played"] == true);
        let counted =
            played.map(|game| (game["match"].as_str().unwrap().into(), game["points"].clone()));
        assert_eq!(counted.collect::<BTreeMap<String, _>>(), self.results);
        let count = sqlx::query_scalar("SELECT count(*) FROM tables WHERE NOT live");
        let tables: u32 = count.fetch_one(&mut database(&self.bot).await).await.unwrap();
        assert_eq!(tables as usize, self.results.len());
        export
    }

    /// The room is left with the final boards, the card, and a podium that names the winner.
    async fn check_ending(&self, export: &Value) {
        assert_eq!(export["finished"], true);
        let live = sqlx::query_scalar("SELECT count(*) FROM tables WHERE live");
        assert_eq!(live.fetch_one(&mut database(&self.bot).await).await.ok(), Some(0));
        let winner = export["standings"][0]["id"].as_str().unwrap().parse().unwrap();
        let name = self.bot.discord.world().users[&winner].clone();
        let is_tidy = |world: &World| {
            let others: Vec<_> =
                world.shown(self.room).filter(|it| it.file("board.png").is_none()).collect();
            matches!(others[..], [card, podium] if card.text().contains("It's over") && podium.text().contains(&name))
        };
        self.bot.discord.until("only the card and the podium", is_tidy).await;
    }
}

fn games(export: &Value) -> impl Iterator<Item = &Value> {
    export["rounds"].as_array().unwrap().iter().flat_map(|round| round.as_array().unwrap())
}

fn reversi(format: &str) -> Value {
    json!({ "game": "reversi", "format": format, "break": "0s" })
}

#[tokio::test]
async fn a_swiss_outlives_its_kills() {
    let mut night = Night::open(5, reversi("swiss")).await;
    let export = night.play_rounds(3, 1).await;
    night.check_ending(&export).await;
    assert_eq!(night.results.len(), 6);
}

#[tokio::test]
async fn a_round_robin_outlives_its_kills() {
    let mut night = Night::open(3, reversi("round-robin")).await;
    let export = night.play_rounds(3, 2).await;
    night.check_ending(&export).await;
    assert_eq!(night.results.len(), 3);
}

#[tokio::test]
async fn a_knockout_outlives_its_kills() {
    let mut night = Night::open(4, reversi("knockout")).await;
    let export = night.play_rounds(2, 3).await;
    night.check_ending(&export).await;
    assert_eq!(night.results.len(), 3);
}

#[tokio::test]
async fn an_arena_outlives_its_kills() {
    let mut night = Night::open(4, reversi("arena")).await;
    night.play_rounds(1, 4).await;
    let last = night.running().await;
    // The rest of the hour is taken off while the bot is down.
    night.bot.kill().await;
    let end = "UPDATE events SET state = json_set(state, '$.stage.arena.until', 0)";
    sqlx::query(end).execute(&mut database(&night.bot).await).await.unwrap();
    night.bot.start().await;
    for game in last {
        night.play(&game, 0).await;
    }
    night.check_ending(&night.export().await).await;
    assert_eq!(night.results.len(), 4);
}

#[tokio::test]
async fn a_secret_game_opens_no_dm_and_goes_on_in_the_room_when_threads_are_rate_limited() {
    let night = Night::open(6, json!({ "game": "junqi", "clock": "1d" })).await;
    let (discord, limit) =
        (&night.bot.discord, Effect::Limit { wait: Duration::from_mins(4), global: false });
    discord.world().spoil("POST", "/threads", usize::MAX, limit);
    night.people[0].types(night.room, "tournament start").unhurried().await;
    let call = discord
        .find("the call", |world| world.shown(night.room).find(|it| !it.pinged.is_empty()).cloned())
        .await;
    let everyone: BTreeSet<_> = night.people.iter().map(|person| person.id.to_string()).collect();
    assert_eq!(call.pinged.iter().cloned().collect::<BTreeSet<_>>(), everyone);
    let own = night.people[1].taps(&call, "My board").unhurried().await;
    assert!(!own.is_public() && own.shown().picture().is_some());
    let world = discord.world();
    assert_eq!((world.boards(night.room).len(), world.dms_opened.len()), (3, 0));
    assert!(
        world.boards(night.room).iter().all(|board| call.text().contains(&board.id.to_string()))
    );
}
