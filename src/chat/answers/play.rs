//! Opening a table, by `/play` or by tapping.

use super::game;
use crate::chat::cards::{game_name, level, word};
use crate::chat::delivery::Slot;
use crate::chat::press::{Picks, Press};
use crate::chat::visit::Visit;
use crate::chat::{Account, Card, Invocation, Permission, Value};
use crate::hall::{Error, Opening, require};
use crate::rules::{Allowed, Choice, Kind, Level, OptionSpec, Options, Tone};
use crate::store::{Person, Side};
use crate::words::{Phrase, say};

/// An option with more numbers than this is left to `/play`.
const MOST_NUMBERS: u32 = 12;

impl Visit<'_> {
    pub async fn play_command(&self, kind: Kind, command: &Invocation) -> Result<(), Error> {
        let mut options = Options::default();
        for spec in kind.info.options {
            options = match command.value(spec.name) {
                Some(Value::Text(word)) => options.with(spec.name, word.as_str()),
                Some(Value::Number(number)) => {
                    options.with(spec.name, u32::try_from(*number).unwrap_or(u32::MAX))
                }
                Some(Value::Flag(flag)) => options.with(spec.name, *flag),
                _ => options,
            };
        }
        let opening = Opening {
            opponent: self.invitees(command.person("opponent")).await?.pop(),
            computer: command.text("computer").map(str::parse).transpose()?,
            clock: command
                .text("clock")
                .map(|text| crate::rules::Typed::new(text).as_str().parse())
                .transpose()?,
            side: match command.text("side") {
                Some("first") => Side::First,
                Some("second") => Side::Second,
                _ => Side::Random,
            },
            rated: command.flag("rated").unwrap_or(true),
            ..self.opening(kind, options).await?
        };
        self.open(opening).await
    }

    pub async fn play_picked(&self, picks: &Picks, computer: Option<Level>) -> Result<(), Error> {
        let (kind, options) = picks.resolve()?;
        self.open(Opening { computer, ..self.opening(kind, options).await? }).await
    }

    pub async fn invitees(
        &self,
        accounts: impl IntoIterator<Item = &Account>,
    ) -> Result<Vec<Person>, Error> {
        let mut people = Vec::new();
        for account in accounts.into_iter().collect::<Vec<_>>() {
            require(!account.is_bot, say!("invitee-bot"))?;
            require(account.id != self.request.caller.id, say!("invitee-self"))?;
            people.push(self.person(account).await?);
        }
        Ok(people)
    }

    /// A table here with every default.
    async fn opening(&self, kind: Kind, options: Options) -> Result<Opening, Error> {
        let venue = self.venue()?;
        let may = |permission| venue.bot_may.include(permission);
        Ok(Opening {
            id: self.hall().unused_id().await?,
            server: venue.id,
            room: venue.room,
            channel: self.request.channel,
            language: venue.language,
            may_attach: may(Permission::AttachFiles),
            may_thread: venue.has_threads
                && may(Permission::CreateThreads)
                && may(Permission::SendInThreads),
            host: self.caller().await?,
            kind,
            options,
            opponent: None,
            computer: None,
            clock: None,
            side: Side::Random,
            rated: true,
        })
    }

    async fn open(&self, opening: Opening) -> Result<(), Error> {
        let claim = self.chat.courier.claim(opening.id, Slot::Room).await?;
        let table = self.hall().open_table(opening).await?;
        self.post_board(claim, &table).await
    }

    /// A menu for each of a game's options, and buttons that open the table.
    pub async fn set_up(&self, picks: &Picks) -> Result<(), Error> {
        let (kind, options) = picks.resolve()?;
        let (game, terms) = (kind.info.name, kind.terms(&options)?);
        let mut pen = self.pen();
        pen.heading(&game_name(game));
        pen.line(&say!(format!("{game}-about")));
        for (index, spec) in kind.info.options.iter().enumerate() {
            let item = |(pick, label): (u32, Phrase)| {
                let mut picks = picks.clone();
                picks.1[index] = Some(pick);
                // A choice that does not go with the later ones clears them.
                if picks.resolve().is_ok_and(|(_, options)| kind.terms(&options).is_err()) {
                    picks.1[index + 1..].fill(None);
                }
                let label =
                    say!("setting", name = say!(format!("option-{}", spec.name)), value = label);
                let allowed =
                    picks.resolve().is_ok_and(|(_, options)| kind.terms(&options).is_ok());
                let chosen = choice(spec, pick).as_ref() == terms.options.get(spec.name);
                allowed.then_some((label, Press::SetUp(picks), chosen))
            };
            let items: Vec<_> = offered(game, spec).into_iter().filter_map(item).collect();
            if items.len() > 1 && pen.rows() < Card::MOST_ROWS - 1 {
                pen.menu(&say!(format!("{game}-option-{}", spec.name)), items);
            }
        }
        let open = if terms.seats == 1 { say!("button-start") } else { say!("button-open-table") };
        let mut buttons = vec![pen.button(&open, &Press::Play(picks.clone(), None), Tone::Good)];
        if terms.is_cooperative() {
            buttons.push(pen.button(
                &say!("button-rules"),
                &Press::Rules(picks.clone()),
                Tone::Plain,
            ));
        } else {
            pen.small(&say!("set-up-computers"));
            let against = |chosen| {
                pen.button(&level(chosen), &Press::Play(picks.clone(), Some(chosen)), Tone::Primary)
            };
            buttons.extend(Level::ALL.map(against));
        }
        pen.buttons(buttons);
        self.show(&pen.finish()).await;
        Ok(())
    }
}

/// The picks that an option's menu offers, with their labels.
fn offered(game: &str, spec: &OptionSpec) -> Vec<(u32, Phrase)> {
    match spec.allows {
        Allowed::Word(words) => {
            (0..).zip(words.iter().map(|key| word(game, spec.name, key))).collect()
        }
        Allowed::Number(least, most) if most - least < MOST_NUMBERS => {
            (least..=most).map(|n| (n, Phrase::literal(n))).collect()
        }
        Allowed::Number(..) => Vec::new(),
        Allowed::Flag => vec![(0, say!("off")), (1, say!("on"))],
    }
}

fn choice(spec: &OptionSpec, pick: u32) -> Option<Choice> {
    match spec.allows {
        Allowed::Word(words) => words.get(pick as usize).map(|word| (*word).into()),
        Allowed::Number(..) => Some(pick.into()),
        Allowed::Flag => Some((pick != 0).into()),
    }
}

impl Picks {
    pub fn defaults(kind: Kind) -> Self {
        Self(kind.info.name.to_owned(), vec![None; kind.info.options.len()])
    }

    pub fn resolve(&self) -> Result<(Kind, Options), Error> {
        let kind = game(&self.0)?;
        if self.1.len() != kind.info.options.len() {
            return Err(Error::Stale);
        }
        let picked = kind.info.options.iter().zip(&self.1);
        let chosen = picked.filter_map(|(spec, pick)| Some((spec.name, choice(spec, (*pick)?)?)));
        Ok((
            kind,
            chosen.fold(Options::default(), |options, (name, choice)| options.with(name, choice)),
        ))
    }
}
