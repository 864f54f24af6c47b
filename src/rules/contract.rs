//! The tests that every game passes, in every mode and for every player count.

use std::collections::HashSet;
use std::path::PathBuf;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{
    Applied, Budget, Chance, Game, Kind, Level, LogEntry, Look, Match, Options, Pad, Random, Row,
    Seat, Setup, Status, Tap, Time, Typed, View, Viewer,
};
use crate::words::{Language, Phrase, Plain};

const MATCHES: u64 = 100;
const LONGEST_MATCH: usize = 5_000;

/// A file of the outside data, from the folder that `TURNHALL_DATA` names.
pub fn outside_data(name: &str) -> String {
    let folder = std::env::var_os("TURNHALL_DATA").expect("TURNHALL_DATA names the data folder");
    std::fs::read_to_string(PathBuf::from(folder).join(name)).expect("the data file is readable")
}

/// Makes a property test quick and the same every time.
pub fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// One game's shared tests. Each takes one of its `variants`.
pub struct Suite {
    pub variants: &'static [&'static str],
    pub contract: fn(&str),
    pub secrecy: fn(&str),
    pub showing: fn(&str),
}

impl Suite {
    pub fn of<G: Game>() -> Self {
        Self {
            variants: G::VARIANTS,
            contract: contract::<G>,
            secrecy: secrecy::<G>,
            showing: showing::<G>,
        }
    }
}

pub fn setup(kind: Kind, variant: &str, seed: u64) -> Setup {
    Setup::seeded(kind, &Options::read(variant.split_whitespace()).unwrap(), seed).unwrap()
}

/// Any legal action, but one time in four the first or the last listed, which gets a seat past
/// a set-up with hundreds of choices.
fn pick<'a, A>(legal: &'a [A], random: &mut Random) -> &'a A {
    let choice = match random.random_range(0..8) {
        0 => legal.first(),
        1 => legal.last(),
        _ => legal.choose(random),
    };
    choice.expect("a seat that may act has an action")
}

/// Plays one random move for a random seat that may act.
pub fn play_at_random(game: &mut Match, random: &mut Random) {
    let seat = *game.to_move().iter().collect::<Vec<_>>().choose(random).unwrap();
    let legal = game.view(Viewer::Seat(seat)).legal();
    let now = Time(1000 * i64::try_from(game.log().len()).unwrap());
    game.play(seat, &pick(&legal, random).0, now).unwrap();
}

/// Calls `visit` with each position of a random match in which somebody has a choice.
fn walk<G: Game>(options: &Options, seed: u64, mut visit: impl FnMut(&G, Seat, &mut Random)) -> G {
    let mut random = Random::seed_from_u64(seed);
    let mut game = G::new(options, &mut Chance::seeded(seed)).unwrap();
    for _ in 0..LONGEST_MATCH {
        let Status::Turn(seats) = game.status() else { return game };
        let (seat, action) = game.forced().unwrap_or_else(|| {
            let seat = *seats.iter().collect::<Vec<_>>().choose(&mut random).unwrap();
            visit(&game, seat, &mut random);
            (seat, pick(&G::legal_actions(&game.view(Viewer::Seat(seat))), &mut random).clone())
        });
        let effect = game.apply(seat, action.clone(), &mut Chance::seeded(random.random()));
        assert!(!matches!(effect, Err(_) | Ok(Applied::Nothing)), "{action}: {effect:?}");
    }
    panic!("the match with seed {seed} does not end");
}

fn viewers(seats: usize) -> impl Iterator<Item = Viewer> {
    Seat::all(seats).map(Viewer::Seat).chain([Viewer::Public])
}

