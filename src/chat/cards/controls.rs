//! The controls under a match's picture: the table's own row, which never changes; the game's pad;
//! and last, a row for whatever comes and goes.

use super::{Showing, add_pad, offers};
use crate::chat::builder::CardBuilder;
use crate::chat::names::level;
use crate::chat::press::{Button, CardKind, LeaderboardPage, Press};
use crate::ids::TableId;
use crate::paint::Rect;
use crate::rules::{AnyView, Level, LogEntry, LogLine, Look, Match, Pad, Tap, Tone, Viewer};
use crate::table::{Origin, Player, Proposal, Stamp, Table};
use crate::words::{Phrase, say};

/// Makes the controls of one table on one kind of card.
#[derive(Clone, Copy)]
pub struct AtTable(pub TableId, pub CardKind);

pub(super) type Labelled = (Phrase, Button, Tone);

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

fn has_pad(showing: &Showing) -> bool {
    let onlooker = !showing.is_public() && showing.viewer() == Viewer::Public;
    !onlooker && showing.table.stage.in_play().is_some()
}

/// Empty where nobody could use it.
pub fn pad(showing: &Showing, view: &dyn AnyView, look: &Look) -> Pad {
    let mut pad = if has_pad(showing) { view.shown().pad(look) } else { Pad::default() };
    pad.prompt.take_if(|_| is_idle(showing));
    pad
}

pub fn regions(
    showing: &Showing,
    game: &Match,
    view: &dyn AnyView,
    look: &Look,
) -> Vec<(Rect, Press)> {
    let regions = if has_pad(showing) { view.shown().regions(look) } else { Vec::new() };
    let press = presses(showing, game, view);
    regions.into_iter().map(|region| (region.area, press(&region.tap))).collect()
}

/// Whether the pad is a computer's. It stays in place, greyed, so that the card does not jump.
fn is_idle(showing: &Showing) -> bool {
    let is_computer = |seat| showing.table.players[seat].person().is_none();
    showing.viewer() == Viewer::Public
        && showing.table.stage.in_play().is_some_and(|game| game.to_move().iter().all(is_computer))
}

fn at_board(showing: &Showing) -> AtTable {
    let is_public = showing.viewer() == Viewer::Public;
    AtTable(showing.table.id, if is_public { CardKind::PublicBoard } else { CardKind::SeatBoard })
}

fn presses(showing: &Showing, game: &Match, view: &dyn AnyView) -> impl Fn(&Tap) -> Press + use<> {
    let (at, stamp, idle) = (at_board(showing), Stamp::of(game, view), is_idle(showing));
    move |tap| match tap.clone() {
        _ if idle => Press::Off,
        Tap::Play(text) => at.press(Button::Move(stamp, text)),
        Tap::Step(draft) => at.press(Button::Step(stamp, draft)),
        Tap::Note(note) => at.press(Button::Note(stamp, note)),
        Tap::Off => Press::Off,
    }
}

pub fn add(
    card: &mut CardBuilder,
    showing: &Showing,
    game: &Match,
    view: &dyn AnyView,
    (pad, draft): (&Pad, &str),
) {
    let (table, at) = (showing.table, at_board(showing));
    if game.ending().is_some() {
        // Only links work in an archived thread. The room's card has the controls.
        if showing.is_public() && !showing.is_in_room() {
            card.row(card.link(&say!("button-to-room"), showing.link.clone()));
        } else {
            add_afterwards(card, showing, at);
        }
        return;
    }
    let own = own_buttons(showing, game).into_iter();
    let own =
        own.map(|(label, button, tone)| card.button(&label, &at.press(button), tone)).collect();
    add_pad(card, own, pad, presses(showing, game, view));
    let last_row = last_row(showing, game, draft);
    let is_played_elsewhere = showing.is_public() && table.has_private_views();
    let is_keyless = is_played_elsewhere && pad.rows.is_empty() && !table.is_setting_up();
    if !last_row.is_empty() && !is_keyless {
        // The pad is filled out, so that no key can come to stand where Accept has stood.
        for _ in pad.rows.len()..table.kind().info.pad_rows {
            card.row(card.button(&Phrase::literal("·"), &Press::Off, Tone::Plain));
        }
    }
    at.buttons(card, last_row);
}

