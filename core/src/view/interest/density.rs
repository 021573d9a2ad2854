//! Coarse maps: how many units are in each square and mostly whose, or whether it is in fog.

use core::ops::Range;

use super::bits::{Reader, Writer};
use crate::base::math::{Fixed, Point, Rect, Vector};
use crate::model::ids::{FactionId, FactionSet};
use crate::state::forest::Forest;
use crate::state::terrain::Terrain;
use crate::state::units::{SearchMask, Units, Vision};
use crate::view::scene::Crowd;

/// The coarse map of a view has at most this many squares.
pub(super) const VIEW_SQUARES: usize = 16_384;
pub(super) const MINIMAP_SQUARES: usize = 16_384;

/// Squares are aligned to the map and not to the view, so that they hold still as it pans.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CoarseGrid {
    /// A square's side is two to this power, in raw units.
    shift: u32,
    first: Vector,
    columns: u32,
    rows: u32,
}

/// These are the counts of one square.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Count {
    units: u16,
    trees: u16,
    /// The leader is found by a Boyer-Moore majority vote, which needs no count for each faction.
    leader: u8,
    is_walled: u8,
    lead: u16,
}

impl CoarseGrid {
    const MIN_SHIFT: u32 = 16;
    const MAX_SHIFT: u32 = 29;

    /// Finds the finest grid of at most `most` squares that covers `area`, which must be on the
    /// map.
    pub(super) fn covering(area: Rect, most: usize) -> Self {
        let min = area.min.raw();
        let max = area.max.raw();
        let with = |shift: u32| {
            let across = |min: i32, max: i32| ((max >> shift) - (min >> shift) + 1).max(0) as u32;
            Self {
                shift,
                first: Vector::new(min.x >> shift, min.y >> shift),
                columns: across(min.x, max.x),
                rows: across(min.y, max.y),
            }
        };
        (Self::MIN_SHIFT..Self::MAX_SHIFT)
            .map(with)
            .find(|squares| squares.len() <= most)
            .unwrap_or(with(Self::MAX_SHIFT))
    }

    fn len(&self) -> usize {
        self.columns as usize * self.rows as usize
    }

    fn corner(&self, column: u32, row: u32) -> Point {
        Vector::new(
            (self.first.x + column as i32) << self.shift,
            (self.first.y + row as i32) << self.shift,
        )
        .point()
    }

    #[inline]
    fn index(&self, place: Vector) -> usize {
        ((place.y >> self.shift) - self.first.y) as usize * self.columns as usize
            + ((place.x >> self.shift) - self.first.x) as usize
    }

    /// Counts what is in each square, and writes the map. `counts` must have room for every square.
    pub(super) fn write(
        &self,
        out: &mut Writer<'_>,
        counts: &mut [Count],
        units: Units<'_>,
        forest: Option<Forest<'_>>,
        terrain: Option<Terrain<'_>>,
        mut vision: Option<Vision<'_>>,
    ) {
        let end = self.corner(self.columns, self.rows);
        let area = Rect {
            min: self.corner(0, 0),
            max: Point::new(end.x - Fixed::DELTA, end.y - Fixed::DELTA),
        };
        let counts = &mut counts[..self.len()];
        counts.fill(Count::default());
        for row in units.rows_in(area, SearchMask::all(FactionSet::ALL)).filter(|&row| {
            area.contains(units.position(row).point())
                && vision.as_mut().is_none_or(|vision| vision.see_unit(row))
        }) {
            let count = &mut counts[self.index(units.position(row))];
            let faction = units.columns.tags[row].faction().0;
            count.units = count.units.saturating_add(1);
            count.leader = if count.lead == 0 { faction } else { count.leader };
            count.lead =
                count.lead.saturating_add_signed(if count.leader == faction { 1 } else { -1 });
        }
        for (_, tree) in
            forest.iter().flat_map(|forest| forest.trees_in(area)).filter(|(_, tree)| {
                tree.is_standing()
                    && vision.as_mut().is_none_or(|vision| vision.see(tree.position(), 0))
            })
        {
            let count = &mut counts[self.index(tree.position())];
            count.trees = count.trees.saturating_add(1);
        }
        for (index, count) in (0..).zip(counts.iter_mut()).filter(|_| terrain.is_some()) {
            let centre = self.corner(index % self.columns, index / self.columns).raw()
                + Vector::new(1 << self.shift, 1 << self.shift).half();
            let is_walled =
                terrain.is_some_and(|terrain| !terrain.is_free(centre, (1 << self.shift) / 2));
            count.is_walled =
                (is_walled && vision.as_mut().is_none_or(|vision| vision.see(centre, 0))).into();
        }
        self.write_runs(out, counts, Count::code);
    }

