//! A table's messages other than its boards.

use super::offers::accept_label;
use super::{AtTable, game_name, outline, result};
use crate::chat::Card;
use crate::chat::builder::{CardBuilder, countdown, mention};
use crate::chat::press::{Button, CardKind};
use crate::ids::{PersonId, TableId};
use crate::rules::{Seat, Tone};
use crate::store::Screen;
use crate::table::{Nudge, Player, Presence, Proposal, Table};
use crate::words::{Language, Phrase, say};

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
        (_, Nudge::Offer) => match table.stage.offer().map(|offer| offer.proposal) {
            Some(Proposal::Undo) => say!("ping-offer-undo", who = who, game = game),
            Some(Proposal::Pause) => say!("ping-offer-pause", who = who, game = game),
            _ => say!("ping-offer-draw", who = who, game = game),
        },
        (_, Nudge::PauseEnding) => {
            let when =
                countdown(table.stage.pause().map(|pause| pause.ends_at).unwrap_or_default());
            say!("ping-pause-ending", who = who, game = game, when = when)
        }
        (_, Nudge::Result) => say!("ping-result", who = who, game = game),
        (_, Nudge::Warning) => say!("ping-warning", who = who, game = game, when = when),
    });
    card.ping(person);
    card.lines(result(&table.summary()).filter(|_| player.call.nudge == Some(Nudge::Result)));
    let at = AtTable(table.id, CardKind::Menu);
    let button = |(label, button, tone): (Phrase, Button, Tone)| {
        card.button(&label, &at.press(button), tone)
    };
    let mut buttons: Vec<_> = answers(table, player).into_iter().map(button).collect();
    buttons.push(card.link(&say!("button-to-board"), link));
    card.buttons(buttons);
    card.finish()
}

/// The buttons of a ping that asks a question.
fn answers(table: &Table, player: &Player) -> Vec<(Phrase, Button, Tone)> {
    let offer = table.stage.offer().filter(|_| player.call.nudge == Some(Nudge::Offer));
    let (yes, no) = match (player.presence, offer) {
        (Presence::Invited, _) => {
            (("button-accept", Button::Join), ("button-decline", Button::StandUp))
        }
        (Presence::Unready, _) => {
            (("button-ready", Button::Join), ("button-leave", Button::StandUp))
        }
        (_, Some(offer)) => (
            (accept_label(offer.proposal), Button::Accept(offer.proposal)),
            ("button-decline", Button::Decline),
        ),
        (_, None) => return Vec::new(),
    };
    vec![(say!(yes.0), yes.1, Tone::Good), (say!(no.0), no.1, Tone::Plain)]
}

/// Stands in the room while the match is played in its thread.
pub fn signpost(table: &Table, link: String) -> Card {
    let mut card = CardBuilder::new(table.language);
    card.line(&say!("signpost", table = outline(&table.summary())));

    let watch = AtTable(table.id, CardKind::Menu).press(Button::Look);
    card.buttons([
        card.link(&say!("button-to-board"), link),
        card.button(&say!("button-watch"), &watch, Tone::Plain),
    ]);
    card.finish()
}

/// Stands in for a board that can no longer be kept up to date. It stays true for ever.
pub fn expired(table: &Table, screen: Screen, language: Language) -> Card {
    let mut card = CardBuilder::naming(language, &table.players);
    card.line(&outline(&table.summary()));
    let is_public = !screen.is_ephemeral();
    if let Some(game) = table.stage.in_play().filter(|_| is_public)
        && let Some(turn) = game.to_move().iter().find_map(|seat| game.turn(seat))
    {
        let players: Vec<_> = game.to_move().iter().collect();
        card.line(&say!("guest-last-turn", players = players, when = countdown(turn.since)));
    }
    card.line(&say!("board-expired"));
    AtTable(table.id, if is_public { CardKind::PublicBoard } else { CardKind::SeatBoard })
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
