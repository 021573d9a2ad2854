//! The viewer: a camera, a clock, a selection and panels, driven by input and drawn by
//! [`render`](crate::render).
//!
//! It only reads the battle. Whatever the user does to the units comes out as [`Request`]s, so frame
//! rate, camera and window size never change a hash. A frontend does this for each frame:
//!
//! 1. Gives each [`Input`] to [`Viewer::handle`], and carries out the requests.
//! 2. Calls [`Viewer::pass`], then steps the world while [`Viewer::take_tick`] says so.
//! 3. Paints [`Viewer::picture`].

mod card;
mod context;
mod controls;
mod gesture;
mod inspector;
mod layout;
mod navigator;
mod panels;
mod pointer;
mod selection;
mod state;
mod stats;

pub use controls::{Button, Control, Input, Request};
pub use layout::Panels;
pub use panels::Frame;

use core::time::Duration;

use super::clock::Clock;
use super::render::{Area, Camera, Font, TextStyle, Theme};
use super::scene::Scene;

use crate::base::math::Point;
use crate::model::ids::{FactionId, ObstacleId, UnitId};
use crate::model::obstacles::Obstacle;
use crate::state::units::Unit;
use crate::world::Storage;
use context::Context;
use gesture::Pointer;
use navigator::Navigator;
use selection::SelectedUnits;
use state::{Rates, ViewerState};

/// The state of one view of a battle.
#[derive(Clone, Debug)]
pub struct Viewer<S> {
    state: ViewerState,
    selected: S,
}

impl<S: Storage> Viewer<S> {
    /// A running view of the whole map, with every panel.
    ///
    /// `selected` has a word for each unit that can be selected at once, and may be empty. An order
    /// to the selection is a command for each unit, so give the world as much room for commands.
    pub fn new(selected: S, scene: &dyn Scene, width: u16, height: u16) -> Self {
        let state = ViewerState {
            navigator: Navigator::new(scene.settings().map(), width, height),
            clock: Clock::new(scene.settings().ticks_per_second()),
            panels: Panels::ALL,
            least_text_scale: 1,
            font: Font::SMALL,
            density_percent: 100,
            own_button_rows: None,
            gliding: true,
            timeline: None,
            pointer: Pointer::default(),
            selection: SelectedUnits::default(),
            player: None,
            marker: None,
            inspected: None,
            drag_selects: false,
            shows_help: false,
            rates: Rates::default(),
        };
        Self { state, selected }
    }

    /// Chooses the panels.
    pub fn set_panels(&mut self, panels: Panels) {
        self.state.panels = panels;
    }

    /// The panels that were chosen.
    pub fn panels(&self) -> Panels {
        self.state.panels
    }

    /// Writes the panels in this font.
    pub fn set_font(&mut self, font: Font) {
        self.state.font = font;
    }

    /// The font and the size of the panels' text, for an overlay to match.
    pub fn text_style(&self) -> TextStyle {
        self.state.layout().text()
    }

    /// Leaves the [bar](Self::button_bar) empty for this many rows of your own buttons. `None` restores the viewer's.
    #[doc(hidden)]
    pub fn set_own_button_rows(&mut self, rows: Option<u8>) {
        self.state.own_button_rows = rows;
    }

    /// Where the bar of buttons is on the screen. It is empty if there is none.
    #[doc(hidden)]
    pub fn button_bar(&self) -> Area {
        self.state.layout().button_bar()
    }

    /// Lets the user select only this faction. With `None`, a box selects whichever has most units
    /// in it.
    pub fn set_player(&mut self, faction: Option<FactionId>) {
        if core::mem::replace(&mut self.state.player, faction) != faction {
            self.state.selection = SelectedUnits::default();
        }
    }

    /// The only faction that the user can select, if there is one.
    pub fn player(&self) -> Option<FactionId> {
        self.state.player
    }

    /// Makes text at least this many times its least size, for a screen with small pixels.
    pub fn set_least_text_scale(&mut self, scale: u8) {
        self.state.least_text_scale = scale;
    }

    /// With `false`, the camera jumps where it would glide, for those who ask for less motion.
    pub fn set_gliding(&mut self, gliding: bool) {
        self.state.gliding = gliding;
    }

    /// Shows a bar over these ticks, along which the user can seek; or with `None`, no bar.
    pub fn set_timeline(&mut self, ticks: Option<core::ops::RangeInclusive<u64>>) {
        self.state.timeline = ticks.map(|ticks| (*ticks.start(), *ticks.end().max(ticks.start())));
    }

    /// Switches to a new battle. The camera stays where it is if the map is the same.
    pub fn follow(&mut self, scene: &dyn Scene) {
        self.state.navigator.set_map(scene.settings().map());
        self.state.clock.set_ticks_per_second(scene.settings().ticks_per_second());
        self.state.selection = SelectedUnits::default();
        self.state.inspected = None;
        self.state.marker = None;
    }

    /// Takes one input, and hands `request` whatever that asks of the battle.
    pub fn handle(&mut self, input: Input, scene: &dyn Scene, request: &mut dyn FnMut(Request)) {
        self.state.handle(input, &mut Context { scene, selected: self.selected.as_mut(), request });
    }

