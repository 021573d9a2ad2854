//! A tree's round: planted, felled, moved to the ring, revived or removed.

use super::grid::TreeGrid;
use super::tree::{NO_SLOT, SLOT_BITS, StoredTree, TreeStatus};
use super::{ForestHeader, ForestMut};
use crate::base::math::Period;
use crate::base::random::{Dice, Purpose};
use crate::model::forests::{ForestSettings, Sapling};
use crate::model::limits;
use crate::model::refusal::Refusal;
use crate::state::terrain::Terrain;

/// A first-in, first-out chain of slots, through the low bits of their links.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TreeQueue {
    pub(super) front: u32,
    pub(super) back: u32,
    pub len: u32,
}

impl TreeQueue {
    pub(super) fn push(&mut self, links: &mut [u32], slot: u32) {
        if self.len == 0 {
            self.front = slot;
        } else {
            links[self.back as usize] = links[self.back as usize] & !NO_SLOT | slot;
        }
        self.back = slot;
        self.len = self.len + 1;
    }

    fn pop(&mut self, links: &[u32]) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let next = links[self.front as usize] & NO_SLOT;
        Some(core::mem::replace(&mut self.front, next))
    }

    pub(super) fn slots(mut self, links: &[u32]) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.pop(links).map(|slot| slot as usize))
    }
}

/// The high bits of a link are 0 for a grown tree, and otherwise date it on a clock of this many steps.
pub(super) const DATES: u64 = (1 << (32 - SLOT_BITS)) - 1;
/// A seed that falls in a wall this many times is lost.
const SOWING_TRIES: u32 = 16;
const TICKS_PER_DATE: u64 = 4;
const YOUTH_TICKS: u64 = 512;

pub(super) fn age_ticks(link: u32, tick: u64) -> Option<u16> {
    let planted = u64::from((link >> SLOT_BITS).checked_sub(1)?) * TICKS_PER_DATE;
    let age = (tick + DATES * TICKS_PER_DATE - planted) % (DATES * TICKS_PER_DATE);
    (age < YOUTH_TICKS).then_some(age as u16)
}

impl ForestHeader {
    pub(crate) fn new(settings: ForestSettings, max_trees: u32, max_stumps: u32) -> Self {
        Self {
            settings,
            max_trees,
            max_stumps,
            paused: false,
            grow_credit: 0,
            check_credit: 0,
            living: TreeQueue::default(),
            ring: TreeQueue::default(),
            free: TreeQueue::default(),
            slots: 0,
            standing: 0,
            stumps: 0,
            young: 0,
            ageing_slot: 0,
            grid: TreeGrid::new(&settings, (max_trees + max_stumps) as usize),
        }
    }
}

