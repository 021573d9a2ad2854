//! This backend runs one lane at a time, in plain integers.

use core::num::Wrapping;

use bytemuck::Pod;

use super::lanes::{Ints, Longs, Simd, operators, pair, unpair};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scalar;

#[derive(Clone, Copy)]
pub(crate) struct One(Wrapping<i32>);

impl Simd for Scalar {
    const LANES: usize = 1;
    const SHIFTS_EACH_LANE: bool = true;
    type Ints = One;

    #[inline(always)]
    fn splat(self, value: i32) -> Self::Ints {
        One::new(value)
    }

    #[inline(always)]
    fn load<T: Pod>(self, column: &[T], at: usize) -> Self::Ints {
        One::new(bytemuck::cast(column[at]))
    }

    #[inline(always)]
    fn load_narrow(self, column: &[u16], at: usize) -> Self::Ints {
        One::new(column[at].into())
    }

    #[inline(always)]
    fn collect(self, mut item: impl FnMut(usize) -> i32) -> Self::Ints {
        One::new(item(0))
    }

    #[inline(always)]
    fn store_numbers<T: Pod>(self, first: usize, chosen: u32, column: &mut [T], at: usize) {
        One::new(first as i32).store_chosen(chosen, column, at);
    }

    #[inline(never)]
    fn apart<R>(self, part: impl FnOnce() -> R) -> R {
        part()
    }
}

impl One {
    #[inline(always)]
    fn new(value: i32) -> Self {
        Self(Wrapping(value))
    }

    #[inline(always)]
    fn get(self) -> i32 {
        self.0.0
    }

    #[inline(always)]
    fn halves(self) -> (i32, i32) {
        unpair(self.get())
    }

    #[inline(always)]
    fn on_halves(self, other: Self, join: impl Fn(i32, i32) -> i32) -> Self {
        let mine = self.halves();
        let theirs = other.halves();
        Self::new(pair(join(mine.0, theirs.0), join(mine.1, theirs.1)))
    }
}

operators!([] One, Wrapping);
operators!([] One: Shl<u32> shl, |bits| bits as usize);
operators!([] One: Shr<u32> shr, |bits| bits as usize);

impl core::ops::Not for One {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl core::ops::Neg for One {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Longs<One> for Wrapping<u64> {
    #[inline(always)]
    fn high(self) -> One {
        One::new((self.0 >> 32) as i32)
    }

    #[inline(always)]
    fn low(self) -> One {
        One::new(self.0 as i32)
    }
}

impl Ints for One {
    type Longs = Wrapping<u64>;

    #[inline(always)]
    fn all(self, value: i32) -> Self {
        Self::new(value)
    }

    #[inline(always)]
    fn lane(&self, _: usize) -> i32 {
        self.get()
    }

    #[inline(always)]
    fn set_lane(&mut self, _: usize, value: i32) {
        *self = Self::new(value);
    }

    #[inline(always)]
    fn map(self, mut item: impl FnMut(i32) -> i32) -> Self {
        Self::new(item(self.get()))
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
        Self::new(self.get().wrapping_abs())
    }

    #[inline(always)]
    fn shr_unsigned(self, bits: u32) -> Self {
        Self::new((self.get() as u32 >> bits) as i32)
    }

    #[inline(always)]
    fn shl_each(self, bits: Self) -> Self {
        self << bits.get() as u32
    }

    #[inline(always)]
    fn shr_each(self, bits: Self) -> Self {
        Self::new((self.get() as u32).wrapping_shr(bits.get() as u32) as i32)
    }

    #[inline(always)]
    fn mul_long(self, other: Self) -> Self::Longs {
        Wrapping(u64::from(self.get() as u32) * u64::from(other.get() as u32))
    }

    #[inline(always)]
    fn pick(self, chosen: Self, other: Self) -> Self {
        if self.get() < 0 { chosen } else { other }
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> Self {
        Self::new(-i32::from(self.0 < other.0))
    }

    #[inline(always)]
    fn equals(self, other: i32) -> Self {
        Self::new(-i32::from(self.get() == other))
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        u32::from(self.get() < 0)
    }

    #[inline(always)]
    fn unzip(self, other: Self) -> (Self, Self) {
        (self, other)
    }

    #[inline(always)]
    fn least(self) -> i32 {
        self.get()
    }

    #[inline(always)]
    fn greatest(self) -> i32 {
        self.get()
    }

    #[inline(always)]
    fn store<T: Pod>(self, column: &mut [T], at: usize) {
        column[at] = bytemuck::cast(self.get());
    }

    #[inline(always)]
    fn store_chosen<T: Pod>(self, chosen: u32, column: &mut [T], at: usize) {
        if chosen != 0 {
            self.store(column, at);
        }
    }

    #[inline(always)]
    fn pair_sub(self, other: Self) -> Self {
        self.on_halves(other, i32::wrapping_sub)
    }

    #[inline(always)]
    fn pair_min(self, other: Self) -> Self {
        self.on_halves(other, i32::min)
    }

    #[inline(always)]
    fn pair_max(self, other: Self) -> Self {
        self.on_halves(other, i32::max)
    }

    #[inline(always)]
    fn dot(self, other: Self) -> Self {
        let mine = self.halves();
        let theirs = other.halves();
        Self::new((mine.0 * theirs.0).wrapping_add(mine.1 * theirs.1))
    }
}
