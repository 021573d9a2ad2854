//! Moving the units, and fitting the index to where they then stand.

use super::access::UnitsMut;
use super::burial::SortedCells;
use super::columns::points;
use super::fields::{Step, Tag};
use super::grid::UnitGrid;
use super::lanes::Tags;
use super::sizes::quadtree_nodes;
use super::steps::StepShifts;
use crate::base::math::Bits;
use crate::base::math::{Fixed, Rect, Vector};
use crate::base::simd::scalar::Scalar;
use crate::base::simd::{Ints, Simd, vectorised};
use crate::base::spatial::pyramid::{FAN, LEAF, Node, PyramidShape};
use crate::base::spatial::{QuadTree, fit_leaves, fit_levels};
use crate::state::scratch::Scratch;

impl UnitsMut<'_> {
    /// Sorts newcomers in and the departed out. Nobody moves.
    pub(crate) fn reindex(&mut self, scratch: &mut Scratch<'_>) {
        self.refit_grid();
        self.sort(scratch, false);
        self.fit_index(false, true);
    }

    /// Moves every unit by its step, and sorts the dead out.
    #[inline(never)]
    pub(crate) fn advance(&mut self, scratch: &mut Scratch<'_>) {
        let reordered = self.sort(scratch, true);
        self.fit_index(true, reordered || self.header.buried != [false; 2]);
        if self.refit_grid() {
            self.reindex(scratch);
        }
    }

    /// Fits the cells to the kinds that have units, if they follow those, and says whether every
    /// row must then be sorted afresh.
    fn refit_grid(&mut self) -> bool {
        let header = &mut *self.header;
        let living = header.living_kinds;
        if header.fitted_kinds.is_none_or(|fitted| fitted == living) {
            return false;
        }
        let kinds = Bits(living).map(|kind| (kind, self.columns.kinds[kind].traits.radius));
        let old = header.grid;
        header.grid = old.fitted_to(kinds);
        header.fitted_kinds = Some(living);
        let has_other_cells =
            [false, true].into_iter().any(|big| old.cell_shift(big) != header.grid.cell_shift(big));
        if has_other_cells {
            header.sorted_rows = 0;
        }
        has_other_cells
    }

    /// Fits the index to the rows, after their steps if `stepping`. Unless it `is_stale`, only the
    /// chunks in which something moves are fitted again.
    fn fit_index(&mut self, stepping: bool, is_stale: bool) {
        let columns = &mut self.columns;
        let header = &mut *self.header;
        let width = self.width;
        let rows = header.rows as usize;
        let small = (header.rows - header.big_units) as usize;
        header.shape = PyramidShape::new(small, self.settings.extent());
        let shape = header.shape;
        let len = self.executor.chunk_len(rows, LEAF * FAN);
        let cell_shift = header.grid.cell_shift(false);
        let steps = &*columns.steps;
        let shifts = StepShifts::of(&columns.kinds[..header.kinds.into()]);
        let mut nodes = columns.pyramid[..shape.lowest_nodes()].chunks_mut(len / (LEAF * FAN));
        let chunks = (0..rows).step_by(len).zip(
            columns
                .x
                .chunks_mut(len)
                .zip(columns.y.chunks_mut(len))
                .zip(columns.tags.chunks_mut(len)),
        );
        let chunks = chunks.map(|(first, ((x, y), tags))| RowChunk {
            x,
            y,
            tags,
            steps: &steps[first..],
            nodes: nodes.next().unwrap_or_default(),
            rows: len.min(rows - first),
            small: len.min(small.saturating_sub(first)),
        });
        let fit = |mut chunk: RowChunk<'_>| {
            vectorised!(width, |simd| {
                let has_changed = stepping && chunk.take_steps(simd, shifts) || is_stale;
                (has_changed, has_changed && chunk.fit(simd, &shape, cell_shift))
            })
        };
        let mut has_changed = is_stale;
        let mut is_overfull = false;
        self.executor.each(chunks, fit, |(chunk_has_changed, chunk_is_overfull)| {
            has_changed |= chunk_has_changed;
            is_overfull |= chunk_is_overfull;
        });
        if !has_changed {
            return;
        }

        let x = &*columns.x;
        let y = &*columns.y;
        let small_cells = SortedCells { x, y, cell_shift };
        let big_cells = SortedCells { x, y, cell_shift: header.grid.cell_shift(true) };
        is_overfull |= (len..small).step_by(len).any(|seam| {
            let rows = seam - UnitGrid::SOLID_PER_CELL..small.min(seam + UnitGrid::SOLID_PER_CELL);
            small_cells.first_overfull(Scalar, rows).is_some()
        });
        header.buried[1] = big_cells.bury(Scalar, columns.tags, small..rows);
        vectorised!(width, |simd| {
            header.buried[0] = is_overfull && small_cells.bury(simd, columns.tags, 0..small);
            if header.buried[0] {
                fit_leaves(
                    simd,
                    &mut columns.pyramid[..shape.lowest_nodes()],
                    &shape,
                    points(x, y, columns.tags),
                    small,
                );
            }
            fit_levels(simd, columns.pyramid, &shape);
        });
        self.index_big_units();
    }

    fn index_big_units(&mut self) {
        let columns = &mut self.columns;
        let header = &mut *self.header;
        let small = header.shape.points();
        let tags = &columns.tags[small..header.rows as usize];
        header.big_classes = tags.iter().fold(0, |classes, tag| classes | 1 << tag.class());
        let limit = header.big_unit_limit as usize;
        let Some(mut tree) = QuadTree::new(
            &mut *columns.quadtree,
            limit,
            quadtree_nodes(limit),
            self.settings.map(),
        ) else {
            return;
        };
        for row in (small..header.rows as usize).filter(|&row| !columns.tags[row].is_buried()) {
            let tag = columns.tags[row];
            let centre = Vector::new(columns.x[row], columns.y[row]).point();
            let body =
                Rect::around(centre, Fixed::from_bits(columns.kinds[tag.kind()].traits.radius));
            let inserted = tree.insert_in_layers(body, row as u32, 1 << tag.class());
            debug_assert!(inserted.is_ok(), "the tree has an entry for every big unit");
        }
    }
}

