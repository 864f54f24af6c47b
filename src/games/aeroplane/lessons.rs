//! A first game: taking off, jumping, flying, capturing and finishing.

use crate::rules::Lesson;

pub const ALL: &[Lesson] = &[
    Lesson {
        task: "aeroplane-lesson-roll",
        why: "aeroplane-lesson-roll-why",
        position: Some("h,h/-/h,h/- r -"),
        answers: &["roll"],
        seed: 2,
        ..Lesson::START
    },
    Lesson {
        task: "aeroplane-lesson-jump",
        why: "aeroplane-lesson-jump-why",
        position: Some("3,8/-/h,h/- r 3"),
        answers: &["1"],
        ..Lesson::START
    },
    Lesson {
        task: "aeroplane-lesson-fly",
        why: "aeroplane-lesson-fly-why",
        position: Some("21,14/-/h,h/- r 4"),
        answers: &["2"],
        ..Lesson::START
    },
    Lesson {
        task: "aeroplane-lesson-capture",
        why: "aeroplane-lesson-capture-why",
        position: Some("28,5/-/7,h/- r 5"),
        answers: &["1"],
        ..Lesson::START
    },
    Lesson {
        task: "aeroplane-lesson-finish",
        why: "aeroplane-lesson-finish-why",
        position: Some("54,52/-/20,h/- r 4"),
        answers: &["2"],
        ..Lesson::START
    },
];
