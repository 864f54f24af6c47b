//! An indexed canvas and what is drawn on it. Nothing here knows a game.
//!
//! Encoding is nearly all the cost of a picture, and one byte a pixel makes it cheap. Edges are
//! still smooth, because a [`Palette`] holds ramps between the inks that meet.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "pixel coordinates are small, and move between whole and fractional numbers"
)]

mod animation;
mod bands;
mod canvas;
mod deflate;
mod lettering;
mod overlay;
mod palette;
mod rect;
mod stencil;

pub use animation::Animation;
pub use canvas::Canvas;
pub use lettering::has_letter;
pub use overlay::Overlay;
pub use palette::{Ink, Palette};
pub use rect::Rect;
pub use stencil::{Spot, Stencil};
