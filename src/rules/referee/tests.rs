//! Leaving, drawing and repeating oneself, under each version of the rules.

use rand::SeedableRng;

use crate::games;
use crate::record::{Player, Record};
use crate::rules::contract::{play_at_random, setup};
use crate::rules::{
    Ending, LogEntry, LogLine, Match, Options, Outcome, Random, Reason, Seat, Seats, Setup, Status,
    Teams, Terms, Time, Viewer,
};

const NOW: Time = Time(0);
const LIMIT: usize = Match::MOST_IDLE_ENTRIES as usize;

fn start(game: &str, variant: &str, rules_version: u32) -> Match {
    let setup = setup(games::find(game).unwrap(), variant, 1);
    Match::start(Setup { rules_version, ..setup }, NOW).unwrap()
}

fn leave(game: &mut Match, index: usize) {
    game.declare(LogEntry::Forfeit { seat: Seat::at(index) }, NOW).unwrap();
}

fn play_until(game: &mut Match, seed: u64, done: impl Fn(&Match) -> bool) {
    let mut random = Random::seed_from_u64(seed);
    while !done(game) {
        play_at_random(game, &mut random);
    }
}

/// Opens cells that hold no mine, or with `mines` those that do.
fn open(game: &mut Match, index: usize, mines: bool, count: usize) {
    let seat = Seat::at(index);
    for _ in 0..count {
        let badge = |game: &Match| game.view(Viewer::Seat(seat)).shown().badge(seat).to_string();
        let lives = |game: &Match| badge(game).matches('♥').count();
        let after = |(text, _): (String, _)| {
            let mut after = game.clone();
            after.play(seat, &text, NOW).unwrap();
            (!text.contains("flag") && (lives(&after) < lives(game)) == mines).then_some(after)
        };
        *game = game.view(Viewer::Seat(seat)).legal().into_iter().find_map(after).unwrap();
    }
}

/// The ending, which the match's log and its record both give again.
fn ending(game: &Match) -> Ending {
    let rebuilt = Match::rebuild(game.setup().clone(), game.log().lines()).unwrap();
    assert_eq!(rebuilt.ending(), game.ending());
    let record = Record::of("k3f9x2", game, game.seats().map(|_| Player::Anonymous).collect());
    Record::verify(&record.unwrap().to_json()).unwrap();
    game.ending().unwrap().clone()
}

fn places(game: &Match) -> Vec<u8> {
    ending(game).outcome.places().unwrap().to_vec()
}

#[test]
fn partners_are_one_side_and_are_placed_together() {
    let terms = |seats, teams| Terms { seats, teams, ..Terms::for_two(Options::default()) };
    let side = |indices: &[usize]| indices.iter().copied().map(Seat::at).collect::<Seats>();
    let pairs = terms(4, Teams::Opposite);
    assert_eq!(pairs.sides().collect::<Vec<_>>(), [side(&[0, 2]), side(&[1, 3])]);
    assert_eq!(pairs.side_of(Seat::at(3)), side(&[1, 3]));
    let only_the_last_is_in = |seat: Seat| seat.index() != 3;
    assert_eq!(pairs.rank_sides(only_the_last_is_in), Outcome::Places(vec![2, 1, 2, 1]));
    assert_eq!(terms(3, Teams::None).sides().count(), 3);
    assert_eq!(terms(2, Teams::Everyone).sides().collect::<Vec<_>>(), [side(&[0, 1])]);
    assert!(terms(2, Teams::None).is_duel());
    assert!(!pairs.is_duel() && !terms(2, Teams::Everyone).is_duel());
}

#[test]
fn a_version_that_the_game_lacks_is_refused() {
    let setup = setup(games::find("gomoku").unwrap(), "", 1);
    assert!(Match::start(Setup { rules_version: 2, ..setup }, NOW).is_err());
}

