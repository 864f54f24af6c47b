//! Who met whom. Players are numbered in the order of the standings. A round-robin has a column
//! for each opponent, a Swiss one for each round, and an arena one for each of a player's games.

use std::ops::Range;

use super::grid::{Cell, Grid, Row};
use super::lines;
use super::style::{self, LOST, RULE, WON};
use crate::event::formats::Format;
use crate::event::points::Points;
use crate::event::result::GameResult;
use crate::event::roster::Seed;
use crate::event::scoresheet::Encounter;
use crate::event::standings::Standing;
use crate::event::state::Event;
use crate::paint::Ink;
use crate::words::{Language, Phrase, Plain, say};

/// Rounds or games on one page.
const COLUMNS: usize = 6;

/// How many pages wide the table is.
pub fn spreads(event: &Event) -> usize {
    if event.plan.format == Format::RoundRobin { 1 } else { columns(event).div_ceil(COLUMNS) }
}

fn columns(event: &Event) -> usize {
    let games = |player| event.sheet.encounters(player).count();
    match event.plan.format {
        Format::RoundRobin => event.roster.len(),
        Format::Arena => Seed::all(event.roster.len()).map(games).fold(1, usize::max),
        Format::Swiss | Format::Knockout => event.sheet.round,
    }
}

pub fn grid(
    event: &Event,
    standings: &[Standing],
    rows: Range<usize>,
    spread: usize,
    language: Language,
) -> Grid {
    let (format, sheet, all) = (event.plan.format, &event.sheet, columns(event));
    let (columns, column_width) = match format {
        Format::RoundRobin => (0..all, (408 / all as i32).min(60)),
        _ => (spread * COLUMNS..all.min((spread + 1) * COLUMNS), 62),
    };
    let against = |game: Encounter| {
        let place = standings.iter().position(|standing| standing.player == game.opponent);
        let number = place.unwrap_or_default() + 1;
        let forfeit = if game.result.is_played() { "" } else { "*" };
        Cell { text: format!("{}{number}{forfeit}", sign(game)), tint: tint(&[game]) }
    };
    let cell = |player: Seed, column: usize| match format {
        Format::RoundRobin => total(event, player, standings[column].player),
        Format::Arena => sheet.encounters(player).nth(column).map(against).unwrap_or_default(),
        _ if sheet.byes_of(player).any(|round| round == column + 1) => {
            Cell { text: say!("chart-bye").word(&Plain(language)), tint: Some(WON) }
        }
        _ => {
            let game = sheet.encounters(player).find(|game| game.round == column + 1);
            game.map(against).unwrap_or_default()
        }
    };
    let row = |place: usize| {
        let Standing { player, ref merit, .. } = standings[place];
        Row {
            number: place + 1,
            player,
            name: style::name(event, player, language),
            points: merit.points,
            cells: columns.clone().map(|column| cell(player, column)).collect(),
        }
    };
    Grid {
        points_heading: say!("chart-points").word(&Plain(language)),
        headings: columns.clone().map(|column| (column + 1).to_string()).collect(),
        column_width,
        rows: rows.map(row).collect(),
    }
}

/// The grid's rows, and how to read them.
pub fn lines(event: &Event, grid: &Grid) -> Vec<Phrase> {
    let line = |row: &Row| {
        let cells =
            row.cells.iter().map(|cell| if cell.text.is_empty() { "·" } else { &cell.text });
        say!(
            "chart-row",
            rank = row.number,
            name = lines::name(event, row.player),
            points = row.points.to_string(),
            more = cells.collect::<Vec<_>>().join(" "),
        )
    };
    let legend = match event.plan.format {
        Format::RoundRobin => say!("chart-legend-opponents"),
        _ => say!("chart-legend-games"),
    };
    grid.rows.iter().map(line).chain([legend]).collect()
}

/// What a player has scored against one opponent.
fn total(event: &Event, player: Seed, opponent: Seed) -> Cell {
    if player == opponent {
        return Cell { text: String::new(), tint: Some(RULE) };
    }
    let games: Vec<_> =
        event.sheet.encounters(player).filter(|game| game.opponent == opponent).collect();
    if games.is_empty() {
        return Cell::default();
    }
    let points: Points = games.iter().map(|game| game.points()).sum();
    let forfeit = if games.iter().any(|game| game.result.is_played()) { "" } else { "*" };
    Cell { text: format!("{points}{forfeit}"), tint: tint(&games) }
}

fn sign(game: Encounter) -> char {
    match game.result {
        GameResult::Void | GameResult::QuickDraw => '×',
        GameResult::Drawn => '=',
        _ if game.points() == Points::ONE => '+',
        _ => '−',
    }
}

fn tint(games: &[Encounter]) -> Option<Ink> {
    let points: Points = games.iter().map(|game| game.points()).sum();
    let half = Points::halves(games.len());
    (points != half).then_some(if points > half { WON } else { LOST })
}
