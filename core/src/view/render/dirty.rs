//! Dirty rectangles.
//!
//! The screen is cut into tiles, and each tile keeps a running hash of the primitives that touch
//! it. A tile whose hash is the same as in the last frame has the same pixels. So nothing need
//! report its own changes, and panels and users' overlays are covered like the rest.

use super::area::Area;
use super::camera::Subpixel;
use super::pen::{Pen, Picture, Pose, Primitive, Shading, Sink};

/// Finds the rectangles in which a picture differs from the one before.
#[derive(Clone, Debug)]
pub struct DirtyAreas<S> {
    tiles: S,
    /// The tiles were last hashed for this screen.
    screen: Option<Area>,
    areas: heapless::Vec<Area, MAX_AREAS>,
}

const MAX_AREAS: usize = 48;
const SMALLEST_TILE_SHIFT: u32 = 4;

impl<S: AsMut<[u64]>> DirtyAreas<S> {
    /// `tiles` has a word for each tile, and may hold anything. With more words, the tiles are
    /// smaller, down to 16 pixels a side: 225 words serve 240×240, and 3,600 serve 1280×720.
    pub const fn new(tiles: S) -> Self {
        Self { tiles, screen: None, areas: heapless::Vec::new() }
    }

    /// Makes the next frame a whole one, for when the pixels were lost or an
    /// [`Image`](super::Image) changed in place.
    pub fn forget(&mut self) {
        self.screen = None;
    }

    /// At most 48 rectangles, which do not overlap, and outside which no pixel has changed since
    /// the last call. It is the whole screen the first time, and when much has changed.
    pub fn find(&mut self, picture: &dyn Picture) -> &[Area] {
        let screen = picture.screen();
        let words = self.tiles.as_mut();
        let across = |side: i32, shift: u32| (side as usize).div_ceil(1 << shift);
        let fits = |&shift: &u32| {
            across(screen.right, shift).saturating_mul(across(screen.bottom, shift)) <= words.len()
        };
        self.areas.clear();
        if screen.is_empty() {
            return &self.areas;
        }
        let mut is_partial = false;
        if let Some(shift) =
            (SMALLEST_TILE_SHIFT..24).find(fits).filter(|_| (screen.left, screen.top) == (0, 0))
        {
            let columns = across(screen.right, shift);
            let tiles =
                bytemuck::cast_slice_mut(&mut words[..columns * across(screen.bottom, shift)]);
            let mut tiles = Tiles { tiles, columns, shift, screen };
            tiles.tiles.iter_mut().for_each(|[now, before]| *before = core::mem::take(now));
            picture.draw(&mut Pen { clip: screen, sink: &mut tiles });
            is_partial =
                self.screen.replace(screen) == Some(screen) && tiles.gather(&mut self.areas);
        }
        if !is_partial {
            self.areas = heapless::Vec::from_array([screen]);
        }
        &self.areas
    }
}

struct Tiles<'a> {
    /// Each tile has its hash in this frame, and its hash in the last.
    tiles: &'a mut [[u32; 2]],
    columns: usize,
    shift: u32,
    screen: Area,
}

impl Tiles<'_> {
    /// Lists the changed tiles as rectangles, and says whether that beats a whole frame.
    fn gather(&self, areas: &mut heapless::Vec<Area, MAX_AREAS>) -> bool {
        // If there are too many, runs are joined across ever wider gaps, and then whole rows are
        // taken.
        [0, 2, 8, self.columns].into_iter().any(|gap| self.gather_across(gap, areas))
            && areas
                .iter()
                .map(|area| i64::from(area.width()) * i64::from(area.height()))
                .sum::<i64>()
                * 3
                <= i64::from(self.screen.width()) * i64::from(self.screen.height()) * 2
    }

    fn gather_across(&self, gap: usize, areas: &mut heapless::Vec<Area, MAX_AREAS>) -> bool {
        areas.clear();
        for (row, tiles) in self.tiles.chunks_exact(self.columns).enumerate() {
            let mut changed =
                (0..self.columns).filter(|&column| tiles[column][0] != tiles[column][1]).peekable();
            while let Some(first) = changed.next() {
                let mut last = first;
                while let Some(next) = changed.next_if(|&next| next - last <= gap + 1) {
                    last = next;
                }
                let (first, last) =
                    if gap == self.columns { (0, self.columns - 1) } else { (first, last) };
                let [x, y, width, height] =
                    [first, row, last + 1 - first, 1].map(|tiles| (tiles << self.shift) as i32);
                let run = Area::new(x, y, width, height).intersection(self.screen);
                let joins = |above: &Area| {
                    (above.left, above.right, above.bottom) == (run.left, run.right, run.top)
                };
                if let Some(above) = areas.iter().position(joins) {
                    areas[above].bottom = run.bottom;
                } else if areas.push(run).is_err() {
                    return false;
                }
            }
        }
        true
    }
}

impl Sink for Tiles<'_> {
    fn submit(&mut self, bounds: Area, primitive: &Primitive<'_>) {
        let area = bounds.intersection(self.screen);
        let signature = signature(bounds, primitive);
        let first = (area.left >> self.shift) as usize;
        let last = ((area.right - 1) >> self.shift) as usize;
        for row in (area.top >> self.shift) as usize..=((area.bottom - 1) >> self.shift) as usize {
            for [now, _] in &mut self.tiles[row * self.columns + first..=row * self.columns + last]
            {
                *now = (now.rotate_left(5) ^ signature).wrapping_mul(0x9E37_79B1);
            }
        }
    }
}

#[inline(always)]
fn signature(bounds: Area, primitive: &Primitive<'_>) -> u32 {
    let two = |low: i32, high: i32| u64::from(high as u32) << 32 | u64::from(low as u32);
    let subpixel = |subpixel: Subpixel| two(subpixel.x, subpixel.y);
    let posed = |pose: Pose, shading: Shading, source: usize| {
        let shading = match shading {
            Shading::Tinted(colour) => colour.0,
            Shading::Flashing(colour) => colour.0 | 1 << 24,
            Shading::Dead(colour) => colour.0 | 2 << 24,
        };
        [
            subpixel(pose.centre),
            two(pose.radius << 8 | i32::from(pose.facing), shading as i32),
            source as u64,
        ]
    };
    let [a, b, c] = match *primitive {
        Primitive::Fill { colour, opacity } => [two(colour.0 as i32, opacity as i32), 0, 0],
        Primitive::Ring { centre, inner, outer, colour } => {
            [subpixel(centre), two(inner, outer), two(colour.0 as i32, -1)]
        }
        Primitive::Line { from, to, half_width, colour } => {
            [subpixel(from), subpixel(to), two(colour.0 as i32, half_width)]
        }
        Primitive::Glyph { rows, colour, .. } => {
            [rows.into_iter().fold(0, |bits, row| bits << 8 | u64::from(row)), colour.0.into(), 1]
        }
        Primitive::Text { signature, colour, .. } => [signature, colour.0.into(), 2],
        Primitive::Art { blobs, pose, shading } => posed(pose, shading, blobs.as_ptr().addr()),
        Primitive::Image { image, pose, shading } => {
            posed(pose, shading, image.pixels.as_ptr().addr())
        }
    };
    let mix =
        |hash: u64, word: u64| (hash ^ (hash >> 32) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ([two(bounds.left, bounds.top), two(bounds.right, bounds.bottom), a, b, c, 0]
        .into_iter()
        .fold(1, mix)
        >> 32) as u32
}
