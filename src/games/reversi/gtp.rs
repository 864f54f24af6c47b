//! The expert on the Go Text Protocol, as Reversi programs speak it. A pass may be sent or left
//! out. The protocol fixes its own words, so they are not in the catalogue.

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use rand::SeedableRng;

use super::{Board, Colour, Position, Reversi, Square, Squares, computer, import};
use crate::rules::{
    Budget, Engine, Game, Level, Look, Random, Stopwatch, Typed, View, Viewer, normalise,
};
use crate::saved;

const COMMANDS: [&str; 24] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "list_games",
    "set_game",
    "fixed_handicap",
    "place_free_handicap",
    "set_free_handicap",
    "loadsgf",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "final_status_list",
    "time_settings",
    "time_left",
];
/// A game has at most 60 moves, each of which may be followed by a pass.
const MOST_UNDOS: usize = 128;
const MOST_FILE_BYTES: u64 = 256 << 10;
/// A handicap is given in corners, in this order.
const HANDICAP: [&str; 4] = ["a1", "h8", "h1", "a8"];
const SYNTAX: &str = "syntax error";
const BAD_LIST: &str = "bad vertex list";
const ILLEGAL: &str = "illegal move";

type Answer<T> = Result<T, &'static str>;

pub fn run(input: &mut dyn BufRead, output: &mut dyn Write, watch: Stopwatch) -> io::Result<()> {
    let mut session = Session {
        game: Reversi::starting_from(Position::START),
        earlier: Vec::new(),
        control: None,
        clocks: [None; 2],
        watch,
        random: rand::make_rng(),
    };
    for line in Engine::lines(input) {
        let line = line?.replace(|sign: char| sign.is_control() && !sign.is_whitespace(), "");
        let typed: Vec<_> =
            line.split(['#', '＃']).take(1).flat_map(str::split_whitespace).collect();
        let words = typed.iter().map(|&word| (normalise(word), word));
        let mut words = words.filter(|(word, _)| !word.is_empty()).peekable();
        let id = words.next_if(|(word, _)| word.bytes().all(|byte| byte.is_ascii_digit()));
        let Some((command, _)) = words.next().or(id.as_ref().map(|_| Default::default())) else {
            continue;
        };
        // A file's name keeps its case.
        let argument = |(word, typed): (String, &str)| {
            if command == "loadsgf" { typed.to_owned() } else { word }
        };
        let arguments: Vec<_> = words.map(argument).collect();
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let (sign, text) = match session.answer(&command, &arguments) {
            Ok(text) => ('=', text),
            Err(complaint) => ('?', complaint.to_owned()),
        };
        write!(output, "{sign}{} {text}\n\n", id.unwrap_or_default().0)?;
        output.flush()?;
        if command == "quit" {
            break;
        }
    }
    Ok(())
}

/// Time for the rest of the game, and then for each move.
#[derive(Clone, Copy)]
struct Clock {
    main: Duration,
    per_move: Duration,
}

impl Clock {
    /// Most of a fair share, which leaves something for the answer to travel in.
    fn allowance(self, board: Board) -> Duration {
        computer::fair_share(self.main, board).saturating_add(self.per_move) / 10 * 9
    }
}

struct Session<'a> {
    game: Reversi,
    /// The game before each move or pass that was sent or generated.
    earlier: Vec<Reversi>,
    /// The time settings. With none, the expert thinks as it does at a table.
    control: Option<Clock>,
    clocks: [Option<Clock>; 2],
    watch: Stopwatch<'a>,
    random: Random,
}

