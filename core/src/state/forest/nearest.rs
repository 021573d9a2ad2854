//! Finding the nearest standing tree, or the nearest fallen one, with no look at ground that has
//! none or is farther away.
//!
//! The grid's table is halved again and again, across its longer side, into a binary tree of
//! *patches*. Each patch has two bits, which say what it holds.

use super::access::{Forest, ForestMut, Tree};
use super::grid::TreeGrid;
use super::tree::{NO_SLOT, StoredTree};
use crate::base::math::{Fixed, Point, Vector, square};

/// Whether a tree stands. Its number is its bit among a patch's two.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Posture {
    Standing = 0,
    /// The tree is felled, or a stump.
    Fallen = 1,
}

impl Posture {
    #[inline(always)]
    fn of(tree: StoredTree) -> Self {
        if tree.is_standing() { Self::Standing } else { Self::Fallen }
    }
}

/// A rectangle of the table's cells.
#[derive(Clone, Copy, Default)]
struct Patch {
    /// The whole table is number 1, and the halves of number `n` are `2n` and `2n + 1`.
    number: u32,
    /// These are its first column and its first row.
    corner: [u32; 2],
    /// It is two to these powers across and down.
    bits: [u8; 2],
}

/// A table has fewer than two to this power cells, so it is halved fewer times than this.
const MOST_HALVINGS: usize = 21;

impl Patch {
    fn is_cell(self) -> bool {
        self.bits == [0; 2]
    }

    /// The axis that it is halved across.
    fn longer_axis(self) -> usize {
        usize::from(self.bits[1] > self.bits[0])
    }

    fn half(mut self, is_second: bool) -> Self {
        let axis = self.longer_axis();
        self.bits[axis] -= 1;
        self.corner[axis] += u32::from(is_second) << self.bits[axis];
        self.number = 2 * self.number + u32::from(is_second);
        self
    }
}

/// The byte and the bit that say whether a patch holds a tree of some posture.
#[inline(always)]
fn flag(number: u32, posture: Posture) -> (usize, u8) {
    (number as usize / 4, 1 << (number % 4 * 2 + posture as u32))
}

#[inline(always)]
fn holds(patches: &[u8], number: u32, posture: Posture) -> bool {
    let (byte, bit) = flag(number, posture);
    patches.get(byte).is_some_and(|byte| byte & bit != 0)
}

impl TreeGrid {
    /// The bytes that the patches take.
    pub(crate) const fn patch_bytes(slots: usize) -> usize {
        Self::count(slots).div_ceil(2)
    }

    fn whole_table(&self) -> Patch {
        Patch { number: 1, corner: [0; 2], bits: self.bits.map(|bits| bits as u8) }
    }

    /// The patch that is just the cell of a position.
    fn cell_of(&self, position: Vector) -> Patch {
        let cell = [position.x >> self.shift, position.y >> self.shift];
        let mut patch = self.whole_table();
        while !patch.is_cell() {
            let axis = patch.longer_axis();
            patch = patch.half((cell[axis] >> (patch.bits[axis] - 1)) & 1 != 0);
        }
        patch
    }

    /// A squared distance that no tree of a patch is nearer than. `inside` is the nearest place to
    /// `from` within the bounds of the forest.
    #[inline]
    fn least_distance_squared(&self, patch: Patch, from: Vector, inside: Vector) -> u64 {
        let on = |axis: usize, from: i32, inside: i32| {
            // The table repeats across the map, so the nearest copy of the patch counts.
            let period = 1_u64 << (self.bits[axis] + self.shift);
            let start = u64::from(patch.corner[axis]) << self.shift;
            let past_start = (inside as u64).wrapping_sub(start) & (period - 1);
            let past_end =
                past_start.saturating_sub(1 << (u32::from(patch.bits[axis]) + self.shift));
            let distance = u64::from(from.abs_diff(inside)) + past_end.min(period - past_start);
            distance.saturating_mul(distance)
        };
        on(0, from.x, inside.x).saturating_add(on(1, from.y, inside.y))
    }
}

