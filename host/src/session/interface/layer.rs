//! Offers input to a game's interface, and draws it.

use std::fmt;
use std::panic::AssertUnwindSafe;

use leveret_core::render::Pen;
use leveret_core::viewer::{Button, Input, Viewer};

use super::buttons::place;
use super::hooks::Interface;
use super::input::{Click, HeldKeys, KeyPress};
use super::view::{Controls, Effects, Shown, View};
use crate::session::play::{PlayButton, bar};

/// The built-in game has no interface, so its page's module is spared the code for one.
pub(crate) const HAS_INTERFACE: bool = !cfg!(built_in_module);

/// A game's interface, with what must be remembered for it.
pub(crate) struct GameLayer {
    /// A watcher is safe to unwind, and an interface may not take that away.
    interface: AssertUnwindSafe<Box<dyn Interface>>,
    pointer: (i32, i32),
    /// The interface took the press of this button, so nothing else may see its release.
    taken: Option<Button>,
}

impl GameLayer {
    pub(crate) fn new(interface: Box<dyn Interface>) -> Self {
        Self { interface: AssertUnwindSafe(interface), pointer: (0, 0), taken: None }
    }

    fn view<'a>(&self, viewer: &'a Viewer<Vec<u64>>, shown: Shown<'a>) -> View<'a> {
        View { shown, viewer, pointer: self.pointer }
    }

    /// Offers a key. Returns whether it was taken, and what is to be done.
    pub(crate) fn press_key(
        &mut self,
        key: char,
        held: HeldKeys,
        viewer: &Viewer<Vec<u64>>,
        shown: Shown<'_>,
    ) -> (bool, Effects) {
        let mut controls = Controls { view: self.view(viewer, shown), effects: Effects::default() };
        (self.interface.key(KeyPress { key, held }, &mut controls), controls.effects)
    }

    /// Offers any other input in the same way.
    pub(crate) fn handle(
        &mut self,
        input: Input,
        held: HeldKeys,
        viewer: &Viewer<Vec<u64>>,
        shown: Shown<'_>,
    ) -> (bool, Effects) {
        match input {
            Input::PointerAt { x, y } => self.pointer = (x, y),
            Input::Press(button) if button != Button::Pan => {
                let (is_taken, effects) = self.press(button, held, viewer, shown);
                self.taken = is_taken.then_some(button);
                return (is_taken, effects);
            }
            Input::Release(button) => {
                let is_taken = self.taken.take_if(|taken| *taken == button).is_some();
                return (is_taken, Effects::default());
            }
            _ => {}
        }
        (false, Effects::default())
    }

    fn press(
        &mut self,
        button: Button,
        held: HeldKeys,
        viewer: &Viewer<Vec<u64>>,
        shown: Shown<'_>,
    ) -> (bool, Effects) {
        let (x, y) = self.pointer;
        let view = self.view(viewer, shown);
        let buttons = if bar::is_drawn(viewer) { self.buttons(viewer, shown) } else { Vec::new() };
        let pressed = (0..buttons.len())
            .find(|&index| place(index, buttons.len(), &view).contains(x, y))
            .map(|index| &buttons[index]);
        if let Some(pressed) = pressed {
            let acts = pressed.is_enabled && button != Button::Secondary;
            let effects = acts.then(|| self.press_key(pressed.key, held, viewer, shown).1);
            return (true, effects.unwrap_or_default());
        }
        let panels = [viewer.minimap(), viewer.timeline(), Some(viewer.button_bar())];
        if panels.iter().flatten().any(|panel| panel.contains(x, y)) {
            return (false, Effects::default());
        }
        let button = if button == Button::Secondary { button } else { Button::Primary };
        let click = Click { button, place: viewer.camera().to_map(x, y), held };
        let mut controls = Controls { view, effects: Effects::default() };
        (self.interface.click(click, &mut controls), controls.effects)
    }

    pub(crate) fn buttons(&self, viewer: &Viewer<Vec<u64>>, shown: Shown<'_>) -> Vec<PlayButton> {
        let buttons = self.interface.buttons(&self.view(viewer, shown));
        buttons.into_iter().map(|button| button.0).collect()
    }

    pub(crate) fn draw(&self, pen: &mut Pen<'_>, viewer: &Viewer<Vec<u64>>, shown: Shown<'_>) {
        self.interface.draw(pen, &self.view(viewer, shown));
    }

    pub(crate) fn draw_buttons(
        &self,
        pen: &mut Pen<'_>,
        buttons: &[PlayButton],
        viewer: &Viewer<Vec<u64>>,
        shown: Shown<'_>,
    ) {
        let view = self.view(viewer, shown);
        let (x, y) = self.pointer;
        for (index, button) in buttons.iter().enumerate().filter(|_| bar::is_drawn(viewer)) {
            let area = place(index, buttons.len(), &view);
            bar::draw(pen, button, area, view.text_style(), area.contains(x, y));
        }
    }
}

impl fmt::Debug for GameLayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameLayer").finish_non_exhaustive()
    }
}
