//! Standings, cross-tables and brackets: each page a picture that reads on a phone, with the same
//! facts as text.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "pixel coordinates are small"
)]

mod bracket;
mod cross_table;
mod grid;
mod lines;
mod style;

pub use lines::game_line;

use self::grid::{Cell, Grid, Row};
use super::formats::Format;
use super::standings::Standing;
use super::state::Event;
use crate::paint::Canvas;
use crate::words::{Language, Phrase, Plain, say};

/// Players on one page.
const ROWS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chart {
    Standings,
    /// Who met whom: the cross-table, or a knockout's bracket.
    Games,
}

pub struct Page {
    pub picture: Canvas,
    pub lines: Vec<Phrase>,
}

impl Chart {
    pub fn name(self, format: Format) -> Phrase {
        match (self, format) {
            (Self::Standings, _) => say!("chart-standings"),
            (Self::Games, Format::Knockout) => say!("chart-bracket"),
            (Self::Games, _) => say!("chart-cross-table"),
        }
    }

    /// None until a round has been paired.
    pub fn pages(self, event: &Event) -> usize {
        let screens = event.standings().len().div_ceil(ROWS);
        match (self, event.bracket()) {
            (Self::Standings, _) => screens,
            (Self::Games, Some(bracket)) => bracket::sections(event, &bracket).len(),
            (Self::Games, None) => screens * cross_table::spreads(event),
        }
    }

    /// `number` counts from 0, and is less than [`Chart::pages`].
    pub fn page(self, event: &Event, number: usize, language: Language) -> Page {
        let standings = event.standings();
        let screens = standings.len().div_ceil(ROWS);
        let first = number % screens * ROWS;
        let shown = first..standings.len().min(first + ROWS);
        let (picture, lines) = match (self, event.bracket()) {
            (Self::Standings, _) => {
                let shown = &standings[shown];
                let lines = shown.iter().map(|standing| lines::standing_line(event, standing));
                (standings_grid(event, shown, language).draw(), lines.collect())
            }
            (Self::Games, Some(bracket)) => {
                let section = bracket::sections(event, &bracket)[number];
                (section.draw(event, &bracket, language), section.lines(event, &bracket))
            }
            (Self::Games, None) => {
                let grid = cross_table::grid(event, &standings, shown, number / screens, language);
                (grid.draw(), cross_table::lines(event, &grid))
            }
        };
        Page { picture, lines }
    }
}

fn standings_grid(event: &Event, standings: &[Standing], language: Language) -> Grid {
    let tie_breaks = event.plan.format.tie_breaks().iter().map(|tie_break| tie_break.heading());
    let row = |standing: &Standing| Row {
        number: standing.rank,
        player: standing.player,
        name: style::name(event, standing.player, language),
        points: standing.merit.points,
        cells: standing.merit.tie_breaks.iter().map(|value| Cell::plain(*value)).collect(),
    };
    Grid {
        points_heading: say!("chart-points").word(&Plain(language)),
        headings: tie_breaks.map(|heading| heading.word(&Plain(language))).collect(),
        column_width: 96,
        rows: standings.iter().map(row).collect(),
    }
}
