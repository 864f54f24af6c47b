//! A game's pad as a card's controls, wherever it is shown: at a table, in a lesson, in an editor.

use crate::chat::Control;
use crate::chat::builder::CardBuilder;
use crate::chat::press::Press;
use crate::rules::{Key, Pad, Row, Tap};

/// The first row holds the card's `own` buttons and then the pad's tools, so that a pad which grows
/// and shrinks below it moves neither.
pub fn add_pad(
    card: &mut CardBuilder,
    own: Vec<Control>,
    pad: &Pad,
    press: impl Fn(&Tap) -> Press,
) {
    let buttons = |card: &CardBuilder, keys: &[Key]| -> Vec<_> {
        keys.iter().map(|key| card.button(&key.label, &press(&key.tap), key.tone)).collect()
    };
    card.buttons(own.into_iter().chain(buttons(card, &pad.tools)));
    for row in &pad.rows {
        match row {
            Row::Buttons(keys) => card.buttons(buttons(card, keys)),
            Row::Menu(title, keys) => {
                card.menu(
                    title,
                    keys.iter().map(|key| (key.label.clone(), press(&key.tap), false)),
                );
            }
        }
    }
}
