//! The renderer knows a battle only as a [`Scene`], so it can draw a world, a fogged view or a
//! remote mirror.

use crate::base::math::{Fixed, Point, Rect, length};
use crate::model::ids::{FactionId, FactionSet, KindId, ObstacleId, UnitId};
use crate::model::kinds::{Kind, ShotPath, Weapon};
use crate::model::obstacles::Obstacle;
use crate::model::settings::Settings;
use crate::model::victories::Hill;
use crate::state::forest::Tree;
use crate::state::shots::Shot;
use crate::state::units::{Corpse, SearchMask, Unit, Units};
use crate::world::{Outcome, Storage, World};

/// A square of a coarse map, which stands for all that is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crowd {
    /// The square.
    pub area: Rect,
    /// The faction that has most of the square's units. If none has a majority, it is any that is
    /// present.
    pub faction: FactionId,
    /// The number of units in the square, within a factor of 1.5.
    pub units: u32,
    /// The number of trees, as roughly. Trees are counted only in squares with no unit.
    pub trees: u32,
    /// Whether the square has a wall. This too is reported only for squares with no unit.
    pub is_walled: bool,
}

/// A read-only view of a battle. Every [`World`] is one.
///
/// A visit covers at least all that touches its area, at any moment of the last tick, with a margin
/// of a body's radius for art that sticks out. Any two things come in the same order whatever the
/// area.
pub trait Scene {
    /// The map, the clock and the factions.
    fn settings(&self) -> &Settings;
    /// How many ticks are complete.
    fn tick(&self) -> u64;
    /// How the battle ended, if it has.
    fn outcome(&self) -> Option<Outcome>;
    /// How many units of a faction are alive, unless fog hides that.
    fn alive(&self, faction: FactionId) -> Option<u32>;
    /// One of the kinds.
    fn kind(&self, kind: KindId) -> Option<Kind>;
    /// Whether the scene holds every unit that its viewer can command. If not, a missing unit may
    /// still be alive.
    fn is_whole(&self) -> bool {
        true
    }

    /// One living unit.
    fn unit(&self, id: UnitId) -> Option<Unit>;
    /// A living unit's kind, with its modifiers if the scene knows them.
    fn stats(&self, id: UnitId) -> Option<Kind> {
        self.kind(self.unit(id)?.kind)
    }
    /// Shows `visit` the living units in an area.
    fn visit_units(&self, area: Rect, visit: &mut dyn FnMut(&Unit));
    /// Shows `visit` the corpses in an area.
    fn visit_corpses(&self, area: Rect, visit: &mut dyn FnMut(&Corpse));
    /// Shows `visit` the shots in an area.
    fn visit_shots(&self, area: Rect, visit: &mut dyn FnMut(&Shot));
    /// Shows `visit` the trees and stumps in an area.
    fn visit_trees(&self, area: Rect, visit: &mut dyn FnMut(&Tree));
    /// Shows `visit` the walls, gates and slow ground in an area.
    fn visit_obstacles(&self, _area: Rect, _visit: &mut dyn FnMut(ObstacleId, &Obstacle)) {}
    /// Shows `visit` every area that can be held for a victory.
    fn visit_hills(&self, _visit: &mut dyn FnMut(&Hill)) {}
    /// Shows `visit` the fog in an area, as rectangles that do not overlap. Its edge need be no
    /// finer than `grain`.
    fn visit_fog(&self, _area: Rect, _grain: Fixed, _visit: &mut dyn FnMut(Rect)) {}
    /// Shows `visit` the crowds in an area. Only a scene that cannot give things one by one has
    /// any.
    fn visit_crowds(&self, _area: Rect, _visit: &mut dyn FnMut(&Crowd)) {}
    /// Shows `visit` at most `most` units, spread evenly through all of them, for a minimap.
    fn sample_units(&self, most: usize, visit: &mut dyn FnMut(Point, FactionId));
}

/// A shot at the top of its arc is drawn this far above its shadow.
pub(super) const ARC_LIFT: Fixed = length(40);

/// How far from its centre any shot can show.
pub(super) fn shot_margin(units: &Units<'_>) -> i32 {
    let of = |weapon: Weapon<'_>| {
        let lift = if weapon.path() == ShotPath::Arc { ARC_LIFT.to_bits() } else { 0 };
        2 * (weapon.basic.shot_radius + weapon.basic.shot_speed) + lift
    };
    let of_kind = |kind: usize| {
        let may_have_sidearm = units.header.combat.with_several_ranges.includes(kind);
        of(units.weapon(kind, false)).max(of(units.weapon(kind, may_have_sidearm)))
    };
    (0..units.kinds().len()).map(of_kind).max().unwrap_or(0)
}

impl<S: Storage> Scene for World<S> {
    fn settings(&self) -> &Settings {
        self.settings()
    }

    fn tick(&self) -> u64 {
        self.tick()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn alive(&self, faction: FactionId) -> Option<u32> {
        Some(self.units().alive(faction))
    }

    fn kind(&self, kind: KindId) -> Option<Kind> {
        self.units().kind(kind)
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        self.units().get(id)
    }

    fn stats(&self, id: UnitId) -> Option<Kind> {
        self.units().stats(id)
    }

    fn visit_units(&self, area: Rect, visit: &mut dyn FnMut(&Unit)) {
        let units = self.units();
        let margin = units
            .kinds()
            .iter()
            .map(|kind| kind.traits.radius + kind.step_limit)
            .max()
            .unwrap_or(0);
        for row in
            units.rows_near(area.grown(Fixed::from_bits(margin)), SearchMask::all(FactionSet::ALL))
        {
            visit(&units.at(row));
        }
    }

    fn visit_corpses(&self, area: Rect, visit: &mut dyn FnMut(&Corpse)) {
        let widest = self.units().header.grid.widest.into_iter().fold(0, i32::max);
        let area = area.grown(Fixed::from_bits(2 * widest));
        self.corpses()
            .filter(|corpse| area.contains(corpse.position))
            .for_each(|corpse| visit(&corpse));
    }

    fn visit_shots(&self, area: Rect, visit: &mut dyn FnMut(&Shot)) {
        let area = area.grown(Fixed::from_bits(shot_margin(&self.units())));
        self.shots()
            .iter()
            .filter(|shot| area.contains(shot.position))
            .for_each(|shot| visit(&shot));
    }

    fn visit_trees(&self, area: Rect, visit: &mut dyn FnMut(&Tree)) {
        let forest = self.forest();
        forest.in_rect(area.grown(2 * forest.widest())).for_each(|tree| visit(&tree));
    }

    fn visit_obstacles(&self, area: Rect, visit: &mut dyn FnMut(ObstacleId, &Obstacle)) {
        self.view()
            .terrain
            .if_any()
            .iter()
            .flat_map(|terrain| terrain.near(area))
            .for_each(|(id, obstacle)| visit(id, &obstacle));
    }

    fn visit_hills(&self, visit: &mut dyn FnMut(&Hill)) {
        self.hills().for_each(|hill| visit(&hill));
    }

    fn sample_units(&self, most: usize, visit: &mut dyn FnMut(Point, FactionId)) {
        let units = self.units();
        for row in (0..units.len()).step_by(units.len().div_ceil(most.max(1)).max(1)).take(most) {
            visit(units.position(row).point(), units.columns.tags[row].faction());
        }
    }
}
