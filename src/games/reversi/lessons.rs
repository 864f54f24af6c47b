//! A first game: how discs flip, and why corners matter.

use crate::rules::Lesson;

pub const ALL: &[Lesson] = &[
    Lesson {
        task: "reversi-lesson-flip",
        why: "reversi-lesson-flip-why",
        answers: &["c4", "d3", "e6", "f5"],
        ..Lesson::START
    },
    Lesson {
        task: "reversi-lesson-lines",
        why: "reversi-lesson-lines-why",
        position: Some(
            "\
                 --------\
                 --------\
                 --X-XO--\
                 ---OO---\
                 --XO----\
                 --O-----\
                 --------\
                 -------- X",
        ),
        answers: &["e5"],
        ..Lesson::START
    },
    Lesson {
        task: "reversi-lesson-corner",
        why: "reversi-lesson-corner-why",
        position: Some(
            "\
                 --------\
                 -O------\
                 --XOO---\
                 ---XO---\
                 ---OXX--\
                 --------\
                 --------\
                 -------- X",
        ),
        answers: &["a1"],
        ..Lesson::START
    },
    Lesson {
        task: "reversi-lesson-danger",
        why: "reversi-lesson-danger-why",
        position: Some(
            "\
                 --------\
                 --------\
                 --O-----\
                 ---XO---\
                 ---OX---\
                 -----O--\
                 --------\
                 -------- X",
        ),
        answers: &["c5", "d6", "e3", "f4"],
        ..Lesson::START
    },
];
