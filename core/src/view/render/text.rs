//! Text in a font of the caller's, or else in the small font of capitals.

use super::area::Area;
use super::colour::Colour;
use super::font;
use super::pen::{Pen, Primitive};

/// Sets one line of text, and shows the result how much ink each pixel has, from 0 to 255, row by row.
///
/// There must be [`TextStyle::rows`] rows, each as long as the line is wide. It is called for each line in
/// each frame, so it should keep what it has set.
pub type Typesetter = fn(&str, TextStyle, &mut dyn FnMut(&[u8]));

/// What text is written in. The core has only the small font; `leveret-host` has the machine's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Font(Option<Typesetter>);

impl Font {
    /// Capitals of 5 by 7 pixels, the same on every platform. What is not ASCII shows as a box.
    pub const SMALL: Self = Self(None);

    /// The font in which `typesetter` sets text.
    pub const fn new(typesetter: Typesetter) -> Self {
        Self(Some(typesetter))
    }

    /// This font at a size in pixels. The small font takes the multiple of 7 below it.
    pub const fn at(self, size: u16) -> TextStyle {
        TextStyle { font: self, size, is_monospaced: false }
    }

    pub(crate) const fn is_small(self) -> bool {
        self.0.is_none()
    }
}

/// A font at a size.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    font: Font,
    size: u16,
    is_monospaced: bool,
}

impl TextStyle {
    /// The size in pixels, which is the font's em.
    pub const fn size(self) -> i32 {
        self.size as i32
    }

    /// Whether all letters are to be equally wide, as in a quotation from a file.
    pub const fn is_monospaced(self) -> bool {
        self.is_monospaced
    }

    /// How many rows of pixels a [`Typesetter`] gives.
    pub const fn rows(self) -> i32 {
        self.size() * 3 / 2 + 1
    }

    /// How many of those rows lie above the baseline.
    pub const fn baseline(self) -> i32 {
        self.size() * 9 / 8
    }

    /// The same font at another size.
    #[must_use]
    pub const fn with_size(self, size: i32) -> Self {
        Self { size: size as u16, ..self }
    }

    pub(crate) const fn with_monospacing(self, is_monospaced: bool) -> Self {
        Self { is_monospaced, ..self }
    }

    /// How wide [`Pen::write`] writes a line.
    pub fn width(self, text: &str) -> i32 {
        let Some(typeset) = self.font.0 else { return Pen::text_width(text, self.small_scale()) };
        let mut width = 0;
        typeset(text, self, &mut |ink| width = ink.len() as i32 / self.rows());
        width
    }

    fn small_scale(self) -> u8 {
        (self.size() / font::HEIGHT).clamp(1, 255) as u8
    }
}

impl Pen<'_> {
    /// Writes one line in a box as high as the style's size, from its top left corner, and gives the x at which it ends.
    pub fn write(&mut self, x: i32, y: i32, style: TextStyle, colour: Colour, text: &str) -> i32 {
        let Some(typeset) = style.font.0 else {
            return self.text(x, y, style.small_scale(), colour, text);
        };
        let top = y + style.size() * 7 / 8 - style.baseline();
        let signature = xxhash_rust::xxh64::xxh64(text.as_bytes(), style.is_monospaced.into());
        let mut end = x;
        typeset(text, style, &mut |ink| {
            let bounds = Area::new(x, top, ink.len() as i32 / style.rows(), style.rows());
            self.submit(bounds, &Primitive::Text { ink, signature, colour });
            end = bounds.right;
        });
        end
    }

    /// Does the same about the middle of an area. A line that is too wide for it is written smaller.
    pub fn write_centred(&mut self, area: Area, style: TextStyle, colour: Colour, text: &str) {
        let width = style.width(text).max(1);
        let style = style.with_size(style.size() * area.width().min(width) / width);
        let x = area.left + (area.width() - style.width(text)) / 2;
        self.write(x, area.top + (area.height() - style.size()) / 2, style, colour, text);
    }
}
