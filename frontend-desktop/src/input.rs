//! Translates minifb's keyboard and mouse into the viewer's inputs.

use std::sync::mpsc::{Receiver, Sender, channel};

use leveret_core::Fixed;
use leveret_core::viewer::{Button, Control, Input};
use minifb::{InputCallback, Key, MouseButton, MouseMode, Window};

use crate::show::Show;

/// These keys are matched by position, and act for as long as they are held.
const HELD_KEYS: [(Key, Control); 8] = [
    (Key::Up, Control::Up),
    (Key::W, Control::Up),
    (Key::Down, Control::Down),
    (Key::S, Control::Down),
    (Key::Left, Control::Left),
    (Key::A, Control::Left),
    (Key::Right, Control::Right),
    (Key::D, Control::Right),
];

/// Keys come as events, so that a tap between two frames is not lost.
struct Keyboard(Sender<KeyEvent>);

enum KeyEvent {
    Input(Input),
    Letter(char),
}

impl Keyboard {
    fn send(&self, input: Input) {
        // The receiver is only gone when the window is closing.
        let _ = self.0.send(KeyEvent::Input(input));
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let Some(letter) = char::from_u32(code) else { return };
        match Control::of_key(letter) {
            Some(control) if HELD_KEYS.iter().any(|held| held.1 == control) => {}
            Some(control) => self.send(Input::ControlDown(control)),
            None => drop(self.0.send(KeyEvent::Letter(letter))),
        }
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        match HELD_KEYS.iter().find(|held| held.0 == key) {
            Some(&(_, control)) => self.send(if down {
                Input::ControlDown(control)
            } else {
                Input::ControlUp(control)
            }),
            None if key == Key::Escape && down => self.send(Input::ControlDown(Control::Cancel)),
            None => {}
        }
    }
}

pub(crate) struct Devices {
    keys: Receiver<KeyEvent>,
    /// Each mouse button keeps the meaning that it had when it went down.
    pressed: [Option<Button>; 3],
    was_active: bool,
}

impl Devices {
    pub(crate) fn attach(window: &mut Window) -> Self {
        let (sender, keys) = channel();
        window.set_input_callback(Box::new(Keyboard(sender)));
        Self { keys, pressed: [None; 3], was_active: false }
    }

    pub(crate) fn poll(&mut self, window: &mut Window, battle: &mut dyn Show) {
        for event in self.keys.try_iter() {
            match event {
                KeyEvent::Input(input) => battle.handle(input),
                KeyEvent::Letter(letter) => battle.typed(letter),
            }
        }
        let mut handle = |input| battle.handle(input);
        // The window is not told of a key that is released elsewhere, so losing focus releases all.
        if std::mem::replace(&mut self.was_active, window.is_active()) && !self.was_active {
            HELD_KEYS.into_iter().for_each(|(_, control)| handle(Input::ControlUp(control)));
        }
        if let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Pass) {
            handle(Input::PointerAt { x: x as i32, y: y as i32 });
        }
        let left = if window.is_key_down(Key::LeftShift) || window.is_key_down(Key::RightShift) {
            Button::Select
        } else {
            Button::Primary
        };
        let buttons = [
            (MouseButton::Left, left),
            (MouseButton::Right, Button::Secondary),
            (MouseButton::Middle, Button::Pan),
        ];
        for ((button, meaning), pressed) in buttons.into_iter().zip(&mut self.pressed) {
            match (window.get_mouse_down(button), *pressed) {
                (true, None) => handle(Input::Press(*pressed.insert(meaning))),
                (false, Some(_)) => {
                    pressed.take().into_iter().for_each(|meaning| handle(Input::Release(meaning)))
                }
                _ => {}
            }
        }
        if let Some((_, turned)) =
            window.get_scroll_wheel().filter(|(_, turned)| turned.is_finite())
        {
            handle(Input::Wheel(Fixed::from_num(notches(turned).clamp(-4.0, 4.0))));
        }
    }
}

/// Converts minifb's scroll amount to wheel notches. A notch is 12 on Windows, 2 on X11 (which
/// counts both press and release) and about -15 on Wayland.
fn notches(turned: f32) -> f32 {
    if cfg!(windows) {
        turned / 12.0
    } else if std::env::var_os("WAYLAND_DISPLAY").is_some() {
        turned / -15.0
    } else if cfg!(target_os = "macos") {
        turned
    } else {
        turned / 2.0
    }
}
