//! Every game to its end: in every mode by typing, and once by tapping alone.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::standin::{Bot, Id, Message, Person, Table, World};
use crate::support::{Tap, assert_holds, moves, seeded, taps};

const LONGEST_MATCH: usize = 4_000;

async fn play_out(game: &'static str, cases: &[Value]) {
    let bot = Bot::running().await;
    for (seed, options) in (0..).zip(cases) {
        let mut table = Table::open(&bot.discord, game, options.clone()).await;
        table.play_on(LONGEST_MATCH, &mut seeded(seed)).await;
        let record = table.record().await;
        assert_eq!(record["result"]["reason"], "rules", "{game} {options}");
        for (name, value) in
            options.as_object().unwrap().iter().filter(|(name, _)| *name != "players")
        {
            assert_eq!(record["options"][name], *value);
        }
        let places = record["result"]["places"].as_array().map(Vec::len);
        assert_eq!(places, (options["mode"] != "coop").then_some(table.players.len()));
        let typed = table.played.iter().filter(|(_, written)| written != "ready").count();
        assert_eq!(moves(&record).len(), typed, "{game} {options}");
        assert_verified(&bot, &record);
        let board = table.board().await;
        assert!(board.files[0].alt_text.is_some() && board.control("Rematch").is_some());
        assert!(image::load_from_memory(&board.picture().unwrap()).unwrap().width() >= 360);
    }
}

fn assert_verified(bot: &Bot, record: &Value) {
    std::fs::write(bot.path("record.json"), record.to_string()).unwrap();
    let verdict = bot.command(&["verify", "record.json"]).output().unwrap();
    assert!(verdict.status.success(), "{verdict:?}");
}

#[tokio::test]
async fn junqi_is_played_out_in_every_mode() {
    play_out("junqi", &["dark", "open", "flip"].map(|mode| json!({ "mode": mode }))).await;
}

#[tokio::test]
async fn gomoku_is_played_out_under_every_rule_and_opening() {
    let cases = [
        json!({ "rule": "freestyle", "size": 20 }),
        json!({ "rule": "standard", "size": 9 }),
        json!({ "rule": "renju" }),
        json!({ "opening": "swap2", "size": 9 }),
    ];
    play_out("gomoku", &cases).await;
}

#[tokio::test]
async fn reversi_is_played_out() {
    play_out("reversi", &[json!({})]).await;
}

#[tokio::test]
async fn aeroplane_chess_is_played_out_under_every_preset_and_player_count() {
    let cases = [("classic", 2), ("online", 3), ("quick", 4)];
    let cases =
        cases.map(|(rules, players)| json!({ "rules": rules, "players": players, "planes": 2 }));
    play_out("aeroplane", &cases).await;
}

#[tokio::test]
async fn minesweeper_is_played_out_in_every_mode_and_player_count() {
    let coop = (1..=4).map(|players| json!({ "mode": "coop", "players": players }));
    let race = (2..=4).map(|players| json!({ "mode": "race", "players": players }));
    let others = [
        json!({ "mode": "flags" }),
        json!({ "mode": "coop", "players": 1, "level": "expert", "field": "random" }),
    ];
    play_out("minesweeper", &coop.chain(race).chain(others).collect::<Vec<_>>()).await;
}

/// Whoever is asked to act, and the card that they would tap: their own if they have one.
fn wanted<'a>(
    world: &World,
    room: Id,
    players: &'a [(Person, &str, Id)],
) -> Option<(&'a Person, Message)> {
    players.iter().find_map(|(player, name, dm)| {
        let own = world.boards(*dm).pop();
        let card = own.or(world.boards(room).pop())?;
        let turn = card.content.lines().find(|line| line.starts_with('▶'))?;
        let calls: &[&str] = if own.is_some() { &["Your move", "Set up"] } else { &[name] };
        let is_theirs = calls.iter().any(|call| turn.contains(call));
        let has_pad = !(taps(card, 'm').is_empty() && taps(card, 's').is_empty());
        (is_theirs && has_pad).then(|| (player, card.clone()))
    })
}

