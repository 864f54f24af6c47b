//! Charts and the CSV.

use super::*;
use crate::words::Plain;

const NAMES: [&str; 6] =
    ["=1+1", "王小明", "Zoë 🎲", "김민준", "A name, far too \"long\" for its box", "@everyone"];

fn named(format: Format, players: usize) -> Night {
    let mut night = Night::started(&wish(format), players, 0);
    for (number, name) in NAMES.into_iter().enumerate() {
        night.event.roster[Seed(number)].who =
            Who::Person { id: person(number), name: name.into() };
    }
    night
}

fn lines(night: &Night, chart: Chart, number: usize) -> Vec<String> {
    let lines = chart.page(&night.event, number, Language::English).lines;
    lines.iter().map(ToString::to_string).collect()
}

/// `TURNHALL_PICTURES=folder` keeps the pictures.
#[test]
fn every_page_is_drawn_and_between_them_they_name_everyone() {
    let fields =
        [(Format::Swiss, 19), (Format::RoundRobin, 12), (Format::Knockout, 21), (Format::Arena, 7)];
    for ((format, players), language) in fields.into_iter().zip(Language::ALL.into_iter().cycle()) {
        let mut night = named(format, players);
        night.end(night.running()[0][0], GameResult::Drawn);
        night.miss(night.running()[1][0]);
        for _ in 0..if format == Format::Arena { 8 } else { 11 } {
            night.play_round();
        }
        for chart in [Chart::Standings, Chart::Games] {
            let mut text = String::new();
            for number in 0..chart.pages(&night.event) {
                let page = chart.page(&night.event, number, language);
                text.extend(page.lines.iter().map(|line| line.word(&Plain(language)) + " "));
                if let Ok(folder) = std::env::var("TURNHALL_PICTURES") {
                    let file = format!("{folder}/{}-{chart:?}-{number}.png", format.key());
                    std::fs::write(file, page.picture.png()).unwrap();
                }
            }
            for entrant in &night.event.roster.0 {
                assert!(text.contains(&entrant.who.name().to_string()), "{format:?} {chart:?}");
            }
        }
    }
}

#[test]
fn a_cross_table_says_who_met_whom_and_a_name_that_cannot_be_drawn_gets_its_seed() {
    let mut night = named(Format::Swiss, 7);
    night.end(0, GameResult::Drawn);
    night.miss(4);
    night.win(5);
    assert_eq!(
        lines(&night, Chart::Games, 0)[..5],
        [
            "`1` 王小明 — **1** (+7*)",
            "`2` Player 7 — **1** (bye)",
            "`3` @everyone — **1** (+6)",
            "`4` =1+1 — **½** (=5)",
            "`5` #4 김민준 — **½** (=4)",
        ]
        .map(String::from)
    );
}

#[test]
fn a_name_in_the_csv_stays_text() {
    let mut night = named(Format::RoundRobin, 6);
    night.play_out();
    let file = export::csv(&night.event, Language::English);
    assert!(file.starts_with("\u{feff}rank,id,name,seed,points,head_to_head,".as_bytes()));
    let rows: Vec<_> = csv::Reader::from_reader(&file[..]).into_records().flatten().collect();
    assert_eq!(rows[0], vec!["1", "100", "'=1+1", "1", "5", "0", "10", "5"]);
    let names: Vec<_> = rows.iter().map(|row| &row[2]).collect();
    assert_eq!(names[1..], [NAMES[1], NAMES[2], NAMES[3], NAMES[4], "'@everyone"]);
}
