//! The forest as words, for saves.

use super::life::{DATES, age_ticks};
use super::tree::{NO_SLOT, SLOT_BITS, StoredTree, TreeStatus};
use super::{Forest, ForestHeader, ForestMut};
use crate::base::codec::codec_of_fields;
use crate::base::math::Rect;
use crate::model::forests::ForestSettings;
use crate::model::limits;

/// A slot: three words of trunk, its health, the next slot in its queue, and its date of planting.
pub(crate) type TreeWords = [u32; 6];

/// What is stored of a [`ForestHeader`]. The rest follows from the trees.
#[derive(Clone, Copy)]
pub(crate) struct ForestRecord {
    paused: bool,
    grow_credit: u64,
    check_credit: u64,
    first_living: u32,
    first_in_ring: u32,
    first_free: u32,
    settings: ForestSettings,
}

codec_of_fields!(ForestRecord {
    paused,
    grow_credit,
    check_credit,
    first_living,
    first_in_ring,
    first_free,
    settings
});

/// The living, the ring, or the free.
fn queue_of(status: TreeStatus) -> usize {
    match status {
        TreeStatus::Standing | TreeStatus::Felled => 0,
        TreeStatus::Stump | TreeStatus::Revived => 1,
        TreeStatus::Free => 2,
    }
}

fn tree_of(words: TreeWords) -> StoredTree {
    StoredTree::from_logical_words([words[0], words[1], words[2]])
}

impl Forest<'_> {
    pub(crate) fn record(&self) -> ForestRecord {
        let ForestHeader {
            paused, grow_credit, check_credit, settings, living, ring, free, ..
        } = *self.header;
        let [first_living, first_in_ring, first_free] =
            [living, ring, free].map(|queue| if queue.len == 0 { NO_SLOT } else { queue.front });
        ForestRecord {
            paused,
            grow_credit,
            check_credit,
            first_living,
            first_in_ring,
            first_free,
            settings,
        }
    }

    pub(crate) fn slots(&self) -> usize {
        self.header.slots as usize
    }

    pub(crate) fn tree_words(&self, slot: usize) -> TreeWords {
        let header = self.header;
        let tree = self.columns.trees[slot];
        let link = self.columns.links[slot];
        let is_last = [header.living, header.ring, header.free][queue_of(tree.status())].back
            as usize
            == slot;
        let next = if is_last { NO_SLOT } else { link & NO_SLOT };
        let [x, y, rest] = tree.logical_words();
        if tree.status() == TreeStatus::Free {
            return [0, 0, 0, 0, next, 0];
        }
        [
            x,
            y,
            rest,
            self.columns.health[slot].into(),
            next,
            age_ticks(link, self.tick).map_or(0, |_| link >> SLOT_BITS),
        ]
    }
}

impl ForestRecord {
    /// Whether a forest could be in this state, with `room` for so many living trees and so many in the ring.
    pub(crate) fn is_valid(
        &self,
        map: Rect,
        room: [u32; 2],
        slots: usize,
        tree: &dyn Fn(usize) -> TreeWords,
    ) -> bool {
        let settings = &self.settings;
        let mut lengths = [0_u32; 3];
        let is_valid = |words: TreeWords| {
            let tree = tree_of(words);
            let hp = words[3];
            let Some(species) = settings.species().get(tree.species()) else { return false };
            lengths[queue_of(tree.status())] += 1;
            words == [0, 0, 0, 0, words[4], 0]
                || tree.status() != TreeStatus::Free
                    && tree.logical_words() == words[..3]
                    && map.contains(tree.position().point())
                    && tree.look() < limits::TREE_LOOKS
                    && limits::TREE_SIZE_PERCENT.contains(&tree.size_percent())
                    && hp <= u32::from(species.hp)
                    && tree.is_standing() == (hp > 0)
                    && u64::from(words[5]) <= DATES
        };
        if settings.first_invalid(map, room[0]).is_some() || !(0..slots).map(tree).all(is_valid) {
            return false;
        }
        // A chain that ends after as many steps as its queue has members has met each of them once.
        let is_whole = |(queue, first): (usize, u32)| {
            let follow = |slot: u32, _| {
                let words = ((slot as usize) < slots).then(|| tree(slot as usize))?;
                (queue_of(tree_of(words).status()) == queue).then_some(words[4])
            };
            (0..lengths[queue]).try_fold(first, follow) == Some(NO_SLOT)
        };
        self.firsts().into_iter().enumerate().all(is_whole)
            && lengths[0] <= room[0]
            && lengths[1] <= room[1]
            && slots <= (room[0] + room[1]) as usize
            && self.grow_credit < settings.grow_period.to_billionths()
            && self.check_credit < settings.check_period.to_billionths()
    }

    fn firsts(&self) -> [u32; 3] {
        [self.first_living, self.first_in_ring, self.first_free]
    }
}

impl ForestMut<'_> {
    /// Takes what [`ForestRecord::is_valid`] has passed.
    pub(crate) fn restore(
        &mut self,
        record: &ForestRecord,
        slots: usize,
        tree: &dyn Fn(usize) -> TreeWords,
    ) {
        let ForestRecord { paused, grow_credit, check_credit, settings, .. } = *record;
        let fresh = ForestHeader::new(settings, self.header.max_trees, self.header.max_stumps);
        *self.header =
            ForestHeader { paused, grow_credit, check_credit, slots: slots as u32, ..fresh };
        self.columns.cells.fill(NO_SLOT);
        for slot in 0..slots {
            let words = tree(slot);
            let tree = tree_of(tree(slot));
            self.columns.trees[slot] = tree;
            self.columns.health[slot] = words[3] as u16;
            self.columns.links[slot] = words[5] << SLOT_BITS;
            self.header.young += u32::from(words[5] != 0);
            self.header.standing += u32::from(tree.is_standing());
            self.header.stumps += u32::from(tree.status() == TreeStatus::Stump);
            if tree.status() != TreeStatus::Free {
                self.add_to_grid(slot as u32);
            }
        }
        let ForestHeader { living, ring, free, .. } = self.header;
        for (queue, mut slot) in [living, ring, free].into_iter().zip(record.firsts()) {
            while slot != NO_SLOT {
                queue.push(self.columns.links, slot);
                slot = tree(slot as usize)[4];
            }
        }
    }
}
