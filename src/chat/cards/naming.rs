//! Short phrases for things that many cards name.

use std::time::Duration;

use crate::chat::builder::dotted;
use crate::chat::names::names;
use crate::games;
use crate::hall::is_provisional;
use crate::rules::{
    Choice, Kind, MODE, OptionSpec, Options, Outcome, PLAYERS, Reason, Seats, TimeControl,
    option_name,
};
use crate::store::Tally;
use crate::table::{Rating, Summary, Verdict};
use crate::words::{Phrase, say};

pub fn game_name(game: &str) -> Phrase {
    say!(format!("{game}-name"))
}

/// One of the words that a game's option allows.
pub fn word(game: &str, option: &str, word: &str) -> Phrase {
    say!(format!("{game}-{option}-{word}"))
}

/// The options that differ from what the ones before them would make the default.
pub fn unusual(kind: Kind, options: &Options) -> Options {
    kind.info.options.iter().fold(Options::default(), |given, spec| {
        let usual = kind.terms(&given).ok();
        match options.get(spec.name) {
            Some(choice)
                if usual.is_none_or(|usual| usual.options.get(spec.name) != Some(choice)) =>
            {
                given.with(spec.name, choice.clone())
            }
            _ => given,
        }
    })
}

/// Each of these options in words.
pub fn options(kind: Kind, options: &Options) -> Vec<Phrase> {
    let phrase = |option: &OptionSpec| {
        let name = option_name(option.name);
        match options.get(option.name)? {
            Choice::Word(chosen) => Some(word(kind.info.name, option.name, chosen)),
            Choice::Number(number) => Some(say!("print-option", name = name, number = *number)),
            Choice::Flag(on) => on.then_some(name),
        }
    };
    kind.info.options.iter().filter_map(phrase).collect()
}

/// The options that a board's small print names.
pub fn notable(kind: Kind, chosen: &Options) -> Vec<Phrase> {
    options(kind, &unusual(kind, chosen).without(PLAYERS))
}

/// A game, with its mode if that is not empty.
pub fn title(game: &str, mode: &str) -> Phrase {
    let mode = (!mode.is_empty()).then(|| word(game, MODE, mode));
    dotted([game_name(game)].into_iter().chain(mode))
}

/// What is played at a table, and by whom.
pub fn outline(table: &Summary) -> Phrase {
    let names: Vec<_> = names(&table.players).collect();
    // Someone who plays alone has no mode to speak of.
    let mode = if table.options.number(PLAYERS) == Some(1) { "" } else { &table.mode };
    dotted([title(&table.game, mode), Phrase::literal(names)])
}

/// How a finished match came out, in a few words. A voided result is never named without that.
pub fn result(table: &Summary) -> Option<Phrase> {
    let verdict = table.verdict.as_ref()?;
    let outcome = outcome(table, verdict);
    Some(if verdict.voided { say!("result-voided", result = outcome) } else { outcome })
}

fn outcome(table: &Summary, verdict: &Verdict) -> Phrase {
    let places = match &verdict.ending.outcome {
        Outcome::Places(places) => places,
        Outcome::Together { cleared: true } => {
            return say!("result-cleared", time = tenths(verdict.millis));
        }
        Outcome::Together { cleared: false } => return say!("result-not-cleared"),
        Outcome::Aborted => return say!("result-aborted"),
    };
    let first = names(&table.players).zip(places).filter(|(_, place)| **place == 1);
    let winners: Vec<_> = first.map(|(name, _)| name).collect();
    let terms = games::find(&table.game).and_then(|kind| kind.terms(&table.options).ok());
    let leads = |side: &Seats| side.iter().any(|seat| places[seat.index()] == 1);
    let is_shared = terms.is_some_and(|terms| terms.sides().filter(leads).count() > 1);
    match verdict.ending.reason {
        Reason::Agreement => say!("result-agreed"),
        _ if winners.len() == places.len() => say!("result-draw"),
        _ if is_shared => say!("result-shared", winners = winners),
        Reason::Resignation if winners.len() > 1 => {
            say!("result-side-resignation", winners = winners)
        }
        Reason::Timeout if winners.len() > 1 => say!("result-side-timeout", winners = winners),
        _ if winners.len() > 1 => say!("result-side-win", winners = winners),
        Reason::Resignation => say!("result-resignation", winner = winners),
        Reason::Timeout => say!("result-timeout", winner = winners),
        Reason::Rules | Reason::Aborted => say!("result-win", winner = winners),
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

pub fn tally(Tally { wins, draws, losses }: Tally) -> Phrase {
    say!("tally", wins = wins, draws = draws, losses = losses)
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
