//! Seeded events of every format and size, with every kind of mishap.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::audit::Export;
use super::*;
use crate::rules::Random;

fn plain_result(random: &mut Random) -> GameResult {
    match random.random_range(0..20) {
        0..9 => FIRST_WINS,
        9..18 => SECOND_WINS,
        _ => GameResult::Drawn,
    }
}

fn any_result(random: &mut Random) -> GameResult {
    match random.random_range(0..40) {
        0 => GameResult::Forfeited(Seat::FIRST.into()),
        1 => GameResult::Forfeited(Seat::SECOND.into()),
        2 => GameResult::Forfeited(Seat::all(2).collect()),
        3 => GameResult::Void,
        4..9 => GameResult::QuickDraw,
        _ => plain_result(random),
    }
}

/// Plays an event out. `check` sees it before and after each stretch of time that added games.
fn run(wishes: &Wishes, players: usize, seed: u64, check: fn(&Event, &Event)) -> Night {
    let random = &mut Random::seed_from_u64(seed);
    let mut night = Night::open(wishes, players, seed);
    night.act(Act::Start);
    while night.finish().is_none() {
        let tables: Vec<_> = night.event.sheet.running().filter_map(|game| game.table).collect();
        for table in tables {
            if random.random_bool(0.7) {
                night.now = night.now + Duration::from_millis(1);
                night.note(News::Result { table, result: any_result(random) });
            }
        }
        let someone = random.random_range(0..players + 2);
        // These are refused as often as not, which must change nothing.
        let _ = match random.random_range(0..8) {
            0 => night.attempt(Act::Leave(person(someone))),
            1..5 => night.attempt(joining(someone)),
            _ => Ok(()),
        };
        let table = night.event.sheet.pairings.choose(random).and_then(|game| game.table);
        if let Some(table) = table.filter(|_| random.random_bool(0.1)) {
            night.note(News::Result { table, result: GameResult::Void });
        }
        night.pass(Duration::ZERO);
        let before = night.event.clone();
        night.pass(minutes(if wishes.format == Format::Arena { 6 } else { 1 }));
        if night.event.sheet.pairings.len() > before.sheet.pairings.len() {
            check(&before, &night.event);
        }
    }
    assert_eq!(night.running(), [[0; 2]; 0]);
    Export::of(&night.event).check_standings();
    night
}

/// Every small field several times over, and a spread of large ones.
fn fields(most: usize) -> impl Iterator<Item = (usize, u64)> {
    let small = (3..=10).cycle().take(40);
    small.chain([11, 12, 16, 17, 23, 33, 48, 63, 64]).filter(move |size| *size <= most).zip(0..)
}

/// What the Swiss rules know of a player before a round.
struct Known {
    seed: usize,
    halves: i32,
    sides: Vec<i32>,
    met: Vec<String>,
    id: String,
    had_free_point: bool,
}

impl Known {
    #[expect(clippy::cast_possible_truncation, reason = "half points are exact")]
    fn list(event: &Event) -> Vec<Self> {
        let export = Export::of(event);
        let known = |Seed(seed)| {
            let (id, had) = (export.id(seed), export.had(export.id(seed)));
            let met = had.iter().filter(|had| had.played).filter_map(|had| had.opponent);
            Self {
                seed,
                halves: (2.0 * export.points(id)) as i32,
                sides: export.sides(id),
                met: met.map(str::to_owned).collect(),
                id: id.to_owned(),
                had_free_point: had.iter().any(|had| !had.played && had.points > 0.0),
            }
        };
        let mut list: Vec<_> = event.roster.active().into_iter().map(known).collect();
        list.sort_by_key(|known| (-known.halves, known.seed));
        list
    }

    fn balance(&self) -> i32 {
        self.sides.iter().sum()
    }

    fn may_take(&self, side: i32) -> bool {
        !self.sides.ends_with(&[side, side]) && self.balance() * side < 2
    }

    fn due(&self) -> Option<i32> {
        let last = self.sides.last()?;
        Some(if self.balance() == 0 { -last } else { -self.balance().signum() })
    }
}

