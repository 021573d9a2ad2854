//! A battle as a GIF.

use std::io;

use leveret_core::render::Picture;

use super::still::to_rgba;

/// A looping GIF, built in memory a frame at a time.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    frames: usize,
}

impl Animation {
    /// An animation takes no more frames once it has this many bytes.
    pub const MAX_BYTES: usize = 256 << 20;
    /// Each frame lasts this many hundredths of a second.
    const DELAY: u16 = 5;
    /// This trades the palette's quality for speed, from 1 (best) to 30 (fastest).
    const COARSENESS: i32 = 20;

    /// An animation of this size, at 20 frames a second.
    pub fn new(width: u16, height: u16) -> io::Result<Self> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, frames: 0 })
    }

    /// Adds a frame, unless the animation [is full](Self::is_full).
    pub fn add(&mut self, picture: &dyn Picture) -> io::Result<()> {
        if self.is_full() {
            return Ok(());
        }
        let screen = picture.screen();
        let mut pixels = to_rgba(picture);
        let mut frame = gif::Frame::from_rgba_speed(
            screen.width() as u16,
            screen.height() as u16,
            pixels.as_flattened_mut(),
            Self::COARSENESS,
        );
        frame.delay = Self::DELAY;
        self.frames += 1;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// The number of frames so far.
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// Whether it has reached [`MAX_BYTES`](Self::MAX_BYTES).
    pub fn is_full(&self) -> bool {
        self.encoder.get_ref().len() >= Self::MAX_BYTES
    }

    /// Ends the animation, and returns the bytes of its file.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}

impl std::fmt::Debug for Animation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Animation").field("frames", &self.frames).finish_non_exhaustive()
    }
}
