//! The card from which a table is opened by tapping.

use super::options::Choices;
use super::values::USUAL_CLOCKS;
use crate::chat::builder::dotted;
use crate::chat::cards::{self, game_name, word};
use crate::chat::context::Context;
use crate::chat::names::level;
use crate::chat::press::{LessonStep, Picks, Press, TablePicks};
use crate::chat::reply::{Answered, Reply};
use crate::hall::Error;
use crate::rules::{
    Allowed, Choice, Kind, Level, OptionSpec, Options, Terms, TimeControl, Tone, option_name,
};
use crate::store::Room;
use crate::table::SeatChoice;
use crate::words::{Phrase, say};

/// An option with more numbers than this is left to `/play`.
const MOST_NUMBERS: u32 = 12;
/// The card's other rows hold buttons.
const MENUS_A_PAGE: usize = 3;

/// One thing that can be chosen.
struct Setting {
    name: Phrase,
    about: Phrase,
    /// Each value with the picks that it leads to, and whether it is the present one.
    values: Vec<(Phrase, Picks, bool)>,
}

/// Buttons that open the table, above a page of menus with what each is for.
pub async fn card(cx: &Context<'_>, picks: &Picks) -> Answered {
    let (kind, options) = resolve(picks)?;
    let (game, terms) = (kind.info.name, kind.terms(&options)?);
    let usual_clock = match cx.request.place.room() {
        Some(room) => cx.store().room(room).await?.clock,
        None => Room::default().clock,
    };
    let of_game =
        (0..kind.info.options.len()).map(|index| game_setting(kind, &terms, picks, index));
    let mut settings: Vec<_> = of_game.chain(table_settings(&terms, picks, usual_clock)).collect();
    settings.retain(|setting| setting.values.len() > 1);
    let pages: Vec<_> = settings.chunks(MENUS_A_PAGE).collect();
    let page = picks.2.3 % pages.len();

    let mut card = cx.card();
    card.heading(&game_name(game));
    card.line(&say!(format!("{game}-about")));
    let chosen = settings
        .iter()
        .flat_map(|setting| setting.values.iter().filter(|(.., is_chosen)| *is_chosen));
    card.small(&dotted(chosen.map(|(label, ..)| label.clone())));
    for Setting { name, about, .. } in pages[page] {
        card.small(&say!(
            "setting",
            name = say!("bold", text = name.clone()),
            value = about.clone()
        ));
    }
    let open = if terms.seats == 1 { say!("button-start") } else { say!("button-open-table") };
    let mut buttons = vec![card.button(&open, &Press::Play(picks.clone(), None), Tone::Good)];
    if !terms.is_cooperative() {
        card.line(&say!("set-up-computers"));
        let against = |chosen| {
            card.button(&level(chosen), &Press::Play(picks.clone(), Some(chosen)), Tone::Primary)
        };
        buttons.extend(Level::ALL.map(against));
    }
    card.buttons(buttons);
    let (mut turned, next) = (picks.clone(), (page + 1) % pages.len());
    turned.2.3 = next;
    let names: Vec<_> = pages[next].iter().map(|setting| setting.name.clone()).collect();
    let buttons = [
        (say!("button-rules"), Press::Rules(picks.clone())),
        (say!("button-learn"), Press::Lesson(game.to_owned(), 0, LessonStep::Show(String::new()))),
    ];
    let turn =
        (next != page).then(|| (say!("button-next-settings", names = names), Press::SetUp(turned)));
    let buttons: Vec<_> = buttons
        .into_iter()
        .chain(turn)
        .map(|(label, press)| card.button(&label, &press, Tone::Plain))
        .collect();
    card.buttons(buttons);
    for Setting { name, values, .. } in pages[page] {
        let item = |(label, picks, is_chosen): &(Phrase, Picks, bool)| {
            (label.clone(), Press::SetUp(picks.clone()), *is_chosen)
        };
        card.menu(name, values.iter().map(item));
    }
    Ok(Reply::InPlace(card.finish()))
}

