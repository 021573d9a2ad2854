//! Input to the viewer, and pixels from it.

use std::time::Duration;

use leveret_core::render::{Battlefield, Camera, Rgba8888};
use leveret_core::viewer::{Button, Control, Input, Panels, Viewer};
use leveret_host::{Watcher, to_rgba};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::builder::Builder;
use crate::engine::{Engine, Remote};
use crate::error::{JsError, js_error};
use crate::lengths::{length, point};
use crate::text::BROWSER_FONT;

#[wasm_bindgen]
impl Engine {
    pub fn resize(&mut self, width: u16, height: u16, density_percent: u16) -> Result<(), JsError> {
        let pixels = usize::from(width) * usize::from(height);
        self.frame
            .try_reserve_exact(pixels.saturating_sub(self.frame.len()))
            .map_err(|_| js_error("there is not enough memory for a picture of this size"))?;
        self.frame.resize(pixels, [0; 4]);
        self.viewer_mut().set_font(BROWSER_FONT);
        self.handle(Input::Density(density_percent));
        self.handle(Input::Resize { width, height });
        Ok(())
    }

    /// Turns the panels and gliding on or off. The page draws its own buttons and timeline.
    pub fn set_manner(&mut self, panels: bool, gliding: bool) {
        let viewer = self.viewer_mut();
        viewer.set_panels(if panels {
            Panels::ALL.without(Panels::BUTTONS).without(Panels::TIMELINE)
        } else {
            Panels::NONE
        });
        viewer.set_gliding(gliding);
    }

    pub fn point_at(&mut self, x: i32, y: i32) {
        self.handle(Input::PointerAt { x, y });
    }

    pub fn press(&mut self, button: usize, down: bool) {
        let button =
            [Button::Primary, Button::Pan, Button::Secondary, Button::Select, Button::Touch]
                [button % 5];
        self.handle(if down { Input::Press(button) } else { Input::Release(button) });
    }

    pub fn wheel(&mut self, notches: f64) {
        self.handle(Input::Wheel(length(notches)));
    }

    /// Handles a key, and says whether the viewer has a use for it.
    pub fn key(&mut self, key: char, down: bool) -> bool {
        let input =
            Control::of_key(key).map(if down { Input::ControlDown } else { Input::ControlUp });
        input.inspect(|&input| self.handle(input)).is_some()
    }

    pub fn key_repeats(key: char) -> bool {
        Control::of_key(key).is_some_and(Control::repeats)
    }

    pub fn is_on(&self, key: char) -> bool {
        Control::of_key(key).is_some_and(|control| self.viewer().is_on(control))
    }

    pub fn speed_percent(&self) -> u16 {
        self.viewer().clock().speed_percent()
    }

    pub fn selected(&self, out: &Builder) {
        self.viewer().selected().for_each(|id| out.id(id));
    }

    pub fn camera(&self, out: &Builder) {
        let camera = self.viewer().camera();
        out.point(camera.centre());
        out.length(camera.zoom());
    }

    pub fn set_camera(&mut self, x: f64, y: f64, zoom: f64) {
        self.viewer_mut().set_camera(Camera::new(point(x, y), length(zoom), 1, 1));
    }

    pub fn pass(&mut self, millis: f64) {
        let elapsed = Duration::from_micros((millis * 1000.0) as u64);
        match &mut self.remote {
            Remote::None => self.session.pass_time(elapsed),
            Remote::Watcher(watcher) => watcher.pass(elapsed),
            Remote::Peer(peer) => peer.pass_time(elapsed),
        }
    }

    pub fn run_due_tick(&mut self) -> bool {
        match &mut self.remote {
            Remote::None => self.session.run_due_tick(),
            Remote::Watcher(_) => false,
            Remote::Peer(peer) => peer.run_due_tick(),
        }
    }

    pub fn drop_backlog(&mut self) {
        self.viewer_mut().clock_mut().drop_backlog();
    }

    /// Gives the x, y, width and height of each rectangle that changed.
    pub fn paint(&mut self, out: &Builder) {
        // A restart brings the error back, and the page has shown it already.
        self.session.take_sprite_error();
        let changed = match &mut self.remote {
            Remote::None => self.session.paint::<Rgba8888>(&mut self.frame),
            Remote::Watcher(watcher) => watcher.paint::<Rgba8888>(&mut self.frame),
            Remote::Peer(peer) => peer.paint::<Rgba8888>(&mut self.frame),
        };
        for area in changed {
            [area.x(), area.y(), area.width(), area.height()]
                .iter()
                .for_each(|&pixels| out.number(pixels.into()));
        }
    }

    pub fn check_sprites(&mut self) -> Result<(), JsError> {
        self.session.take_sprite_error().map_or(Ok(()), |error| Err(error.into()))
    }

    pub fn frame(&self) -> *const u8 {
        self.frame.as_ptr().cast()
    }

    /// Draws the battle as RGBA. An empty `camera` shows the whole map.
    pub fn picture(&self, width: u16, height: u16, camera: &[f64]) -> Vec<u8> {
        let world = self.session.world();
        let camera = match *camera {
            [x, y, zoom] => Camera::new(point(x, y), length(zoom), width, height),
            _ => Camera::fitting(world.settings().map(), width, height),
        };
        to_rgba(&Battlefield::new(world, self.session.artwork(), camera)).into_flattened()
    }
}

impl Engine {
    pub(crate) fn handle(&mut self, input: Input) {
        match &mut self.remote {
            Remote::None => self.session.handle(input),
            Remote::Watcher(watcher) => watcher.handle(input),
            Remote::Peer(peer) => peer.handle(input),
        }
    }

    pub(crate) fn viewer(&self) -> &Viewer<Vec<u64>> {
        self.watcher().map_or(self.shown_session().viewer(), Watcher::viewer)
    }

    fn viewer_mut(&mut self) -> &mut Viewer<Vec<u64>> {
        match &mut self.remote {
            Remote::None => self.session.viewer_mut(),
            Remote::Watcher(watcher) => watcher.viewer_mut(),
            Remote::Peer(peer) => peer.viewer_mut(),
        }
    }
}
