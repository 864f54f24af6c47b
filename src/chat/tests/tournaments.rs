//! Tournaments, from the card to the podium.

use std::time::Duration;

use serde_json::{Value as Json, json};

use super::club::{ANN, BOB, CYD, Club, DEE, Member, OTHER_ROOM};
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

#[tokio::test]
async fn a_night_goes_from_the_card_to_the_podium_by_tapping() {
    let club = Club::open().await;
    let mut setting_up = club.command(HOST, "help").await;
    for label in ["Tournaments", "New tournament", "Reversi", "Knockout", "in 20 minutes"] {
        setting_up = club.tap(HOST, &setting_up, label).await;
    }
    club.tap(HOST, &setting_up, "Create").await.says("Reversi Knockout").says(":F>").is_public();
    for player in FOUR {
        club.tap(player, &club.event_card().await, "Join").await.says(player.name).is_public();
    }
    club.pass(600).await;
    for player in [ANN, BOB, CYD] {
        let [call] = &club.pings(player).await[..] else { panic!("one call to check in") };
        club.tap(player, call, "Check in").await.says("You are checked in");
    }
    club.event_card().await.says("Not yet (1):** dee");
    club.pass(600).await;
    assert!(club.pings(DEE).await.is_empty());
    for _ in 0..2 {
        let (_, pair) = club.pairs(&FOUR).await[0];
        let board = club.saying("or you forfeit").await.remove(0);
        club.event_card().await.says(&board.id.to_string());
        for player in pair {
            let [call] = &club.pings(player).await[..] else { panic!("one call a round") };
            club.tap(player, &call.clone().says(&board.id.to_string()), "Ready").await;
        }
        club.play(&pair, "f5 d6").await;
        club.command(pair[usize::from(pair[0].name < pair[1].name)], "resign").await;
        club.pass(0).await;
        club.pass(60).await;
    }
    let podium = club.saying("ann wins Reversi Knockout").await.remove(0);
    assert!(!podium.file(".png").is_empty());
    assert_eq!(club.messages(ANN.channel()).await.len(), 4, "the card, two boards and the podium");
    let standings = club.tap(DEE, &podium, "Standings").await.says("`1` ann — **2**");
    club.tap(DEE, &standings, "Bracket").await.says("has a bye");
    club.command(ANN, "stats").await.says("1 played, 1 won").says("place 1 of 3");
}

#[tokio::test]
async fn bad_input_names_its_cause_and_creates_nothing() {
    let club = Club::open().await;
    club.command(ANN, "tournament create game:gomoku").await.refuses("Only moderators");
    club.command(HOST, "room timezone:Atlantis").await.refuses("Atlantis");
    for (options, cause) in [
        ("starts:3/4 8pm", "day from the month"),
        ("starts:2020-01-01 8pm", "in the past"),
        ("rounds:33", "1 to 32"),
        ("variant:dark", "swap2, freestyle"),
        ("format:arena clock:1d", "An arena lasts an hour"),
    ] {
        club.command(HOST, &format!("tournament create game:gomoku {options}"))
            .await
            .refuses(cause);
    }
    club.command(ANN, "tournament join").await.refuses("has no tournament");
    club.command(HOST, "room tournaments:everyone").await.says("Anyone may create");
    for _ in 0..5 {
        club.command(ANN, "tournament create game:gomoku name:**@everyone**")
            .await
            .omits("@everyone")
            .is_public();
    }
    club.command(ANN, "tournament create game:gomoku").await.refuses("5 unfinished");
    club.command(BOB, "tournament cancel").await.refuses("host or a moderator");
    club.command(ANN.at(OTHER_ROOM), "tournament cancel event:1")
        .await
        .refuses("no such tournament");
    club.command(ANN, "tournament cancel event:1").await.says("is cancelled");
    assert_eq!(club.suggestions(ANN, "tournament join event:").await, ["5", "4", "3", "2", "1"]);
}

#[tokio::test]
async fn a_start_is_meant_in_the_rooms_zone() {
    let club = Club::open().await;
    assert_eq!(club.suggestions(HOST, "room timezone:kolk").await, ["Asia/Kolkata"]);
    let introduction = club.tap(HOST, &club.command(HOST, "help").await, "Tournaments").await;
    let form = club.press(HOST, &introduction, "Time zone").await.form.unwrap();
    club.control(HOST, &introduction, &form.id, vec![Value::Text("kolkata".into())]).await;
    club.gather("game:gomoku starts:8pm", &[]).await;
    assert_eq!(club.event().await.plan.starts.unwrap().0 % 86_400_000, (14 * 60 + 30) * 60_000);
}

