//! `/play`: opens a table. Each game is a subcommand, with its own options before the common ones.

use super::options::{Choices, CommandOptions, Name, Parameter, Takes, options};
use super::{Command, Scope};
use crate::chat::at_table::matching;
use crate::chat::cards::{game_name, word};
use crate::chat::context::Context;
use crate::chat::press::TablePicks;
use crate::chat::reply::{Answered, Reply};
use crate::chat::screens::{Subject, main_screen};
use crate::chat::{Account, Invocation, Permission, Value};
use crate::games;
use crate::hall::Error;
use crate::rules::{Allowed, Kind, Level, OptionSpec, Options, Secret, Setup, TimeControl};
use crate::store::{Room, Shown};
use crate::table::{Arrangement, Opening, Person, Place, SeatChoice, Thread, require};
use crate::words::{Phrase, say};

/// The clock in a guest channel, where nobody can be reminded of their turn.
const GUEST_CLOCK: TimeControl = TimeControl::PerMove { seconds: 3 * 86_400 };
/// The computer in the bot's DM, if none is named.
const USUAL_LEVEL: Level = Level::Medium;

options! {
    /// The options of every game.
    #[derive(Default)]
    struct Common {
        opponent: Option<Account> = ("opponent", "about-any-opponent"),
        computer: Option<Level> = ("computer", "about-any-computer"),
        clock: Option<TimeControl> = ("clock", "about-any-clock"),
        seat_choice: Option<SeatChoice> = ("side", "about-any-side"),
        rated: Option<bool> = ("rated", "about-any-rated"),
    }
}

options! {
    /// The options of a game that has partners.
    #[derive(Default)]
    struct Team {
        partner: Option<Account> = ("partner", "about-any-partner"),
    }
}

impl Choices for SeatChoice {
    fn all() -> Vec<(Self, &'static str, Phrase)> {
        vec![
            (Self::First, "first", say!("side-first")),
            (Self::Second, "second", say!("side-second")),
            (Self::Random, "random", say!("side-random")),
        ]
    }
}

struct Given {
    kind: Kind,
    options: Options,
    team: Team,
    common: Common,
}

impl CommandOptions for Given {
    fn parameters() -> Vec<Parameter> {
        Common::parameters()
    }

    fn read(invocation: &Invocation) -> Result<Self, Error> {
        let kind = Kind::named("game", invocation.subcommand.as_deref().unwrap_or_default())?;
        let add = |options: Options, spec: &OptionSpec| match invocation.value(spec.name) {
            Some(Value::Text(word)) => options.with(spec.name, word.as_str()),
            Some(Value::Number(number)) => {
                options.with(spec.name, u32::try_from(*number).unwrap_or(u32::MAX))
            }
            Some(Value::Flag(flag)) => options.with(spec.name, *flag),
            _ => options,
        };
        let options = kind.info.options.iter().fold(Options::default(), add);
        Ok(Self { kind, options, team: Team::read(invocation)?, common: Common::read(invocation)? })
    }
}

pub fn command() -> Command {
    Command::group(
        "play",
        Scope::Anywhere,
        games::ALL.iter().map(|kind| subcommand(*kind)).collect(),
    )
}

fn subcommand(kind: Kind) -> Command {
    let game = kind.info.name;
    let parameter = |spec: &OptionSpec| {
        let choice = |key: &&'static str| Name { key, shown: word(game, spec.name, key) };
        let takes = match spec.allows {
            Allowed::Word(words) => Takes::OneOf(words.iter().map(choice).collect()),
            Allowed::Number(least, most) => Takes::Number { least, most },
            Allowed::Flag => Takes::Flag,
        };
        Parameter::optional(spec.name, say!(format!("{game}-option-{}", spec.name)), takes)
    };
    let mut command = Command::new(game, Scope::Anywhere, |cx, options| Box::pin(run(cx, options)));
    (command.name.shown, command.about) = (game_name(game), say!(format!("{game}-about")));
    if kind.terms(&Options::default()).is_ok_and(|terms| terms.has_partners()) {
        command.parameters.splice(..0, Team::parameters());
    }
    command.parameters.splice(..0, kind.info.options.iter().map(parameter));
    command
}

