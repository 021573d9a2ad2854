//! The public, exact queries by place.

use super::access::Units;
use super::search::SearchMask;
use super::unit::Unit;
use crate::base::math::{Fixed, Point, Rect, Vector, square};
use crate::base::simd::{Simd, vectorised};
use crate::base::spatial::Seeker;
use crate::base::spatial::pyramid::LEAF;
use crate::model::ids::{FactionId, FactionSet, UnitId};

/// One answer of [`Units::k_nearest`]. Neighbours are ordered by distance, then by id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Neighbour {
    distance_squared: u64,
    id: u64,
}

impl Neighbour {
    const NONE: Self = Self { distance_squared: u64::MAX, id: u64::MAX };

    /// The unit.
    pub const fn id(&self) -> UnitId {
        UnitId::from_bits(self.id)
    }

    /// How far away its centre is, rounded down.
    pub fn distance(&self) -> Fixed {
        Fixed::from_bits(self.distance_squared.isqrt().try_into().unwrap_or(i32::MAX))
    }
}

/// Keeps the nearest few, in order.
struct Shortlist<'a, 'b> {
    units: &'a Units<'a>,
    best: &'b mut [Neighbour],
    len: usize,
    limit: u64,
}

impl Seeker for Shortlist<'_, '_> {
    #[inline(always)]
    fn limit(&self) -> u64 {
        self.limit
    }

    #[inline(always)]
    fn offer(&mut self, row: usize, distance_squared: u64) {
        let neighbour = Neighbour { distance_squared, id: self.units.id_at(row).to_bits() };
        let mut at = self.len;
        while at > 0 && neighbour < self.best[at - 1] {
            if at < self.best.len() {
                self.best[at] = self.best[at - 1];
            }
            at -= 1;
        }
        if at < self.best.len() {
            self.best[at] = neighbour;
            self.len = self.best.len().min(self.len + 1);
        }
        if self.len == self.best.len() {
            self.limit = self.best[self.len - 1].distance_squared;
        }
    }
}

