//! Walls and gates that can be broken.

use super::access::{Terrain, TerrainMut};
use super::columns::SOLID;
use crate::base::codec::Codec;
use crate::base::math::{Amount, Outline};
use crate::model::ids::{FactionSet, ObstacleId};
use crate::model::obstacles::Obstacle;

impl<'a> Terrain<'a> {
    /// The ground that an obstacle covers, or last covered. Its id must have been used.
    #[inline]
    pub(crate) fn outline_of(&self, id: ObstacleId) -> &'a Outline {
        &self.columns.obstacles[id.index()].outline
    }

    /// The health of a piece that is in the way, if it can be broken and one of these factions keeps it.
    #[inline]
    pub(crate) fn health_of(&self, id: ObstacleId, keepers: FactionSet) -> Option<Amount> {
        let stored = self.columns.obstacles.get(id.index())?;
        let (keeper, health) = Obstacle::keeper_and_health(&stored.words)?;
        (stored.layer == SOLID && keepers.contains(keeper)).then_some(health)
    }

    /// Every such piece, with its outline and its health.
    pub(crate) fn breakable_by(
        &self,
        keepers: FactionSet,
    ) -> impl Iterator<Item = (ObstacleId, &'a Outline, Amount)> {
        let ids = (0..self.slots() as u16).map(ObstacleId);
        ids.filter_map(move |id| Some((id, self.outline_of(id), self.health_of(id, keepers)?)))
    }

    /// The obstacle with this id, if it has lost all its health and has yet to come down.
    #[inline]
    pub(crate) fn falling(&self, id: ObstacleId) -> Option<Obstacle> {
        self.health_of(id, FactionSet::ALL).filter(|&health| health == Amount::ZERO)?;
        self.get(id)
    }
}

impl TerrainMut<'_> {
    /// Takes health from a piece, if one of these factions keeps it. It stays in the way until it is set afresh.
    pub(crate) fn damage(&mut self, id: ObstacleId, keepers: FactionSet, damage: Amount) {
        let terrain = self.shared();
        if let Some(health) = terrain.health_of(id, keepers)
            && let Some(obstacle) = terrain.get(id)
        {
            self.columns.obstacles[id.index()].words =
                obstacle.with_health(health - damage).to_words();
        }
    }
}
