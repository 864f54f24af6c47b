use serde::{Deserialize, Serialize};

/// The seat that a player asked for. Stored as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatChoice {
    First,
    Second,
    #[default]
    Random,
}
