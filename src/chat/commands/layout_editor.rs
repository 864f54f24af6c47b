//! A person's layouts outside any match: their list with its picture, the editor, and saving.
//!
//! The editor is the game's own pad, at the start of a match that is never played. The layout so
//! far travels in its controls.

use sha2::{Digest, Sha256};

use super::options::Choices;
use crate::chat::builder::{CardBuilder, dotted};
use crate::chat::cards::LooseBoard;
use crate::chat::cards::{add_pad, game_name};
use crate::chat::context::Context;
use crate::chat::press::{LayoutKey, LayoutStep, Press, Unsaved};
use crate::chat::reply::{Answered, Reply};
use crate::chat::{Form, Value};
use crate::games;
use crate::hall::Error;
use crate::rules::{
    Applied, Chance, Kind, Look, Options, Position, Row, Seat, Tap, Tone, Viewer, normalise,
};
use crate::store::Layout;
use crate::table::require;
use crate::words::{Arg, Phrase, say};

/// As many as one menu can list.
const MOST_LAYOUTS: u32 = 25;
pub const LONGEST_NAME: u16 = 24;

pub async fn press(cx: &Context<'_>, step: LayoutStep, values: &[Value]) -> Answered {
    match step {
        LayoutStep::List(key) => list(cx, key).await,
        LayoutStep::New(game) => edit(cx, &Army::new(Kind::named("game", &game)?)?, "").await,
        LayoutStep::Edit(unsaved, draft) => edit(cx, &Army::of(&unsaved)?, &draft).await,
        LayoutStep::AskName(unsaved) => {
            Ok(ask_name(cx, &Press::Layouts(LayoutStep::Save(unsaved))))
        }
        LayoutStep::Save(unsaved) => {
            let name = values.first().and_then(Value::text).unwrap_or_default();
            save(cx, &Army::of(&unsaved)?, name).await
        }
        LayoutStep::AskReplace(unsaved, key) => {
            ask_to_replace(cx, &Army::of(&unsaved)?, &find(cx, key).await?).await
        }
        LayoutStep::Replace(unsaved, key) => {
            write(cx, &Army::of(&unsaved)?, find(cx, key).await?.name).await
        }
        LayoutStep::Delete(key) => delete(cx, find(cx, key).await?).await,
    }
}

/// The first seat's pieces, at the start of a game's usual match.
#[derive(Clone)]
pub struct Army {
    kind: Kind,
    position: Box<dyn Position>,
}

impl Army {
    /// Drawn at random.
    pub fn new(kind: Kind) -> Result<Self, Error> {
        require(kind.info.layouts, say!("layout-none"))?;
        let kind = Kind::named("game", kind.info.layout_list())?;
        let mut position =
            kind.start(&kind.terms(&Options::default())?.options, &mut Chance::seeded(0))?;
        while let Some((seat, text)) = position.forced() {
            position.apply(seat, &text, &mut Chance::seeded(rand::random()))?;
        }
        Ok(Self { kind, position })
    }

    /// From text or a file.
    pub fn read(kind: Kind, saved: &[u8]) -> Result<Self, Error> {
        Self::new(kind)?.after(&kind.read_layout(saved)?).ok_or(Error::Stale)
    }

    fn of(Unsaved(game, text): &Unsaved) -> Result<Self, Error> {
        Self::read(Kind::named("game", game)?, text.as_bytes())
    }

    pub fn saved(layout: &Layout) -> Result<Self, Error> {
        Self::read(Kind::named("game", &layout.game)?, layout.text.as_bytes())
    }

    /// None unless the move changes the layout, as Ready does not.
    fn after(&self, text: &str) -> Option<Self> {
        let mut next = self.clone();
        let applied = next.position.apply(Seat::FIRST, text, &mut Chance::seeded(rand::random()));
        matches!(applied, Ok((_, Applied::Draft(_)))).then_some(next)
    }

    fn unsaved(&self) -> Unsaved {
        let text = self.position.view(Viewer::Seat(Seat::FIRST)).shown().layout();
        Unsaved(self.kind.info.name.to_owned(), text.unwrap_or_default())
    }

    fn editing(&self, draft: &str) -> Press {
        Press::Layouts(LayoutStep::Edit(self.unsaved(), draft.to_owned()))
    }

