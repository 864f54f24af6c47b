use super::{Place, Players, Verdict};
use crate::ids::TableId;
use crate::rules::Options;

/// Enough of a table to name it in a list. It can be read without replaying the match.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: TableId,
    pub place: Place,
    pub game: String,
    /// Empty in a game whose modes are rated together.
    pub mode: String,
    pub options: Options,
    pub rated: bool,
    pub players: Players,
    pub verdict: Option<Verdict>,
}
