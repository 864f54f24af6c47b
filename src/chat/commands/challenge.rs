//! `/challenge`, which is also in the menu on a person: picks a game by tapping, and invites them.

use super::options::{Choices, options};
use super::{Command, Scope, play};
use crate::chat::Account;
use crate::chat::builder::{length, mention};
use crate::chat::cards::game_name;
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::games;
use crate::ids::PersonId;
use crate::rules::{Kind, MODE, Options, Tone};
use crate::table::require;
use crate::words::say;

/// Discord's limit on a custom id.
const LONGEST_ID: usize = 100;

options! {
    struct Given {
        opponent: Account = ("opponent", "about-challenge-opponent"),
    }
}

pub fn command() -> Command {
    let mut command =
        Command::new("challenge", Scope::Shared, |cx, options| Box::pin(run(cx, options)));
    command.on_person = Some(say!("menu-challenge"));
    command
}

async fn run(cx: &Context<'_>, Given { opponent }: Given) -> Answered {
    for invitee in play::invitees(cx, vec![&opponent]).await? {
        require(invitee.preferences.invitations, say!("invitee-refuses", name = invitee.name))?;
    }
    let barred = match cx.request.place.room() {
        Some(room) => cx.store().room(room).await?.barred,
        None => Vec::new(),
    };
    let mut card = cx.card();
    card.line(&say!("challenge-pick", person = mention(opponent.id)));
    let names = games::ALL.iter().map(|kind| kind.info.name);
    let allowed = names.filter(|name| !barred.iter().any(|game| game == name));
    let button = |game| card.button(&game_name(game), &press(&opponent, game), Tone::Primary);
    let buttons: Vec<_> = allowed.map(button).collect();
    card.buttons(buttons);
    Ok(Reply::Private(card.finish()))
}

/// Nothing is stored of someone before they are invited, so the button holds their name.
fn press(opponent: &Account, game: &str) -> Press {
    let mut name = opponent.name.clone();
    loop {
        let press = Press::Challenge(opponent.id, game.to_owned(), name.clone());
        if length(&press.id()) <= LONGEST_ID || name.pop().is_none() {
            return press;
        }
    }
}

pub async fn picked(cx: &Context<'_>, id: PersonId, game: &str, name: String) -> Answered {
    let kind = Kind::named("game", game)?;
    let name = cx.stored_person(id).await?.map_or(name, |known| known.name);
    play::against(cx, (kind, contest(kind)), Account { id, name, is_bot: false }).await
}

/// The game's usual options, or else its first mode that has opponents.
fn contest(kind: Kind) -> Options {
    let modes = kind.info.words(MODE).iter().map(|mode| Options::default().with(MODE, *mode));
    let is_contest =
        |options: &Options| kind.terms(options).is_ok_and(|terms| !terms.is_cooperative());
    [Options::default()].into_iter().chain(modes).find(is_contest).unwrap_or_default()
}
