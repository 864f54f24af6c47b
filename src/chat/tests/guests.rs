//! Play outside rooms: in the bot's DM, and in channels that only tokens reach.

use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club, Member};
use super::pretend::Message;
use super::secrecy::timeless;
use crate::chat::Permission;
use crate::ids::TableId;
use crate::rules::Reason;

fn pair() -> [Member; 2] {
    [ANN.as_guest(), BOB.as_guest()]
}

/// The boards that everyone in the group sees.
async fn boards(club: &Club) -> Vec<Message> {
    let mut messages = club.messages(ANN.as_guest().channel()).await;
    messages.retain(|message| !message.card.files.is_empty());
    messages
}

async fn gomoku(options: &str) -> (Club, TableId) {
    let club = Club::open().await;
    let id = club.start(&format!("gomoku size:9 {options}"), &pair()).await;
    club.play(&pair(), "e5 a1").await;
    (club, id)
}

#[tokio::test]
async fn the_bots_dm_has_one_board_against_a_computer_or_alone() {
    for game in ["gomoku side:first", "junqi computer:easy", "minesweeper"] {
        let (club, ann) = (Club::open().await, ANN.in_dm());
        let board = club.command(ann, &format!("play {game}")).await;
        board.is_public();
        club.tap(ann, &board, "More").await.says("unrated");
        let club = club.restart(Duration::from_secs(5)).await;
        let text = club.suggestions(ann, "move move:").await.remove(0);
        club.command(ann, &format!("move move:{text}")).await.is_public();
        club.pass(2).await;
        assert_eq!(club.messages(ann.channel()).await.len(), 1, "{game}");
        club.command(ann, "resign").await;
        club.command(ann, "rematch").await;
        assert_eq!(club.messages(ann.channel()).await.len(), 2, "{game}");
    }
    let club = Club::open().await;
    for game in ["gomoku opponent:bob", "minesweeper players:2"] {
        club.command(ANN.in_dm(), &format!("play {game}")).await.refuses("computers, or alone");
    }
}

#[tokio::test]
async fn a_guest_match_needs_no_request_and_counts_for_no_server() {
    let (club, [ann, bob]) = (Club::open().await, pair());
    club.command(ann, "play gomoku size:9 side:first").await.says("3d a move").says("unrated");
    club.command(bob, "play gomoku size:9").await.says("to move");
    club.play(&pair(), "a1 a2 b1 b2 c1 c2 d1 d2 e1").await;
    club.pass(13 * 60 + 5).await;
    let [board] = &boards(&club).await[..] else { panic!("one board stands") };
    club.tap(bob, &board.clone().says("wins"), "Rematch").await;
    club.tap(ann, board, "Rematch").await;
    assert_eq!(boards(&club).await.len(), 2);
    assert_eq!(club.door.world().requests, 0);

    club.command(ann, "history").await.says("Gomoku");
    club.command(ANN, "history").await.omits("Gomoku");
    assert_eq!(club.hall.store().statistics(ann.person(), None, None).await.unwrap().tallies, []);
    assert!(
        String::from_utf8_lossy(club.command(ann, "privacy export").await.file(".json"))
            .contains("\"e1\"")
    );
    club.tap(ann, &club.command(ann, "privacy delete").await, "Delete").await;
    club.command(bob, "history").await.omits("ann");
}

#[tokio::test]
async fn a_board_out_of_reach_says_only_what_stays_true_until_any_tap_or_command() {
    let ((club, _), [ann, bob]) = (gomoku("").await, pair());
    let board = boards(&club).await.remove(0);
    club.pass(13 * 60 + 5).await;
    let parted = club.now(&board).await.unwrap().says("last turn that I showed").omits("to move");
    let club = club.restart(Duration::from_hours(2)).await;
    let shown = club.press(CYD.as_guest(), &parted, "Refresh").await.messages;
    assert!(
        shown.len() == 1 && shown[0].id == board.id && shown[0].text().contains("**ann** to move")
    );

    club.pass(13 * 60 + 5).await;
    assert!(club.command(bob, "board").await.ephemeral);
    assert_eq!(boards(&club).await.len(), 1);
    assert!(club.tap(ann, &parted, "Refresh").await.says("Your move").ephemeral);
    assert_eq!(boards(&club).await.len(), 1);
    assert_eq!(club.door.world().requests, 0);
}

#[tokio::test]
async fn a_move_mentions_an_opponent_who_is_not_watching() {
    let ((club, _), [ann, bob]) = (gomoku("").await, pair());
    let before = club.pings(bob).await.len();
    club.play(&[ann, bob], "e6 a2").await;
    assert_eq!(club.pings(bob).await.len(), before);
    club.pass(3_600).await;
    club.play(&[ann], "e7").await;
    assert_eq!(club.pings(bob).await.len(), before + 1);
}