impl<'a> Units<'a> {
    /// The units of these factions whose centres lie in `area`, edges included.
    pub fn in_rect(
        &self,
        area: Rect,
        factions: FactionSet,
    ) -> impl Iterator<Item = Unit> + use<'a> {
        self.those_in(area, factions, move |centre| area.contains(centre.point()))
    }

    /// The units of these factions whose centres are at most `radius` from `centre`.
    pub fn in_circle(
        &self,
        centre: Point,
        radius: Fixed,
        factions: FactionSet,
    ) -> impl Iterator<Item = Unit> + use<'a> {
        let is_inside = move |other| {
            radius >= 0 && centre.raw().distance_squared(other) <= square(radius.to_bits())
        };
        self.those_in(Rect::around(centre, radius), factions, is_inside)
    }

    /// The units whose centres pass `test`, which none outside `area` does.
    fn those_in<F: Fn(Vector) -> bool>(
        &self,
        area: Rect,
        factions: FactionSet,
        test: F,
    ) -> impl Iterator<Item = Unit> + use<'a, F> {
        let units = *self;
        let mut rows = self.rows_in(area, SearchMask::all(factions));
        core::iter::from_fn(move || {
            rows.find(|&row| test(units.position(row))).map(|row| units.at(row))
        })
    }

    /// Whether a body of this radius at `centre` would overlap a unit of these factions. Bodies that
    /// only touch do not overlap. This is the one query that goes by edges, not centres.
    pub fn any_too_near(&self, centre: Point, radius: Fixed, factions: FactionSet) -> bool {
        let radius = radius.max(Fixed::ZERO);
        self.rows_near(Rect::around(centre, radius), SearchMask::all(factions)).any(|row| {
            let contact = radius.to_bits() as u64 + self.traits(row).radius as u64;
            centre.raw().distance_squared(self.position(row)) < contact * contact
        })
    }

    /// The unit of these factions whose centre is nearest to `from`; of several, the lowest id.
    pub fn nearest(&self, from: Point, factions: FactionSet) -> Option<Unit> {
        self.get(self.k_nearest(from, factions, &mut [Neighbour::default()]).first()?.id())
    }

    /// Every unit of these factions whose centre is exactly as near to `from` as the nearest.
    pub fn tied_for_nearest(
        &self,
        from: Point,
        factions: FactionSet,
    ) -> impl Iterator<Item = Unit> + use<'a> {
        let least = self
            .k_nearest(from, factions, &mut [Neighbour::default()])
            .first()
            .map(|best| best.distance_squared);
        // From far off the map, the distance may be more than a `Fixed` holds.
        let area = match least.map(|least| i32::try_from(least.isqrt())) {
            Some(Ok(reach)) => Rect::around(from, Fixed::from_bits(reach)),
            _ => self.settings.map(),
        };
        self.those_in(area, factions, move |centre| {
            Some(from.raw().distance_squared(centre)) == least
        })
    }

    /// The units of these factions nearest to `from`: as many as `room` holds, nearest first.
    ///
    /// ```
    /// # use leveret_core::{FactionSet, Neighbour, Point, Units};
    /// fn third_nearest_is_close(units: Units<'_>, from: Point) -> bool {
    ///     let mut room = [Neighbour::default(); 3];
    ///     let nearest = units.k_nearest(from, FactionSet::ALL, &mut room);
    ///     nearest.get(2).is_some_and(|third| third.distance() < 50)
    /// }
    /// ```
    pub fn k_nearest<'b>(
        &self,
        from: Point,
        factions: FactionSet,
        room: &'b mut [Neighbour],
    ) -> &'b [Neighbour] {
        let mut list = Shortlist { units: self, best: room, len: 0, limit: u64::MAX };
        if !list.best.is_empty() {
            self.seek_small(from.raw(), SearchMask::all(factions), &mut list);
            self.seek_big(from.raw(), SearchMask::all(factions), &mut list);
        }
        &list.best[..list.len]
    }

    /// Calls `visit` with each unit that has an enemy, and with the [nearest](Self::nearest) of them. Units that stand
    /// together share a search, so this is several times as fast as a query for each.
    pub fn each_nearest_enemy(&self, mut visit: impl FnMut(UnitId, Neighbour)) {
        let enemies = |faction: usize| self.settings.enemies_of(FactionId(faction as u8 % 8));
        let wanted = core::array::from_fn(|class| SearchMask::all(enemies(class)).0);
        let small = self.header.shape.points();
        for first in (0..small).step_by(LEAF) {
            let mut found =
                vectorised!(self.width, |simd| self.nearest_from_leaf(simd, first, &wanted));
            for (row, best) in (first..small).zip(&mut found) {
                if self.header.big_units > 0 {
                    let mut list = Shortlist {
                        units: self,
                        limit: best.distance_squared,
                        best: core::slice::from_mut(best),
                        len: 1,
                    };
                    self.seek_big(
                        self.position(row),
                        SearchMask(wanted[self.columns.tags[row].class() as usize]),
                        &mut list,
                    );
                }
                if *best != Neighbour::NONE {
                    visit(self.id_at(row), *best);
                }
            }
        }
        for row in small..self.len() {
            let enemies = enemies(self.columns.tags[row].faction().index());
            if let [best] =
                self.k_nearest(self.position(row).point(), enemies, &mut [Neighbour::NONE])
            {
                visit(self.id_at(row), *best);
            }
        }
    }

    /// The nearest small enemy of each unit in the leaf that starts at row `first`.
    #[inline(always)]
    fn nearest_from_leaf(
        &self,
        simd: impl Simd,
        first: usize,
        wanted: &[u16; 16],
    ) -> [Neighbour; LEAF] {
        // With the distance and the id in one number, the lesser of two is found with no branch.
        let mut best = [u128::MAX; LEAF];
        self.pyramid().seek_from_leaf(
            simd,
            first / LEAF,
            wanted,
            #[inline(always)]
            |lane, row| {
                let distance_squared =
                    self.position(first + lane).distance_squared(self.position(row));
                best[lane] = best[lane].min(
                    u128::from(distance_squared) << 64 | u128::from(self.id_at(row).to_bits()),
                );
            },
        );
        best.map(|best| Neighbour { distance_squared: (best >> 64) as u64, id: best as u64 })
    }
}
