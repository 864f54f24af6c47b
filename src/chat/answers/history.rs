//! Finished matches: `/history`, `/export` and `/replay`.

use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::chat::Visibility;
use crate::chat::cards::{outline, result};
use crate::chat::pen::{Pen, date, dotted, names};
use crate::chat::press::Press;
use crate::chat::visit::Visit;
use crate::hall::{Error, Table, require};
use crate::ids::PersonId;
use crate::record::{Player, Record, Replay};
use crate::rules::{Look, Match, Tone, Viewer};
use crate::store::{Occupant, Page};
use crate::words::{Phrase, say};

/// A row of buttons' worth.
const MATCHES_A_PAGE: u32 = 5;
/// Films are made one at a time, so that they never take every core.
static STUDIO: Semaphore = Semaphore::const_new(1);

/// The match, once nothing in it is secret any more.
fn ended(table: &Table) -> Result<&Match, Error> {
    let game = table.started()?;
    require(game.ending().is_some(), say!("match-unfinished"))?;
    Ok(game)
}

pub fn record(table: &Table) -> Result<Record, Error> {
    let players = table.sheet.players.iter().map(|player| match &player.occupant {
        Occupant::Person(person) => {
            Player::Person { id: person.id.into(), name: person.name.clone() }
        }
        Occupant::Computer(level) => Player::Computer(*level),
        Occupant::Anonymous => Player::Anonymous,
    });
    let record = Record::of(&table.sheet.id.to_string(), table.started()?, players.collect());
    record.ok_or_else(|| say!("match-unfinished").into())
}

fn caption(pen: &mut Pen, table: &Table) {
    pen.line(&outline(&table.sheet));
    pen.lines(result(&table.sheet));
}

/// Buttons to the pages on either side, greyed where there is none.
pub fn turn_pages(
    pen: &Pen,
    page: u32,
    has_more: bool,
    press: impl Fn(u32) -> Press,
) -> [crate::chat::Control; 2] {
    let back = page.checked_sub(1).map_or(Press::Off, &press);
    let on = if has_more { press(page + 1) } else { Press::Off };
    [("◀", back), ("▶", on)]
        .map(|(sign, press)| pen.button(&Phrase::literal(sign), &press, Tone::Plain))
}

