//! The tables of the forest and its trees.

use crate::base::codec::{Form, record};
use crate::base::math::{Angle, Rect, Vector};
use crate::format::error::SaveError;
use crate::format::table::{Extent, SavedBattle, Table};
use crate::model::forests::{ForestSettings, Sapling};
use crate::model::limits;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::forest::{
    DATES, Forest, ForestColumns, ForestHeader, ForestMut, NO_SLOT, SLOT_BITS, StoredTree,
    TreeStatus, age_ticks,
};
use crate::world::Builder;

/// Trees are kept to 1/256 of a map unit, so this many low bits of a raw length are not stored.
const DROPPED_BITS: u32 = 4;
const COARSE_LENGTH: Form = Form::Length { dropped_bits: DROPPED_BITS };

record! {
    /// What is stored of a [`ForestHeader`]. The rest follows from the trees.
    #[derive(Clone, Copy)]
    pub(in crate::format) struct ForestRecord {
        paused: bool,
        grow_credit: u64,
        check_credit: u64,
        /// The first slot of the living, of the ring and of the free.
        queues: [u32; 3],
        settings: ForestSettings,
    }
}

record! {
    /// One slot of the forest. All but `next` is zeros if it is free.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(in crate::format) struct TreeRecord {
        size: u8 => bits(8),
        x: u32 => bits(24).shown_as(COARSE_LENGTH),
        facing: u8 => bits(8),
        y: u32 => bits(24).shown_as(COARSE_LENGTH),
        status: u32 => bits(3).named("stage"),
        species: u8 => bits(3),
        look: u8 => bits(26),
        hp: u16,
        /// The next slot in its queue.
        next: u32,
        /// When it was planted, while it is young.
        date: u32,
    }
}

/// The index of the queue that holds trees with this status.
fn queue_of(status: TreeStatus) -> usize {
    match status {
        TreeStatus::Standing | TreeStatus::Felled => 0,
        TreeStatus::Stump | TreeStatus::Revived => 1,
        TreeStatus::Free => 2,
    }
}

impl TreeRecord {
    fn status(&self) -> TreeStatus {
        TreeStatus::from_code(self.status)
    }

    fn pack(&self) -> StoredTree {
        let position =
            Vector::new((self.x << DROPPED_BITS) as i32, (self.y << DROPPED_BITS) as i32);
        let sapling = Sapling::at(position.point())
            .with_facing(Angle::from_facing(self.facing))
            .with_species(self.species)
            .with_look(self.look)
            .with_size_percent(self.size);
        let mut tree = StoredTree::new(sapling);
        tree.set_status(self.status());
        tree
    }

    fn is_valid(&self, settings: &ForestSettings, map: Rect) -> bool {
        if self.status() == TreeStatus::Free {
            return *self == Self { next: self.next, ..Self::default() };
        }
        let species = settings.species().get(usize::from(self.species));
        species.is_some_and(|species| self.hp <= species.hp)
            && self.look < limits::TREE_LOOKS
            && limits::TREE_SIZE_PERCENT.contains(&self.size)
            && map.contains(self.pack().position().point())
            && self.pack().is_standing() == (self.hp > 0)
            && u64::from(self.date) <= DATES
    }
}

impl ForestRecord {
    /// Whether a forest could be in this state, with the trees of the save.
    fn is_valid(&self, save: &SavedBattle<'_>) -> bool {
        let settings = &self.settings;
        let map = save.settings.map();
        let mut lengths = [0_u32; 3];
        let trees = save.check_each::<TreeTable>(|_, tree| {
            lengths[queue_of(tree.status())] += 1;
            tree.is_valid(settings, map)
        });
        // A chain that ends after as many steps as its queue has members has met each of them once.
        let is_whole = |queue: usize| {
            let follow = |slot: u32, _| {
                let tree = save.get::<TreeTable>(slot as usize)?;
                (queue_of(tree.status()) == queue).then_some(tree.next)
            };
            (0..lengths[queue]).try_fold(self.queues[queue], follow) == Some(NO_SLOT)
        };
        let [living, in_ring, _] = lengths;
        settings.first_invalid(map, save.capacity.trees()).is_none()
            && trees.is_ok()
            && (0..3).all(is_whole)
            && living <= save.capacity.trees()
            && in_ring <= save.capacity.stumps()
            && self.grow_credit < settings.grow_period.to_billionths()
            && self.check_credit < settings.check_period.to_billionths()
    }
}

