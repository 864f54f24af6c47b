//! A first game: reading the numbers to find mines and safe cells.

use crate::rules::Lesson;

pub const ALL: &[Lesson] = &[
    Lesson {
        task: "minesweeper-lesson-mine",
        why: "minesweeper-lesson-mine-why",
        position: Some("00000/01121/12*.*/*..../....."),
        answers: &["flag c3"],
        ..Lesson::START
    },
    Lesson {
        task: "minesweeper-lesson-safe",
        why: "minesweeper-lesson-safe-why",
        position: Some("00000/01121/1.*.*/*..../....."),
        moves: &["flag c3", "c2"],
        answers: &["c4", "b3"],
        ..Lesson::START
    },
    Lesson {
        task: "minesweeper-lesson-chord",
        why: "minesweeper-lesson-chord-why",
        position: Some("00000/01121/12*.*/*..../....."),
        moves: &["flag c3 c5", "c4"],
        answers: &["c4"],
        ..Lesson::START
    },
    Lesson {
        task: "minesweeper-lesson-pattern",
        why: "minesweeper-lesson-pattern-why",
        position: Some("00000/11211/.*.*./...../..*.."),
        answers: &["c1", "c3", "c5"],
        ..Lesson::START
    },
];