#[test]
fn a_draw_places_those_still_flying_below_whoever_is_home() {
    for (version, expected) in [(1, [1, 1, 1]), (2, [1, 2, 2])] {
        let mut game = start("aeroplane", "players=3 planes=2 rules=quick", version);
        play_until(&mut game, 0, |game| game.seats().any(|seat| !game.is_in(seat)));
        let home = game.seats().position(|seat| !game.is_in(seat)).unwrap();
        game.declare(LogEntry::Agreement, NOW).unwrap();
        let mut places = places(&game);
        places.rotate_left(home);
        assert_eq!(places, expected);
    }
}

#[test]
fn a_draw_places_those_who_left_last_in_the_order_of_the_board() {
    for (version, expected) in [(1, [3, 1, 3, 1]), (2, [4, 1, 3, 1])] {
        let mut game = start("aeroplane", "players=4", version);
        play_until(&mut game, 0, Match::under_way);
        leave(&mut game, 0);
        leave(&mut game, 2);
        game.declare(LogEntry::Agreement, NOW).unwrap();
        assert_eq!(places(&game), expected);
    }
}

#[test]
fn a_racer_with_no_lives_has_no_share_in_a_draw() {
    for (version, expected) in [(1, [1, 1, 1]), (2, [3, 1, 1])] {
        let mut game = start("minesweeper", "mode=race players=3", version);
        open(&mut game, 0, true, 3);
        game.declare(LogEntry::Agreement, NOW).unwrap();
        assert_eq!(places(&game), expected);
    }
}

#[test]
fn the_others_play_on_when_one_of_four_goes_before_anyone_has_moved() {
    let seat = Seat::FIRST;
    for (name, variant) in [("aeroplane", "players=4"), ("minesweeper", "mode=race players=4")] {
        for entry in [LogEntry::Forfeit { seat }, LogEntry::Timeout { seat }] {
            let mut old = start(name, variant, 1);
            old.declare(entry.clone(), NOW).unwrap();
            assert_eq!(ending(&old).outcome, Outcome::Aborted);

            let mut game = start(name, variant, 2);
            game.declare(entry, NOW).unwrap();
            assert_eq!(game.seats().filter(|&seat| game.is_in(seat)).count(), 3);
            let mut deserted = game.clone();
            play_until(&mut game, 0, |game| game.ending().is_some());
            assert_eq!(places(&game)[0], 4);

            leave(&mut deserted, 1);
            assert_eq!(deserted.ending(), None);
            leave(&mut deserted, 2);
            assert_eq!(ending(&deserted).outcome, Outcome::Aborted);
        }
    }
}

#[test]
fn a_racer_who_is_out_cannot_call_the_race_off_by_leaving() {
    let mut game = start("minesweeper", "mode=race players=3", 2);
    open(&mut game, 0, true, 3);
    assert!(game.declare(LogEntry::Forfeit { seat: Seat::FIRST }, NOW).is_err());
}

#[test]
fn a_racer_who_resigns_is_placed_below_one_still_sweeping() {
    for (version, expected) in [(1, [2, 3, 1]), (2, [3, 2, 1])] {
        let mut game = start("minesweeper", "mode=race players=3", version);
        open(&mut game, 0, false, 2);
        open(&mut game, 2, false, 1);
        leave(&mut game, 0);
        while game.ending().is_none() {
            open(&mut game, 2, false, 1);
        }
        assert_eq!(places(&game), expected);
    }
}

#[test]
fn an_absent_players_planes_never_take_a_place_that_the_result_denies() {
    for variant in ["players=2 planes=2", "players=3 planes=2"] {
        let mut put_out = 0;
        for seed in 0..12 {
            let mut game = start("aeroplane", variant, 2);
            play_until(&mut game, seed, |game| {
                game.log().len() > 20 + usize::try_from(seed).unwrap()
            });
            let absent = game.to_move().iter().next().unwrap();
            game.declare(LogEntry::Timeout { seat: absent }, NOW).unwrap();
            play_until(&mut game, seed, |game| game.ending().is_some());
            assert_eq!(usize::from(places(&game)[absent.index()]), game.terms().seats);
            assert_eq!(game.position().finished_place(absent), None);
            if let Status::Over(on_the_board) = game.position().status() {
                assert_eq!(on_the_board, ending(&game).outcome);
            } else {
                assert_eq!(ending(&game).reason, Reason::Timeout);
            }
            put_out += usize::from(game.has_forfeited(absent));
        }
        assert!(put_out > 0, "no absentee of {variant} came near the finish");
    }
}