/// Opens the table that was put together by tapping.
pub async fn picked(
    cx: &Context<'_>,
    (kind, options): (Kind, Options),
    TablePicks(clock, seat_choice, rated, _): TablePicks,
    computer: Option<Level>,
) -> Answered {
    run(
        cx,
        Given {
            kind,
            options,
            team: Team::default(),
            common: Common { computer, clock, seat_choice, rated, ..Common::default() },
        },
    )
    .await
}

/// Opens a table for a challenge.
pub async fn against(
    cx: &Context<'_>,
    (kind, options): (Kind, Options),
    opponent: Account,
) -> Answered {
    run(
        cx,
        Given {
            kind,
            options,
            team: Team::default(),
            common: Common { opponent: Some(opponent), ..Common::default() },
        },
    )
    .await
}

async fn run(cx: &Context<'_>, Given { kind, options, team, common }: Given) -> Answered {
    let request = cx.request;
    let room = match request.place {
        Place::Room { room, .. } => cx.store().room(room).await?,
        Place::BotDm { .. } | Place::Guest { .. } => Room { clock: GUEST_CLOCK, ..Room::default() },
    };
    let mut opening = Opening {
        host: cx.caller().await?,
        opponent: invitees(cx, common.opponent.iter().collect()).await?.pop(),
        partner: invitees(cx, team.partner.iter().collect()).await?.pop(),
        computer: common.computer,
        seat_choice: common.seat_choice.unwrap_or_default(),
        usual_clock: common.clock.is_none(),
    };
    let may = |permission| request.bot_may.include(permission);
    let arranged = Arrangement {
        id: cx.hall.tables.unused_id().await?,
        place: request.place,
        thread: match (
            request.has_threads,
            may(Permission::CreateThreads) && may(Permission::SendInThreads),
        ) {
            (false, _) => Thread::None,
            (true, false) => Thread::Forbidden,
            (true, true) => Thread::Wanted,
        },
        language: room.language.unwrap_or(request.usual_language()),
        text_only: !may(Permission::AttachFiles),
        rated: common.rated.unwrap_or(true),
        setup: Setup {
            kind,
            rules_version: kind.info.latest_rules(),
            terms: opening.terms(kind, &options)?,
            control: common.clock.unwrap_or(room.clock),
            limit: None,
            secret: Secret::new(&mut rand::rng()),
            seed: None,
        },
    };
    keep_to_place(cx, &arranged, &mut opening)?;
    let is_for_anyone =
        !opening.names_people() && opening.computer.is_none() && arranged.setup.terms.seats > 1;
    let (_alone, waiting) = if is_for_anyone {
        (
            Some(cx.hall.tables.arrive(request.place.channel()).await),
            matching::open_to_anyone(cx, &arranged).await?,
        )
    } else {
        (None, Vec::new())
    };
    if let Some(seated) = matching::sit_down(cx, &waiting, &arranged, &opening).await? {
        return Ok(seated);
    }
    let id = arranged.id;
    let lease =
        cx.lease(id, main_screen(request.place, request.place.channel(), cx.caller_id())).await?;
    let opened = Reply::Screen(
        lease,
        Subject::Table(cx.hall.tables.open(arranged, opening).await?),
        Shown::default(),
    );
    Ok(matching::mention_similar(cx, id, &waiting).into_iter().fold(opened, Reply::then))
}

/// Where nobody else would see the table, computers take the other seats.
fn keep_to_place(
    cx: &Context<'_>,
    arranged: &Arrangement,
    opening: &mut Opening,
) -> Result<(), Error> {
    let (place, terms) = (arranged.place, &arranged.setup.terms);
    if place.is_bot_dm() && !terms.is_cooperative() {
        opening.computer.get_or_insert(USUAL_LEVEL);
    }
    let is_alone = !opening.names_people() && (opening.computer.is_some() || terms.seats == 1);
    let is_unseen = place.is_guest() && !cx.request.bot_may.include(Permission::SendMessages);
    require(is_alone || !place.is_bot_dm(), say!("dm-alone"))?;
    Ok(require(is_alone || !is_unseen, say!("guest-unseen"))?)
}

pub async fn invitees(cx: &Context<'_>, accounts: Vec<&Account>) -> Result<Vec<Person>, Error> {
    let mut people = Vec::new();
    for account in accounts {
        require(!account.is_bot, say!("invitee-bot"))?;
        require(account.id != cx.caller_id(), say!("invitee-self"))?;
        people.push(cx.person(account).await?);
    }
    Ok(people)
}
