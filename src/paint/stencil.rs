use image::GrayImage;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

/// A place in a picture, in pixels from the top left.
pub type Spot = (f32, f32);

/// A smooth shape with no colour. Making one costs far more than stamping it, so shapes that
/// recur are made once, around `(0, 0)`, and stamped where they are needed.
#[derive(Clone, Default)]
pub struct Stencil {
    pub(super) corner: (i32, i32),
    pub(super) coverage: GrayImage,
}

impl Stencil {
    pub fn disc(centre: Spot, radius: f32) -> Self {
        Self::filled(PathBuilder::from_circle(centre.0, centre.1, radius))
    }

    /// `radius` runs to the middle of the line.
    pub fn ring(centre: Spot, radius: f32, width: f32) -> Self {
        Self::stroked(PathBuilder::from_circle(centre.0, centre.1, radius), width)
    }

    /// A rectangle of `size` with rounded corners.
    pub fn tile(centre: Spot, size: Spot, rounding: f32) -> Self {
        Self::filled(rounded(centre, size, rounding))
    }

    /// The outline of a [`Stencil::tile`].
    pub fn frame(centre: Spot, size: Spot, rounding: f32, width: f32) -> Self {
        Self::stroked(rounded(centre, size, rounding), width)
    }

    pub fn polygon(corners: &[Spot]) -> Self {
        Self::filled(through(corners))
    }

    /// A line through `spots`, with round ends and corners.
    pub fn line(spots: &[Spot], width: f32) -> Self {
        Self::stroked(through(spots), width)
    }

    /// A line through `spots` whose head has its tip on the last one.
    pub fn arrow(spots: &[Spot], width: f32) -> [Self; 2] {
        let [.., from, tip] = *spots else { return Default::default() };
        let length = (tip.0 - from.0).hypot(tip.1 - from.1).max(f32::EPSILON);
        let (dx, dy) = ((tip.0 - from.0) / length, (tip.1 - from.1) / length);
        let (reach, spread) = ((3.0 * width).min(length), 1.8 * width);
        let neck = (tip.0 - dx * reach, tip.1 - dy * reach);
        let wing = |side: f32| (neck.0 - dy * spread * side, neck.1 + dx * spread * side);
        let shaft = [&spots[..spots.len() - 1], &[neck]].concat();
        [Self::line(&shaft, width), Self::polygon(&[tip, wing(1.0), wing(-1.0)])]
    }

    fn stroked(path: Option<Path>, width: f32) -> Self {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        Self::filled(path.and_then(|path| path.stroke(&stroke, 1.0)))
    }

    /// A shape with no area gives an empty stencil.
    fn filled(path: Option<Path>) -> Self {
        let stencil = path.and_then(|path| {
            let bounds = path.bounds();
            let (left, top) = (bounds.left().floor(), bounds.top().floor());
            let (width, height) =
                ((bounds.right().ceil() - left) as u32, (bounds.bottom().ceil() - top) as u32);
            let mut mask = Mask::new(width, height)?;
            mask.fill_path(&path, FillRule::Winding, true, Transform::from_translate(-left, -top));
            let coverage = GrayImage::from_raw(width, height, mask.take())?;
            Some(Self { corner: (left as i32, top as i32), coverage })
        });
        stencil.unwrap_or_default()
    }
}

fn through(spots: &[Spot]) -> Option<Path> {
    let (first, rest) = spots.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.0, first.1);
    for spot in rest {
        path.line_to(spot.0, spot.1);
    }
    path.finish()
}

fn rounded(centre: Spot, size: Spot, rounding: f32) -> Option<Path> {
    let (left, right) = (centre.0 - size.0 / 2.0, centre.0 + size.0 / 2.0);
    let (top, bottom) = (centre.1 - size.1 / 2.0, centre.1 + size.1 / 2.0);
    let mut path = PathBuilder::new();
    path.move_to(left + rounding, top);
    path.line_to(right - rounding, top);
    path.quad_to(right, top, right, top + rounding);
    path.line_to(right, bottom - rounding);
    path.quad_to(right, bottom, right - rounding, bottom);
    path.line_to(left + rounding, bottom);
    path.quad_to(left, bottom, left, bottom - rounding);
    path.line_to(left, top + rounding);
    path.quad_to(left, top, left + rounding, top);
    path.close();
    path.finish()
}
