//! Every game's lessons and legend, in every language.

use std::collections::HashSet;

use crate::games::ALL;
use crate::rules::{Look, Options, Tap, View};
use crate::words::{Language, Plain, say};

/// The moves that this many taps on the pad can play.
fn within_taps(view: &dyn View, draft: &str, taps: usize) -> HashSet<String> {
    let pad = view.pad(&Look { draft, ..Look::default() });
    let onward = pad.keys().flat_map(|key| match &key.tap {
        Tap::Play(text) => HashSet::from([text.clone()]),
        Tap::Step(next) if taps > 1 => within_taps(view, next, taps - 1),
        _ => HashSet::new(),
    });
    onward.collect()
}

#[test]
fn every_lesson_can_be_solved_in_two_taps() {
    for &kind in ALL {
        assert!((3..=6).contains(&kind.info.lessons.len()), "{}", kind.info.name);
        for lesson in kind.info.lessons {
            let view = lesson.set_up(kind).unwrap().view();
            let legal: Vec<_> = view.legal().into_iter().map(|(text, _)| text).collect();
            for answer in lesson.answers {
                assert!(legal.iter().any(|text| text == answer), "{}: {answer}", lesson.task);
                lesson.set_up(kind).unwrap().play(answer).unwrap();
            }
            let tapped = within_taps(view.shown(), "", 2);
            assert!(lesson.answers.iter().any(|it| tapped.contains(*it)), "{}", lesson.task);
            for (message, language) in [lesson.task, lesson.why]
                .into_iter()
                .flat_map(|message| Language::ALL.map(|language| (message, language)))
            {
                assert!(say!(message).word(&Plain(language)).chars().count() <= 200, "{message}");
            }
        }
    }
}

#[test]
fn what_a_lesson_says_will_happen_does() {
    for (task, told) in [
        ("gomoku-lesson-five", "Black completed a row"),
        ("reversi-lesson-lines", "flipped 3 discs"),
        ("aeroplane-lesson-roll", "rolled 6: plane 1 took off"),
        ("aeroplane-lesson-jump", "jumped"),
        ("aeroplane-lesson-fly", "flew the shortcut"),
        ("aeroplane-lesson-capture", "back to the hangar"),
        ("aeroplane-lesson-finish", "reached the finish"),
        ("minesweeper-lesson-chord", "opened 3 cells"),
        ("junqi-lesson-rank", "took Blue's Colonel"),
        ("junqi-lesson-bomb", "Marshal (9), and both fell"),
        ("junqi-lesson-mine", "took Blue's Mine"),
        ("junqi-lesson-flag", "flag has been taken"),
    ] {
        let mut all =
            ALL.iter().flat_map(|kind| kind.info.lessons.iter().map(move |it| (kind, it)));
        let (&kind, lesson) = all.find(|(_, lesson)| lesson.task == task).unwrap();
        let mut exercise = lesson.set_up(kind).unwrap();
        exercise.play(lesson.answers[0]).unwrap();
        let story = exercise.view().shown().story(&Look::default());
        let story: String = story.iter().map(ToString::to_string).collect();
        assert!(story.contains(told), "{task}: {story}");
    }
}

#[test]
fn every_mode_has_a_legend() {
    for kind in ALL {
        for variant in kind.shared_tests().variants {
            let options = Options::read(variant.split_whitespace()).unwrap();
            let legend = kind.legend(&kind.terms(&options).unwrap().options);
            for language in Language::ALL {
                let lines = legend.iter().map(|line| line.word(&Plain(language)).chars().count());
                assert!(
                    (20..=1_000).contains(&lines.sum::<usize>()),
                    "{} {variant}",
                    kind.info.name
                );
            }
        }
    }
}
