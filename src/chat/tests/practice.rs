//! Reviews, studies and puzzles.

use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club, FAR_ROOM, Member};
use super::pretend::Message;
use crate::chat::Value;
use crate::games;
use crate::puzzle::{Attempt, Day, Puzzle};
use crate::words::Language;

/// White leaves an open three alone, and loses.
const SGF: &str = "(;PB[@everyone]PW[Zoltan]AB[hh][ih][jh]AW[hi][ii];W[aa];B[kh];W[oo];B[lh])";
const DAY: u64 = 86_400;

impl Club {
    /// The card that a command's answer has become.
    async fn review(&self, who: Member, options: &str) -> Message {
        self.now(&self.command(who, &format!("review {options}")).await).await.unwrap()
    }

    /// Plays a move on a study or a puzzle, in one tap or in two.
    async fn plays(&self, who: Member, card: &Message, text: &str) -> Message {
        let is_it = |id: &&str| id.contains(&format!("{{\"m\":\"{text}\"}}"));
        let ids = |card: &Message| -> Vec<String> {
            card.taps().iter().map(|(_, id, value)| value.unwrap_or(id).to_owned()).collect()
        };
        let mut cards = vec![card.clone()];
        for _ in 0..3 {
            if let Some(id) = cards.iter().flat_map(ids).find(|id| is_it(&id.as_str())) {
                return self.control(who, card, &id, Vec::new()).await.messages.pop().unwrap();
            }
            for step in
                std::mem::take(&mut cards).iter().flat_map(ids).filter(|id| id.contains("{\"s\":"))
            {
                cards.extend(self.control(who, card, &step, Vec::new()).await.messages);
            }
        }
        panic!("{text} cannot be tapped");
    }

    async fn attempt(&self, who: Member) -> Attempt {
        self.hall.store().worksheets(who.person()).await.unwrap().remove(0).content
    }

    /// Solves the puzzle on a card by its own solution.
    async fn solves(&self, who: Member, mut card: Message) -> Message {
        let Attempt { puzzle, .. } = self.attempt(who).await;
        let set = puzzle.line.moves().count();
        while !card.text().contains("✅ Solved") {
            let line = self.attempt(who).await.line;
            card = self.plays(who, &card, &puzzle.solution[line.moves().count() - set]).await;
        }
        card
    }

    /// Goes on to noon on the next Monday, in UTC.
    async fn until_monday(&self) {
        let since = u64::try_from(self.hall.now().0).unwrap() / 1000 + 3 * DAY;
        self.pass(7 * DAY - since % (7 * DAY) + DAY / 2).await;
    }
}

#[tokio::test]
async fn a_finished_match_is_reviewed_once_stepped_through_tried_and_shared() {
    let club = Club::open().await;
    club.command(ANN, "review").await.refuses("haven't finished a match");
    let id = club.start("gomoku size:9", &[ANN, BOB]).await;
    club.command(ANN, &format!("review match:{id}")).await.refuses("over");
    club.play(&[ANN, BOB], "c5 a1 d5 a9 e5 i1 f5 i9 g5").await;

    let progress = club.tap(BOB, &club.board().await, "Review").await.says("Reviewing");
    let overview =
        club.now(&progress).await.unwrap().says("% accuracy\n⚪ **bob**").says("1 blunder");
    assert!(overview.ephemeral && !overview.file(".png").is_empty());
    club.board().await.says("wins").omits("accuracy");

    let club = club.restart(Duration::ZERO).await;
    assert_eq!(club.command(ANN, "review").await.text(), overview.text());
    assert_eq!(club.executor.works(), 0);

    let moment =
        club.tap(BOB, &overview, "??").await.says("**bob** · Blunder").says("✕ played · ✓ best");
    assert_eq!(moment.id, overview.id);
    let next = club.tap(BOB, &moment, "▶").await.says("**ann**").says("wins by force");
    club.tap(BOB, &next, "Try it").await.says("Study · Gomoku").says("To move: **⚫");

    let shared = club.tap(BOB, &overview, "Share").await.says("shared by bob");
    shared.is_public();
    assert!(club.tap(CYD, &shared, "Step through").await.says("Move 1 of 9").ephemeral);
    club.tap(CYD.at(FAR_ROOM), &shared, "Step through").await.refuses("no such table");
}

