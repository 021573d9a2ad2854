//! A tree's round: planted, felled, moved to the ring, revived or removed.

use super::trunk::{NO_SLOT, SLOT_BITS};
use super::{ForestMut, Plots, Stage, Trunk, Warden};
use crate::limits;
use crate::math::Period;
use crate::random::{Dice, Purpose};
use crate::refusal::Refusal;
use crate::terrain::Terrain;
use crate::trees::{ForestSettings, Sapling};

/// A first-in, first-out chain of slots, through the low bits of their links.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Queue {
    pub(super) front: u32,
    pub(super) back: u32,
    pub len: u32,
}

impl Queue {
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

impl Warden {
    pub(crate) fn new(settings: ForestSettings, max_trees: u32, max_stumps: u32) -> Self {
        Self {
            settings,
            max_trees,
            max_stumps,
            paused: false,
            grow_credit: 0,
            check_credit: 0,
            living: Queue::default(),
            ring: Queue::default(),
            free: Queue::default(),
            slots: 0,
            standing: 0,
            stumps: 0,
            young: 0,
            ageing_slot: 0,
            plots: Plots::new(&settings, (max_trees + max_stumps) as usize),
        }
    }
}

impl ForestMut<'_> {
    /// Clears the index, and plants the trees that stand at the start.
    pub(crate) fn establish(&mut self, seed: u64, terrain: Option<&Terrain<'_>>) {
        self.woods.plots.fill(NO_SLOT);
        self.sow(
            self.warden.settings.initial.into(),
            Dice::keyed(seed, u64::MAX, Purpose::Growth),
            None,
            terrain,
        );
    }

    /// One tick of supervising and of growth.
    #[inline(never)]
    pub(crate) fn tend(&mut self, seed: u64, tick: u64, terrain: Option<&Terrain<'_>>) {
        let warden = &mut *self.warden;
        if warden.max_trees == 0 {
            return;
        }
        let visits = warden.settings.check_period.repeats(&mut warden.check_credit)
            * u64::from(warden.settings.check_count);
        let growing = !warden.paused && tick >= warden.settings.delay_ticks;
        let sowings =
            if growing { warden.settings.grow_period.repeats(&mut warden.grow_credit) } else { 0 };
        for _ in 0..visits.min(warden.living.len.into()) {
            self.visit();
        }
        self.sow(
            sowings * u64::from(self.warden.settings.grow_count),
            Dice::keyed(seed, tick, Purpose::Growth),
            Some(tick),
            terrain,
        );
        self.forget_old_dates(tick);
    }

    /// Time already waited counts towards the new period, but never for more than one growth.
    pub(crate) fn set_grow_period(&mut self, period: Period) {
        self.warden.settings.grow_period = period;
        self.warden.grow_credit = self.warden.grow_credit.min(period.to_billionths() - 1);
    }

