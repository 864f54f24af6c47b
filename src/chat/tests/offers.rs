use super::club::{ANN, BOB, CYD, Club};

#[tokio::test]
async fn a_draw_takes_both() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    club.command(ANN, "draw").await.refuses("once both sides have moved");
    club.play(&[ANN, BOB], "h8 h9").await;
    let board = club.command(ANN, "draw").await.says("A draw is offered by **ann**");
    club.tap(ANN, &board, "Accept").await.refuses("already agreed");
    club.tap(CYD, &board, "Accept").await.refuses("aren't playing");
    club.tap(BOB, &board, "Accept").await.says("Drawn by agreement").says("(+0)");
}

#[tokio::test]
async fn offers_lapse_and_cannot_be_used_to_pester() {
    let club = Club::open().await;
    club.start("gomoku clock:30m", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    let offered = club.command(BOB, "draw").await;
    club.play(&[ANN], "a1").await;
    club.tap(ANN, &offered, "Accept").await.refuses("out of date");
    club.command(BOB, "draw").await.refuses("a few more moves");
    club.play(&[BOB, ANN], "a2 c1 c2 e1 e2 g1").await;
    club.command(BOB, "draw").await.says("offered");
    club.pass(301).await;
    club.board().await.omits("offered");
}

#[tokio::test]
async fn an_undo_takes_back_the_move_and_the_clock() {
    let club = Club::open().await;
    club.start("gomoku rated:false clock:5+0", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    let before = club.board().await;
    club.pass(100).await;
    club.play(&[ANN, BOB], "a1 a2").await;
    club.command(ANN, "undo").await.says("**ann** · 3:");
    let after = club.command(BOB, "undo").await.says("took a move back").says("**ann** · 4:");
    assert_eq!(after.file(".png"), before.file(".png"));
    club.tap(ANN, &before, "g8").await.refuses("out of date");
}

#[tokio::test]
async fn there_is_no_undo_when_rated_or_with_chance() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN], "h8").await;
    club.command(ANN, "undo").await.refuses("rated");
    club.command(ANN, "hint").await.refuses("unrated");
    club.start("minesweeper", &[CYD]).await;
    club.command(CYD, "undo").await.refuses("secrets or chance");
}

#[tokio::test]
async fn a_rematch_swaps_sides_and_keeps_a_score_that_can_be_reset() {
    let club = Club::open().await;
    club.win("", [ANN, BOB]).await;
    let offered = club.tap(BOB, &club.board().await, "Rematch").await.says("A rematch is offered");
    tokio::join!(club.press(ANN, &offered, "Rematch"), club.press(ANN, &offered, "Rematch"));
    assert_eq!(club.hall.census().await.unwrap().tables, 1);
    club.board().await.says("**bob** to move").says("Series: **bob** 0, **ann** 1");
    club.play(&[BOB, ANN], "h8 h9".replace('h', "e").as_str()).await;
    club.command(ANN, "draw").await;
    let drawn = club.command(BOB, "draw").await.says("Series: **bob** ½, **ann** 1½");
    club.tap(BOB, &club.tap(BOB, &drawn, "More").await, "Reset score").await;
    let asked = club.board().await.says("Series").says("**bob** would like to reset");
    club.tap(BOB, &asked, "Accept reset").await.refuses("already agreed");
    club.tap(ANN, &asked, "Accept reset").await.omits("Series");
    club.command(ANN, "rematch").await;
    club.command(BOB, "rematch").await.says("has begun");
    club.board().await.says("**ann** to move").omits("Series");
}

#[tokio::test]
async fn a_rematch_has_a_secret_of_its_own() {
    let club = Club::open().await;
    let first = club.start("minesweeper", &[ANN]).await;
    let ended = club.command(ANN, "resign").await.says("Secret");
    club.tap(ANN, &ended, "Rematch").await;
    let first = club.table(first).await;
    let second = club.table(first.stage.finished().unwrap().rematch.unwrap()).await;
    assert_ne!(first.setup().secret, second.setup().secret);
    club.board().await.says(&second.setup().secret.commitment()[..16]).omits("Secret");
}

#[tokio::test]
async fn whoever_has_left_has_no_say_in_a_draw() {
    let club = Club::open().await;
    let players = [ANN, BOB, CYD];
    club.start("minesweeper mode:race players:3 level:expert", &players).await;
    for player in players {
        let cell = club.suggestions(player, "move move:").await.remove(0);
        club.command(player, &format!("move move:{cell}")).await;
    }
    club.command(CYD, "resign").await.says("**cyd** · left");
    let offered = club.command(ANN, "draw").await;
    club.tap(CYD, &offered, "Decline").await.refuses("no longer playing");
    club.tap(BOB, &offered, "Accept").await.says("Drawn by agreement").says("**cyd** · place 3");
}

#[tokio::test]
async fn on_a_slow_clock_a_rematch_is_offered_with_a_ping() {
    let club = Club::open().await;
    club.win("clock:1d", [ANN, BOB]).await;
    club.command(ANN, "rematch").await;
    club.pings(BOB).await.remove(0).says("offered a rematch");
    club.tap(BOB, &club.board().await, "Decline").await;
    assert!(club.pings(BOB).await.is_empty());
}

#[tokio::test]
async fn both_players_learn_what_became_of_an_offer() {
    let club = Club::open().await;
    club.start("gomoku rated:false clock:30m", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9 a1 i9").await;
    club.command(ANN, "undo").await.says("would like to take back a1, i9.");
    club.command(ANN, "move move:a2").await.says("**ann** withdrew the request to undo");
    let offered = club.command(BOB, "draw").await;
    club.tap(ANN, &offered, "Withdraw").await.refuses("whoever made the offer");
    club.tap(ANN, &offered, "Decline").await.says("**ann** declined the offer of a draw");
    club.play(&[BOB, ANN], "c1 c3 e1 e3 g1 g3").await;
    club.board().await.omits("declined");
    club.command(BOB, "draw").await;
    club.pass(301).await;
    let club = club.restart(std::time::Duration::ZERO).await;
    club.command(ANN, "board").await.says("by **bob** has lapsed");
}

#[tokio::test]
async fn news_of_an_undo_goes_with_the_next_move() {
    let club = Club::open().await;
    club.start("gomoku rated:false", &[ANN, BOB]).await;
    club.play(&[ANN], "h8").await;
    let asked = club.command(ANN, "undo").await;
    club.tap(BOB, &asked, "Accept undo").await.says("took a move back");
    club.command(ANN, "move move:h9").await.omits("took a move back");
}
