//! A board on which one person plays away from any table: a study's, or a puzzle's.

use crate::chat::builder::CardBuilder;
use crate::chat::press::Press;
use crate::rules::{Key, Look, Row, Tap, Tone, View};
use crate::words::Phrase;

pub struct Solo<'a> {
    pub view: &'a dyn View,
    pub look: Look<'a>,
    pub text_boards: bool,
    /// The press that plays a move, and the one that shows a draft.
    pub play: &'a dyn Fn(String) -> Press,
    pub step: &'a dyn Fn(String) -> Press,
}

impl Solo<'_> {
    /// Adds the board, a row of the card's `own` buttons, and the pad. That leaves one row free.
    pub fn add(&self, card: &mut CardBuilder, own: impl IntoIterator<Item = (Phrase, Press)>) {
        let pad = self.view.pad(&self.look);
        card.lines(pad.prompt);
        if self.text_boards {
            card.block(&self.view.text_board(&self.look));
        } else {
            card.attach(
                "board.png".into(),
                self.view.picture(&self.look).png(),
                &self.view.alt_text(&self.look),
            );
        }
        let own: Vec<_> = own
            .into_iter()
            .map(|(label, press)| card.button(&label, &press, Tone::Plain))
            .collect();
        card.buttons(own);
        for row in &pad.rows {
            match row {
                Row::Buttons(keys) => {
                    let button =
                        |key: &Key| card.button(&key.label, &self.press(&key.tap), key.tone);
                    card.buttons(keys.iter().map(button).collect::<Vec<_>>());
                }
                Row::Menu(title, keys) => {
                    card.menu(
                        title,
                        keys.iter().map(|key| (key.label.clone(), self.press(&key.tap), false)),
                    );
                }
            }
        }
    }

    /// Notes are for secrets, which these boards lack.
    fn press(&self, tap: &Tap) -> Press {
        match tap.clone() {
            Tap::Play(text) => (self.play)(text),
            Tap::Step(draft) => (self.step)(draft),
            Tap::Note(_) | Tap::Off => Press::Off,
        }
    }
}