#[tokio::test]
async fn a_review_waits_its_turn_behind_the_computers_and_shows_its_progress() {
    let club = Club::open().await;
    club.executor.hold();
    let line = format!("review file:{SGF}");
    let watch = async {
        club.executor.until_in_flight(1).await;
        club.command(ANN, "review moves:f5d6").await.refuses("still working");
        club.clock.advance(Duration::from_secs(2));
        club.executor.release();
    };
    tokio::join!(club.command(ANN, &line), watch);
    let writes: Vec<_> = club.door.world().writes.iter().map(Message::text).collect();
    assert!(writes.iter().any(|text| text.contains("▱▱▱▱▱▱▱▱▱▱ 0%")), "{writes:?}");
    assert!(writes.iter().any(|text| text.contains("Reviewing… ▰")), "{writes:?}");
}

#[tokio::test]
async fn a_game_from_elsewhere_is_private_until_shared_and_its_names_are_never_stored() {
    let club = Club::open().await;
    let overview = club.review(ANN, &format!("file:{SGF}(;B[hh])")).await;
    let overview = overview.says("**@\u{200b}everyone**").says("**Zoltan**").says("several games");
    club.tap(BOB, &overview, "Step through").await.refuses("not yours");
    let shared = club.tap(ANN, &overview, "Share").await;
    club.tap(BOB, &shared, "Step through").await.says("**Zoltan** · Blunder");

    let club = club.restart(Duration::ZERO).await;
    club.tap(ANN, &overview, "Step through").await.says("**White** · Blunder");
    club.command(ANN, &format!("review file:{SGF}")).await.says("**Zoltan**");
    assert_eq!(club.executor.works(), 0);

    club.command(ANN, "review moves:f5 d6 a1").await.refuses("Move 3 (a1)");
    club.command(ANN, "review moves:f5 file:f5").await.refuses("just one");
    club.command(ANN, &format!("review file:{}", "x".repeat(300_000))).await.refuses("256 KB");
    club.command(ANN, "review moves:t20 game:gomoku").await.refuses("Move 1 (t20)");
    club.review(ANN, "moves:t20 options:size=20").await.says("20");
}

#[tokio::test]
async fn every_games_review_can_be_read_in_every_language() {
    let club = Club::open().await;
    for (kind, room) in games::ALL.iter().zip(100..) {
        let seats = kind.terms(&crate::rules::Options::default()).unwrap().seats;
        let players = [ANN, BOB, CYD, super::club::DEE].map(|who| who.at(room));
        let id = club.start(kind.info.name, &players[..seats]).await;
        while let Some(game) = club.table(id).await.stage.in_play() {
            let seat = game.to_move().iter().next().unwrap();
            let legal = game.view(crate::rules::Viewer::Seat(seat)).legal();
            let line = match legal.iter().find(|(text, _)| text == "ready").unwrap_or(&legal[0]) {
                _ if game.under_way() => "resign".to_owned(),
                (text, _) => format!("move move:{text}"),
            };
            club.command(players[seat.index()], &line).await;
        }
        for language in Language::ALL {
            let who = Member { language, ..players[0] };
            let overview = club.review(who, &format!("match:{id}")).await;
            let step = overview
                .taps()
                .into_iter()
                .find(|(_, id, _)| id.contains("{\"step\":1}"))
                .unwrap()
                .1;
            let step = club.control(who, &overview, step, Vec::new()).await.messages.remove(0);
            assert!(!overview.file(".png").is_empty() && !step.file(".png").is_empty());
            assert_eq!(step.text().contains("Move 1 of"), language == Language::English);
        }
    }
}

