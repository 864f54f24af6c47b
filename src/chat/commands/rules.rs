//! `/rules`: a game's rules, with a picture.

use super::options::{Choices, OptionType, Suggest, Takes, options};
use super::values::text;
use super::{Command, Scope, learn, set_up};
use crate::chat::at_table::finding::{own_tables, room_tables};
use crate::chat::builder::dotted;
use crate::chat::cards::{self, game_name, word};
use crate::chat::context::Context;
use crate::chat::press::{Picks, Press};
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Card, Value};
use crate::hall::Error;
use crate::rules::{Kind, Look, Options, Tone, normalise};
use crate::words::{Language, Phrase, Plain, say};

options! {
    struct Given {
        kind: Kind = ("game", "about-any-game"),
        mode: Option<ModeName> = ("mode", "about-rules-mode"),
    }
}

/// As typed: a word that one of the game's options allows, or its name in any language.
struct ModeName(String);

impl OptionType for ModeName {
    const SUGGEST: Option<Suggest> = Some(|cx, invocation, typed| {
        Box::pin(async move {
            let modes = modes(Kind::named("game", invocation.text("game").unwrap_or_default())?);
            let items =
                modes.iter().map(|mode| cx.card().item(&mode.name, mode.word.to_owned(), false));
            Ok(items
                .filter(|item| item.value.contains(typed) || normalise(&item.label).contains(typed))
                .collect())
        })
    });

    fn takes() -> Takes {
        text(100)
    }

    fn read(_: &'static str, value: &Value) -> Option<Result<Self, Error>> {
        Some(Ok(Self(normalise(value.text()?))))
    }
}

/// One word of one option, with everything else as usual.
struct Mode {
    option: &'static str,
    word: &'static str,
    name: Phrase,
    options: Options,
}

impl Mode {
    /// A name such as "Renju: Black has forbidden points" is known by its first words too.
    fn is_called(&self, typed: &str) -> bool {
        let names = Language::ALL.map(|language| normalise(&self.name.word(&Plain(language))));
        let is_its = |name: &String| {
            name == typed || name.split([':', '(']).next().map(str::trim) == Some(typed)
        };
        self.word == typed || names.iter().any(is_its)
    }
}

fn modes(kind: Kind) -> Vec<Mode> {
    let words = kind
        .info
        .options
        .iter()
        .flat_map(|spec| kind.info.words(spec.name).iter().map(|key| (spec.name, *key)));
    let mode = |(option, key)| Mode {
        option,
        word: key,
        name: word(kind.info.name, option, key),
        options: Options::default().with(option, key),
    };
    words.map(mode).collect()
}

pub fn command() -> Command {
    Command::new("rules", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(cx: &Context<'_>, Given { kind, mode }: Given) -> Answered {
    let options = match mode {
        Some(ModeName(typed)) => named(kind, &typed)?,
        None => options_here(cx, kind).await?,
    };
    card(cx, &set_up::picks_for(kind, &options)).map(Reply::Private)
}

fn named(kind: Kind, typed: &str) -> Result<Options, Phrase> {
    let modes = modes(kind);
    let (game, names) =
        (game_name(kind.info.name), modes.iter().map(|mode| mode.name.clone()).collect::<Vec<_>>());
    match modes.into_iter().find(|mode| mode.is_called(typed)) {
        Some(mode) => Ok(mode.options),
        None if names.is_empty() => Err(say!("rules-no-modes", game = game)),
        None => Err(say!("rules-unknown-mode", game = game, modes = names)),
    }
}

/// Those of the caller's table of this game, or else of one in the room.
async fn options_here(cx: &Context<'_>, kind: Kind) -> Result<Options, Error> {
    for listing in own_tables(cx).await?.into_iter().chain(room_tables(cx).await?) {
        if let Some(table) =
            cx.store().summary(listing.id).await?.filter(|table| table.game == kind.info.name)
        {
            return Ok(table.options);
        }
    }
    Ok(Options::default())
}

pub fn card(cx: &Context<'_>, picks: &Picks) -> Result<Card, Error> {
    let (kind, options) = set_up::resolve(picks)?;
    let (terms, mut card) = (kind.terms(&options)?, cx.card());
    card.heading(&game_name(kind.info.name));
    card.lines(kind.rules(&terms.options));
    card.lines(terms.chance.then(|| say!("rules-chance")));
    if !kind.info.options.is_empty() {
        card.small(&dotted(cards::options(kind, &terms.options)));
    }
    let (view, look) =
        (kind.showcase(&terms.options), Look { language: card.language(), ..Look::default() });
    card.attach(
        "rules.png".into(),
        view.shown().picture(&look).png(),
        &view.shown().alt_text(&look),
    );

    let play = card.button(&say!("button-play"), &Press::SetUp(picks.clone()), Tone::Good);
    card.buttons([
        play,
        card.button(&say!("button-learn"), &learn::start(kind, 0), Tone::Primary),
        card.button(&say!("button-legend"), &Press::Legend(picks.clone()), Tone::Plain),
    ]);
    let others =
        modes(kind).into_iter().filter(|mode| terms.options.word(mode.option) != Some(mode.word));
    let item =
        |mode: Mode| (mode.name, Press::Rules(set_up::picks_for(kind, &mode.options)), false);
    card.menu(&say!("menu-other-modes"), others.map(item));
    Ok(card.finish())
}

pub fn legend(cx: &Context<'_>, kind: Kind, options: &Options) -> Reply {
    let mut card = cx.card();
    card.line(&dotted([say!("bold", text = game_name(kind.info.name)), say!("button-legend")]));
    card.lines(kind.legend(options));
    Reply::Private(card.finish())
}