    /// Advances time by `elapsed`: the camera glides, and ticks fall due.
    pub fn pass(&mut self, elapsed: Duration) {
        let ViewerState { navigator, clock, rates, gliding, .. } = &mut self.state;
        navigator.pass(elapsed.min(Clock::LONGEST_FRAME), *gliding);
        clock.pass(elapsed);
        rates.elapsed = rates.elapsed.saturating_add(elapsed);
        rates.counting[0] = rates.counting[0].saturating_add(1);
        if let millis @ 500.. = rates.elapsed.as_millis().min(u32::MAX.into()) as u64 {
            let shown = rates
                .counting
                .map(|count| ((u64::from(count) * 1000 + millis / 2) / millis) as u32);
            *rates = Rates { shown, ..Rates::default() };
        }
    }

    /// Whether a tick is due. If so, step the world.
    pub fn take_tick(&mut self) -> bool {
        let due = self.state.clock.take_tick();
        self.count_ticks(due.into());
        due
    }

    /// Adds ticks that ran elsewhere to the rate that is shown.
    pub fn count_ticks(&mut self, ticks: u32) {
        self.state.rates.counting[1] = self.state.rates.counting[1].saturating_add(ticks);
    }

    /// The battle with its panels, as it should look now.
    pub fn picture<'a>(&'a self, scene: &'a dyn Scene, theme: &'a dyn Theme) -> Frame<'a> {
        Frame::new(&self.state, self.state.selection.ids(self.selected.as_ref()), scene, theme)
    }

    /// The selected units, some of which may have died.
    pub fn selected(&self) -> impl Iterator<Item = UnitId> {
        self.state.selection.ids(self.selected.as_ref()).iter().copied().map(UnitId::from_bits)
    }

    /// Selects these units, as many as there is room for. None may come twice.
    pub fn select(&mut self, ids: impl IntoIterator<Item = UnitId>, scene: &dyn Scene) {
        let mut context = Context { scene, selected: self.selected.as_mut(), request: &mut |_| {} };
        self.state.selection.select(&mut ids.into_iter(), &mut context);
    }

    /// Shows a unit's card, or with `None` no card.
    pub fn inspect(&mut self, unit: Option<UnitId>) {
        self.state.inspected = unit;
    }

    /// The point of the map under the pointer, which may be on the minimap.
    #[doc(hidden)]
    pub fn place_pointed_at(&self) -> Point {
        self.state.place_pointed_at()
    }

    /// The unit that a click at this point of the map would pick.
    pub fn unit_at(&self, place: Point, scene: &dyn Scene) -> Option<Unit> {
        self.state.unit_at(place, scene)
    }

    /// The wall or gate that a click at this point of the map would pick.
    #[doc(hidden)]
    pub fn wall_at(&self, place: Point, scene: &dyn Scene) -> Option<(ObstacleId, Obstacle)> {
        self.state.wall_at(place, scene)
    }

    /// Drops from the selection the units that `keep` turns down, such as those known to be dead.
    #[doc(hidden)]
    pub fn retain_selected(&mut self, keep: impl FnMut(UnitId) -> bool) {
        self.state.selection.retain(self.selected.as_mut(), keep);
    }

    /// The unit that was last clicked.
    pub fn inspected(&self) -> Option<UnitId> {
        self.state.inspected
    }

    /// What the screen shows.
    pub fn camera(&self) -> Camera {
        self.state.navigator.camera()
    }

    /// Goes at once to a camera's centre and zoom, as far as the map and the limits allow.
    pub fn set_camera(&mut self, camera: Camera) {
        self.state.navigator.jump(camera.centre(), camera.zoom());
    }

    /// The clock.
    pub fn clock(&self) -> &Clock {
        &self.state.clock
    }

    /// The clock, to pause it or to drop its backlog.
    pub fn clock_mut(&mut self) -> &mut Clock {
        &mut self.state.clock
    }

    /// Whether a control that stays on, such as [`Control::Select`] or [`Control::Run`], is on.
    pub fn is_on(&self, control: Control) -> bool {
        self.state.is_on(control)
    }

    /// Where a control's button is on the screen, if it has one there.
    pub fn button(&self, control: Control) -> Option<Area> {
        self.state.layout().buttons().find(|button| button.0 == control).map(|button| button.2)
    }

    /// Where the timeline is on the screen, if it is shown.
    pub fn timeline(&self) -> Option<Area> {
        Some(self.state.layout().timeline()).filter(|area| area.height() > 0)
    }

    /// Where the minimap is on the screen, if it is shown.
    pub fn minimap(&self) -> Option<Area> {
        self.state.layout().minimap()
    }
}

impl ViewerState {
    fn handle(&mut self, input: Input, context: &mut Context<'_>) {
        match input {
            Input::Resize { width, height } => self.navigator.resize(width, height),
            Input::PointerAt { x, y } => self.move_pointer(x, y, context),
            Input::Press(button) => self.press(button, context),
            Input::Release(button) => self.release(button, context),
            Input::Wheel(notches) => self.navigator.zoom_by(notches, Some(self.pointer.at)),
            Input::ControlDown(control) => self.apply_control(control, context),
            Input::ControlUp(control) => self.navigator.hold(control, false),
            Input::Density(percent) => {
                self.density_percent = percent;
                self.least_text_scale = ((percent.clamp(100, 400) + 50) / 100) as u8;
            }
            Input::HeldKeys { .. } => {}
        }
    }
}