impl Visit<'_> {
    pub async fn history(&self, person: PersonId, number: u32) -> Result<(), Error> {
        require(self.server().is_some() || person == self.request.caller.id, say!("servers-only"))?;
        let ids = self
            .store()
            .history(person, self.server(), Page { number, size: MATCHES_A_PAGE })
            .await?;
        require(!ids.is_empty(), say!("history-none"))?;
        let mut pen = self.pen();
        let name = self.store().person(person).await?.map(|person| person.name).unwrap_or_default();
        pen.heading(&say!("history-title", name = name));
        let (mut replays, mut exports) = (Vec::new(), Vec::new());
        for (index, id) in (1..=MATCHES_A_PAGE).zip(&ids) {
            let Ok(Some(sheet)) = self.store().sheet(*id).await else { continue };
            let (Some(verdict), Some(result)) = (&sheet.verdict, result(&sheet)) else { continue };
            let place = number * MATCHES_A_PAGE + index;
            pen.line(&say!("history-match", number = place, table = outline(&sheet)));
            let details =
                [Phrase::literal(date(verdict.ended_at)), Phrase::literal(id.to_string()), result];
            pen.small(&dotted(
                details.into_iter().chain(verdict.voided.then(|| say!("history-voided"))),
            ));
            replays.push(pen.button(
                &say!("history-replay", number = place),
                &Press::Replay(*id),
                Tone::Primary,
            ));
            exports.push(pen.button(
                &say!("history-export", number = place),
                &Press::Export(*id),
                Tone::Plain,
            ));
        }
        pen.buttons(replays);
        pen.buttons(exports);
        let has_more = ids.len() > MATCHES_A_PAGE as usize;
        if has_more || number > 0 {
            pen.buttons(turn_pages(&pen, number, has_more, |page| Press::History(person, page)));
        }
        self.show(&pen.finish()).await;
        Ok(())
    }

    pub async fn export(&self, table: &Table) -> Result<(), Error> {
        let (game, mut pen) = (ended(table)?, self.pen());
        caption(&mut pen, table);
        let stem = format!("{}-{}", table.sheet.game, table.sheet.id);
        pen.attach(format!("{stem}.json"), record(table)?.to_json().into_bytes(), &[]);
        let names: Vec<_> = names(&table.sheet.players).map(|name| pen.plain(&name)).collect();
        let transcript = game.ending().and_then(|ending| {
            game.view(Viewer::Public).shown().transcript(&names, &ending.outcome)
        });
        if let Some(transcript) = transcript.filter(|transcript| !transcript.text.is_empty()) {
            pen.attach(
                format!("{stem}.{}", transcript.extension),
                transcript.text.into_bytes(),
                &[],
            );
        }
        self.say(&pen.finish(), Visibility::Ephemeral).await;
        Ok(())
    }

    /// The command shares the film with its own server; anything else shows it to the caller alone.
    pub async fn replay(&self, table: Arc<Table>) -> Result<(), Error> {
        let game = ended(&table)?.clone();
        let shared = self.source().is_none() && self.server() == Some(table.sheet.server);
        let (visibility, language) = if shared {
            (Visibility::Public, self.room_language().await?)
        } else {
            (Visibility::Ephemeral, self.request.language)
        };
        self.defer(visibility).await;
        let film = {
            let _turn = STUDIO.acquire().await;
            spawn_blocking(move || Replay::of(&game).gif(language))
                .await
                .map_err(|_| say!("fault"))?
        };
        let (id, mut pen) = (table.sheet.id, Pen::new(language));
        caption(&mut pen, &table);
        pen.attach(
            format!("{}-{id}.gif", table.sheet.game),
            film,
            &[say!("replay-alt", table = outline(&table.sheet))],
        );
        pen.row(pen.button(&say!("button-step"), &Press::Frame(id, None), Tone::Primary));
        self.say(&pen.finish(), visibility).await;
        Ok(())
    }

    /// One position of a replay. With no `step`, the first, on a card of its own.
    pub async fn frame(&self, table: Arc<Table>, step: Option<usize>) -> Result<(), Error> {
        let (game, id) = (ended(&table)?.clone(), table.sheet.id);
        let find = move || {
            let replay = Replay::of(&game);
            let (last, step) = (replay.len() - 1, step.unwrap_or(0));
            (replay.view(step), step.min(last), last)
        };
        let (view, at, last) = spawn_blocking(find).await.map_err(|_| say!("fault"))?;
        let mut pen = Pen::naming(self.request.language, &table.sheet.players);
        let look = Look { language: pen.language(), ..Look::default() };
        pen.line(&outline(&table.sheet));
        pen.line(&say!("replay-step", step = at, last = last));
        pen.lines(view.shown().story(&look));
        pen.attach(
            "replay.png".into(),
            view.shown().picture(&look).png(),
            &view.shown().alt_text(&look),
        );
        let button = |(sign, to): (&str, usize)| {
            let press =
                if to.min(last) == at { Press::Off } else { Press::Frame(id, Some(to.min(last))) };
            pen.button(&Phrase::literal(sign), &press, Tone::Plain)
        };
        let near = [("⏮", 0), ("◀", at.saturating_sub(1)), ("▶", at + 1), ("⏭", last)].map(button);
        let far = [("−10", at.saturating_sub(10)), ("+10", at + 10)].map(button);
        pen.buttons(near);
        pen.buttons(far);
        if step.is_some() {
            self.show(&pen.finish()).await;
        } else {
            self.say(&pen.finish(), Visibility::Ephemeral).await;
        }
        Ok(())
    }
}