fn contract<G: Game>(variant: &str) {
    let terms = setup(Kind::of::<G>(), variant, 0).terms;
    assert_eq!(Kind::of::<G>().terms(&terms.options).as_ref(), Ok(&terms));
    for seed in 0..MATCHES {
        let mut seen: Vec<G::Action> = Vec::new();
        let end = walk::<G>(&terms.options, seed, |game, seat, random| {
            let legal = G::legal_actions(&game.view(Viewer::Seat(seat)));
            let listed = pick(&legal, random);
            assert_eq!(G::read(&Typed::new(&listed.to_string())).as_ref(), Ok(listed));
            if let Some(other) = seen.choose(random).filter(|other| !legal.contains(other)) {
                let mut after = game.clone();
                match after.apply(seat, other.clone(), &mut Chance::seeded(seed)) {
                    Err(refusal) => drop(in_all_languages(refusal.phrase())),
                    Ok(effect) => assert_eq!(effect, Applied::Nothing, "{other} is not listed"),
                }
                assert_eq!(after, *game, "{other} was not listed, yet changed the position");
            }
            seen.push(listed.clone());
        });
        for viewer in viewers(terms.seats) {
            assert_eq!(G::legal_actions(&end.view(viewer)), []);
        }
    }
    for seed in 0..MATCHES / 10 {
        the_log_rebuilds_the_match(&setup(Kind::of::<G>(), variant, seed), seed);
    }
}

fn the_log_rebuilds_the_match(setup: &Setup, seed: u64) {
    let mut random = Random::seed_from_u64(seed);
    let mut game = Match::start(setup.clone(), Time(0)).unwrap();
    while let Some(seat) = game.to_move().iter().next() {
        match random.random_range(0..300) {
            0 => game.declare(LogEntry::Forfeit { seat }, Time(0)).unwrap(),
            1 => game.declare(LogEntry::Timeout { seat }, Time(0)).unwrap(),
            _ => play_at_random(&mut game, &mut random),
        }
    }
    let unseeded = Setup { seed: None, ..setup.clone() };
    let rebuilt = Match::rebuild(unseeded.clone(), game.log().lines()).unwrap();
    assert_eq!(rebuilt.log(), game.log());
    let mut audited = Match::resume_audited(unseeded, &game.log().line(0)).unwrap();
    game.final_log().skip(1).for_each(|line| audited.audit(&line).unwrap());
    let board = |game: &Match| game.view(Viewer::Public).shown().text_board(&Look::default());
    for copy in [rebuilt, audited] {
        assert_eq!((copy.ending(), board(&copy)), (game.ending(), board(&game)));
    }
}

/// Whatever a viewer may not know is changed, and all that they get stays the same.
fn secrecy<G: Game>(variant: &str) {
    let terms = setup(Kind::of::<G>(), variant, 0).terms;
    let mut twins_differed = false;
    for seed in 0..4 {
        walk::<G>(&terms.options, seed, |game, mover, random| {
            for viewer in viewers(terms.seats) {
                let twin = game.redraw_secrets(viewer, random);
                twins_differed |= twin != *game;
                let (view, twin_view) = (game.view(viewer), twin.view(viewer));
                assert_eq!(view, twin_view, "{viewer:?} can tell the twins apart");
                assert_eq!(game.status(), twin.status());
                if viewer != Viewer::Seat(mover) {
                    continue;
                }
                let other = G::legal_actions(&game.view(viewers(terms.seats).next().unwrap()));
                if let Some(action) = other.choose(random) {
                    let refusal = |game: &G| {
                        game.clone().apply(mover, action.clone(), &mut Chance::seeded(0)).err()
                    };
                    assert_eq!(refusal(game), refusal(&twin), "{action} gives a secret away");
                }
                if random.random_ratio(1, 20) {
                    let look = Look::default();
                    assert!(view.picture(&look) == twin_view.picture(&look));
                    let think = |view| {
                        G::think(
                            view,
                            &Budget::untimed(Level::Medium),
                            &mut Random::seed_from_u64(seed),
                        )
                    };
                    assert_eq!(think(&view), think(&twin_view));
                }
            }
        });
    }
    assert!(twins_differed || !terms.private_views, "no secret was ever redrawn");
}

fn in_all_languages(phrase: &Phrase) -> [String; 3] {
    Language::ALL.map(|language| phrase.word(&Plain(language)))
}

/// The length of the phrases in their longest language, a line each.
fn length(phrases: &[Phrase]) -> usize {
    let longest =
        |phrase| in_all_languages(phrase).map(|text| text.chars().count()).into_iter().max();
    phrases.iter().filter_map(longest).map(|length| length + 1).sum()
}

