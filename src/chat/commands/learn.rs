//! `/learn`: a guided first game. All that a lesson needs is in its controls, so nothing is stored.

use super::options::{Choices, options};
use super::{Command, Scope, set_up};
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::cards::{LooseBoard, add_pad, game_name};
use crate::chat::context::Context;
use crate::chat::press::{LessonStep, Press};
use crate::chat::reply::{Answered, Reply};
use crate::games;
use crate::hall::Error;
use crate::rules::{Kind, Lesson, Look, Tap, Tone};
use crate::words::{Phrase, say};

options! {
    struct Given {
        kind: Option<Kind> = ("game", "about-any-game"),
    }
}

pub fn command() -> Command {
    Command::new("learn", Scope::Anywhere, |cx, Given { kind }| {
        Box::pin(async move {
            match kind {
                Some(kind) => press(cx, kind.info.name, 0, LessonStep::Show(String::new())).await,
                None => Ok(choose(cx)),
            }
        })
    })
}

pub fn choose(cx: &Context<'_>) -> Reply {
    let mut card = cx.card();
    card.line(&say!("learn-which"));
    let button =
        |kind: &Kind| card.button(&game_name(kind.info.name), &start(*kind, 0), Tone::Primary);
    let buttons: Vec<_> = games::ALL.iter().map(button).collect();
    card.buttons(buttons);
    Reply::InPlace(card.finish())
}

/// Opens one of a game's lessons.
pub fn start(kind: Kind, number: usize) -> Press {
    Press::Lesson(kind.info.name.to_owned(), number, LessonStep::Show(String::new()))
}

pub async fn press(cx: &Context<'_>, game: &str, number: usize, step: LessonStep) -> Answered {
    let kind = Kind::named("game", game)?;
    let lesson = kind.info.lessons.get(number).ok_or(Error::Stale)?;
    let place = Place { cx, kind, number, lesson };
    match step {
        LessonStep::Show(draft) => place.ask(&draft, "", None).await,
        LessonStep::Note(note) => place.ask("", &note, None).await,
        LessonStep::Try(text) if lesson.answers.contains(&text.as_str()) => {
            place.explain(&text, "learn-right").await
        }
        LessonStep::Try(text) => place.ask("", "", Some(say!("learn-wrong", action = text))).await,
        LessonStep::Solve => place.explain(lesson.answers[0], "learn-answer").await,
    }
}

/// Where the learner has got to.
struct Place<'a> {
    cx: &'a Context<'a>,
    kind: Kind,
    number: usize,
    lesson: &'static Lesson,
}

impl Place<'_> {
    fn card(&self) -> CardBuilder<'static> {
        let (info, mut card) = (self.kind.info, self.cx.card());
        let progress = say!("learn-progress", number = self.number + 1, count = info.lessons.len());
        card.line(&dotted([say!("bold", text = game_name(info.name)), progress]));
        card
    }

    fn press(&self, step: LessonStep) -> Press {
        Press::Lesson(self.kind.info.name.to_owned(), self.number, step)
    }

    /// The task, over the game's own controls.
    async fn ask(&self, draft: &str, note: &str, remark: Option<Phrase>) -> Answered {
        let (view, mut card) = (self.lesson.set_up(self.kind)?.view(), self.card());
        let notes = view.shown().annotate("", note);
        let look = Look { language: card.language(), draft, notes: &notes };
        let pad = view.shown().pad(&look);
        card.line(&say!("learn-task", task = say!(self.lesson.task)));
        card.lines(remark.or(pad.prompt.clone().filter(|_| !draft.is_empty())));
        let press = |tap: &Tap| match tap.clone() {
            Tap::Play(text) => self.press(LessonStep::Try(text)),
            Tap::Step(draft) => self.press(LessonStep::Show(draft)),
            Tap::Note(note) => self.press(LessonStep::Note(note)),
            Tap::Off => Press::Off,
        };
        let solve =
            card.button(&say!("button-show-me"), &self.press(LessonStep::Solve), Tone::Plain);
        add_pad(&mut card, vec![solve], &pad, press);
        let surface = self.cx.surface().await?;
        LooseBoard::of(view.shown(), look).add(&mut card, surface, press);
        Ok(Reply::InPlace(card.finish()))
    }

    /// The position after the answer, and why it is one.
    async fn explain(&self, answer: &str, verdict: &'static str) -> Answered {
        let (mut exercise, mut card) = (self.lesson.set_up(self.kind)?, self.card());
        exercise.play(answer)?;
        card.line(&say!(verdict, action = answer, why = say!(self.lesson.why)));
        if self.number + 1 < self.kind.info.lessons.len() {
            card.row(card.button(
                &say!("button-next-lesson"),
                &start(self.kind, self.number + 1),
                Tone::Good,
            ));
        } else {
            card.line(&say!("learn-done"));
            let picks = set_up::defaults(self.kind);
            let play = card.button(&say!("button-play"), &Press::SetUp(picks.clone()), Tone::Good);
            card.buttons([
                play,
                card.button(&say!("button-rules"), &Press::Rules(picks), Tone::Plain),
                card.button(&say!("button-learn-another"), &Press::Learn, Tone::Plain),
            ]);
        }
        let (view, look) = (exercise.view(), Look { language: card.language(), ..Look::default() });
        let surface = self.cx.surface().await?;
        LooseBoard::of(view.shown(), look).add(&mut card, surface, |_| Press::Off);
        Ok(Reply::InPlace(card.finish()))
    }
}
