//! What a newcomer meets: lessons, rules, setting a table up, and layouts outside a match.

use super::club::{ANN, BOB, Club, Member};
use super::pretend::Message;
use crate::chat::Value;
use crate::chat::press::{LayoutStep, LessonStep, Press, Unsaved};
use crate::games;
use crate::words::Language;

const WALL: &str = "DKCJG/X.E.M/CK.EB/D.X.E/BNJKL/NFNLL";
const RUSH: &str = "MLDKG/D.E.B/XC.JX/B.K.E/EJCNK/LLNFN";

/// Each of a card's controls, by its label and what it stands for.
fn presses(card: &Message) -> Vec<(&str, Press)> {
    let taps = card.taps().into_iter();
    taps.filter_map(|(label, id, value)| Some((label, Press::read(value.unwrap_or(id))?))).collect()
}

fn answer<'a>(card: &'a Message, answers: &[&str]) -> Option<&'a str> {
    let is_right = |press: &Press| matches!(press, Press::Lesson(.., LessonStep::Try(text)) if answers.contains(&text.as_str()));
    presses(card).into_iter().find(|(_, press)| is_right(press)).map(|(label, _)| label)
}

#[tokio::test]
async fn every_lesson_is_played_through_by_tapping() {
    let club = Club::open().await;
    for (kind, language) in games::ALL.iter().zip(Language::ALL.into_iter().cycle()) {
        let who = Member { language, ..ANN };
        let mut card = club.command(who, &format!("learn game:{}", kind.info.name)).await;
        for lesson in kind.info.lessons {
            let task = card.clone();
            let mut steps = presses(&task)
                .into_iter()
                .filter(|(_, press)| matches!(press, Press::Lesson(.., LessonStep::Show(_))));
            while answer(&card, lesson.answers).is_none() {
                card = club.tap(who, &task, steps.next().expect(lesson.task).0).await;
            }
            let solved =
                club.tap(who, &card, answer(&card, lesson.answers).unwrap()).await.says("✅");
            assert!(solved.ephemeral && solved.id == task.id && !solved.file(".png").is_empty());
            card = club.tap(who, &solved, solved.labels()[0]).await;
        }
        assert!(presses(&card).iter().any(|(_, press)| matches!(press, Press::Play(..))));
    }
}

#[tokio::test]
async fn a_wrong_answer_keeps_the_position_and_the_right_one_can_be_shown() {
    let club = Club::open().await;
    let task = club.tap(ANN, &club.command(ANN, "learn").await, "Gomoku").await;
    let wrong = club.tap(ANN, &task, "g4").await.says("Not **g4**");
    assert_eq!(wrong.file(".png"), task.file(".png"));
    club.tap(ANN, &wrong, "Show me").await.says("It is **g5**");
}

#[tokio::test]
async fn the_rules_of_any_mode_are_shown_by_its_word_its_name_or_a_tap() {
    let club = Club::open().await;
    assert_eq!(club.suggestions(ANN, "rules game:junqi mode:").await, ["dark", "open", "flip"]);
    for mode in ["flip", "翻棋"] {
        club.command(ANN, &format!("rules game:junqi mode:{mode}")).await.says("face down");
    }
    let usual = club.command(ANN, "rules game:gomoku").await.omits("Renju");
    club.tap(ANN, &usual, "Renju").await.says("two open threes");
    club.command(ANN, "rules game:gomoku mode:flip").await.refuses("no such mode");
}

#[tokio::test]
async fn more_has_the_terms_the_whole_commitment_the_log_and_the_legend() {
    let club = Club::open().await;
    let id = club.start("junqi mode:flip", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "a1 a2").await;
    let (board, commitment) =
        (club.board().await, club.table(id).await.setup().secret.commitment());
    let board = board.says(&commitment[..16]).omits(&commitment[..17]).omits(&id.to_string());
    let more = club.tap(BOB, &board, "More").await.says(&commitment).says(&id.to_string());
    let more = more.says("2m a move").says("flip a1, flip a2");
    club.tap(BOB, &more, "Legend").await.says("**9** 司令 Marshal");
}

