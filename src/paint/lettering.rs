use std::collections::HashMap;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use image::{GrayImage, Luma};

use super::{Canvas, Ink, Stencil};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/board.otf"))
        .expect("the embedded font is sound")
});

/// Bounded by the font's few characters and the few sizes that boards use.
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
        let letters: Vec<_> = text.chars().map(|character| letter(character, size)).collect();
        let width: f32 = letters.iter().map(|letter| letter.advance).sum();
        let baseline = centre.1 + (size as f32 * MIDDLE).round() as i32;
        let mut x = centre.0 as f32 - width / 2.0;
        for letter in letters {
            self.stamp(&letter.stencil, (x.round() as i32, baseline), ink);
            x += letter.advance;
        }
    }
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
