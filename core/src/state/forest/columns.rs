//! The forest's columns, and the counts that go with them.

use super::grid::TreeGrid;
use super::queue::TreeQueue;
use super::tree::StoredTree;
use crate::base::memory::columns;
use crate::model::forests::ForestSettings;

columns! {
    /// Everything about trees whose size varies, for this many slots.
    struct ForestColumns / ForestColumnsMut (slots: usize) {
        trees: [StoredTree; slots],
        /// The next slot in its queue, and when it was planted.
        links: [u32; slots],
        health: [u16; slots],
        /// The first tree of each cell of the grid.
        cells: [u32; TreeGrid::count(slots)],
        /// Which parts of the grid hold standing trees, and which hold fallen ones.
        patches: [u8; TreeGrid::patch_bytes(slots)],
    }
}

/// The forest's state of fixed size.
#[derive(Clone, Debug)]
pub(crate) struct ForestHeader {
    /// The forest's settings, with the period of growth as commands have left it.
    pub settings: ForestSettings,
    pub max_trees: u32,
    pub max_stumps: u32,
    pub paused: bool,
    pub grow_credit: u64,
    pub check_credit: u64,
    pub living: TreeQueue,
    pub ring: TreeQueue,
    pub free: TreeQueue,
    /// How many slots have ever been used. Those beyond hold nothing meaningful.
    pub slots: u32,
    pub standing: u32,
    pub stumps: u32,
    /// How many trees still have a date of planting.
    pub young: u32,
    /// The last slot that was looked at for a date to wipe.
    pub ageing_slot: u32,
    pub grid: TreeGrid,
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
