//! The card from which a table is opened by tapping.

use super::options::Choices;
use crate::chat::Card;
use crate::chat::cards::{game_name, word};
use crate::chat::context::Context;
use crate::chat::names::level;
use crate::chat::press::{Picks, Press};
use crate::chat::reply::{Answered, Reply};
use crate::hall::Error;
use crate::rules::{Allowed, Choice, Kind, Level, OptionSpec, Options, Tone};
use crate::words::{Phrase, say};

/// An option with more numbers than this is left to `/play`.
const MOST_NUMBERS: u32 = 12;

/// A menu for each of a game's options, and buttons that open the table.
pub fn card(cx: &Context<'_>, picks: &Picks) -> Answered {
    let (kind, options) = resolve(picks)?;
    let (game, terms) = (kind.info.name, kind.terms(&options)?);
    let mut card = cx.card();
    card.heading(&game_name(game));
    card.line(&say!(format!("{game}-about")));
    for (index, spec) in kind.info.options.iter().enumerate() {
        let item = |(pick, label): (u32, Phrase)| {
            let mut picks = picks.clone();
            picks.1[index] = Some(pick);
            // A choice that does not go with the later ones clears them.
            if resolve(&picks).is_ok_and(|(_, options)| kind.terms(&options).is_err()) {
                picks.1[index + 1..].fill(None);
            }
            let label =
                say!("setting", name = say!(format!("option-{}", spec.name)), value = label);
            let allowed = resolve(&picks).is_ok_and(|(_, options)| kind.terms(&options).is_ok());
            let chosen = choice(spec, pick).as_ref() == terms.options.get(spec.name);
            allowed.then_some((label, Press::SetUp(picks), chosen))
        };
        let items: Vec<_> = offered(game, spec).into_iter().filter_map(item).collect();
        if items.len() > 1 && card.rows() < Card::MOST_ROWS - 1 {
            card.menu(&say!(format!("{game}-option-{}", spec.name)), items);
        }
    }
    let open = if terms.seats == 1 { say!("button-start") } else { say!("button-open-table") };
    let mut buttons = vec![card.button(&open, &Press::Play(picks.clone(), None), Tone::Good)];
    if terms.is_cooperative() {
        buttons.push(card.button(&say!("button-rules"), &Press::Rules(picks.clone()), Tone::Plain));
    } else {
        card.small(&say!("set-up-computers"));
        let against = |chosen| {
            card.button(&level(chosen), &Press::Play(picks.clone(), Some(chosen)), Tone::Primary)
        };
        buttons.extend(Level::ALL.map(against));
    }
    card.buttons(buttons);
    Ok(Reply::InPlace(card.finish()))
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
    Picks(kind.info.name.to_owned(), vec![None; kind.info.options.len()])
}

pub fn resolve(Picks(game, picks): &Picks) -> Result<(Kind, Options), Error> {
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
