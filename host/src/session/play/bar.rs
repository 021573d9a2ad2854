//! The bar of buttons that a window draws. A page has buttons of its own.

use leveret_core::render::{Area, Pen, TextStyle};
use leveret_core::viewer::{Panels, Viewer};

use super::colours::{ACCENT, FAINT, PANEL, TEXT};
use super::keys::{ENTER, ESCAPE, PAUSE, RESTART};
use super::panels::PlayButton;

/// A row holds this many buttons on a narrow screen.
const NARROW_COLUMNS: i32 = 10;

/// Whether the panels are drawn in the picture. A page has elements for them, and its module is spared the code.
#[inline(always)]
pub(in crate::session) fn is_drawn(viewer: &Viewer<Vec<u64>>) -> bool {
    !cfg!(small_module) && viewer.panels().contains(Panels::BUTTONS)
}

/// How many rows of buttons a viewer should leave room for. Every stage has the same, so that the panels stay put.
pub(super) fn rows(viewer: &Viewer<Vec<u64>>) -> u8 {
    let is_narrow = viewer.camera().screen().width() < 75 * viewer.text_style().size();
    if !is_drawn(viewer) { 0 } else { 1 + u8::from(is_narrow) }
}

/// The buttons, each with its place.
pub(super) fn layout(buttons: &[PlayButton], viewer: &Viewer<Vec<u64>>) -> Vec<(PlayButton, Area)> {
    let rows = i32::from(rows(viewer));
    let bar = viewer.button_bar();
    let count = buttons.len() as i32;
    let columns = if rows > 1 { count.min(NARROW_COLUMNS) } else { count }.max(1);
    let width = (bar.width() / columns).min(13 * viewer.text_style().size());
    let height = bar.height() / if count > columns { rows } else { 1 };
    let left = (bar.width() - columns * width) / 2;
    let place = |index: i32| {
        let cell = Area::new(
            left + index % columns * width,
            bar.y() + index / columns * height,
            width,
            height,
        );
        cell.grown(-viewer.text_style().size() / 7)
    };
    (0..).zip(buttons).map(|(index, button)| (button.clone(), place(index))).collect()
}

pub(in crate::session) fn draw(
    pen: &mut Pen<'_>,
    button: &PlayButton,
    area: Area,
    style: TextStyle,
    is_pointed_at: bool,
) {
    let (ink, share) = match button.is_on {
        _ if !button.is_enabled => (PANEL.mixed(TEXT, 90), 30),
        Some(true) => (ACCENT, 70),
        _ if is_pointed_at => (TEXT, 56),
        _ => (TEXT, 26),
    };
    pen.fill(area, PANEL.mixed(ink, share));
    let upper = Area::new(area.x() + 2, area.y(), area.width() - 4, area.height() * 5 / 8);
    let lower = Area::new(
        upper.x(),
        area.y() + area.height() * 9 / 16,
        upper.width(),
        area.height() * 7 / 16,
    );
    let names = [(PAUSE, "Space"), (RESTART, "Backspace"), (ENTER, "Enter"), (ESCAPE, "Escape")];
    let name = names.iter().find(|name| name.0 == button.key);
    let letter = button.key.to_ascii_uppercase().to_string();
    pen.write_centred(upper, style, ink, &button.label);
    pen.write_centred(
        lower,
        style.with_size(style.size() * 5 / 7),
        FAINT,
        name.map_or(&letter, |name| name.1),
    );
}
