//! What the commands and the buttons of a table share.

pub mod acting;
pub mod finding;
pub mod list;
pub mod menus;
