//! `/holiday`: stops the caller's slow clocks for some days.

use super::options::options;
use super::values::Count;
use super::{Command, Scope};
use crate::chat::builder::countdown;
use crate::chat::context::Context;
use crate::chat::press::Press;
use crate::chat::reply::{Answered, Reply};
use crate::rules::Tone;
use crate::table::Holiday;
use crate::words::say;

const USUAL_DAYS: [u32; 4] = [1, 3, 7, 14];

options! {
    struct Given {
        days: Option<Count<0, { Holiday::DAYS_A_YEAR }>> = ("days", "about-holiday-days"),
    }
}

pub fn command() -> Command {
    Command::new("holiday", Scope::Anywhere, |cx, Given { days }| {
        Box::pin(take(cx, days.map(|days| days.0)))
    })
}

/// With no `days`, only shows how things stand.
pub async fn take(cx: &Context<'_>, days: Option<u32>) -> Answered {
    let (mut caller, now) = (cx.caller().await?, cx.hall.now());
    if let Some(days) = days {
        caller.preferences.holiday = caller.preferences.holiday.take(days, now)?;
        cx.hall.save_preferences(caller.clone()).await?;
    }
    let (holiday, mut card) = (caller.preferences.holiday, cx.card());
    let left = holiday.days_left(now);
    card.heading(&say!("holiday-title"));
    if let Some(until) = holiday.ends_after(now) {
        card.line(&say!("holiday-on", when = countdown(until)));
        card.row(card.button(&say!("button-end-holiday"), &Press::Holiday(Some(0)), Tone::Good));
    } else {
        card.line(&say!("holiday-off", days = left));
        let button = |days| {
            card.button(
                &say!("holiday-days", days = days),
                &Press::Holiday(Some(days)),
                Tone::Primary,
            )
        };
        let buttons: Vec<_> =
            USUAL_DAYS.into_iter().filter(|days| *days <= left).map(button).collect();
        card.buttons(buttons);
    }
    card.small(&say!("holiday-explained", days = Holiday::DAYS_A_YEAR));
    Ok(Reply::InPlace(card.finish()))
}
