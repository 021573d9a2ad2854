//! Reading a user's PNG.

use std::io::Cursor;

/// Straight red, green, blue and alpha, row by row.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub(crate) fn decode(bytes: &[u8], max_side: u32) -> Result<Self, String> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let unreadable = |error: png::DecodingError| format!("it is not a sound PNG: {error}");
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        if width.max(height) > max_side {
            return Err(format!(
                "it is {width} by {height} pixels, and the limit is {max_side} a side"
            ));
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
        let pixels =
            samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(|pixel| {
                match *pixel {
                    [red, green, blue, alpha] => [red, green, blue, alpha],
                    [grey, alpha] => [grey, grey, grey, alpha],
                    _ => unreachable!("the decoder adds alpha to every image"),
                }
            });
        Ok(Self {
            width: frame.width as u16,
            height: frame.height as u16,
            pixels: pixels.collect(),
        })
    }
}
