//! A match in words: what happened, and how things stand.

use super::state::Move;
use super::{Colour, ReversiView};
use crate::rules::{Headline, Seat, Urgency};
use crate::words::{Phrase, say};

pub fn tell(view: &ReversiView) -> Vec<Phrase> {
    [news(view), pass(view), ending(view), Some(tally(view))].into_iter().flatten().collect()
}

/// The badges have the tally.
pub fn headlines(view: &ReversiView) -> Vec<Headline> {
    news(view).into_iter().chain(pass(view)).map(|line| Urgency::Normal.of(line)).collect()
}

fn pass(view: &ReversiView) -> Option<Phrase> {
    view.game.passer().map(|colour| say!("reversi-passed", colour = colour))
}

pub fn badge(view: &ReversiView, seat: Seat) -> Phrase {
    let colour = Colour::of(seat);
    let score = view.game.now.score(colour);
    match colour {
        Colour::Black => say!("reversi-badge-black", score = score),
        Colour::White => say!("reversi-badge-white", score = score),
    }
}

/// The opponent's moves since the reader's last, or else the reader's last.
fn news(view: &ReversiView) -> Option<Phrase> {
    let turns = &view.game.turns;
    let reader = view.viewer.unwrap_or(view.game.now.mover);
    let unseen = turns.iter().rev().take_while(|turn| turn.colour != reader).count();
    Some(match &turns[turns.len().checked_sub(unseen.max(1))?..] {
        &[Move { colour, square, flips }] => {
            say!("reversi-played", colour = colour, square = square, count = flips.len())
        }
        run => say!(
            "reversi-played-on",
            colour = reader.other(),
            passer = reader,
            squares = run.iter().map(|turn| turn.square).collect::<Vec<_>>(),
            count = run.iter().map(|turn| turn.flips.len()).sum::<u32>(),
        ),
    })
}

pub fn tally(view: &ReversiView) -> Phrase {
    let now = view.game.now;
    let [black, white] = Colour::BOTH.map(|colour| now.score(colour));
    if now.is_over() {
        say!("reversi-final-score", black = black, white = white)
    } else {
        say!("reversi-tally", black = black, white = white, empty = now.board.empties().len())
    }
}

fn ending(view: &ReversiView) -> Option<Phrase> {
    let now = view.game.now;
    now.is_over().then(|| match (now.board.empties().len(), now.leader()) {
        (0, _) => say!("reversi-full"),
        (count, Some(winner)) => say!("reversi-stuck", count = count, winner = winner),
        (_, None) => say!("reversi-stuck-level"),
    })
}