/// Every view can be shown in every language within the limits, every move can be tapped, and
/// the computers play legally.
fn showing<G: Game>(variant: &str) {
    let terms = setup(Kind::of::<G>(), variant, 0).terms;
    assert!(length(&G::rules(&terms.options)) <= 3_500);
    show(&G::showcase(&terms.options), terms.seats);
    for seed in 0..2 {
        let mut step = 0;
        let mut end = walk::<G>(&terms.options, seed, |game, seat, random| {
            step += 1;
            if step > 3 && !random.random_ratio(1, 25) {
                return;
            }
            viewers(terms.seats).for_each(|viewer| show(&game.view(viewer), terms.seats));
            let view = game.view(Viewer::Seat(seat));
            let tapped = tappable(&view);
            for action in G::legal_actions(&view) {
                assert!(tapped.contains(&action.to_string()), "no taps lead to {action}");
                assert!(length(G::describe(&view, &action).as_slice()) <= 70);
            }
            for level in [Level::Easy, Level::Medium] {
                let advice = G::think(&view, &Budget::untimed(level), random).expect("a move");
                assert!(length(&[advice.reason]) <= 300);
                let effect = game.clone().apply(seat, advice.action, &mut Chance::seeded(0));
                assert!(!matches!(effect, Err(_) | Ok(Applied::Nothing)), "{level}: {effect:?}");
            }
        });
        end.reveal();
        viewers(terms.seats).for_each(|viewer| show(&end.view(viewer), terms.seats));
    }
}

fn show(view: &impl View, seats: usize) {
    let first_step = view.pad(&Look::default()).keys().find_map(|key| match &key.tap {
        Tap::Step(draft) => Some(draft.clone()),
        _ => None,
    });
    let drafts = ["", first_step.as_deref().unwrap_or(""), "z99 \u{1f4a5}"];
    for (language, draft) in Language::ALL.into_iter().zip(drafts) {
        let look = Look { language, draft, notes: draft };
        view.picture(&look);
        assert!(view.text_board(&look).chars().count() <= 2_000);
        assert!((1..=1_000).contains(&length(&view.alt_text(&look))));
        assert!(length(&view.story(&look)) <= 1_200);
        let pad = view.pad(&look);
        assert!(length(pad.prompt.as_slice()) <= 200);
        for row in &pad.rows {
            if let Row::Menu(title, _) = row {
                assert!(length(std::slice::from_ref(title)) <= 150);
            }
        }
        assert!(pad.keys().all(|key| (2..=81).contains(&length(std::slice::from_ref(&key.label)))));
    }
    assert!(Seat::all(seats).all(|seat| length(&[view.badge(seat)]) <= 100));
}

/// The moves that some run of taps plays. Every pad on the way must fit.
fn tappable(view: &impl View) -> HashSet<String> {
    let (mut moves, mut drafts) = (HashSet::new(), HashSet::from([String::new()]));
    let mut waiting = vec![String::new()];
    while let Some(draft) = waiting.pop() {
        let pad = view.pad(&Look { draft: &draft, ..Look::default() });
        assert!(pad.rows.len() <= Pad::MOST_ROWS, "the pad for {draft:?} is too tall");
        for row in &pad.rows {
            let (keys, most) = match row {
                Row::Buttons(keys) => (keys, Pad::MOST_BUTTONS),
                Row::Menu(_, keys) => (keys, Pad::MOST_MENU_KEYS),
            };
            assert!((1..=most).contains(&keys.len()), "a row of {} for {draft:?}", keys.len());
        }
        for key in pad.keys() {
            let (Tap::Play(text) | Tap::Step(text) | Tap::Note(text)) = &key.tap else { continue };
            assert!(text.len() <= Pad::LONGEST_TAP);
            match key.tap {
                Tap::Play(_) => drop(moves.insert(text.clone())),
                Tap::Step(_) if drafts.insert(text.clone()) => waiting.push(text.clone()),
                _ => {}
            }
        }
    }
    moves
}

/// The heading of a match that was played out on 8 January 2027.
pub fn heading(names: &[String], outcome: super::Outcome) -> super::Heading<'_> {
    let ending = super::Ending { outcome, reason: super::Reason::Rules };
    super::Heading { names, started_at: Time(1_799_400_000_000), ending }
}