impl ForestMut<'_> {
    /// Empties the index.
    pub(crate) fn clear_index(&mut self) {
        self.columns.cells.fill(NO_SLOT);
        self.columns.patches.fill(0);
    }

    /// Adds the tree in a slot to the index.
    pub(crate) fn index(&mut self, slot: u32) {
        self.header.grid.insert(self.columns.cells, self.columns.trees, slot);
        let tree = self.columns.trees[slot as usize];
        self.note(self.header.grid.cell_of(tree.position()), Posture::of(tree), true);
    }

    /// Brings the patches up to date after the tree in a slot has fallen, risen or gone.
    pub(super) fn note_postures(&mut self, slot: usize) {
        let cell = self.header.grid.cell_of(self.columns.trees[slot].position());
        for posture in [Posture::Standing, Posture::Fallen] {
            let is_held =
                self.shared(0).trees_of(cell).any(|(_, tree)| Posture::of(tree) == posture);
            self.note(cell, posture, is_held);
        }
    }

    /// Sets whether a cell holds a tree of some posture, and so whether the patches round it do.
    fn note(&mut self, cell: Patch, posture: Posture, mut is_held: bool) {
        let mut number = cell.number;
        while number > 0 && holds(self.columns.patches, number, posture) != is_held {
            let (byte, bit) = flag(number, posture);
            self.columns.patches[byte] ^= bit;
            is_held |= holds(self.columns.patches, number ^ 1, posture);
            number /= 2;
        }
    }
}

impl<'a> Forest<'a> {
    /// The standing tree whose centre is nearest to `from`, and at most `within` away.
    pub fn nearest(&self, from: Point, within: Fixed) -> Option<Tree> {
        self.nearest_slot(from.raw(), within.to_bits(), Posture::Standing).map(|slot| self.at(slot))
    }

    fn trees_of(&self, cell: Patch) -> impl Iterator<Item = (usize, StoredTree)> + use<'a> {
        let trees = self.columns.trees;
        let [column, row] = cell.corner;
        let mut slot = self.columns.cells[self.header.grid.index(column as i32, row as i32)];
        core::iter::from_fn(move || {
            let tree = *trees.get(slot as usize)?;
            Some((core::mem::replace(&mut slot, tree.next()) as usize, tree))
        })
    }

    /// The slot of the nearest tree of a posture, at most `within` away. Of several, the one furthest
    /// up and then left wins, so that the order of the index never shows.
    #[inline(never)]
    pub(crate) fn nearest_slot(
        &self,
        from: Vector,
        within: i32,
        posture: Posture,
    ) -> Option<usize> {
        let grid = &self.header.grid;
        let patches = self.columns.patches;
        if within < 0 || !holds(patches, 1, posture) {
            return None;
        }
        let inside = grid.bounds?.clamp(from.point()).raw();
        let mut best = (square(within), i32::MAX, i32::MAX, usize::MAX);
        let mut open = heapless::Vec::<(u64, Patch), MOST_HALVINGS>::new();
        open.extend([(0, grid.whole_table())]);
        while let Some((distance_squared, patch)) = open.pop() {
            if distance_squared > best.0 {
                continue;
            } else if patch.is_cell() {
                for (slot, tree) in self.trees_of(patch) {
                    let Vector { x, y } = tree.position();
                    if Posture::of(tree) == posture {
                        best = best.min((from.distance_squared(tree.position()), y, x, slot));
                    }
                }
                continue;
            }
            let [first, second] = [false, true].map(|is_second| {
                let half = patch.half(is_second);
                (grid.least_distance_squared(half, from, inside), half)
            });
            // The nearer half goes on top, since it tightens the limit most.
            let halves = if first.0 <= second.0 { [second, first] } else { [first, second] };
            open.extend(
                halves.into_iter().filter(|(_, half)| holds(patches, half.number, posture)),
            );
        }
        Some(best.3).filter(|&slot| slot != usize::MAX)
    }
}
