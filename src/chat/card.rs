//! What the bot shows: the same values for every front door.
//!
//! Text is in Discord's markup, of which cards use `**bold**`, `` `code` ``, fenced blocks,
//! `### headings`, `-# small print`, `[links](url)`, backslash escapes, `<@person>`, `<#channel>`
//! and `<t:seconds:R>`, `<t:seconds:d>` or `<t:seconds:F>` timestamps.

use serde::Serialize;

use crate::ids::PersonId;
use crate::paint::Rect;
use crate::rules::Tone;

/// One message. Writing it replaces all of what the message held, files included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card {
    pub text: String,
    /// Long text, in a box of its own below `text`.
    pub panel: Option<String>,
    pub files: Vec<File>,
    pub rows: Vec<Vec<Control>>,
    /// The only people whom a mention in `text` may notify.
    pub pings: Vec<PersonId>,
}

impl Card {
    pub const LONGEST_TEXT: usize = 2_000;
    pub const LONGEST_PANEL: usize = 4_096;
    pub const LONGEST_ALT_TEXT: usize = 1_024;
    pub const LONGEST_LABEL: usize = 80;
    pub const MOST_ROWS: usize = 5;
    pub const MOST_BUTTONS: usize = 5;
    /// In a menu, and among autocomplete's suggestions.
    pub const MOST_ITEMS: usize = 25;
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct File {
    /// Ends in `.png` or `.gif` for a picture.
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: Option<String>,
    /// The parts of a picture that stand for controls, with their ids. Later ones lie on top.
    pub regions: Vec<(Rect, String)>,
}

/// A row holds up to five buttons and links, or one of the others. Labels are plain text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Button {
        id: String,
        label: String,
        tone: Tone,
        enabled: bool,
    },
    Link {
        url: String,
        label: String,
    },
    /// From 1 to `most` of the items can be chosen.
    Menu {
        id: String,
        title: String,
        items: Vec<Item>,
        most: u8,
    },
    /// From 1 to `most` people can be picked.
    People {
        id: String,
        title: String,
        most: u8,
    },
}

/// A line of a menu, or a suggestion of autocomplete.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Item {
    pub label: String,
    pub value: String,
    /// Shown as the menu's present choice.
    pub chosen: bool,
}

/// A dialog with one field of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub label: String,
    pub longest: u16,
}
