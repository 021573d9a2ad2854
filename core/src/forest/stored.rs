//! The forest as words, for saves.

use super::life::{DATES, age_ticks};
use super::trunk::{NO_SLOT, SLOT_BITS};
use super::{Forest, ForestMut, Stage, Trunk, Warden};
use crate::limits;
use crate::math::Rect;
use crate::trees::ForestSettings;
use crate::words::words_of_fields;

/// A slot: three words of trunk, its health, the next slot in its queue, and its date of planting.
pub(crate) type TreeWords = [u32; 6];

/// What is stored of a [`Warden`]. The rest follows from the trees.
#[derive(Clone, Copy)]
pub(crate) struct Ledger {
    paused: bool,
    grow_credit: u64,
    check_credit: u64,
    first_living: u32,
    first_in_ring: u32,
    first_free: u32,
    settings: ForestSettings,
}

words_of_fields!(Ledger {
    paused,
    grow_credit,
    check_credit,
    first_living,
    first_in_ring,
    first_free,
    settings
});

/// The living, the ring, or the free.
fn queue_of(stage: Stage) -> usize {
    match stage {
        Stage::Standing | Stage::Felled => 0,
        Stage::Stump | Stage::Revived => 1,
        Stage::Free => 2,
    }
}

fn trunk_of(words: TreeWords) -> Trunk {
    Trunk::from_logical_words([words[0], words[1], words[2]])
}

impl Forest<'_> {
    pub(crate) fn ledger(&self) -> Ledger {
        let Warden { paused, grow_credit, check_credit, settings, living, ring, free, .. } =
            *self.warden;
        let [first_living, first_in_ring, first_free] =
            [living, ring, free].map(|queue| if queue.len == 0 { NO_SLOT } else { queue.front });
        Ledger {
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
        self.warden.slots as usize
    }

    pub(crate) fn tree_words(&self, slot: usize) -> TreeWords {
        let warden = self.warden;
        let trunk = self.woods.trunks[slot];
        let link = self.woods.links[slot];
        let is_last = [warden.living, warden.ring, warden.free][queue_of(trunk.stage())].back
            as usize
            == slot;
        let next = if is_last { NO_SLOT } else { link & NO_SLOT };
        let [x, y, rest] = trunk.logical_words();
        if trunk.stage() == Stage::Free {
            return [0, 0, 0, 0, next, 0];
        }
        [
            x,
            y,
            rest,
            self.woods.health[slot].into(),
            next,
            age_ticks(link, self.tick).map_or(0, |_| link >> SLOT_BITS),
        ]
    }
}

impl Ledger {
    /// Whether a forest could be in this state, with `room` for so many living trees and so many in the ring.
    pub(crate) fn is_sound(
        &self,
        map: Rect,
        room: [u32; 2],
        slots: usize,
        tree: &dyn Fn(usize) -> TreeWords,
    ) -> bool {
        let settings = &self.settings;
        let mut lengths = [0_u32; 3];
        let is_sound = |words: TreeWords| {
            let trunk = trunk_of(words);
            let hp = words[3];
            let Some(species) = settings.species().get(trunk.species()) else { return false };
            lengths[queue_of(trunk.stage())] += 1;
            words == [0, 0, 0, 0, words[4], 0]
                || trunk.stage() != Stage::Free
                    && trunk.logical_words() == words[..3]
                    && map.contains(trunk.position().point())
                    && trunk.look() < limits::TREE_LOOKS
                    && limits::TREE_SIZE_PERCENT.contains(&trunk.size_percent())
                    && hp <= u32::from(species.hp)
                    && trunk.is_standing() == (hp > 0)
                    && u64::from(words[5]) <= DATES
        };
        if settings.fault(map, room[0]).is_some() || !(0..slots).map(tree).all(is_sound) {
            return false;
        }
        // A chain that ends after as many steps as its queue has members has met each of them once.
        let is_whole = |(queue, first): (usize, u32)| {
            let follow = |slot: u32, _| {
                let words = ((slot as usize) < slots).then(|| tree(slot as usize))?;
                (queue_of(trunk_of(words).stage()) == queue).then_some(words[4])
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
    /// Takes what [`Ledger::is_sound`] has passed.
    pub(crate) fn restore(
        &mut self,
        ledger: &Ledger,
        slots: usize,
        tree: &dyn Fn(usize) -> TreeWords,
    ) {
        let Ledger { paused, grow_credit, check_credit, settings, .. } = *ledger;
        let fresh = Warden::new(settings, self.warden.max_trees, self.warden.max_stumps);
        *self.warden = Warden { paused, grow_credit, check_credit, slots: slots as u32, ..fresh };
        self.woods.plots.fill(NO_SLOT);
        for slot in 0..slots {
            let words = tree(slot);
            let trunk = trunk_of(tree(slot));
            self.woods.trunks[slot] = trunk;
            self.woods.health[slot] = words[3] as u16;
            self.woods.links[slot] = words[5] << SLOT_BITS;
            self.warden.young += u32::from(words[5] != 0);
            self.warden.standing += u32::from(trunk.is_standing());
            self.warden.stumps += u32::from(trunk.stage() == Stage::Stump);
            if trunk.stage() != Stage::Free {
                self.add_to_plot(slot as u32);
            }
        }
        let Warden { living, ring, free, .. } = self.warden;
        for (queue, mut slot) in [living, ring, free].into_iter().zip(ledger.firsts()) {
            while slot != NO_SLOT {
                queue.push(self.woods.links, slot);
                slot = tree(slot as usize)[4];
            }
        }
    }
}
