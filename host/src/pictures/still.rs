//! One picture, as pixels or as a PNG.

use std::io::{self, Write};

use leveret_core::render::{Picture, Rgba8888, Surface, paint_strips};

/// A whole picture as red, green, blue and alpha, row by row.
pub fn to_rgba(picture: &dyn Picture) -> Vec<[u8; 4]> {
    let screen = picture.screen();
    let mut pixels = vec![[0; 4]; screen.width() as usize * screen.height() as usize];
    Surface::<Rgba8888>::new(&mut pixels, screen).paint(picture);
    pixels
}

/// Writes a picture as a PNG. It is drawn in strips, so that any size takes little memory.
pub fn write_png(out: impl Write, picture: &dyn Picture) -> io::Result<()> {
    const STRIP_PIXELS: usize = 1 << 20;
    let screen = picture.screen();
    let width = screen.width() as usize;
    let mut encoder = png::Encoder::new(out, width as u32, screen.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    let mut strip = vec![[0; 4]; (width * screen.height() as usize).min(STRIP_PIXELS)];
    let mut write_row = |row: &[[u8; 4]]| {
        let rgb: Vec<_> = row.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        rows.write_all(rgb.as_flattened())
    };
    let mut written = Ok(());
    paint_strips::<Rgba8888>(picture, screen, &mut strip, |_, pixels| {
        if written.is_ok() {
            written = pixels.chunks(width).try_for_each(&mut write_row);
        }
    });
    written?;
    rows.finish()?;
    Ok(writer.finish()?)
}