#[tokio::test]
async fn a_study_moves_for_both_sides_takes_back_advises_and_survives_a_restart() {
    let club = Club::open().await;
    let choice = club.command(ANN, "study").await.says("Which game");
    let empty = club.tap(ANN, &choice, "Reversi").await.says("To move: **⚫ Black 2");
    let one = club.tap(ANN, &empty, "f5").await.says("To move: **⚪");
    club.tap(ANN, &empty, "d3").await.says("nothing was played").says("played f5");
    club.tap(BOB, &one, "d6").await.refuses("not yours");

    let club = club.restart(Duration::from_hours(48)).await;
    let two = club.tap(ANN, &one, "d6").await.says("played d6");
    club.command(ANN.in_dm(), "study").await.says("played d6");
    let back = club.tap(ANN, &two, "Take back").await.says("played f5");
    let form = club.press(ANN, &back, "Type moves").await.form.unwrap();
    let typed = async |text: &str| {
        club.control(ANN, &back, &form.id, vec![Value::Text(text.into())]).await.messages.remove(0)
    };
    typed("f6 a1").await.refuses("Move 2 (a1)");
    typed("F6 e6").await.says("played e6");
    assert!(
        club.hall
            .store()
            .history(ANN.person(), None, crate::store::Page { number: 0, size: 9 })
            .await
            .unwrap()
            .is_empty()
    );

    let four = club.command(ANN, "study position:h8 a1 i8 a2 j8 a3 k8 g8").await;
    let advised = club.tap(ANN, &four, "Best move").await.says("**l8**");
    club.tap(ANN, &advised, "Play l8").await.says("The game is over");
}

#[tokio::test]
async fn a_study_starts_from_any_move_of_a_match_and_only_where_nothing_is_hidden() {
    let club = Club::open().await;
    let id = club.win("", [ANN, BOB]).await;
    club.command(BOB, &format!("study match:{id} after:3")).await.says("b1").says("To move: **⚪");
    let flying = club.command(ANN, "study game:aeroplane").await;
    assert_ne!(club.tap(ANN, &flying, "Roll").await.text(), flying.text());
    let deploying = club.command(ANN, "study game:junqi").await;
    let second = club.tap(ANN, &deploying, "Ready").await;
    club.tap(ANN, &second, "Ready").await.says("To move");

    let mut four = club.command(ANN, "study game:siguo").await;
    for _ in 0..4 {
        four = club.tap(ANN, &four, "Ready").await;
    }
    club.tap(ANN, &four, "Best move").await.says("💡");

    let dark = club.start("junqi", &[ANN, BOB]).await;
    club.command(ANN, "resign").await;
    club.command(ANN, &format!("study match:{dark}")).await.refuses("no secrets");
    club.command(ANN, "study game:junqi options:mode=dark").await.refuses("no secrets");
}

#[tokio::test]
async fn a_live_rated_match_closes_study_and_review_of_its_game() {
    let club = Club::open().await;
    let review = club.review(ANN, &format!("file:{SGF}")).await;
    let study = club.command(ANN, "study game:gomoku").await;
    club.start("gomoku rated:false", &[ANN, BOB]).await;
    club.command(ANN, "study game:gomoku").await.says("To move");
    club.command(ANN, "resign").await;

    club.start("gomoku", &[ANN.at(FAR_ROOM), BOB.at(FAR_ROOM)]).await;
    for line in ["study game:gomoku", "study", "review moves:h8i9"] {
        club.command(ANN.in_dm(), line).await.refuses("fair play");
    }
    for (card, button) in
        [(&study, "Best move"), (&study, "h8"), (&review, "Step through"), (&review, "Share")]
    {
        club.tap(ANN, card, button).await.refuses("fair play");
    }
    club.command(ANN, "study game:reversi").await.says("To move");
    club.command(CYD, "study game:gomoku").await.says("To move");
    club.command(ANN.at(FAR_ROOM), "resign").await;
    club.tap(ANN, &study, "h8").await.says("h8");
}

