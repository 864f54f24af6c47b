//! Deduction, odds and no-guess fields.

use super::*;
use crate::games::minesweeper::cells::Size;
use crate::games::minesweeper::solver::{Depth, Odds, Survey};
use crate::rules::contract::outside_data;

fn survey(field: &Field, open: Cells) -> Survey {
    let mut survey = Survey::new(field.size, field.mines.len());
    open.iter().for_each(|cell| survey.learn_number(cell, field.number(cell)));
    survey
}

/// Opens only what counting every layout proves safe, so it does not lean on the rules of thumb
/// by which fields are laid.
fn is_cleared_without_a_guess(field: &Field, mut open: Cells) -> bool {
    loop {
        let safe = Odds::counted(&survey(field, open)).unwrap().safe;
        assert_eq!(safe - field.mines, safe);
        if safe.is_empty() {
            return open.len() + field.mines.len() == field.size.count();
        }
        open = open | safe;
    }
}

#[test]
fn a_no_guess_field_is_cleared_by_deduction_alone() {
    for (variant, first, count) in [
        ("width=5 height=5 mines=5", "c3", 30),
        ("width=5 height=24 mines=25", "a1", 10),
        ("level=beginner", "e5", 30),
        ("level=expert", "a1", 15),
        ("width=30 height=24 mines=151", "x30", 5),
    ] {
        for seed in 0..count {
            let mut game = start(variant, 0);
            game.apply(ONE, Verb::Open.at(cell(first)), &mut Chance::seeded(seed)).unwrap();
            assert!(
                is_cleared_without_a_guess(&game.field, game.boards[0].open),
                "{variant} {seed}"
            );
        }
    }
}

#[test]
fn a_coin_toss_is_not_taken_for_a_deduction() {
    let game = position("", "*100/.100");
    assert!(!is_cleared_without_a_guess(&game.field, game.boards[0].open));
    assert!(survey(&game.field, game.boards[0].open).findings(Depth::Pairs).is_empty());
}

#[test]
fn the_odds_agree_with_listing_every_layout() {
    let size = Size { width: 5, height: 4 };
    let mut random = Random::seed_from_u64(0);
    for round in 0..60 {
        let mines: Cells = size.cells().sample(&mut random, 2 + round % 5).into_iter().collect();
        let safe = size.cells().filter(|&cell| !mines.contains(cell));
        let open: Cells = safe.sample(&mut random, 6).into_iter().collect();
        let field = Field { size, mines };
        let closed: Vec<Cell> = size.cells().filter(|&cell| !open.contains(cell)).collect();
        let layout = |bits: u32| -> Cells {
            (0..closed.len())
                .filter(|index| bits >> index & 1 == 1)
                .map(|index| closed[index])
                .collect()
        };
        let fitting: Vec<Cells> = (0..1_u32 << closed.len())
            .filter(|bits| bits.count_ones() as usize == mines.len())
            .map(layout)
            .filter(|layout| {
                open.iter().all(|clue| layout.count_around(clue) == field.number(clue))
            })
            .collect();

        let mut survey = survey(&field, open);
        if round % 2 == 0 {
            survey.findings(Depth::Pairs);
        }
        let odds = Odds::counted(&survey).unwrap();
        assert!((odds.layouts.unwrap() - fitting.len() as f64).abs() < 1e-6);
        for cell in closed {
            let hits = fitting.iter().filter(|layout| layout.contains(cell)).count();
            assert!((odds.risk(cell) - hits as f64 / fitting.len() as f64).abs() < 1e-9, "{cell}");
        }
    }
}

#[test]
fn numbers_too_entangled_to_count_still_give_sound_certainties() {
    let size = Size::LARGEST;
    let is_clue = |cell: &Cell| cell.letter % 2 == 1 && cell.number % 2 == 1;
    let mines =
        size.cells().filter(|cell| !is_clue(cell)).sample(&mut Random::seed_from_u64(0), 151);
    let field = Field { size, mines: mines.into_iter().collect() };
    let odds = Odds::counted(&survey(&field, size.cells().filter(is_clue).collect())).unwrap();
    assert_eq!(odds.layouts, None);
    assert!(!odds.safe.is_empty());
    assert_eq!((odds.safe - field.mines, odds.mines - field.mines), (odds.safe, Cells::default()));
}

#[test]
#[ignore = "needs outside data"]
fn the_computer_clears_150_outside_fields_without_a_guess() {
    let data = outside_data("mines_noguess.tsv");
    assert_eq!(data.lines().skip(1).count(), 150);
    for line in data.lines().skip(1) {
        let columns: Vec<_> = line.split('\t').collect();
        let [x, y]: [u8; 2] = [3, 4].map(|column| columns[column].parse().unwrap());
        let first = Cell { letter: y, number: x + 1 };
        let mut game = position("", columns[6]).after(ONE, &first.to_string());
        while game.first_to_move().is_some() {
            let advice = game.advice(ONE, Level::Hard);
            assert_ne!(advice.reason.id, "minesweeper-why-guess", "{}", game.text());
            game = game.after(ONE, &advice.action.to_string());
        }
        assert_eq!(game.status(), together(true), "{line}");
    }
}
