//! The controls under a match's picture: the game's pad, then the table's own row.

use super::Showing;
use crate::chat::Card;
use crate::chat::builder::CardBuilder;
use crate::chat::names::level;
use crate::chat::press::{Button, CardKind, LeaderboardPage, Press};
use crate::ids::TableId;
use crate::rules::{AnyView, Key, Level, Look, Match, Pad, Row, Tap, Tone, Viewer};
use crate::table::{Player, Proposal, Stamp, Table};
use crate::words::{Phrase, say};

/// Makes the controls of one table on one kind of card.
#[derive(Clone, Copy)]
pub struct AtTable(pub TableId, pub CardKind);

type Labelled = (Phrase, Button, Tone);

impl AtTable {
    pub fn press(self, button: Button) -> Press {
        Press::Table(self.0, self.1, button)
    }

    pub fn buttons(self, card: &mut CardBuilder, buttons: impl IntoIterator<Item = Labelled>) {
        let control = |(label, button, tone)| card.button(&label, &self.press(button), tone);
        let controls: Vec<_> = buttons.into_iter().map(control).collect();
        card.buttons(controls);
    }
}

pub fn routine_label(table: &Table, on: bool) -> Phrase {
    say!(format!("{}-routine-{}", table.kind().info.name, if on { "on" } else { "off" }))
}

/// Empty where nobody could use it.
pub fn pad(showing: &Showing, view: &dyn AnyView, look: &Look) -> Pad {
    let onlooker = !showing.is_public() && showing.viewer() == Viewer::Public;
    if onlooker || showing.table.stage.in_play().is_none() {
        return Pad::default();
    }
    let mut pad = view.shown().pad(look);
    pad.prompt.take_if(|_| is_idle(showing));
    pad
}

/// Whether the pad is a computer's. It stays in place, greyed, so that the card does not jump.
fn is_idle(showing: &Showing) -> bool {
    let is_computer = |seat| showing.table.players[seat].person().is_none();
    showing.viewer() == Viewer::Public
        && showing.table.stage.in_play().is_some_and(|game| game.to_move().iter().all(is_computer))
}

pub fn add(card: &mut CardBuilder, showing: &Showing, game: &Match, view: &dyn AnyView, pad: &Pad) {
    let table = showing.table;
    let at = AtTable(
        table.id,
        if showing.viewer() == Viewer::Public {
            CardKind::PublicBoard
        } else {
            CardKind::SeatBoard
        },
    );
    if game.ending().is_some() {
        // Only links work in an archived thread. The room's card has the controls.
        if showing.is_public() && !showing.is_in_room() {
            card.row(card.link(&say!("button-to-room"), showing.link.clone()));
        } else {
            add_afterwards(card, showing, at);
        }
        return;
    }
    let (stamp, idle) = (Stamp::of(game, view), is_idle(showing));
    let press = |key: &Key| match key.tap.clone() {
        Tap::Play(text) => at.press(Button::Move(stamp, text)),
        Tap::Step(draft) => at.press(Button::Step(stamp, draft)),
        Tap::Note(note) => at.press(Button::Note(stamp, note)),
        Tap::Off => Press::Off,
    };
    for row in &pad.rows {
        match row {
            Row::Buttons(keys) => {
                let button = |key: &Key| {
                    card.button(&key.label, &if idle { Press::Off } else { press(key) }, key.tone)
                };
                let buttons: Vec<_> = keys.iter().map(button).collect();
                card.buttons(buttons);
            }
            Row::Menu(title, keys) => {
                card.menu(title, keys.iter().map(|key| (key.label.clone(), press(key), false)));
            }
        }
    }
    at.buttons(card, own_row(showing, game));
}

/// The most pressing first. Whatever does not fit is under More.
fn own_row(showing: &Showing, game: &Match) -> Vec<Labelled> {
    let (table, readers) = (showing.table, showing.readers());
    let mut row = Vec::new();
    let mut offer =
        |wanted: bool, label, button, tone| row.extend(wanted.then_some((label, button, tone)));
    offer(showing.screen.is_ephemeral(), say!("button-refresh"), Button::Look, Tone::Plain);
    if let Some(standing) = table.stage.offer() {
        let unanswered = readers.iter().any(|seat| !standing.agreed.contains(seat));
        offer(unanswered, say!("button-accept"), Button::Accept(standing.proposal), Tone::Good);
        offer(unanswered, say!("button-decline"), Button::Decline, Tone::Danger);
    }
    offer(
        table.stage.pause().is_some() && !readers.is_empty(),
        say!("button-end-pause"),
        Button::EndPause,
        Tone::Good,
    );
    offer(
        readers.iter().any(|seat| game.is_away(*seat)),
        say!("button-return"),
        Button::Return,
        Tone::Good,
    );
    offer(
        showing.is_public() && table.has_private_views(),
        say!("button-my-view"),
        Button::Look,
        Tone::Primary,
    );
    for on in [true, false].into_iter().filter(|_| table.kind().info.routine) {
        let differs = readers.iter().any(|seat| game.has_routine_on(*seat) != on);
        offer(differs, routine_label(table, on), Button::Routine(on), Tone::Plain);
    }
    offer(!table.rated && !readers.is_empty(), say!("button-hint"), Button::Hint, Tone::Plain);
    offer(
        showing.screen.is_ephemeral() && !readers.is_empty(),
        say!("button-repost"),
        Button::Repost,
        Tone::Plain,
    );
    row.truncate(Card::MOST_BUTTONS - 1);
    row.push((say!("button-more"), Button::More, Tone::Plain));
    row
}

fn add_afterwards(card: &mut CardBuilder, showing: &Showing, at: AtTable) {
    let (table, readers) = (showing.table, showing.readers());
    let again =
        readers.first().is_some_and(|seat| table.check_proposal(*seat, Proposal::Rematch).is_ok());
    let rematch = at.press(Button::Propose(Proposal::Rematch));
    let in_series = again && !table.origin.series().is_scoreless();
    let offered = table.stage.offer().is_some();
    let ranked = table.rated && showing.is_in_room();
    let standings = LeaderboardPage {
        game: Some(table.kind().info.name.to_owned()),
        ..LeaderboardPage::default()
    };
    let buttons = [
        (again, say!("button-rematch"), rematch, Tone::Good),
        (again && offered, say!("button-decline"), at.press(Button::Decline), Tone::Plain),
        (true, say!("button-replay"), Press::Replay(at.0), Tone::Plain),
        (true, say!("button-export"), Press::Export(at.0), Tone::Plain),
        (ranked, say!("leaderboard-all"), Press::Leaderboard(standings), Tone::Plain),
        (in_series, say!("button-reset-series"), at.press(Button::ResetSeries), Tone::Plain),
    ];
    let wanted = buttons.iter().filter(|(wanted, ..)| *wanted);
    let buttons: Vec<_> =
        wanted.map(|(_, label, press, tone)| card.button(label, press, *tone)).collect();
    card.buttons(buttons);
    let played = table.players.iter().find_map(Player::computer);
    if let Some(played) = played.filter(|_| again && table.players.people().count() == 1) {
        let others = Level::ALL.into_iter().filter(|other| *other != played);
        let label = |other| say!("button-rematch-at", level = level(other));
        at.buttons(card, others.map(|other| (label(other), Button::RematchAt(other), Tone::Plain)));
    }
}
