//! Translates the window's keyboard, mouse and touch screen into the viewer's inputs.

use leveret_core::Fixed;
use leveret_core::viewer::{Button, Control, Input};
use winit::event::{DeviceEvent, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};

use crate::fingers::{Fingers, pointer_at};
use crate::keys::{self, PANS};
use crate::show::Show;

/// A touchpad scrolls this many pixels for a notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 60.0;

/// What is held down.
#[derive(Default)]
pub(crate) struct Devices {
    modifiers: ModifiersState,
    /// The left button keeps the meaning that it had when it went down.
    left: Option<Button>,
    fingers: Fingers,
    /// The next turn of the wheel is the same one again.
    is_wheel_repeated: bool,
    pub wants_to_quit: bool,
}

impl Devices {
    pub(crate) fn handle(&mut self, event: WindowEvent, battle: &mut dyn Show) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.wants_to_quit = true,
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                battle.handle(Input::HeldKeys {
                    shift: self.modifiers.shift_key(),
                    control: self.holds_control(),
                    alt: self.modifiers.alt_key(),
                });
            }
            // A key that was already down when the window took the focus was meant for another.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                self.press_key(&event, battle);
            }
            WindowEvent::KeyboardInput { event, .. } if !event.state.is_pressed() => {
                keys::pan_at(event.physical_key)
                    .into_iter()
                    .for_each(|pan| battle.handle(Input::ControlUp(pan)));
            }
            // The window is not told of a key that is released elsewhere.
            WindowEvent::Focused(false) => {
                PANS.into_iter().for_each(|(.., pan)| battle.handle(Input::ControlUp(pan)))
            }
            WindowEvent::CursorMoved { position, .. } => battle.handle(pointer_at(position)),
            WindowEvent::MouseInput { state, button, .. } => {
                self.click(button, state.is_pressed(), battle)
            }
            WindowEvent::MouseWheel { .. } if std::mem::take(&mut self.is_wheel_repeated) => {}
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
                };
                let notches = Fixed::checked_from_num(notches.clamp(-4.0, 4.0));
                battle.handle(Input::Wheel(notches.unwrap_or_default()));
            }
            WindowEvent::Touch(touch) => self
                .fingers
                .handle(touch.id, touch.phase, touch.location)
                .into_iter()
                .for_each(|input| battle.handle(input)),
            _ => {}
        }
    }

    /// A remote desktop on X11 turns the wheel as a click of buttons 4 to 7, and winit reports both halves of that as turns.
    pub(crate) fn handle_raw(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button: 4..=7, state } = event {
            self.is_wheel_repeated =
                cfg!(all(unix, not(target_os = "macos"))) && !state.is_pressed();
        }
    }

    fn holds_control(&self) -> bool {
        if cfg!(target_os = "macos") {
            self.modifiers.super_key()
        } else {
            self.modifiers.control_key()
        }
    }

    fn holds_system_key(&self) -> bool {
        if cfg!(target_os = "macos") {
            self.modifiers.control_key()
        } else {
            self.modifiers.super_key()
        }
    }

    fn press_key(&mut self, event: &KeyEvent, battle: &mut dyn Show) {
        let typed = keys::typed(event);
        let is_plain = self.modifiers.difference(ModifiersState::SHIFT).is_empty();
        let Some(key) = keys::meant(event) else { return };
        let control = Control::of_key(key);
        if self.holds_control() && !self.modifiers.alt_key() && key == 'q' {
            self.wants_to_quit = true;
            return;
        }
        if event.repeat && control.is_some_and(|control| !control.repeats()) {
            return;
        }
        // A chord with the Windows key, or with a Mac's Control, is the system's.
        let game_key = keys::digit_at(event.physical_key).unwrap_or(key);
        let is_for_game = !self.holds_system_key();
        let is_stale = event.repeat && control.is_none();
        if is_for_game && !is_stale && battle.press_key(game_key) || !is_plain {
            return;
        }
        match (self.pan_at(event.physical_key), control) {
            (Some(_), _) if event.repeat => {}
            (Some(pan), _) => battle.handle(Input::ControlDown(pan)),
            // Pans go by the key's position, so a letter elsewhere would never be released.
            (None, Some(control)) if PANS.iter().any(|pan| pan.2 == control) => {}
            (None, Some(control)) => battle.handle(Input::ControlDown(control)),
            (None, None) => typed.into_iter().for_each(|letter| battle.typed(letter)),
        }
    }

    /// On some layouts, the letter at a pan key is a control too. Shift then gives that one.
    fn pan_at(&self, key: PhysicalKey) -> Option<Control> {
        let is_letter = PANS.iter().any(|pan| key == pan.1);
        keys::pan_at(key).filter(|_| !(is_letter && self.modifiers.shift_key()))
    }

    fn click(&mut self, button: MouseButton, is_down: bool, battle: &mut dyn Show) {
        let left = if self.modifiers.shift_key() { Button::Select } else { Button::Primary };
        let button = match button {
            MouseButton::Left if is_down => Some(*self.left.insert(left)),
            MouseButton::Left => self.left.take(),
            MouseButton::Right => Some(Button::Secondary),
            MouseButton::Middle => Some(Button::Pan),
            _ => None,
        };
        button
            .map(if is_down { Input::Press } else { Input::Release })
            .into_iter()
            .for_each(|input| battle.handle(input));
    }
}
