//! Text in the machine's own fonts.

#[cfg(all(feature = "fonts", not(target_arch = "wasm32")))]
mod system;

use std::sync::{Mutex, PoisonError};

use leveret_core::render::{Font, TextStyle};

/// Once this many lines are kept, the one that has gone longest unused is dropped.
const KEPT_LINES: usize = 512;
/// A line is cut to this many bytes, which is more than any screen shows.
const LONGEST_LINE: usize = 1024;

/// The font that pictures and viewers write in: the machine's own, for any script that it has a font for.
///
/// It is the core's small font on a machine with no fonts, without the feature `fonts`, and on WebAssembly.
pub fn system_font() -> Font {
    #[cfg(all(feature = "fonts", not(target_arch = "wasm32")))]
    if system::has_fonts() {
        return Font::new(|text, style, show| {
            static LINES: LineCache = LineCache::new(system::set);
            LINES.show(text, style, show);
        });
    }
    Font::SMALL
}

/// Keeps the lines that a slow typesetter has set, since each frame asks for the same ones.
#[doc(hidden)]
#[derive(Debug)]
pub struct LineCache {
    set: fn(&str, TextStyle) -> Vec<u8>,
    /// The line that was last used comes last.
    lines: Mutex<Vec<(u64, Vec<u8>)>>,
}

impl LineCache {
    /// A cache for a function that returns a line's ink, as a [`Typesetter`](leveret_core::render::Typesetter) shows it.
    pub const fn new(set: fn(&str, TextStyle) -> Vec<u8>) -> Self {
        Self { set, lines: Mutex::new(Vec::new()) }
    }

    /// Does a typesetter's job. `show` must not set text itself.
    pub fn show(&self, text: &str, style: TextStyle, show: &mut dyn FnMut(&[u8])) {
        let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
        let seed = 2 * style.size() as u64 + u64::from(style.is_monospaced());
        let key = xxhash_rust::xxh64::xxh64(text.as_bytes(), seed);
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        let ink = match lines.iter().rposition(|line| line.0 == key) {
            Some(index) => lines.remove(index).1,
            None => (self.set)(text, style),
        };
        if lines.len() == KEPT_LINES {
            lines.remove(0);
        }
        show(&ink);
        lines.push((key, ink));
    }
}
