//! Handles clicks and drags.

use super::context::Context;
use super::controls::{Button, Request};
use super::gesture::{Gesture, GestureKind};
use super::state::ViewerState;
use crate::base::math::{Fixed, Point, Rect, length};
use crate::model::commands::{Action, Command, Issuer};
use crate::model::ids::ObstacleId;
use crate::model::obstacles::Obstacle;
use crate::state::units::Unit;
use crate::view::render::{Battlefield, Camera, PlainTheme};
use crate::view::scene::Scene;

/// A press that moves less than this is a click.
const CLICK_PIXELS: i32 = 4;
/// A click within this many pixels of a body still picks it.
const PICK_PIXELS: i32 = 4;

impl ViewerState {
    pub(super) fn move_pointer(&mut self, x: i32, y: i32, context: &mut Context<'_>) {
        let at = (x.clamp(-1 << 17, 1 << 17), y.clamp(-1 << 17, 1 << 17));
        let layout = self.layout();
        let has_moved = core::mem::replace(&mut self.pointer.at, at) != at;
        let Some(gesture) = &mut self.pointer.gesture else { return };
        gesture.is_drag |=
            (at.0 - gesture.from.0).abs().max((at.1 - gesture.from.1).abs()) >= CLICK_PIXELS;
        match (gesture.kind, layout.minimap()) {
            (GestureKind::Pan, _) if gesture.is_drag => self.navigator.drag(gesture.start, at),
            (GestureKind::Timeline, _) if has_moved => self.scrub(context),
            (GestureKind::Minimap, Some(minimap)) => {
                self.navigator.glide_to(layout.place_under(minimap, at))
            }
            _ => {}
        }
    }

    pub(super) fn press(&mut self, button: Button, context: &mut Context<'_>) {
        let (x, y) = self.pointer.at;
        let layout = self.layout();
        let on_bar = layout.buttons().find(|(.., area)| area.contains(x, y));
        let kind = match (button, on_bar) {
            _ if self.pointer.gesture.is_some() => return,
            (Button::Primary | Button::Select | Button::Touch, Some((control, ..))) => {
                GestureKind::Control(control)
            }
            _ if layout.timeline().contains(x, y) => GestureKind::Timeline,
            _ if layout.button_bar().contains(x, y) || layout.status().contains(x, y) => return,
            (Button::Secondary, _) => GestureKind::Send,
            _ if layout.minimap().is_some_and(|minimap| minimap.contains(x, y)) => {
                GestureKind::Minimap
            }
            (Button::Select, _) => GestureKind::Box,
            (Button::Primary | Button::Touch, _) if self.drag_selects => GestureKind::Box,
            (Button::Primary | Button::Pan | Button::Touch, _) => GestureKind::Pan,
        };
        self.pointer.gesture = Some(Gesture {
            button,
            kind,
            from: (x, y),
            start: self.place_pointed_at(),
            is_drag: false,
        });
        match kind {
            GestureKind::Control(control) => self.apply_control(control, context),
            GestureKind::Timeline => self.scrub(context),
            _ => self.move_pointer(x, y, context),
        }
    }

    fn scrub(&self, context: &mut Context<'_>) {
        let track = self.layout().track();
        let x = self.pointer.at.0;
        let along = (x - track.x()).clamp(0, track.width()) as u64;
        let length = track.width().max(1) as u64;
        self.seek(context, |first, last| {
            first.saturating_add((last - first).saturating_mul(along) / length)
        });
    }

