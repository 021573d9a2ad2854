//! Where each faction's kinds are, so that a search for some kinds passes the others by.
//!
//! The marks are filled in before units think, and mean nothing once they have acted.

use super::access::{Units, UnitsMut};
use super::search::SearchMask;
use crate::base::math::Vector;
use crate::base::spatial::pyramid::{FAN, LEAF};
use crate::base::spatial::{Seeker, spread_marks};
use crate::model::ids::FactionSet;
use crate::model::limits::FACTIONS;

impl UnitsMut<'_> {
    /// Marks the kinds of the solid units in each box, and notes which kinds each faction has.
    #[inline(never)]
    pub(crate) fn map_kinds(&mut self) {
        let shape = self.header.shape;
        let factions = self.settings.factions().iter().count();
        let marks = &mut self.columns.kind_marks[..factions * shape.nodes()];
        marks.fill([0; FAN]);
        let (small, big) = self.columns.tags[..self.header.rows as usize].split_at(shape.points());
        let boxes = marks.as_flattened_mut();
        for (leaf, tags) in small.chunks(LEAF).enumerate() {
            // The buried are the classes past the factions.
            let mut kinds = [0; 2 * FACTIONS];
            tags.iter().for_each(|tag| kinds[tag.class() as usize] |= 1 << tag.kind());
            for (faction, &kinds) in kinds[..factions].iter().enumerate() {
                boxes[faction * shape.nodes() * FAN + leaf] = kinds;
            }
        }
        let present = &mut self.header.combat.present;
        *present = [0; FACTIONS];
        for (present, marks) in present.iter_mut().zip(marks.chunks_mut(shape.nodes().max(1))) {
            *present = spread_marks(marks, &shape);
        }
        big.iter().for_each(|tag| present[tag.faction().index()] |= 1 << tag.kind());
    }
}

impl Units<'_> {
    /// A bit for each kind that these factions had when the kinds were mapped.
    pub(crate) fn kinds_among(&self, factions: FactionSet) -> u32 {
        factions
            .iter()
            .fold(0, |kinds, faction| kinds | self.header.combat.present[faction.index()])
    }

    /// Offers `seeker` every solid small unit of these factions and kinds that is within its limit,
    /// and some of other kinds.
    pub(crate) fn seek_kinds(
        &self,
        from: Vector,
        factions: FactionSet,
        kinds: u32,
        seeker: &mut impl Seeker,
    ) {
        let factions = factions.intersection(self.settings.factions());
        let nodes = self.header.shape.nodes();
        let is_marked = |node: usize, child: usize| {
            let marks = |faction: usize| self.columns.kind_marks[faction * nodes + node][child];
            factions.iter().any(|faction| marks(faction.index()) & kinds != 0)
        };
        self.pyramid().seek_marked(from, SearchMask::solid(factions).0, is_marked, seeker);
    }
}
