use super::club::{ANN, BOB, CYD, Club, DEE, FAR_ROOM, Member, OTHER_ROOM, ROOMY};
use crate::chat::Value;
use crate::hall::Limits;
use crate::store::Phase;

#[tokio::test]
async fn a_table_is_opened_joined_and_started_by_tapping() {
    let club = Club::open().await;
    let help = club.command(ANN, "help").await;
    let set_up = club.tap(ANN, &help, "Gomoku").await;
    let set_up = club.tap(ANN, &set_up, "size: 9").await;
    let lobby = club.tap(ANN, &set_up, "Open a table").await.says("Free seat").says("size 9");
    club.tap(BOB, &lobby, "Join").await.says("to move").file(".png");
    assert_eq!(club.messages(ANN.channel()).await.len(), 1);
}

#[tokio::test]
async fn a_double_click_seats_nobody_twice() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play aeroplane players:3").await;
    tokio::join!(club.press(BOB, &lobby, "Join"), club.press(BOB, &lobby, "Join"));
    assert_eq!(club.board().await.says("Free seat").text().matches("bob").count(), 1);
    let (cyd, dee) = tokio::join!(club.press(CYD, &lobby, "Join"), club.press(DEE, &lobby, "Join"));
    let refused = cyd.messages.iter().chain(&dee.messages).filter(|answer| answer.ephemeral);
    assert_eq!(refused.count(), 1);
}

#[tokio::test]
async fn an_invitation_keeps_the_seat_until_it_is_answered() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play reversi opponent:bob").await;
    assert_eq!(lobby.card.pings, [BOB.person()]);
    club.tap(CYD, &lobby, "Accept").await.refuses("kept for someone");
    club.tap(BOB, &lobby, "Decline").await.says("declined").has_no_controls();
    club.command(ANN, "play reversi opponent:bob").await;
    club.command(BOB, "join").await.says("to move");
}

#[tokio::test]
async fn an_invitation_that_cannot_be_is_refused() {
    let club = Club::open().await;
    club.command(BOB, "settings invitations:false").await;
    club.command(ANN, "play reversi opponent:bob").await.refuses("doesn't take invitations");
    club.command(ANN, "play reversi opponent:ann").await.refuses("yourself");
    club.command(ANN, "play reversi opponent:cyd computer:easy").await.refuses("either");
    club.command(ANN, "play minesweeper computer:easy").await.refuses("flags, race");
    club.command(ANN, "play reversi clock:2").await.refuses("5+3");
    club.command(ANN, "play gomoku rule:renju size:9").await.refuses("15");
    assert_eq!(club.hall.census().await.unwrap().tables, 0);
}

#[tokio::test]
async fn a_host_invites_several_and_starts_short_handed() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play aeroplane players:4").await;
    let (_, picker, _) =
        lobby.taps().into_iter().find(|(label, ..)| label.starts_with("Invite")).unwrap();
    let guests = || [BOB, CYD].map(|guest| Value::Person(guest.account())).to_vec();
    let mut answers = club.control(DEE, &lobby, picker, guests()).await.messages;
    answers.remove(1).refuses("aren't playing");
    assert_eq!(
        (answers[0].id, &answers[0].card.rows),
        (lobby.id, &lobby.card.rows),
        "the menu is reset"
    );
    club.control(ANN, &lobby, picker, guests()).await;
    assert_eq!((club.pings(BOB).await.len(), club.pings(CYD).await.len()), (1, 1));
    let lobby = club.tap(BOB, &lobby, "Join").await;
    club.tap(BOB, &lobby, "Start now").await.refuses("Only the host, **ann**");
    club.tap(ANN, &lobby, "Start now").await.says("to move").omits("cyd");
    assert_eq!(club.messages(ANN.channel()).await.len(), 1);
}

#[tokio::test]
async fn a_table_that_waited_asks_who_is_ready() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play reversi").await;
    club.pass(121).await;
    let check = club.tap(BOB, &lobby, "Join").await.says("**ann**, press Ready");
    assert_eq!((club.pings(ANN).await.len(), club.pings(BOB).await.len()), (1, 0));
    club.tap(ANN, &check, "Ready").await.says("to move");
    assert!(club.pings(ANN).await.is_empty());
}

#[tokio::test]
async fn whoever_misses_the_ready_check_loses_their_seat_and_an_idle_table_closes() {
    let club = Club::open().await;
    club.command(ANN, "play aeroplane").await.says("🔒 `").omits("Secret");
    club.pass(121).await;
    club.command(BOB, "join").await;
    club.pass(181).await;
    club.board().await.says("**bob** (host)").omits("ann");
    club.pass(1_801).await;
    club.board().await.says("closed").says("Secret").has_no_controls();
}

#[tokio::test]
async fn a_late_tap_on_leave_resigns_nothing() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play reversi").await;
    club.tap(BOB, &lobby, "Join").await;
    club.tap(ANN, &lobby, "Leave").await.refuses("out of date");
    club.board().await.says("to move");
}

