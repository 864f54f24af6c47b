//! The small private cards of a table: More, a hint, and the question before resigning.

use crate::chat::Visibility;
use crate::chat::cards::{AtTable, outline, routine_label};
use crate::chat::pen::Pen;
use crate::chat::press::{Button, Face};
use crate::chat::visit::Visit;
use crate::hall::{Error, Table};
use crate::rules::{Seat, Tone, Viewer};
use crate::store::Proposal;
use crate::words::{Phrase, say};

impl Visit<'_> {
    pub async fn more(&self, table: &Table) -> Result<(), Error> {
        let (at, mut pen) = (AtTable(table.sheet.id, Face::Aside), self.pen());
        pen.line(&outline(&table.sheet));
        let playing = table.seat_of(self.request.caller.id).zip(table.in_play());
        let playing = playing.filter(|(seat, game)| !game.has_forfeited(*seat));
        let mut buttons = playing.map(|(seat, _)| choices(table, seat)).unwrap_or_default();
        buttons.push((say!("button-rules"), Button::Rules, Tone::Plain));
        buttons.push((say!("button-board"), Button::Look, Tone::Plain));
        buttons.extend(playing.map(|_| (say!("button-resign"), Button::AskResign, Tone::Danger)));
        at.buttons(&mut pen, buttons);
        if table.kind.info.layouts && playing.is_some() && table.is_setting_up() {
            let saved = self.store().layouts(self.request.caller.id).await?;
            let saved = saved.into_iter().filter(|layout| layout.game == table.sheet.game);
            let item = |name: String| {
                (Phrase::literal(name.as_str()), at.press(Button::Layout(name)), false)
            };
            pen.menu(&say!("menu-layouts"), saved.map(|layout| item(layout.name)));
        }
        self.release_copy(table).await;
        self.show(&pen.finish()).await;
        Ok(())
    }

    pub async fn ask_to_resign(&self, table: &Table) -> Result<(), Error> {
        let mut pen = self.pen();
        let question =
            if table.started()?.under_way() { say!("ask-resign") } else { say!("ask-abort") };
        pen.line(&outline(&table.sheet));
        pen.line(&question);
        let answers = [
            (say!("button-resign"), Button::Leave, Tone::Danger),
            (say!("button-play-on"), Button::PlayOn, Tone::Plain),
        ];
        AtTable(table.sheet.id, Face::Aside).buttons(&mut pen, answers);
        self.show(&pen.finish()).await;
        Ok(())
    }

    pub async fn hint(&self, table: &Table) -> Result<(), Error> {
        let caller = self.request.caller.id;
        if let Err(Error::Refused(reason)) = table.check_hint(caller) {
            return self.refuse_at(table, &reason).await;
        }
        let (advice, guard) = self.hall().hint(table.sheet.id, caller).await?;
        let mut pen = Pen::naming(self.request.language, &table.sheet.players);
        pen.line(&say!("hint", action = advice.action.as_str(), reason = advice.reason));
        if advice.action.len() <= crate::rules::Pad::LONGEST_TAP {
            let play =
                (say!("button-play-hint"), Button::Move(guard.stamp, advice.action), Tone::Primary);
            AtTable(table.sheet.id, Face::Aside).buttons(&mut pen, [play]);
        }
        self.say(&pen.finish(), Visibility::Ephemeral).await;
        Ok(())
    }
}

/// What a player can do now besides moving.
fn choices(table: &Table, seat: Seat) -> Vec<(Phrase, Button, Tone)> {
    let Some(game) = table.in_play() else { return Vec::new() };
    let may = |proposal| table.check_proposal(seat, proposal).is_ok();
    let mut choices = vec![
        (may(Proposal::Draw), say!("button-draw"), Button::Propose(Proposal::Draw)),
        (may(Proposal::Undo), say!("button-undo"), Button::Propose(Proposal::Undo)),
        (!table.sheet.rated, say!("button-hint"), Button::Hint),
        (game.is_away(seat), say!("button-return"), Button::Return),
        (
            game.view(Viewer::Seat(seat)).shown().layout().is_some(),
            say!("button-save-layout"),
            Button::NameLayout,
        ),
        (!table.sheet.affairs.series.is_empty(), say!("button-reset-series"), Button::ResetSeries),
        (true, say!("button-repost"), Button::Repost),
    ];
    if table.kind.info.routine {
        let on = !game.has_routine_on(seat);
        choices.push((true, routine_label(table, on), Button::Routine(on)));
    }
    let open = choices.into_iter().filter(|(open, ..)| *open);
    open.map(|(_, label, button)| (label, button, Tone::Plain)).collect()
}
