//! The slash commands. A name is worded `command-NAME` or `option-NAME`, and its description
//! `about-COMMAND`, `about-COMMAND-SUBCOMMAND` or `about-COMMAND-OPTION`.

use super::cards::{game_name, level, word};
use super::{Command, Name, Parameter, Scope, Takes};
use crate::games;
use crate::rules::{Allowed, Kind, Level, MODE};
use crate::store::Room;
use crate::words::{Phrase, say};

/// Room for a layout, or a long list of cells.
pub const LONGEST_MOVE: u16 = 400;
pub const LONGEST_LAYOUT_NAME: u16 = 24;

const ID: Takes = Takes::Text { longest: 100, autocomplete: true };
const CLOCK: Takes = Takes::Text { longest: 20, autocomplete: true };
const LAYOUT: Takes = Takes::Text { longest: LONGEST_MOVE, autocomplete: false };

pub fn commands() -> Vec<Command> {
    use Scope::{Anywhere, Managers, Servers};
    let at_table = |name| Command::new(name, Anywhere).shared("table", ID);
    let game = || Takes::OneOf(games::ALL.iter().map(|kind| game_choice(*kind)).collect());
    let typed_move = Takes::Text { longest: LONGEST_MOVE, autocomplete: true };
    let periods = choices([("all-time", say!("period-all")), ("month", say!("period-month"))]);
    let languages =
        [("server", say!("language-server"))].into_iter().chain(super::cards::languages());
    let threads = super::cards::THREADS.map(|(key, threads)| (key, super::cards::threads(threads)));
    vec![
        Command {
            subcommands: games::ALL.iter().map(|kind| play(*kind)).collect(),
            ..Command::new("play", Servers)
        },
        at_table("join"),
        at_table("leave"),
        Command::new("move", Anywhere).needs("move", typed_move).shared("table", ID),
        at_table("board"),
        Command::new("tables", Servers),
        Command::new("games", Anywhere),
        at_table("resign"),
        at_table("draw"),
        at_table("undo"),
        at_table("rematch"),
        at_table("hint"),
        Command::new("layout", Anywhere).with(layout_commands()),
        Command::new("leaderboard", Servers)
            .shared("game", game())
            .takes("mode", modes())
            .takes("period", periods),
        Command::new("stats", Servers).shared("player", Takes::Person).shared("game", game()),
        Command::new("history", Anywhere).shared("player", Takes::Person),
        Command::new("export", Anywhere).shared("match", ID),
        Command::new("replay", Anywhere).shared("match", ID),
        Command::new("rules", Anywhere).needs("game", game()),
        Command::new("help", Anywhere),
        Command::new("settings", Anywhere)
            .takes("text-boards", Takes::Flag)
            .takes("reminders", Takes::Flag)
            .takes("invitations", Takes::Flag),
        Command::new("room", Managers)
            .takes("open", Takes::Flag)
            .takes("allow", game())
            .takes("bar", game())
            .takes("tables", Takes::Number { least: 1, most: Room::MOST_TABLES })
            .takes("clock", CLOCK)
            .takes("language", choices(languages))
            .takes("threads", choices(threads))
            .takes("end", ID)
            .takes("void", ID),
        Command::new("privacy", Anywhere)
            .with([Command::under("privacy", "export"), Command::under("privacy", "delete")]),
    ]
}

fn play(kind: Kind) -> Command {
    let game = kind.info.name;
    let mut command = Command {
        name: game_choice(kind),
        about: say!(format!("{game}-about")),
        ..Command::new("play", Scope::Servers)
    };
    for option in kind.info.options {
        let takes = match option.allows {
            Allowed::Word(words) => {
                choices(words.iter().map(|key| (*key, word(game, option.name, key))))
            }
            Allowed::Number(least, most) => Takes::Number { least, most },
            Allowed::Flag => Takes::Flag,
        };
        command =
            command.parameter(option.name, say!(format!("{game}-option-{}", option.name)), takes);
    }
    let sides = [
        ("first", say!("side-first")),
        ("second", say!("side-second")),
        ("random", say!("side-random")),
    ];
    command
        .shared("opponent", Takes::Person)
        .shared("computer", choices(Level::NAMES.into_iter().zip(Level::ALL.map(level))))
        .shared("clock", CLOCK)
        .shared("side", choices(sides))
        .shared("rated", Takes::Flag)
}

fn layout_commands() -> [Command; 4] {
    let under = |name| Command::under("layout", name);
    let saved = || Takes::Text { longest: LONGEST_MOVE, autocomplete: true };
    let new = Takes::Text { longest: LONGEST_LAYOUT_NAME, autocomplete: false };
    let given = |command: Command| {
        command.shared("layout", LAYOUT).shared("file", Takes::Upload).shared("table", ID)
    };
    [
        given(under("save").needs("name", new)),
        given(under("load").shared("name", saved())),
        under("list"),
        under("delete").needs("name", saved()),
    ]
}

fn game_choice(kind: Kind) -> Name {
    Name { key: kind.info.name, shown: game_name(kind.info.name) }
}

fn modes() -> Takes {
    let of = |kind: &Kind| {
        let game = kind.info.name;
        kind.info.words(MODE).iter().map(move |key| (*key, word(game, MODE, key)))
    };
    choices(games::ALL.iter().flat_map(of))
}

fn choices(names: impl IntoIterator<Item = (&'static str, Phrase)>) -> Takes {
    Takes::OneOf(names.into_iter().map(|(key, shown)| Name { key, shown }).collect())
}

impl Command {
    fn new(key: &'static str, scope: Scope) -> Self {
        Self {
            name: Name { key, shown: say!(format!("command-{key}")) },
            about: say!(format!("about-{key}")),
            scope,
            subcommands: Vec::new(),
            parameters: Vec::new(),
        }
    }

    fn under(parent: &str, key: &'static str) -> Self {
        Self { about: say!(format!("about-{parent}-{key}")), ..Self::new(key, Scope::Anywhere) }
    }

    fn with(self, subcommands: impl Into<Vec<Self>>) -> Self {
        Self { subcommands: subcommands.into(), ..self }
    }

    fn takes(self, key: &'static str, takes: Takes) -> Self {
        let about = say!(format!("about-{}-{key}", self.name.key));
        self.parameter(key, about, takes)
    }

    /// An option that means the same wherever it stands, and is described by `about-any-OPTION`.
    fn shared(self, key: &'static str, takes: Takes) -> Self {
        self.parameter(key, say!(format!("about-any-{key}")), takes)
    }

    fn needs(self, key: &'static str, takes: Takes) -> Self {
        let mut command = self.shared(key, takes);
        command.parameters.iter_mut().for_each(|parameter| parameter.required = true);
        command
    }

    fn parameter(mut self, key: &'static str, about: Phrase, takes: Takes) -> Self {
        let name = Name { key, shown: say!(format!("option-{key}")) };
        self.parameters.push(Parameter { name, about, required: false, takes });
        self
    }
}
