//! Decodes a user's PNG.

/// A bitmap holds RGBA pixels, row by row. Its alpha is not premultiplied.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn decode(bytes: &[u8], max_side: u32) -> Result<Self, String> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let unreadable = |error: png::DecodingError| format!("it is not a sound PNG: {error}");
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        check_size(width, height, max_side)?;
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

    /// Decodes with a small decoder, since the full one would be a sixth of the page's download.
    /// Files that it would get wrong are refused.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn decode(bytes: &[u8], max_side: u32) -> Result<Self, String> {
        let unreadable = |error: minipng::Error| match error {
            minipng::Error::UnsupportedInterlace => "a page cannot read a PNG that is interlaced",
            _ => "it is not a sound PNG",
        };
        let header = minipng::decode_png_header(bytes).map_err(unreadable)?;
        check_size(header.width(), header.height(), max_side)?;
        let mut before_pixels = bytes.windows(4).take_while(|name| name != b"IDAT");
        if header.color_type() != minipng::ColorType::Indexed
            && before_pixels.any(|name| name == b"tRNS")
        {
            return Err(
                "a page cannot read a PNG with a colour key; save it with an alpha channel".into(),
            );
        }
        let mut samples = vec![0; header.required_bytes_rgba8bpc()];
        let mut image = minipng::decode_png(bytes, &mut samples).map_err(unreadable)?;
        image.convert_to_rgba8bpc().map_err(unreadable)?;
        Ok(Self {
            width: header.width() as u16,
            height: header.height() as u16,
            pixels: image.pixels().as_chunks().0.into(),
        })
    }
}

fn check_size(width: u32, height: u32, max_side: u32) -> Result<(), String> {
    if width.max(height) > max_side {
        return Err(format!(
            "it is {width} by {height} pixels, and the limit is {max_side} a side"
        ));
    }
    Ok(())
}
