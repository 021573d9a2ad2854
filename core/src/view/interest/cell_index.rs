//! Indexes shots and corpses by position. The tick never searches them, so it keeps no index of its
//! own.

use crate::base::math::{Rect, Vector, shift_to_fit};

const END: u32 = u32::MAX;

/// The index is a square grid over the map, with a linked list of items in each cell.
pub(super) struct CellIndex<'a> {
    map: Rect,
    /// The grid is two to this power across.
    bits: u32,
    shift: u32,
    firsts: &'a [u32],
    nexts: &'a [u32],
}

impl<'a> CellIndex<'a> {
    const fn bits(items: usize) -> u32 {
        (items | 1).ilog2() / 2
    }

    /// Returns how many links an index of this many items needs.
    pub(super) const fn links(items: usize) -> usize {
        items + (1 << (2 * Self::bits(items)))
    }

    #[inline]
    pub(super) fn new(
        links: &'a mut [u32],
        map: Rect,
        places: impl ExactSizeIterator<Item = Vector>,
    ) -> Self {
        let bits = Self::bits(places.len());
        let (nexts, firsts) = links[..Self::links(places.len())].split_at_mut(places.len());
        let grid = Self {
            map,
            bits,
            shift: shift_to_fit(map.max.x.max(map.max.y).to_bits(), bits),
            firsts: &[],
            nexts: &[],
        };
        firsts.fill(END);
        for ((item, next), place) in (0..).zip(nexts.iter_mut()).zip(places) {
            let (column, row) = grid.cell(place);
            *next = core::mem::replace(&mut firsts[row << bits | column], item);
        }
        Self { firsts, nexts, ..grid }
    }

    #[inline]
    fn cell(&self, place: Vector) -> (usize, usize) {
        let place = self.map.clamp(place.point()).raw();
        ((place.x >> self.shift) as usize, (place.y >> self.shift) as usize)
    }

    /// Lists the items in `area`, and some that are near it.
    pub(super) fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        let (left, top) = self.cell(area.min.raw());
        let (right, bottom) = self.cell(area.max.raw());
        let item = |link: u32| (link != END).then_some(link as usize);
        (top..=bottom)
            .flat_map(move |row| {
                (left..=right).map(move |column| self.firsts[row << self.bits | column])
            })
            .flat_map(move |first| {
                core::iter::successors(item(first), move |&at| item(self.nexts[at]))
            })
    }
}