/// How many hard rules a pairing needs dropped, and then its cost under each preference. A pair
/// is two places in the list, and a bye is a place with itself. None if two meet again.
fn demerits(list: &[Known], pairs: &[(usize, usize)]) -> Option<[usize; 5]> {
    let mut sums = [0; 5];
    for &(high, low) in pairs {
        let (one, other) = (&list[high], &list[low]);
        if high == low {
            sums[0] = sums[0].max(2 * usize::from(one.had_free_point));
            sums[1] = list.len() - high;
            continue;
        }
        if one.met.contains(&other.id) {
            return None;
        }
        let fits = [1, -1].iter().any(|&side| one.may_take(side) && other.may_take(-side));
        let level = one.halves == other.halves;
        let group = list.iter().filter(|known| level && known.halves == one.halves).count();
        sums[0] = sums[0].max(usize::from(!fits));
        sums[2] += usize::try_from((one.halves - other.halves).pow(2)).unwrap();
        sums[3] += usize::from(one.due().is_some() && one.due() == other.due());
        sums[4] += high.abs_diff(low).abs_diff(group / 2);
    }
    Some(sums)
}

fn all_pairings(places: &[usize]) -> Vec<Vec<(usize, usize)>> {
    let Some(&first) = places.first() else { return vec![Vec::new()] };
    let with = |&mate: &usize| {
        let rest: Vec<_> = places[1..].iter().copied().filter(|place| *place != mate).collect();
        all_pairings(&rest).into_iter().map(move |pairs| [pairs, vec![(first, mate)]].concat())
    };
    places[1 - places.len() % 2..].iter().flat_map(with).collect()
}

fn check_swiss_round(before: &Event, after: &Event) {
    let (list, round) = (Known::list(before), after.sheet.round);
    let place = |Seed(seed)| list.iter().position(|known| known.seed == seed).unwrap();
    let games = after.sheet.in_round(round).map(|game| game.players.map(place).into());
    let byes = after.sheet.byes.iter().filter(|bye| bye.round == round);
    let pairs: Vec<(_, _)> = games.chain(byes.map(|bye| [place(bye.player); 2].into())).collect();
    let everyone: Vec<_> = (0..list.len()).collect();
    assert_eq!(pairs.len(), list.len().div_ceil(2));
    assert!(everyone.iter().all(|place| pairs.iter().any(|pair| [pair.0, pair.1].contains(place))));

    let made = demerits(&list, &pairs).expect("no two play twice");
    if list.len() <= 10 {
        let all: Vec<_> =
            all_pairings(&everyone).iter().filter_map(|pairs| demerits(&list, pairs)).collect();
        assert_eq!(Some(&made), all.iter().min());
    } else {
        assert_eq!(made[0], 0, "a large field never needs a rule dropped");
    }
    for (first, second) in pairs.iter().map(|pair| (&list[pair.0], &list[pair.1])) {
        let is_forced = made[0] == 0 && !(second.may_take(1) && first.may_take(-1));
        let claim = |known: &Known| (known.balance(), known.sides.last().copied().unwrap_or(0));
        assert!(is_forced || claim(first) <= claim(second));
        assert!(
            first.seed == second.seed || made[0] > 0 || first.may_take(1) && second.may_take(-1)
        );
    }
}

#[test]
fn every_swiss_round_is_the_best_that_the_rules_allow() {
    for (players, seed) in fields(64) {
        let rounds = (seed % 2 == 0 && players <= 10).then_some(5);
        run(&Wishes { rounds, ..wish(Format::Swiss) }, players, seed, check_swiss_round);
    }
}

#[test]
fn in_a_round_robin_everyone_meets_everyone_once_from_each_side_at_most() {
    for (players, seed) in fields(12) {
        let (cycles, at_once) = (1 + usize::from(seed % 3 == 0), seed % 5 == 0);
        let (rounds, clock) = (cycles.try_into().ok(), "3d".parse().ok().filter(|_| at_once));
        let wishes = Wishes { clock, rounds, at_once, ..wish(Format::RoundRobin) };
        let sheet = run(&wishes, players, seed, |_, _| ()).event.sheet;
        let mut games: Vec<_> = sheet.pairings.iter().map(|game| game.players).collect();
        if cycles == 1 {
            games.extend(sheet.pairings.iter().map(|game| [game.players[1], game.players[0]]));
        }
        games.sort_unstable();
        let all =
            Seed::all(players).flat_map(|one| Seed::all(players).map(move |other| [one, other]));
        assert_eq!(games, all.filter(|[one, other]| one != other).collect::<Vec<_>>());
        assert_eq!(sheet.byes.len(), cycles * players * (players % 2));
    }
}

