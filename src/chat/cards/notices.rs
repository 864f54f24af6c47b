//! A table's messages other than its boards.

use super::{AtTable, game_name, outline};
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, countdown, mention};
use crate::chat::press::{Button, CardKind};
use crate::ids::{PersonId, TableId};
use crate::rules::{Seat, Tone};
use crate::table::{Nudge, Presence, Table};
use crate::words::{Language, say};

/// Calls a player to the board at `link`.
pub fn ping(table: &Table, person: PersonId, by_dm: bool, link: String) -> Card {
    let seat = table.players.seat_of(person).expect("only players are called");
    let player = &table.players[seat];
    let reader = player.person().filter(|_| by_dm);
    let mut card = CardBuilder::naming(
        reader.map_or(table.language, |reader| reader.language),
        &table.players,
    );
    let (who, game) = (mention(person), game_name(table.kind().info.name));
    let deadline = table.stage.in_play().and_then(|game| Some(game.turn(seat)?.deadline));
    let when = countdown(
        deadline.or(table.stage.lobby().map(|lobby| lobby.expires_at)).unwrap_or_default(),
    );
    card.line(&match (player.presence, player.call.nudge.unwrap_or(Nudge::Ping)) {
        (Presence::Invited, _) => say!("ping-invited", who = who, host = Seat::FIRST, game = game),
        (Presence::Unready, _) => say!("ping-ready", who = who, game = game, when = when),
        (_, Nudge::Ping) if table.stage.in_play().is_none() => {
            say!("ping-rematch", who = who, game = game)
        }
        (_, Nudge::Ping) if table.is_setting_up() => {
            say!("ping-set-up", who = who, game = game)
        }
        (_, Nudge::Ping) => say!("ping-turn", who = who, game = game),
        (_, Nudge::Warning) => say!("ping-warning", who = who, game = game, when = when),
    });
    card.ping(person);
    card.row(card.link(&say!("button-to-board"), link));
    card.finish()
}

/// Stands in the room while the match is played in its thread.
pub fn signpost(table: &Table, link: String) -> Card {
    let mut card = CardBuilder::new(table.language);
    card.line(&say!("signpost", table = outline(&table.summary())));
    card.small(&say!("print-table", id = table.id.to_string()));
    let watch = AtTable(table.id, CardKind::Menu).press(Button::Look);
    card.buttons([
        card.link(&say!("button-to-board"), link),
        card.button(&say!("button-watch"), &watch, Tone::Plain),
    ]);
    card.finish()
}

/// Stands in for a board that can no longer be kept up to date. It stays true for ever.
pub fn expired(table: &Table, language: Language) -> Card {
    let mut card = CardBuilder::new(language);
    card.line(&outline(&table.summary()));
    card.line(&say!("board-expired"));
    AtTable(table.id, CardKind::SeatBoard)
        .buttons(&mut card, [(say!("button-refresh"), Button::Look, Tone::Primary)]);
    card.finish()
}

/// The table cannot be read, so its language is unknown and the notice is in all of them.
pub fn set_aside(id: TableId) -> Card {
    let mut card = CardBuilder::new(Language::English);
    for language in Language::ALL {
        let notice = CardBuilder::new(language).plain(&say!("set-aside"));
        card.line(&crate::words::Phrase::literal(notice));
    }
    card.small(&say!("print-table", id = id.to_string()));
    card.finish()
}
