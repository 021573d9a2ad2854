//! Looking at the enemies in reach with bounded work, however many they are.

use super::senses::Senses;
use crate::base::math::square;
use crate::base::random::shuffle;
use crate::base::simd::vectorised;
use crate::model::ids::FactionSet;
use crate::state::units::SearchMask;

/// With no more than this many rows to look through, a unit looks at every one.
const MOST_ROWS: usize = 128;
/// A sample draws at most this many rows.
const MOST_DRAWS: u32 = 32;

impl Senses<'_> {
    /// Shows `visit` every solid enemy within `gap` if few units are near. Otherwise it shows up to
    /// `wanted` of them, each drawn with equal chances. It says whether it showed them all.
    #[inline(never)]
    pub(super) fn sample_within(
        &self,
        factions: FactionSet,
        gap: i32,
        wanted: u32,
        visit: &mut dyn FnMut(usize),
    ) -> bool {
        let units = self.units;
        let mask = SearchMask::solid(factions);
        let small = units.header.shape.points();
        let limit = square(gap + self.traits.radius + units.header.grid.widest[0]);
        let frontier = vectorised!(units.width, |simd| units.pyramid().frontier(
            simd,
            self.position,
            mask.0,
            limit
        ));
        let area = self.area_in(gap);
        let mut big = units.big_rows(mask);
        let big = core::iter::from_fn(move || big.next(|bounds| bounds.intersects(area)));
        let big_count =
            if units.has_big(mask) { big.clone().take(MOST_ROWS + 1).count() } else { 0 };
        let is_candidate = |&row: &usize| {
            (mask.0 >> units.columns.tags[row].class()) & 1 != 0
                && self.is_within(row, gap)
                && self.admits(row)
        };

        if frontier.len() + big_count <= MOST_ROWS {
            let rows =
                (0..frontier.len()).map(|nth| frontier.point(nth)).filter(|&row| row < small);
            rows.chain(big).filter(is_candidate).for_each(visit);
            return true;
        }
        let big_rows = if big_count > 0 { units.len() - small } else { 0 };
        let key = self.targeting_dice().of(0).roll() as u32;
        let rows = (big_rows + frontier.len()) as u64;
        let draws = (0..MOST_DRAWS).filter_map(|draw| {
            let nth = ((u64::from(shuffle(draw, key)) * rows) >> 32) as usize;
            match nth.checked_sub(big_rows) {
                None => Some(small + nth),
                Some(nth) => Some(frontier.point(nth)).filter(|&row| row < small),
            }
        });
        draws.filter(is_candidate).take(wanted as usize).for_each(visit);
        false
    }

    /// The enemies within `gap` that the friends beside it have chosen. A good choice spreads this way.
    pub(super) fn neighbours_targets(
        &self,
        factions: FactionSet,
        gap: i32,
    ) -> impl Iterator<Item = usize> {
        let units = self.units;
        let beside =
            [self.row.wrapping_sub(1), self.row + 1].into_iter().filter(|&row| row < units.len());
        beside.filter_map(|row| units.target_of(row)).filter(move |&target| {
            factions.contains(units.columns.tags[target].faction())
                && self.is_within(target, gap)
                && self.admits(target)
        })
    }
}
