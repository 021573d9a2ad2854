//! Sets a line with cosmic-text, which finds a font for each script and shapes it.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::{Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache};
use leveret_core::render::TextStyle;

fn fonts() -> MutexGuard<'static, FontSystem> {
    static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| Mutex::new(FontSystem::new()));
    FONTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn has_fonts() -> bool {
    !fonts().db().is_empty()
}

pub(super) fn set(text: &str, style: TextStyle) -> Vec<u8> {
    let fonts = &mut *fonts();
    let size = style.size().max(1) as f32;
    let family = if style.is_monospaced() { Family::Monospace } else { Family::SansSerif };
    let mut buffer = Buffer::new(fonts, Metrics::new(size, size));
    buffer.set_text(text, &Attrs::new().family(family), Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    let Some(line) = buffer.layout_runs().next() else { return Vec::new() };
    let width = line.line_w.ceil() as i32;
    let drop = style.baseline() - line.line_y as i32;

    let mut ink = vec![0; (width * style.rows()) as usize];
    buffer.draw(fonts, &mut SwashCache::new(), Color::rgb(0, 0, 0), |x, y, _, _, colour| {
        if (0..width).contains(&x) && (0..style.rows()).contains(&(y + drop)) {
            let pixel = &mut ink[((y + drop) * width + x) as usize];
            *pixel = colour.a().saturating_add(*pixel);
        }
    });
    ink
}
