//! The Hilbert curve, which orders a grid's cells so that any run of them is a compact patch.

/// Bit 0 of an orientation swaps the axes, and bit 1 reverses both.
type Orientation = u32;

/// Descends one level of the curve, and returns the quadrant's rank and its orientation.
const fn descend(orientation: Orientation, x: u32, y: u32) -> (u32, Orientation) {
    let reverse = orientation >> 1;
    let (x, y) =
        if orientation & 1 == 0 { (x ^ reverse, y ^ reverse) } else { (y ^ reverse, x ^ reverse) };
    match (x, y) {
        (0, 0) => (0, orientation ^ 1),
        (0, _) => (1, orientation),
        (_, 1) => (2, orientation),
        _ => (3, orientation ^ 3),
    }
}

/// The page's module keeps only the first orientation, since the others are its mirror images.
const ENTRIES: usize = if cfg!(small_module) { 256 } else { 1024 };

/// This table descends four levels at once. It is indexed by orientation, x and y, and an entry
/// holds the next orientation above a byte of rank.
static FOUR_LEVELS: [u16; ENTRIES] = {
    let mut table = [0; ENTRIES];
    let mut index = 0;
    while index < ENTRIES as u32 {
        let mut orientation = index >> 8;
        let mut rank = 0;
        let mut level = 4;
        while level > 0 {
            level -= 1;
            let (quadrant, inner) =
                descend(orientation, (index >> (4 + level)) & 1, (index >> level) & 1);
            rank = rank << 2 | quadrant;
            orientation = inner;
        }
        table[index as usize] = (orientation << 8 | rank) as u16;
        index += 1;
    }
    table
};

/// Works out the entry for any orientation, given in its place above the cell, from those for the first.
#[inline(always)]
fn mirrored(orientation: u32, cell: u32) -> u16 {
    let swapped = (cell as u8).rotate_left((orientation >> 6) & 4);
    let reversed = swapped ^ ((orientation >> 9) * 0xFF) as u8;
    FOUR_LEVELS[usize::from(reversed)] ^ orientation as u16
}

/// Returns a cell's position along the curve. A coordinate over 16 bits counts as the greatest.
#[inline(always)]
pub(crate) fn rank(mut x: u32, mut y: u32) -> u32 {
    let mut orientation = 0;
    let mut rank = 0;
    let mut four_levels = |x: u32, y: u32, shift: u32| {
        let cell = ((x >> shift) & 15) << 4 | (y >> shift) & 15;
        let entry = if cfg!(small_module) {
            mirrored(orientation, cell)
        } else {
            FOUR_LEVELS[(orientation | cell) as usize]
        };
        orientation = u32::from(entry) & 0x300;
        rank = rank << 8 | u32::from(entry) & 0xFF;
    };
    // Leading zeros change neither the orientation nor the rank, and most maps have them.
    if (x | y) >> 8 != 0 {
        x = x.min(0xFFFF);
        y = y.min(0xFFFF);
        four_levels(x, y, 12);
        four_levels(x, y, 8);
    }
    four_levels(x, y, 4);
    four_levels(x, y, 0);
    rank
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec;

    #[test]
    fn mirror_images_give_the_whole_table() {
        for (index, &entry) in (0..).zip(&FOUR_LEVELS) {
            assert_eq!(mirrored(index & 0x300, index & 0xFF), entry);
        }
    }

    #[test]
    fn the_curve_visits_each_cell_once_by_single_steps() {
        let mut cells = vec![None; 512 * 512];
        for (x, y) in (0..512).flat_map(|x| (0..512).map(move |y| (x, y))) {
            assert_eq!(cells[rank(x, y) as usize].replace((x, y)), None);
        }
        for pair in cells.windows(2) {
            let (x0, y0) = pair[0].unwrap();
            let (x1, y1) = pair[1].unwrap();
            assert_eq!(x0.abs_diff(x1) + y0.abs_diff(y1), 1);
        }
    }
}
