//! The forest, borrowed for reading or for writing.

use super::age::age_ticks;
use super::columns::{ForestColumns, ForestColumnsMut, ForestHeader};
use super::grid::Cursor;
use super::tree::{StoredTree, TreeStatus};
use crate::base::math::{Angle, Fixed, Period, Point, Rect, Sweep, Vector, square};

/// Names a tree for as long as it stands or lies where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TreeId {
    pub(crate) slot: u32,
    pub(crate) position: Point,
}

/// A copy of what can be seen of one tree or stump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tree {
    /// Its id.
    pub id: TreeId,
    /// Its centre.
    pub position: Point,
    /// Its species, by its place in the forest's list.
    pub species: u8,
    /// Which of the ten looks it has.
    pub look: u8,
    /// The way it faces.
    pub facing: Angle,
    /// Its species' base scale, times its own 0.8 to 1.2.
    pub scale: Fixed,
    /// The radius within which it stops shots and slows walkers.
    pub radius: Fixed,
    /// The health that it has left, which is 0 once it is felled.
    pub hp: u16,
    /// About how many ticks ago it was planted, for drawing it as it grows up. `None` from 512 on, and
    /// for the trees that stood at the start.
    pub age_ticks: Option<u16>,
}

impl Tree {
    /// Whether it stands. If not, it is a stump.
    pub const fn is_standing(&self) -> bool {
        self.hp > 0
    }
}

/// A world's trees and stumps, for reading. A world with no forest has an empty one.
#[derive(Clone, Copy)]
pub struct Forest<'a> {
    pub(crate) columns: ForestColumns<'a>,
    pub(crate) header: &'a ForestHeader,
    pub(crate) tick: u64,
}

/// The forest, for writing.
pub(crate) struct ForestMut<'a> {
    pub columns: ForestColumnsMut<'a>,
    pub header: &'a mut ForestHeader,
}

impl ForestMut<'_> {
    /// Takes the next step of a search. Trees may be felled between the steps.
    #[inline]
    pub(crate) fn next_of(&self, cursor: &mut Cursor) -> Option<(usize, StoredTree)> {
        cursor.next(&self.header.grid, self.columns.cells, self.columns.trees)
    }

    #[inline]
    pub(crate) fn shared(&self, tick: u64) -> Forest<'_> {
        Forest { columns: self.columns.shared(), header: self.header, tick }
    }
}

impl<'a> Forest<'a> {
    /// How many trees stand, revived ones included.
    #[inline]
    pub fn standing(&self) -> u32 {
        self.header.standing
    }

    /// How many stumps are in the ring.
    pub fn stumps(&self) -> u32 {
        self.header.stumps
    }

    /// How many trees are felled, and hold their place until the supervisor reaches them.
    pub fn awaiting_supervisor(&self) -> u32 {
        self.header.living.len + self.header.ring.len - self.standing() - self.stumps()
    }

    /// The time between one growth and the next, as commands have left it.
    pub fn grow_period(&self) -> Period {
        self.header.settings.grow_period
    }

    /// Whether a command has paused growth.
    pub fn is_paused(&self) -> bool {
        self.header.paused
    }

    /// The tree or stump with this id, unless it has been removed.
    pub fn get(&self, id: TreeId) -> Option<Tree> {
        self.slot_of(id).map(|slot| self.at(slot))
    }

