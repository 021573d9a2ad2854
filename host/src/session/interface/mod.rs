//! A game's own keys, clicks, buttons and overlay. The same code serves a window and a page.

mod buttons;
mod hooks;
mod input;
mod layer;
mod view;

pub use buttons::GameButton;
pub use hooks::Interface;
pub use input::{Click, HeldKeys, KeyPress};
pub(crate) use layer::{GameLayer, HAS_INTERFACE};
pub use view::{Controls, View};
pub(crate) use view::{Effects, Shown, published_to};
