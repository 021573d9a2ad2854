//! The leaves round a block, copied once into the form in which its parties read them.

use crate::base::math::Vectors;
use crate::base::simd::{Ints, Simd};
use crate::base::spatial::pyramid::{LEAF, Pyramid};
use crate::base::spatial::{CoarseWindow, LeafList};
use crate::state::units::Tags;

/// The units of one leaf.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct NearLeaf {
    /// Their positions as the pyramid's coarse [`pair`](crate::base::simd::pair)s. One that is not
    /// a small solid unit is at -1, which is in no window.
    pub places: [i32; LEAF],
    /// Their positions as pairs at the probes' scale, which wrap.
    pub positions: [i32; LEAF],
    pub tags: [i32; LEAF],
    pub first_row: usize,
}

pub(super) struct NearLeaves {
    pub list: LeafList,
    leaves: [NearLeaf; LeafList::MOST],
    /// The one kind of all their units, unless they have several or any is slipping.
    pub plain_kind: Option<usize>,
}

impl NearLeaves {
    pub(super) const NONE: Self = Self {
        list: LeafList::EMPTY,
        leaves: [NearLeaf { places: [0; _], positions: [0; _], tags: [0; _], first_row: 0 }; _],
        plain_kind: None,
    };

    /// Copies the leaves that touch a window, and says whether there was room for them all.
    #[inline(always)]
    #[must_use]
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        pyramid: &Pyramid<'_>,
        window: &CoarseWindow,
        shift: u32,
    ) -> bool {
        if !self.list.fill(simd, pyramid, window) {
            return false;
        }
        let Some(&first) = self.list.numbers().first() else { return true };
        let kind =
            Tags(simd.load(&pyramid.points.labels[first as usize], 0)).kinds().lane(0) as usize;
        let mut unlike = simd.splat(0);
        for (near, &number) in self.leaves.iter_mut().zip(self.list.numbers()) {
            let leaf = pyramid.points.leaf(number as usize);
            near.first_row = number as usize * LEAF;
            let small = (pyramid.shape.points() - near.first_row) as i32;
            for at in (0..LEAF).step_by(S::LANES) {
                let positions = Vectors { x: simd.load(leaf.x, at), y: simd.load(leaf.y, at) };
                let tags = Tags(simd.load(leaf.labels, at));
                let is_out = !(simd.counting_from(at) - small) | tags.are_buried();
                (pyramid.coarse_each(positions) | is_out >> 31).store(&mut near.places, at);
                positions.shifted_pairs(shift).store(&mut near.positions, at);
                tags.0.store(&mut near.tags, at);
                unlike = unlike | tags.unlike_plain(kind);
            }
        }
        self.plain_kind = (!(!unlike.equals(0)).any()).then_some(kind);
        true
    }

    /// The leaf at a place in the list.
    #[inline(always)]
    pub(super) fn at(&self, place: usize) -> &NearLeaf {
        &self.leaves[place % LeafList::MOST]
    }
}
