use crate::rules::Refusal;
use crate::store::Fault;
use crate::table::Rejection;
use crate::words::Phrase;

/// Why something was not done. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused")]
    Refused(Phrase),
    /// The control was drawn for an earlier position.
    #[error("the control is out of date")]
    Stale,
    #[error("there is no such table")]
    NoSuchTable,
    #[error("the table has been set aside")]
    SetAside,
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl From<Phrase> for Error {
    fn from(reason: Phrase) -> Self {
        Self::Refused(reason)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Rejection::from(refusal).into()
    }
}

impl From<Rejection> for Error {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Refused(reason) => Self::Refused(reason),
            Rejection::Stale => Self::Stale,
        }
    }
}

/// For a change that a table needs no more if it has meanwhile ended, or been set aside.
pub fn unless_moot<T>(changed: Result<T, Error>) -> Result<(), Fault> {
    if let Err(Error::Fault(fault)) = changed { Err(fault) } else { Ok(()) }
}