#[test]
fn a_knockout_pairs_its_survivors_first_with_last() {
    for (players, seed) in fields(64) {
        let night = run(&wish(Format::Knockout), players, seed, |_, _| ());
        let export = Export::of(&night.event);
        let seeded = |seed| (seed < players).then(|| export.id(seed));
        let mut slots: Vec<_> = (0..players.next_power_of_two()).map(seeded).collect();
        for (round, games) in export.rounds.iter().enumerate() {
            let tie = |slot: usize| {
                let tie: Vec<_> =
                    [slots[slot], slots[slots.len() - 1 - slot]].into_iter().flatten().collect();
                let theirs = games.iter().filter(|game| tie.contains(&game.seats[0].as_str()));
                let theirs: Vec<_> = theirs.map(|game| &game.seats).collect();
                assert!(theirs.len() <= tie.len() && theirs.is_empty() == tie.is_empty());
                assert!(
                    theirs.iter().all(|seats| tie.iter().all(|id| seats.contains(&(*id).into())))
                );
                tie.into_iter().find(|id| export.goes_on(id, round))
            };
            slots = (0..slots.len() / 2).map(tie).collect();
        }
        let winner = night.event.winners().first().map(|seed| export.id(seed.0));
        assert_eq!(slots, [winner]);
    }
}

#[test]
fn an_arena_keeps_its_hard_rules() {
    let check = |before: &Event, after: &Event| {
        let export = Export::of(before);
        let balance = |player: Seed| export.sides(export.id(player.0)).iter().sum::<i32>();
        let twice = |one: Seed, other: Seed| {
            let had = export.had(export.id(one.0));
            let last = had.iter().rev().filter(|had| had.played).take(2);
            last.filter(|had| had.opponent == Some(export.id(other.0))).count() == 2
        };
        for game in &after.sheet.pairings[before.sheet.pairings.len()..] {
            let [first, second] = game.players;
            assert!(balance(first) <= balance(second));
            assert!(!(twice(first, second) && twice(second, first)));
            for player in game.players {
                assert!(before.roster[player].is_active());
                assert_eq!(
                    after.sheet.running().filter(|game| game.seat_of(player).is_some()).count(),
                    1
                );
            }
        }
    };
    for (players, seed) in fields(64).step_by(3) {
        run(&wish(Format::Arena), players, seed, check);
    }
}

/// The limits are a little above what the FIDE Dutch system gives on such events.
#[test]
#[expect(clippy::cast_precision_loss, reason = "the counts are small")]
fn swiss_pairings_are_close_in_points_and_even_in_seats() {
    let (mut gaps, mut games, mut lopsided, mut players) = (0, 0, 0, 0);
    for seed in 0..200 {
        let random = &mut Random::seed_from_u64(seed);
        let size = random.random_range(5..=64);
        let mut night = Night::started(&wish(Format::Swiss), size, seed);
        while night.finish().is_none() {
            let mut standings = night.event.standings();
            standings.sort_by_key(|standing| standing.player);
            let sheet = &night.event.sheet;
            // The standings hold this round's bye already, but nobody who has it is in a game.
            for game in sheet.running().cloned().collect::<Vec<_>>() {
                let [one, other] = game.players.map(|player| standings[player.0].merit.points);
                (gaps, games) = (gaps + one.gap(other), games + 1);
                night.note(News::Result {
                    table: game.table.unwrap(),
                    result: plain_result(random),
                });
            }
            night.pass(minutes(1));
        }
        assert_eq!(night.finish(), Some(Finish::Complete));
        for player in Seed::all(size) {
            let firsts = night.event.sheet.played(player).filter(|game| game.seat == Seat::FIRST);
            let balance = (2 * firsts.count()).abs_diff(night.event.sheet.played(player).count());
            (lopsided, players) = (lopsided + usize::from(balance == 2), players + 1);
        }
    }
    let (gap, lopsided) =
        (gaps as f64 / 2.0 / f64::from(games), lopsided as f64 / f64::from(players));
    println!("mean point difference {gap:.3}, at balance ±2 {lopsided:.3}");
    assert!(gap <= 0.075 && lopsided <= 0.11);
}