#[tokio::test]
async fn the_clock_the_side_and_rating_are_chosen_by_tapping() {
    let club = Club::open().await;
    let mut card =
        club.tap(ANN, &club.command(ANN, "help").await, "Gomoku").await.says("Which rows win");
    for label in ["▸", "5+3", "side: Second", "rated: off"] {
        let found =
            card.labels().into_iter().find(|it| it.to_lowercase().contains(&label.to_lowercase()));
        card = club.tap(ANN, &card, found.expect(label)).await.says("Whether you move first");
    }
    let lobby = club.tap(ANN, &card, "Open a table").await.says("5+3 clock · unrated");
    club.tap(BOB, &lobby, "Join").await.says("**bob** to move");
}

#[tokio::test]
async fn a_set_up_button_of_the_first_release_still_opens_a_table() {
    let club = Club::open().await;
    let help = club.command(ANN, "help").await;
    let id = r#"{"play":[["gomoku",[2,null,null]],"easy"]}"#;
    club.control(ANN, &help, id, Vec::new()).await.messages.remove(0).says("Renju").is_public();
}

#[tokio::test]
async fn a_private_lobby_says_when_it_has_closed() {
    let club = Club::open().await;
    club.command(ANN, "play gomoku").await;
    let own = club.command(ANN, "board").await.says("Waiting for players");
    club.command(ANN, "leave").await;
    assert!(club.now(&own).await.is_none_or(|own| !own.labels().contains(&"Join")));
}

#[tokio::test]
async fn a_layout_is_edited_outside_a_match_and_saving_over_one_asks_first() {
    let club = Club::open().await;
    club.command(ANN, &format!("layout save name:Wall layout:{WALL}")).await;
    let list = club.command(ANN, "layout list").await;
    let editor = club.tap(ANN, &list, "Edit").await;
    assert_eq!(editor.file(".png"), list.file(".png"));
    assert!(!editor.labels().contains(&"Ready"));
    let swapped = club.tap(ANN, &club.tap(ANN, &editor, "a6").await, "b6").await;
    let question = club.tap(ANN, &swapped, "Wall").await.says("Replace it?");
    club.command(ANN, "layout list").await.says(WALL);
    club.tap(ANN, &question, "Replace").await.says("Saved");
    club.command(ANN, "layout list").await.says("KDCJG/");

    club.command(ANN, &format!("layout save name:wall layout:{RUSH}")).await.says("Replace it?");
    let form = Press::Layouts(LayoutStep::Save(Unsaved("junqi".into(), RUSH.into()))).id();
    club.control(ANN, &editor, &form, vec![Value::Text("Rush".into())]).await;
    club.command(ANN, "layout list").await.says("KDCJG/").says(RUSH);
}

#[tokio::test]
async fn a_rematch_offers_the_last_layout() {
    let club = Club::open().await;
    club.start("junqi computer:easy", &[ANN]).await;
    club.command(ANN, &format!("layout load layout:{RUSH}")).await;
    club.command(ANN, "resign").await;
    club.command(ANN, "rematch").await;
    club.press(ANN.in_dm(), &club.board_at(ANN.in_dm()).await, "Use my last layout").await;
    club.command(ANN, "layout save name:again").await;
    club.command(ANN, "layout list").await.says(RUSH);
}

#[tokio::test]
async fn only_a_faster_clearing_is_announced_as_a_best_time() {
    let club = Club::open().await;
    for (seconds, is_best) in [(60, true), (90, false), (30, true)] {
        let id = club.start("minesweeper", &[ANN]).await;
        club.command(ANN, "move move:e5").await;
        club.pass(seconds).await;
        let field = club.table(id).await.stage.started().unwrap().position().to_text().unwrap();
        let rows = ('a'..).zip(field.split('/'));
        let safe = rows.flat_map(|(letter, row)| {
            row.match_indices('.').map(move |(at, _)| format!("{letter}{}", at + 1))
        });
        for cell in safe.collect::<Vec<_>>() {
            club.command(ANN, &format!("move move:{cell} table:{id}")).await;
        }
        let board = club.command(ANN, &format!("board table:{id}")).await.says("Cleared");
        assert_eq!(board.text().contains("new best time"), is_best, "{seconds}");
    }
}
