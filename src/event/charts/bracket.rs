//! A knockout's bracket, three rounds to a page. Each slot has a row of its own between the two
//! that it is filled from, so columns overlap and names have room on a phone.

use super::lines::game_line;
use super::style::{
    self, FAINT, GOLD, LETTERS, PALETTE, PAPER, ROW_HEIGHT, SMALL_LETTERS, STRIPE, TEXT, WIDTH, WON,
};
use crate::event::formats::knockout::{Bracket, Slot};
use crate::event::state::Event;
use crate::paint::Canvas;
use crate::words::{Language, Phrase, Plain, say};

const DEPTH: usize = 3;
const MARGIN: i32 = 12;
const BOX: (i32, i32) = (348, 40);
/// How far each round stands to the right of the one before.
const INDENT: i32 = 116;
const SEED_WIDTH: i32 = 44;
const SCORE_WIDTH: i32 = 56;

/// A slot, with all that leads to it in the three rounds before.
#[derive(Clone, Copy)]
pub struct Section {
    column: usize,
    slot: usize,
}

/// The last rounds and, in a field of over eight, the first rounds eight players at a time. The
/// last rounds come first once they have begun.
pub fn sections(event: &Event, bracket: &Bracket) -> Vec<Section> {
    let rounds = event.sheet.rounds;
    let early = if rounds > DEPTH { bracket.columns[DEPTH].len() } else { 0 };
    let mut sections: Vec<_> = (0..early).map(|slot| Section { column: DEPTH, slot }).collect();
    let place = if event.sheet.round + DEPTH > rounds { 0 } else { early };
    sections.insert(place, Section { column: rounds, slot: 0 });
    sections
}

impl Section {
    /// Its slots as `(column, slot)`, from top to bottom.
    fn rows(self, bracket: &Bracket, depth: usize) -> Vec<(usize, usize)> {
        let Self { column, slot } = self;
        if depth == 0 || column == 0 {
            return vec![(column, slot)];
        }
        let feeder = |slot| Self { column: column - 1, slot }.rows(bracket, depth - 1);
        let [above, below] = bracket.feeders(column, slot).map(feeder);
        [above, vec![(column, slot)], below].concat()
    }

    pub fn draw(self, event: &Event, bracket: &Bracket, language: Language) -> Canvas {
        let (rows, first) = (self.rows(bracket, DEPTH), self.column.saturating_sub(DEPTH));
        let height = rows.len() as i32 * ROW_HEIGHT + 2 * MARGIN;
        let mut canvas = Canvas::new((WIDTH as u32, height as u32), &PALETTE, PAPER);
        let left = |column: usize| MARGIN + (column - first) as i32 * INDENT;
        let middle = |row: usize| MARGIN + row as i32 * ROW_HEIGHT + ROW_HEIGHT / 2;
        for (row, &(column, _)) in rows.iter().enumerate().filter(|(_, at)| at.0 > first) {
            let reach = 1 << (column - first - 1);
            let (top, bottom) = (middle(row - reach), middle(row + reach));
            let (edge, arm) = (left(column - 1) + BOX.0, INDENT / 2);
            canvas.fill((edge + arm, top - 2), (4, (bottom - top + 4) as u32), FAINT);
            for height in [top, bottom] {
                canvas.fill((edge, height - 2), (arm as u32, 4), FAINT);
            }
        }
        for (row, &(column, slot)) in rows.iter().enumerate() {
            draw_slot(
                &mut canvas,
                event,
                bracket,
                (column, slot),
                (left(column), middle(row)),
                language,
            );
        }
        canvas
    }

    /// Its games and byes, round by round.
    pub fn lines(self, event: &Event, bracket: &Bracket) -> Vec<Phrase> {
        let first = self.column.saturating_sub(DEPTH);
        let mut ties = self.rows(bracket, DEPTH);
        ties.retain(|(column, _)| (first + 1..=event.sheet.round).contains(column));
        ties.sort_by_key(|(round, _)| *round);
        let tie = |(round, slot): (usize, usize)| {
            let slots = bracket.feeders(round, slot).map(|from| bracket.columns[round - 1][from]);
            let ([Slot::Taken(player), _] | [_, Slot::Taken(player)]) = slots else { return None };
            let mut games: Vec<_> =
                bracket.games(round, player).map(|game| game_line(event, game)).collect();
            if slots.contains(&Slot::Empty) {
                games.push(say!("chart-has-bye", name = event.roster[player].who.name()));
            }
            Some(say!("chart-tie", round = round, games = games))
        };
        ties.into_iter().filter_map(tie).collect()
    }
}

/// A box with the player's seed, name, and scores in the round that they play from this slot.
fn draw_slot(
    canvas: &mut Canvas,
    event: &Event,
    bracket: &Bracket,
    (column, slot): (usize, usize),
    (left, middle): (i32, i32),
    language: Language,
) {
    let held = bracket.columns[column][slot];
    let ground = match (held, bracket.columns.get(column + 1)) {
        (Slot::Taken(_), None) => GOLD,
        (Slot::Taken(_), Some(next)) if next.contains(&held) => WON,
        _ => STRIPE,
    };
    canvas.fill((left, middle - BOX.1 / 2), (BOX.0 as u32, BOX.1 as u32), ground);
    let (name_at, room) = ((left + SEED_WIDTH, middle), (BOX.0 - SEED_WIDTH - SCORE_WIDTH) as u32);
    match held {
        Slot::Undecided => {}
        Slot::Empty => {
            let bye = say!("chart-bye").word(&Plain(language));
            canvas.write_within(&bye, name_at, room, SMALL_LETTERS, FAINT);
        }
        Slot::Taken(player) => {
            let seed = player.number().to_string();
            canvas.write(&seed, (left + SEED_WIDTH / 2, middle), SMALL_LETTERS, FAINT);
            let name = style::name(event, player, language);
            canvas.write_within(&name, name_at, room, LETTERS, TEXT);
            let games = event.sheet.encounters(player).filter(|game| game.round == column + 1);
            let scores: Vec<_> = games.map(|game| game.points().to_string()).collect();
            let score = if ground == GOLD { "★".to_owned() } else { scores.join(" ") };
            canvas.write(&score, (left + BOX.0 - SCORE_WIDTH / 2, middle), LETTERS, TEXT);
        }
    }
}