fn game_setting(kind: Kind, terms: &Terms, picks: &Picks, index: usize) -> Setting {
    let (game, spec) = (kind.info.name, &kind.info.options[index]);
    let name = option_name(spec.name);
    let is_allowed =
        |picks: &Picks| resolve(picks).is_ok_and(|(_, options)| kind.terms(&options).is_ok());
    let value = |(pick, label): (u32, Phrase)| {
        let mut picks = picks.clone();
        picks.1[index] = Some(pick);
        // A choice that does not go with the later ones clears them.
        if !is_allowed(&picks) {
            picks.1[index + 1..].fill(None);
        }
        let is_chosen = choice(spec, pick).as_ref() == terms.options.get(spec.name);
        is_allowed(&picks)
            .then(|| (say!("setting", name = name.clone(), value = label), picks, is_chosen))
    };
    let values = offered(game, spec).into_iter().filter_map(value).collect();
    Setting { name, about: say!(format!("{game}-option-{}", spec.name)), values }
}

/// The clock and, between opponents, the side and whether the match is rated.
fn table_settings(terms: &Terms, picks: &Picks, usual_clock: TimeControl) -> Vec<Setting> {
    let TablePicks(clock, side, rated, page) = picks.2;
    let setting = |option, about, values: Vec<(Phrase, TablePicks, bool)>| {
        let value = |(label, table, is_chosen)| {
            let label = say!("setting", name = option_name(option), value = label);
            (label, Picks(picks.0.clone(), picks.1.clone(), table), is_chosen)
        };
        Setting {
            name: option_name(option),
            about,
            values: values.into_iter().map(value).collect(),
        }
    };
    let others =
        USUAL_CLOCKS.iter().filter_map(|text| text.parse().ok()).filter(|it| *it != usual_clock);
    let clocks = [None].into_iter().chain(others.map(Some));
    let clocks = clocks.map(|it| {
        (cards::clock(it.unwrap_or(usual_clock)), TablePicks(it, side, rated, page), it == clock)
    });
    let mut settings = vec![setting("clock", say!("set-up-clock"), clocks.collect())];
    if !terms.is_cooperative() {
        let sides = SeatChoice::all().into_iter();
        let sides = sides.map(|(it, _, label)| {
            (label, TablePicks(clock, Some(it), rated, page), it == side.unwrap_or_default())
        });
        settings.push(setting("side", say!("set-up-side"), sides.collect()));
        let ratings = [(say!("on"), None), (say!("off"), Some(false))];
        let ratings =
            ratings.map(|(label, it)| (label, TablePicks(clock, side, it, page), it == rated));
        settings.push(setting("rated", say!("set-up-rated"), ratings.into()));
    }
    settings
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

pub fn defaults(kind: Kind) -> Picks {
    picks_for(kind, &Options::default())
}

/// The picks that give these options.
pub fn picks_for(kind: Kind, options: &Options) -> Picks {
    let unusual = cards::unusual(kind, options);
    let pick = |spec: &OptionSpec| match unusual.get(spec.name)? {
        Choice::Word(word) => {
            (0..).zip(kind.info.words(spec.name)).find(|(_, it)| *it == word).map(|(at, _)| at)
        }
        Choice::Number(number) => Some(*number),
        Choice::Flag(flag) => Some((*flag).into()),
    };
    Picks(
        kind.info.name.to_owned(),
        kind.info.options.iter().map(pick).collect(),
        TablePicks::default(),
    )
}

pub fn resolve(Picks(game, picks, _): &Picks) -> Result<(Kind, Options), Error> {
    let kind = Kind::named("game", game)?;
    if picks.len() != kind.info.options.len() {
        return Err(Error::Stale);
    }
    let picked = kind.info.options.iter().zip(picks);
    let chosen = picked.filter_map(|(spec, pick)| Some((spec.name, choice(spec, (*pick)?)?)));
    Ok((
        kind,
        chosen.fold(Options::default(), |options, (name, choice)| options.with(name, choice)),
    ))
}
