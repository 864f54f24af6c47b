use image::{Rgb, RgbImage};

use super::{Canvas, Stencil};

/// A finished picture, drawn over in colours that its palette lacks. It costs several times as
/// much to encode, so it is for pictures that are seldom asked for.
pub struct Overlay(RgbImage);

impl Overlay {
    pub fn on(canvas: &Canvas) -> Self {
        let colours = canvas.palette.rgb().as_chunks::<3>().0;
        let pixels = canvas.pixels.iter().flat_map(|&index| colours[usize::from(index)]).collect();
        let image = RgbImage::from_raw(canvas.width as u32, canvas.height as u32, pixels);
        Self(image.expect("there are three bytes for each pixel"))
    }

    /// `colour` is `0xRRGGBB`.
    pub fn draw(&mut self, stencil: &Stencil, colour: u32) {
        let [_, over @ ..] = colour.to_be_bytes();
        for (x, y, coverage) in stencil.coverage.enumerate_pixels() {
            let (x, y) =
                (x.wrapping_add_signed(stencil.corner.0), y.wrapping_add_signed(stencil.corner.1));
            if let Some(Rgb(pixel)) = self.0.get_pixel_mut_checked(x, y) {
                let part = u32::from(coverage.0[0]);
                for (under, over) in pixel.iter_mut().zip(over) {
                    *under =
                        ((u32::from(*under) * (255 - part) + u32::from(over) * part) / 255) as u8;
                }
            }
        }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.0))
            .expect("a picture encodes into memory");
        bytes
    }
}