#[tokio::test]
async fn a_missed_ready_check_is_a_forfeit_and_its_wait_counts_from_the_boards_delivery() {
    let club = Club::open().await;
    club.gather("game:reversi rounds:6", &FOUR).await;
    club.settle().await;
    club.door.world().troubles.insert(ANN.channel(), DoorError::Unsure("a test".into()));
    club.command(HOST, "tournament start").await.says("4 players can be paired for only 3");
    club.pass(600).await;
    club.door.world().troubles.clear();
    club.settle().await;
    let [(_, [present, absent]), _] = club.pairs(&FOUR).await[..] else { panic!("two games") };
    club.command(present, "join").await.says("forfeits <t:");
    club.pass(170).await;
    assert_eq!(club.pairs(&FOUR).await.len(), 2);
    club.pass(20).await;
    let round = &club.exported().await["rounds"][0];
    assert_eq!((&round[0]["points"], &round[1]["points"]), (&json!([1, 0]), &json!([0, 0])));
    assert_eq!(club.messages(ANN.channel()).await.len(), 1, "only the card is left");
    club.tap(absent, &club.event_card().await.says("Paused"), "Join").await;
    club.pass(60).await;
    assert_eq!(club.pairs(&[present, absent]).await.len(), 1, "a forfeit is no meeting");
}

#[tokio::test]
async fn an_events_table_has_no_extras_and_takes_no_room() {
    let club = Club::open().await;
    club.command(HOST, "room tables:1").await;
    club.begin("game:reversi rated:false", &FOUR).await;
    let (table, pair) = club.pairs(&FOUR).await[0];
    let own = club.command(pair[0], "play gomoku").await.says("Waiting");
    club.tap(pair[0], &own, "Leave").await;
    club.open_game(pair).await;
    for command in ["undo", "hint"] {
        club.command(pair[0], command).await.refuses("A tournament game has no");
    }
    club.command(pair[1], "resign").await;
    club.command(pair[0], &format!("rematch table:{table}"))
        .await
        .refuses("A tournament game has no");
}

#[tokio::test]
async fn a_hasty_resignation_counts_though_it_earns_no_rating() {
    let (club, three) = (Club::open().await, [ANN, BOB, CYD]);
    club.begin("game:reversi format:round-robin rounds:2 break:0s", &three).await;
    for _ in 0..6 {
        club.play_round(&three).await;
    }
    assert_eq!(club.saying("it earns nothing").await.len(), 3);
    assert_eq!(club.exported().await["standings"][0]["points"], 4);
}

#[tokio::test]
async fn the_host_removes_a_player_voids_a_game_and_cancels() {
    let club = Club::open().await;
    club.begin("game:reversi break:0s", &FOUR).await;
    club.play_round(&FOUR).await;
    club.tap(BOB, &club.event_card().await, "Manage").await.refuses("host or a moderator");
    let panel = async || club.tap(HOST, &club.event_card().await, "Manage").await;
    let voided = club.event().await.sheet.pairings[0].table.unwrap().to_string();
    let question = club.tap(HOST, &panel().await, &voided).await;
    club.tap(HOST, &question, "Void").await.says("Voided");
    assert_eq!(club.exported().await["rounds"][0][0]["points"], json!([0, 0]));

    let (table, pair) = club.pairs(&FOUR).await[0];
    club.open_game(pair).await;
    let (panel, picked) = (panel().await, vec![Value::Person(pair[0].account())]);
    let picker = r#"{"event":[1,"a","ask_remove"]}"#;
    let question = club.control(HOST, &panel, picker, picked).await.messages.remove(0);
    club.tap(HOST, &question, "Remove").await.says("has been removed");
    assert_eq!(club.exported().await["rounds"][1][0]["points"], json!([0, 1]));
    assert!(!club.table(table).await.stage.is_live());
    club.command(pair[0], "tournament join").await.refuses("were removed");

    club.command(HOST, "tournament cancel").await;
    club.event_card().await.says("Cancelled");
    assert_eq!(
        (club.hall.census().await.unwrap().tables, club.saying("wins Reversi").await.len()),
        (0, 0)
    );
}

#[tokio::test]
async fn a_table_that_is_set_aside_or_loses_its_room_holds_nothing_up() {
    let club = Club::open().await;
    club.begin("game:reversi format:knockout", &[ANN, BOB, CYD]).await;
    let (broken, _) = club.pairs(&FOUR).await[0];
    club.hall.tables.set_aside(broken, "a test").await;
    club.pass(0).await;
    assert_ne!(club.pairs(&FOUR).await[0].0, broken);
    club.hall.channel_deleted(ANN.channel()).await;
    club.pass(0).await;
    assert!(club.event().await.stage.finish().is_some());
    assert_eq!(club.hall.census().await.unwrap().tables, 0);
}

