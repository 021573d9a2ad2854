//! One picture, as pixels or as a PNG.

use std::io::{self, Write};

use leveret_core::render::{Picture, Rgba8888, Surface};

/// A whole picture as red, green, blue and alpha, row by row.
pub fn to_rgba(picture: &dyn Picture) -> Vec<[u8; 4]> {
    let screen = picture.screen();
    let mut pixels = vec![[0; 4]; screen.width() as usize * screen.height() as usize];
    Surface::<Rgba8888>::new(&mut pixels, screen).paint(picture);
    pixels
}

/// Writes a picture as a PNG.
pub fn write_png(out: impl Write, picture: &dyn Picture) -> io::Result<()> {
    let mut encoder =
        png::Encoder::new(out, picture.screen().width() as u32, picture.screen().height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> =
        to_rgba(picture).into_iter().flat_map(|[red, green, blue, _]| [red, green, blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}
