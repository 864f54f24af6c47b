pub mod plain;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{Review, ReviewedMove};
use crate::games;
use crate::line::{Import, Line, NOW, mover};
use crate::puzzle::Puzzle;
use crate::rules::contract::{outside_data, play_at_random, setup};
use crate::rules::{Budget, Kind, Level, LogEntry, Mark, Match, Options, Random, Seat, Viewer};
use crate::words::Language;

fn kind(name: &str) -> Kind {
    games::find(name).unwrap()
}

fn random_match(name: &str, variant: &str, seed: u64, most_entries: usize) -> Match {
    let mut game = Match::start(setup(kind(name), variant, seed), NOW).unwrap();
    let mut random = Random::seed_from_u64(seed);
    while game.ending().is_none() && game.log().len() < most_entries {
        play_at_random(&mut game, &mut random);
    }
    game
}

fn read(name: &str, text: &str) -> Line {
    Import::read(text, text.len(), Some(kind(name)), &Options::default()).unwrap().line
}

/// The position text before each entry.
fn positions(line: &Line) -> Vec<String> {
    let mut texts = vec![String::new()];
    line.walk(0, |game| texts.push(game.position().to_text().unwrap())).unwrap();
    texts
}

/// The end of a Reversi game, from this many empty squares.
fn ending_of(line: &Line, empties: usize) -> Option<Line> {
    let skipped = 60 - empties;
    let moves: Vec<_> = line.moves().skip(skipped).collect();
    (!moves.is_empty())
        .then(|| read("reversi", &format!("{}\n{}", positions(line)[skipped + 1], moves.join(" "))))
}

fn remark(reviewed: &ReviewedMove) -> &str {
    reviewed.remark.as_ref().unwrap().in_language(Language::English)
}

#[test]
fn reversi_endings_agree_with_a_plain_solver() {
    let mut marks = Vec::new();
    for seed in 0..40 {
        let Some(line) = ending_of(&Line::of(&random_match("reversi", "", seed, 99)), 9) else {
            continue;
        };
        let (texts, review) = (positions(&line), Review::of(&line).unwrap());
        for reviewed in &review.moves {
            let margins = plain::Reversi::read(&texts[reviewed.entry]).margins(65);
            let margin = |square: &str| margins.iter().find(|(name, _)| name == square).unwrap().1;
            let best = margins.iter().map(|(_, margin)| *margin).max().unwrap();
            let (judgement, played) =
                (reviewed.judgement.as_ref().unwrap(), margin(&reviewed.text));
            assert!(judgement.exact);
            assert_eq!(
                (margin(&judgement.best), super::whole(judgement.loss)),
                (best, best - played)
            );
            assert_eq!(
                judgement.mark == Some(Mark::Blunder),
                best >= 0 && played < 0,
                "seed {seed}"
            );
            assert!(judgement.mark.is_none() || best > played);
            marks.push(judgement.mark);
        }
    }
    assert!(Mark::ALL.iter().all(|&mark| marks.contains(&Some(mark))));
}

#[test]
#[ignore = "needs outside data"]
fn exact_losses_account_for_the_results_of_tournament_games() {
    let table = outside_data("reversi_wthor_games.tsv");
    for row in table.lines().skip(1).step_by(50) {
        let fields: Vec<_> = row.split('\t').collect();
        let Some(line) = ending_of(&read("reversi", fields[0]), 18) else { continue };
        let start = line.before(1).replay().unwrap();
        let for_black = |seat: Seat, discs: i32| if seat == Seat::FIRST { discs } else { -discs };
        let budget = Budget { until_time_is_up: true, ..Budget::untimed(Level::Expert) };
        let seat = mover(&start).unwrap();
        let advice = start.view(Viewer::Seat(seat)).think(&budget, &mut Random::seed_from_u64(0));
        let solved = for_black(seat, advice.unwrap().margin.unwrap().0);
        let given_away = |reviewed: &ReviewedMove| {
            let judgement =
                reviewed.judgement.as_ref().filter(|judgement| judgement.exact).unwrap();
            for_black(reviewed.seat, super::whole(judgement.loss))
        };
        let losses: i32 = Review::of(&line).unwrap().moves.iter().map(given_away).sum();
        let [black, white] = [3, 4].map(|column| fields[column].parse::<i32>().unwrap());
        assert_eq!(solved - losses, black - white, "{}", fields[0]);
    }
}

