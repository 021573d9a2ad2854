//! Moving the units, and fitting the index to where they then stand.

use bytemuck::{Pod, cast_slice};

use super::{Grid, Private, Step, Tag, UnitsMut, tree_nodes};
use crate::limits;
use crate::math::{Bits, Fixed, Rect, Vector};
use crate::simd::{Ints, Simd, vectorised};
use crate::spatial::QuadTree;
use crate::spatial::pyramid::{self, LEAF, Points, Shape};

impl UnitsMut<'_> {
    /// Sorts newcomers in and the departed out. Nobody moves.
    pub(crate) fn reindex(&mut self, private: &mut Private<'_>) {
        self.sort(private, false);
        self.fit_index();
    }

    /// Moves every unit by its step, and sorts the dead out.
    #[inline(never)]
    pub(crate) fn advance(&mut self, private: &mut Private<'_>) {
        let reordered = self.sort(private, true);
        let moved = vectorised!(self.width, |simd| self.take_steps(simd));
        if reordered || moved || self.roster.buried != [false; 2] {
            self.fit_index();
        }
    }

    #[inline(always)]
    fn take_steps(&mut self, simd: impl Simd) -> bool {
        let (columns, mut moved) = (&mut self.columns, false);
        for row in unusual_rows(simd, columns.steps, self.roster.rows as usize, Step::NONE) {
            let step =
                columns.steps[row].vector(columns.kinds[columns.tags[row].kind()].step_shift);
            columns.x[row] += step.x;
            columns.y[row] += step.y;
            moved = true;
        }
        moved
    }

    fn fit_index(&mut self) {
        let (columns, roster) = (&mut self.columns, &mut *self.roster);
        let small = (roster.rows - roster.big_units) as usize;
        roster.shape = Shape::new(small, self.settings.extent());
        vectorised!(self.width, |simd| {
            for (big, rows) in [(false, 0..small), (true, small..roster.rows as usize)] {
                let (x, y, tags) =
                    (&columns.x[rows.clone()], &columns.y[rows.clone()], &mut columns.tags[rows]);
                roster.buried[usize::from(big)] =
                    find_buried(x, y, tags, roster.grid.cell_shift(big));
            }
            pyramid::refit(
                simd,
                columns.pyramid,
                &roster.shape,
                points(columns.x, columns.y, columns.tags),
            );
        },);

        let limit = roster.big_unit_limit as usize;
        let Some(mut tree) =
            QuadTree::new(&mut *columns.tree, limit, tree_nodes(limit), self.settings.map())
        else {
            return;
        };
        for row in (small..roster.rows as usize).filter(|&row| !columns.tags[row].is_buried()) {
            let (tag, centre) =
                (columns.tags[row], Vector::new(columns.x[row], columns.y[row]).point());
            let body =
                Rect::around(centre, Fixed::from_bits(columns.kinds[tag.kind()].traits.radius));
            let inserted = tree.insert_in_layers(body, row as u32, 1 << tag.class());
            debug_assert!(inserted.is_ok(), "the tree has an entry for every big unit");
        }
    }
}

#[inline(always)]
pub(super) fn points<'a>(x: &'a [i32], y: &'a [i32], tags: &'a [Tag]) -> Points<'a> {
    Points {
        x: x.as_chunks().0,
        y: y.as_chunks().0,
        labels: cast_slice::<Tag, u32>(tags).as_chunks().0,
    }
}

/// Sets each row's buried flag, and says whether any is set.
#[inline(always)]
fn find_buried(x: &[i32], y: &[i32], tags: &mut [Tag], cell_shift: u32) -> bool {
    tags.iter_mut().for_each(|tag| tag.set_buried(false));
    let Some(runs) = tags.len().checked_sub(Grid::SOLID_PER_CELL) else { return false };
    let cell = |x: i32, y: i32| Grid::cell(Vector::new(x, y), cell_shift);
    let (later_x, later_y) =
        (&x[Grid::SOLID_PER_CELL..][..runs], &y[Grid::SOLID_PER_CELL..][..runs]);
    let mut overfull = false;
    for ((&x, &y), (&later_x, &later_y)) in x.iter().zip(y).zip(later_x.iter().zip(later_y)) {
        let (first, last) = (cell(x, y), cell(later_x, later_y));
        overfull |= (first.0 == last.0) & (first.1 == last.1);
    }
    if !overfull {
        return false;
    }

    let (mut current, mut counts, mut any) = (None, [0; limits::FACTIONS], false);
    for ((&x, &y), tag) in x.iter().zip(y).zip(tags) {
        if current.replace(cell(x, y)) != current {
            counts = [0; limits::FACTIONS];
        }
        let count: &mut u32 = &mut counts[tag.faction().index()];
        *count += 1;
        tag.set_buried(*count as usize > Grid::SOLID_PER_CELL);
        any |= tag.is_buried();
    }
    any
}

/// The rows under `len` whose item in a column is not `usual`.
#[inline(always)]
pub(crate) fn unusual_rows<S: Simd, T: Pod>(
    simd: S,
    column: &[T],
    len: usize,
    usual: T,
) -> UnusualRows<'_, S> {
    let leaves = cast_slice::<T, i32>(&column[..len.next_multiple_of(LEAF)]).as_chunks().0.iter();
    UnusualRows { simd, leaves, usual: bytemuck::cast(usual), len, next_leaf: 0, lanes: Bits(0) }
}

pub(crate) struct UnusualRows<'a, S> {
    simd: S,
    leaves: core::slice::Iter<'a, [i32; LEAF]>,
    usual: i32,
    len: usize,
    next_leaf: usize,
    lanes: Bits,
}

impl<S: Simd> Iterator for UnusualRows<'_, S> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        loop {
            if let Some(lane) = self.lanes.next() {
                return Some(self.next_leaf - LEAF + lane).filter(|&row| row < self.len);
            }
            let leaf = self.leaves.next()?;
            self.lanes = Bits(self.simd.signs_of(
                LEAF,
                #[inline(always)]
                |at| !self.simd.load(leaf, at).equals(self.usual),
            ));
            self.next_leaf += LEAF;
        }
    }
}
