//! Choosing a piece of wall to break, for an attacker with no way round.

use super::planner::{Planner, Trip};
use crate::base::math::{Amount, Bits, Rect, Vector};
use crate::model::commands::Order;
use crate::model::ids::{FactionSet, ObstacleId};
use crate::rules::tuning;
use crate::state::terrain::{Destination, Terrain};

/// A piece of wall, and the side of it that a unit must get to.
#[derive(Clone, Copy)]
pub(super) struct Breach {
    pub piece: ObstacleId,
    /// A place on that side.
    pub outside: Vector,
}

impl Planner<'_> {
    /// Whether a unit's order has it break what is in its way.
    pub(super) fn may_breach(&self, row: usize) -> bool {
        let columns = &self.units.columns;
        let order = columns.entries[columns.tags[row].slot() as usize].order();
        matches!(order, Order::Charge | Order::ChargeAt(_) | Order::Advance | Order::Hunt)
    }

    /// The piece that is quickest to walk to, break and go on from, of those that open the way for a trip.
    #[inline(never)]
    pub(super) fn cheapest_breach(
        &self,
        terrain: &Terrain<'_>,
        row: usize,
        trip: &Trip,
    ) -> Option<Breach> {
        let units = &self.units;
        let tag = units.columns.tags[row];
        let radius = units.traits(row).radius;
        let destination = if trip.factions.is_empty() {
            Destination::Place(trip.place)
        } else {
            Destination::Factions(trip.factions)
        };
        let cells = terrain.cells_of(terrain.field_for(destination, radius, true)?.0);
        let damage = i64::from(units.damage_to_walls(tag.kind(), Amount::ZERO).0);
        // This is how far it could walk in the time that its crew takes to land a blow.
        let walk = i64::from(units.speed(row).min(1 << 20)) * i64::from(units.attack_period(row))
            / tuning::BREACHING_CREW;
        let from = units.position(row);
        let enemies = units.header.enemies[tag.faction().index()];
        let roughly = |way: Vector| {
            let [x, y] = [way.x, way.y].map(|part| i64::from(part).abs());
            x.max(y) + x.min(y) * 3 / 8
        };
        let mut best: Option<(i64, Breach)> = None;
        for (piece, outline, health) in terrain.breakable_by(enemies).filter(|_| damage > 0) {
            let centre = outline.centre();
            let blows = (i64::from(health.0) + damage - 1) / damage;
            let cost = blows.saturating_mul(walk) / 2
                + roughly(centre - from) / 2
                + roughly(trip.place - centre) / 2;
            if best.is_some_and(|(least, _)| least <= cost) {
                continue;
            }
            // It opens the way if one of its sides is cut off and the other is not.
            let offset = radius + terrain.cell_side();
            let sides = [true, false].map(|side| {
                let place = outline.on_face(centre, side, offset);
                let cell = terrain.grid.cell(units.settings.map().clamp(place.point()).raw());
                (place, cells.is_usable(cell).then(|| cells.is_cut_off(cell)))
            });
            if let [(outside, Some(true)), (_, Some(false))]
            | [(_, Some(false)), (outside, Some(true))] = sides
            {
                best = Some((cost, Breach { piece, outside }));
            }
        }
        best.map(|(_, breach)| breach)
    }

    /// The nearest piece beside a breach that is only one piece wide. A siege engine would block such a breach.
    pub(super) fn piece_to_widen(&self, terrain: &Terrain<'_>, row: usize) -> Option<Breach> {
        let units = &self.units;
        let outside = units.position(row);
        let enemies = units.header.enemies[units.columns.tags[row].faction().index()];
        let mut fallen = 0;
        let mut nearest = (i32::MAX, None);
        for (piece, obstacle) in terrain.near(Rect::around(outside.point(), tuning::WIDENING_RANGE))
        {
            fallen += u32::from(obstacle.has_fallen());
            let gap = terrain.outline_of(piece).way_out(outside).1;
            if gap < nearest.0 && terrain.health_of(piece, enemies).is_some() {
                nearest = (gap, Some(Breach { piece, outside }));
            }
        }
        nearest.1.filter(|_| fallen == 1)
    }

    /// The trip to strike a piece of wall.
    #[inline(never)]
    pub(super) fn trip_to_wall(&self, terrain: &Terrain<'_>, row: usize, breach: Breach) -> Trip {
        let from = self.units.position(row);
        let traits = self.units.traits(row);
        let outline = terrain.outline_of(breach.piece);
        let side = outline.side_of(breach.outside);
        let face = outline.on_face(from, side, tuning::WALL_FACE_GAP);
        let is_blind = self.units.first_weapon(row).path().passes_over_walls();
        let to = |place: Vector, reach: i32| {
            let place = self.units.settings.map().clamp(place.point()).raw();
            Trip { place, reach, factions: FactionSet::NONE, is_blind }
        };
        if outline.side_of(from) == side && (is_blind || terrain.sees(from, face)) {
            to(face, traits.radius + traits.reach)
        } else {
            to(outline.on_face(from, side, 2 * traits.radius), 0)
        }
    }

    /// Whether a unit has a bonus against walls, and breaks them much faster than some other kind does.
    pub(super) fn is_siege_engine(&self, row: usize) -> bool {
        let units = &self.units;
        let tag = units.columns.tags[row];
        let rate = |kind: usize| {
            let period = units.columns.kinds[kind].traits.attack_period_ticks.max(1);
            units.damage_to_walls(kind, Amount::ZERO).0 / i32::from(period)
        };
        let most = rate(tag.kind()) / tuning::SIEGE_ENGINE_GAIN;
        let is_slower =
            |kind: usize| units.columns.kinds[kind].traits.speed > 0 && rate(kind) <= most;
        let weapon = units.first_weapon(row);
        let plain = weapon.attack().0.saturating_mul(weapon.hits().into());
        units.damage_to_walls(tag.kind(), Amount::ZERO).0 > plain
            && Bits(units.header.living_kinds).any(is_slower)
    }
}
