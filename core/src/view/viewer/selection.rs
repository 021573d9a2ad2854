//! The selected units, and the commands that they are given.

use super::context::Context;
use super::controls::Request;
use crate::base::math::{Angle, Fixed, Heading, Point, Rect, Vector};
use crate::model::commands::{Action, Block, Command, Issuer, Order};
use crate::model::ids::{FactionId, UnitId};
use crate::model::limits;
use crate::state::units::Unit;
use crate::view::scene::Scene;

/// The selected ids lie, sorted, in the viewer's storage. This type says how many there are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SelectedUnits {
    len: usize,
    /// This many more units were in the box than there was room for.
    pub left_out: usize,
    /// This is the summary from when they were selected, for a scene that has since lost sight of it.
    initial_summary: Option<Summary>,
}

/// A summary sums up the living units of a selection.
#[derive(Clone, Copy, Debug)]
struct Summary {
    faction: FactionId,
    count: u32,
    centre: Point,
    spacing: Fixed,
}

impl SelectedUnits {
    pub(super) fn ids<'a>(&self, storage: &'a [u64]) -> &'a [u64] {
        storage.get(..self.len).unwrap_or_default()
    }

    pub(super) fn retain(&mut self, storage: &mut [u64], mut keep: impl FnMut(UnitId) -> bool) {
        for index in 0..core::mem::take(&mut self.len) {
            let id = UnitId::from_bits(storage[index]);
            if keep(id) {
                self.add(id, storage);
            }
        }
    }

    pub(super) fn select(
        &mut self,
        ids: &mut dyn Iterator<Item = UnitId>,
        context: &mut Context<'_>,
    ) {
        *self = Self::default();
        ids.for_each(|id| self.add(id, context.selected));
        context.selected[..self.len].sort_unstable();
        self.initial_summary = self.summary(context);
    }

    pub(super) fn select_box(
        &mut self,
        area: Rect,
        player: Option<FactionId>,
        context: &mut Context<'_>,
    ) {
        let mut counts = [0_u32; limits::FACTIONS];
        context.scene.visit_units(area, &mut |unit| {
            counts[unit.faction.index() % limits::FACTIONS] +=
                u32::from(area.contains(unit.position))
        });
        let faction = player.or((0..limits::FACTIONS as u8)
            .rev()
            .map(FactionId)
            .max_by_key(|faction| counts[faction.index()]));
        *self = Self::default();
        context.scene.visit_units(area, &mut |unit| {
            if Some(unit.faction) == faction && area.contains(unit.position) {
                self.add(unit.id, context.selected);
            }
        });
        context.selected[..self.len].sort_unstable();
        self.initial_summary = self.summary(context);
    }

    fn add(&mut self, id: UnitId, storage: &mut [u64]) {
        match storage.get_mut(self.len) {
            Some(held) => {
                *held = id.to_bits();
                self.len += 1;
            }
            None => self.left_out += 1,
        }
    }

    pub(super) fn order(&self, order: Order, context: &mut Context<'_>) {
        self.command_each(context, |_, id| Action::Order(id.into(), order));
    }

    /// Sends the units to attack `pointed_at` if that is an enemy, and otherwise into a square
    /// round `place`.
    pub(super) fn send(&self, place: Point, pointed_at: Option<Unit>, context: &mut Context<'_>) {
        let Some(summary) = self.summary(context) else { return };
        if let Some(enemy) = pointed_at.filter(|unit| {
            context.scene.settings().enemies_of(summary.faction).contains(unit.faction)
        }) {
            return self.command_each(context, |_, id| Action::Attack(id.into(), enemy.id));
        }
        let columns = (summary.count - 1).isqrt() + 1;
        let along = Angle::between(summary.centre, place) + Angle::QUARTER_TURN;
        let half = |places: u32| summary.spacing.saturating_mul_int(places as i32 - 1) / 2;
        let first = place
            .offset(along, -half(columns))
            .offset(along + Angle::QUARTER_TURN, -half(summary.count.div_ceil(columns)));
        self.line_up(first, along, columns, &summary, context);
    }

    /// Forms a line with its front rank between two points. The other ranks go on the side where
    /// the units are.
    pub(super) fn form_line(&self, from: Point, to: Point, context: &mut Context<'_>) {
        let Some(summary) = self.summary(context) else { return };
        let map = context.scene.settings().map();
        let from = map.clamp(from);
        let to = map.clamp(to);
        let behind = Heading::of(Angle::between(from, to)).right();
        let (from, to) =
            if (summary.centre.raw() - from.raw()).dot(Vector::new(behind.x, behind.y)) >= 0 {
                (from, to)
            } else {
                (to, from)
            };
        let columns = ((from.distance(to).to_bits() / summary.spacing.to_bits()) as u32 + 1)
            .min(summary.count);
        self.line_up(from, Angle::between(from, to), columns, &summary, context);
    }

    /// Gives each unit a place in a block. The foremost take the front rank, and each rank keeps
    /// its order, so paths seldom cross.
    fn line_up(
        &self,
        first: Point,
        along: Angle,
        columns: u32,
        summary: &Summary,
        context: &mut Context<'_>,
    ) {
        let scene = context.scene;
        let ids = &mut context.selected[..self.len];
        let sort_along = |ids: &mut [u64], way: Heading| {
            let reach = |unit: Unit| unit.position.raw().dot(Vector::new(way.x, way.y));
            ids.sort_unstable_by_key(|&id| {
                (scene.unit(UnitId::from_bits(id)).map_or(i64::MAX, reach), id)
            });
        };
        sort_along(ids, Heading::of(along).right());
        ids.chunks_mut(columns as usize).for_each(|rank| sort_along(rank, Heading::of(along)));

        let places = Block::at(first)
            .with_angle(along)
            .with_columns(columns)
            .places(summary.count, summary.spacing);
        self.command_each(context, |index, id| {
            Action::LineUp(id.into(), Block::at(places.get(index).point()))
        });
        context.selected[..self.len].sort_unstable();
    }

    pub(super) fn centre(&self, context: &Context<'_>) -> Option<Point> {
        self.summary(context).map(|summary| summary.centre)
    }

    pub(super) fn living<'a>(
        &self,
        scene: &'a dyn Scene,
        storage: &'a [u64],
    ) -> impl Iterator<Item = UnitId> + use<'a> {
        self.ids(storage)
            .iter()
            .copied()
            .map(UnitId::from_bits)
            .filter(move |&id| !scene.is_whole() || scene.unit(id).is_some())
    }

    fn summary(&self, context: &Context<'_>) -> Option<Summary> {
        let mut count = 0;
        let mut seen = 0;
        let mut sum = [0_i64; 2];
        let mut widest = Fixed::DELTA;
        let mut faction = None;
        for unit in self
            .living(context.scene, context.selected)
            .inspect(|_| count += 1)
            .filter_map(|id| context.scene.unit(id))
        {
            seen += 1;
            widest = widest.max(unit.radius);
            faction = Some(unit.faction);
            sum = [
                sum[0] + i64::from(unit.position.raw().x),
                sum[1] + i64::from(unit.position.raw().y),
            ];
        }
        let Some(faction) = faction else {
            return self
                .initial_summary
                .filter(|_| count > 0)
                .map(|summary| Summary { count, ..summary });
        };
        let [x, y] = sum.map(|sum| (sum / seen) as i32);
        Some(Summary {
            faction,
            count,
            centre: Vector::new(x, y).point(),
            spacing: widest * 11 / 5,
        })
    }

    fn command_each(&self, context: &mut Context<'_>, action: impl Fn(u32, UnitId) -> Action) {
        let Some(summary) = self.initial_summary else { return };
        for (index, id) in (0..).zip(self.living(context.scene, context.selected)) {
            (context.request)(Request::Command(
                Command::new(action(index, id)).with_issuer(Issuer::Player(summary.faction)),
            ));
        }
    }
}
