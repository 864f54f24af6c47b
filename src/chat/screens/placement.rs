//! The one rule for which screens a table has, and for which of them answers a request.

use super::rows::Rows;
use crate::chat::Request;
use crate::chat::press::CardKind;
use crate::ids::{ChannelId, PersonId};
use crate::rules::{Match, is_label};
use crate::store::Screen;
use crate::table::{Action, Closure, Nudge, Place, Player, Presence, Table, Thread};

/// A screen that should exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub screen: Screen,
    pub to: Destination,
}

/// Where a screen's message is posted when it needs a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Channel(ChannelId),
    Dm(PersonId),
    /// Only a request can make one.
    Answer,
    /// It is not written at all, and whatever stands is left.
    Nowhere,
}

/// A screen with a message that is not listed here is taken down.
pub fn of_table(table: &Table, rows: &Rows) -> Vec<Placement> {
    let is_shown = !is_left_to_its_event(table);
    // In the bot's DM, the player's own board is the only one.
    let room = Some(table.place.channel()).filter(|_| is_shown && !table.place.is_bot_dm());
    let channels = room.into_iter().chain(table.thread.open());
    let public =
        |channel| Placement { screen: Screen::Public(channel), to: in_channel(table, channel) };
    let mut placed: Vec<_> = channels.map(public).collect();
    if call_number(table, Screen::Announcement).is_some() {
        placed
            .push(Placement { screen: Screen::Announcement, to: in_channel(table, table.home()) });
    }
    // A guest channel's players may never have met the bot, so it sends them nothing by itself.
    for player in table.players.iter().filter(|_| !table.place.is_guest()) {
        let Some(person) = player.person_id() else { continue };
        if has_dm_board(table, rows, player, person) {
            placed.push(Placement { screen: Screen::Dm(person), to: Destination::Dm(person) });
        }
        let ping = ping_destination(table, rows, player, person);
        placed.extend(ping.map(|to| Placement { screen: Screen::Ping(person), to }));
    }
    let is_seated = |person| table.players.seat_of(person).is_some();
    let answers = rows.all().iter().map(|(screen, _)| *screen);
    let answers =
        answers.filter(|screen| screen.is_ephemeral() && screen.reader().is_none_or(is_seated));
    let answer = |screen| {
        let is_here = rows.address(screen).is_some_and(|at| at.channel == table.place.channel());
        let is_lost = is_here && table.stage.closure() == Some(Closure::Unreachable);
        Placement { screen, to: if is_lost { Destination::Nowhere } else { Destination::Answer } }
    };
    placed.extend(answers.map(answer));
    placed
}

/// An event's own card says all that there is to say of a forfeit, or of two computers' game.
fn is_left_to_its_event(table: &Table) -> bool {
    let is_unplayed = !table.stage.is_live() && table.stage.game().is_none();
    let is_unwatched = table.players.iter().all(|player| player.computer().is_some());
    table.origin.event().is_some() && (is_unplayed || is_unwatched)
}

/// A burst of DMs gets a bot barred from sending any, and an event's games all begin at once.
/// So it writes only to those who play by DM or, once they have moved, have asked for DMs.
fn may_dm(table: &Table, player: &Player) -> bool {
    let has_asked = prefers_dm(player) && table.stage.game().is_some_and(Match::under_way);
    table.origin.event().is_none() || player.call.in_dm || has_asked
}

fn prefers_dm(player: &Player) -> bool {
    player.person().is_some_and(|person| person.preferences.reminders_by_dm)
}

fn in_channel(table: &Table, channel: ChannelId) -> Destination {
    match table.place {
        _ if table.stage.closure() == Some(Closure::Unreachable) => Destination::Nowhere,
        Place::Room { .. } | Place::BotDm { .. } => Destination::Channel(channel),
        Place::Guest { .. } => Destination::Answer,
    }
}

/// The bot may not write the public board, so the players are reached by DM.
fn is_barred(table: &Table, rows: &Rows) -> bool {
    rows.is_refused(Screen::Public(table.home()))
}

