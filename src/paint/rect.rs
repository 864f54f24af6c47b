/// An upright rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The top left one.
    pub corner: (i32, i32),
    pub size: (u32, u32),
}

impl Rect {
    pub fn around((x, y): (i32, i32), size: (u32, u32)) -> Self {
        Self { corner: (x - size.0 as i32 / 2, y - size.1 as i32 / 2), size }
    }
}
