use super::club::{ANN, BOB, CYD, Club, DEE, OTHER_ROOM};
use super::pretend::Message;
use crate::chat::DoorError;
use crate::store::{Owner, Screen};

#[tokio::test]
async fn a_typed_move_replaces_the_board() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    let requests = club.door.world().requests;
    let answer = club.command(ANN, "move move:h8").await;
    let [board] = &club.messages(ANN.channel()).await[..] else { panic!("not one board") };
    assert_eq!((board.id, club.door.world().requests), (answer.id, requests + 1));
}

#[tokio::test]
async fn a_player_has_the_board_posted_afresh() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    let old = club.board().await;
    assert!(!club.tap(CYD, &old, "More").await.labels().contains(&"Post board"));
    club.press(BOB, &club.tap(BOB, &old, "More").await, "Post board").await;
    let [fresh] = &club.messages(ANN.channel()).await[..] else { panic!("not one board") };
    assert!(fresh.id != old.id && fresh.card == old.card);
}

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    club.door.world().messages.clear();
    club.command(ANN.in_dm(), "move move:h8").await;
    club.board().await.says("**bob** to move");
}

#[tokio::test]
async fn an_open_army_keeps_its_dm_only_while_it_is_played_there() {
    let club = Club::open().await;
    club.start("junqi mode:open", &[ANN, BOB]).await;
    club.tap(BOB.in_dm(), &club.board_at(BOB.in_dm()).await, "Ready").await;
    club.command(ANN, "move move:ready").await;
    assert!(club.messages(ANN.in_dm().channel()).await.is_empty());
    club.play(&[ANN], &club.suggestions(ANN, "move move:").await[0]).await;
    club.board_at(BOB.in_dm()).await.says("Your move");
    club.play(&[BOB], &club.suggestions(BOB, "move move:").await[0]).await;
    assert!(club.messages(BOB.in_dm().channel()).await.is_empty());
    let requests = club.door.world().requests;
    club.play(&[ANN], &club.suggestions(ANN, "move move:").await[0]).await;
    assert!(club.board().await.labels().contains(&"My view"), "it stays where it was");
    assert_eq!(club.door.world().requests, requests + 1, "the old board alone");
}

#[tokio::test]
async fn with_dms_closed_the_match_goes_on_through_my_view() {
    let club = Club::open().await;
    club.door.world().troubles.insert(ANN.in_dm().channel(), DoorError::DmsClosed);
    club.start("junqi", &[ANN, BOB]).await;
    let own = club.tap(ANN, &club.board().await, "My view").await;
    club.tap(BOB.in_dm(), &club.board_at(BOB.in_dm()).await, "Ready").await;
    let own = club.tap(ANN, &own, "Ready").await.says("Your move");
    assert!(own.ephemeral && own.labels().contains(&"Refresh"));
    club.settle().await;
    let requests = club.door.world().requests;
    club.play(&[ANN], &club.suggestions(ANN, "move move:").await[0]).await;
    club.board_at(BOB.in_dm()).await.says("Your move");
    assert_eq!(club.door.world().requests, requests + 2, "the other's DM, and the old board");
}

#[tokio::test]
async fn with_the_room_barred_boards_go_by_dm() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    club.door.world().troubles.insert(ANN.channel(), DoorError::Forbidden);
    club.command(ANN.in_dm(), "move move:h8").await;
    let own = club.board_at(BOB.in_dm()).await.says("Your move");
    let requests = club.door.world().requests;
    club.tap(BOB.in_dm(), &own, "h9").await;
    club.board_at(ANN.in_dm()).await.says("Your move");
    assert_eq!(club.door.world().requests, requests + 1, "the room is left alone");
}

#[tokio::test]
async fn a_table_whose_channel_is_gone_ends_unrated() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.door.world().troubles.insert(ANN.channel(), DoorError::ChannelGone);
    club.command(ANN.in_dm(), "move move:a1").await;
    let ended = club.board_at(ANN.in_dm()).await.says("called off").says("lost its channel");
    assert!(!ended.labels().contains(&"Rematch"));
}

#[tokio::test]
async fn an_unreadable_match_is_set_aside_and_the_others_go_on() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN], "h8").await;
    club.start("gomoku", &[CYD.at(OTHER_ROOM), DEE.at(OTHER_ROOM)]).await;
    club.hall.store().tamper("UPDATE actions SET deed = 'rubbish' WHERE number = 1").await;
    let club = club.restart(std::time::Duration::ZERO).await;
    club.board().await.says("set aside").has_no_controls();
    club.play(&[CYD.at(OTHER_ROOM)], "h8").await;
    club.command(ANN, "play reversi").await.is_public();
}