/// The one row of the forest.
pub(in crate::format) struct ForestTable;

impl Table for ForestTable {
    const NUMBER: u32 = 10;
    const NOUN: &str = "forest";
    const EXTENT: Extent = Extent::Single;

    type Record = ForestRecord;

    fn len(_: &WorldRef<'_>) -> usize {
        1
    }

    fn get(world: &WorldRef<'_>, _: usize) -> Option<Self::Record> {
        // The fields that are passed over follow from the capacity and the trees.
        let ForestHeader {
            paused,
            grow_credit,
            check_credit,
            settings,
            living,
            ring,
            free,
            max_trees: _,
            max_stumps: _,
            slots: _,
            standing: _,
            stumps: _,
            young: _,
            ageing_slot: _,
            grid: _,
        } = *world.forest.header;
        let queues =
            [living, ring, free].map(|queue| if queue.len == 0 { NO_SLOT } else { queue.front });
        Some(ForestRecord { paused, grow_credit, check_credit, queues, settings })
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.get::<Self>(0).ok_or(SaveError::Unreadable)?;
        save.check_room::<TreeTable>(save.capacity.trees() + save.capacity.stumps())?;
        save.check_each::<Self>(|_, record| record.is_valid(save))
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let ForestRecord { paused, grow_credit, check_credit, queues, settings } =
            save.get::<Self>(0).ok_or(SaveError::Unreadable)?;
        let ForestMut { header, columns } = builder.world().forest;
        let empty = ForestHeader::new(settings, header.max_trees, header.max_stumps);
        *header = ForestHeader { paused, grow_credit, check_credit, ..empty };
        columns.links[..save.len::<TreeTable>()].fill(0);
        let ForestHeader { living, ring, free, .. } = header;
        for (queue, mut slot) in [living, ring, free].into_iter().zip(queues) {
            // The audit has followed each chain to its end.
            while let Some(tree) = save.get::<TreeTable>(slot as usize) {
                queue.push(columns.links, slot);
                slot = tree.next;
            }
        }
        Ok(())
    }
}

/// Every slot of the forest that has been used.
pub(in crate::format) struct TreeTable;

impl Table for TreeTable {
    const NUMBER: u32 = 11;
    const NOUN: &str = "tree";

    type Record = TreeRecord;

    fn len(world: &WorldRef<'_>) -> usize {
        world.forest.header.slots as usize
    }

    fn get(world: &WorldRef<'_>, slot: usize) -> Option<Self::Record> {
        let Forest { columns, header, tick } = &world.forest;
        // The cells of the grid follow from the trees.
        let ForestColumns { trees, links, health, cells: _, patches: _ } = columns;
        let tree = trees[slot];
        let link = links[slot];
        let queue = [header.living, header.ring, header.free][queue_of(tree.status())];
        let next = if queue.back as usize == slot { NO_SLOT } else { link & NO_SLOT };
        if tree.status() == TreeStatus::Free {
            return Some(TreeRecord { next, ..TreeRecord::default() });
        }
        Some(TreeRecord {
            size: tree.size_percent(),
            x: tree.position().x as u32 >> DROPPED_BITS,
            facing: tree.facing(),
            y: tree.position().y as u32 >> DROPPED_BITS,
            status: tree.status() as u32,
            species: tree.species() as u8,
            look: tree.look(),
            hp: health[slot],
            next,
            date: age_ticks(link, *tick).map_or(0, |_| link >> SLOT_BITS),
        })
    }

    fn audit(_: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        // The audit of the forest has covered its trees.
        Ok(())
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut forest = builder.world().forest;
        forest.clear_index();
        for (slot, record) in save.records::<Self>() {
            let ForestMut { header, columns } = &mut forest;
            let tree = record.pack();
            columns.trees[slot] = tree;
            columns.health[slot] = record.hp;
            columns.links[slot] |= record.date << SLOT_BITS;
            header.slots += 1;
            header.young += u32::from(record.date != 0);
            header.standing += u32::from(tree.is_standing());
            header.stumps += u32::from(tree.status() == TreeStatus::Stump);
            if tree.status() != TreeStatus::Free {
                forest.index(slot as u32);
            }
        }
        Ok(())
    }
}
