use std::ops::Range;

use super::palette::SHADES;
use super::{Ink, Palette, Rect, Stencil, bands};

/// A picture of one palette index a pixel. Whatever falls outside it is clipped.
#[derive(Clone)]
pub struct Canvas {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<u8>,
    pub(super) palette: &'static Palette,
}

impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width
            && self.pixels == other.pixels
            && std::ptr::eq(self.palette, other.palette)
    }
}

impl Canvas {
    pub fn new(size: (u32, u32), palette: &'static Palette, ground: Ink) -> Self {
        let (width, height) = (size.0 as usize, size.1 as usize);
        Self { width, height, pixels: vec![ground.0; width * height], palette }
    }

    /// Fills an upright rectangle with hard edges.
    pub fn fill(&mut self, corner: (i32, i32), size: (u32, u32), ink: Ink) {
        for (_, row) in self.rows(corner, (size.0 as usize, size.1 as usize)) {
            row.fill(ink.0);
        }
    }

    /// Inks a stencil where it was made.
    pub fn draw(&mut self, stencil: &Stencil, ink: Ink) {
        self.stamp(stencil, (0, 0), ink);
    }

    /// Inks a stencil, moved by `offset`.
    pub fn stamp(&mut self, stencil: &Stencil, offset: (i32, i32), ink: Ink) {
        let mix = self.palette.mix(ink);
        let corner = (stencil.corner.0 + offset.0, stencil.corner.1 + offset.1);
        let size = (stencil.coverage.width() as usize, stencil.coverage.height() as usize);
        for (source, row) in self.rows(corner, size) {
            for (pixel, &coverage) in row.iter_mut().zip(&stencil.coverage.as_raw()[source]) {
                *pixel = mix[usize::from(coverage) * SHADES / 256][usize::from(*pixel)];
            }
        }
    }

    /// Copies a finished sprite of the same palette: the cheapest way to draw.
    pub fn paste(&mut self, sprite: &Self, corner: (i32, i32)) {
        debug_assert!(std::ptr::eq(self.palette, sprite.palette));
        for (source, row) in self.rows(corner, (sprite.width, sprite.height)) {
            row.copy_from_slice(&sprite.pixels[source]);
        }
    }

    /// A copy of one part.
    pub fn crop(&self, Rect { corner, size }: Rect) -> Self {
        let mut part = Self::new(size, self.palette, Ink(0));
        part.paste(self, (-corner.0, -corner.1));
        part
    }

    pub fn png(&self) -> Vec<u8> {
        let data = bands::compress(&self.pixels, self.width);
        let mut bytes = Vec::with_capacity(data.len() + 1_024);
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.rgb());
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &data))
            .expect("a canvas with an area encodes into memory");
        bytes
    }

    /// The visible part of each row of a rectangle, with the same part's range in a buffer of
    /// the rectangle's own size.
    fn rows(
        &mut self,
        corner: (i32, i32),
        size: (usize, usize),
    ) -> impl Iterator<Item = (Range<usize>, &mut [u8])> {
        let clip = |start: i32, length: usize, most: usize| {
            let edge = |at: i32| at.clamp(0, most as i32) as usize;
            edge(start)..edge(start + length as i32)
        };
        let (across, down) =
            (clip(corner.0, size.0, self.width), clip(corner.1, size.1, self.height));
        let count = if across.is_empty() { 0 } else { down.len() };
        let rows = self.pixels.chunks_exact_mut(self.width).enumerate();
        rows.skip(down.start).take(count).map(move |(y, row)| {
            let start =
                (y as i32 - corner.1) as usize * size.0 + (across.start as i32 - corner.0) as usize;
            (start..start + across.len(), &mut row[across.clone()])
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;

    static GREYS: LazyLock<Palette> =
        LazyLock::new(|| Palette::new(&[0xff_ffff, 0x00_0000], &[(Ink(0), Ink(1))]));

    #[test]
    fn a_disc_is_solid_inside_and_smooth_at_its_edge() {
        let mut canvas = Canvas::new((20, 20), &GREYS, Ink(0));
        canvas.draw(&Stencil::disc((10.0, 10.0), 7.0), Ink(1));
        assert_eq!((canvas.pixels[0], canvas.pixels[210]), (0, 1));
        assert!(canvas.pixels.iter().any(|&pixel| pixel > 1));
    }

    #[test]
    fn drawing_past_the_edges_is_clipped() {
        let mut canvas = Canvas::new((3, 2), &GREYS, Ink(0));
        let sprite = Canvas::new((2, 2), &GREYS, Ink(1));
        for corner in [(-1, -1), (2, 1), (9, 0), (-9, 0), (0, -9)] {
            canvas.paste(&sprite, corner);
        }
        assert_eq!(canvas.pixels, [1, 0, 0, 0, 0, 1]);
    }

    #[test]
    fn a_png_decodes_to_the_colours_drawn() {
        let mut canvas = Canvas::new((2, 1), &GREYS, Ink(0));
        canvas.fill((1, 0), (1, 1), Ink(1));
        let decoded = image::load_from_memory(&canvas.png()).unwrap().into_rgb8();
        assert_eq!(decoded.as_raw(), &[255, 255, 255, 0, 0, 0]);
    }
}
