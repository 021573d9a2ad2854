//! A game's own buttons.

use leveret_core::render::Area;

use super::view::View;
use crate::session::play::PlayButton;

/// A button of a game's [interface](super::Interface).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameButton(pub(crate) PlayButton);

impl GameButton {
    /// A button that stands for this key.
    pub fn new(key: char, label: impl Into<String>) -> Self {
        Self(PlayButton {
            key: key.to_ascii_lowercase(),
            label: label.into().into(),
            is_on: None,
            is_enabled: true,
        })
    }

    /// With `false`, it is greyed out and cannot be pressed.
    #[must_use]
    pub fn with_enabled(mut self, is_enabled: bool) -> Self {
        self.0.is_enabled = is_enabled;
        self
    }

    /// Makes it a switch, which is lit while it is on.
    #[must_use]
    pub fn with_on(mut self, is_on: bool) -> Self {
        self.0.is_on = Some(is_on);
        self
    }
}

/// The place of one of a window's buttons. They stand in rows at the foot of the field, clear of the panels in its corners.
pub(super) fn place(index: usize, count: usize, view: &View<'_>) -> Area {
    let size = view.text_style().size();
    let field = view.field();
    let width = 9 * size;
    let height = 3 * size;
    let columns = (field.width() * 3 / 5 / width).clamp(1, count.max(1) as i32);
    let left = (field.width() - columns * width) / 2;
    let row = index as i32 / columns;
    let bottom = field.y() + field.height() - row * height;
    Area::new(left + index as i32 % columns * width, bottom - height, width, height)
        .grown(-size / 7)
}
