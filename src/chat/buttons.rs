//! Leads each button, menu and form to what it does.

use super::Value;
use super::at_table::acting::Acting;
use super::at_table::finding::visible;
use super::at_table::matching;
use super::at_table::menus;
use super::commands::{challenge, holiday, notify};
use super::commands::{
    export, help, history, layout, layout_editor, leaderboard, learn, play, privacy, replay, room,
    rules, set_up, settings, stats, tournament,
};
use super::commands::{puzzle, review, study};
use super::context::Context;
use super::guest;
use super::press::{Button, CardKind, Press, TablePicks};
use super::reply::{Answered, Reply};
use crate::hall::Error;
use crate::table::{Act, Action, Guard, Proposal};

pub async fn press(cx: &Context<'_>, id: &str, values: &[Value]) -> Answered {
    let press = match Press::read(id) {
        Some(Press::Menu) => values.first().and_then(Value::text).and_then(Press::read),
        press => press,
    };
    match press.ok_or(Error::Stale)? {
        Press::Table(id, holder, button) => {
            let acting = Acting { cx, table: visible(cx, id).await?, holder: Some(holder) };
            let is_renewed = Box::pin(guest::renew_tapped(cx)).await?;
            if is_renewed && button == Button::Look && !acting.table.has_private_views() {
                return Ok(Reply::Nothing);
            }
            at_table(&acting, button, values).await
        }
        // Boxed, so that a move does not carry the state of every other control.
        press => Box::pin(elsewhere(cx, press, values)).await,
    }
}

async fn at_table(acting: &Acting<'_>, button: Button, values: &[Value]) -> Answered {
    let Acting { cx, table, holder } = acting;
    let guard = |stamp| Guard { stamp, public: *holder == Some(CardKind::PublicBoard) };
    let mut draft = None;
    let action = match button {
        Button::Move(stamp, text) => Action::Move(text, Some(guard(stamp))),
        Button::Step(stamp, tapped) => {
            draft = Some(tapped);
            Action::Step(guard(stamp))
        }
        Button::Note(stamp, note) => Action::Note(note, guard(stamp)),
        Button::StandUp => Action::StandUp,
        Button::Leave => Action::Leave,
        Button::Invite => Action::Invite(
            play::invitees(cx, values.iter().filter_map(Value::person).collect()).await?,
        ),
        Button::Fill(level) => Action::Fill(level),
        Button::Start => Action::StartShortHanded,
        Button::Routine(on) => Action::Routine(on),
        Button::SwitchRoutine => {
            let seat = table.players.seat_for(cx.caller_id())?;
            Action::Routine(!table.stage.started()?.has_routine_on(seat))
        }
        Button::Return => Action::Return,
        Button::Propose(proposal) => Action::Propose(proposal),
        Button::Accept(proposal) => Action::Accept(proposal),
        Button::Decline => Action::Decline,
        Button::Withdraw => Action::Withdraw,
        Button::RematchAt(level) => Action::RematchAt(level),
        Button::ResetSeries => Action::Propose(Proposal::ResetSeries),
        Button::LastLayout => Action::Move(layout::last_played(cx, table).await?, None),
        Button::Layout(name) => Action::Move(layout::saved_for(cx, table, &name).await?, None),
        Button::EndPause => Action::EndPause,
        Button::Meanwhile(None) => return Ok(matching::offer_computer(acting)),
        Button::Meanwhile(level) => {
            return Box::pin(play::picked(
                cx,
                (table.kind(), table.terms().options.clone()),
                TablePicks::default(),
                level,
            ))
            .await;
        }
        Button::Join => return acting.join().await,
        Button::JoinSide(side) => {
            return acting.apply(Act::JoinSide(cx.caller().await?, side), None).await;
        }
        Button::Look => return acting.look().await,
        Button::PlayOn => return acting.play_on().await,
        Button::Repost => return acting.repost().await,
        Button::Hint => return menus::hint(acting).await,
        Button::More => return menus::more(acting).await,
        Button::AskResign => return menus::ask_to_resign(acting),
        Button::Rules => {
            return rules::card(cx, &set_up::picks_for(table.kind(), &table.terms().options))
                .map(Reply::Private);
        }
        Button::Legend => return Ok(rules::legend(cx, table.kind(), &table.terms().options)),
        Button::Log => return Ok(menus::log(acting)),
        Button::NameLayout => return layout::ask_name(cx, table),
        Button::SaveLayout => {
            return layout::save_own(
                cx,
                table,
                values.first().and_then(Value::text).unwrap_or_default(),
            )
            .await;
        }
    };
    acting.apply(Act::By(acting.actor(), action), draft).await
}

async fn elsewhere(cx: &Context<'_>, press: Press, values: &[Value]) -> Answered {
    match press {
        Press::Table(..) | Press::Menu | Press::Off => Err(Error::Stale),
        Press::SetUp(picks) => set_up::card(cx, &picks).await,
        Press::Play(picks, computer) => {
            play::picked(cx, set_up::resolve(&picks)?, picks.2, computer).await
        }
        Press::Rules(picks) => rules::card(cx, &picks).map(Reply::InPlace),
        Press::Legend(picks) => {
            let (kind, options) = set_up::resolve(&picks)?;
            Ok(rules::legend(cx, kind, &kind.terms(&options)?.options))
        }
        Press::Help => Ok(help::card(cx)),
        Press::Learn => Ok(learn::choose(cx)),
        Press::Lesson(game, number, step) => learn::press(cx, &game, number, step).await,
        Press::Layouts(step) => layout_editor::press(cx, step, values).await,
        Press::Leaderboard(page) => leaderboard::show(cx, &page).await,
        Press::Stats(person, game) => stats::show(cx, person, game.as_deref()).await,
        Press::History(person, page) => history::show(cx, person, page).await,
        Press::Replay(id) => replay::animation(cx, visible(cx, id).await?).await,
        Press::Frame(id, step) => replay::frame(cx, visible(cx, id).await?, step).await,
        Press::Review(reviewed, button) => review::press(cx, reviewed, button).await,
        Press::Study(at, button) => study::press(cx, at, button, values).await,
        Press::NewStudy(game) => study::start(cx, &game).await,
        Press::Puzzle(at, button) => puzzle::press(cx, at, button).await,
        Press::DailyPuzzle(game) => puzzle::daily(cx, &game).await,
        Press::Export(id) => export::files(cx, &*visible(cx, id).await?),
        Press::Event(id, holder, button) => tournament::press(cx, id, holder, button, values).await,
        Press::Events => tournament::set_up::introduce(cx).await,
        Press::PlanEvent(picks) => tournament::set_up::card(cx, &picks).await,
        Press::CreateEvent(picks) => tournament::set_up::picked(cx, &picks).await,
        Press::Room(change) => room::press(cx, change, values).await,
        Press::Prefer(preference, on) => settings::change(cx, &[(preference, on)]).await,
        Press::Holiday(days) => holiday::take(cx, days).await,
        Press::Notify(game, hours) => notify::press(cx, game.as_deref(), hours).await,
        Press::Challenge(person, game, name) => challenge::picked(cx, person, &game, name).await,
        Press::Switch(from, to) => matching::switch(cx, from, to).await,
        Press::Erase => privacy::erase(cx).await,
    }
}
