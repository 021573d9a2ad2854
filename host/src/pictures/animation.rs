//! A battle as a GIF.

use std::io::{self, Write};

use leveret_core::render::Picture;

use super::still::to_rgba;

/// A looping GIF, built a frame at a time: in memory, or [into a writer](Self::writing_to).
pub struct Animation<W: Write = Vec<u8>> {
    encoder: gif::Encoder<Counted<W>>,
    frames: usize,
}

/// This writer counts the bytes that pass through it.
struct Counted<W> {
    out: W,
    bytes: usize,
}

impl<W: Write> Write for Counted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).inspect(|written| self.bytes += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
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
        Self::writing_to(Vec::new(), width, height)
    }
}

impl<W: Write> Animation<W> {
    /// As [`new`](Animation::new), but each frame goes straight to `out`.
    pub fn writing_to(out: W, width: u16, height: u16) -> io::Result<Self> {
        let out = Counted { out, bytes: 0 };
        let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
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
            Animation::COARSENESS,
        );
        frame.delay = Animation::DELAY;
        self.frames += 1;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// The number of frames so far.
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// Whether it has reached [`MAX_BYTES`](Animation::MAX_BYTES).
    pub fn is_full(&self) -> bool {
        self.encoder.get_ref().bytes >= Animation::MAX_BYTES
    }

    /// Ends the animation, and returns the bytes of its file, or its writer.
    pub fn finish(self) -> io::Result<W> {
        Ok(self.encoder.into_inner().map_err(io::Error::other)?.out)
    }
}

impl<W: Write> std::fmt::Debug for Animation<W> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Animation").field("frames", &self.frames).finish_non_exhaustive()
    }
}
