//! Buffers of pixels to paint into.

use super::area::Area;
use super::colour::Format;
use super::pen::{Pen, Picture};
use crate::base::simd::{Kernels, Width};

/// Your buffer, which stands for all or part of a screen, row by row.
pub struct Surface<'a, F: Format> {
    pixels: &'a mut [F::Pixel],
    area: Area,
    pub(super) clip: Area,
    pub(super) width: Width,
}

impl<'a, F: Format> Surface<'a, F> {
    /// A buffer that stands for `area`. Rows that it is too short for are left out.
    pub fn new(pixels: &'a mut [F::Pixel], area: Area) -> Self {
        let rows = (pixels.len() / area.width().max(1) as usize).min(area.height() as usize);
        let area = Area::new(area.left, area.top, area.width(), rows as i32);
        Self { pixels, area, clip: area, width: Width::detect(Kernels::Widest) }
    }

    /// Paints all of the picture that the buffer stands for.
    pub fn paint(&mut self, picture: &dyn Picture) {
        self.paint_area(picture, self.area);
    }

    /// Paints one rectangle of the picture, and touches no other pixel.
    pub fn paint_area(&mut self, picture: &dyn Picture, area: Area) {
        self.clip = area.intersection(self.area).intersection(picture.screen());
        if !self.clip.is_empty() {
            picture.draw(&mut Pen { clip: self.clip, sink: self });
        }
    }

    /// Returns the pixels of row `y` in `area`, which must be within the clip and not empty.
    #[inline(always)]
    pub(super) fn row(&mut self, area: Area, y: i32) -> &mut [F::Pixel] {
        let start = (y - self.area.top) as usize * self.area.width() as usize
            + (area.left - self.area.left) as usize;
        &mut self.pixels[start..start + area.width() as usize]
    }
}

impl<F: Format> core::fmt::Debug for Surface<'_, F> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Surface").field("area", &self.area).finish_non_exhaustive()
    }
}

/// Paints a rectangle of a picture through a buffer of any size, a piece at a time, and hands each
/// piece to `send` with its pixels row by row.
pub fn paint_strips<F: Format>(
    picture: &dyn Picture,
    area: Area,
    strip: &mut [F::Pixel],
    mut send: impl FnMut(Area, &[F::Pixel]),
) {
    let area = area.intersection(picture.screen());
    let width = strip.len().min(area.width() as usize);
    let Some(rows) = strip.len().checked_div(width).map(|rows| rows.min(usize::from(u16::MAX)))
    else {
        return;
    };
    for y in (area.top..area.bottom).step_by(rows) {
        for x in (area.left..area.right).step_by(width) {
            let piece = Area::new(x, y, width as i32, rows as i32).intersection(area);
            let pixels = &mut strip[..piece.width() as usize * piece.height() as usize];
            Surface::<F>::new(pixels, piece).paint(picture);
            send(piece, pixels);
        }
    }
}