    pub(super) fn release(&mut self, button: Button, context: &mut Context<'_>) {
        let end = self.place_pointed_at();
        let Some(gesture) = self.pointer.gesture.take_if(|gesture| gesture.button == button) else {
            return;
        };
        let pointed_at = self.unit_at(end, context.scene);
        match (gesture.kind, gesture.is_drag) {
            (GestureKind::Control(control), _) => self.navigator.hold(control, false),
            (GestureKind::Box, true) => {
                self.selection.select_box(Rect::new(gesture.start, end), self.player, context)
            }
            (GestureKind::Pan, false)
                if button == Button::Touch && self.tap_sends(pointed_at, context) =>
            {
                self.selection.send(end, pointed_at, context);
                self.mark(end, end, context);
            }
            (GestureKind::Pan | GestureKind::Box, false) if button != Button::Pan => {
                self.inspected = pointed_at.map(|unit| unit.id);
                let own = pointed_at
                    .filter(|unit| self.player.is_none_or(|player| player == unit.faction));
                self.selection.select(&mut own.map(|unit| unit.id).into_iter(), context);
            }
            (GestureKind::Send, false) if self.toggle_gate(end, context) => {}
            (GestureKind::Send, true) => {
                self.selection.form_line(gesture.start, end, context);
                self.mark(gesture.start, end, context);
            }
            (GestureKind::Send, false) => {
                self.selection.send(end, pointed_at, context);
                self.mark(end, end, context);
            }
            _ => {}
        }
    }

    /// A finger has no second button, so its tap sends the selection, unless it is on a unit of the same faction.
    fn tap_sends(&self, pointed_at: Option<Unit>, context: &Context<'_>) -> bool {
        let first = self.selection.living(context.scene, context.selected).next();
        let selected = first.and_then(|id| context.scene.unit(id));
        let takes_orders = self.timeline.is_none();
        takes_orders
            && selected.is_some_and(|own| pointed_at.is_none_or(|unit| unit.faction != own.faction))
    }

    /// Opens or closes the gate at `place` if no unit is selected, and says whether it did.
    fn toggle_gate(&self, place: Point, context: &mut Context<'_>) -> bool {
        let gate = self.wall_at(place, context.scene).filter(|(_, wall)| wall.is_gate());
        let Some((id, gate)) = gate.filter(|_| self.selection.ids(context.selected).is_empty())
        else {
            return false;
        };
        let issuer = self.player.map_or(Issuer::Host, Issuer::Player);
        (context.request)(Request::Command(
            Command::new(Action::SetOpen(id, gate.blocks())).with_issuer(issuer),
        ));
        true
    }

    /// Finds a wall or a gate at `place`. A gate goes before the walls that it joins.
    pub(super) fn wall_at(
        &self,
        place: Point,
        scene: &dyn Scene,
    ) -> Option<(ObstacleId, Obstacle)> {
        let slack = self.pick_slack().min(length(1000));
        let place = scene.settings().map().clamp(place);
        let mut found = None;
        scene.visit_obstacles(Rect::around(place, slack), &mut |id, wall| {
            if (wall.is_gate() || wall.blocks() && found.is_none())
                && wall.outline().is_near(place.raw(), slack.to_bits())
            {
                found = Some((id, *wall));
            }
        });
        found
    }

    /// How far from a thing, on the map, a click still picks it.
    fn pick_slack(&self) -> Fixed {
        let pixels = PICK_PIXELS * i32::from(self.least_text_scale.max(1));
        length(pixels).saturating_div(self.navigator.camera().zoom())
    }

    /// Returns the point of the map under the pointer, which may be on the minimap.
    pub(super) fn place_pointed_at(&self) -> Point {
        let (x, y) = self.pointer.at;
        let layout = self.layout();
        let is_boxing = self.pointer.gesture.is_some_and(|gesture| gesture.is_drag);
        match layout.minimap().filter(|minimap| minimap.contains(x, y) && !is_boxing) {
            Some(minimap) => layout.place_under(minimap, (x, y)),
            None => self.navigator.camera().to_map(x, y),
        }
    }

    /// Finds the unit whose edge, as it is drawn at this moment, is nearest to `place`.
    pub(super) fn unit_at(&self, place: Point, scene: &dyn Scene) -> Option<Unit> {
        let camera: Camera = self.navigator.camera();
        let field =
            Battlefield::new(scene, &PlainTheme, camera).with_moment(self.clock.between_ticks());
        let slack = self.pick_slack();
        let mut best: Option<(Fixed, Unit)> = None;
        scene.visit_units(Rect::around(place, slack), &mut |unit| {
            let gap =
                field.now(unit.previous_position, unit.position).distance(place) - unit.radius;
            if gap <= slack && best.is_none_or(|(least, _)| gap < least) {
                best = Some((gap, *unit));
            }
        });
        best.map(|(_, unit)| unit)
    }
}
