//! The limits on tables and seats. They are checked inside the transaction, so no race beats them.

use super::{Error, require};
use crate::store::{Phase, Player, Presence, Sheet, ThreadPlan, Threads, Tx};
use crate::words::say;

/// As many as one reply can offer buttons for.
const TABLES_A_PERSON: usize = 25;

/// Unfinished tables and seated people, in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub tables: u32,
    pub players: u32,
}

/// Refuses a new table or a newly taken seat for which there is no room, and settles whether a
/// new table gets a thread.
pub(super) async fn admit(
    tx: &mut Tx,
    before: Option<&Sheet>,
    sheet: &mut Sheet,
    limits: Limits,
) -> Result<(), Error> {
    let sitting = |sheet: &Sheet| -> Vec<_> {
        let seated = sheet.players.iter().filter(|player| player.presence != Presence::Invited);
        seated.filter_map(Player::person_id).collect()
    };
    let mut newcomers = sitting(sheet);
    newcomers.retain(|person| before.is_none_or(|before| !sitting(before).contains(person)));
    if newcomers.is_empty() {
        return Ok(());
    }
    let mut census = tx.census().await?;
    if before.is_none() {
        require(census.tables < limits.tables, say!("hall-full-tables", most = limits.tables))?;
        admit_to_room(tx, sheet).await?;
    }
    for person in newcomers {
        let tables = tx.tables_of(person).await?;
        let taken = tables.iter().filter(|table| table.presence != Some(Presence::Invited));
        require(taken.count() < TABLES_A_PERSON, say!("person-full", most = TABLES_A_PERSON))?;
        if tables.is_empty() {
            census.players += 1;
            let full = say!("hall-full-players", most = limits.players);
            require(census.players <= limits.players, full)?;
        }
    }
    Ok(())
}

/// A rematch can be agreed by DM, and so in a server that has removed the bot.
pub(super) async fn admit_rematch(tx: &mut Tx, sheet: &Sheet) -> Result<(), Error> {
    require(!tx.has_left(sheet.server).await?, say!("rematch-without-room"))
}

async fn admit_to_room(tx: &mut Tx, sheet: &mut Sheet) -> Result<(), Error> {
    let room = tx.room(sheet.room).await?;
    let others = tx.tables_in(sheet.room).await?.len();
    require(room.open, say!("room-is-closed"))?;
    require(!room.barred.contains(&sheet.game), say!("room-bars-game"))?;
    require(others < room.most_tables as usize, say!("room-full", most = room.most_tables))?;
    if let (Phase::Waiting, Some(host)) = (sheet.phase, sheet.players[0].person_id()) {
        require(!tx.hosts_a_waiting_table(host, sheet.room).await?, say!("already-hosting"))?;
    }
    let wants_thread = match room.threads {
        Threads::Auto => others > 0,
        Threads::Always => true,
        Threads::Never => false,
    };
    if !wants_thread || sheet.channel != sheet.room {
        sheet.affairs.thread_plan = ThreadPlan::None;
    }
    Ok(())
}