#[tokio::test]
async fn a_slow_rated_match_closes_just_its_present_position() {
    let club = Club::open().await;
    let earlier = club.start("gomoku size:9 rated:false", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "e5 d4 e4").await;
    club.command(BOB, "resign").await;
    let overview = club.review(ANN, "").await;
    club.start("gomoku size:9 clock:1d", &[ANN, BOB]).await;
    let empty = club.command(ANN, "study game:gomoku options:size=9").await;
    club.tap(ANN, &empty, "Best move").await.refuses("this position");
    club.play(&[ANN, BOB], "e5 d4").await;

    for line in ["study position:e5d4", "study position:e5f6", "review moves:e5d4e4"] {
        club.command(ANN, &format!("{line} game:gomoku options:size=9"))
            .await
            .refuses("this position");
    }
    club.command(ANN, &format!("study match:{earlier} after:2")).await.refuses("this position");
    let one = club.tap(ANN, &empty, "e5").await;
    club.tap(ANN, &one, "d4").await.refuses("this position");
    club.tap(ANN, &one, "e4").await.says("To move");

    let first = club.tap(ANN, &overview, "Step through").await;
    let third = club.tap(ANN, &first, "+10").await.says("Move 3 of 3").says("this position");
    assert!(third.card.files.is_empty());
    club.tap(ANN, &third, "Try it").await.refuses("this position");
}

#[tokio::test]
async fn todays_puzzles_are_the_same_for_all_and_solving_them_builds_a_streak() {
    let club = Club::open().await;
    club.until_monday().await;
    for kind in Puzzle::kinds() {
        let line = format!("puzzle game:{}", kind.info.name);
        let card = club.command(ANN, &line).await.says("★☆☆☆☆☆☆");
        let works = club.executor.works();
        assert_eq!(club.command(BOB.at(FAR_ROOM), &line).await.file(".png"), card.file(".png"));
        assert!(card.ephemeral && club.executor.works() == works);
        club.solves(ANN, card).await.says("1-day streak");
        club.pass(1).await;
    }
    club.command(ANN, "puzzle").await.says("### Puzzle").says("★★☆☆☆☆☆");

    club.pass(DAY).await;
    let club = club.restart(Duration::ZERO).await;
    let tuesday = club.command(ANN, "puzzle game:minesweeper").await.says("★★☆☆☆☆☆");
    let solved = club.solves(ANN, tuesday).await.says("2-day streak");
    let shared = club.tap(ANN, &solved, "Share").await.says("**ann** · ✅ Solved");
    let answer = club.attempt(ANN).await.puzzle.solution.remove(0);
    assert!(shared.card.files.is_empty() && !shared.ephemeral && !shared.text().contains(&answer));
    assert!(club.tap(CYD, &shared, "Today's Minesweeper").await.ephemeral);

    club.pass(2 * DAY).await;
    let thursday = club.command(ANN, "puzzle game:minesweeper").await;
    club.solves(ANN, thursday).await.says("1-day streak (best 2)");
}

#[tokio::test]
async fn two_taps_at_once_open_one_attempt() {
    let club = Club::open().await;
    let ask = || club.command(ANN, "puzzle game:minesweeper");
    let (one, other) = tokio::join!(ask(), ask());
    assert_eq!(one.taps(), other.says("Daily puzzle").taps());
}

#[tokio::test]
async fn a_moderator_turns_the_daily_card_on_and_off_by_tapping() {
    let club = Club::open().await;
    let given_up = async |who| club.tap(who, &club.command(who, "puzzle").await, "Give up").await;
    assert!(!given_up(BOB).await.labels().contains(&"Post the daily puzzles here"));
    let ann = ANN.managing();
    let panel = club.tap(ann, &given_up(ann).await, "Post the daily").await.says("each day");
    club.board().await.says("Today's puzzles");
    club.tap(ann, &panel, "Stop the daily").await.omits("each day");
}