impl ForestMut<'_> {
    /// Clears the index, and plants the trees that stand at the start.
    pub(crate) fn establish(&mut self, seed: u64, terrain: Option<&Terrain<'_>>) {
        self.columns.cells.fill(NO_SLOT);
        self.sow(
            self.header.settings.initial.into(),
            Dice::keyed(seed, u64::MAX, Purpose::Growth),
            None,
            terrain,
        );
    }

    /// One tick of supervising and of growth.
    #[inline(never)]
    pub(crate) fn tend(&mut self, seed: u64, tick: u64, terrain: Option<&Terrain<'_>>) {
        let header = &mut *self.header;
        if header.max_trees == 0 {
            return;
        }
        let visits = header.settings.check_period.repeats(&mut header.check_credit)
            * u64::from(header.settings.check_count);
        let growing = !header.paused && tick >= header.settings.delay_ticks;
        let sowings =
            if growing { header.settings.grow_period.repeats(&mut header.grow_credit) } else { 0 };
        for _ in 0..visits.min(header.living.len.into()) {
            self.visit();
        }
        self.sow(
            sowings * u64::from(self.header.settings.grow_count),
            Dice::keyed(seed, tick, Purpose::Growth),
            Some(tick),
            terrain,
        );
        self.forget_old_dates(tick);
    }

    /// Time already waited counts towards the new period, but never for more than one growth.
    pub(crate) fn set_grow_period(&mut self, period: Period) {
        self.header.settings.grow_period = period;
        self.header.grow_credit = self.header.grow_credit.min(period.to_billionths() - 1);
    }

    fn sow(
        &mut self,
        count: u64,
        mut dice: Dice,
        tick: Option<u64>,
        terrain: Option<&Terrain<'_>>,
    ) {
        let (smallest, largest) = limits::TREE_SIZE_PERCENT.into_inner();
        for _ in 0..count.min(self.header.max_trees.into()) {
            let mut places = (0..SOWING_TRIES).map(|_| dice.place_in(self.header.settings.area));
            let Some(place) = places.find(|&place| {
                terrain.is_none_or(|terrain| terrain.is_free(place, self.header.grid.widest / 2))
            }) else {
                continue;
            };
            let sapling = Sapling::at(place.point())
                .with_species(dice.below(self.header.settings.species().len() as u32) as u8)
                .with_look(dice.below(limits::TREE_LOOKS.into()) as u8)
                .with_facing(dice.angle())
                .with_size_percent(smallest + dice.below(u32::from(largest - smallest) + 1) as u8);
            if self.plant(sapling, tick).is_err() {
                return;
            }
        }
    }

    /// Adds a sapling that has been vetted. It is full grown if there is no `tick`.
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
        columns.links[slot as usize] =
            tick.map_or(0, |tick| ((tick / TICKS_PER_DATE % DATES) as u32 + 1) << SLOT_BITS);
        header.young += u32::from(tick.is_some());
        header.standing += 1;
        header.living.push(columns.links, slot);
        self.add_to_grid(slot);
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
    }

    fn visit(&mut self) {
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
        *(if tree.is_standing() { &mut header.standing } else { &mut header.stumps }) -= 1;
        tree.set_status(TreeStatus::Free);
        header.young -=
            u32::from(core::mem::take(&mut columns.links[slot as usize]) >> SLOT_BITS != 0);
        header.free.push(columns.links, slot);
        self.remove_from_grid(slot);
    }

    /// Looks at a few slots in each tick, so that every date is wiped before its clock comes round.
    fn forget_old_dates(&mut self, tick: u64) {
        let header = &mut *self.header;
        for _ in 0..if header.young > 0 { self.columns.links.len() / 4096 + 1 } else { 0 } {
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

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::base::math::Rect;
    use crate::state::forest::{ForestColumns, ForestColumnsMut};

    /// Every slot is in one queue, with a stage that belongs there, and in the index unless it is free.
    fn audit(forest: &ForestMut<'_>) {
        let header = &*forest.header;
        let mut seen = vec![0; forest.header.slots as usize];
        let mut statuses = Vec::new();
        for (queue, allowed) in [
            (header.living, [TreeStatus::Standing, TreeStatus::Felled]),
            (header.ring, [TreeStatus::Stump, TreeStatus::Revived]),
            (header.free, [TreeStatus::Free; 2]),
        ] {
            for slot in queue.slots(forest.columns.links) {
                seen[slot] += if allowed[0] == TreeStatus::Free { 11 } else { 1 };
                statuses.push(forest.columns.trees[slot].status());
                assert!(allowed.contains(statuses.last().unwrap()));
            }
        }
        forest.shared(0).trees_in(header.settings.area).for_each(|(slot, _)| seen[slot] += 10);
        assert!(seen.iter().all(|&marks| marks == 11));
        let count =
            |wanted: TreeStatus| statuses.iter().filter(|&&status| status == wanted).count() as u32;
        assert_eq!(
            (header.standing, header.stumps),
            (count(TreeStatus::Standing) + count(TreeStatus::Revived), count(TreeStatus::Stump))
        );
    }

    #[test]
    fn a_million_ticks_keep_the_caps_and_account_for_every_slot() {
        for max_stumps in [0, 1, 5000] {
            let max_trees = 300;
            let mut dice = Dice::new(1);
            let slots = (max_trees + max_stumps) as usize;
            let settings =
                ForestSettings::new(Rect::whole(0, 0, 3000, 3000)).with_checks(20, Period::TICK);
            let mut block = vec![u64::MAX; ForestColumns::words(slots)];
            let mut header = ForestHeader::new(settings, max_trees, max_stumps);
            let mut forest = ForestMut {
                columns: ForestColumnsMut::carve(&mut &mut block[..], slots),
                header: &mut header,
            };
            forest.establish(1, None);
            let mut revived = 0;
            let mut fullest_ring = 0;
            for tick in 0..1_000_000 {
                forest.tend(1, tick, None);
                // Spells of heavy felling alternate with spells in which the forest fills up.
                for _ in 0..dice.below(if tick / 20_000 % 2 == 0 { 30 } else { 2 }) {
                    let slot = dice.below(forest.header.slots) as usize;
                    match forest.columns.trees[..forest.header.slots as usize]
                        .get(slot)
                        .map(|tree| tree.status())
                    {
                        Some(TreeStatus::Standing | TreeStatus::Revived) => {
                            forest.damage_tree(slot, dice.below(60) as u16);
                        }
                        Some(TreeStatus::Stump | TreeStatus::Felled) if dice.below(3) == 0 => {
                            forest.revive(slot);
                            revived += 1;
                        }
                        _ => {}
                    }
                }
                let header = &*forest.header;
                assert!(header.living.len <= max_trees && header.ring.len <= max_stumps);
                assert_eq!(header.living.len + header.ring.len + header.free.len, header.slots);
                fullest_ring = fullest_ring.max(header.ring.len);
                if tick % 499 == 0 {
                    audit(&forest);
                }
            }
            assert!(revived > 1000 && fullest_ring == max_stumps);
        }
    }
}