#[tokio::test]
async fn a_command_that_fits_several_tables_asks_which() {
    let club = Club::open().await;
    club.command(ANN.managing(), "room threads:never").await;
    let first = club.start("gomoku", &[ANN, BOB]).await;
    let second = club.start("gomoku", &[ANN, CYD]).await;
    let question = club.command(ANN, "move move:H 8").await.says("Which table");
    club.tap(ANN, &question, "ann, cyd").await;
    assert_eq!((club.table(first).await.log().len(), club.table(second).await.log().len()), (1, 2));
    club.command(ANN, &format!("move move:a1 table:{}", first.to_string().to_uppercase()))
        .await
        .is_public();
    assert_eq!(
        club.suggestions(ANN, "board table:").await,
        [first.to_string(), second.to_string()]
    );
}

#[tokio::test]
async fn lists_show_who_is_waited_for_and_what_can_be_joined() {
    let club = Club::open().await;
    let theirs = club.start("reversi", &[BOB, ANN]).await;
    club.start("gomoku", &[ANN.at(OTHER_ROOM), BOB.at(OTHER_ROOM)]).await;
    let games = club.command(ANN.in_dm(), "games").await.says("waiting for you");
    assert_eq!(games.labels(), ["Open Gomoku · ann, bob", "Open Reversi · bob, ann"]);
    club.command(CYD, "play junqi").await;
    let tables = club.command(DEE, "tables").await.says("1 seated, 1 free");
    club.tap(DEE, &tables, "Watch").await.file(".png");
    club.tap(DEE, &tables, "Join").await.says("Set up");
    club.command(DEE.at(FAR_ROOM), &format!("board table:{theirs}")).await.refuses("no such table");
}

#[tokio::test]
async fn the_halls_limits_are_refused_by_name() {
    let club = Club::limited(Limits { tables: 2, players: 3 }, 0).await;
    let id = club.start("reversi", &[ANN, BOB]).await;
    club.command(CYD, "play gomoku").await.is_public();
    club.command(CYD, "play junqi").await.refuses("all the tables it can (2)");
    club.command(DEE, "join").await.refuses("all the players it can (3)");
    club.command(ANN, "resign").await.says("called off");
    assert_eq!(Phase::of(&club.table(id).await.stage), Phase::Finished);
    club.command(CYD, "play junqi").await.refuses("already have a table waiting");
}

#[tokio::test]
async fn nobody_sits_at_more_than_25_tables() {
    let club = Club::open().await;
    for room in 100..125 {
        club.command(ANN.at(room), "play reversi").await.is_public();
    }
    club.command(ANN, "play reversi").await.refuses("more than 25 tables");
    assert_eq!(club.command(ANN, "games").await.labels().len(), 25);
}

#[tokio::test]
async fn a_persons_rate_is_their_own() {
    let club = Club::limited(ROOMY, 1).await;
    club.command(ANN, "help").await.says("Welcome");
    club.command(ANN, "help").await.refuses("too fast");
    club.command(BOB, "help").await.says("Welcome");
}

#[tokio::test]
async fn names_stay_text() {
    let club = Club::open().await;
    let sly = Member { name: "@everyone **x** [a](b)", ..ANN };
    club.win("", [sly, BOB]).await;
    for line in ["leaderboard", "stats", "history", "export"] {
        club.command(sly, line).await.says("@\u{200b}everyone \\*\\*x\\*\\* \\[a\\](b)");
    }
    for written in &club.door.world().writes {
        assert!(written.card.pings.is_empty() && !written.text().contains("@everyone"));
    }
}

#[tokio::test]
async fn a_question_about_leaving_a_waiting_table_cannot_resign_its_match() {
    let club = Club::open().await;
    club.command(ANN.managing(), "room threads:never").await;
    club.start("gomoku", &[ANN, BOB]).await;
    let id = club.start("reversi", &[ANN]).await;
    let question = club.command(ANN, "leave").await.says("Which table");
    club.command(CYD, "join").await;
    club.tap(ANN, &question, "Reversi").await.refuses("out of date");
    assert_eq!(Phase::of(&club.table(id).await.stage), Phase::Playing);
    club.command(ANN, "move move:zzz").await.refuses("Write it like");
}

#[tokio::test]
async fn invitations_cannot_be_used_to_pester() {
    let club = Club::open().await;
    let invite = async |answer| {
        club.command(ANN, "play reversi opponent:bob").await.is_public();
        club.command(BOB, answer).await.is_public();
    };
    for answer in ["leave", "leave", "join"] {
        invite(answer).await;
    }
    club.command(BOB, "resign").await;
    for _ in 0..3 {
        invite("leave").await;
    }
    club.command(ANN, "play reversi opponent:bob").await.refuses("hasn't taken up");
    club.command(CYD, "play reversi opponent:bob").await.is_public();
    club.pass(3_600).await;
    invite("join").await;
}

#[tokio::test]
async fn an_early_start_that_fails_gives_the_seats_back() {
    let club = Club::open().await;
    let id = club.start("aeroplane players:4", &[ANN, BOB]).await;
    club.pass(121).await;
    let check = club.tap(ANN, &club.board().await, "Start now").await.says("press Ready");
    club.tap(ANN, &check, "Ready").await.refuses("when the others have pressed Ready");
    assert_eq!(club.command(BOB, "games").await.labels(), ["Ready: Aeroplane Chess · ann, bob"]);
    club.command(BOB, "leave").await;
    assert_eq!(club.table(id).await.free_seats(), 3);
}
