//! What clicks, taps and drags do in play mode.

use leveret_core::render::Area;
use leveret_core::viewer::{Button, Input, Viewer};
use leveret_core::{Action, Point, Rect, Scene, Unit};

use super::deployment::Goal;
use super::selection::{units_in, with_regiments};
use super::state::{Context, Gesture, Play, Stage, Tool};

impl Play {
    pub(super) fn move_pointer(&mut self, x: i32, y: i32, context: &mut Context<'_>) {
        self.pointer = (x.clamp(-1 << 17, 1 << 17), y.clamp(-1 << 17, 1 << 17));
        // A hand that clicks in haste slips by a few pixels.
        let slack = context.viewer.text_style().size() / 2;
        if let Some(gesture) = &mut self.gesture {
            let across = (self.pointer.0 - gesture.from.0).abs();
            gesture.is_drag |= across.max((self.pointer.1 - gesture.from.1).abs()) >= slack;
        }
    }

    pub(super) fn press(&mut self, button: Button, context: &mut Context<'_>) {
        let (x, y) = self.pointer;
        let is_on_minimap = context.viewer.minimap().is_some_and(|area| area.contains(x, y));
        let orders = button == Button::Secondary || self.tool.is_some();
        if button == Button::Pan || is_on_minimap && !orders || self.stage == Stage::Watching {
            // A second finger turns a drag into a pan.
            self.gesture = None;
            context.pass_on(Input::Press(button));
        } else if self.takes_orders() && self.gesture.is_none() {
            let start = context.viewer.place_pointed_at();
            self.gesture =
                Some(Gesture { button, from: self.pointer, start, is_drag: false, orders });
        }
    }

    pub(super) fn release(&mut self, button: Button, context: &mut Context<'_>) {
        let Some(gesture) = self.gesture.take_if(|gesture| gesture.button == button) else {
            return context.pass_on(Input::Release(button));
        };
        let pointed_at = context.viewer.unit_at(gesture.start, context.scene);
        let is_own = pointed_at.is_some_and(|unit| unit.faction == self.faction);
        let is_order_by_tap = button == Button::Touch && !gesture.is_drag && !is_own;
        if gesture.orders || is_order_by_tap && !self.selected.units.is_empty() {
            self.send(gesture, pointed_at, context);
        } else if gesture.is_drag {
            let area = Rect::new(gesture.start, self.place_under_pointer(context.viewer));
            let inside = units_in(context.scene, self.faction, area, &|_| true);
            self.select(&with_regiments(inside, context.scene), context);
        } else if let Some(unit) = pointed_at.filter(|_| is_own) {
            self.pick(unit, context);
        } else if !(is_order_by_tap && self.use_gate(gesture.start, context)) {
            self.select(&[], context);
            context.viewer.inspect(pointed_at.map(|unit| unit.id));
        }
    }

    fn place_under_pointer(&self, viewer: &Viewer<Vec<u64>>) -> Point {
        viewer.camera().to_map(self.pointer.0, self.pointer.1)
    }

    /// Where a gesture that gives an order would send the selection, if it ended now.
    pub(super) fn goal_of(
        &self,
        gesture: Gesture,
        viewer: &Viewer<Vec<u64>>,
        scene: &dyn Scene,
    ) -> Goal {
        let map = scene.settings().map();
        let start = map.clamp(gesture.start);
        if gesture.is_drag {
            Goal::Line(start, map.clamp(self.place_under_pointer(viewer)))
        } else {
            Goal::Point(start, None)
        }
    }

    /// Selects a unit with its regiment, or at a double click all of its kind on the screen.
    /// With Shift, a click on what is selected drops it.
    fn pick(&mut self, unit: Unit, context: &mut Context<'_>) {
        let scene = context.scene;
        let camera = context.viewer.camera();
        // The unit may have walked on since the first click, and left a neighbour in its place.
        let takes_kind =
            self.is_double(unit.kind.index() as u64) && self.has_not_moved() || self.holds_control;
        self.last_click = self.pointer;
        let is_picked = |other: &Unit| {
            other.id == unit.id || unit.regiment.is_some() && other.regiment == unit.regiment
        };
        if takes_kind {
            let screen = camera.shown_in(camera.screen());
            self.select(
                &units_in(scene, self.faction, screen, &|other| other.kind == unit.kind),
                context,
            );
        } else if self.is_shifted() && self.selected.contains(&unit) {
            self.selected.units.retain(|other| !is_picked(other));
            self.select(&[], context);
        } else {
            self.select(&with_regiments(vec![unit], scene), context);
        }
    }

    fn has_not_moved(&self) -> bool {
        const SLACK: i32 = 24;
        let (x, y) = self.last_click;
        Area::new(x - SLACK, y - SLACK, 2 * SLACK, 2 * SLACK)
            .contains(self.pointer.0, self.pointer.1)
    }

    fn send(&mut self, gesture: Gesture, pointed_at: Option<Unit>, context: &mut Context<'_>) {
        let scene = context.scene;
        let fights = self.tool == Some(Tool::AttackMove) && gesture.button != Button::Secondary;
        let is_queued = self.is_shifted();
        if !self.holds_shift {
            self.tool = None;
        }
        if self.selected.units.is_empty() {
            self.use_gate(gesture.start, context);
            return;
        }
        let goal = self.goal_of(gesture, context.viewer, scene);
        let units = &self.selected.units;
        let enemies = scene.settings().enemies_of(self.faction);
        let enemy = pointed_at.filter(|unit| !gesture.is_drag && enemies.contains(unit.faction));
        let wall = context.viewer.wall_at(gesture.start, scene).filter(|(_, wall)| {
            wall.hp() > 0
                && wall.blocks()
                && wall.keeper().is_some_and(|keeper| enemies.contains(keeper))
        });
        match (enemy, wall) {
            (Some(enemy), _) if !is_queued => self.orders.attack(units, &enemy, scene),
            (None, Some((wall, _))) if !is_queued && !gesture.is_drag => {
                self.orders.breach(units, wall, gesture.start, scene)
            }
            _ => self.orders.march(units, goal, fights || enemy.is_some(), is_queued, scene),
        }
    }

    /// Opens or closes the player's own gate at a place, and says whether there is one.
    fn use_gate(&mut self, place: Point, context: &Context<'_>) -> bool {
        let gate = context
            .viewer
            .wall_at(place, context.scene)
            .filter(|(_, gate)| gate.is_gate() && gate.keeper() == Some(self.faction));
        self.orders.actions.extend(gate.map(|(id, gate)| Action::SetOpen(id, gate.blocks())));
        gate.is_some()
    }
}