#[test]
fn a_sound_opening_is_not_accused_and_a_wipeout_is() {
    let marks = |text| {
        let review = Review::of(&read("reversi", text)).unwrap();
        review.moves.iter().map(ReviewedMove::mark).collect::<Vec<_>>()
    };
    assert_eq!(marks("f5d6c3d3c4"), [None; 5]);
    assert_eq!(marks("e6f4e3f6g5d6e7f5c5")[7..], [Some(Mark::Blunder), None]);
}

#[test]
fn gomoku_wins_and_losses_agree_with_a_plain_solver() {
    for seed in (0..20).map(|week| 7 * week + week % 3) {
        let puzzle = Puzzle::set(kind("gomoku"), seed).unwrap();
        let (stones, first) =
            (puzzle.line.moves().collect::<Vec<_>>().join(" "), &puzzle.solution[0]);
        let board = plain::Gomoku::of(puzzle.line.moves());
        let judged = |point: &str| {
            let text = format!("(;{})", set_up(&stones, point));
            Review::of(&read("gomoku", &text)).unwrap().moves.remove(0).judgement.unwrap()
        };
        assert!(board.wins(5).contains(first));
        let winning = judged(first);
        assert!(winning.exact && winning.loss == 0.0 && winning.mark.is_none(), "seed {seed}");

        let corner = ["a1", "o1", "a15", "o15"].into_iter().find(|corner| {
            !puzzle.line.moves().any(|stone| stone == *corner)
                && !board.after(corner).wins(4).is_empty()
        });
        let losing = judged(corner.unwrap());
        assert!(
            losing.exact && losing.loss > 0.999 && losing.mark == Some(Mark::Blunder),
            "seed {seed}"
        );
    }
}

/// SGF's properties for these stones set up, and one more played.
fn set_up(stones: &str, played: &str) -> String {
    let point = |name: &str| {
        let down = b'a' + 15 - name[1..].parse::<u8>().unwrap();
        format!("[{}{}]", &name[..1], char::from(down))
    };
    let of = |colour| stones.split(' ').skip(colour).step_by(2).map(point).collect::<String>();
    format!("AB{}AW{};{}{}", of(0), of(1), ["B", "W"][stones.split(' ').count() % 2], point(played))
}

#[test]
fn an_open_three_left_alone_is_the_blunder_and_what_follows_is_not() {
    let review =
        Review::of(&read("gomoku", "(;AB[hh][ih][jh]AW[hi][ii];W[aa];B[kh];W[oo];B[lh])")).unwrap();
    let marks: Vec<_> = review.moves.iter().map(ReviewedMove::mark).collect();
    assert_eq!(marks, [Some(Mark::Blunder), None, None, None]);
    assert!(["g8", "k8"].contains(&&*review.moves[0].judgement.as_ref().unwrap().best));
    assert_eq!(review.key_moments(), [(1, &review.moves[0])]);
    assert_eq!(
        (review.accuracy(Seat::FIRST), remark(&review.moves[3])),
        (Some(100), "l8 makes five.")
    );
    assert!(review.accuracy(Seat::SECOND) < Some(90));
}

#[test]
fn minesweeper_openings_agree_with_a_plain_solver() {
    let mut kinds = [0; 3];
    for seed in 0..60 {
        let setup = setup(kind("minesweeper"), "width=6 height=6 mines=7 field=random", seed);
        let (mut game, mut random) =
            (Match::start(setup, NOW).unwrap(), Random::seed_from_u64(seed));
        while game.ending().is_none() {
            // Half the time the computer's cell, which lasts long enough to meet a forced guess.
            let view = game.view(Viewer::Seat(Seat::FIRST));
            let advised = view.think(&Budget::untimed(Level::Hard), &mut random).unwrap().action;
            let cells: Vec<_> = view
                .legal()
                .into_iter()
                .map(|(text, _)| text)
                .filter(|text| text.len() == 2)
                .collect();
            let any = cells.choose(&mut random).unwrap();
            game.play(Seat::FIRST, if seed % 2 == 0 { &advised } else { any }, NOW).unwrap();
        }
        let line = Line::of(&game);
        let (texts, review) = (positions(&line), Review::of(&line).unwrap());
        for reviewed in &review.moves[1..] {
            let safe = plain::Minesweeper::read(&texts[reviewed.entry]).safe();
            let expected =
                if safe.contains(&reviewed.text) { 0 } else { 1 + usize::from(safe.is_empty()) };
            let words = ["was safe", "needless", "forced"][expected];
            assert!(remark(reviewed).contains(words), "seed {seed}: {}", remark(reviewed));
            assert!(expected != 1 || safe.contains(&reviewed.judgement.as_ref().unwrap().best));
            assert!(expected == 2 || reviewed.mark().is_some() == (expected == 1));
            kinds[expected] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count >= 5), "{kinds:?}");
}

