//! What is new to someone who has learned Junqi: partners, curves, and seats that go out.

use crate::rules::Lesson;

pub const ALL: &[Lesson] = &[
    Lesson {
        task: "siguo-lesson-sides",
        why: "siguo-lesson-sides-why",
        options: "mode=open",
        position: Some("Fh1,Di7/Cl7,Fq8,Kn9/Li11,Fh17,Ki14/Mf7,Fa10,Kd9 1"),
        answers: &["i7-l7"],
        ..Lesson::START
    },
    Lesson {
        task: "siguo-lesson-curve",
        why: "siguo-lesson-curve-why",
        options: "mode=open",
        position: Some("Fh1,Gk3/Bo7,Fq8,Kn9/Ki14,Fh17/Fa10,Kd9 1"),
        answers: &["k3-o7"],
        ..Lesson::START
    },
    Lesson {
        task: "siguo-lesson-rescue",
        why: "siguo-lesson-rescue-why",
        options: "mode=open",
        position: Some("Fh1,Xg4,Ki4/Fq8,Kn9/Li14,Fh17,Ng17,Ni17/Fa10,Kd9,Mg16 1"),
        answers: &["g4-g16"],
        ..Lesson::START
    },
    Lesson {
        task: "siguo-lesson-flag",
        why: "siguo-lesson-flag-why",
        options: "mode=dark",
        position: Some("Fh1,Mi4,Cp8/Fq8,Nq7,Lq10,Gm10,Dl9,Bn11/Mi14,Kh13,Fh17/Fa10,Md9,Ke8 1"),
        answers: &["p8-q8"],
        ..Lesson::START
    },
];
