//! Sparring with figrid over the Gomocup protocol, at equal CPU time.

use std::cell::Cell;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use crate::duel::duel;
use crate::stopwatch::{cpu_time, stopwatch};
use turnhall::games::gomoku::board::Point;
use turnhall::games::gomoku::rule::Rule;
use turnhall::games::gomoku::{Action, Gomoku, GomokuView};
use turnhall::rules::{Budget, Game, Level, Random};

const MOVE_TIME: Duration = Duration::from_millis(500);
/// figrid stops this long before its limit, so it is added to what figrid is told.
const FIGRIDS_MARGIN: Duration = Duration::from_millis(150);
const INSTALL: &str = "cargo install figrid-board --version 1.2.0 --locked --bin pbrain-figrid \
                       --features embed-weights,codebook-eval";

pub fn spar(games: u64, opening: impl Fn(u64) -> Gomoku) {
    let Some(mut figrid) = Figrid::start() else {
        println!("pbrain-figrid is not on PATH. Install it with: {INSTALL}");
        return;
    };
    // figrid goes by the wall clock, so it is given as much more as a busy machine slows us down.
    let slowdown = Cell::new(1.0);
    let mut ours = |view: &GomokuView, random: &mut Random| {
        let (started, spent) = (Instant::now(), stopwatch());
        let time_is_up = &|| spent() >= MOVE_TIME;
        let budget = Budget { level: Level::Expert, until_time_is_up: true, time_is_up };
        let advice = Gomoku::think(view, &budget, random).expect("a move");
        if time_is_up() {
            slowdown.set(started.elapsed().div_duration_f64(spent()));
        }
        advice.action
    };
    let mut theirs = |view: &GomokuView, _: &mut Random| {
        Action::Place(figrid.play(&view.game, MOVE_TIME.mul_f64(slowdown.get()) + FIGRIDS_MARGIN))
    };
    let spent = stopwatch();
    let tally = duel(games, opening, &mut ours, &mut theirs);
    println!("expert against figrid, {MOVE_TIME:?} a move: {tally}");
    let (ours, theirs) = (spent(), cpu_time(&figrid.child.id().to_string()));
    println!("CPU time in all: ours {ours:.0?}, figrid's {theirs:.0?}");
}

struct Figrid {
    child: Child,
    replies: BufReader<ChildStdout>,
    /// The game as figrid last saw it, its own move included.
    known: Option<Gomoku>,
}

impl Figrid {
    fn start() -> Option<Self> {
        let mut child = Command::new("pbrain-figrid")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .ok()?;
        let replies = BufReader::new(child.stdout.take()?);
        Some(Self { child, replies, known: None })
    }

    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.child.stdin.as_ref().expect("a pipe"), "{lines}").expect("figrid listens");
        let mut replies = (&mut self.replies).lines().map_while(Result::ok);
        let is_answer = |line: &String| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
        replies.find(is_answer).expect("figrid answers")
    }

    fn play(&mut self, game: &Gomoku, time: Duration) -> Point {
        let written = |point: Point| format!("{},{}", point.column, point.row);
        let last = game.last_stone().expect("an opening has stones");
        let goes_on = |mut known: Gomoku| known.play(Action::Place(last)).is_ok() && known == *game;
        // `TURN` lets it keep what it has learnt in this game.
        let position = if self.known.take().is_some_and(goes_on) {
            format!("TURN {}", written(last))
        } else {
            assert_eq!(self.ask(&format!("START {}", game.board.size())), "OK");
            let rule = match game.rule {
                Rule::Freestyle => 0,
                Rule::Standard => 1,
                Rule::Renju => 4,
            };
            let owner = |colour| if colour == game.next_colour() { 1 } else { 2 };
            let stones: Vec<_> = game
                .stones()
                .map(|(point, colour)| format!("{},{}", written(point), owner(colour)))
                .collect();
            format!("INFO rule {rule}\nBOARD\n{}\nDONE", stones.join("\n"))
        };
        let reply = self.ask(&format!("INFO timeout_turn {}\n{position}", time.as_millis()));
        let read =
            |(x, y): (&str, &str)| Some(Point { column: x.parse().ok()?, row: y.parse().ok()? });
        let point = reply
            .trim()
            .split_once(',')
            .and_then(read)
            .unwrap_or_else(|| panic!("figrid said {reply}"));
        self.known.insert(game.clone()).play(Action::Place(point)).expect("figrid plays legally");
        point
    }
}

impl Drop for Figrid {
    fn drop(&mut self) {
        // It may have gone already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
