//! The forest's index: square cells, wrapped onto a table that the capacity sizes, each with a chain
//! of its trees.

use super::tree::{NO_SLOT, StoredTree};
use crate::base::math::{Rect, Vector};
use crate::model::forests::ForestSettings;
use crate::model::limits;

#[derive(Clone, Debug)]
pub(crate) struct TreeGrid {
    /// A cell's side is two to this power, in raw units.
    pub(super) shift: u32,
    /// The table is two to these powers across and down.
    pub(super) bits: [u32; 2],
    /// A box round every tree that was ever planted, so that far from the forest a search is one test.
    pub(super) bounds: Option<Rect>,
    /// A hundredth of each species' radius.
    pub(super) radii: [i32; limits::SPECIES],
    pub widest: i32,
}

impl TreeGrid {
    /// The length of the table, which has a cell for every two to four slots.
    pub(crate) const fn count(slots: usize) -> usize {
        if slots == 0 { 0 } else { 1 << slots.ilog2().saturating_sub(1) }
    }

    /// The smallest cells, no narrower than a tree, with which the table covers the forest's area.
    pub(super) fn new(settings: &ForestSettings, slots: usize) -> Self {
        let mut radii = [0; limits::SPECIES];
        for (radius, species) in radii.iter_mut().zip(settings.species()) {
            *radius = ((settings.radius * species.scale).to_bits() + 50) / 100;
        }
        let widest =
            radii.into_iter().fold(1, i32::max) * i32::from(*limits::TREE_SIZE_PERCENT.end());
        let size = settings.area.max.raw() - settings.area.min.raw();
        let table_bits = Self::count(slots).max(1).ilog2();
        let bits_across = |side: i32, shift: u32| 32 - ((side - 1).max(0) >> shift).leading_zeros();
        let covers =
            |&shift: &u32| bits_across(size.x, shift) + bits_across(size.y, shift) <= table_bits;
        let shift = (widest.ilog2() + 2..28).find(covers).unwrap_or(28);
        let across = bits_across(size.x, shift)
            .max(table_bits / 2)
            .min(table_bits - bits_across(size.y, shift));
        Self { shift, bits: [across, table_bits - across], bounds: None, radii, widest }
    }

    #[inline(always)]
    pub(super) fn index(&self, column: i32, row: i32) -> usize {
        ((row & ((1 << self.bits[1]) - 1)) << self.bits[0] | column & ((1 << self.bits[0]) - 1))
            as usize
    }

    fn index_of(&self, position: Vector) -> usize {
        self.index(position.x >> self.shift, position.y >> self.shift)
    }

    /// Adds a tree to its cell. A chain is in the order of its slots, so that the order of
    /// planting never shows.
    pub(super) fn insert(&mut self, cells: &mut [u32], trees: &mut [StoredTree], slot: u32) {
        let centre = trees[slot as usize].position().point();
        let first = &mut cells[self.index_of(centre.raw())];
        let mut earlier = None;
        let mut later = *first;
        while later != NO_SLOT && later > slot {
            earlier = Some(later);
            later = trees[later as usize].next();
        }
        trees[slot as usize].set_next(later);
        match earlier {
            Some(earlier) => trees[earlier as usize].set_next(slot),
            None => *first = slot,
        }
        self.bounds = Some(self.bounds.unwrap_or(Rect::new(centre, centre)).including(centre));
    }

    pub(super) fn remove(&self, cells: &mut [u32], trees: &mut [StoredTree], slot: u32) {
        let tree = trees[slot as usize];
        let first = &mut cells[self.index_of(tree.position())];
        let mut earlier = *first;
        if earlier == slot {
            *first = tree.next();
            return;
        }
        while trees[earlier as usize].next() != slot {
            earlier = trees[earlier as usize].next();
        }
        trees[earlier as usize].set_next(tree.next());
    }

    /// Calls `visit` with every tree of the cells that touch `area`, in no set order.
    #[inline(always)]
    pub(super) fn visit_cells(
        &self,
        cells: &[u32],
        trees: &[StoredTree],
        area: Rect,
        mut visit: impl FnMut(StoredTree),
    ) {
        let Some(bounds) = self.bounds.filter(|bounds| bounds.intersects(area)) else { return };
        let min = bounds.clamp(area.min).raw();
        let max = bounds.clamp(area.max).raw();
        let span = |from: i32, to: i32, bits: u32| {
            from >> self.shift..((to >> self.shift) + 1).min((from >> self.shift) + (1 << bits))
        };
        for row in span(min.y, max.y, self.bits[1]) {
            for column in span(min.x, max.x, self.bits[0]) {
                let mut slot = cells[self.index(column, row)];
                while let Some(&tree) = trees.get(slot as usize) {
                    visit(tree);
                    slot = tree.next();
                }
            }
        }
    }

    #[inline]
    pub(crate) fn cursor(&self, area: Rect) -> Cursor {
        let mut cursor = Cursor {
            area,
            columns: Span::default(),
            rows: Span::default(),
            cell: None,
            slot: NO_SLOT,
        };
        if let Some(bounds) = self.bounds.filter(|bounds| bounds.intersects(area)) {
            let min = bounds.clamp(area.min).raw();
            let max = bounds.clamp(area.max).raw();
            cursor.columns = Span::new(min.x >> self.shift, max.x >> self.shift, self.bits[0]);
            cursor.rows = Span::new(min.y >> self.shift, max.y >> self.shift, self.bits[1]);
            cursor.cell = Some(Vector::new(cursor.columns.first(), cursor.rows.first()));
        }
        cursor
    }
}

/// The table's columns, or rows, that a run of cells wraps onto. They are visited in the table's order,
/// so two trees come in the same order in every search, and are drawn so.
#[derive(Clone, Copy, Default)]
struct Span {
    start: i32,
    /// This is under `start` if the run wraps round.
    end: i32,
    last: i32,
}

impl Span {
    #[inline]
    fn new(from: i32, to: i32, bits: u32) -> Self {
        let last = (1 << bits) - 1;
        if to - from >= last {
            Self { start: 0, end: last, last }
        } else {
            Self { start: from & last, end: to & last, last }
        }
    }

    #[inline]
    fn first(self) -> i32 {
        if self.start <= self.end { self.start } else { 0 }
    }

    #[inline]
    fn after(self, at: i32) -> Option<i32> {
        if at == self.end {
            (self.start > at).then_some(self.start)
        } else {
            (at < self.last).then_some(at + 1)
        }
    }
}

/// A search of an area. It borrows nothing, so trees may be felled between its steps.
pub(crate) struct Cursor {
    area: Rect,
    columns: Span,
    rows: Span,
    /// The next cell to open.
    cell: Option<Vector>,
    slot: u32,
}

impl Cursor {
    #[inline]
    pub(crate) fn next(
        &mut self,
        grid: &TreeGrid,
        cells: &[u32],
        trees: &[StoredTree],
    ) -> Option<(usize, StoredTree)> {
        let min = self.area.min.raw();
        let max = self.area.max.raw();
        loop {
            while let Some(&tree) = trees.get(self.slot as usize) {
                let slot = core::mem::replace(&mut self.slot, tree.next());
                let Vector { x, y } = tree.position();
                if (x >= min.x) & (x <= max.x) & (y >= min.y) & (y <= max.y) {
                    return Some((slot as usize, tree));
                }
            }
            let Vector { x, y } = self.cell?;
            self.slot = cells[grid.index(x, y)];
            let next_row = || self.rows.after(y).map(|y| Vector::new(self.columns.first(), y));
            self.cell = self.columns.after(x).map(|x| Vector::new(x, y)).or_else(next_row);
        }
    }
}