    /// Every tree and stump.
    pub fn iter(&self) -> impl Iterator<Item = Tree> + use<'a> {
        let forest = *self;
        self.slots_in_order().map(move |slot| forest.at(slot))
    }

    /// The trees and stumps whose centres lie in `area`, edges included.
    pub fn in_rect(&self, area: Rect) -> impl Iterator<Item = Tree> + use<'a> {
        let forest = *self;
        self.trees_in(area).map(move |(slot, _)| forest.at(slot))
    }

    /// The standing tree whose centre is nearest to `from`, and at most `within` away.
    pub fn nearest(&self, from: Point, within: Fixed) -> Option<Tree> {
        self.nearest_slot(from.raw(), within.to_bits(), StoredTree::is_standing)
            .map(|slot| self.at(slot))
    }

    /// The largest radius that a tree can have.
    #[inline]
    pub fn widest(&self) -> Fixed {
        Fixed::from_bits(self.header.grid.widest)
    }

    /// The side of the index's cells.
    #[inline(always)]
    pub(crate) fn cell_side(&self) -> i32 {
        1 << self.header.grid.shift
    }

    /// Whether any tree might have its centre in `area`.
    #[inline(always)]
    pub(crate) fn reaches(&self, area: Rect) -> bool {
        self.header.grid.reaches(area)
    }

    /// The trees and stumps whose centres lie in `area`, with their slots.
    #[inline]
    pub(crate) fn trees_in(
        &self,
        area: Rect,
    ) -> impl Iterator<Item = (usize, StoredTree)> + use<'a> {
        let ForestColumns { trees, cells, .. } = self.columns;
        let grid = &self.header.grid;
        let mut cursor = grid.cursor(area);
        core::iter::from_fn(move || cursor.next(grid, cells, trees))
    }

    /// Calls `visit` with each tree or stump whose centre lies in `area`, and perhaps with others.
    #[inline(always)]
    pub(crate) fn visit_near(&self, area: Rect, visit: impl FnMut(StoredTree)) {
        self.header.grid.visit_cells(self.columns.cells, self.columns.trees, area, visit);
    }

    /// The slots of the living and then those of the ring, each from the front of its queue.
    pub(crate) fn slots_in_order(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.header
            .living
            .slots(self.columns.links)
            .chain(self.header.ring.slots(self.columns.links))
    }

    pub(crate) fn slot_of(&self, id: TreeId) -> Option<usize> {
        let tree = self.columns.trees[..self.header.slots as usize].get(id.slot as usize)?;
        (tree.status() != TreeStatus::Free && tree.position() == id.position.raw())
            .then_some(id.slot as usize)
    }

    pub(crate) fn id_at(&self, slot: usize) -> TreeId {
        TreeId { slot: slot as u32, position: self.columns.trees[slot].position().point() }
    }

    /// The slot of the nearest tree that is `wanted`. Of several, the one furthest up and then left
    /// wins, so that the order of the index never shows.
    pub(crate) fn nearest_slot(
        &self,
        from: Vector,
        within: i32,
        wanted: fn(StoredTree) -> bool,
    ) -> Option<usize> {
        // Each look is twice as wide as the last, so the work follows the distance to the answer.
        let mut reach = within.min(1 << self.header.grid.shift);
        loop {
            let near = self
                .trees_in(Rect::around(from.point(), Fixed::from_bits(reach)))
                .filter(|&(_, tree)| wanted(tree));
            let ranked = near.map(|(slot, tree)| {
                (from.distance_squared(tree.position()), tree.position().y, tree.position().x, slot)
            });
            let best = ranked.min().filter(|best| best.0 <= square(reach));
            if best.is_some() || reach >= within {
                return best.map(|best| best.3);
            }
            reach = within.min(reach.saturating_mul(2));
        }
    }

    /// How far along its line a shot first meets a standing tree that touches `area`, and that tree's
    /// slot. A shot ignores a tree that it starts under, or no archer in a wood could shoot.
    #[inline(never)]
    pub(crate) fn first_in_the_way(
        &self,
        sweep: &Sweep,
        area: Rect,
        shot_radius: i32,
    ) -> Option<(i32, usize)> {
        let standing =
            self.trees_in(area.grown(self.widest())).filter(|(_, tree)| tree.is_standing());
        let met = standing.filter_map(|(slot, tree)| {
            let contact = self.radius(tree) + shot_radius;
            let is_clear_of_it = sweep.from.distance_squared(tree.position()) > square(contact);
            Some((sweep.entry(tree.position(), contact).filter(|_| is_clear_of_it)?, slot))
        });
        met.min()
    }

    /// Whether a body touches a standing tree.
    #[inline]
    pub(crate) fn touches(&self, centre: Vector, radius: i32) -> bool {
        let farthest = radius + self.header.grid.widest;
        self.trees_in(Rect::around(centre.point(), Fixed::from_bits(farthest))).any(|(_, tree)| {
            tree.is_standing()
                && centre.distance_squared(tree.position()) < square(radius + self.radius(tree))
        })
    }

    #[inline]
    pub(crate) fn radius(&self, tree: StoredTree) -> i32 {
        self.header.grid.radii[tree.species()] * i32::from(tree.size_percent())
    }

    pub(crate) fn at(&self, slot: usize) -> Tree {
        let tree = self.columns.trees[slot];
        Tree {
            id: self.id_at(slot),
            position: tree.position().point(),
            species: tree.species() as u8,
            look: tree.look(),
            facing: Angle::from_facing(tree.facing()),
            scale: self.header.settings.species()[tree.species()].scale
                * i32::from(tree.size_percent())
                / 100,
            radius: Fixed::from_bits(self.radius(tree)),
            hp: self.columns.health[slot],
            age_ticks: age_ticks(self.columns.links[slot], self.tick),
        }
    }
}

impl core::fmt::Debug for Forest<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Forest")
            .field("standing", &self.standing())
            .field("stumps", &self.stumps())
            .finish_non_exhaustive()
    }
}
