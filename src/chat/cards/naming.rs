//! Short phrases for things that many cards name.

use std::time::Duration;

use crate::chat::pen::{dotted, names};
use crate::hall::is_provisional;
use crate::rules::{Choice, Kind, Level, MODE, OptionSpec, Options, Outcome, Reason, TimeControl};
use crate::store::{Rating, Sheet, Threads};
use crate::words::{Language, Phrase, say};

/// With the word that `/room` takes for each.
pub const THREADS: [(&str, Threads); 3] =
    [("auto", Threads::Auto), ("always", Threads::Always), ("never", Threads::Never)];

pub fn game_name(game: &str) -> Phrase {
    say!(format!("{game}-name"))
}

/// One of the words that a game's option allows.
pub fn word(game: &str, option: &str, word: &str) -> Phrase {
    say!(format!("{game}-{option}-{word}"))
}

/// The options in force, but for those in `unsaid`.
pub fn options(kind: Kind, options: &Options, unsaid: &[&str]) -> Vec<Phrase> {
    let said = kind.info.options.iter().filter(|option| !unsaid.contains(&option.name));
    let phrase = |option: &OptionSpec| {
        let name = say!(format!("option-{}", option.name));
        match options.get(option.name)? {
            Choice::Word(chosen) => Some(word(kind.info.name, option.name, chosen)),
            Choice::Number(number) => Some(say!("print-option", name = name, number = *number)),
            Choice::Flag(on) => on.then_some(name),
        }
    };
    said.filter_map(phrase).collect()
}

/// A game, with its mode if that is not empty.
pub fn title(game: &str, mode: &str) -> Phrase {
    let mode = (!mode.is_empty()).then(|| word(game, MODE, mode));
    dotted([game_name(game)].into_iter().chain(mode))
}

/// What is played at a table, and by whom.
pub fn outline(sheet: &Sheet) -> Phrase {
    let names: Vec<_> = names(&sheet.players).collect();
    dotted([title(&sheet.game, &sheet.mode), Phrase::literal(names)])
}

/// How a finished match came out, in a few words.
pub fn result(sheet: &Sheet) -> Option<Phrase> {
    let verdict = sheet.verdict.as_ref()?;
    let places = match &verdict.ending.outcome {
        Outcome::Places(places) => places,
        Outcome::Together { cleared: true } => {
            return Some(say!("result-cleared", time = tenths(verdict.millis)));
        }
        Outcome::Together { cleared: false } => return Some(say!("result-not-cleared")),
        Outcome::Aborted => return Some(say!("result-aborted")),
    };
    let first = names(&sheet.players).zip(places).filter(|(_, place)| **place == 1);
    let mut winners: Vec<_> = first.map(|(name, _)| name).collect();
    Some(match verdict.ending.reason {
        Reason::Agreement => say!("result-agreed"),
        _ if winners.len() == places.len() => say!("result-draw"),
        _ if winners.len() > 1 => say!("result-shared", winners = winners),
        Reason::Resignation => say!("result-resignation", winner = winners.remove(0)),
        Reason::Timeout => say!("result-timeout", winner = winners.remove(0)),
        Reason::Rules | Reason::Aborted => say!("result-win", winner = winners.remove(0)),
    })
}

pub fn level(level: Level) -> Phrase {
    match level {
        Level::Easy => say!("level-easy"),
        Level::Medium => say!("level-medium"),
        Level::Hard => say!("level-hard"),
        Level::Expert => say!("level-expert"),
    }
}

pub fn clock(control: TimeControl) -> Phrase {
    match control {
        TimeControl::PerMove { seconds } => {
            let units = [(86_400, "unit-days"), (3_600, "unit-hours"), (60, "unit-minutes")];
            let largest = units.into_iter().find(|(length, _)| seconds % length == 0);
            let (length, unit) = largest.unwrap_or((1, "unit-seconds"));
            say!("clock-per-move", count = seconds / length, unit = say!(unit))
        }
        TimeControl::Bank { .. } => say!("clock-bank", clock = control.to_string()),
    }
}

pub fn threads(threads: Threads) -> Phrase {
    match threads {
        Threads::Auto => say!("threads-auto"),
        Threads::Always => say!("threads-always"),
        Threads::Never => say!("threads-never"),
    }
}

/// Each language's code, and its own name for itself.
pub fn languages() -> [(&'static str, Phrase); 3] {
    Language::ALL.map(|language| {
        let name = say!("language-name").word(&crate::words::Plain(language));
        (language.code(), Phrase::literal(name))
    })
}

/// A provisional rating has a question mark.
pub fn rating(rating: Rating) -> String {
    format!("{:.0}{}", rating.value, if is_provisional(rating) { "?" } else { "" })
}

/// `4:05`.
pub fn minutes(span: Duration) -> String {
    format!("{}:{:02}", span.as_secs() / 60, span.as_secs() % 60)
}

/// `4:05.2`.
pub fn tenths(millis: u64) -> String {
    format!("{}.{}", minutes(Duration::from_millis(millis)), millis % 1000 / 100)
}
