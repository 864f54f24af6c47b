//! A button and a form, used by a person.

use std::time::{Duration, Instant};

use serenity::model::id::ChannelId;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use super::CONTROL_PREFIX;
use super::channel::{Trial, text};
use crate::chat::{Answer, Card, Control, DoorError, Form, Input, Responder, Value};
use crate::discord::events::Event;
use crate::discord::reply::Reply;
use crate::rules::Tone;

const WAIT: Duration = Duration::from_mins(3);

pub async fn check(
    trial: &mut Trial<'_>,
    channel: ChannelId,
    events: &mut UnboundedReceiver<Event>,
) {
    let (report, minutes) = (trial.report, WAIT.as_secs() / 60);
    let id = format!("{CONTROL_PREFIX}button");
    let button =
        Control::Button { id, label: "Press me".into(), tone: Tone::Primary, enabled: true };
    let card = Card { rows: vec![vec![button]], ..text("Press this, and fill in the form.") };
    if let Err(why) = trial.post(channel, &card).await {
        return report.fail("button", format_args!("it could not be posted: {why}"));
    }
    report.ask("button", format_args!("press it in the channel within {minutes} minutes"));
    match timeout(WAIT, converse(trial, events)).await {
        Ok(Ok(())) => {}
        Ok(Err(why)) => report.fail("button", format_args!("an answer did not arrive: {why}")),
        Err(_) => report.fail("button", format_args!("no form came back in {minutes} minutes")),
    }
}

/// Answers each press with the form, until one is sent back.
async fn converse(
    trial: &Trial<'_>,
    events: &mut UnboundedReceiver<Event>,
) -> Result<(), DoorError> {
    let report = trial.report;
    let form = Form {
        id: format!("{CONTROL_PREFIX}form"),
        title: "turnhall doctor".into(),
        label: "Type anything".into(),
        longest: 100,
    };
    while let Some(event) = events.recv().await {
        let incoming = match event {
            Event::Interaction(incoming) if incoming.is_for_doctor() => incoming,
            Event::Unreadable => {
                report.fail("button", "an interaction could not be read. Please report this");
                continue;
            }
            Event::Interaction(_) | Event::Server(_) => continue,
        };
        let Some(Input::Control { id, values, .. }) = incoming.request().map(|it| it.input) else {
            report.fail("button", "an interaction made no sense. Please report this");
            continue;
        };
        let received = Instant::now();
        let reply = Reply::to(&incoming, trial.discord, received);
        if id != form.id {
            reply.answer(Answer::Form(&form)).await?;
            let took = received.elapsed().as_millis();
            report.pass("button", format_args!("pressed, and answered in {took} ms of 3000"));
            continue;
        }
        reply.answer(Answer::Update(&text("The form has arrived."))).await?;
        match values.first().and_then(Value::text) {
            Some(_) => report.pass("form", "its text arrived"),
            None => report.fail("form", "it arrived without its text. Please report this"),
        }
        reply.fill_in(&text("All done.")).await?;
        report.pass("answer", "edited by its interaction's token");
        break;
    }
    Ok(())
}
