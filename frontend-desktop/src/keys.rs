//! What a key stands for, on any layout.

use leveret_core::viewer::Control;
use winit::event::KeyEvent;
use winit::keyboard::KeyCode::{self, *};
use winit::keyboard::{Key, NamedKey, PhysicalKey};

/// Each way to pan has an arrow and a letter. They are matched by position, and act for as long as they are held.
pub(crate) const PANS: [(KeyCode, KeyCode, Control); 4] = [
    (ArrowUp, KeyW, Control::Up),
    (ArrowDown, KeyS, Control::Down),
    (ArrowLeft, KeyA, Control::Left),
    (ArrowRight, KeyD, Control::Right),
];

const DIGITS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

/// These keys type the letters from A to Z, and then two brackets, on an American keyboard.
#[rustfmt::skip]
const LETTERS: [KeyCode; 28] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    BracketLeft, BracketRight,
];

pub(crate) fn pan_at(key: PhysicalKey) -> Option<Control> {
    PANS.iter().find(|pan| key == pan.0 || key == pan.1).map(|pan| pan.2)
}

/// The digit at this place in the top row, whatever it types with Shift or on a French layout.
pub(crate) fn digit_at(key: PhysicalKey) -> Option<char> {
    DIGITS.iter().zip('0'..='9').find(|(code, _)| key == **code).map(|(_, digit)| digit)
}

/// The character that a key types, if it is one that shows.
pub(crate) fn typed(event: &KeyEvent) -> Option<char> {
    event.logical_key.to_text()?.chars().next().filter(|letter| !letter.is_control())
}

/// The character by which the controls know a key. On a layout with no Latin letters, that goes by its position.
pub(crate) fn meant(event: &KeyEvent) -> Option<char> {
    let letter = match event.logical_key {
        Key::Named(NamedKey::ArrowUp) => '↑',
        Key::Named(NamedKey::ArrowDown) => '↓',
        Key::Named(NamedKey::ArrowLeft) => '←',
        Key::Named(NamedKey::ArrowRight) => '→',
        Key::Named(NamedKey::Delete) => '\u{7f}',
        ref key => key.to_text()?.chars().next()?,
    };
    let mut positions = LETTERS.iter().zip(('a'..='z').chain(['[', ']']));
    let latin = positions.find(|(code, _)| event.physical_key == **code).map(|(_, latin)| latin);
    Some(latin.filter(|_| !letter.is_ascii()).unwrap_or(letter.to_ascii_lowercase()))
}
