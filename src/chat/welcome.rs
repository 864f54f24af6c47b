//! The one card with which the bot introduces itself.

use super::Card;
use super::builder::CardBuilder;
use super::cards::game_name;
use super::commands::set_up;
use super::press::Press;
use crate::games;
use crate::rules::{Kind, Tone};
use crate::words::{Language, say};

pub fn welcome(language: Language) -> Card {
    let mut card = CardBuilder::new(language);
    card.heading(&say!("help-title"));
    card.line(&say!("welcome"));
    let game = |kind: &Kind| {
        card.button(
            &game_name(kind.info.name),
            &Press::SetUp(set_up::defaults(*kind)),
            Tone::Primary,
        )
    };
    let games: Vec<_> = games::ALL.iter().map(game).collect();
    card.buttons(games);
    card.buttons([
        card.button(&say!("button-learn-any"), &Press::Learn, Tone::Good),
        card.button(&say!("button-help"), &Press::Help, Tone::Plain),
    ]);
    card.finish()
}
