//! The colours of play mode, which match the viewer's panels.

use leveret_core::render::Colour;

pub(super) const PANEL: Colour = Colour::hex(0x12_1714);
pub(super) const TEXT: Colour = Colour::hex(0xEE_F0E8);
pub(super) const FAINT: Colour = Colour::hex(0x9C_A894);
/// This marks a selection, a move, and a button that is on.
pub(super) const ACCENT: Colour = Colour::hex(0xC8_FF9B);
/// This marks an attack, and a defeat.
pub(super) const HOSTILE: Colour = Colour::hex(0xFF_8C78);