/// A move if one is offered, and else a step towards one. In Junqi it is the first, which leads
/// to a draw much sooner than chance would.
fn choose(card: &Message, rng: &mut impl Rng) -> Tap {
    let choices = Some(taps(card, 'm')).filter(|moves| !moves.is_empty());
    let choices = choices.unwrap_or_else(|| taps(card, 's'));
    match card.control("Ready") {
        Some(ready) => (ready, Vec::new()),
        None if card.content.contains("Junqi") => choices[0].clone(),
        None => choices.choose(rng).unwrap().clone(),
    }
}

/// From `/help` to a rematch. `option` is the item to pick in the game's first menu.
async fn tap_out(game: &str, option: usize, by_dm: bool) {
    let bot = Bot::running().await;
    let (discord, mut rng) = (&bot.discord, seeded(1));
    let room = discord.change(|world| world.add_room("en-US"));
    let players = ["ann", "bob"].map(|name| (discord.person(name), name));
    let players = players.map(|(player, name)| (player.clone(), name, player.dm()));
    let [(ann, ..), (bob, ..)] = &players;
    let help = ann.types(room, "help").await;
    let mut set_up = ann.taps(help.shown(), game).await.shown().clone();
    if let Some(menu) = set_up.controls().iter().find(|control| control.kind == 3) {
        set_up = ann.uses(&set_up, menu, &menu.options[option..=option]).await.shown().clone();
    }
    bob.taps(ann.taps(&set_up, "Open a table").await.shown(), "Join").unhurried().await;
    let dealt = |world: &World| players.iter().all(|(.., dm)| !world.boards(*dm).is_empty());
    discord.until("the private views", |world| !by_dm || dealt(world)).await;

    let ended = |world: &World| {
        world.boards(room).pop().filter(|it| it.control("Rematch").is_some()).cloned()
    };
    for _ in 0..LONGEST_MATCH {
        let next =
            |world: &World| ended(world).map(Err).or_else(|| wanted(world, room, &players).map(Ok));
        match discord.find("someone's turn", next).await {
            Ok((player, card)) => {
                let (control, values) = &choose(&card, &mut rng);
                player.uses(&card, control, values).await;
            }
            Err(board) => {
                let record = ann.taps(&board, "Export").await;
                let record =
                    serde_json::from_slice::<Value>(&record.shown().files[0].bytes).unwrap();
                assert_eq!(record["result"]["reason"], "rules");
                assert_holds(&ann.taps(&board, "Rematch").await.text(), "rematch is offered");
                bob.taps(&board, "Rematch").await;
                return discord
                    .until("the rematch", |world| world.saying(room, "▶").is_some())
                    .await;
            }
        }
    }
    panic!("the match does not end");
}

#[tokio::test]
async fn dark_junqi_is_played_by_tapping_alone() {
    tap_out("Junqi", 0, true).await;
}

#[tokio::test]
async fn gomoku_is_played_by_tapping_alone() {
    tap_out("Gomoku", 0, false).await;
}

#[tokio::test]
async fn reversi_is_played_by_tapping_alone() {
    tap_out("Reversi", 0, false).await;
}

#[tokio::test]
async fn aeroplane_chess_is_played_by_tapping_alone() {
    tap_out("Aeroplane", 0, false).await;
}

#[tokio::test]
async fn minesweeper_is_played_by_tapping_alone() {
    tap_out("Minesweeper", 1, false).await;
}

#[tokio::test]
async fn a_computer_answers_on_the_same_board_and_its_turn_survives_a_kill() {
    let mut bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let (alone, options) = (vec![bot.discord.person("ann")], json!({ "computer": "easy" }));
    let mut table = Table::seat(&bot.discord, room, alone, "gomoku", options).await;
    let board = table.play(0, "h8").await;
    assert_holds(&board.text(), "is thinking");
    bot.discord.until("one board", |world| world.boards(room).len() == 1).await;
    bot.kill().await;
    bot.start().await;
    assert_eq!(table.announcement("to move").await.id, board.shown().id);
    assert_eq!(moves(&table.conclude().await).len(), 2);
}
