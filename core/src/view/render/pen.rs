//! Pictures draw with a [`Pen`]. It emits *primitives*: small values that can be painted, or only
//! hashed to learn whether anything changed.

use core::fmt;
use core::fmt::Write;

use super::area::Area;
use super::art::Blob;
use super::camera::{SUBPIXELS, Subpixel};
use super::colour::Colour;
use super::font;
use super::theme::Image;

/// Something that can be drawn.
pub trait Picture {
    /// The whole screen, with its top left pixel at the origin.
    fn screen(&self) -> Area;

    /// Covers every pixel of [`Pen::clip`]. It may be called for many parts of one frame, and must
    /// draw the same each time; what lies outside the clip may be left out.
    fn draw(&self, pen: &mut Pen<'_>);
}

/// A pose places a piece of art. Its radius is in subpixels.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub centre: Subpixel,
    pub radius: i32,
    pub facing: u8,
}

/// The shading says how a piece of art is coloured.
#[derive(Clone, Copy)]
pub(crate) enum Shading {
    /// The art is drawn normally, with this colour for its tinted parts.
    Tinted(Colour),
    /// The art is tinted, and lit up by a hit.
    Flashing(Colour),
    /// The art is dark, with an edge of this colour.
    Dead(Colour),
}

#[derive(Clone, Copy)]
pub(crate) enum Primitive<'a> {
    Fill {
        colour: Colour,
        opacity: u32,
    },
    /// A ring is the part of a disc that is more than `inner` from its centre.
    Ring {
        centre: Subpixel,
        inner: i32,
        outer: i32,
        colour: Colour,
    },
    Line {
        from: Subpixel,
        to: Subpixel,
        half_width: i32,
        colour: Colour,
    },
    Glyph {
        rows: [u8; font::HEIGHT as usize],
        scale: i32,
        colour: Colour,
    },
    /// A line in a font of the caller's. It has a byte of ink for each pixel of its bounds.
    Text {
        ink: &'a [u8],
        signature: u64,
        colour: Colour,
    },
    Art {
        blobs: &'static [Blob],
        pose: Pose,
        shading: Shading,
    },
    Image {
        image: Image<'a>,
        pose: Pose,
        shading: Shading,
    },
}

/// A sink takes primitives, each with the pixels that it may touch.
pub(crate) trait Sink {
    fn submit(&mut self, bounds: Area, primitive: &Primitive<'_>);
}

/// Draws shapes and text, in pixels of the whole screen.
pub struct Pen<'a> {
    pub(super) clip: Area,
    pub(super) sink: &'a mut dyn Sink,
}

impl Pen<'_> {
    /// The part of the screen that is being drawn.
    pub fn clip(&self) -> Area {
        self.clip
    }

    /// Whether any of `area` is being drawn.
    #[inline]
    pub fn sees(&self, area: Area) -> bool {
        !self.clip.intersection(area).is_empty()
    }

    /// Fills a rectangle.
    #[inline]
    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.shade(area, colour, 256);
    }

    /// Lays `opacity` 256ths of a colour over a rectangle.
    #[inline]
    pub fn shade(&mut self, area: Area, colour: Colour, opacity: u32) {
        self.submit(area, &Primitive::Fill { colour, opacity });
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Area, colour: Colour) {
        let inner = area.grown(-1);
        let width = area.width();
        let height = area.height();
        for (x, y, width, height) in [
            (area.left, area.top, width, 1),
            (area.left, inner.bottom, width, 1),
            (area.left, area.top, 1, height),
            (inner.right, area.top, 1, height),
        ] {
            self.fill(Area::new(x, y, width, height).intersection(area), colour);
        }
    }

    /// Draws a smooth line with round ends, between the middles of two pixels.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), width: u8, colour: Colour) {
        self.stroke(
            Subpixel::of_pixel(from.0, from.1),
            Subpixel::of_pixel(to.0, to.1),
            i32::from(width) * SUBPIXELS / 2,
            colour,
        );
    }

    /// Writes one line in capitals 5 by 7 times `scale`, from its top left corner, and gives the x
    /// at which it ends. What is not ASCII shows as a box.
    pub fn text(&mut self, x: i32, y: i32, scale: u8, colour: Colour, text: &str) -> i32 {
        let whole = Area::new(x, y, Self::text_width(text, scale), font::HEIGHT * i32::from(scale));
        if self.sees(whole) {
            let scale = i32::from(scale);
            for (index, letter) in
                (0..).zip(text.chars()).take((whole.width() / (font::ADVANCE * scale)) as usize)
            {
                let bounds = Area::new(
                    whole.left + index * font::ADVANCE * scale,
                    whole.top,
                    font::WIDTH * scale,
                    whole.height(),
                );
                self.submit(bounds, &Primitive::Glyph { rows: font::glyph(letter), scale, colour });
            }
        }
        whole.right
    }

    /// How wide [`text`](Self::text) writes this.
    pub fn text_width(text: &str, scale: u8) -> i32 {
        text.chars().take(1 << 16).count() as i32 * font::ADVANCE * i32::from(scale)
    }

    pub(crate) fn stroke(&mut self, from: Subpixel, to: Subpixel, half_width: i32, colour: Colour) {
        self.submit(
            Area::spanning(from.pixel(), to.pixel()).grown(half_width / SUBPIXELS + 2),
            &Primitive::Line { from, to, half_width, colour },
        );
    }

    #[inline]
    pub(crate) fn ring(&mut self, centre: Subpixel, inner: i32, outer: i32, colour: Colour) {
        self.submit(disc_bounds(centre, outer), &Primitive::Ring { centre, inner, outer, colour });
    }

    #[inline]
    pub(crate) fn disc(&mut self, centre: Subpixel, radius: i32, colour: Colour) {
        self.ring(centre, 0, radius, colour);
    }

    /// Draws a piece of art, which must stay within twice its radius.
    #[inline]
    pub(super) fn art(&mut self, blobs: &'static [Blob], pose: Pose, shading: Shading) {
        self.submit(
            disc_bounds(pose.centre, 2 * pose.radius),
            &Primitive::Art { blobs, pose, shading },
        );
    }

    pub(super) fn image(&mut self, image: Image<'_>, pose: Pose, shading: Shading) {
        self.submit(
            disc_bounds(pose.centre, 2 * pose.radius),
            &Primitive::Image { image, pose, shading },
        );
    }

    #[inline]
    pub(super) fn submit(&mut self, bounds: Area, primitive: &Primitive<'_>) {
        if self.sees(bounds) {
            self.sink.submit(bounds, primitive);
        }
    }
}

/// Returns the pixels that a disc and its soft edge can touch.
#[inline]
pub(super) fn disc_bounds(centre: Subpixel, radius: i32) -> Area {
    let near = |at: i32| (at - radius).div_euclid(SUBPIXELS);
    let far = |at: i32| (at + radius).div_euclid(SUBPIXELS) + 1;
    Area { left: near(centre.x), top: near(centre.y), right: far(centre.x), bottom: far(centre.y) }
}

impl fmt::Debug for Pen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pen").field("clip", &self.clip).finish_non_exhaustive()
    }
}

/// This line of text needs no heap.
pub(crate) type TextLine = heapless::String<96>;

/// Formats as much of the text as fits in a line.
pub(crate) fn text_line(text: fmt::Arguments<'_>) -> TextLine {
    struct Truncating(TextLine);
    impl Write for Truncating {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().try_for_each(|letter| self.0.push(letter)).map_err(|_| fmt::Error)
        }
    }
    let mut line = Truncating(TextLine::new());
    // An error only means that the rest did not fit.
    let _ = line.write_fmt(text);
    line.0
}
