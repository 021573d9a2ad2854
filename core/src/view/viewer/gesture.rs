//! The pointer's position, and the click or drag that is in progress.

use super::controls::{Button, Control};
use crate::base::math::Point;

#[derive(Clone, Debug, Default)]
pub(super) struct Pointer {
    pub at: (i32, i32),
    pub gesture: Option<Gesture>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    pub button: Button,
    pub kind: GestureKind,
    pub from: (i32, i32),
    /// The gesture began at this point of the map.
    pub start: Point,
    pub is_drag: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum GestureKind {
    Pan,
    Box,
    Send,
    Minimap,
    Timeline,
    Control(Control),
}
