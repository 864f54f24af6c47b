use std::collections::HashMap;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use image::{GrayImage, Luma};

use super::{Canvas, Ink, Stencil};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/board.otf"))
        .expect("the embedded font is sound")
});

/// Bounded by the font's characters and the few sizes that pictures use.
static LETTERS: LazyLock<RwLock<Letters>> = LazyLock::new(RwLock::default);

type Letters = HashMap<(char, u32), Arc<Letter>>;

/// How far above the baseline the middle of a digit or a Chinese character lies, in ems.
const MIDDLE: f32 = 0.375;

struct Letter {
    stencil: Stencil,
    advance: f32,
}

impl Canvas {
    /// Writes one line, centred on `centre`. `size` is the em in pixels.
    pub fn write(&mut self, text: &str, centre: (i32, i32), size: u32, ink: Ink) {
        self.write_from(text, (centre.0 as f32 - width(text, size) / 2.0, centre.1), size, ink);
    }

    /// Writes one line whose left end has its middle at `start`. A line wider than `room` is cut
    /// short with an ellipsis.
    pub fn write_within(&mut self, text: &str, start: (i32, i32), room: u32, size: u32, ink: Ink) {
        let cut_at = |(end, _): (usize, char)| format!("{}…", &text[..end]);
        let mut lines =
            std::iter::once(text.to_owned()).chain(text.char_indices().rev().map(cut_at));
        let line = lines.find(|line| width(line, size) <= room as f32).unwrap_or_default();
        self.write_from(&line, (start.0 as f32, start.1), size, ink);
    }

    fn write_from(&mut self, text: &str, (mut x, middle): (f32, i32), size: u32, ink: Ink) {
        let baseline = middle + (size as f32 * MIDDLE).round() as i32;
        for letter in text.chars().map(|character| letter(character, size)) {
            self.stamp(&letter.stencil, (x.round() as i32, baseline), ink);
            x += letter.advance;
        }
    }
}

/// Whether the font has this character. Only such may be written.
pub fn has_letter(character: char) -> bool {
    FONT.glyph_id(character).0 != 0
}

fn width(text: &str, size: u32) -> f32 {
    text.chars().map(|character| letter(character, size).advance).sum()
}

fn letter(character: char, size: u32) -> Arc<Letter> {
    let key = (character, size);
    if let Some(known) = LETTERS.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
        return Arc::clone(known);
    }
    let letter = Arc::new(cut(character, size));
    LETTERS.write().unwrap_or_else(PoisonError::into_inner).insert(key, Arc::clone(&letter));
    letter
}

fn cut(character: char, size: u32) -> Letter {
    let em = FONT.units_per_em().expect("the embedded font has an em");
    let font = FONT.as_scaled(PxScale::from(size as f32 * FONT.height_unscaled() / em));
    let glyph = font.scaled_glyph(character);
    debug_assert!(glyph.id.0 != 0, "the board font lacks {character:?}");
    let advance = font.h_advance(glyph.id);
    let stencil = font.outline_glyph(glyph).map(|outline| {
        let bounds = outline.px_bounds();
        let mut coverage = GrayImage::new(bounds.width() as u32, bounds.height() as u32);
        outline.draw(|x, y, part| coverage.put_pixel(x, y, Luma([(part * 255.0) as u8])));
        Stencil { corner: (bounds.min.x as i32, bounds.min.y as i32), coverage }
    });
    Letter { stencil: stencil.unwrap_or_default(), advance }
}
