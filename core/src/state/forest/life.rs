//! A tree's round: planted, felled, moved to the ring, revived or removed.

use super::access::ForestMut;
use super::age::{age_ticks, dated_link};
use super::tree::{NO_SLOT, SLOT_BITS, StoredTree, TreeStatus};
use crate::base::math::Period;
use crate::model::forests::Sapling;
use crate::model::refusal::Refusal;

impl ForestMut<'_> {
    /// Sets the period of growth. Time already waited counts towards the new period, but never for more than one growth.
    pub(crate) fn set_grow_period(&mut self, period: Period) {
        self.header.settings.grow_period = period;
        self.header.grow_credit = self.header.grow_credit.min(period.to_billionths() - 1);
    }

    /// Adds a sapling that has been validated. It is full grown if there is no `tick`.
    pub(crate) fn plant(&mut self, sapling: Sapling, tick: Option<u64>) -> Result<(), Refusal> {
        let header = &mut *self.header;
        let columns = &mut self.columns;
        Refusal::OutOfRange
            .unless(usize::from(sapling.species) < header.settings.species().len())?;
        Refusal::NoRoom.unless(header.living.len < header.max_trees)?;
        let slot = header.free.pop(columns.links).unwrap_or(header.slots);
        header.slots = header.slots.max(slot + 1);
        columns.trees[slot as usize] = StoredTree::new(sapling);
        columns.health[slot as usize] = header.settings.species()[usize::from(sapling.species)].hp;
        columns.links[slot as usize] = tick.map_or(0, dated_link);
        header.young += u32::from(tick.is_some());
        header.standing += 1;
        header.living.push(columns.links, slot);
        self.index(slot);
        Ok(())
    }

    /// Takes health from a tree, and says whether that felled it.
    pub(crate) fn damage_tree(&mut self, slot: usize, damage: u16) -> bool {
        let tree = &mut self.columns.trees[slot];
        let health = &mut self.columns.health[slot];
        *health = health.saturating_sub(damage);
        let falls = *health == 0 && tree.is_standing();
        if falls {
            let in_ring = tree.status() == TreeStatus::Revived;
            tree.set_status(if in_ring { TreeStatus::Stump } else { TreeStatus::Felled });
            self.header.standing -= 1;
            self.header.stumps += u32::from(in_ring);
            self.note_postures(slot);
        }
        falls
    }

    /// Makes a stump or a felled tree stand again, in the queue that it is in.
    pub(crate) fn revive(&mut self, slot: usize) {
        let tree = &mut self.columns.trees[slot];
        let in_ring = tree.status() == TreeStatus::Stump;
        tree.set_status(if in_ring { TreeStatus::Revived } else { TreeStatus::Standing });
        self.columns.health[slot] = self.header.settings.species()[tree.species()].hp;
        self.header.standing += 1;
        self.header.stumps -= u32::from(in_ring);
        self.note_postures(slot);
    }

    /// Takes the next of the living round to the back of its queue, or to the ring if it is felled.
    pub(crate) fn visit(&mut self) {
        let Some(slot) = self.header.living.pop(self.columns.links) else { return };
        if self.columns.trees[slot as usize].is_standing() {
            return self.header.living.push(self.columns.links, slot);
        }
        self.columns.trees[slot as usize].set_status(TreeStatus::Stump);
        self.header.stumps += 1;
        self.header.ring.push(self.columns.links, slot);
        if self.header.ring.len > self.header.max_stumps {
            self.evict_oldest();
        }
    }

    /// Drops the oldest of the ring, or moves it to the living if it was revived and there is room.
    ///
    /// The felled tree that needs the ring's place still counts against the living while this is
    /// decided. So a forest that is at its cap sheds a revived tree, and comes back under it.
    fn evict_oldest(&mut self) {
        let header = &mut *self.header;
        let columns = &mut self.columns;
        let Some(slot) = header.ring.pop(columns.links) else { return };
        let tree = &mut columns.trees[slot as usize];
        if tree.is_standing() && header.living.len + 1 < header.max_trees {
            tree.set_status(TreeStatus::Standing);
            return header.living.push(columns.links, slot);
        }
        if tree.is_standing() {
            header.standing -= 1;
        } else {
            header.stumps -= 1;
        }
        tree.set_status(TreeStatus::Free);
        header.young -=
            u32::from(core::mem::take(&mut columns.links[slot as usize]) >> SLOT_BITS != 0);
        header.free.push(columns.links, slot);
        header.grid.remove(columns.cells, columns.trees, slot);
        self.note_postures(slot as usize);
    }

    /// Looks at a few slots in each tick, so that every date is wiped before its clock comes round.
    pub(crate) fn forget_old_dates(&mut self, tick: u64) {
        let header = &mut *self.header;
        if header.young == 0 {
            return;
        }
        for _ in 0..=self.columns.links.len() / 4096 {
            header.ageing_slot =
                if header.ageing_slot + 1 < header.slots { header.ageing_slot + 1 } else { 0 };
            let link = &mut self.columns.links[header.ageing_slot as usize];
            if *link >> SLOT_BITS != 0 && age_ticks(*link, tick).is_none() {
                *link &= NO_SLOT;
                header.young -= 1;
            }
        }
    }
}
