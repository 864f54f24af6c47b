//! A first game: fives, the threats that must be answered, and those that cannot be.

use crate::rules::Lesson;

pub const ALL: &[Lesson] = &[
    Lesson {
        task: "gomoku-lesson-five",
        why: "gomoku-lesson-five-why",
        options: "size=9",
        moves: &["c5", "b5", "d5", "d4", "e5", "e6", "f5", "f4"],
        answers: &["g5"],
        ..Lesson::START
    },
    Lesson {
        task: "gomoku-lesson-block-four",
        why: "gomoku-lesson-block-four-why",
        options: "size=9",
        moves: &["c4", "d4", "e5", "e4", "f6", "f4", "d6", "g4"],
        answers: &["h4"],
        ..Lesson::START
    },
    Lesson {
        task: "gomoku-lesson-block-three",
        why: "gomoku-lesson-block-three-why",
        options: "size=9",
        moves: &["e5", "d4", "f6", "e4", "d6", "f4"],
        answers: &["c4", "g4"],
        ..Lesson::START
    },
    Lesson {
        task: "gomoku-lesson-open-four",
        why: "gomoku-lesson-open-four-why",
        options: "size=9",
        moves: &["d5", "d4", "e5", "e3", "f5", "f6"],
        answers: &["c5", "g5"],
        ..Lesson::START
    },
    Lesson {
        task: "gomoku-lesson-fork",
        why: "gomoku-lesson-fork-why",
        options: "size=9",
        moves: &["d5", "c3", "e5", "d7", "f3", "b6", "f4", "g6"],
        answers: &["f5"],
        ..Lesson::START
    },
];
