//! What the commands and the buttons of a table share.

pub mod acting;
pub mod finding;
pub mod list;
pub mod matching;
pub mod menus;
pub mod next;
