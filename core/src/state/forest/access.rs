//! The forest, borrowed for reading or for writing.

use super::age::age_ticks;
use super::columns::{ForestColumns, ForestColumnsMut, ForestHeader};
use super::grid::Cursor;
use super::tree::{StoredTree, TreeStatus};
use crate::base::math::{Angle, Fixed, ONE, Period, Point, Rect, Sweep, Vector, square};

/// A line is searched in at most this many stretches, however small the cells are.
const MOST_STRETCHES: i32 = 1024;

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

    /// A box that holds the centre of every tree, if there has been one.
    #[inline(always)]
    pub(crate) fn bounds(&self) -> Option<Rect> {
        self.header.grid.bounds
    }

    /// Whether any tree might have its centre in `area`.
    #[inline(always)]
    pub(crate) fn reaches(&self, area: Rect) -> bool {
        self.bounds().is_some_and(|bounds| bounds.intersects(area))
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

    /// How far along its line a shot first meets a standing tree that touches `area`, and that tree's
    /// slot. A shot ignores a tree that it starts under, or no archer in a wood could shoot.
    #[inline(never)]
    pub(crate) fn first_in_the_way(
        &self,
        sweep: &Sweep,
        area: Rect,
        shot_radius: i32,
    ) -> Option<(i32, usize)> {
        let trees = self.trees_in(area.grown(self.widest()));
        trees.filter_map(|(slot, tree)| Some((self.entry(sweep, tree, shot_radius)?, slot))).min()
    }

    /// Whether a shot meets a standing tree before it has gone `distance` along its line.
    ///
    /// It looks at a stretch of the line at a time, so the cost follows the way to the first tree.
    #[inline(never)]
    pub(crate) fn is_any_in_the_way(&self, sweep: &Sweep, distance: i32, shot_radius: i32) -> bool {
        let margin = Fixed::from_bits(shot_radius) + self.widest();
        let whole = sweep.area(0, sweep.length).grown(margin);
        // The length of the line is rounded, and so are the places along it.
        let slack = Fixed::from_bits(sweep.length / 4096 + ONE / 16);
        let stretch = self.cell_side().saturating_mul(2).max(sweep.length / MOST_STRETCHES);
        (0..distance).step_by(stretch as usize).any(|start| {
            let area = sweep.area(start, distance.min(start + stretch)).grown(margin + slack);
            self.trees_in(area).any(|(_, tree)| {
                whole.contains(tree.position().point())
                    && self.entry(sweep, tree, shot_radius).is_some_and(|entry| entry < distance)
            })
        })
    }

    /// How far along its line a shot meets a tree, if it does.
    #[inline]
    fn entry(&self, sweep: &Sweep, tree: StoredTree, shot_radius: i32) -> Option<i32> {
        let contact = self.radius(tree) + shot_radius;
        let counts =
            tree.is_standing() && sweep.from.distance_squared(tree.position()) > square(contact);
        counts.then(|| sweep.entry(tree.position(), contact))?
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
