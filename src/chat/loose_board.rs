//! A view that belongs to no table, such as a lesson's, on a card for the caller alone.

use super::builder::CardBuilder;
use super::context::Context;
use super::press::Press;
use crate::hall::Error;
use crate::paint::Rect;
use crate::rules::{Look, Tap, View};

pub struct LooseBoard<'a> {
    pub view: &'a dyn View,
    pub look: Look<'a>,
    /// The part of the picture to show, if not all of it.
    pub part: Option<Rect>,
}

impl LooseBoard<'_> {
    /// Adds the picture, or the text board if the caller prefers that. `press` is what a tap on the
    /// picture stands for.
    pub async fn show(
        &self,
        cx: &Context<'_>,
        card: &mut CardBuilder<'_>,
        press: impl Fn(&Tap) -> Press,
    ) -> Result<(), Error> {
        let Self { view, look, part } = self;
        if cx.caller().await?.preferences.text_boards {
            card.block(&view.text_board(look));
            return Ok(());
        }
        let whole = view.picture(look);
        let png = part.map_or_else(|| whole.png(), |part| whole.crop(part).png());
        card.attach("board.png".into(), png, &view.alt_text(look));
        if cx.door.takes_taps() {
            let (left, top) = part.map_or((0, 0), |part| part.corner);
            let shifted =
                |Rect { corner: (x, y), size }| Rect { corner: (x - left, y - top), size };
            card.regions(
                view.regions(look)
                    .into_iter()
                    .map(|region| (shifted(region.area), press(&region.tap))),
            );
        }
        Ok(())
    }
}
