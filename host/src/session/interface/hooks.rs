//! What a game implements to have an interface of its own.

use leveret_core::render::Pen;

use super::buttons::GameButton;
use super::input::{Click, KeyPress};
use super::view::{Controls, View};

/// A game's own keys, clicks, buttons and overlay, for [`App::with_interface`](crate::App::with_interface).
///
/// It is no part of the battle. It reads a [`View`] and changes things only by commands, so it works alike on
/// a local battle, on a server's and in lockstep. It may keep any state of its own, such as a tool in hand.
///
/// ```
/// use leveret_host::session::{Controls, GameButton, Interface, KeyPress, View};
///
/// #[derive(Clone)]
/// struct Shop;
///
/// impl Interface for Shop {
///     fn buttons(&self, view: &View<'_>) -> Vec<GameButton> {
///         let gold = view.published().first().copied().unwrap_or(0);
///         vec![GameButton::new('b', "Buy a hare").with_enabled(gold >= 10)]
///     }
///
///     fn key(&mut self, press: KeyPress, controls: &mut Controls<'_>) -> bool {
///         if press.key == 'b' {
///             controls.signal([1, 0, 0, 0]);
///         }
///         press.key == 'b'
///     }
/// }
/// ```
pub trait Interface: Send + Sync {
    /// Gets each key before play mode and the viewer do, and says whether it took the key.
    fn key(&mut self, _press: KeyPress, _controls: &mut Controls<'_>) -> bool {
        false
    }

    /// Gets each click or tap on the field in the same way, as its button goes down.
    fn click(&mut self, _click: Click, _controls: &mut Controls<'_>) -> bool {
        false
    }

    /// The buttons to show in this frame. Pressing one is pressing its [key](Self::key).
    fn buttons(&self, _view: &View<'_>) -> Vec<GameButton> {
        Vec::new()
    }

    /// Draws over the battle and under the panels. What it no longer draws is wiped away.
    /// It is called several times for a frame, and must draw the same each time.
    fn draw(&self, _pen: &mut Pen<'_>, _view: &View<'_>) {}
}
