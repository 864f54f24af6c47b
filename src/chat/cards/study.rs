//! A study's card.

use super::solo::Solo;
use super::{game_name, options};
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::practice::{AtWorksheet, StudyButton};
use crate::chat::press::Press;
use crate::hall::Error;
use crate::line::{Line, mover};
use crate::rules::{Advice, Look, Match, Tone, Viewer};
use crate::store::{Style, Worksheet};
use crate::words::{Phrase, say};

/// What one answer adds to the card, and the next leaves out.
#[derive(Default)]
pub struct Passing {
    pub draft: String,
    pub advice: Option<Advice<String>>,
    pub remark: Option<Phrase>,
}

/// `game` is the match at the end of the study's line.
pub fn card(
    study: &Worksheet<Line>,
    game: &Match,
    style: Style,
    passing: Passing,
) -> Result<Card, Error> {
    let (line, mut card) = (&study.content, CardBuilder::new(style.language));
    let press = |button| Press::Study(AtWorksheet(study.id, study.revision), button);
    let to_move = mover(game).ok();
    // The public's board never turns round, but it has no controls for a secret set-up.
    let view = game
        .view(to_move.filter(|_| game.position().preparing()).map_or(Viewer::Public, Viewer::Seat));
    let look = Look { language: style.language, draft: &passing.draft, ..Look::default() };

    card.heading(&say!("study-title", game = game_name(line.game())));
    let print = options(line.kind()?, line.options(), &[]);
    card.small(&dotted(print.into_iter().chain([say!("study-print")]).chain(passing.remark)));
    card.lines(view.shown().story(&look));
    card.line(&match to_move {
        Some(seat) => say!("study-to-move", side = view.shown().badge(seat)),
        None => say!("study-over"),
    });
    if let Some(Advice { action, reason, .. }) = &passing.advice {
        card.line(&say!("study-best", action = action.as_str(), reason = reason.clone()));
    }

    let when = |wanted: bool, button| if wanted { press(button) } else { Press::Off };
    let own = [
        (say!("study-button-back"), when(line.taken_back().is_some(), StudyButton::TakeBack)),
        (say!("study-button-best"), when(to_move.is_some(), StudyButton::Best)),
        (say!("study-button-type"), when(to_move.is_some(), StudyButton::AskMoves)),
    ];
    let (play, step) =
        (|text| press(StudyButton::Move(text)), |draft| press(StudyButton::Step(draft)));
    Solo { view: view.shown(), look, text_boards: style.text_boards, play: &play, step: &step }
        .add(&mut card, own);
    if let Some(Advice { action, .. }) = passing.advice {
        card.row(card.button(
            &say!("study-button-play", action = action.as_str()),
            &play(action),
            Tone::Good,
        ));
    }
    Ok(card.finish())
}
