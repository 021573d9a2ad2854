//! Where the units are that a skill could be used on, so that a search passes the others by.
//!
//! Each box of the pyramid gets a word, with a bit for each need and faction. The words are filled
//! in before units think, and mean nothing afterwards.

use super::access::{Units, UnitsMut};
use super::search::SearchMask;
use crate::base::math::{Fixed, Rect};
use crate::base::simd::baseline;
use crate::base::spatial::pyramid::LEAF;
use crate::base::spatial::spread_marks;
use crate::model::ids::FactionSet;
use crate::model::limits;

/// What makes a unit worth a skill.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    Hurt,
    NotStunned,
    NotPoisoned,
}

impl Need {
    /// The bits for this need among some factions.
    #[inline(always)]
    pub(crate) fn among(self, factions: FactionSet) -> u32 {
        u32::from(factions.0) << (self as usize * limits::FACTIONS)
    }

    /// Undoes [`among`](Self::among).
    fn factions_in(self, bits: u32) -> FactionSet {
        FactionSet((bits >> (self as usize * limits::FACTIONS)) as u8)
    }
}

impl UnitsMut<'_> {
    /// Notes where the small units have the needs whose bits are in `wanted`.
    #[inline(never)]
    pub(crate) fn map_needs(&mut self, wanted: u32) {
        let marks = core::mem::take(&mut self.columns.needs);
        let units = self.shared();
        let points = units.header.shape.points();
        let leaves = marks[..units.header.shape.lowest_nodes()].as_flattened_mut();
        leaves.fill(0);
        let pyramid = units.pyramid();
        for need in [Need::Hurt, Need::NotStunned, Need::NotPoisoned] {
            let factions = need.factions_in(wanted);
            if factions.is_empty() {
                continue;
            }
            for (leaf, marks) in leaves[..points.div_ceil(LEAF)].iter_mut().enumerate() {
                let present = factions.intersection(FactionSet(pyramid.classes_of(leaf) as u8));
                if !present.is_empty() {
                    *marks |= need.among(units.factions_with(need, leaf, present));
                }
            }
        }
        let anywhere = spread_marks(marks, &units.header.shape);
        self.header.needs = anywhere;
        self.columns.needs = marks;
    }
}

impl Units<'_> {
    /// How great a unit's need is, or 0 if it has none.
    #[inline(always)]
    pub(crate) fn need_of(&self, row: usize, need: Need) -> u16 {
        match need {
            Need::Hurt => {
                if self.header.uses_combat() {
                    (self.full_health(row) - self.health(row)).rounded_up()
                } else {
                    self.traits(row).hp - self.columns.health[row].hp
                }
            }
            Need::NotStunned => (self.course(row).stunned_ticks == 0).into(),
            Need::NotPoisoned => {
                self.condition(row).is_some_and(|condition| condition.poison.ticks_left == 0).into()
            }
        }
    }

    /// The factions that have a solid unit with a need in a leaf. It stops once it has all that are sought.
    #[inline(always)]
    fn factions_with(&self, need: Need, leaf: usize, sought: FactionSet) -> FactionSet {
        let rows = leaf * LEAF..self.header.shape.points().min((leaf + 1) * LEAF);
        let mut classes = 0_u32;
        for (row, tag) in rows.clone().zip(&self.columns.tags[rows]) {
            if self.need_of(row, need) > 0 {
                classes |= 1 << tag.class();
                if classes as u8 & sought.0 == sought.0 {
                    break;
                }
            }
        }
        FactionSet(classes as u8)
    }

    /// Whether it is sure that no solid unit of these factions has a need.
    #[inline(always)]
    pub(crate) fn is_nobody_in(&self, need: Need, factions: FactionSet) -> bool {
        self.header.needs & need.among(factions) == 0 && !self.has_big(SearchMask::solid(factions))
    }

    /// Shows `visit` every solid unit of these factions that has a need and touches `area`, and some
    /// that nearly do, each with how great its need is.
    #[inline(always)]
    pub(crate) fn visit_those_in(
        &self,
        need: Need,
        factions: FactionSet,
        area: Rect,
        mut visit: impl FnMut(usize, u16),
    ) {
        let mut offer = |row: usize| match self.need_of(row, need) {
            0 => {}
            amount => visit(row, amount),
        };
        let mask = SearchMask::solid(factions);
        let pyramid = self.pyramid();
        let window =
            pyramid.window(area.grown(Fixed::from_bits(self.header.grid.widest[0])), mask.0);
        let marks = (self.columns.needs, need.among(factions));
        pyramid.visit_marked(baseline(), &window, marks, |leaf, lanes| {
            lanes.for_each(|lane| offer(leaf * LEAF + lane));
        });
        let mut big = self.big_rows(mask);
        while let Some(row) = big.next(|bounds| bounds.intersects(area)) {
            offer(row);
        }
    }
}
