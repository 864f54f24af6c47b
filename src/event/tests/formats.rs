//! Each format's own rules, by example.

use serde_json::json;

use super::*;

const A: usize = 0;
const B: usize = 1;
const C: usize = 2;
const D: usize = 3;
const E: usize = 4;

#[test]
fn a_swiss_of_five_worked_by_hand() {
    let mut nights = (0..).map(|lot| Night::started(&wish(Format::Swiss), 5, lot));
    let mut night =
        nights.find(|night| night.running().iter().all(|[one, other]| one < other)).unwrap();
    assert_eq!(night.running(), [[A, C], [B, D]]);
    night.play_round();
    assert_eq!(night.running(), [[E, A], [C, B]]);
    night.end(E, GameResult::Drawn);
    night.miss(C);
    night.pass(minutes(1));
    assert_eq!(night.running(), [[A, B], [D, E]]);
    night.win(B);
    night.win(D);
    assert_eq!(
        night.standings(),
        ["1 B 3 5 2 5", "2 D 2 6 1 3", "3 A 1½ 5 1 1¼", "4 E 1½ 5 0 2¼", "5 C 0 1½ 0 0"]
    );

    let export = export::json(&night.event);
    assert_eq!((&export["format"], &export["finished"]), (&json!("swiss"), &json!(true)));
    assert_eq!(export["players"][0], json!({"id": "100", "seed": 1}));
    assert_eq!(
        export["rounds"][1],
        json!([
            {"seats": ["104", "100"], "points": [0.5, 0.5], "played": true, "match": "222225"},
            {"seats": ["102", "101"], "points": [0, 1], "played": false, "match": null},
            {"seats": ["103"], "points": [1], "played": false, "match": null},
        ])
    );
    assert_eq!(
        export["standings"][2],
        json!({"id": "100", "rank": 3, "points": 1.5, "tiebreaks": [5, 1, 1.25]})
    );
}

#[test]
fn a_swiss_takes_entries_until_over_half_its_rounds_are_paired() {
    let mut night = Night::started(&wish(Format::Swiss), 9, 0);
    night.play_round();
    night.act(joining(20));
    assert_eq!((night.event.sheet.rounds, night.event.roster.find(person(20))), (4, Some(Seed(9))));
    night.play_round();
    assert!(night.running().as_flattened().contains(&9));
    night.refuses(joining(21), "tournament-entry-closed");
}

#[test]
fn a_swiss_ends_rather_than_repeat_a_game() {
    let mut night = Night::started(&wish(Format::Swiss), 4, 0);
    night.act(Act::Leave(person(B)));
    night.act(Act::Leave(person(D)));
    night.play_round();
    assert_eq!((night.finish(), night.event.sheet.round), (Some(Finish::NoPairing), 1));
}

#[test]
fn a_round_robin_of_six_follows_the_berger_table() {
    let mut night = Night::started(&wish(Format::RoundRobin), 6, 0);
    for expected in ["16 25 34", "12 53 64", "26 31 45", "14 23 65", "36 42 51"] {
        let seeds = |[one, other]: [usize; 2]| format!("{}{}", one + 1, other + 1);
        let mut games: Vec<_> = night.running().into_iter().map(seeds).collect();
        games.sort();
        assert_eq!(games.join(" "), expected);
        night.play_round();
    }
    assert_eq!(night.event.winners(), [Seed(A)]);
}

#[test]
fn whoever_forfeits_most_of_a_round_robin_is_struck_out() {
    let mut night = Night::started(&wish(Format::RoundRobin), 4, 0);
    night.play_round();
    night.miss(A);
    night.play_out();
    assert_eq!(night.standings(), ["1 B 2 0 1 2", "2 C 1 0 0 1", "3 D 0 0 0 0", "4 A 0 0 0 0"]);
}

#[test]
fn a_league_has_a_week_a_round_or_four_for_all_its_games_at_once() {
    for (at_once, games, hours) in [(false, 2, 84), (true, 6, 14 * 24)] {
        let wishes = Wishes { clock: "3d".parse().ok(), at_once, ..wish(Format::RoundRobin) };
        let night = Night::started(&wishes, 4, 0);
        let limits: Vec<_> = night.event.sheet.running().map(|game| game.limit).collect();
        assert_eq!(limits, vec![Duration::from_hours(hours); games]);
    }
}

#[test]
fn a_knockout_replays_a_draw_once_and_then_sends_the_better_seed_on() {
    let mut night = Night::started(&wish(Format::Knockout), 4, 0);
    let seat = night.seat(A);
    night.end(A, GameResult::Drawn);
    assert_eq!((night.seat(A), night.event.sheet.pairings[2].limit), (seat.other(), minutes(5)));
    night.end(A, GameResult::Drawn);
    night.win(C);
    night.pass(minutes(1));
    night.win(C);
    assert_eq!(night.standings(), ["1 C 2", "2 A 1", "3 B 0", "3 D 0"]);
    let round = &export::json(&night.event)["rounds"][0];
    assert_eq!(round[0]["seats"][0], round[1]["seats"][1], "a replay follows its draw");
}

#[test]
fn a_double_forfeit_empties_its_slot() {
    let mut night = Night::started(&wish(Format::Knockout), 4, 0);
    night.end(A, GameResult::Forfeited(Seat::all(2).collect()));
    night.refuses(joining(A), "tournament-out");
    night.play_round();
    assert_eq!((night.finish(), night.event.winners()), (Some(Finish::Complete), vec![Seed(B)]));
}

#[test]
fn an_arena_waits_a_minute_for_a_rematch_and_allows_no_third() {
    let mut night = Night::started(&wish(Format::Arena), 4, 0);
    night.win(A);
    night.pass(Duration::from_secs(50));
    assert_eq!(night.running().len(), 1);
    night.pass(Duration::from_secs(10));
    night.end(A, GameResult::QuickDraw);
    night.pass(minutes(5));
    assert_eq!(night.running().len(), 1);
    assert_eq!(night.standings()[..2], ["1 A 1 0 2", "2 B 0 0 2"]);
}

#[test]
fn an_arena_pairs_the_nearest_in_points_and_plays_out_what_began_in_time() {
    let mut night = Night::started(&wish(Format::Arena), 4, 0);
    night.win(A);
    night.win(D);
    night.pass(Duration::from_secs(10));
    assert!(night.running().iter().any(|game| game.contains(&A) && game.contains(&D)));
    night.pass(minutes(70));
    night.refuses(joining(9), "tournament-entry-closed");
    night.win(B);
    night.pass(minutes(1));
    assert_eq!((night.finish(), night.running().len()), (None, 1));
    night.win(D);
    assert_eq!(night.event.winners(), [Seed(D)]);
}
