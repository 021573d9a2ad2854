//! A world as one faction sees it.

use super::scene::Scene;
use crate::base::math::{Fixed, Point, Rect};
use crate::model::ids::{FactionId, KindId, ObstacleId, UnitId};
use crate::model::kinds::Kind;
use crate::model::obstacles::Obstacle;
use crate::model::settings::Settings;
use crate::model::victories::Hill;
use crate::state::forest::Tree;
use crate::state::shots::Shot;
use crate::state::units::{Corpse, Unit, Vision};
use crate::state::victories::VictoryProgress;
use crate::world::{Outcome, Storage, World};

/// A [`Scene`] of only what one faction [sees](crate::Units::is_seen_by) now, with fog over the
/// rest. It has no memory of what was seen.
#[derive(Clone, Copy)]
pub struct Fogged<'a> {
    world: &'a dyn Scene,
    vision: Vision<'a>,
    victories: &'a [VictoryProgress],
}

impl<S: Storage> World<S> {
    /// The battle as a faction sees it, to draw.
    pub fn seen_by(&self, faction: FactionId) -> Fogged<'_> {
        Fogged {
            world: self,
            vision: Vision::new(self.units(), faction),
            victories: self.view().victories(),
        }
    }
}

impl Fogged<'_> {
    /// Wraps `visit` so that it is called only for things that the faction can see.
    fn only_seen<T>(
        &self,
        body: fn(&T) -> (Point, Fixed),
        visit: &mut dyn FnMut(&T),
    ) -> impl FnMut(&T) {
        let mut vision = self.vision;
        move |thing| {
            let (centre, radius) = body(thing);
            if vision.see(centre.raw(), radius.to_bits()) {
                visit(thing);
            }
        }
    }
}

impl Scene for Fogged<'_> {
    fn settings(&self) -> &Settings {
        self.world.settings()
    }

    fn tick(&self) -> u64 {
        self.world.tick()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.world.outcome()
    }

    fn alive(&self, faction: FactionId) -> Option<u32> {
        self.world.alive(faction).filter(|_| self.vision.friends.contains(faction))
    }

    fn kind(&self, kind: KindId) -> Option<Kind> {
        self.world.kind(kind)
    }

    fn unit(&self, id: UnitId) -> Option<Unit> {
        self.world
            .unit(id)
            .filter(|unit| { self.vision }.see(unit.position.raw(), unit.radius.to_bits()))
    }

    fn stats(&self, id: UnitId) -> Option<Kind> {
        self.unit(id).and_then(|_| self.world.stats(id))
    }

    fn visit_units(&self, area: Rect, visit: &mut dyn FnMut(&Unit)) {
        self.world
            .visit_units(area, &mut self.only_seen(|unit| (unit.position, unit.radius), visit));
    }

    fn visit_corpses(&self, area: Rect, visit: &mut dyn FnMut(&Corpse)) {
        self.world.visit_corpses(
            area,
            &mut self.only_seen(|corpse| (corpse.position, Fixed::ZERO), visit),
        );
    }

    fn visit_shots(&self, area: Rect, visit: &mut dyn FnMut(&Shot)) {
        self.world
            .visit_shots(area, &mut self.only_seen(|shot| (shot.position, Fixed::ZERO), visit));
    }

    fn visit_trees(&self, area: Rect, visit: &mut dyn FnMut(&Tree)) {
        self.world
            .visit_trees(area, &mut self.only_seen(|tree| (tree.position, tree.radius), visit));
    }

    fn visit_obstacles(&self, area: Rect, visit: &mut dyn FnMut(ObstacleId, &Obstacle)) {
        self.world.visit_obstacles(area, &mut |id, obstacle| {
            if self.vision.see_outline(&obstacle.outline()) {
                visit(id, obstacle);
            }
        });
    }

    fn visit_hills(&self, visit: &mut dyn FnMut(&Hill)) {
        self.victories
            .iter()
            .filter_map(|progress| progress.hill(self.vision.friends))
            .for_each(|hill| visit(&hill));
    }

    fn visit_fog(&self, area: Rect, grain: Fixed, visit: &mut dyn FnMut(Rect)) {
        { self.vision }.visit_fog(
            area,
            grain.clamp(Fixed::ONE, *crate::model::limits::MAP_SIDE.end()).to_bits().ilog2(),
            visit,
        );
    }

    fn sample_units(&self, most: usize, visit: &mut dyn FnMut(Point, FactionId)) {
        let mut vision = self.vision;
        self.world.sample_units(most, &mut |place, faction| {
            if vision.friends.contains(faction) || vision.see(place.raw(), 0) {
                visit(place, faction);
            }
        });
    }
}

impl core::fmt::Debug for Fogged<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Fogged").field("friends", &self.vision.friends).finish_non_exhaustive()
    }
}