#[test]
fn what_makes_no_progress_is_refused_at_the_limit_and_the_match_goes_on() {
    type Repeat = fn(&mut Match, Seat, bool) -> Result<(), crate::rules::Refusal>;
    let cases: [(&str, &str, Repeat); 5] = [
        ("aeroplane", "", |game, seat, _| game.declare(LogEntry::Routine { seat, on: false }, NOW)),
        ("reversi", "", |game, seat, _| game.declare(LogEntry::Hint { seat }, NOW)),
        ("gomoku", "", |game, seat, _| {
            game.play(seat, "h8", NOW)?;
            game.declare(LogEntry::Undo { seat }, NOW)
        }),
        ("junqi", "", |game, seat, _| game.play(seat, "shuffle", NOW)),
        ("minesweeper", "mode=coop players=2", |game, seat, even| {
            game.play(seat, if even { "flag a1" } else { "unflag a1" }, NOW)
        }),
    ];
    for (name, variant, repeat) in cases {
        let mut game = start(name, variant, games::find(name).unwrap().info.latest_rules());
        for count in 0..LIMIT {
            repeat(&mut game, Seat::FIRST, count % 2 == 0).unwrap();
        }
        let refusal = repeat(&mut game.clone(), Seat::FIRST, true).unwrap_err();
        assert_eq!(refusal.phrase().id, "idle-too-many", "{name}");
        game.clone().declare(LogEntry::Hint { seat: Seat::SECOND }, NOW).unwrap();
        let onward = match name {
            "aeroplane" => "roll",
            "junqi" => "ready",
            _ => "f5",
        };
        game.play(Seat::FIRST, onward, NOW).unwrap();
    }
}

#[test]
fn a_stored_log_is_not_held_to_the_limit() {
    let game = start("aeroplane", "", 1);
    let switch = LogLine { at: NOW, entry: LogEntry::Routine { seat: Seat::SECOND, on: false } };
    let log = game.log().lines().chain(vec![switch.clone(); 10 * LIMIT]);
    let mut game = Match::rebuild(game.setup().clone(), log).unwrap();
    assert!(game.clone().declare(switch.entry, NOW).is_err());
    game.play(Seat::FIRST, "roll", NOW).unwrap();
    assert_eq!(game.ending(), None);
}

#[test]
fn every_undo_gives_the_position_from_before_that_seats_last_move() {
    let (mut game, mut random) = (start("reversi", "", 1), Random::seed_from_u64(0));
    for round in 0..12 {
        play_at_random(&mut game, &mut random);
        let (seat, before) = (game.to_move().iter().next().unwrap(), game.position().to_text());
        (0..=round % 2).for_each(|_| play_at_random(&mut game, &mut random));
        game.declare(LogEntry::Undo { seat }, NOW).unwrap();
        assert_eq!(game.position().to_text(), before);
    }
}

#[test]
fn each_undo_gives_back_the_banks_from_before_the_move() {
    let control = "5+3".parse().unwrap();
    let setup = Setup { control, ..start("reversi", "", 1).setup().clone() };
    let mut game = Match::start(setup, Time(0)).unwrap();
    assert!(!game.can_undo(Seat::FIRST));
    for (seat, text, at) in [(0, "f5", 10), (1, "d6", 30), (0, "c3", 70), (1, "d3", 150)] {
        game.play(Seat::at(seat), text, Time(1_000 * at)).unwrap();
    }
    for (seat, banks) in [(1, [256, 283]), (1, [293, 300]), (0, [300, 300])] {
        assert!(game.can_undo(Seat::at(seat)));
        game.declare(LogEntry::Undo { seat: Seat::at(seat) }, Time(160_000)).unwrap();
        assert_eq!([Seat::FIRST, Seat::SECOND].map(|seat| game.bank(seat).as_secs()), banks);
    }
    assert!(!game.can_undo(Seat::FIRST));
}
