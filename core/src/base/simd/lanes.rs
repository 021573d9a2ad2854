//! The operations that a kernel may use, at any width.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use bytemuck::Pod;

/// No width has more lanes than this, and every width divides it.
pub(crate) const MAX_LANES: usize = 8;

/// A value of this trait stands for a width, and proves that this processor supports it.
pub(crate) trait Simd: Copy {
    const LANES: usize;
    /// Whether [`Ints::shl_each`] is one instruction. If not, it is slow.
    const SHIFTS_EACH_LANE: bool;
    type Ints: Ints;

    fn splat(self, value: i32) -> Self::Ints;
    /// Loads a vector of 4-byte items, starting at index `at`.
    fn load<T: Pod>(self, column: &[T], at: usize) -> Self::Ints;
    fn load_narrow(self, column: &[u16], at: usize) -> Self::Ints;
    /// Makes a vector of what `item` returns for each lane.
    fn collect(self, item: impl FnMut(usize) -> i32) -> Self::Ints;
    /// Stores `first` plus the number of each lane whose bit is set in `chosen`. It may overwrite a
    /// whole vector's room.
    fn store_numbers<T: Pod>(self, first: usize, chosen: u32, column: &mut [T], at: usize);
    /// Runs a part of a kernel as a function of its own, with the registers to itself.
    fn apart<R>(self, part: impl FnOnce() -> R) -> R;

    /// Returns 1, 2, 4 and so on: each lane's bit in [`Ints::signs`].
    #[inline(always)]
    fn lane_bits(self) -> Self::Ints {
        self.load(&[1, 2, 4, 8, 16, 32, 64, 128], 0)
    }

    /// Returns `first`, `first + 1` and so on, one to a lane.
    #[inline(always)]
    fn counting_from(self, first: usize) -> Self::Ints {
        self.load(&[0, 1, 2, 3, 4, 5, 6, 7], 0) + first as i32
    }

    /// Returns a bit for each of `count` items, set where `test` is negative. `test` is called with
    /// the index of each vector's first item.
    #[inline(always)]
    fn signs_of(self, count: usize, test: impl Fn(usize) -> Self::Ints) -> u32 {
        let mut signs = 0;
        for run in 0..count / Self::LANES {
            signs |= test(run * Self::LANES).signs() << (run * Self::LANES);
        }
        signs
    }
}

/// Each lane holds an `i32` or a [`pair`]. Arithmetic wraps.
///
/// A *condition* holds in the lanes that are negative, so `a - b` says that `a` is under `b`.
/// Kernels join conditions with `&`, `|` and `!`. Comparison masks would be slower, because the
/// compiler narrows and widens them to join them.
pub(crate) trait Ints:
    Copy
    + Operators<Self>
    + Operators<i32>
    + Not<Output = Self>
    + Neg<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type Longs: Longs<Self>;

    /// Returns a vector as wide as this one, with `value` in every lane.
    fn all(self, value: i32) -> Self;
    fn lane(&self, lane: usize) -> i32;
    fn set_lane(&mut self, lane: usize, value: i32);
    /// Looks each lane up, one at a time.
    fn map(self, item: impl FnMut(i32) -> i32) -> Self;

    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn abs(self) -> Self;
    fn shr_unsigned(self, bits: u32) -> Self;
    /// Shifts each lane left by its own count, which is under 32.
    fn shl_each(self, bits: Self) -> Self;
    /// Shifts each lane right by its own count, which is under 32, and brings zeros in.
    fn shr_each(self, bits: Self) -> Self;
    /// Multiplies the lanes as unsigned numbers, and keeps all 64 bits.
    fn mul_long(self, other: Self) -> Self::Longs;
    /// Returns -1 in the lanes that equal `other`, and 0 in the rest.
    fn equals(self, other: i32) -> Self;
    /// Returns -1 in the lanes that are less than those of `other`, and 0 in the rest.
    fn less_than(self, other: Self) -> Self;
    /// Returns `chosen` where this condition holds, and `other` elsewhere.
    fn pick(self, chosen: Self, other: Self) -> Self;
    /// Returns a bit for each lane that is negative.
    fn signs(self) -> u32;
    /// Takes the lanes of `self` and then of `other` as one list, and returns its even items and its odd.
    fn unzip(self, other: Self) -> (Self, Self);
    fn least(self) -> i32;
    fn greatest(self) -> i32;
    fn store<T: Pod>(self, column: &mut [T], at: usize);
    /// Packs together the lanes whose bits are set in `chosen`, and stores them. It may overwrite a
    /// whole vector's room.
    fn store_chosen<T: Pod>(self, chosen: u32, column: &mut [T], at: usize);

    fn pair_sub(self, other: Self) -> Self;
    fn pair_min(self, other: Self) -> Self;
    fn pair_max(self, other: Self) -> Self;
    /// Returns the dot product of the pairs in each lane.
    fn dot(self, other: Self) -> Self;

    /// Packs each lane of `self` and of `y` into a [`pair`].
    #[inline(always)]
    fn paired_with(self, y: Self) -> Self {
        (self & 0xFFFF) | (y << 16)
    }

    /// Packs bits `shift` to `shift + 15` of each lane of `self` and of `y` into a [`pair`]. `shift`
    /// is at most 16.
    #[inline(always)]
    fn shifted_and_paired_with(self, y: Self, shift: u32) -> Self {
        (self >> shift) & 0xFFFF | (y << (16 - shift)) & !0xFFFF
    }

    /// Says whether this condition holds in any lane.
    #[inline(always)]
    fn any(self) -> bool {
        self.signs() != 0
    }

    /// Counts the lanes where this condition holds.
    #[inline(always)]
    fn count(self) -> usize {
        self.signs().count_ones() as usize
    }

    /// Returns zero in the lanes where `condition` does not hold.
    #[inline(always)]
    fn only_if(self, condition: Self) -> Self {
        self & (condition >> 31)
    }

    #[inline(always)]
    fn negated_if(self, condition: Self) -> Self {
        (self ^ (condition >> 31)) - (condition >> 31)
    }

    #[inline(always)]
    fn at_least(self, least: i32) -> Self {
        self.max(self.all(least))
    }

    #[inline(always)]
    fn at_most(self, most: i32) -> Self {
        self.min(self.all(most))
    }

    /// Squares numbers from 0 to 2^15 - 1.
    #[inline(always)]
    fn small_squares(self) -> Self {
        self.dot(self)
    }
}

