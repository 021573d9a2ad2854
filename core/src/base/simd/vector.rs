//! This backend runs eight lanes at a time, on any vector unit that `fearless_simd` supports.

use core::convert::identity;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{Simd as Token, i16x16, i32x8, u8x16, u16x8, u32x8, u64x4};

use super::lanes::{Ints, Longs, operators};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide<T>(pub T);

#[derive(Clone, Copy)]
pub(crate) struct Eight<T: Token>(i32x8<T>);

/// Eight 64-bit lanes in two vectors, in whichever order this processor multiplies them fastest.
#[derive(Clone, Copy)]
pub(crate) struct EightLongs<T: Token>(u64x4<T>, u64x4<T>);

/// For each set of lanes, their numbers in order.
static LANES_OF: [[i32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut chosen = 1_usize;
    while chosen < 256 {
        // A set is a smaller one with one more lane after it.
        let last = chosen.ilog2();
        table[chosen] = table[chosen - (1 << last)];
        table[chosen][chosen.count_ones() as usize - 1] = last as i32;
        chosen += 1;
    }
    table
};

/// For each set of four lanes, the numbers of their bytes in order.
static BYTES_OF: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut at = 0;
    while at < 256 {
        table[at / 16][at % 16] = (LANES_OF[at / 16][at % 16 / 4] * 4) as u8 + at as u8 % 4;
        at += 1;
    }
    table
};

// The library's own way to pack lanes also clears the rest, at three times the cost.
#[cfg(maybe_avx2)]
fearless_simd::kernel!(
    #[inline(always)]
    fn permuted(
        avx2: Avx2,
        values: i32x8<fearless_simd::Avx2>,
        lanes: i32x8<fearless_simd::Avx2>,
    ) -> i32x8<fearless_simd::Avx2> {
        core::arch::x86_64::_mm256_permutevar8x32_epi32(values.into(), lanes.into()).simd_into(avx2)
    }
);

/// Whether one register holds all eight lanes. If not, two do.
const fn is_one_register<T: Token>() -> bool {
    size_of::<T::i32s>() >= size_of::<Eight<T>>()
}

impl<T: Token> super::lanes::Simd for Wide<T> {
    const LANES: usize = 8;
    const SHIFTS_EACH_LANE: bool = is_one_register::<T>() || cfg!(target_arch = "aarch64");
    type Ints = Eight<T>;

    #[inline(always)]
    fn splat(self, value: i32) -> Self::Ints {
        Eight(i32x8::splat(self.0, value))
    }

    #[inline(always)]
    fn load<I: Pod>(self, column: &[I], at: usize) -> Self::Ints {
        Eight(i32x8::from_slice(self.0, bytemuck::cast_slice(&column[at..at + 8])))
    }

    #[inline(always)]
    fn load_narrow(self, column: &[u16], at: usize) -> Self::Ints {
        let (low, high) = u16x8::from_slice(self.0, &column[at..at + 8]).widen();
        Eight(low.combine(high).bitcast())
    }

    #[inline(always)]
    fn collect(self, mut item: impl FnMut(usize) -> i32) -> Self::Ints {
        let mut lanes = [0; 8];
        for (lane, value) in lanes.iter_mut().enumerate() {
            *value = item(lane);
        }
        Eight(lanes.simd_into(self.0))
    }

    #[inline(always)]
    fn store_numbers<I: Pod>(self, first: usize, chosen: u32, column: &mut [I], at: usize) {
        (self.load(&LANES_OF[usize::from(chosen as u8)], 0) + first as i32).store(column, at);
    }

    #[inline(never)]
    #[cfg_attr(small_module, optimize(speed))]
    fn apart<R>(self, part: impl FnOnce() -> R) -> R {
        self.0.vectorize(part)
    }
}

impl<T: Token> Eight<T> {
    #[inline(always)]
    fn halves(self) -> i16x16<T> {
        self.0.bitcast()
    }

    #[inline(always)]
    fn unsigned(self) -> u32x8<T> {
        self.0.bitcast()
    }
}

operators!([T: Token] Eight<T>, identity);
operators!([T: Token] Eight<T>: Shl<u32> shl, |bits| bits);
operators!([T: Token] Eight<T>: Shr<u32> shr, |bits| bits);

impl<T: Token> core::ops::Not for Eight<T> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<T: Token> core::ops::Neg for Eight<T> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<T: Token> core::ops::Add for EightLongs<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<T: Token> core::ops::Sub for EightLongs<T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

const LOW_HALF: u64 = u32::MAX as u64;

impl<T: Token> Longs<Eight<T>> for EightLongs<T> {
    #[inline(always)]
    fn high(self) -> Eight<T> {
        if is_one_register::<T>() {
            Eight(((self.0 >> 32) | (self.1 & !LOW_HALF)).bitcast())
        } else {
            Eight(self.0.bitcast::<i32x8<T>>().unzip_high(self.1.bitcast::<i32x8<T>>()))
        }
    }

