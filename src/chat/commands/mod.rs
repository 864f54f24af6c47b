//! The slash commands, a file each: its description, its options and its answer. A name is worded
//! `command-NAME` or `option-NAME`, and a description `about-COMMAND` or `about-COMMAND-SUBCOMMAND`.

mod board;
pub(super) mod challenge;
mod command;
mod draw;
pub(super) mod export;
mod games;
pub(super) mod help;
mod hint;
pub(super) mod history;
pub(super) mod holiday;
mod join;
pub(super) mod layout;
pub(super) mod layout_editor;
pub(super) mod leaderboard;
pub(super) mod learn;
mod leave;
mod r#move;
pub(super) mod notify;
mod options;
mod outside;
mod pause;
pub(super) mod play;
pub(super) mod privacy;
pub(super) mod puzzle;
mod rematch;
pub(super) mod replay;
mod resign;
pub(super) mod review;
pub(super) mod room;
pub(super) mod rules;
pub(super) mod set_up;
pub(super) mod settings;
pub(super) mod stats;
pub(super) mod study;
mod tables;
pub(super) mod tournament;
mod undo;
mod values;
mod zone;

pub use command::{Command, Scope};
pub use options::{Name, Parameter, Takes};

/// In the order in which they are offered.
pub fn commands() -> Vec<Command> {
    vec![
        play::command(),
        challenge::command(),
        notify::command(),
        join::command(),
        leave::command(),
        r#move::command(),
        board::command(),
        tables::command(),
        games::command(),
        resign::command(),
        draw::command(),
        undo::command(),
        pause::command(),
        holiday::command(),
        rematch::command(),
        hint::command(),
        layout::command(),
        tournament::command(),
        leaderboard::command(),
        stats::command(),
        history::command(),
        export::command(),
        replay::command(),
        learn::command(),
        review::command(),
        study::command(),
        puzzle::command(),
        rules::command(),
        help::command(),
        settings::command(),
        room::command(),
        privacy::command(),
    ]
}
