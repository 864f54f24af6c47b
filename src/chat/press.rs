//! What a control stands for. Its custom id is this value as JSON, so controls outlive the
//! process; the names here are therefore a stored format. An id grants nothing.

use serde::{Deserialize, Serialize};

use super::practice::{AtWorksheet, PuzzleButton, ReviewButton, Reviewed, StudyButton};
use crate::ids::{EventId, PersonId, TableId};
use crate::rules::{Level, TimeControl};
use crate::store::{Organisers, Threads};
use crate::table::{Proposal, SeatChoice, Stamp};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    #[serde(rename = "t")]
    Table(TableId, CardKind, Button),
    /// The chosen item's value is the real press.
    Menu,
    /// A greyed button.
    Off,
    /// The card from which a table is opened by tapping.
    SetUp(Picks),
    Play(Picks, Option<Level>),
    Rules(Picks),
    Leaderboard(LeaderboardPage),
    Stats(PersonId, Option<String>),
    History(PersonId, u32),
    Replay(TableId),
    Frame(TableId, Option<usize>),
    Export(TableId),
    Review(Reviewed, ReviewButton),
    Study(AtWorksheet, StudyButton),
    /// A study of this game from its start.
    NewStudy(String),
    Puzzle(AtWorksheet, PuzzleButton),
    /// This game's puzzle of the day on which it is pressed.
    DailyPuzzle(String),
    Room(RoomChange),
    Event(EventId, CardKind, EventButton),
    /// What tournaments are, and the room's own.
    Events,
    /// The card from which an event is created by tapping.
    PlanEvent(EventPicks),
    CreateEvent(EventPicks),
    Prefer(Preference, bool),
    Erase,
    /// Takes so many days, or with none shows how things stand.
    Holiday(Option<u32>),
    /// Subscribes to a game, or to all, for so many hours. None at all unsubscribes.
    Notify(Option<String>, u32),
    /// Whom to invite, to which game, and their name.
    Challenge(PersonId, String, String),
    /// Gives up a seat at the first table for one at the second.
    Switch(TableId, TableId),
    Legend(Picks),
    Help,
    /// The choice of a game to learn.
    Learn,
    /// A game, and the number of one of its lessons from 0.
    Lesson(String, usize, LessonStep),
    Layouts(LayoutStep),
}

/// The kind of card that holds a table's control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardKind {
    #[serde(rename = "p")]
    PublicBoard,
    #[serde(rename = "s")]
    SeatBoard,
    /// A list, a question or a menu. Its stamps are the seat's.
    #[serde(rename = "a")]
    Menu,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    #[serde(rename = "m")]
    Move(Stamp, String),
    #[serde(rename = "s")]
    Step(Stamp, String),
    #[serde(rename = "n")]
    Note(Stamp, String),
    Join,
    JoinSide(usize),
    StandUp,
    Invite,
    Fill(Level),
    Start,
    Routine(bool),
    /// On a card whose readers may have it on or off.
    SwitchRoutine,
    Return,
    Propose(Proposal),
    Accept(Proposal),
    Decline,
    Withdraw,
    RematchAt(Level),
    ResetSeries,
    AskResign,
    PlayOn,
    Leave,
    Look,
    Repost,
    Hint,
    More,
    Rules,
    Legend,
    Log,
    Layout(String),
    LastLayout,
    NameLayout,
    SaveLayout,
    EndPause,
    /// Plays a computer of this level while the table waits, or with none asks which.
    Meanwhile(Option<Level>),
}

/// A game, and for each of its options the number, or the place among its words, if chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks(pub String, pub Vec<Option<u32>>, #[serde(default)] pub TablePicks);

/// The clock, the side and whether it is rated, if chosen, and the page of choices that is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePicks(pub Option<TimeControl>, pub Option<SeatChoice>, pub Option<bool>, pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonStep {
    /// With this draft.
    Show(String),
    Note(String),
    Try(String),
    Solve,
}

/// A layout in the making: its game, and its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsaved(pub String, pub String);

/// A saved layout, by a digest of its game and its name, which could be too long for an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayoutKey(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LayoutStep {
    /// The list, with this one's picture or else the first's.
    List(Option<LayoutKey>),
    New(String),
    /// With this draft.
    Edit(Unsaved, String),
    AskName(Unsaved),
    /// The form's value is the name.
    Save(Unsaved),
    AskReplace(Unsaved, LayoutKey),
    Replace(Unsaved, LayoutKey),
    Delete(LayoutKey),
}