#[tokio::test]
async fn three_wrong_moves_fail_a_puzzle_and_show_its_solution() {
    let club = Club::open().await;
    club.until_monday().await;
    let mut card = club.command(ANN, "puzzle game:reversi").await;
    let solution = club.attempt(ANN).await.puzzle.solution;
    let wrong = card
        .labels()
        .into_iter()
        .find(|label| label.len() == 2 && *label != solution[0])
        .unwrap()
        .to_owned();
    for left in ["2 tries left", "1 try left"] {
        card = club.tap(ANN, &card, &wrong).await.says("❌").says(left).omits("solution");
    }
    let failed = club
        .tap(ANN, &card, &wrong)
        .await
        .says("Not solved")
        .says(&solution.join(" "))
        .omits("streak");
    club.tap(ANN, &card, &solution[0]).await.says("Not solved");
    club.pass(1).await;
    let another = club.tap(ANN, &failed, "Another puzzle").await.says("### Puzzle · Reversi");
    club.tap(ANN, &another, "Give up").await.says("The solution");
    club.tap(ANN, &another, "Today's Reversi").await.says("Not solved");
}

#[tokio::test]
async fn a_room_that_asks_gets_one_card_a_day_by_its_own_clock() {
    let club = Club::open().await;
    club.until_monday().await;
    let cards = async |club: &Club| {
        club.hall.puzzles.post_cards().await.unwrap();
        club.messages(ANN.channel()).await
    };
    let room =
        crate::store::Room { timezone: "Asia/Shanghai".into(), ..crate::store::Room::default() };
    club.hall.save_room((1.into(), ANN.channel()), room, None).await.unwrap();
    assert!(cards(&club).await.is_empty());
    club.command(ANN.managing(), "room puzzle:daily").await;
    let monday = club.board().await.says("**Gomoku**: nobody").says("★☆☆☆☆☆☆");
    club.solves(BOB, club.tap(BOB, &monday, "Today's Minesweeper").await).await;
    club.board().await.says("**Minesweeper**: solved by bob.");

    // Midnight in Shanghai is at 16:00 in UTC.
    let club = club.restart(Duration::from_hours(3)).await;
    assert_eq!(cards(&club).await.len(), 1);
    club.pass(2 * 3_600).await;
    let tuesday = Day(club.attempt(BOB).await.day.unwrap().0 + 1).to_string();
    assert_eq!(cards(&club).await.len(), 2);
    club.board().await.says(&tuesday).omits("bob");
    club.command(BOB, "puzzle game:minesweeper").await.says(&tuesday);

    club.command(ANN.managing(), "room puzzle:off").await;
    club.pass(DAY).await;
    assert_eq!(cards(&club).await.len(), 2);
}

#[tokio::test]
async fn privacy_covers_studies_reviews_and_puzzles() {
    let club = Club::open().await;
    club.command(ANN.managing(), "room puzzle:daily").await;
    let study = club.command(BOB, "study position:f5d6").await;
    club.review(BOB, &format!("file:{SGF}")).await;
    club.solves(BOB, club.command(BOB, "puzzle game:minesweeper").await).await;
    club.pass(1).await;
    club.tap(BOB, &club.board().await.says("bob"), "Today's Reversi").await;

    let exported = async || -> serde_json::Value {
        serde_json::from_slice(club.command(BOB, "privacy export").await.file(".json")).unwrap()
    };
    let counts = |export: &serde_json::Value| {
        ["studies", "reviewed_games", "puzzles", "named_on_puzzle_cards_in"]
            .map(|key| export[key].as_array().unwrap().len())
    };
    let export = exported().await;
    assert_eq!((counts(&export), &export["puzzle_record"]["solved"]), ([1, 1, 2, 1], &1.into()));
    assert_eq!(export["studies"][0]["moves"], serde_json::json!(["f5", "d6"]));
    let open = export["puzzles"][0].to_string();
    assert!(open.contains("reversi") && !open.contains("solution"), "{open}");

    club.tap(BOB, &club.command(BOB, "privacy delete").await, "Delete my data").await;
    club.board().await.omits("bob");
    club.tap(BOB, &study, "Take back").await.refuses("no longer kept");
    // The next person may be given the same key, and must inherit nothing.
    club.command(BOB, "settings text-boards:true").await;
    let export = exported().await;
    assert_eq!((counts(&export), &export["puzzle_record"]["solved"]), ([0; 4], &0.into()));
    assert!(club.command(BOB, "study game:reversi").await.says("```").card.files.is_empty());
}
