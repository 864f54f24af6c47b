//! A game for two against two, from the lobby to the statistics.

use super::club::{ANN, BOB, CYD, Club, DEE, Member};
use crate::ids::TableId;

const FOUR: [Member; 4] = [ANN, BOB, CYD, DEE];
const LAYOUT: &str = "DKCJG/X.E.M/CK.EB/D.X.E/BNJKL/NFNLL";

/// Ann and Cyd against Bob and Dee, who have each made a move.
async fn under_way(club: &Club) -> TableId {
    let id = club.start("siguo", &FOUR).await;
    for who in FOUR {
        club.command(who, "move move:ready").await;
    }
    for (who, text) in FOUR.into_iter().zip(["h6-h5", "l8-m8", "j12-j13", "f10-e10"]) {
        club.command(who, &format!("move move:{text}")).await.is_public();
    }
    id
}

#[tokio::test]
async fn sides_are_chosen_by_tapping_and_survive_a_restart() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play siguo side:first").await;
    club.tap(BOB, &lobby, "Join side A").await.says("**Side B**: ➕ Free seat, ➕ Free seat");
    let club = club.restart(std::time::Duration::from_secs(1)).await;
    let lobby = club.board().await;
    club.tap(CYD, &lobby, "Join side A").await.refuses("That side is full");
    club.tap(CYD, &lobby, "Join side B").await;
    club.tap(DEE, &lobby, "Join side B").await;
    let board = club.board().await;
    let seat_of = |colour| board.text().lines().find(|it| it.contains(colour)).unwrap().to_owned();
    assert!(seat_of("🟧").contains("bob") && seat_of("🔵").contains("cyd"), "{}", board.text());
}

#[tokio::test]
async fn two_friends_play_two_computers() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play siguo partner:bob computer:easy side:first").await;
    club.tap(BOB, &lobby, "Accept").await;
    let id = club.hall.store().tables_of(ANN.person()).await.unwrap()[0].id;
    for who in [ANN, BOB] {
        club.command(who, "move move:ready").await;
    }
    for who in [ANN, BOB] {
        club.until_turn(id, who).await;
        let first = club.suggestions(who, "move move:").await.remove(0);
        club.command(who, &format!("move move:{first}")).await.is_public();
    }
}

#[tokio::test]
async fn a_seat_that_is_out_keeps_its_view_and_shares_the_win() {
    let club = Club::open().await;
    under_way(&club).await;
    club.command(CYD, "resign").await;
    club.command(ANN, "move move:j6-j5").await;
    let (own, public) = (club.board_at(CYD.in_dm()).await, club.board().await);
    assert!(own.file(".png") != public.file(".png"));
    assert!(own.file(".png") == club.command(CYD, "board").await.file(".png"));
    club.command(BOB, "resign").await;
    let end = club.command(DEE, "resign").await.says("**ann, cyd** win together");
    assert_eq!(end.text().matches("(+162)").count(), 2, "{}", end.text());
    club.command(CYD, "stats").await.says("**1662?** · 1W 0D 0L").says("With ann: 1W 0D 0L");
    club.command(ANN, "stats player:bob").await.says("With dee: 0W 0D 1L").omits("With ann");
    club.command(ANN, "leaderboard game:siguo mode:dark").await.says("cyd");
    club.command(ANN, "leaderboard game:siguo mode:open").await.omits("cyd");
}

#[tokio::test]
async fn a_partner_who_is_erased_leaves_no_record() {
    let club = Club::open().await;
    under_way(&club).await;
    for who in [BOB, DEE] {
        club.command(who, "resign").await;
    }
    let question = club.command(CYD, "privacy delete").await;
    club.press(CYD, &question, question.labels()[0]).await;
    club.settle().await;
    club.command(ANN, "stats").await.says("1W 0D 0L").omits("With");
    let figures = club.hall.store().statistics(ANN.person(), None, None).await.unwrap();
    assert_eq!(figures.tallies.len(), 3, "a month and two rivals: {figures:?}");
}

#[tokio::test]
async fn one_list_of_layouts_serves_both_games() {
    let club = Club::open().await;
    club.command(ANN, &format!("layout save name:home layout:{LAYOUT}")).await.says("home");
    let id = club.start("siguo", &FOUR).await;
    club.command(ANN, "layout load name:home").await;
    let table = club.table(id).await;
    let view = table.stage.started().unwrap().view(table.players.viewer(ANN.person()));
    assert_eq!(view.shown().layout().as_deref(), Some(LAYOUT));
    club.command(BOB, "layout save name:mine").await.says("mine");
    club.command(BOB, "resign").await;
    let id = club.start("junqi", &[BOB, CYD]).await;
    club.command(BOB, "layout load name:mine").await;
    let own = |table: &crate::table::Table| {
        table.stage.started().unwrap().view(table.players.viewer(BOB.person())).shown().layout()
    };
    assert_eq!(own(&*club.table(id).await), own(&table));
}
