//! Handing out the places of a regiment, and closing its gaps.

use crate::base::math::{Angle, Fixed, Heading, Vector};
use crate::model::commands::Formation;
use crate::rules::formations::keys::{Layers, Summary, row_of, sort_by};
use crate::rules::formations::ranks::Ranks;
use crate::rules::tuning;
use crate::state::regiments::{Place, Regiment, Status};
use crate::state::units::{INDEX_BITS, INDEX_MASK, Units, UnitsMut, sort_keys};

/// Settles the files and the spacing that a regiment's leg leaves open. `keys` are its members' slots.
pub(super) fn choose_shape(units: &Units<'_>, regiment: &mut Regiment, keys: &[u64]) {
    let count = keys.len() as u32;
    let widest = Summary::of(units, keys).widest;
    let leg = &mut regiment.leg;
    let (files, spacing) = match leg.style.formation {
        Formation::Kept => present_shape(units, Heading::of(regiment.facing), keys, widest),
        shape => {
            let shape = if shape == Formation::Wedge { Formation::Line } else { shape };
            (Ranks::new(shape, count, 0, 1).files(), tuning::FORMATION_SPACING.of(widest))
        }
    };
    if leg.columns == 0 {
        leg.columns = files;
    }
    if leg.spacing == Fixed::ZERO {
        leg.spacing = Fixed::from_bits(spacing);
    }
}

/// The files and the spacing of the block that some units stand in, or that would cover the same ground.
fn present_shape(units: &Units<'_>, ahead: Heading, keys: &[u64], widest: i32) -> (u32, i32) {
    let [width, depth] = [ahead.right(), ahead].map(|axis| {
        let along = keys.iter().map(|&key| axis.along(units.position(row_of(units, key))));
        let (least, most) =
            along.fold((i32::MAX, i32::MIN), |(least, most), at| (least.min(at), most.max(at)));
        u64::from(least.abs_diff(most))
    });
    // A full block has (width / spacing + 1) times (depth / spacing + 1) units, which this solves.
    let others = (keys.len() as u64 - 1).max(1);
    let half_sum = (width + depth) / (2 * others);
    let spacing = (half_sum + (half_sum * half_sum + width * depth / others).isqrt()).max(1);
    let ranks = (depth + spacing / 2) / spacing + 1;
    let files = ((width + spacing / 2) / spacing + 1).max((keys.len() as u64).div_ceil(ranks));
    let spacing = if files > 1 { width / (files - 1) } else { spacing };
    let widest = widest as u64;
    (files as u32, spacing.clamp(2 * widest, tuning::WIDEST_SPACING_RADII * widest) as i32)
}

/// Forms a regiment round the middle of its members, whose slots are `keys`.
///
/// They keep their order from left to right. In each file, the shortest reach goes in front.
pub(super) fn form(units: &mut UnitsMut<'_>, regiment: &mut Regiment, keys: &mut [u64]) {
    let count = keys.len() as u32;
    let members = Summary::of(&units.shared(), keys);
    let layers = Layers::of(&units.shared(), members.kinds, Formation::Block);
    let ahead = Heading::of(regiment.facing);
    let files = regiment.files().clamp(count.div_ceil(Regiment::MOST_FILES), count);
    regiment.leg.columns = files;
    regiment.front = members.centre + ahead.times(regiment.half_depth(count));
    regiment.status = Status::Formed;
    regiment.closed = count;
    regiment.progress = 0;

    sort_by(&units.shared(), keys, &layers, &|at| -ahead.along(at));
    for (rank, keys) in (0..=u16::MAX).zip(keys.chunks_mut(files as usize)) {
        sort_by(&units.shared(), keys, &Layers::ONE, &|at| ahead.right().along(at));
        let first_file = (files as usize - keys.len()) / 2;
        for (file, &key) in (first_file as u16..=u16::MAX).zip(&*keys) {
            Place { file, rank }.give_to(units, row_of(&units.shared(), key));
        }
    }
}

/// Has the next in each file step into any gap. If one file has grown much shorter than another,
/// the last of the longest then goes over to it.
pub(super) fn close_ranks(units: &mut UnitsMut<'_>, regiment: &mut Regiment, keys: &mut [u64]) {
    for key in keys.iter_mut() {
        let place = Place::of(&units.shared(), row_of(&units.shared(), *key));
        *key = u64::from(place.word()) << INDEX_BITS | (*key & u64::from(INDEX_MASK));
    }
    sort_keys(units.width, keys);

    let files = regiment.files();
    let file_of = |key: &u64| ((key >> (INDEX_BITS + 16)) as u32).min(files - 1);
    let mut rest = &*keys;
    // Among equals, the middle is filled first and the wings give first.
    let mut shortest = (usize::MAX, 0, 0);
    let mut longest = (0, 0, 0);
    for file in 0..files {
        let len = rest.iter().take_while(|key| file_of(key) == file).count();
        let (members, others) = rest.split_at(len);
        rest = others;
        for (rank, &key) in (0..=u16::MAX).zip(members) {
            Place { file: file as u16, rank }.give_to(units, row_of(&units.shared(), key));
        }
        let from_middle = (2 * file + 1).abs_diff(files);
        shortest = shortest.min((len, from_middle, file));
        longest = longest.max((len, from_middle, members.last().copied().unwrap_or(0)));
    }
    let (least, _, file) = shortest;
    let (most, _, key) = longest;
    if most > least + least.min(tuning::UNEVEN_RANKS - 1) + 1 {
        Place { file: file as u16, rank: least as u16 }
            .give_to(units, row_of(&units.shared(), key));
        // No count of members is zero, so the next review comes here again.
        regiment.closed = 0;
    } else {
        regiment.closed = keys.len() as u32;
    }
}

/// The way that some units face, if they mostly agree.
pub(super) fn common_facing(units: &Units<'_>, keys: &[u64]) -> Option<Angle> {
    let mut sum = [0_i64; 2];
    for &key in keys {
        let ahead = Heading::of_facing(units.columns.states[row_of(units, key)].facing);
        sum = [sum[0] + i64::from(ahead.x), sum[1] + i64::from(ahead.y)];
    }
    let mean =
        Vector::new((sum[0] / keys.len() as i64) as i32, (sum[1] / keys.len() as i64) as i32);
    mean.is_longer_than(Heading::RIGHT.x / 2).then(|| mean.angle())
}
