//! One tap a move: a key for each legal square, in the order of their names.

use super::Squares;
use crate::rules::{Key, Pad, Row};
use crate::words::say;

/// When there are more moves than buttons, the last row is a menu of the rest.
pub fn offering(moves: Squares) -> Pad {
    let mut keys: Vec<_> = moves.by_name().iter().map(Key::play).collect();
    let menu = (keys.len() > Pad::MOST_ROWS * Pad::MOST_BUTTONS).then(|| {
        let rest = keys.split_off((Pad::MOST_ROWS - 1) * Pad::MOST_BUTTONS);
        Row::Menu(say!("reversi-more-squares", first = rest[0].label.clone()), rest)
    });
    Pad::new(None, Row::wrap(&keys).chain(menu).collect())
}