#[tokio::test]
async fn only_a_turn_that_could_be_watched_is_lost_on_time() {
    for (clock, seconds, reason) in [
        ("clock:10m", 600, Reason::Timeout),
        ("clock:11m", 660, Reason::Aborted),
        ("", 3 * 86_400, Reason::Aborted),
    ] {
        let (club, id) = gomoku(clock).await;
        club.pass(seconds + 1).await;
        assert_eq!(club.table(id).await.stage.verdict().unwrap().ending.reason, reason);
    }
}

#[tokio::test]
async fn dark_junqi_is_played_on_private_answers_while_the_public_board_follows() {
    let (club, [ann, bob]) = (Club::open().await, pair());
    club.start("junqi", &pair()).await;
    for (who, text) in [(ann, "ready"), (bob, "ready"), (ann, "a6-b5"), (bob.in_dm(), "a7-b8")] {
        club.pass(8 * 60).await;
        let answers = club.answers(who, &format!("move move:{text}")).await;
        assert!(answers.iter().any(|answer| answer.ephemeral && !answer.card.files.is_empty()));
        assert_eq!(boards(&club).await.len(), 1, "{text}");
    }
    boards(&club).await.remove(0).says("**ann** to move").omits("DMs");
    assert_eq!(club.door.world().requests, 0);
}

#[tokio::test]
async fn where_answers_are_forced_private_only_computers_can_be_played() {
    let club = Club::open().await;
    let ann = Member { bot_lacks: Some(Permission::SendMessages), ..ANN.as_guest() };
    club.command(ann, "play reversi").await.refuses("nobody could join");
    club.command(ann, "play reversi computer:easy").await.says("Computer");
}

#[tokio::test]
async fn a_short_turn_that_an_outage_has_stretched_is_not_lost() {
    let (club, id) = gomoku("clock:2m").await;
    let club = club.restart(Duration::from_hours(1)).await;
    club.settle().await;
    club.pass(121).await;
    assert_eq!(club.table(id).await.stage.verdict().unwrap().ending.reason, Reason::Aborted);
}

/// All that Ann, and whoever else reads her channel, is sent in dark Junqi against a random army.
/// In a guest channel Bob also fiddles with that army; in her DM it is a computer's.
async fn received(ann: Member, fiddles: usize) -> Vec<String> {
    let (club, bob) = (Club::open().await, BOB.as_guest());
    let id = club.start("junqi", &[ann, bob][..=usize::from(ann.is_guest)]).await;
    club.command(ann, "layout load layout:DKCJG/X.E.M/CK.EB/D.X.E/BNJKL/NFNLL").await;
    club.pass(1).await;
    // Until now her own army was a random one.
    let earlier = club.door.world().writes.len();
    let (mut bobs, mut seen) = (Vec::new(), Vec::new());
    for _ in 0..fiddles {
        let editor = club.command(bob, "move move:shuffle").await;
        club.press(bob, &editor, "Shuffle").await;
        bobs.push(editor.id);
    }
    let turns = [(bob, "ready"), (ann, "ready"), (ann, "a6-b5"), (bob, "a7-b8")];
    for (who, text) in turns.into_iter().filter(|(who, _)| ann.is_guest || who.id == ann.id) {
        let answers = club.answers(who, &format!("move move:{text}")).await;
        let is_bobs = |answer: &&Message| answer.ephemeral && who.id == bob.id;
        bobs.extend(answers.iter().filter(is_bobs).map(|answer| answer.id));
        club.settle().await;
        club.command(ann, "board").await;
        seen.extend(club.suggestions(ann, "move move:").await);
    }
    club.settle().await;
    let mut writes = club.door.world().writes.split_off(earlier);
    let old: Vec<_> =
        club.door.world().writes.iter().filter(|old| old.ephemeral).map(|old| old.id).collect();
    writes.retain(|written| !bobs.contains(&written.id) && !old.contains(&written.id));
    // Each message's own story: different messages are written side by side.
    writes.sort_by_key(|written| written.id);
    // An old private board may or may not be redrawn before it is removed, so answers are compared.
    writes.dedup_by(|later, first| later.id == first.id && first.ephemeral);
    seen.extend(writes.iter().map(|written| timeless(written, &id.to_string())));
    seen
}

#[tokio::test]
async fn in_no_place_does_what_is_sent_depend_on_the_other_army() {
    for (ann, fiddles) in [(ANN.as_guest(), 3), (ANN.in_dm(), 0)] {
        let (plain, twin) = (received(ann, 0).await, received(ann, fiddles).await);
        let words = |sent: &String| sent.split("files:").next().unwrap().to_owned();
        let difference = plain.iter().zip(&twin).find(|(one, other)| one != other);
        assert_eq!(difference.map(|(one, other)| [words(one), words(other)]), None);
        assert!(plain.len() > 20 && plain.len() == twin.len());
    }
}