    /// Writes a map whose code is 1 in each square under fog. `codes` must have room for every
    /// square.
    pub(super) fn write_fog(&self, out: &mut Writer<'_>, codes: &mut [u8], mut vision: Vision<'_>) {
        let codes = &mut codes[..self.len()];
        let whole = Rect::new(self.corner(0, 0), self.corner(self.columns, self.rows));
        codes.fill(0);
        vision.visit_fog(whole, self.shift, &mut |fog| {
            let (columns, rows) = self.touching(fog.grown(-Fixed::DELTA));
            rows.for_each(|row| {
                codes[(row * self.columns) as usize..][columns.start as usize..columns.end as usize]
                    .fill(1)
            });
        });
        self.write_runs(out, codes, |code| code);
    }

    fn write_runs<T: Copy>(&self, out: &mut Writer<'_>, squares: &[T], code: fn(T) -> u8) {
        out.words(&[self.shift, self.first.x as u32, self.first.y as u32, self.columns, self.rows]);
        for run in squares.chunk_by(|&a, &b| code(a) == code(b)) {
            out.number(run.len() as u32 - 1, 0);
            out.bits(code(run[0]).into(), 8);
        }
    }

    /// Reads a map, and puts its codes in the front of `codes`.
    pub(super) fn read(from: &mut Reader<'_>, codes: &mut [u8]) -> Option<Self> {
        let mut words = [0; 5];
        from.words(&mut words)?;
        let [shift, x, y, columns, rows] = words;
        let is_on_a_map =
            |first: u32, count: u32| first.saturating_add(count) <= (1 << 28 >> shift) + 1;
        let is_valid = (Self::MIN_SHIFT..=Self::MAX_SHIFT).contains(&shift)
            && is_on_a_map(x, columns)
            && is_on_a_map(y, rows);
        let squares = is_valid.then_some(Self {
            shift,
            first: Vector::new(x as i32, y as i32),
            columns,
            rows,
        })?;
        let mut left = codes.get_mut(..squares.len())?;
        while !left.is_empty() {
            left.split_off_mut(..(from.number(0)? as usize).checked_add(1)?)?
                .fill(from.bits(8)? as u8);
        }
        Some(squares)
    }

    /// Returns the columns and the rows that touch `area`.
    fn touching(&self, area: Rect) -> (Range<u32>, Range<u32>) {
        let span = |min: Fixed, max: Fixed, first: i32, count: u32| {
            let at = |raw: Fixed, more: i32| {
                ((raw.to_bits() >> self.shift) - first).saturating_add(more).clamp(0, count as i32)
                    as u32
            };
            at(min, 0)..at(max, 1)
        };
        (
            span(area.min.x, area.max.x, self.first.x, self.columns),
            span(area.min.y, area.max.y, self.first.y, self.rows),
        )
    }

    /// Shows `visit` each run of fog in the rows that touch `area`.
    pub(super) fn visit_fog(&self, codes: &[u8], area: Rect, visit: &mut dyn FnMut(Rect)) {
        for row in self.touching(area).1 {
            let mut column = 0;
            for run in codes[(row * self.columns) as usize..][..self.columns as usize]
                .chunk_by(|a, b| a == b)
            {
                let start = column;
                column += run.len() as u32;
                if run[0] != 0 {
                    visit(Rect::new(self.corner(start, row), self.corner(column, row + 1)));
                }
            }
        }
    }

    /// Shows `visit` the squares that touch `area` and hold anything.
    pub(super) fn visit(&self, codes: &[u8], area: Rect, visit: &mut dyn FnMut(&Crowd)) {
        let (columns, rows) = self.touching(area);
        for row in rows {
            for column in columns.clone() {
                let code = codes[(row * self.columns + column) as usize];
                let about = |level: u8| (1 << level) - (1 << level >> 2) - u32::from(level < 2);
                let (units, trees) = if code < Count::TREES {
                    (about(code >> 3), 0)
                } else {
                    (0, about(code - Count::TREES))
                };
                if code != 0 {
                    visit(&Crowd {
                        area: Rect::new(self.corner(column, row), self.corner(column + 1, row + 1)),
                        faction: FactionId(code & 7),
                        units,
                        trees,
                        is_walled: code == Count::TREES,
                    });
                }
            }
        }
    }
}

impl Count {
    /// This code marks a square with a wall and no unit. Higher codes mark squares with only trees.
    const TREES: u8 = 0xF0;

    /// Encodes the square as the bit length of its count of units with their faction, or else that
    /// of its count of trees.
    fn code(self) -> u8 {
        let level = |count: u16| (16 - count.leading_zeros()) as u8;
        match (self.units, self.trees) {
            (0, _) if self.is_walled != 0 => Self::TREES,
            (0, 0) => 0,
            (0, trees) => Self::TREES + level(trees).min(15),
            (units, _) => level(units) << 3 | self.leader,
        }
    }
}