/// A DM board costs a request for each move, so one that is not needed stays only while its
/// player plays on it.
fn has_dm_board(table: &Table, rows: &Rows, player: &Player, person: PersonId) -> bool {
    let needed = table.place.is_bot_dm() || table.has_private_views() || is_barred(table, rows);
    if rows.address(Screen::Dm(person)).is_some() {
        needed || player.call.in_dm || table.stage.in_play().is_none()
    } else {
        needed
            && table.stage.game().is_some()
            && player.presence != Presence::Gone
            && may_dm(table, player)
    }
}

/// A player is pinged where they last acted, or wherever else they can be reached.
fn ping_destination(
    table: &Table,
    rows: &Rows,
    player: &Player,
    person: PersonId,
) -> Option<Destination> {
    let nudge = player.call.nudge?;
    // Only those who have sat down are written to by DM.
    let takes_dms = table.stage.game().is_some()
        && may_dm(table, player)
        && !rows.is_refused(Screen::Dm(person));
    let by_dm = takes_dms && (prefers_dm(player) || player.call.in_dm || is_barred(table, rows));
    let has_fresh_board =
        table.setup().control.is_slow() && rows.address(Screen::Dm(person)).is_some();
    match (by_dm, nudge != Nudge::Warning) {
        // A set-up begins with a DM, so only someone who cannot be sent one needs calling.
        _ if nudge == Nudge::Ping && takes_dms && table.is_setting_up() => None,
        (true, true) if has_fresh_board => Some(Destination::Nowhere),
        (true, _) => Some(Destination::Dm(person)),
        (false, _) if is_barred(table, rows) => Some(Destination::Nowhere),
        (false, _) => Some(in_channel(table, table.home())),
    }
}

/// The number of the call for which a screen is posted anew, since an edit notifies nobody.
pub fn call_number(table: &Table, screen: Screen) -> Option<i64> {
    if screen == Screen::Announcement {
        return table.stage.lobby().filter(|lobby| !lobby.audience.is_empty()).map(|_| 1);
    }
    let (Screen::Dm(person) | Screen::Ping(person)) = screen else { return None };
    let call = table.players.find(person)?.call;
    match (screen, call.nudge?) {
        (Screen::Ping(_), nudge) => Some(2 * call.number + i64::from(nudge == Nudge::Warning)),
        _ => table.setup().control.is_slow().then_some(call.number),
    }
}

/// The screen that the answer to an action is. `holder` is the card whose control was used, and
/// None for a typed command.
pub fn screen_for_answer(
    table: &Table,
    request: &Request,
    holder: Option<CardKind>,
    action: Option<&Action>,
) -> Screen {
    let (caller, here) = (request.caller.id, request.place.channel());
    let own = own_screen(table, request);
    if holder == Some(CardKind::Menu) || request.source().is_some_and(|source| source.ephemeral) {
        return own;
    }
    if request.place.is_bot_dm() {
        let is_playing = table.stage.game().is_some() && own.reader().is_some();
        return if is_playing && !table.place.is_guest() { Screen::Dm(caller) } else { own };
    }
    let is_secret = table.stage.in_play().is_some_and(|game| match action {
        // Anyone can read the options of a command that is answered in public, and a
        // suggestion's label is made from the caller's own view.
        Some(Action::Move(text, None)) => {
            game.position().input_is_secret() || (table.has_private_views() && is_label(text))
        }
        Some(Action::Step(_)) => game.to_move().len() > 1 || table.has_private_views(),
        _ => false,
    });
    // The room's card is, or is about to be, the root of the table's thread, and so must stay.
    let is_root =
        matches!(table.thread, Thread::Wanted | Thread::Open(_)) && table.stage.lobby().is_none();
    let is_public = if table.thread.open() == Some(here) {
        table.stage.is_live()
    } else {
        here == table.place.channel() && (holder.is_some() || !is_root)
    };
    if is_public && !is_secret { Screen::Public(here) } else { own }
}

/// The board that stands in `channel` for a table of this place, at which `player` sits.
pub fn main_screen(place: Place, channel: ChannelId, player: PersonId) -> Screen {
    if place.is_bot_dm() { Screen::Dm(player) } else { Screen::Public(channel) }
}

/// The screen that shows a table to the caller alone.
pub fn own_screen(table: &Table, request: &Request) -> Screen {
    match table.players.seat_of(request.caller.id) {
        Some(_) => Screen::Ephemeral(request.caller.id, request.id),
        None => Screen::Watching(request.id),
    }
}
