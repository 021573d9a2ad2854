//! What each key and button of play mode does.

use leveret_core::render::Camera;
use leveret_core::viewer::{Control, Input, Request};
use leveret_core::{Formation, Order, RULES_VERSION, Scene};

use super::keys::*;
use super::selection::{centre, units_in};
use super::state::{Context, Play, PlayRequest, Stage, Tool};

impl Play {
    /// Takes a key, and says whether it did. If not, the key is the viewer's.
    pub(super) fn take_key(&mut self, key: char, context: &mut Context<'_>) -> bool {
        let clock = context.viewer.clock_mut();
        let restart = PlayRequest::Viewer(Request::Restart);
        match (self.stage, key) {
            (Stage::Asking(was_paused), ENTER | 'y' | ESCAPE | 'n') => {
                self.stage = Stage::Playing;
                clock.set_paused(was_paused);
                context.requests.extend(matches!(key, ENTER | 'y').then_some(restart));
            }
            (Stage::Asking(_), _) => {}
            (_, RESTART | ENTER | WATCH | SAVE_RECORDING) if self.is_remote => {}
            (Stage::Playing, RESTART) => {
                self.stage = Stage::Asking(clock.is_paused());
                clock.set_paused(true);
            }
            (Stage::Playing, ENTER | WATCH) => {}
            (_, ENTER | RESTART) => {
                // The end of a battle is often hurried through, and the next start should not be.
                clock.set_speed_percent(100);
                context.requests.push(restart);
            }
            (_, WATCH) => context.requests.push(PlayRequest::Watch),
            (_, SAVE_RECORDING) => context.requests.push(PlayRequest::SaveRecording),
            (Stage::Over, ESCAPE) => self.stage = Stage::Afterwards,
            (Stage::Afterwards, ESCAPE) => self.stage = Stage::Over,
            (_, WHOLE_MAP) => context.pass_on(Input::ControlDown(Control::WholeMap)),
            _ if VIEWER_KEYS.contains([key]) => return false,
            _ if self.takes_orders() => self.command(key, context),
            _ => {}
        }
        true
    }

    fn command(&mut self, key: char, context: &mut Context<'_>) {
        let scene = context.scene;
        let units = &self.selected.units;
        let in_hand = self.tool;
        let toggled = |tool: Tool| (in_hand != Some(tool)).then_some(tool);
        match key {
            '0'..='9' => self.use_group(key as usize - '0' as usize, context),
            ESCAPE if self.tool.is_some() || self.sets_group => {
                self.tool = None;
                self.sets_group = false;
            }
            ESCAPE => {
                self.queues = false;
                self.lacks_far_units = false;
                self.orders.start_afresh();
                context.pass_on(Input::ControlDown(Control::Cancel));
            }
            QUEUE => self.queues = !self.queues,
            EVERYONE | ATTACK if key == EVERYONE || self.holds_control => {
                self.select(
                    &units_in(scene, self.faction, scene.settings().map(), &|_| true),
                    context,
                );
                let alive = scene.alive(self.faction).unwrap_or_default();
                self.lacks_far_units =
                    !scene.is_whole() && self.selected.units.len() < alive as usize;
            }
            _ if units.is_empty() => {}
            SET_GROUP => self.sets_group = !self.sets_group,
            ATTACK => self.tool = toggled(Tool::AttackMove),
            WIDTH => self.tool = toggled(Tool::Width),
            STOP => self.orders.order(units, Order::Guard, scene),
            HOLD => self.orders.order(units, Order::Hold, scene),
            CHARGE => self.orders.order(units, Order::Charge, scene),
            FORMATION => {
                // A regiment has no ring, so the choice passes over it.
                let choices = Formation::ALL.len() - usize::from(self.orders.keeps_ranks(units));
                self.orders.formation =
                    Formation::ALL[(self.orders.formation as usize + 1) % choices];
                self.orders.form_again(units, scene);
            }
            RANKS if has_regiments(scene) => {
                self.orders.ranks = Some(!self.orders.keeps_ranks(units));
                if self.orders.formation == Formation::Ring {
                    self.orders.formation = Formation::Kept;
                }
                self.orders.form_again(units, scene);
            }
            _ => {}
        }
    }

    fn use_group(&mut self, digit: usize, context: &mut Context<'_>) {
        if std::mem::take(&mut self.sets_group) || self.holds_control {
            self.selected.groups[digit] = self.selected.units.clone();
            return;
        }
        if self.selected.groups[digit].is_empty() {
            return;
        }
        self.select(&self.selected.groups[digit].clone(), context);
        if self.is_double(u64::MAX - digit as u64) && !self.selected.units.is_empty() {
            let zoom = context.viewer.camera().zoom();
            context.viewer.set_camera(Camera::new(centre(&self.selected.units), zoom, 1, 1));
        }
    }
}

pub(super) fn has_regiments(scene: &dyn Scene) -> bool {
    scene.settings().rules_version() > RULES_VERSION
}
