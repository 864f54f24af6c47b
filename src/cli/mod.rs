//! The command line. `docs/command-line.md` describes it.

mod analysis;
mod doctor;
mod hosting;
mod learning;
mod logs;
mod position;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::record::Record;
use crate::saved;
use crate::settings::Settings;

/// The exit code when Discord would refuse another start too: `EX_CONFIG` of `sysexits.h`.
const REFUSED_FOR_GOOD: u8 = 78;

/// A failure is only ever shown, so it needs no type of its own.
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
#[command(version, about)]
#[command(
    after_help = "With no command: `serve` if a Discord token is set, and otherwise `local`."
)]
struct Arguments {
    /// Read settings from this file instead of .env
    #[arg(long, global = true, value_name = "FILE")]
    env_file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Serve,
    /// Open the hall in a browser on this machine, with no Discord
    Local {
        /// 0 picks any free port
        #[arg(long, value_name = "N", default_value_t = hosting::USUAL_PORT)]
        port: u16,
    },
    /// Print the settings in force, without the token's text
    Settings,
    /// Check the set-up against Discord, and say what to change
    Doctor(doctor::Doctor),
    /// Copy the database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Replay a match record, and check its moves, chance and result
    Verify { record: PathBuf },
    /// Show a position as text, a picture or JSON
    Show(analysis::Show),
    /// Print the computer's move in a position
    Best(analysis::Best),
    /// Count the move sequences of a given length
    Perft(analysis::Perft),
    /// Review a game: each player's accuracy, and the moves that mattered
    Review(learning::Review),
    /// Print a puzzle
    Puzzle(learning::Puzzle),
    /// Play as an engine, on standard input and output
    Engine(analysis::Engine),
}

/// Exits with 0 for success, 1 for a failure, 2 for a command line that makes no sense, and
/// [`REFUSED_FOR_GOOD`].
pub fn run() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let _ = write!(io::stderr(), "{}", plain(error.render()));
            return ExitCode::from(2);
        }
    };
    match arguments.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", plain(&error));
            let is_final = error.downcast_ref().is_some_and(crate::discord::Error::is_final);
            if is_final { ExitCode::from(REFUSED_FOR_GOOD) } else { ExitCode::FAILURE }
        }
    }
}

impl Arguments {
    fn run(self) -> Outcome {
        let settings = || Settings::load(self.env_file.as_deref()).inspect(logs::start);
        match self.command.or_else(|| analysis::Engine::named_by_program().map(Command::Engine)) {
            None => hosting::whichever_is_set_up(&settings()?),
            Some(Command::Serve) => hosting::serve(&settings()?),
            Some(Command::Local { port }) => hosting::local(&settings()?, port),
            Some(Command::Settings) => print(settings()?),
            Some(Command::Doctor(doctor)) => doctor.run(self.env_file.as_deref()),
            Some(Command::Backup { file }) => hosting::back_up(&settings()?, &file),
            Some(Command::Verify { record }) => verify(&record),
            Some(Command::Show(show)) => show.run(),
            Some(Command::Best(best)) => best.run(),
            Some(Command::Perft(perft)) => perft.run(),
            Some(Command::Review(review)) => review.run(),
            Some(Command::Puzzle(puzzle)) => puzzle.run(),
            Some(Command::Engine(engine)) => engine.run(),
        }
    }
}

fn verify(file: &Path) -> Outcome {
    print(Record::verify(&saved::read(file, Record::MOST_BYTES)?)?)
}

fn print(text: impl Display) -> Outcome {
    unless_reader_left(writeln!(io::stdout(), "{}", plain(text)))
}

/// Says something beside a result, and so not on standard output.
fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", plain(text));
}

/// Spells out control characters, so that what a file or an argument held cannot drive a terminal.
fn plain(text: impl Display) -> String {
    let mut plain = String::new();
    for character in text.to_string().chars() {
        if character.is_control() && character != '\n' {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}

/// A reader that has seen enough, as `head` has, is no failure.
fn unless_reader_left(written: io::Result<()>) -> Outcome {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