/// Each lane holds 64 bits. Arithmetic wraps.
pub(crate) trait Longs<I>: Copy + Add<Output = Self> + Sub<Output = Self> {
    fn high(self) -> I;
    fn low(self) -> I;
}

pub(crate) trait Operators<T>:
    Sized
    + Add<T, Output = Self>
    + Sub<T, Output = Self>
    + Mul<T, Output = Self>
    + BitAnd<T, Output = Self>
    + BitOr<T, Output = Self>
    + BitXor<T, Output = Self>
{
}

impl<T, S> Operators<T> for S where
    S: Add<T, Output = S>
        + Sub<T, Output = S>
        + Mul<T, Output = S>
        + BitAnd<T, Output = S>
        + BitOr<T, Output = S>
        + BitXor<T, Output = S>
{
}

/// Packs a point into two signed 16-bit halves. Only the low 16 bits of each coordinate are kept.
#[inline(always)]
pub(crate) fn pair(x: i32, y: i32) -> i32 {
    x & 0xFFFF | y << 16
}

/// Unpacks a [`pair`].
#[inline(always)]
pub(crate) fn unpair(pair: i32) -> (i32, i32) {
    ((pair as i16).into(), pair >> 16)
}

/// Gives a newtype the operators of the type that it wraps. `$wrap` converts an `i32` on the
/// right-hand side.
macro_rules! operators {
    ($generics:tt $type:ty, $wrap:path) => {
        operators!($generics $type, $wrap: Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor);
    };
    ($generics:tt $type:ty, $wrap:path: $($trait:ident $method:ident),+) => {
        $(
            operators!($generics $type: $trait<Self> $method, |other| other.0);
            operators!($generics $type: $trait<i32> $method, |other| $wrap(other));
        )+
    };
    ([$($generics:tt)*] $type:ty: $trait:ident<$right:ty> $method:ident, |$other:ident| $unwrapped:expr) => {
        impl<$($generics)*> core::ops::$trait<$right> for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $right) -> Self {
                Self(core::ops::$trait::$method(self.0, $unwrapped))
            }
        }
    };
}

pub(super) use operators;

/// Evaluates a part of a kernel through [`Simd::apart`].
macro_rules! apart {
    ($simd:expr, $part:expr) => {
        $crate::base::simd::lanes::Simd::apart(
            $simd,
            #[inline(always)]
            || $part,
        )
    };
}

pub(crate) use apart;