#[tokio::test]
async fn a_private_board_that_is_tapped_for_follows_the_match() {
    let club = Club::open().await;
    club.door.world().troubles.insert(ANN.in_dm().channel(), DoorError::DmsClosed);
    club.start("junqi", &[ANN, BOB]).await;
    club.pings(ANN).await.remove(0).says("Set up under “My view”");
    assert!(club.pings(BOB).await.is_empty());
    let copy = club.tap(ANN, &club.board().await, "My view").await;
    let now = async || {
        club.settle().await;
        let messages = club.door.world().messages.clone();
        messages.into_iter().find(|message| message.id == copy.id).unwrap()
    };
    club.tap(ANN, &copy, "Ready").await.says("Still setting up");
    club.command(BOB, "move move:ready").await;
    let more = club.tap(ANN, &now().await.says("Your move"), "More").await;
    club.play(&[ANN], &club.suggestions(ANN, "move move:").await[0]).await;
    assert_eq!(now().await.card, more.card);
    club.tap(ANN, &more, "Private board").await.says("**bob** to move");
    club.command(BOB, "resign").await;
    assert!(now().await.labels().contains(&"Rematch"));
}

#[tokio::test]
async fn after_a_restore_a_slow_tables_board_goes_back_with_it() {
    let club = Club::open().await;
    club.start("gomoku clock:1d", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.settle().await;
    club.chat.screens.finish().await;
    let backup = club.back_up().await;
    club.play(&[ANN], "a1").await;
    club.board().await.says("**bob** to move");
    let club = club.restore(backup).await;
    club.until(async || {
        let messages = club.door.world().messages.clone();
        messages.iter().any(|message| message.text().contains("**ann** to move"))
    })
    .await;
    club.board().await.says("**ann** to move");
}

#[tokio::test]
async fn an_answer_that_is_slow_to_arrive_does_not_hold_up_the_other_players_board() {
    let club = Club::open().await;
    let id = club.start("junqi", &[ANN, BOB]).await;
    for player in [ANN, BOB] {
        club.command(player, "move move:ready").await;
    }
    club.settle().await;
    let _answering =
        club.chat.screens.lease(Owner::Table(id), Screen::Dm(ANN.person()), None).await.unwrap();
    club.play(&[ANN], &club.suggestions(ANN, "move move:").await[0]).await;
    let is_bobs_turn = |message: &Message| {
        message.channel == BOB.in_dm().channel() && message.text().contains("Your move")
    };
    club.until(async || club.door.world().messages.iter().any(is_bobs_turn)).await;
}

#[tokio::test]
async fn a_match_whose_thread_is_lost_goes_on_in_the_room() {
    for error in [DoorError::ChannelGone, DoorError::Forbidden] {
        let club = Club::open().await;
        club.command(ANN.managing(), "room threads:always").await;
        let id = club.start("gomoku", &[ANN, BOB]).await;
        let thread = club.table(id).await.thread.open().unwrap();
        club.door.world().troubles.insert(thread, error);
        club.command(ANN.in_dm(), "move move:h8").await;
        club.board().await.says("**bob** to move").file(".png");
        for line in ["move move:h9", "resign"] {
            club.command(BOB.in_dm(), line).await;
        }
        club.board().await.says("wins");
    }
}

#[tokio::test]
async fn a_board_that_was_barred_catches_up_once_it_may() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.settle().await;
    club.door.world().troubles.insert(ANN.channel(), DoorError::Forbidden);
    club.command(ANN.in_dm(), "resign").await;
    club.settle().await;
    club.door.world().troubles.clear();
    let club = club.restart(std::time::Duration::from_mins(11)).await;
    club.board().await.says("**bob** wins");
}

#[tokio::test]
async fn boards_go_by_dm_each_time_that_the_room_is_barred() {
    let club = Club::open().await;
    club.start("gomoku", &[ANN, BOB]).await;
    for [barred, mended] in [["a1", "a2"], ["b1", "b2"]] {
        club.door.world().troubles.insert(ANN.channel(), DoorError::Forbidden);
        club.command(ANN.in_dm(), &format!("move move:{barred}")).await;
        club.board_at(BOB.in_dm()).await.says("Your move");
        club.door.world().troubles.clear();
        club.play(&[BOB], mended).await;
        assert!(club.messages(BOB.in_dm().channel()).await.is_empty());
    }
}