    async fn show(
        &self,
        cx: &Context<'_>,
        card: &mut CardBuilder<'_>,
        draft: &str,
        press: impl Fn(&Tap) -> Press,
    ) -> Result<(), Error> {
        let (view, look) = (
            self.position.view(Viewer::Seat(Seat::FIRST)),
            Look { language: card.language(), draft, notes: "" },
        );
        let surface = cx.surface().await?;
        LooseBoard { part: view.shown().layout_area(), ..LooseBoard::of(view.shown(), look) }
            .add(card, surface, press);
        Ok(())
    }
}

/// The games that have a list of layouts of their own.
pub fn with_lists() -> impl Iterator<Item = Kind> {
    games::ALL.iter().copied().filter(|kind| kind.info.layouts && kind.info.layouts_from.is_none())
}

fn key_of(layout: &Layout) -> LayoutKey {
    let digest = Sha256::digest(format!("{} {}", layout.game, layout.name));
    LayoutKey(u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
}

async fn find(cx: &Context<'_>, key: LayoutKey) -> Result<Layout, Error> {
    let saved = cx.store().layouts(cx.caller_id()).await?;
    saved
        .into_iter()
        .find(|layout| key_of(layout) == key)
        .ok_or_else(|| say!("layout-unknown").into())
}

/// The caller's layouts of this name, in any game. Names that differ only in case are one name.
pub async fn named(cx: &Context<'_>, name: &str) -> Result<Vec<Layout>, Error> {
    let mut saved = cx.store().layouts(cx.caller_id()).await?;
    saved.retain(|layout| normalise(&layout.name) == normalise(name));
    Ok(saved)
}

pub async fn list(cx: &Context<'_>, key: Option<LayoutKey>) -> Answered {
    let (saved, mut card) = (cx.store().layouts(cx.caller_id()).await?, cx.card());
    card.line(&if saved.is_empty() { say!("layouts-none") } else { say!("layouts-title") });
    let shown = saved.iter().find(|layout| Some(key_of(layout)) == key).or(saved.first());
    for layout in &saved {
        let line = say!(
            "layout-line",
            name = layout.name.as_str(),
            layout = Arg::Markup(layout.text.clone())
        );
        card.line(&if Some(layout) == shown { say!("layout-shown", line = line) } else { line });
    }
    let new = |kind: Kind| {
        let press = Press::Layouts(LayoutStep::New(kind.info.name.to_owned()));
        card.button(
            &say!("button-new-layout", game = game_name(kind.info.name)),
            &press,
            Tone::Good,
        )
    };
    let buttons: Vec<_> = with_lists().map(new).collect();
    card.buttons(buttons);
    if let Some(shown) = shown {
        let item = |layout: &Layout| {
            let label = dotted([Phrase::literal(layout.name.as_str()), game_name(&layout.game)]);
            (label, Press::Layouts(LayoutStep::List(Some(key_of(layout)))), layout == shown)
        };
        card.menu(&say!("layouts-title"), saved.iter().map(item));
        let army = Army::saved(shown)?;
        card.buttons([
            card.button(&say!("button-edit"), &army.editing(""), Tone::Primary),
            card.button(
                &say!("button-delete"),
                &Press::Layouts(LayoutStep::Delete(key_of(shown))),
                Tone::Danger,
            ),
        ]);
        army.show(cx, &mut card, "", |_| Press::Off).await?;
    }
    Ok(Reply::InPlace(card.finish()))
}

pub async fn edit(cx: &Context<'_>, army: &Army, draft: &str) -> Answered {
    let (game, mut card) = (army.kind.info.name, cx.card());
    let look = Look { language: card.language(), draft, notes: "" };
    let mut pad = army.position.view(Viewer::Seat(Seat::FIRST)).shown().pad(&look);
    let press = |tap: &Tap| match tap {
        Tap::Play(text) => army.after(text).map_or(Press::Off, |next| next.editing("")),
        Tap::Step(draft) => army.editing(draft),
        Tap::Note(_) | Tap::Off => Press::Off,
    };
    for row in &mut pad.rows {
        if let Row::Buttons(keys) = row {
            keys.retain(|key| press(&key.tap) != Press::Off);
        }
    }
    card.line(&dotted([say!("bold", text = game_name(game)), say!("layout-editing")]));
    card.lines(pad.prompt.clone());
    let own = vec![
        card.button(
            &say!("button-save-as"),
            &Press::Layouts(LayoutStep::AskName(army.unsaved())),
            Tone::Good,
        ),
        card.button(
            &say!("button-my-layouts"),
            &Press::Layouts(LayoutStep::List(None)),
            Tone::Plain,
        ),
    ];
    add_pad(&mut card, own, &pad, press);
    if draft.is_empty() {
        let saved = cx.store().layouts(cx.caller_id()).await?;
        let item = |layout: &Layout| {
            let press = Press::Layouts(LayoutStep::AskReplace(army.unsaved(), key_of(layout)));
            (Phrase::literal(layout.name.as_str()), press, false)
        };
        card.menu(
            &say!("menu-save-over"),
            saved.iter().filter(|layout| layout.game == game).map(item),
        );
    }
    army.show(cx, &mut card, draft, press).await?;
    Ok(Reply::InPlace(card.finish()))
}

/// `save` is what the form's name is given to.
pub fn ask_name(cx: &Context<'_>, save: &Press) -> Reply {
    let card = cx.card();
    let (title, label) =
        (card.plain(&say!("button-save-layout")), card.plain(&say!("layout-name")));
    Reply::Form(Form { id: save.id(), title, label, longest: LONGEST_NAME })
}

/// Asks first if the name is that of another layout.
pub async fn save(cx: &Context<'_>, army: &Army, name: &str) -> Answered {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "");
    let fits = (1..=LONGEST_NAME.into()).contains(&name.chars().count());
    require(fits, say!("layout-bad-name", most = LONGEST_NAME))?;
    match named(cx, &name).await?.into_iter().find(|old| old.game == army.kind.info.name) {
        Some(old) if Army::saved(&old)?.unsaved() != army.unsaved() => {
            ask_to_replace(cx, army, &old).await
        }
        old => write(cx, army, old.map_or(name, |old| old.name)).await,
    }
}

async fn ask_to_replace(cx: &Context<'_>, army: &Army, old: &Layout) -> Answered {
    let mut card = cx.card();
    card.line(&say!("ask-replace-layout", name = old.name.as_str()));
    card.buttons([
        card.button(&say!("button-keep-old"), &army.editing(""), Tone::Plain),
        card.button(
            &say!("button-replace"),
            &Press::Layouts(LayoutStep::Replace(army.unsaved(), key_of(old))),
            Tone::Danger,
        ),
    ]);
    Army::saved(old)?.show(cx, &mut card, "", |_| Press::Off).await?;
    Ok(Reply::InPlace(card.finish()))
}

async fn write(cx: &Context<'_>, army: &Army, name: String) -> Answered {
    let Unsaved(game, text) = army.unsaved();
    let layout = Layout { game, name, text: army.kind.read_layout(text.as_bytes())? };
    let (person, key, done) =
        (cx.caller().await?, key_of(&layout), say!("layout-saved", name = layout.name.as_str()));
    let saved = cx.store().write(move |tx| {
        Box::pin(async move {
            let count = tx.save_layout(&person, &layout).await?;
            require(count <= MOST_LAYOUTS, say!("layouts-full", most = MOST_LAYOUTS))
                .map_err(Error::from)
        })
    });
    saved.await?;
    let mut card = cx.card();
    card.line(&done);
    card.row(card.button(
        &say!("button-my-layouts"),
        &Press::Layouts(LayoutStep::List(Some(key))),
        Tone::Plain,
    ));
    Ok(Reply::InPlace(card.finish()))
}

/// The answer can open the layout in the editor, so that a slip loses nothing.
pub async fn delete(cx: &Context<'_>, layout: Layout) -> Answered {
    let (person, mut card) = (cx.caller_id(), cx.card());
    card.line(&say!("layout-deleted", name = layout.name.as_str()));
    card.buttons([
        card.button(
            &say!("button-my-layouts"),
            &Press::Layouts(LayoutStep::List(None)),
            Tone::Plain,
        ),
        card.button(&say!("button-bring-back"), &Army::saved(&layout)?.editing(""), Tone::Plain),
    ]);
    cx.store()
        .write(move |tx| Box::pin(async move { tx.delete_layout(person, &layout).await }))
        .await?;
    Ok(Reply::InPlace(card.finish()))
}
