//! `/settings`: the caller's own choices, for all servers.

use super::options::options;
use super::{Command, Scope};
use crate::chat::context::Context;
use crate::chat::press::{Preference, Press};
use crate::chat::reply::{Answered, Reply};
use crate::rules::Tone;
use crate::table::Preferences;
use crate::words::say;

/// Each with the message that explains it.
const PREFERENCES: [(Preference, &str); 4] = [
    (Preference::TextBoards, "prefer-text-boards"),
    (Preference::Reminders, "prefer-reminders"),
    (Preference::RemindersByDm, "prefer-reminders-by-dm"),
    (Preference::Invitations, "prefer-invitations"),
];

options! {
    struct Given {
        text_boards: Option<bool> = ("text-boards", "about-settings-text-boards"),
        reminders: Option<bool> = ("reminders", "about-settings-reminders"),
        invitations: Option<bool> = ("invitations", "about-settings-invitations"),
        reminders_by_dm: Option<bool> = ("reminders-by-dm", "about-settings-reminders-by-dm"),
    }
}

pub fn command() -> Command {
    Command::new("settings", Scope::Anywhere, |cx, options| Box::pin(run(cx, options)))
}

async fn run(
    cx: &Context<'_>,
    Given { text_boards, reminders, invitations, reminders_by_dm }: Given,
) -> Answered {
    let given = PREFERENCES.into_iter().zip([text_boards, reminders, reminders_by_dm, invitations]);
    let changes: Vec<_> =
        given.filter_map(|((preference, _), on)| Some((preference, on?))).collect();
    change(cx, &changes).await
}

pub async fn change(cx: &Context<'_>, changes: &[(Preference, bool)]) -> Answered {
    let mut caller = cx.caller().await?;
    for (preference, on) in changes {
        *switch(&mut caller.preferences, *preference) = *on;
    }
    if !changes.is_empty() {
        cx.hall.save_preferences(caller.clone()).await?;
    }
    let mut card = cx.card();
    card.heading(&say!("settings-title"));
    let buttons = PREFERENCES.map(|(preference, wording)| {
        let on = *switch(&mut caller.preferences, preference);
        let label = say!(
            "setting",
            name = say!(wording),
            value = if on { say!("on") } else { say!("off") }
        );
        card.button(
            &label,
            &Press::Prefer(preference, !on),
            if on { Tone::Good } else { Tone::Plain },
        )
    });
    card.line(&say!("settings-explained"));
    for button in buttons {
        card.row(button);
    }
    card.row(card.button(&say!("holiday-title"), &Press::Holiday(None), Tone::Plain));
    Ok(Reply::InPlace(card.finish()))
}

fn switch(preferences: &mut Preferences, preference: Preference) -> &mut bool {
    match preference {
        Preference::TextBoards => &mut preferences.text_boards,
        Preference::Reminders => &mut preferences.reminders,
        Preference::RemindersByDm => &mut preferences.reminders_by_dm,
        Preference::Invitations => &mut preferences.invitations,
    }
}