/// A chunk of rows, with the lowest nodes over them.
struct RowChunk<'a> {
    x: &'a mut [i32],
    y: &'a mut [i32],
    tags: &'a mut [Tag],
    steps: &'a [Step],
    nodes: &'a mut [Node],
    /// How many of the rows are in use.
    rows: usize,
    /// How many of those hold small units.
    small: usize,
}

impl RowChunk<'_> {
    /// Moves each unit by its step, and says whether any moved.
    #[inline(always)]
    fn take_steps<S: Simd>(&mut self, simd: S, shifts: StepShifts<'_>) -> bool {
        let mut moved = false;
        let groups = self.steps[..self.rows.next_multiple_of(S::LANES)].chunks_exact(S::LANES);
        for (index, steps) in groups.enumerate() {
            let packed = simd.load(steps, 0);
            if (!packed.equals(0)).any() {
                let at = index * S::LANES;
                let packed = packed.only_if(simd.counting_from(at) - self.rows as i32);
                let steps = shifts.unpack(simd, packed, self.tags, at);
                (simd.load(self.x, at) + steps.x).store(self.x, at);
                (simd.load(self.y, at) + steps.y).store(self.y, at);
                moved |= (!packed.equals(0)).any();
            }
        }
        moved
    }

    /// Fits the boxes as though nobody were buried, and says whether some may be.
    #[inline(always)]
    fn fit<S: Simd>(&mut self, simd: S, shape: &PyramidShape, cell_shift: u32) -> bool {
        for tags in self.tags[..self.rows.next_multiple_of(S::LANES)].chunks_exact_mut(S::LANES) {
            Tags(simd.load(tags, 0)).with_buried(simd.splat(0)).0.store(tags, 0);
        }
        fit_leaves(simd, self.nodes, shape, points(self.x, self.y, self.tags), self.small);
        SortedCells { x: self.x, y: self.y, cell_shift }
            .first_overfull(simd, 0..self.small)
            .is_some()
    }
}
