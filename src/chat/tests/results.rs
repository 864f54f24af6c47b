//! What a void, a refusal and a rematch leave behind.

use super::club::{ANN, BOB, CYD, Club};

#[tokio::test]
async fn a_voided_result_says_so_wherever_it_is_shown() {
    let club = Club::open().await;
    let id = club.win("", [ANN, BOB]).await;
    club.command(CYD.managing(), &format!("room void:{id}")).await.is_public();
    club.command(ANN, "history").await.says("voided");
    let animation = club.command(ANN, "replay").await.says("voided");
    let first = club.tap(ANN, &animation, "Step through").await;
    club.tap(ANN, &first, "⏭").await.says("voided");
    let export = club.command(ANN, "export").await.says("voided");
    let record: serde_json::Value = serde_json::from_slice(export.file(".json")).unwrap();
    assert_eq!(record["voided"], true);
}

#[tokio::test]
async fn a_voided_result_does_not_make_the_next_one_a_repeat() {
    let club = Club::open().await;
    for _ in 0..2 {
        let id = club.start("reversi", &[ANN, BOB]).await;
        club.play(&[ANN, BOB], "f5 d6").await;
        club.command(BOB, "resign").await.says("(+162)");
        club.command(CYD.managing(), &format!("room void:{id}")).await.is_public();
    }
}

#[tokio::test]
async fn a_refused_room_command_changes_nothing() {
    let club = Club::open().await;
    let live = club.start("gomoku", &[BOB, CYD]).await;
    for refused in ["void:bbbbbb".into(), format!("void:{live}"), format!("end:{live} void:{live}")]
    {
        assert!(
            club.command(ANN.managing(), &format!("room bar:reversi {refused}")).await.ephemeral
        );
    }
    club.command(ANN, "play reversi").await.is_public();
    assert!(club.table(live).await.stage.is_live());
}

#[tokio::test]
async fn a_rematch_speaks_the_language_that_the_room_has_by_then() {
    let club = Club::open().await;
    club.win("", [ANN, BOB]).await;
    club.command(CYD.managing(), "room language:zh-CN").await;
    for player in [ANN, BOB] {
        club.command(player, "rematch").await;
    }
    club.board().await.says("轮到");
}

#[tokio::test]
async fn the_others_play_on_when_someone_who_has_left_is_erased() {
    let club = Club::open().await;
    let id = club.start("aeroplane players:3", &[ANN, BOB, CYD]).await;
    club.command(CYD, "leave").await.says("cyd");
    club.tap(CYD, &club.command(CYD, "privacy delete").await, "Delete my data").await;
    let board = club.board().await.says("Former player").omits("cyd");
    club.tap(ANN, &board, "Roll").await.is_public();
    assert!(club.table(id).await.stage.is_live());
}