/// One page of `/leaderboard`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeaderboardPage {
    pub game: Option<String>,
    pub mode: Option<String>,
    pub monthly: bool,
    /// With `monthly`, the month before this one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub last: bool,
    pub page: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomChange {
    Open(bool),
    /// The control's values are the games allowed.
    Games,
    MostTables(u32),
    Puzzles(bool),
    Clock(TimeControl),
    Language(Option<Language>),
    Threads(Threads),
    AskZone,
    /// The form's text is the zone.
    Zone,
    Organisers(Organisers),
    ListTables,
    End(TableId),
    ListResults,
    AskVoid(TableId),
    Void(TableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    TextBoards,
    Reminders,
    Invitations,
    RemindersByDm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventButton {
    Join,
    AskLeave,
    Leave,
    Ready,
    Board,
    /// With its page, from 0.
    Show(EventView, u32),
    Export,
    Manage,
    ManageGames(u32),
    Start,
    AskCancel,
    Cancel,
    /// The control's value is the person.
    AskRemove,
    Remove(PersonId),
    AskVoid(TableId),
    Void(TableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventView {
    Overview,
    Standings,
    /// The cross-table or the bracket.
    Results,
    Games,
    Rules,
}

/// An event's options as they would be typed, or empty. The format and the repeat are places in
/// their lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "PackedEventPicks", into = "PackedEventPicks")]
pub struct EventPicks {
    pub game: String,
    pub variant: String,
    pub format: usize,
    pub starts: String,
    pub clock: String,
    pub computers: u32,
    pub repeat: usize,
}

/// With the names of its fields it would not fit an id.
type PackedEventPicks = (String, String, usize, String, String, u32, usize);

impl From<PackedEventPicks> for EventPicks {
    fn from((game, variant, format, starts, clock, computers, repeat): PackedEventPicks) -> Self {
        Self { game, variant, format, starts, clock, computers, repeat }
    }
}

impl From<EventPicks> for PackedEventPicks {
    fn from(
        EventPicks { game, variant, format, starts, clock, computers, repeat }: EventPicks,
    ) -> Self {
        (game, variant, format, starts, clock, computers, repeat)
    }
}

impl Press {
    /// Opens a finished match's review.
    pub fn review(table: TableId) -> Self {
        Self::Review(Reviewed::Match(table), ReviewButton::Open)
    }

    pub fn id(&self) -> String {
        serde_json::to_string(self).expect("a press is plain data")
    }

    /// Ignores what follows the press, which tells twins on one card apart.
    pub fn read(id: &str) -> Option<Self> {
        serde_json::Deserializer::from_str(id).into_iter().next()?.ok()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Pad;

    #[test]
    fn ids_that_are_out_in_channels_keep_their_meaning() {
        let id = r#"{"t":[1234,"p",{"m":[7,"h8"]}]}"#;
        let Some(Press::Table(table, CardKind::PublicBoard, Button::Move(_, text))) =
            Press::read(id)
        else {
            panic!("{id} is no longer a move");
        };
        assert_eq!((table.to_string(), text), ("2223pq".into(), "h8".into()));
    }

    proptest! {
        #![proptest_config(crate::rules::contract::seeded_cases())]

        #[test]
        fn the_longest_tap_fits_an_id_and_comes_back(text in "[a-z0-9 :,-]{60}") {
            assert_eq!(text.len(), Pad::LONGEST_TAP);
            let (table, stamp) = ("zzzzzz".parse().unwrap(), serde_json::from_str("999982").unwrap());
            let press = Press::Table(table, CardKind::SeatBoard, Button::Step(stamp, text));
            prop_assert!(press.id().len() <= 100);
            prop_assert_eq!(Press::read(&format!("{}#3", press.id())), Some(press));
        }

        #[test]
        fn a_damaged_id_is_nothing_or_a_press_that_can_be_written(
            at in 0..31_usize,
            junk in "\\PC{0,6}",
        ) {
            let mut id = String::from(r#"{"t":[1234,"p",{"m":[7,"h8"]}]}"#);
            id.replace_range(at..=at, &junk);
            if let Some(press) = Press::read(&id) {
                prop_assert_eq!(Press::read(&press.id()), Some(press));
            }
        }
    }
}
