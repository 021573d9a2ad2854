//! The pointer's position, the click or drag that is in progress, and the mark that the last one left.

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

/// The place or the line of the last order. It shows for a second of the battle's time, and so for as long as a pause lasts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marker {
    pub from: Point,
    pub to: Point,
    pub tick: u64,
}
