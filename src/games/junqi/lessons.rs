//! A first game: ranks, camps, bombs, engineers and the flag.

use crate::rules::Lesson;

pub const ALL: &[Lesson] = &[
    Lesson {
        task: "junqi-lesson-rank",
        why: "junqi-lesson-rank-why",
        options: "mode=open",
        position: Some("...f./...../...../...../...../...../m.D.c/...../...../...../...../.F... r"),
        answers: &["c6-e6"],
        ..Lesson::START
    },
    Lesson {
        task: "junqi-lesson-camp",
        why: "junqi-lesson-camp-why",
        options: "mode=open",
        position: Some("...f./...../...../m..../...../...../G..../...../...../...../...../.F... r"),
        answers: &["a6-b5"],
        ..Lesson::START
    },
    Lesson {
        task: "junqi-lesson-bomb",
        why: "junqi-lesson-bomb-why",
        options: "mode=open",
        position: Some("...f./...../...../m..../...../...../...../...../....D/...../X.l../.F... r"),
        answers: &["a2-a9"],
        ..Lesson::START
    },
    Lesson {
        task: "junqi-lesson-mine",
        why: "junqi-lesson-mine-why",
        options: "mode=open",
        position: Some("..nfn/...n./...M./..k../...../...../...../...../...../...../E..../.F... r"),
        answers: &["a2-d11"],
        ..Lesson::START
    },
    Lesson {
        task: "junqi-lesson-flag",
        why: "junqi-lesson-flag-why",
        options: "mode=dark",
        position: Some("nfnl./.C..g/...../..k../...../...../...../...../...../M..../...../.F... r"),
        answers: &["b11-b12"],
        ..Lesson::START
    },
];
