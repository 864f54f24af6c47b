//! The limits on tables and seats. They are checked inside the transaction, so no race beats them.

use super::Error;
use crate::rules::{Kind, Seat};
use crate::store::{Room, Threads, Tx};
use crate::table::{Effect, Origin, Place, Rejection, Table, Thread, require};
use crate::words::say;

/// As many as one reply can offer buttons for.
const TABLES_A_PERSON: usize = 25;

/// Unfinished tables and seated people, in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub tables: u32,
    pub players: u32,
}

/// Refuses a new table for which there is no room, and settles whether it gets a thread.
pub(super) async fn admit_table(
    tx: &mut Tx,
    table: &mut Table,
    limits: Limits,
) -> Result<(), Error> {
    // An event was admitted as a whole.
    if let (Some(_), Some(id)) = (table.origin.event(), table.place.room()) {
        let (room, others) = (tx.room(id).await?, tx.tables_in(id).await?.len());
        settle_thread(table, room.threads, others);
        return Ok(());
    }
    let has_room = tx.census().await?.tables < limits.tables;
    require(has_room, say!("hall-full-tables", most = limits.tables))?;
    let Place::Room { server, room: id, .. } = table.place else {
        table.thread = Thread::None;
        return Ok(());
    };
    // A rematch can be agreed by DM, and so in a server that has removed the bot.
    if table.origin != Origin::Opened {
        require(!tx.has_left(server).await?, say!("rematch-without-room"))?;
    }
    let (room, others) = (tx.room(id).await?, tx.tables_in(id).await?);
    let counted = others.iter().filter(|other| other.event.is_none()).count();
    admit_game(&room, table.kind())?;
    require(counted < room.most_tables as usize, say!("room-full", most = room.most_tables))?;
    if let Some(host) = table.stage.lobby().and(table.players[Seat::FIRST].person_id()) {
        require(!tx.hosts_a_waiting_table(host, id).await?, say!("already-hosting"))?;
    }
    settle_thread(table, room.threads, others.len());
    Ok(())
}

/// Refuses a game that the room does not allow just now.
pub(super) fn admit_game(room: &Room, kind: Kind) -> Result<(), Rejection> {
    require(room.open, say!("room-is-closed"))?;
    require(!room.barred.iter().any(|game| game == kind.info.name), say!("room-bars-game"))
}

/// `others` are the room's other unfinished tables.
fn settle_thread(table: &mut Table, threads: Threads, others: usize) {
    let wants_thread = match threads {
        Threads::Auto => others > 0,
        Threads::Always => true,
        Threads::Never => false,
    };
    if !wants_thread || table.place.is_thread() {
        table.thread = Thread::None;
    }
}

/// Refuses newly taken seats for which there is no room.
pub(super) async fn admit_people(
    tx: &mut Tx,
    effects: &[Effect],
    limits: Limits,
) -> Result<(), Error> {
    let mut newcomers = 0;
    for effect in effects {
        let Effect::Admit(person) = *effect else { continue };
        let tables = tx.tables_of(person).await?;
        let taken = tables.iter().filter(|table| !table.invites && table.event.is_none()).count();
        require(taken < TABLES_A_PERSON, say!("person-full", most = TABLES_A_PERSON))?;
        newcomers += u32::from(tables.is_empty());
    }
    let has_room = newcomers == 0 || tx.census().await?.players + newcomers <= limits.players;
    Ok(require(has_room, say!("hall-full-players", most = limits.players))?)
}
