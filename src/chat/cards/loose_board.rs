//! A view that belongs to no table, such as a lesson's or a study's, on a card for one reader.

use crate::chat::builder::CardBuilder;
use crate::chat::press::Press;
use crate::paint::Rect;
use crate::review::Pointer;
use crate::rules::{Look, Tap, View};
use crate::store::Style;

/// How a card reaches its reader.
#[derive(Clone, Copy)]
pub struct Surface {
    pub style: Style,
    /// Whether a picture's regions can be tapped there.
    pub takes_taps: bool,
}

pub struct LooseBoard<'a> {
    pub view: &'a dyn View,
    pub look: Look<'a>,
    /// The part of the picture to show, if not all of it.
    pub part: Option<Rect>,
    /// Signs to draw on the part that is shown.
    pub pointers: &'a [(Pointer, Rect)],
}

impl<'a> LooseBoard<'a> {
    pub fn of(view: &'a dyn View, look: Look<'a>) -> Self {
        Self { view, look, part: None, pointers: &[] }
    }

    /// Adds the picture, or the text board if the reader prefers that. `press` is what a tap on the
    /// picture stands for.
    pub fn add(&self, card: &mut CardBuilder, surface: Surface, press: impl Fn(&Tap) -> Press) {
        let Self { view, look, part, pointers } = self;
        if surface.style.text_boards {
            return card.block(&view.text_board(look));
        }
        let mut picture = view.picture(look);
        if let Some(part) = part {
            picture = picture.crop(*part);
        }
        card.attach("board.png".into(), Pointer::png(&picture, pointers), &view.alt_text(look));
        if surface.takes_taps {
            let (left, top) = part.map_or((0, 0), |part| part.corner);
            let shifted =
                |Rect { corner: (x, y), size }| Rect { corner: (x - left, y - top), size };
            card.regions(
                view.regions(look)
                    .into_iter()
                    .map(|region| (shifted(region.area), press(&region.tap))),
            );
        }
    }
}
