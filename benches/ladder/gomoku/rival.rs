//! Sparring with another engine over the Gomocup protocol. Needs Linux, to time it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use super::openings::opening;
use crate::duel::{Tally, duel};
use crate::stopwatch::{cpu_time, stopwatch};
use turnhall::games::gomoku::board::Point;
use turnhall::games::gomoku::rule::Rule;
use turnhall::games::gomoku::{Action, Gomoku, GomokuView};
use turnhall::rules::{Budget, Game, Level, Random};

const MOVE_TIME: Duration = Duration::from_millis(200);

/// The pairs of games are shared out among the rules.
pub fn spar(path: &Path, games: u64) {
    let mut rival = Rival::start(path);
    let (mut all, mut spent) = (Tally::default(), Duration::ZERO);
    for (index, rule) in (0..).zip(Rule::ALL) {
        let mut ours = |view: &GomokuView, random: &mut Random| {
            let thought = stopwatch();
            let time_is_up = &|| thought() >= MOVE_TIME;
            let budget = Budget { level: Level::Expert, until_time_is_up: true, time_is_up };
            let advice = Gomoku::think(view, &budget, random).expect("a move");
            spent += thought();
            advice.action
        };
        let mut theirs = |view: &GomokuView, _: &mut Random| Action::Place(rival.play(&view.game));
        let pairs = (games / 2 + 2 - index) / 3;
        let tally = duel(2 * pairs, |pair| opening(rule, 3 * pair + index), &mut ours, &mut theirs);
        println!("{}: {tally}", rule.name());
        all += tally;
    }
    println!("expert against {}, {MOVE_TIME:?} a move: {all}", path.display());
    println!("CPU time on moves: ours {spent:.0?}, theirs {:.0?}", rival.spent);
}

struct Rival {
    child: Child,
    replies: BufReader<ChildStdout>,
    /// The game as the rival last saw it, its own move included.
    known: Option<Gomoku>,
    spent: Duration,
}

impl Rival {
    fn start(path: &Path) -> Self {
        let mut child = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {}: {error}", path.display()));
        let replies = BufReader::new(child.stdout.take().expect("a pipe"));
        Self { child, replies, known: None, spent: Duration::ZERO }
    }

    /// The folder of each of its threads, within `/proc`.
    fn threads(&self) -> impl Iterator<Item = String> + use<> {
        let tasks = format!("{}/task", self.child.id());
        let entries = fs::read_dir(format!("/proc/{tasks}")).expect("Linux's /proc").flatten();
        entries.map(move |entry| format!("{tasks}/{}", entry.file_name().display()))
    }

    fn cpu_time(&self) -> Duration {
        self.threads().map(|thread| cpu_time(&thread)).sum()
    }

    /// Some engines drop a command that comes just after their move. One that thinks on the
    /// opponent's time is waited for, and that time is counted.
    fn wait_until_idle(&self) {
        let is_running = |thread: String| {
            fs::read_to_string(format!("/proc/{thread}/stat")).is_ok_and(|it| it.contains(") R "))
        };
        while self.threads().any(is_running) {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.child.stdin.as_ref().expect("a pipe"), "{lines}").expect("the rival listens");
        let mut replies = (&mut self.replies).lines().map_while(Result::ok);
        let is_answer = |line: &String| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
        let answer = replies.find(is_answer).expect("the rival answers");
        self.wait_until_idle();
        answer.trim().to_owned()
    }

    fn play(&mut self, game: &Gomoku) -> Point {
        let written = |point: Point| format!("{},{}", point.column, point.row);
        let last = game.last_stone().expect("an opening has stones");
        let goes_on = |mut known: Gomoku| known.play(Action::Place(last)).is_ok() && known == *game;
        // `TURN` lets it keep what it has learnt in this game.
        let position = if self.known.take().is_some_and(goes_on) {
            format!("TURN {}", written(last))
        } else {
            let rule = match game.rule {
                Rule::Freestyle => 0,
                Rule::Standard => 1,
                Rule::Renju => 4,
            };
            assert_eq!(self.ask(&format!("START {}", game.board.size())), "OK");
            let owner = |colour| if colour == game.next_colour() { 1 } else { 2 };
            let stones: Vec<_> = game
                .stones()
                .map(|(point, colour)| format!("{},{}", written(point), owner(colour)))
                .collect();
            format!(
                "INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {}\nBOARD\n{}\nDONE",
                MOVE_TIME.as_millis(),
                stones.join("\n")
            )
        };
        let before = self.cpu_time();
        let reply = self.ask(&position);
        self.spent += self.cpu_time().saturating_sub(before);
        let read =
            |(x, y): (&str, &str)| Some(Point { column: x.parse().ok()?, row: y.parse().ok()? });
        let point = reply.split_once(',').and_then(read);
        let point = point.unwrap_or_else(|| panic!("the rival said {reply}"));
        let played = self.known.insert(game.clone()).play(Action::Place(point));
        played.expect("the rival plays legally");
        point
    }
}

impl Drop for Rival {
    fn drop(&mut self) {
        // It may have gone already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