#[test]
fn aeroplane_keeps_luck_apart_from_choices() {
    let after = |position: &str, text: &str, seed| {
        let mut game =
            Line::start(kind("aeroplane"), &Options::default(), Some(position), seed).unwrap();
        game.play(Seat::FIRST, text, NOW).unwrap();
        Review::of(&Line::from_position(&game, Some(position.to_owned()))).unwrap()
    };
    let tallies = |review: &Review| {
        review.tallies[0]
            .iter()
            .map(|tally| tally.in_language(Language::English).to_owned())
            .collect::<Vec<_>>()
    };
    // Only a six takes off, so it is the one lucky roll, and no roll is a fault.
    let rolls: Vec<_> = (0..24).map(|seed| after("h,h/-/10,20/- r -", "roll", seed)).collect();
    assert!(rolls.iter().any(|review| remark(&review.moves[0]).starts_with("A lucky 6")));
    for review in &rolls {
        assert_eq!(
            tallies(review)[0].starts_with('+'),
            remark(&review.moves[0]).contains("lucky 6")
        );
        assert_eq!((review.moves[0].mark(), &*tallies(review)[1]), (None, "+0% by choices"));
    }
    // Plane 1 would take Yellow's last plane, which is nearly home.
    let position = "20,45/-/49,56/- r 3";
    assert_eq!(after(position, "1", 0).moves[0].mark(), None);
    let missed = after(position, "2", 0);
    assert_eq!(
        (missed.moves[0].mark(), &*tallies(&missed)[0]),
        (Some(Mark::Blunder), "+0% by luck")
    );
}

#[test]
fn junqi_tells_its_fights_with_all_revealed_and_judges_nothing() {
    for variant in ["mode=dark", "mode=flip"] {
        let review = Review::of(&Line::of(&random_match("junqi", variant, 1, 300))).unwrap();
        assert!(review.moves.iter().all(|reviewed| reviewed.judgement.is_none()));
        assert_eq!((review.accuracy(Seat::FIRST), review.key_moments().len()), (None, 3));
        for (_, moment) in review.key_moments() {
            let told = remark(moment);
            assert!(told.contains("Red's") && told.contains("Blue's"), "{told}");
        }
    }
}

#[test]
fn every_game_and_mode_has_a_review_that_can_be_drawn_and_stored() {
    for kind in games::ALL {
        for variant in kind.shared_tests().variants {
            let mut game = random_match(kind.info.name, variant, 2, 4);
            let mut random = Random::seed_from_u64(2);
            let mut moves = if kind.info.engine.is_some() { 0 } else { 30 };
            while game.ending().is_none() && moves > 0 {
                moves -= usize::from(!game.position().preparing());
                play_at_random(&mut game, &mut random);
            }
            let review = Review::of(&Line::of(&game)).unwrap();
            assert_eq!(review.hues.len(), game.terms().seats, "{} {variant}", kind.info.name);
            for (_, step) in review.steps() {
                assert!(
                    step.shares.iter().sum::<f32>() <= 1.001 && (0.0..=1.0).contains(&step.swing)
                );
            }
            assert!(!review.graph().png().is_empty());
            let stored = serde_json::to_string(&review).unwrap();
            assert_eq!(serde_json::from_str::<Review>(&stored).unwrap(), review);
        }
    }
}

#[test]
fn a_move_played_for_someone_away_is_not_held_against_them() {
    let mut game = random_match("aeroplane", "rules=quick planes=3", 3, 40);
    let absent = mover(&game).unwrap();
    let left_at = Line::of(&game).entries().len();
    game.declare(LogEntry::Timeout { seat: absent }, NOW).unwrap();
    let mut random = Random::seed_from_u64(3);
    (0..20).for_each(|_| play_at_random(&mut game, &mut random));
    let review = Review::of(&Line::of(&game)).unwrap();
    let theirs = || review.moves.iter().filter(|it| it.seat == absent && it.entry > left_at);
    assert!(theirs().any(|reviewed| remark(reviewed).contains("away")));
    assert!(
        theirs().all(|reviewed| reviewed.judgement.as_ref().is_none_or(|it| it.cost.is_none()))
    );
}