impl Session<'_> {
    fn answer(&mut self, command: &str, arguments: &[&str]) -> Answer<String> {
        match (command, arguments) {
            ("protocol_version", []) => Ok("2".into()),
            ("name", []) => Ok("Turnhall".into()),
            ("version", []) => Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", []) => Ok(COMMANDS.join("\n")),
            ("list_games", []) => Ok("Othello".into()),
            ("genmove", [side]) => self.generate(colour(side)?),
            ("reg_genmove", [side]) => self.suggest(colour(side)?),
            ("fixed_handicap", [count]) => self.give_corners(number(count)?),
            ("place_free_handicap", [count]) => self.give_corners(match number(count)? {
                // The engine may place fewer than it is asked to.
                count @ ..64 => count.min(HANDICAP.len()),
                too_many => too_many,
            }),
            ("final_status_list", ["alive"]) => {
                Ok(names(&(!self.game.now.board.empties()).by_name(), "\n"))
            }
            ("final_status_list", ["dead" | "seki"]) => Ok(String::new()),
            ("final_score", []) => self.final_score(),
            ("showboard", []) => {
                Ok(format!("\n{}", self.game.view(Viewer::Public).text_board(&Look::default())))
            }
            _ => self.obey(command, arguments).map(|()| String::new()),
        }
    }

    /// The commands whose answer is empty.
    fn obey(&mut self, command: &str, arguments: &[&str]) -> Answer<()> {
        match (command, arguments) {
            ("quit", _) => {}
            ("komi", [komi]) => number::<f32>(komi).map(drop)?,
            ("boardsize", [size]) if number::<u32>(size)? != 8 => return Err("unacceptable size"),
            ("boardsize", [_]) | ("clear_board", []) | ("set_game", ["othello" | "reversi"]) => {
                self.start(Position::START);
            }
            ("set_game", [_, ..]) => return Err("unsupported game"),
            ("set_free_handicap", vertices) => {
                let squares = vertices.iter().map(|vertex| Square::read(&Typed::new(vertex)));
                self.give(&squares.collect::<Result<Vec<_>, _>>().map_err(|_| BAD_LIST)?)?;
            }
            ("loadsgf", [file]) => self.load(file, usize::MAX)?,
            ("loadsgf", [file, before]) => self.load(file, number(before)?)?,
            ("play", [side, "pass"]) => self.play(colour(side)?, None)?,
            ("play", [side, vertex]) => {
                let square = Square::read(&Typed::new(vertex)).map_err(|_| ILLEGAL)?;
                self.play(colour(side)?, Some(square))?;
            }
            ("undo", []) => self.game = self.earlier.pop().ok_or("cannot undo")?,
            ("time_settings", [main, period, stones]) => {
                let (main, period) = (seconds(main)?, seconds(period)?);
                // No time at all, or a period for no stones, is how the protocol says "no limit".
                self.control = match share(period, stones)? {
                    _ if period.is_zero() && main.is_zero() => None,
                    None if !period.is_zero() => None,
                    per_move => Some(Clock { main, per_move: per_move.unwrap_or_default() }),
                };
                self.clocks = [self.control; 2];
            }
            ("time_left", [side, left, stones]) => {
                let (left, overtime) = (seconds(left)?, self.control.map(|clock| clock.per_move));
                self.clocks[colour(side)? as usize] = Some(match share(left, stones)? {
                    Some(per_move) => Clock { main: Duration::ZERO, per_move },
                    None => Clock { main: left, per_move: overtime.unwrap_or_default() },
                });
            }
            _ if COMMANDS.contains(&command) => return Err(SYNTAX),
            _ => return Err("unknown command"),
        }
        Ok(())
    }

    fn start(&mut self, position: Position) {
        self.game = Reversi::starting_from(position);
        self.earlier.clear();
        self.clocks = [self.control; 2];
    }

    fn give_corners(&mut self, count: usize) -> Answer<String> {
        let corners = HANDICAP.map(Square::named);
        let corners =
            corners.get(..count).filter(|_| count >= 2).ok_or("invalid number of stones")?;
        self.give(corners).map(|()| names(corners, " "))
    }

    /// Gives Black these squares before the game. White then starts, as managers expect.
    fn give(&mut self, squares: &[Square]) -> Answer<()> {
        let (Board { own, other }, given) =
            (Board::START, squares.iter().copied().collect::<Squares>());
        if self.game.now != Position::START {
            return Err("board not empty");
        } else if squares.len() < 2
            || (given & Board::START.empties()).len() as usize != squares.len()
        {
            return Err(BAD_LIST);
        }
        self.start(Position {
            board: Board { own: other, other: own | given },
            mover: Colour::White,
        });
        Ok(())
    }

    /// Plays a file's game up to the move with this number, from 1. Written passes are counted.
    fn load(&mut self, file: &str, before: usize) -> Answer<()> {
        let read = || {
            let written =
                import::read_game(&saved::read(Path::new(file), MOST_FILE_BYTES).ok()?).ok()?;
            let start = written.position.map_or(Ok(Position::START), |text| text.parse()).ok()?;
            let (mut game, mut earlier) = (Reversi::starting_from(start), Vec::new());
            for typed in
                written.moves.iter().take(before.saturating_sub(1)).map(|text| Typed::new(text))
            {
                if !game.implies(&typed) {
                    earlier.push(game.clone());
                    game.play(Square::read(&typed).ok()?).ok()?;
                }
            }
            written.certain.then_some((game, earlier))
        };
        (self.game, self.earlier) = read().ok_or("cannot load file")?;
        Ok(())
    }

    /// `None` is a pass, which the game has already made by itself.
    fn play(&mut self, side: Colour, square: Option<Square>) -> Answer<()> {
        let before = self.game.clone();
        match square {
            Some(square) if side == before.now.mover => {
                self.game.play(square).map_err(|_| ILLEGAL)?;
            }
            None if before.passer() == Some(side) || before.now.is_over() => {}
            _ => return Err(ILLEGAL),
        }
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        Ok(())
    }

    fn generate(&mut self, side: Colour) -> Answer<String> {
        let Position { board, mover } = self.game.now;
        let (watch, clock) = (self.watch, &mut self.clocks[side as usize]);
        let allowance = clock.map(|clock| clock.allowance(board));
        let started = watch();
        let spent = || watch().saturating_sub(started);
        let forced = board.moves().only().is_some();
        let budget = Budget {
            level: Level::Expert,
            until_time_is_up: allowance.is_some(),
            time_is_up: &|| forced || allowance.is_some_and(|allowance| spent() >= allowance),
        };
        let advice = (side == mover).then(|| computer::think(board, &budget, &mut self.random));
        let square = advice.flatten().map(|advice| advice.action);
        if let Some(clock) = clock {
            clock.main = clock.main.saturating_sub(spent());
        }
        self.play(side, square).map_err(|_| "it is the other colour's turn")?;
        Ok(square.map_or_else(|| "pass".into(), |square| square.to_string()))
    }

    /// The move that the expert makes with no clock and no chance, so that it is always the same.
    fn suggest(&self, side: Colour) -> Answer<String> {
        let (game, random) = (self.game.clone(), Random::seed_from_u64(0));
        Session { game, earlier: Vec::new(), clocks: [None; 2], random, ..*self }.generate(side)
    }

    fn final_score(&self) -> Answer<String> {
        let now = self.game.now;
        let margin = now.board.margin().abs();
        match now.leader() {
            _ if !now.is_over() => Err("cannot score"),
            Some(Colour::Black) => Ok(format!("B+{margin}")),
            Some(Colour::White) => Ok(format!("W+{margin}")),
            None => Ok("0".into()),
        }
    }
}

fn colour(word: &str) -> Answer<Colour> {
    match word {
        "b" | "black" => Ok(Colour::Black),
        "w" | "white" => Ok(Colour::White),
        _ => Err(SYNTAX),
    }
}

fn number<T: FromStr>(word: &str) -> Answer<T> {
    word.parse().map_err(|_| SYNTAX)
}

fn names(squares: &[Square], between: &str) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(between)
}

/// Fractions are allowed, so that a match can be played at less than a second a move.
fn seconds(word: &str) -> Answer<Duration> {
    Duration::try_from_secs_f64(number(word)?).map_err(|_| SYNTAX)
}

/// The time for one of `stones` moves, unless there are none.
fn share(period: Duration, stones: &str) -> Answer<Option<Duration>> {
    Ok(period.checked_div(number(stones)?))
}
