//! The computer on the Gomocup protocol. Points are `x,y` from 0.

mod conditions;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use rand::SeedableRng;

use self::conditions::Conditions;
use super::board::{Board, Colour, Point, SIZES};
use super::state::{FIRST_OFFER, Phase, SECOND_OFFER};
use super::{Action, Gomoku, computer};
use crate::rules::{Budget, Engine, Level, Random, Stopwatch};

pub const ENGINE: Engine = Engine { protocol: "gomocup", program_prefix: Some("pbrain-"), run };

const FULL: &str = "no point is left to play";

/// What to answer, if anything, or the text of an `ERROR`.
type Reply = Result<Option<String>, &'static str>;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Engine,
    Opponent,
}

/// The command that a list of stones follows.
#[derive(Clone, Copy)]
enum Listing {
    Board,
    Swap2Board,
}

#[derive(Default)]
struct Session {
    size: Option<u8>,
    conditions: Conditions,
    stones: Vec<(Point, Owner)>,
    /// With its lines so far, until `DONE`.
    listing: Option<(Listing, Vec<String>)>,
    /// On thinking, in this match.
    spent: Duration,
}

fn run(input: &mut dyn BufRead, output: &mut dyn Write, now: Stopwatch) -> io::Result<()> {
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
        if let Some((_, listing)) = self.listing.as_mut().filter(|_| line != "done") {
            // One more than the largest board holds is enough for `DONE` to find a fault.
            if listing.len() <= usize::from(*SIZES.end()).pow(2) {
                listing.push(line.to_owned());
            }
            return Ok(None);
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match command {
            "start" => self.start(rest.trim().parse().ok())?,
            "rectstart" => match numbers(rest) {
                Some((width, height)) if width == height => self.start(Some(width))?,
                _ => return Err("the board is a square, from 9,9 to 20,20"),
            },
            "restart" => self.clear(),
            "takeback" => {
                let point = self.point(rest)?;
                self.stones.retain(|&(at, _)| at != point);
            }
            "info" => {
                self.conditions.note(rest.trim());
                return Ok(None);
            }
            "board" | "swap2board" => {
                let listing = if command == "board" { Listing::Board } else { Listing::Swap2Board };
                self.listing = Some((listing, Vec::new()));
                return Ok(None);
            }
            "done" => {
                let (listing, lines) = self.listing.take().ok_or("BOARD comes before DONE")?;
                self.conditions.accept()?;
                return match listing {
                    Listing::Board => self.set_up(&lines).and_then(|()| self.play(now)),
                    Listing::Swap2Board => self.open(&lines, now),
                };
            }
            "turn" => {
                self.conditions.accept()?;
                return self.add(rest, Owner::Opponent).and_then(|_| self.play(now));
            }
            "begin" => return self.play(now),
            "play" => return self.add(rest, Owner::Engine).map(|point| Some(written(point))),
            "about" => {
                let version = env!("CARGO_PKG_VERSION");
                return Ok(Some(format!(r#"name="Turnhall", version="{version}""#)));
            }
            _ => return Ok(Some("UNKNOWN command".to_owned())),
        }
        Ok(Some("OK".to_owned()))
    }

    fn start(&mut self, size: Option<u8>) -> Result<(), &'static str> {
        self.size =
            Some(size.filter(|size| SIZES.contains(size)).ok_or("the size is from 9 to 20")?);
        self.clear();
        Ok(())
    }

    fn clear(&mut self) {
        (self.stones, self.spent) = (Vec::new(), Duration::ZERO);
    }

    fn empty_board(&self) -> Result<Board, &'static str> {
        self.size.map(Board::new).ok_or("START comes first")
    }

    fn point(&self, text: &str) -> Result<Point, &'static str> {
        let board = self.empty_board()?;
        let point = numbers(text).map(|(column, row)| Point { column, row });
        let point = point.filter(|&point| board.contains(point));
        point.ok_or("a point is x,y on the board, counted from 0")
    }

    fn add(&mut self, text: &str, owner: Owner) -> Result<Point, &'static str> {
        let point = self.point(text)?;
        if self.stones.iter().any(|&(at, _)| at == point) {
            return Err("that point is taken");
        }
        self.stones.push((point, owner));
        Ok(point)
    }

    /// Takes the listed position, or keeps the old one if a line is faulty.
    fn set_up(&mut self, lines: &[String]) -> Result<(), &'static str> {
        let mut listed = Self { size: self.size, ..Self::default() };
        for line in lines {
            match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, "1")) => listed.add(point, Owner::Engine)?,
                Some((point, "2")) => listed.add(point, Owner::Opponent)?,
                _ => return Err("a stone is x,y,1 or x,y,2"),
            };
        }
        self.stones = listed.stones;
        Ok(())
    }

    fn play(&mut self, now: Stopwatch) -> Reply {
        let (started, rule) = (now(), self.conditions.accept()?);
        let colour = Colour::after(self.stones.len());
        let board = self.stones.iter().fold(self.empty_board()?, |board, &(point, owner)| {
            board.with(point, if owner == Owner::Engine { colour } else { colour.other() })
        });
        let deadline = self.conditions.allowance(self.spent).map(|allowed| started + allowed);
        let mut random = Random::seed_from_u64(self.stones.len() as u64);
        let choose = |budget: &Budget| computer::choose(&board, rule, colour, budget, &mut random);
        let (point, _) = self.think(deadline, now, choose).ok_or(FULL)?;
        self.stones.push((point, Owner::Engine));
        self.spent += now().saturating_sub(started);
        Ok(Some(written(point)))
    }

    /// Answers `SWAP2BOARD` with all that the engine does before the turn passes: the stones that
    /// it places, or `SWAP` if it takes Black and places none.
    fn open(&mut self, lines: &[String], now: Stopwatch) -> Reply {
        let (started, allowed) = (now(), self.conditions.allowance(self.spent));
        let mut game = self.offered(lines)?;
        // The clock varies the openings that the engine offers.
        let (seat, mut random) =
            (game.mover(), Random::seed_from_u64(started.subsec_nanos().into()));
        // It acts at most three times, and each may use the time up to its third.
        for mut thirds in 1..=3 {
            if game.mover() != seat {
                break;
            } else if matches!(game.phase, Phase::Playing { .. }) {
                thirds = 3;
            }
            let deadline = allowed.map(|allowed| started + allowed * thirds / 3);
            let advice =
                self.think(deadline, now, |budget| computer::advise(&game, budget, &mut random));
            game.play(advice.ok_or(FULL)?.action).expect("the computer's move is legal");
        }
        let owner =
            |colour| if colour == game.next_colour() { Owner::Opponent } else { Owner::Engine };
        self.stones = game.stones().map(|(point, colour)| (point, owner(colour))).collect();
        self.spent += now().saturating_sub(started);
        let placed: Vec<_> =
            game.stones().skip(lines.len()).map(|(point, _)| written(point)).collect();
        Ok(Some(if placed.is_empty() { "SWAP".to_owned() } else { placed.join(" ") }))
    }

    /// The Swap2 opening in which the listed stones have been placed.
    fn offered(&self, lines: &[String]) -> Result<Gomoku, &'static str> {
        let mut game = Gomoku::swap2(self.conditions.accept()?, self.empty_board()?.size());
        if ![0, FIRST_OFFER, SECOND_OFFER].contains(&lines.len()) {
            return Err("SWAP2BOARD lists 0, 3 or 5 stones");
        }
        for line in lines {
            if game.choices().contains(&Action::Add) {
                game.play(Action::Add).expect("it is one of the choices");
            }
            game.play(Action::Place(self.point(line)?)).or(Err("that point is taken"))?;
        }
        Ok(game)
    }

    fn think<T>(
        &self,
        deadline: Option<Duration>,
        now: Stopwatch,
        search: impl FnOnce(&Budget) -> T,
    ) -> T {
        search(&Budget {
            level: Level::Expert,
            until_time_is_up: self.conditions.turn_time.is_some(),
            time_is_up: &|| deadline.is_some_and(|deadline| now() >= deadline),
        })
    }
}

fn numbers(text: &str) -> Option<(u8, u8)> {
    let (first, second) = text.split_once(',')?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

fn written(point: Point) -> String {
    format!("{},{}", point.column, point.row)
}