    #[inline(always)]
    fn low(self) -> Eight<T> {
        if is_one_register::<T>() {
            Eight(((self.0 & LOW_HALF) | (self.1 << 32)).bitcast())
        } else {
            Eight(self.0.bitcast::<i32x8<T>>().unzip_low(self.1.bitcast::<i32x8<T>>()))
        }
    }
}

impl<T: Token> Ints for Eight<T> {
    type Longs = EightLongs<T>;

    #[inline(always)]
    fn all(self, value: i32) -> Self {
        Self(i32x8::splat(self.0.simd, value))
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> i32 {
        self.0[lane % 8]
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, value: i32) {
        self.0[lane % 8] = value;
    }

    #[inline(always)]
    fn map(self, mut item: impl FnMut(i32) -> i32) -> Self {
        super::lanes::Simd::collect(
            Wide(self.0.simd),
            #[inline(always)]
            |lane| item(self.0[lane]),
        )
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    fn shr_unsigned(self, bits: u32) -> Self {
        Self((self.unsigned() >> bits).bitcast())
    }

    #[inline(always)]
    fn shl_each(self, bits: Self) -> Self {
        Self(self.0 << bits.0)
    }

    #[inline(always)]
    fn shr_each(self, bits: Self) -> Self {
        Self((self.unsigned() >> bits.unsigned()).bitcast())
    }

    #[inline(always)]
    fn mul_long(self, other: Self) -> Self::Longs {
        if is_one_register::<T>() {
            // The even lanes go in one vector and the odd in the other, which takes no shuffling.
            let mine: u64x4<T> = self.0.bitcast();
            let theirs: u64x4<T> = other.0.bitcast();
            EightLongs((mine & LOW_HALF) * (theirs & LOW_HALF), (mine >> 32) * (theirs >> 32))
        } else {
            let (first, last) = self.0.simd.widening_mul_u32x8(self.unsigned(), other.unsigned());
            EightLongs(first, last)
        }
    }

    #[inline(always)]
    fn pick(self, chosen: Self, other: Self) -> Self {
        Self(self.0.simd_lt(0).select(chosen.0, other.0))
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> Self {
        Self(self.0.simd_lt(other.0).to_vector())
    }

    #[inline(always)]
    fn equals(self, other: i32) -> Self {
        Self(self.0.simd_eq(other).to_vector())
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        self.0.simd_lt(0).to_bitmask() as u32
    }

    #[inline(always)]
    fn unzip(self, other: Self) -> (Self, Self) {
        (Self(self.0.unzip_low(other.0)), Self(self.0.unzip_high(other.0)))
    }

    #[inline(always)]
    fn least(self) -> i32 {
        self.0.reduce_min()
    }

    #[inline(always)]
    fn greatest(self) -> i32 {
        self.0.reduce_max()
    }

    #[inline(always)]
    fn store<I: Pod>(self, column: &mut [I], at: usize) {
        self.0.store_slice(bytemuck::cast_slice_mut(&mut column[at..at + 8]));
    }

    #[inline(always)]
    fn store_chosen<I: Pod>(self, chosen: u32, column: &mut [I], at: usize) {
        let simd = self.0.simd;
        let room: &mut [i32] = bytemuck::cast_slice_mut(&mut column[at..at + 8]);
        let lanes = &LANES_OF[usize::from(chosen as u8)];
        #[cfg(maybe_avx2)]
        if let Some(avx2) = simd.level().as_avx2() {
            let values = <[i32; 8]>::from(self.0).simd_into(avx2);
            return permuted(avx2, values, (*lanes).simd_into(avx2)).store_slice(room);
        }
        if cfg!(target_arch = "x86_64") {
            // SSE2 cannot shuffle by a table.
            for (item, &lane) in room.iter_mut().zip(lanes) {
                *item = self.lane(lane as usize);
            }
        } else {
            // The library would move eight lanes a byte at a time, so each half is packed alone.
            let (low, high) = self.0.split();
            low.swizzle_dyn(u8x16::simd_from(simd, BYTES_OF[chosen as usize % 16]))
                .store_slice(&mut room[..4]);
            high.swizzle_dyn(u8x16::simd_from(simd, BYTES_OF[(chosen as usize >> 4) % 16]))
                .store_slice(&mut room[(chosen % 16).count_ones() as usize..][..4]);
        }
    }

    #[inline(always)]
    fn pair_sub(self, other: Self) -> Self {
        Self((self.halves() - other.halves()).bitcast())
    }

    #[inline(always)]
    fn pair_min(self, other: Self) -> Self {
        Self(self.halves().min(other.halves()).bitcast())
    }

    #[inline(always)]
    fn pair_max(self, other: Self) -> Self {
        Self(self.halves().max(other.halves()).bitcast())
    }

    #[inline(always)]
    fn dot(self, other: Self) -> Self {
        Self(self.0.simd.pairwise_dot_product_i16x16(self.halves(), other.halves()))
    }
}
