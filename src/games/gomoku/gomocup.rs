//! The computer on the Gomocup protocol. Points are `x,y` from 0.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use rand::SeedableRng;

use super::board::{Board, Colour, Point, SIZES};
use super::computer;
use super::rule::Rule;
use crate::rules::{Budget, Engine, Level, Random, Stopwatch};

/// A move takes at most this part of what is left of the match's time.
const MOVES_TO_ALLOW_FOR: u32 = 15;

/// What to answer, if anything, or the text of an `ERROR`.
type Reply = Result<Option<String>, &'static str>;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Engine,
    Opponent,
}

#[derive(Default)]
struct Session {
    size: Option<u8>,
    rule: Rule,
    stones: Vec<(Point, Owner)>,
    /// The lines since `BOARD`, until `DONE`.
    listing: Option<Vec<String>>,
    turn_time: Option<Duration>,
    time_left: Option<Duration>,
}

pub fn run(input: &mut dyn BufRead, output: &mut dyn Write, now: Stopwatch) -> io::Result<()> {
    let mut session = Session::default();
    for line in Engine::lines(input) {
        let line = line?.trim().to_ascii_lowercase();
        match line.as_str() {
            "" => continue,
            "end" => break,
            _ => {}
        }
        match session.answer(&line, now) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(cause) => writeln!(output, "ERROR {cause}")?,
        }
        output.flush()?;
    }
    Ok(())
}

impl Session {
    fn answer(&mut self, line: &str, now: Stopwatch) -> Reply {
        if let Some(listing) = self.listing.as_mut().filter(|_| line != "done") {
            // One more than the largest board holds is enough for `DONE` to find a fault.
            if listing.len() <= usize::from(*SIZES.end()).pow(2) {
                listing.push(line.to_owned());
            }
            return Ok(None);
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match command {
            "start" => {
                let size = rest.trim().parse().ok().filter(|size| SIZES.contains(size));
                self.size = Some(size.ok_or("the size is from 9 to 20")?);
                self.stones.clear();
            }
            "restart" => self.stones.clear(),
            "takeback" => {
                let point = self.point(rest)?;
                self.stones.retain(|&(at, _)| at != point);
            }
            "info" => {
                self.note(rest.trim());
                return Ok(None);
            }
            "board" => {
                self.listing = Some(Vec::new());
                return Ok(None);
            }
            "done" => return self.set_up().and_then(|()| self.play(now)),
            "turn" => return self.add(rest, Owner::Opponent).and_then(|()| self.play(now)),
            "begin" => return self.play(now),
            "about" => {
                let version = env!("CARGO_PKG_VERSION");
                return Ok(Some(format!(r#"name="Turnhall", version="{version}""#)));
            }
            _ => return Ok(Some("UNKNOWN command".to_owned())),
        }
        Ok(Some("OK".to_owned()))
    }

    /// The protocol has engines pass over any `INFO` that they cannot use.
    fn note(&mut self, info: &str) {
        let Some((key, value)) = info.split_once(char::is_whitespace) else { return };
        match (key, value.trim().parse::<u32>()) {
            ("timeout_turn", Ok(millis)) => {
                self.turn_time = Some(Duration::from_millis(millis.into()));
            }
            ("time_left", Ok(millis)) => {
                self.time_left = Some(Duration::from_millis(millis.into()));
            }
            ("rule", Ok(bits)) if bits & 4 != 0 => self.rule = Rule::Renju,
            ("rule", Ok(bits)) if bits & 1 != 0 => self.rule = Rule::Standard,
            ("rule", Ok(_)) => self.rule = Rule::Freestyle,
            _ => {}
        }
    }

    fn empty_board(&self) -> Result<Board, &'static str> {
        self.size.map(Board::new).ok_or("START comes first")
    }

    fn point(&self, text: &str) -> Result<Point, &'static str> {
        let board = self.empty_board()?;
        let read = |(x, y): (&str, &str)| {
            Some(Point { column: x.trim().parse().ok()?, row: y.trim().parse().ok()? })
        };
        let point = text.split_once(',').and_then(read).filter(|&point| board.contains(point));
        point.ok_or("a point is x,y on the board, counted from 0")
    }

    fn add(&mut self, text: &str, owner: Owner) -> Result<(), &'static str> {
        let point = self.point(text)?;
        if self.stones.iter().any(|&(at, _)| at == point) {
            return Err("that point is taken");
        }
        self.stones.push((point, owner));
        Ok(())
    }

    /// Takes the listed position, or keeps the old one if a line is faulty.
    fn set_up(&mut self) -> Result<(), &'static str> {
        let listing = self.listing.take().ok_or("BOARD comes before DONE")?;
        let mut listed = Self { size: self.size, ..Self::default() };
        for line in listing {
            match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, "1")) => listed.add(point, Owner::Engine)?,
                Some((point, "2")) => listed.add(point, Owner::Opponent)?,
                _ => return Err("a stone is x,y,1 or x,y,2"),
            }
        }
        self.stones = listed.stones;
        Ok(())
    }

    fn play(&mut self, now: Stopwatch) -> Reply {
        let started = now();
        let colour = Colour::after(self.stones.len());
        let board = self.stones.iter().fold(self.empty_board()?, |board, &(point, owner)| {
            board.with(point, if owner == Owner::Engine { colour } else { colour.other() })
        });
        let share = self.time_left.map(|left| left / MOVES_TO_ALLOW_FOR);
        let allowed = self.turn_time.into_iter().chain(share).min();
        // A tenth is kept back for the answer to arrive in.
        let deadline = allowed.map(|allowed| started + allowed * 9 / 10);
        let budget = Budget {
            level: Level::Expert,
            until_time_is_up: self.turn_time.is_some(),
            time_is_up: &|| deadline.is_some_and(|deadline| now() >= deadline),
        };
        let mut random = Random::seed_from_u64(self.stones.len() as u64);
        let choice = computer::choose(&board, self.rule, colour, &budget, &mut random);
        let (point, _) = choice.ok_or("no point is left to play")?;
        self.stones.push((point, Owner::Engine));
        Ok(Some(format!("{},{}", point.column, point.row)))
    }
}
