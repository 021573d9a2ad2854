//! This backend runs eight lanes at a time, on any vector unit that `fearless_simd` supports.

use core::convert::identity;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{Simd as Token, i16x16, i32x8, mask32x4, mask32x8, u16x8, u32x8};

use super::lanes::{Ints, operators};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide<T>(pub T);

#[derive(Clone, Copy)]
pub(crate) struct Eight<T: Token>(i32x8<T>);

impl<T: Token> super::lanes::Simd for Wide<T> {
    const LANES: usize = 8;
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
}

impl<T: Token> Eight<T> {
    #[inline(always)]
    fn halves(self) -> i16x16<T> {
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

impl<T: Token> Ints for Eight<T> {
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
        Self((self.0.bitcast::<u32x8<T>>() >> bits).bitcast())
    }

    #[inline(always)]
    fn shl_each(self, bits: Self) -> Self {
        Self(self.0 << bits.0)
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
    fn least(self) -> i32 {
        self.0.reduce_min()
    }

    #[inline(always)]
    fn greatest(self) -> i32 {
        self.0.reduce_max()
    }

    #[inline(always)]
    fn store(self, column: &mut [i32], at: usize) {
        self.0.store_slice(&mut column[at..at + 8]);
    }

    #[inline(always)]
    fn store_chosen(self, chosen: u32, column: &mut [i32], at: usize) {
        let simd = self.0.simd;
        if size_of::<T::i32s>() >= size_of::<Self>() {
            return Self(self.0.compress(mask32x8::from_bitmask(simd, chosen.into())))
                .store(column, at);
        }
        // With 128-bit vectors the library would move eight lanes a byte at a time, so each half is
        // compressed alone.
        let (low, high) = self.0.split();
        let room = &mut column[at..at + 8];
        low.compress(mask32x4::from_bitmask(simd, (chosen & 15).into()))
            .store_slice(&mut room[..4]);
        high.compress(mask32x4::from_bitmask(simd, (chosen >> 4).into()))
            .store_slice(&mut room[(chosen & 15).count_ones() as usize..][..4]);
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
