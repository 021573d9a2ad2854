//! The order in which the viewer, play mode and a game's interface are drawn.

use leveret_core::render::{Area, Pen, Picture};
use leveret_core::viewer::{Frame, Viewer};

use super::interface::{GameLayer, HAS_INTERFACE, Shown};
use super::play::{Overlay, PlayButton};

/// One frame. All of it is one picture, so whatever changes in any layer is painted again.
pub(super) struct Layers<'a> {
    pub frame: Frame<'a>,
    pub play: Option<&'a Overlay<'a>>,
    pub notice: &'a str,
    pub game: Option<&'a GameLayer>,
    pub game_buttons: &'a [PlayButton],
    pub viewer: &'a Viewer<Vec<u64>>,
    pub shown: Shown<'a>,
}

impl Picture for Layers<'_> {
    fn screen(&self) -> Area {
        self.frame.screen()
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let game = self.game.filter(|_| HAS_INTERFACE);
        self.frame.draw_field(pen);
        if let Some(play) = self.play {
            play.draw_orders(pen);
        }
        if let Some(game) = game {
            game.draw(pen, self.viewer, self.shown);
        }
        self.frame.draw_panels(pen);
        if let Some(game) = game {
            game.draw_buttons(pen, self.game_buttons, self.viewer, self.shown);
        }
        if let Some(play) = self.play {
            play.draw_panels(pen, self.notice);
        }
    }
}
