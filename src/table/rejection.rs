use crate::rules::Refusal;
use crate::words::Phrase;

/// Why a table did not take an act. The table is unchanged.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    Refused(Phrase),
    /// The control was drawn for an earlier position.
    Stale,
}

impl From<Phrase> for Rejection {
    fn from(reason: Phrase) -> Self {
        Self::Refused(reason)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.phrase().clone())
    }
}

/// Refuses with `reason` unless `allowed`.
pub fn require(allowed: bool, reason: Phrase) -> Result<(), Rejection> {
    if allowed { Ok(()) } else { Err(reason.into()) }
}
