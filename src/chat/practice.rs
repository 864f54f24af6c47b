//! What the controls of reviews, studies and puzzles stand for. Like [`super::press::Press`], which
//! holds them, they are a stored format.

use serde::{Deserialize, Serialize};

use crate::ids::{TableId, WorksheetId};

/// The game that a review is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reviewed {
    Match(TableId),
    /// A game from elsewhere.
    Worksheet(WorksheetId),
}

/// Steps are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewButton {
    /// The overview, on a card of its own.
    Open,
    Overview,
    Step(usize),
    /// A study of the position before this step.
    Try(usize),
    Share,
}

/// A study or an attempt at a puzzle, and the revision that a control was drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AtWorksheet(pub WorksheetId, pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyButton {
    #[serde(rename = "m")]
    Move(String),
    #[serde(rename = "s")]
    Step(String),
    TakeBack,
    Best,
    AskMoves,
    /// The form's value is the moves.
    Moves,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleButton {
    #[serde(rename = "m")]
    Move(String),
    #[serde(rename = "s")]
    Step(String),
    GiveUp,
    Another,
    Share,
}
