//! Sends the rasteriser's pixels to any embedded-graphics display.

use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_graphics_core::pixelcolor::raw::RawU16;
use embedded_graphics_core::prelude::{DrawTarget, Point, Size};
use embedded_graphics_core::primitives::Rectangle;
use leveret_core::render::{Area, Picture, Rgb565Le, paint_strips};

/// Sends one rectangle of a picture, a strip at a time.
pub fn send<D: DrawTarget<Color = Rgb565>>(
    display: &mut D,
    picture: &dyn Picture,
    area: Area,
    strip: &mut [[u8; 2]],
) -> Result<(), D::Error> {
    let mut sent = Ok(());
    paint_strips::<Rgb565Le>(picture, area, strip, |piece, pixels| {
        let window = Rectangle::new(
            Point::new(piece.x(), piece.y()),
            Size::new(piece.width() as u32, piece.height() as u32),
        );
        let colours = pixels.iter().map(|&pixel| RawU16::new(u16::from_le_bytes(pixel)).into());
        if sent.is_ok() {
            sent = display.fill_contiguous(&window, colours);
        }
    });
    sent
}
