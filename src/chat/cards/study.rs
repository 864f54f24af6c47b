//! A study's card.

use super::loose_board::{LooseBoard, Surface};
use super::naming::{game_name, notable};
use super::pad::add_pad;
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::practice::{AtWorksheet, StudyButton};
use crate::chat::press::Press;
use crate::hall::Error;
use crate::line::{Line, mover};
use crate::review::{Diagram, Pointer};
use crate::rules::{Advice, Look, Match, Pad, Tap, Tone, Viewer};
use crate::store::Worksheet;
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
    surface: Surface,
    Passing { draft, advice, remark }: Passing,
) -> Result<Card, Error> {
    let (line, mut card) = (&study.content, CardBuilder::new(surface.style.language));
    let to_move = mover(game).ok();
    // The public's board never turns round, but it has no controls for a secret set-up.
    let viewer =
        to_move.filter(|_| game.position().preparing()).map_or(Viewer::Public, Viewer::Seat);
    let best = advice.as_ref().map(|advice| (Pointer::Best, advice.action.as_str()));
    let diagram = Diagram::new(game.view(viewer), best.as_slice());
    let (view, look) = (diagram.view.shown(), diagram.look(card.language()));
    let look = if advice.is_some() { look } else { Look { draft: &draft, ..look } };
    let pad = view.pad(&look);

    card.heading(&say!("study-title", game = game_name(line.game())));
    let print = notable(line.kind()?, line.options());
    card.small(&dotted(print.into_iter().chain([say!("study-print")]).chain(remark)));
    card.lines(view.story(&look));
    card.line(&match to_move {
        Some(seat) => say!("study-to-move", side = view.badge(seat)),
        None => say!("study-over"),
    });
    card.lines(match &advice {
        Some(Advice { action, reason, .. }) => {
            Some(say!("study-best", action = action.as_str(), reason = reason.clone()))
        }
        None => pad.prompt.clone(),
    });

    let press = |button| Press::Study(AtWorksheet(study.id, study.revision), button);
    let when = |wanted: bool, button| if wanted { press(button) } else { Press::Off };
    let tap = |tap: &Tap| match tap.clone() {
        Tap::Play(text) => press(StudyButton::Move(text)),
        Tap::Step(draft) => press(StudyButton::Step(draft)),
        Tap::Note(_) | Tap::Off => Press::Off,
    };
    let back = when(line.taken_back().is_some(), StudyButton::TakeBack);
    let best = when(to_move.is_some(), StudyButton::Best);
    let own = vec![
        card.button(&say!("study-button-back"), &back, Tone::Plain),
        card.button(&say!("study-button-best"), &best, Tone::Plain),
    ];
    add_pad(&mut card, own, &pad, tap);
    let typing = when(to_move.is_some(), StudyButton::AskMoves);
    let typing = card.button(&say!("study-button-type"), &typing, Tone::Plain);
    let play = advice.as_ref().filter(|it| it.action.len() <= Pad::LONGEST_TAP).map(|advice| {
        let label = say!("study-button-play", action = advice.action.as_str());
        card.button(&label, &press(StudyButton::Move(advice.action.clone())), Tone::Good)
    });
    card.buttons([typing].into_iter().chain(play));
    LooseBoard { pointers: &diagram.pointers, ..LooseBoard::of(view, look) }
        .add(&mut card, surface, tap);
    Ok(card.finish())
}
