//! The forest's phase: the supervisor makes its round, and trees grow.

use crate::base::math::{Rect, Vector};
use crate::base::random::{Dice, Purpose};
use crate::model::forests::{Sapling, Wood};
use crate::model::limits;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::forest::ForestMut;
use crate::state::terrain::Terrain;

/// Clears the forest's index, and plants the trees that stand at the start.
pub(crate) fn establish(forest: &mut ForestMut<'_>, seed: u64, terrain: Option<&Terrain<'_>>) {
    forest.clear_index();
    let dice = Dice::keyed(seed, u64::MAX, Purpose::Growth);
    let settings = &forest.header.settings;
    sow(forest, settings.area, settings.initial.into(), dice, None, terrain);
}

/// Plants the wood at this index of the set-up's. Each has its own dice, so that a change to one moves no other's trees.
pub(crate) fn plant_wood(world: &mut WorldMut<'_>, index: usize, wood: &Wood) {
    let key = u64::MAX - 1 - index as u64;
    let dice = Dice::keyed(world.units.settings.seed, key, Purpose::Growth);
    let terrain = world.terrain.if_any();
    sow(&mut world.forest, wood.area, wood.trees.into(), dice, None, terrain.as_ref());
}

/// Runs the forest's phase. It comes after thinking, so that no unit still aims at a tree whose slot is reused.
#[inline(never)]
pub(super) fn run(world: &mut WorldMut<'_>) {
    if world.forest.header.max_trees > 0 {
        let seed = world.units.settings.seed;
        tend(&mut world.forest, seed, world.progress.tick, world.terrain.if_any().as_ref());
    }
}

fn tend(forest: &mut ForestMut<'_>, seed: u64, tick: u64, terrain: Option<&Terrain<'_>>) {
    let header = &mut *forest.header;
    let settings = &header.settings;
    let rounds = settings.check_period.repeats(&mut header.check_credit);
    let visits = rounds * u64::from(settings.check_count);
    let is_growing = !header.paused && tick >= settings.delay_ticks;
    let growths =
        if is_growing { settings.grow_period.repeats(&mut header.grow_credit) } else { 0 };
    let seeds = growths * u64::from(settings.grow_count);
    for _ in 0..visits.min(header.living.len.into()) {
        forest.visit();
    }
    let dice = Dice::keyed(seed, tick, Purpose::Growth);
    sow(forest, forest.header.settings.area, seeds, dice, Some(tick), terrain);
    forest.forget_old_dates(tick);
}

/// Plants trees at random, for as long as there is room. They are full grown if there is no `tick`.
fn sow(
    forest: &mut ForestMut<'_>,
    area: Rect,
    count: u64,
    mut dice: Dice,
    tick: Option<u64>,
    terrain: Option<&Terrain<'_>>,
) {
    let (smallest, largest) = limits::TREE_SIZE_PERCENT.into_inner();
    let clearance = tuning::SOWING_CLEARANCE.of(forest.header.grid.widest);
    let is_clear =
        |&place: &Vector| terrain.is_none_or(|terrain| terrain.is_free(place, clearance));
    for _ in 0..count.min(forest.header.max_trees.into()) {
        let settings = &forest.header.settings;
        let mut places = (0..tuning::SOWING_TRIES).map(|_| dice.place_in(area));
        let Some(place) = places.find(is_clear) else { continue };
        let sapling = Sapling::at(place.point())
            .with_species(dice.below(settings.species().len() as u32) as u8)
            .with_look(dice.below(limits::TREE_LOOKS.into()) as u8)
            .with_facing(dice.angle())
            .with_size_percent(smallest + dice.below(u32::from(largest - smallest) + 1) as u8);
        if forest.plant(sapling, tick).is_err() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use super::*;
    use crate::base::math::Period;
    use crate::model::forests::ForestSettings;
    use crate::state::forest::{ForestColumns, ForestColumnsMut, ForestHeader, TreeStatus};

    /// Every slot is in one queue, with a status that belongs there, and in the index unless it is free.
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
            establish(&mut forest, 1, None);
            let mut revived = 0;
            let mut fullest_ring = 0;
            for tick in 0..1_000_000 {
                tend(&mut forest, 1, tick, None);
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
