use super::club::{ANN, BOB, CYD, Club, invocation};
use crate::chat::{Input, Value};

#[tokio::test]
async fn a_click_edits_the_board_and_costs_no_request() {
    let club = Club::open().await;
    club.start("reversi", &[ANN, BOB]).await;
    let (board, requests) = (club.board().await, club.door.world().requests);
    assert_eq!(club.tap(ANN, &board, "f5").await.id, board.id);
    club.board().await.says("**bob** to move");
    assert_eq!(club.door.world().requests, requests);
}

#[tokio::test]
async fn stale_doubled_and_bystanders_clicks_play_nothing() {
    let club = Club::open().await;
    let id = club.start("reversi", &[ANN, BOB]).await;
    let board = club.board().await;
    club.tap(CYD, &board, "f5").await.refuses("aren't playing");
    club.tap(BOB, &board, "f5").await.refuses("Waiting for **ann**");
    tokio::join!(club.press(ANN, &board, "f5"), club.press(ANN, &board, "d3"));
    club.tap(BOB, &board, "e6").await.refuses("out of date");
    club.control(BOB, &board, "{\"t\":[", vec![]).await.messages.remove(0).refuses("out of date");
    assert_eq!(club.table(id).await.log().len(), 2);
}

#[tokio::test]
async fn bad_moves_are_refused_in_private_and_change_nothing() {
    let club = Club::open().await;
    club.command(ANN, "move move:h8").await.refuses("/play");
    let id = club.start("gomoku", &[ANN, BOB]).await;
    let revision = club.table(id).await.revision;
    club.command(ANN, "move move:hello").await.refuses("Write it like");
    club.command(ANN, "move move:8,8").await.refuses("which number is the row");
    club.command(ANN, &format!("move move:{}", "h8".repeat(201))).await.refuses("400");
    club.command(BOB, "move move:h8").await.refuses("isn't your turn");
    club.command(ANN, "move move:h8 table:nosuch").await.refuses("no such table");
    assert_eq!(club.table(id).await.revision, revision);
}

#[tokio::test]
async fn a_repeated_request_is_applied_once_even_after_a_restart() {
    let club = Club::open().await;
    let id = club.start("minesweeper", &[ANN]).await;
    club.command(ANN, "move move:e5").await;
    let closed = club.suggestions(ANN, "move move:flag").await.remove(0);
    let flag = Club::request(ANN, Input::Command(invocation(&format!("move move:{closed}"))));
    club.send(flag.clone()).await;
    assert!(!club.send(flag.clone()).await.answered);
    club.command(ANN, &format!("move move:un{closed}")).await.is_public();
    let club = club.restart(std::time::Duration::ZERO).await;
    club.send(flag).await.messages.remove(0).refuses("done already");
    assert!(
        club.table(id)
            .await
            .log()
            .lines()
            .filter(|entry| format!("{entry:?}").contains("\"flag"))
            .count()
            == 1
    );
}

#[tokio::test]
async fn suggestions_are_the_callers_legal_moves() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    assert_eq!(club.suggestions(ANN, "move move:").await.len(), 25);
    assert_eq!(club.suggestions(ANN, "move move:Ｈ１").await[..2], ["h1", "h10"]);
    assert_eq!(club.suggestions(ANN, "move move:8h").await, ["h8"]);
    assert!(club.suggestions(BOB, "move move:").await.is_empty());
    assert!(club.suggestions(CYD, "move move:").await.is_empty());
    assert_eq!(club.suggestions(ANN, "play gomoku clock:5").await, ["5m", "5+3"]);
}

#[tokio::test]
async fn resigning_by_button_asks_first_and_leaves_only_what_comes_after() {
    let club = Club::open().await;
    club.start("reversi", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "f5 d6").await;
    let more = club.tap(BOB, &club.board().await, "More").await;
    let question = club.tap(BOB, &more, "Resign").await.says("Resign this match?");
    club.tap(BOB, &question, "Play on").await.says("Play goes on").has_no_controls();
    club.board().await.says("to move");
    club.tap(BOB, &question, "Resign").await.has_no_controls();
    let board = club.board().await.says("**ann** wins by resignation").says("1500? → 1662? (+162)");
    assert_eq!(board.labels(), ["More…", "Rematch", "Review", "Replay", "Export", "Leaderboard"]);
}

#[tokio::test]
async fn a_text_board_is_given_to_whoever_chooses_it() {
    let club = Club::open().await;
    club.start("reversi", &[ANN, BOB]).await;
    club.tap(ANN, &club.command(ANN, "settings").await, "Text boards: off").await;
    assert!(club.command(ANN, "board").await.says("```").card.files.is_empty());
    club.command(BOB, "board").await.omits("```").file(".png");
    club.board().await.says("```").file(".png");
}

#[tokio::test]
async fn layouts_are_saved_listed_loaded_and_deleted() {
    let club = Club::open().await;
    club.command(ANN, "layout load name:wall").await.refuses("no layout of that name");
    club.command(ANN, "layout load").await.refuses("Say which layout");
    let id = club.start("junqi", &[ANN, BOB]).await;
    let picture = async || club.command(ANN, "board").await.file(".png").to_vec();
    let first = picture().await;
    let more = club.tap(ANN, &club.board().await, "More").await;
    let form = club.press(ANN, &more, "Save layout").await.form.unwrap();
    club.control(ANN, &more, &form.id, vec![Value::Text(" Wall ".into())])
        .await
        .messages
        .remove(0)
        .says("“Wall”");
    club.command(ANN, "move move:shuffle").await;
    assert_ne!(picture().await, first);
    club.tap(ANN, &club.tap(ANN, &club.board().await, "More").await, "Wall").await;
    assert_eq!(picture().await, first);

    let text = club
        .table(id)
        .await
        .stage
        .started()
        .unwrap()
        .view(crate::rules::Viewer::Seat(crate::rules::Seat::FIRST))
        .shown()
        .layout()
        .unwrap();
    for given in ["name:wall".into(), format!("layout:{text}"), format!("file:\u{feff}{text}")] {
        club.command(ANN, "move move:shuffle").await;
        let loaded = club.command(ANN, &format!("layout load {given}")).await;
        assert!(loaded.ephemeral && loaded.file(".png") == first, "{given}");
    }
    club.command(ANN, &format!("layout load file:{}", "x".repeat(20_000)))
        .await
        .refuses("too large");
    club.command(ANN, "layout list").await.says("**Wall**");
    club.command(ANN, "layout delete name:WALL").await.says("deleted");
    club.command(ANN, "layout list").await.says("no saved layouts");
}
