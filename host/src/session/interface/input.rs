//! The keys and clicks that a game's interface is offered.

use leveret_core::Point;
use leveret_core::viewer::Button;

/// The modifier keys that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeldKeys {
    /// Whether Shift is held.
    pub shift: bool,
    /// Whether Control is held, or Command on a Mac.
    pub control: bool,
    /// Whether Alt is held, or Option on a Mac.
    pub alt: bool,
}

/// A key that went down, or a button that stands for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyPress {
    /// The key's character, in lower case. A key of the top row is its digit, whatever it types.
    /// The arrows are `↑`, `↓`, `←` and `→`. Enter, Escape, Backspace and Delete are their ASCII codes.
    pub key: char,
    /// The keys that were held with it.
    pub held: HeldKeys,
}

/// A click or a tap on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Click {
    /// [`Primary`](Button::Primary) for the left button or a finger, or else [`Secondary`](Button::Secondary).
    pub button: Button,
    /// The point of the map under the pointer.
    pub place: Point,
    /// The keys that were held with it.
    pub held: HeldKeys,
}
