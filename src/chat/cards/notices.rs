//! A table's messages other than its boards.

use super::{AtTable, game_name, outline};
use crate::chat::Card;
use crate::chat::pen::{Pen, countdown, mention};
use crate::chat::press::{Button, Face};
use crate::hall::Table;
use crate::ids::{PersonId, TableId};
use crate::rules::{Seat, Tone};
use crate::store::{Nudge, Presence};
use crate::words::{Language, say};

/// Calls `person`, who sits in `seat`, to the board at `link`.
pub fn ping(
    table: &Table,
    (seat, person): (Seat, PersonId),
    nudge: Nudge,
    language: Language,
    link: String,
) -> Card {
    let mut pen = Pen::naming(language, &table.sheet.players);
    let (who, game) = (mention(person), game_name(&table.sheet.game));
    let deadline = table.in_play().and_then(|game| Some(game.turn(seat)?.deadline));
    let when = countdown(deadline.or(table.sheet.affairs.expires_at).unwrap_or_default());
    pen.line(&match (table.player(seat).presence, nudge) {
        (Presence::Invited, _) => say!("ping-invited", who = who, host = Seat::FIRST, game = game),
        (Presence::Unready, _) => say!("ping-ready", who = who, game = game, when = when),
        (_, Nudge::Ping) if table.in_play().is_none() => {
            say!("ping-rematch", who = who, game = game)
        }
        (_, Nudge::Ping) if table.is_setting_up() => {
            say!("ping-set-up", who = who, game = game)
        }
        (_, Nudge::Ping) => say!("ping-turn", who = who, game = game),
        (_, Nudge::Warning) => say!("ping-warning", who = who, game = game, when = when),
    });
    pen.ping(person);
    pen.row(pen.link(&say!("button-to-board"), link));
    pen.finish()
}

/// Stands in the room while the match is played in its thread.
pub fn signpost(table: &Table, link: String) -> Card {
    let mut pen = Pen::new(table.sheet.affairs.language);
    pen.line(&say!("signpost", table = outline(&table.sheet)));
    pen.small(&say!("print-table", id = table.sheet.id.to_string()));
    let watch = AtTable(table.sheet.id, Face::Aside).press(Button::Look);
    pen.buttons([
        pen.link(&say!("button-to-board"), link),
        pen.button(&say!("button-watch"), &watch, Tone::Plain),
    ]);
    pen.finish()
}

/// The table cannot be read, so its language is unknown and the notice is in all of them.
pub fn set_aside(id: TableId) -> Card {
    let mut pen = Pen::new(Language::English);
    for language in Language::ALL {
        let notice = Pen::new(language).plain(&say!("set-aside"));
        pen.line(&crate::words::Phrase::literal(notice));
    }
    pen.small(&say!("print-table", id = id.to_string()));
    pen.finish()
}
