//! Creating, entering and managing a tournament.

use super::*;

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
    club.event_card().await.says("2026-12-25 20:00 Asia/Kolkata");
    assert_eq!(club.event().await.plan.starts.unwrap().0 % 86_400_000, (14 * 60 + 30) * 60_000);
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
    let menu = r#"{"event":[1,"a","ask_remove"]}"#;
    let question = club.control(HOST, &panel, menu, picked).await.messages.remove(0);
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
    club.command(ANN, "join").await.says("Computer");
    for table in &tables {
        assert!(!club.table(*table).await.rated);
    }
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
    let ids = export["standings"].as_array().unwrap().iter().map(|row| row["id"].as_str().unwrap());
    assert_eq!((ids.len(), ids.filter(|id| id.starts_with("anonymous")).count()), (4, 1));
    assert_eq!(crate::chat::tests::privacy::traces(&club, zed), [false; 3]);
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

#[tokio::test]
async fn a_series_ends_once_its_room_bars_the_game() {
    let club = Club::open().await;
    club.gather("game:reversi starts:5m repeat:weekly", &[]).await;
    club.command(HOST, "room bar:reversi").await;
    club.command(HOST, "tournament create game:reversi").await.refuses("game");
    club.pass(301).await;
    club.event_card().await.says("Tournament 2").says("Cancelled").says("won't be repeated");
    assert_eq!(club.hall.store().next_event_due().await.unwrap(), None);
}

#[tokio::test]
async fn an_entrant_goes_by_their_name_on_this_server() {
    let club = Club::open().await;
    club.command(Member { name: "faraway", ..ANN }.at(FAR_ROOM), "play gomoku").await;
    club.gather("game:reversi", &[ANN]).await;
    club.event_card().await.says("ann").omits("faraway");
}