#[tokio::test]
async fn check_in_begins_when_the_bot_returns_and_a_series_opens_its_next() {
    let club = Club::open().await;
    club.gather("game:reversi starts:30m repeat:daily", &FOUR).await;
    let first = club.event().await;
    let club = club.restart(Duration::from_hours(2)).await;
    assert_eq!(club.event().await, first);
    club.pass(0).await;
    club.event_card().await.says("Check-in is open");
    assert_eq!(club.pings(ANN).await.len(), 1);
    club.pass(601).await;
    assert_eq!(club.saying("Called off").await.len(), 1);
    club.event_card().await.says("Tournament 2").says("Nobody has joined");
    assert_eq!(
        club.event().await.plan.starts,
        first.plan.starts.map(|at| at + Duration::from_hours(24))
    );
}

#[tokio::test]
async fn computers_fill_the_field_and_their_games_are_unrated() {
    let club = Club::open().await;
    club.begin("game:reversi format:knockout computers:3", &[ANN]).await;
    let tables: Vec<_> = club.event().await.sheet.running().filter_map(|game| game.table).collect();
    assert_eq!(club.messages(ANN.channel()).await.len(), 3, "the card, one board and its call");
    club.command(ANN, "join").await.says("unrated");
    club.command(ANN, "tournament leave").await;
    for _ in 0..400 {
        if club.event().await.stage.finish().is_none() {
            club.pass(5).await;
        }
    }
    assert_eq!(club.saying("wins Reversi Knockout").await.len(), 1);
    assert!(club.table(tables[0]).await.log().len() > 20);
}

#[tokio::test]
async fn a_league_needs_no_ready_and_limits_each_sides_thought_across_a_restart() {
    let (club, three) = (Club::open().await, [ANN, BOB, CYD]);
    club.begin("game:reversi clock:3d", &three).await;
    let (table, pair) = club.pairs(&three).await[0];
    for player in pair {
        assert_eq!(club.pings(player).await.len(), 1);
    }
    club.pass(48 * 3_600).await;
    club.play(&pair, "f5 d6").await;
    let club = club.restart(Duration::ZERO).await;
    club.pass(35 * 3_600).await;
    assert!(club.table(table).await.stage.is_live());
    club.pass(2 * 3_600).await;
    assert_eq!(club.exported().await["rounds"][0][0]["points"], json!([0, 1]));
}

#[tokio::test]
async fn an_erased_player_stays_in_the_standings_with_no_name() {
    let (club, zed) = (Club::open().await, Member { name: "Zedekiah", ..DEE });
    let players = [ANN, BOB, CYD, zed];
    club.begin("game:reversi break:0s", &players).await;
    club.play_round(&players).await;
    let own: Json =
        serde_json::from_slice(club.command(zed, "privacy export").await.file(".json")).unwrap();
    assert_eq!(own["tournaments"][0]["attendance"], "active");
    club.tap(zed, &club.command(zed, "privacy delete").await, "Delete my data").await;
    club.event_card().await.says("Former player").omits("Zedekiah");
    let export = club.exported().await;
    assert!(export["standings"][3]["id"].as_str().unwrap().starts_with("anonymous"));
    assert_eq!(super::privacy::traces(&club, zed), [false; 3]);
    assert_eq!(club.pairs(&players).await.len(), 1);
}

/// The pretend door checks every card against Discord's limits.
#[tokio::test]
async fn a_full_field_with_the_longest_names_fits_in_every_language() {
    let club = Club::open().await;
    let member = |number| Member {
        id: ANN.id + 100 + number,
        name: "*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_",
        ..ANN
    };
    let players: Vec<_> = (0..64).map(member).collect();
    club.gather(&format!("game:reversi starts:11m name:{}", "*".repeat(60)), &players).await;
    club.command(ANN, "tournament join").await.refuses("is full");
    club.pass(60).await;
    assert_eq!(club.pings(players[63]).await.len(), 1);
    club.command(HOST, "tournament start").await;
    club.pass(0).await;
    for player in &players {
        let [call] = &club.pings(*player).await[..] else { panic!("one call a round") };
        assert!(call.card.text.contains(&format!("<@{}>", player.id)), "only the text notifies");
    }
    for language in Language::ALL {
        let reader = Member { language, ..HOST };
        let overview = club.command(reader, "tournament standings").await;
        for label in overview.labels() {
            club.tap(reader, &overview, label).await;
        }
        club.tap(reader, &club.event_card().await, "Manage").await;
        club.command(reader, "tables").await;
    }
}
