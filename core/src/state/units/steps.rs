//! Unpacking [`Step`](super::fields::Step)s in lanes.

use super::fields::Tag;
use super::lanes::Tags;
use crate::base::math::Vectors;
use crate::base::simd::{Ints, Simd};
use crate::state::kinds::PreparedKind;

/// The kinds, if any has a step shift. In most battles none has.
#[derive(Clone, Copy)]
pub(super) struct StepShifts<'a>(Option<&'a [PreparedKind]>);

impl<'a> StepShifts<'a> {
    pub(super) fn of(kinds: &'a [PreparedKind]) -> Self {
        Self(Some(kinds).filter(|kinds| kinds.iter().any(|kind| kind.step_shift > 0)))
    }

    /// Unpacks the steps of the units whose tags start at `at`. Rows out of use may hold anything.
    #[inline(always)]
    pub(super) fn unpack<S: Simd>(
        self,
        simd: S,
        packed: S::Ints,
        tags: &[Tag],
        at: usize,
    ) -> Vectors<S::Ints> {
        let steps = Vectors::from_pairs(packed);
        let Some(kinds) = self.0 else { return steps };
        let shifts = Tags(simd.load(tags, at)).kinds().map(
            #[inline(always)]
            |kind| kinds.get(kind as usize).map_or(0, |kind| kind.step_shift as i32),
        );
        Vectors { x: steps.x.shl_each(shifts), y: steps.y.shl_each(shifts) }
    }
}