/// The same for the whole match, and few enough to leave room for the pad's tools.
fn own_buttons(showing: &Showing, game: &Match) -> Vec<Labelled> {
    let (table, readers) = (showing.table, showing.readers());
    let mut row = vec![(say!("button-more"), Button::More, Tone::Plain)];
    if showing.screen.is_ephemeral() {
        row.push((say!("button-refresh"), Button::Look, Tone::Plain));
    } else if showing.is_public() && table.terms().private_views {
        row.push((say!("button-my-view"), Button::Look, Tone::Primary));
    } else if table.gives_hints() && !readers.is_empty() {
        row.push((say!("button-hint"), Button::Hint, Tone::Plain));
    }
    match readers[..] {
        [seat] if table.kind().info.routine => {
            let on = !game.has_routine_on(seat);
            row.push((routine_label(table, on), Button::Routine(on), Tone::Plain));
        }
        [_, _, ..] if table.kind().info.routine => {
            let label = say!("button-switch", label = routine_label(table, true));
            row.push((label, Button::SwitchRoutine, Tone::Plain));
        }
        _ => {}
    }
    row
}

fn last_row(showing: &Showing, game: &Match, draft: &str) -> Vec<Labelled> {
    let (table, mut row) = (showing.table, offers::buttons(showing));
    if table.stage.pause().is_some() && !showing.readers().is_empty() {
        row.push((say!("button-end-pause"), Button::EndPause, Tone::Good));
    }
    if showing.readers().iter().any(|seat| game.is_away(*seat)) {
        row.push((say!("button-return"), Button::Return, Tone::Good));
    }
    let is_arranging = table.is_setting_up()
        && showing.viewer().seat().is_some_and(|seat| game.to_move().contains(seat));
    if is_arranging && draft.is_empty() && matches!(table.origin, Origin::Rematch { .. }) {
        row.push((say!("button-last-layout"), Button::LastLayout, Tone::Primary));
    }
    row
}

/// As many buttons with words on them as fit across a phone.
const WORDY_BUTTONS: usize = 3;

fn add_afterwards(card: &mut CardBuilder, showing: &Showing, at: AtTable) {
    let (table, readers) = (showing.table, showing.readers());
    let again =
        readers.first().is_some_and(|seat| table.check_proposal(*seat, Proposal::Rematch).is_ok());
    // Once there can be no rematch its buttons are greyed, so that the others keep their places.
    let rematch = |button| if again { at.press(button) } else { Press::Off };
    let ranked = table.rated && showing.is_in_room();
    let is_move = |line: LogLine| matches!(line.entry, LogEntry::Move { .. });
    let has_moves = table.stage.game().is_some_and(|game| game.log().lines().any(is_move));
    let standings = LeaderboardPage {
        game: Some(table.kind().info.name.to_owned()),
        ..LeaderboardPage::default()
    };
    let buttons = [
        (true, say!("button-more"), at.press(Button::More), Tone::Plain),
        (
            !readers.is_empty(),
            say!("button-rematch"),
            rematch(Button::Propose(Proposal::Rematch)),
            Tone::Good,
        ),
        (has_moves, say!("button-review"), Press::review(at.0), Tone::Primary),
        (true, say!("button-replay"), Press::Replay(at.0), Tone::Plain),
        (true, say!("button-export"), Press::Export(at.0), Tone::Plain),
        (ranked, say!("leaderboard-all"), Press::Leaderboard(standings), Tone::Plain),
    ];
    let wanted = buttons.iter().filter(|(wanted, ..)| *wanted);
    let buttons: Vec<_> =
        wanted.map(|(_, label, press, tone)| card.button(label, press, *tone)).collect();
    for row in buttons.chunks(WORDY_BUTTONS) {
        card.buttons(row.to_vec());
    }
    let played = table.players.iter().find_map(Player::computer);
    if let Some(played) =
        played.filter(|_| !readers.is_empty() && table.players.people().count() == 1)
    {
        let button = |other| {
            let label = say!("button-rematch-at", level = level(other));
            card.button(&label, &rematch(Button::RematchAt(other)), Tone::Plain)
        };
        let buttons: Vec<_> =
            Level::ALL.into_iter().filter(|other| *other != played).map(button).collect();
        card.buttons(buttons);
    }
    at.buttons(card, offers::buttons(showing));
}
