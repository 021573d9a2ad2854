//! The operations that a kernel may use, at any width.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use bytemuck::Pod;

/// No width has more lanes than this, and every width divides it.
pub(crate) const MAX_LANES: usize = 8;

/// A value of this trait stands for a width, and proves that this processor supports it.
pub(crate) trait Simd: Copy {
    const LANES: usize;
    type Ints: Ints;

    fn splat(self, value: i32) -> Self::Ints;
    /// Loads a vector of 4-byte items, starting at index `at`.
    fn load<T: Pod>(self, column: &[T], at: usize) -> Self::Ints;
    fn load_narrow(self, column: &[u16], at: usize) -> Self::Ints;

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
/// Kernels keep a condition in the sign of a difference, and join conditions with `&` and `|`.
/// Comparison masks would be slower, because the compiler narrows and widens them to join them.
pub(crate) trait Ints:
    Copy
    + Operators<Self>
    + Operators<i32>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn min(self, other: Self) -> Self;
    fn abs(self) -> Self;
    fn shr_unsigned(self, bits: u32) -> Self;
    /// Shifts each lane left by its own count, which is under 32.
    fn shl_each(self, bits: Self) -> Self;
    /// Returns -1 in the lanes that equal `other`, and 0 in the rest.
    fn equals(self, other: i32) -> Self;
    /// Returns a bit for each lane that is negative.
    fn signs(self) -> u32;
    fn least(self) -> i32;
    fn greatest(self) -> i32;
    fn store(self, column: &mut [i32], at: usize);
    /// Packs together the lanes whose bits are set in `chosen`, and stores them. It may overwrite a
    /// whole vector's room.
    fn store_chosen(self, chosen: u32, column: &mut [i32], at: usize);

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
