//! What has gone wrong in other programs' tournaments.

use super::*;
use crate::rules::{LogEntry, Match, Reason, Setup};

#[test]
fn the_bye_goes_to_the_lowest_who_has_not_had_one() {
    for players in (3..64).step_by(2) {
        let mut night = Night::started(&wish(Format::Swiss), players, 0);
        while night.finish().is_none() {
            let (bye, earlier) = night.event.sheet.byes.split_last().unwrap();
            let fresh =
                Seed::all(players).filter(|seed| earlier.iter().all(|bye| bye.player != *seed));
            let lowest = fresh.min_by_key(|seed| (night.event.sheet.game_points(*seed), !seed.0));
            assert_eq!(Some(bye.player), lowest, "{players} players, round {}", bye.round);
            night.play_round();
        }
    }
}

#[test]
fn six_players_who_ask_for_six_rounds_get_three_and_play_them() {
    let mut night = Night::started(&Wishes { rounds: Some(6), ..wish(Format::Swiss) }, 6, 0);
    assert_eq!(night.event.sheet.rounds, 3);
    night.play_out();
    assert_eq!((night.finish(), night.event.sheet.round), (Some(Finish::Complete), 3));
}

#[test]
fn a_pairing_asks_for_its_table_until_it_has_one_and_never_after() {
    let night = Night::open(&wish(Format::Swiss), 4, 0);
    let (paired, effects) = night.event.apply(Act::Start, NOON).unwrap();
    assert_eq!(effects, [Effect::Open(0), Effect::Open(1)]);
    let opened = Act::Note(News::Opened { pairing: 0, table: TableId(1) });
    let (half_open, _) = paired.apply(opened, NOON).unwrap();
    assert!(half_open.wake_at().is_some_and(|wake| wake <= NOON));
    assert_eq!(half_open.apply(Act::Tick, NOON).unwrap(), (half_open, vec![Effect::Open(1)]));
}

#[test]
fn the_standings_wait_for_the_last_game_and_count_it_once() {
    let mut night = Night::started(&Wishes { rounds: Some(1), ..wish(Format::Swiss) }, 4, 0);
    night.end(0, GameResult::Drawn);
    night.pass(minutes(600));
    assert_eq!(export::json(&night.event)["finished"], false);
    night.win(3);
    night.end(3, GameResult::Drawn);
    assert_eq!((night.event.winners(), &*night.standings()[0]), (vec![Seed(3)], "1 D 1 0 1 0"));
}

#[test]
fn an_event_from_which_all_withdraw_ends() {
    for format in [Format::Swiss, Format::RoundRobin, Format::Knockout] {
        let mut night = Night::started(&wish(format), 8, 0);
        for number in 0..8 {
            night.act(Act::Leave(person(number)));
        }
        night.pass(minutes(1));
        let finish = if format == Format::Swiss { Finish::Deserted } else { Finish::Complete };
        assert_eq!((night.finish(), night.tables), (Some(finish), 4));
    }
}

fn game_of(name: &str, wishes: &Wishes) -> Match {
    let plan = plan(name, wishes).unwrap();
    let setup = Setup::seeded(plan.kind, &plan.terms.options, 1).unwrap();
    Match::start(Setup { control: plan.control, limit: Some(plan.limit()), ..setup }, NOON).unwrap()
}

#[test]
fn two_who_stall_finish_within_the_length_of_a_round() {
    for (name, variant, length) in [("gomoku", Some("free"), 20), ("aeroplane", None, 40)] {
        let mut game =
            game_of(name, &Wishes { variant, clock: "2m".parse().ok(), ..Wishes::default() });
        let mut now = NOON;
        while let Some(seat) = game.to_move().iter().next() {
            let deadline = game.turn(seat).unwrap().deadline;
            now = deadline.min(now + Duration::from_secs(110));
            let moves = game.view(crate::rules::Viewer::Seat(seat)).legal();
            if now < deadline {
                game.play(seat, &moves[moves.len() / 3].0, now).unwrap();
            } else {
                game.declare(LogEntry::Timeout { seat }, now).unwrap();
            }
        }
        assert_eq!(game.ending().unwrap().reason, Reason::Timeout);
        assert!((minutes(length / 2)..=minutes(length)).contains(&now.since(NOON)), "{name}");
        assert!(matches!(GameResult::of(&game), Some(GameResult::Won(_))));
    }
}

#[test]
fn only_the_one_who_resigns_before_playing_is_paused() {
    let mut game = game_of("reversi", &Wishes::default());
    game.declare(LogEntry::Forfeit { seat: Seat::SECOND }, NOON).unwrap();
    let mut night = Night::started(&wish(Format::Swiss), 4, 0);
    let [first, second] = night.running()[0];
    night.end(first, GameResult::of(&game).unwrap());
    let paused = Seed::all(4).filter(|seed| !night.event.roster[*seed].is_active());
    assert_eq!(paused.collect::<Vec<_>>(), [Seed(second)]);
}

#[test]
fn a_race_that_nobody_starts_is_forfeited_by_both() {
    let mut game = game_of("minesweeper", &Wishes { variant: Some("race"), ..Wishes::default() });
    game.declare(LogEntry::Timeout { seat: Seat::FIRST }, NOON + minutes(5)).unwrap();
    assert_eq!(GameResult::of(&game), Some(GameResult::Forfeited(Seat::all(2).collect())));
}

#[test]
fn a_finalist_with_draws_is_second() {
    let mut night = Night::started(&wish(Format::Knockout), 8, 0);
    for _ in 0..2 {
        night.end(1, GameResult::Drawn);
        night.end(1, GameResult::Drawn);
        night.play_round();
    }
    night.play_out();
    assert_eq!(night.standings()[..5], ["1 A 3", "2 B 2", "3 C 1", "3 D 1", "5 E 0"]);
}

#[test]
fn a_void_is_replayed_before_the_next_pairing_and_changes_nothing_after() {
    let mut night = Night::started(&wish(Format::Knockout), 4, 0);
    night.win(0);
    night.win(1);
    night.end(0, GameResult::Void);
    night.pass(minutes(5));
    night.win(3);
    let replayed = night.table(3);
    night.pass(minutes(1));
    let before = night.event.clone();
    night.note(News::Result { table: replayed, result: GameResult::Void });
    assert_eq!(night.event, before);
    assert!(matches!(night.running()[..], [[1, 3] | [3, 1]]));
    assert_eq!(export::json(&night.event)["rounds"][0].as_array().unwrap().len(), 2);
}

#[test]
fn a_void_changes_the_standings_but_no_pairing() {
    let mut night = Night::started(&wish(Format::Swiss), 4, 0);
    night.play_round();
    let running = night.running();
    night.note(News::Result { table: TableId(1), result: GameResult::Void });
    night.pass(minutes(5));
    assert_eq!((night.running(), &*night.standings()[0]), (running, "1 B 1 0 1 0"));
    assert_eq!(export::json(&night.event)["rounds"][0][0]["played"], true);
}