    fn sow(
        &mut self,
        count: u64,
        mut dice: Dice,
        tick: Option<u64>,
        terrain: Option<&Terrain<'_>>,
    ) {
        let (smallest, largest) = limits::TREE_SIZE_PERCENT.into_inner();
        for _ in 0..count.min(self.warden.max_trees.into()) {
            let mut places = (0..SOWING_TRIES).map(|_| dice.place_in(self.warden.settings.area));
            let Some(place) = places.find(|&place| {
                terrain.is_none_or(|terrain| terrain.is_free(place, self.warden.plots.widest / 2))
            }) else {
                continue;
            };
            let sapling = Sapling::at(place.point())
                .with_species(dice.below(self.warden.settings.species().len() as u32) as u8)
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
        let warden = &mut *self.warden;
        let woods = &mut self.woods;
        Refusal::OutOfRange
            .unless(usize::from(sapling.species) < warden.settings.species().len())?;
        Refusal::NoRoom.unless(warden.living.len < warden.max_trees)?;
        let slot = warden.free.pop(woods.links).unwrap_or(warden.slots);
        warden.slots = warden.slots.max(slot + 1);
        woods.trunks[slot as usize] = Trunk::new(sapling);
        woods.health[slot as usize] = warden.settings.species()[usize::from(sapling.species)].hp;
        woods.links[slot as usize] =
            tick.map_or(0, |tick| ((tick / TICKS_PER_DATE % DATES) as u32 + 1) << SLOT_BITS);
        warden.young += u32::from(tick.is_some());
        warden.standing += 1;
        warden.living.push(woods.links, slot);
        self.add_to_plot(slot);
        Ok(())
    }

    /// Takes health from a tree, and says whether that felled it.
    pub(crate) fn hew(&mut self, slot: usize, damage: u16) -> bool {
        let trunk = &mut self.woods.trunks[slot];
        let health = &mut self.woods.health[slot];
        *health = health.saturating_sub(damage);
        let falls = *health == 0 && trunk.is_standing();
        if falls {
            let in_ring = trunk.stage() == Stage::Revived;
            trunk.set_stage(if in_ring { Stage::Stump } else { Stage::Felled });
            self.warden.standing -= 1;
            self.warden.stumps += u32::from(in_ring);
        }
        falls
    }

    /// Makes a stump or a felled tree stand again, in the queue that it is in.
    pub(crate) fn revive(&mut self, slot: usize) {
        let trunk = &mut self.woods.trunks[slot];
        let in_ring = trunk.stage() == Stage::Stump;
        trunk.set_stage(if in_ring { Stage::Revived } else { Stage::Standing });
        self.woods.health[slot] = self.warden.settings.species()[trunk.species()].hp;
        self.warden.standing += 1;
        self.warden.stumps -= u32::from(in_ring);
    }

    fn visit(&mut self) {
        let Some(slot) = self.warden.living.pop(self.woods.links) else { return };
        if self.woods.trunks[slot as usize].is_standing() {
            return self.warden.living.push(self.woods.links, slot);
        }
        self.woods.trunks[slot as usize].set_stage(Stage::Stump);
        self.warden.stumps += 1;
        self.warden.ring.push(self.woods.links, slot);
        if self.warden.ring.len > self.warden.max_stumps {
            self.evict_oldest();
        }
    }

    /// The felled tree that needs the ring's place still counts against the living while this is
    /// decided. So a forest that is at its cap sheds a revived tree, and comes back under it.
    fn evict_oldest(&mut self) {
        let warden = &mut *self.warden;
        let woods = &mut self.woods;
        let Some(slot) = warden.ring.pop(woods.links) else { return };
        let trunk = &mut woods.trunks[slot as usize];
        if trunk.is_standing() && warden.living.len + 1 < warden.max_trees {
            trunk.set_stage(Stage::Standing);
            return warden.living.push(woods.links, slot);
        }
        *(if trunk.is_standing() { &mut warden.standing } else { &mut warden.stumps }) -= 1;
        trunk.set_stage(Stage::Free);
        warden.young -=
            u32::from(core::mem::take(&mut woods.links[slot as usize]) >> SLOT_BITS != 0);
        warden.free.push(woods.links, slot);
        self.remove_from_plot(slot);
    }

    /// Looks at a few slots in each tick, so that every date is wiped before its clock comes round.
    fn forget_old_dates(&mut self, tick: u64) {
        let warden = &mut *self.warden;
        for _ in 0..if warden.young > 0 { self.woods.links.len() / 4096 + 1 } else { 0 } {
            warden.ageing_slot =
                if warden.ageing_slot + 1 < warden.slots { warden.ageing_slot + 1 } else { 0 };
            let link = &mut self.woods.links[warden.ageing_slot as usize];
            if *link >> SLOT_BITS != 0 && age_ticks(*link, tick).is_none() {
                *link &= NO_SLOT;
                warden.young -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::forest::{Woods, WoodsMut};
    use crate::math::Rect;

    /// Every slot is in one queue, with a stage that belongs there, and in the index unless it is free.
    fn audit(forest: &ForestMut<'_>) {
        let warden = &*forest.warden;
        let mut seen = vec![0; forest.warden.slots as usize];
        let mut stages = Vec::new();
        for (queue, allowed) in [
            (warden.living, [Stage::Standing, Stage::Felled]),
            (warden.ring, [Stage::Stump, Stage::Revived]),
            (warden.free, [Stage::Free; 2]),
        ] {
            for slot in queue.slots(forest.woods.links) {
                seen[slot] += if allowed[0] == Stage::Free { 11 } else { 1 };
                stages.push(forest.woods.trunks[slot].stage());
                assert!(allowed.contains(stages.last().unwrap()));
            }
        }
        forest.shared(0).trunks_in(warden.settings.area).for_each(|(slot, _)| seen[slot] += 10);
        assert!(seen.iter().all(|&marks| marks == 11));
        let count = |wanted: Stage| stages.iter().filter(|&&stage| stage == wanted).count() as u32;
        assert_eq!(
            (warden.standing, warden.stumps),
            (count(Stage::Standing) + count(Stage::Revived), count(Stage::Stump))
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
            let mut block = vec![u64::MAX; Woods::words(slots)];
            let mut warden = Warden::new(settings, max_trees, max_stumps);
            let mut forest = ForestMut {
                woods: WoodsMut::carve(&mut &mut block[..], slots),
                warden: &mut warden,
            };
            forest.establish(1, None);
            let mut revived = 0;
            let mut fullest_ring = 0;
            for tick in 0..1_000_000 {
                forest.tend(1, tick, None);
                // Spells of heavy felling alternate with spells in which the forest fills up.
                for _ in 0..dice.below(if tick / 20_000 % 2 == 0 { 30 } else { 2 }) {
                    let slot = dice.below(forest.warden.slots) as usize;
                    match forest.woods.trunks[..forest.warden.slots as usize]
                        .get(slot)
                        .map(|trunk| trunk.stage())
                    {
                        Some(Stage::Standing | Stage::Revived) => {
                            forest.hew(slot, dice.below(60) as u16);
                        }
                        Some(Stage::Stump | Stage::Felled) if dice.below(3) == 0 => {
                            forest.revive(slot);
                            revived += 1;
                        }
                        _ => {}
                    }
                }
                let warden = &*forest.warden;
                assert!(warden.living.len <= max_trees && warden.ring.len <= max_stumps);
                assert_eq!(warden.living.len + warden.ring.len + warden.free.len, warden.slots);
                fullest_ring = fullest_ring.max(warden.ring.len);
                if tick % 499 == 0 {
                    audit(&forest);
                }
            }
            assert!(revived > 1000 && fullest_ring == max_stumps);
        }
    }
}
