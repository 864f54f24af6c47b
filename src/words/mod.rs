//! Wording. Code says *what* with a [`Phrase`]; the Fluent files in `assets/locales` say how.

mod catalogue;
mod language;
mod phrase;

#[cfg(test)]
pub use catalogue::sources;
pub use catalogue::{Plain, Voice};
pub use language::Language;
pub(crate) use phrase::say;
pub use phrase::{Arg, Phrase};
