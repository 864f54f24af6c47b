//! The small private cards of a table: More, the log, a hint, and the question before resigning.

use super::acting::Acting;
use crate::chat::Card;
use crate::chat::builder::CardBuilder;
use crate::chat::cards::{self, AtTable, outline, routine_label};
use crate::chat::press::{Button, CardKind};
use crate::chat::reply::{Answered, Reply};
use crate::chat::screens::own_screen;
use crate::rules::{Match, Pad, Seat, Tone, Viewer};
use crate::table::{Presence, Proposal, Rejection, Table};
use crate::words::{Phrase, say};

pub async fn more(Acting { cx, table, .. }: &Acting<'_>) -> Answered {
    let at = AtTable(table.id, CardKind::Menu);
    let mut card = CardBuilder::naming(cx.request.language, &table.players);
    card.line(&say!("bold", text = outline(&table.summary())));
    cards::write_details(&mut card, table, table.players.viewer(cx.caller_id()));
    let seat = table
        .players
        .seat_of(cx.caller_id())
        .filter(|seat| table.players[*seat].presence != Presence::Gone);
    let playing = seat.zip(table.stage.in_play());
    let mut buttons = vec![
        (say!("button-rules"), Button::Rules, Tone::Plain),
        (say!("button-legend"), Button::Legend, Tone::Plain),
        (say!("button-log"), Button::Log, Tone::Plain),
        (say!("button-board"), Button::Look, Tone::Plain),
    ];
    buttons.extend(playing.map(|(seat, game)| {
        if game.is_in(seat) {
            (say!("button-resign"), Button::AskResign, Tone::Danger)
        } else {
            (say!("button-leave"), Button::Leave, Tone::Plain)
        }
    }));
    at.buttons(&mut card, buttons);
    if let Some((seat, game)) = seat.zip(table.stage.game()) {
        at.buttons(&mut card, choices(table, game, seat));
    }
    if playing.is_some() && table.is_setting_up() {
        let saved = cx.store().layouts(cx.caller_id()).await?;
        let saved =
            saved.into_iter().filter(|layout| layout.game == table.kind().info.layout_list());
        let item =
            |name: String| (Phrase::literal(name.as_str()), at.press(Button::Layout(name)), false);
        card.menu(&say!("menu-layouts"), saved.map(|layout| item(layout.name)));
    }
    if let Some(source) = cx.request.source().filter(|source| source.ephemeral) {
        cx.lease(table.id, own_screen(table, cx.request)).await?.release(source.message);
    }
    Ok(Reply::InPlace(card.finish()))
}

/// What a player can do now besides moving.
fn choices(table: &Table, game: &Match, seat: Seat) -> Vec<(Phrase, Button, Tone)> {
    let may = |proposal| table.check_proposal(seat, proposal).is_ok();
    let (in_play, is_scoreless) = (game.ending().is_none(), table.series().is_scoreless());
    let has_layout = game.view(Viewer::Seat(seat)).shown().layout().is_some();
    let mut choices = vec![
        (may(Proposal::Draw), say!("button-draw"), Button::Propose(Proposal::Draw)),
        (may(Proposal::Undo), say!("button-undo"), Button::Propose(Proposal::Undo)),
        (may(Proposal::Pause), say!("button-pause"), Button::Propose(Proposal::Pause)),
        (table.stage.pause().is_some(), say!("button-end-pause"), Button::EndPause),
        (in_play && table.gives_hints(), say!("button-hint"), Button::Hint),
        (in_play && game.is_away(seat), say!("button-return"), Button::Return),
        (has_layout, say!("button-save-layout"), Button::NameLayout),
        (table.is_setting_up(), say!("button-last-layout"), Button::LastLayout),
        (
            !is_scoreless && may(Proposal::ResetSeries),
            say!("button-reset-series"),
            Button::ResetSeries,
        ),
        (in_play, say!("button-repost"), Button::Repost),
    ];
    if in_play && table.kind().info.routine {
        let on = !game.has_routine_on(seat);
        choices.push((true, routine_label(table, on), Button::Routine(on)));
    }
    let open = choices.into_iter().filter(|(open, ..)| *open);
    open.map(|(_, label, button)| (label, button, Tone::Plain)).collect()
}

/// As much of the match, back from its end, as a message holds.
pub fn log(Acting { cx, table, .. }: &Acting<'_>) -> Reply {
    const TITLE_ROOM: usize = 100;
    let viewer = table.players.viewer(cx.caller_id());
    let log = table.stage.game().map(|game| cards::log(game, viewer)).unwrap_or_default();
    let mut card = CardBuilder::naming(cx.request.language, &table.players);
    card.line(&if log.is_empty() { say!("log-empty") } else { say!("log-title") });
    card.latest_lines(&log, Card::LONGEST_PANEL - TITLE_ROOM);
    Reply::Private(card.finish())
}

pub fn ask_to_resign(Acting { cx, table, .. }: &Acting<'_>) -> Answered {
    let mut card = cx.card();
    card.line(&outline(&table.summary()));
    card.line(&if table.stage.started()?.under_way() {
        say!("ask-resign")
    } else {
        say!(if table.origin.event().is_some() { "ask-forfeit" } else { "ask-abort" })
    });
    let answers = [
        (say!("button-resign"), Button::Leave, Tone::Danger),
        (say!("button-play-on"), Button::PlayOn, Tone::Plain),
    ];
    AtTable(table.id, CardKind::Menu).buttons(&mut card, answers);
    Ok(Reply::InPlace(card.finish()))
}

pub async fn hint(acting @ Acting { cx, table, .. }: &Acting<'_>) -> Answered {
    if let Err(Rejection::Refused(reason)) = table.check_hint(cx.caller_id()) {
        return Ok(acting.refuse(&reason));
    }
    let (advice, guard) = cx.hall.computers.hint(table.id, cx.caller_id()).await?;
    let mut card = CardBuilder::naming(cx.request.language, &table.players);
    card.line(&say!("hint", action = advice.action.as_str(), reason = advice.reason));
    if advice.action.len() <= Pad::LONGEST_TAP {
        let play =
            (say!("button-play-hint"), Button::Move(guard.stamp, advice.action), Tone::Primary);
        AtTable(table.id, CardKind::Menu).buttons(&mut card, [play]);
    }
    Ok(Reply::Private(card.finish()))
}
