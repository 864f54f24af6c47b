//! The controls of cards that come in pages, or for one game at a time.

use super::game_name;
use crate::chat::Control;
use crate::chat::builder::CardBuilder;
use crate::chat::press::Press;
use crate::games;
use crate::rules::Tone;
use crate::words::{Phrase, say};

/// Buttons to the pages on either side, greyed where there is none.
pub fn turn_pages(
    card: &CardBuilder,
    page: u32,
    has_more: bool,
    press: impl Fn(u32) -> Press,
) -> [Control; 2] {
    let back = page.checked_sub(1).map_or(Press::Off, &press);
    let on = if has_more { press(page + 1) } else { Press::Off };
    [("◀", back), ("▶", on)]
        .map(|(sign, press)| card.button(&Phrase::literal(sign), &press, Tone::Plain))
}

/// A menu of all games together, and of each.
pub fn add_game_menu(
    card: &mut CardBuilder,
    shown: Option<&str>,
    press: impl Fn(Option<String>) -> Press,
) {
    let games = [None].into_iter().chain(games::ALL.iter().map(|kind| Some(kind.info.name)));
    let item = |game: Option<&str>| {
        (game.map_or(say!("all-games"), game_name), press(game.map(str::to_owned)), game == shown)
    };
    card.menu(&say!("option-game"), games.map(item));
}
