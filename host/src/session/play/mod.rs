//! Play mode: the controls of a real-time strategy game, laid over the viewer.
//!
//! It takes each input first, and passes on to the viewer what moves the camera or the clock. Like the
//! viewer it only reads the battle, and all that the player does comes out as commands.

pub(super) mod bar;
mod colours;
mod deployment;
mod keyboard;
mod keys;
mod markers;
mod orders;
mod overlay;
mod panels;
mod pointer;
mod result;
mod selection;
mod state;

pub(crate) use overlay::Overlay;
pub(crate) use panels::help;
pub use panels::{PlayButton, PlayPanels};
pub(crate) use state::{Context, Play, PlayRequest, Stage};

use leveret_core::viewer::{Button, Control, Input, Request, Viewer};
use leveret_core::{Command, Issuer};

impl Play {
    /// Takes one input.
    pub(crate) fn handle(&mut self, input: Input, context: &mut Context<'_>) {
        self.refresh_for(input, context);
        let (x, y) = self.pointer;
        match input {
            Input::HeldKeys { shift, control, .. } => {
                // Shift keeps a tool in hand for several orders, and letting go puts it down.
                if self.holds_shift && !shift {
                    self.tool = None;
                }
                self.holds_shift = shift;
                self.holds_control = control;
            }
            Input::PointerAt { x, y } => {
                self.move_pointer(x, y, context);
                context.pass_on(input);
            }
            Input::Press(button)
                if button != Button::Pan
                    && bar::is_drawn(context.viewer)
                    && context.viewer.button_bar().contains(x, y) =>
            {
                let bar = bar::layout(
                    &panels::buttons(self, context.viewer, context.scene),
                    context.viewer,
                );
                let pressed =
                    bar.iter().find(|(button, area)| button.is_enabled && area.contains(x, y));
                if let Some((pressed, _)) = pressed.filter(|_| button != Button::Secondary)
                    && !self.take_key(pressed.key, context)
                    && let Some(control) = Control::of_key(pressed.key)
                {
                    context.pass_on(Input::ControlDown(control));
                }
            }
            Input::Press(button) => self.press(button, context),
            Input::Release(button) => self.release(button, context),
            // These would lift the fog, or end the recording of the game.
            Input::ControlDown(Control::NextPlayer | Control::Record) => {}
            _ => context.pass_on(input),
        }
        self.submit(context);
    }

    /// Takes a key, and says whether it did. If not, the key is the viewer's.
    pub(crate) fn press_key(&mut self, key: char, context: &mut Context<'_>) -> bool {
        self.refresh(context.viewer, context.scene);
        let is_taken = self.take_key(key.to_ascii_lowercase(), context);
        self.submit(context);
        is_taken
    }

    /// Tells it that something else has set the viewer's selection.
    pub(crate) fn take_selection(&mut self) {
        self.orders.start_afresh();
    }

    /// Makes room on a viewer's screen for the buttons.
    pub(crate) fn make_room(viewer: &mut Viewer<Vec<u64>>) {
        viewer.set_own_button_rows(Some(bar::rows(viewer)));
    }

    /// The pointer moves too often for the selection to be looked over each time.
    fn refresh_for(&mut self, input: Input, context: &mut Context<'_>) {
        if matches!(input, Input::Press(_) | Input::Release(_)) {
            Self::make_room(context.viewer);
            self.refresh(context.viewer, context.scene);
        }
    }

    fn submit(&mut self, context: &mut Context<'_>) {
        for action in std::mem::take(&mut self.orders.actions) {
            let command = Command::new(action).with_issuer(Issuer::Player(self.faction));
            context.requests.push(PlayRequest::Viewer(Request::Command(command)));
            self.has_ordered = true;
            self.lacks_far_units = false;
        }
    }
}
