//! Running one kernel at the widest vector width that the processor has.
//!
//! A kernel is generic over [`Simd`] and marked `#[inline(always)]`. [`vectorised!`] compiles it for
//! the target's baseline (SSE2, NEON, simd128 or plain integers) and, on x86-64, again for AVX2. This
//! module holds the crate's only `unsafe`.

pub(crate) use fearless_simd::prelude::*;
pub(crate) use fearless_simd::{Simd, i16x16, i32x8, mask32x8, u32x8};

/// Which build of the kernels to run. Every choice gives the same bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernels {
    /// The widest that this processor runs: AVX2 where it is found.
    #[default]
    Widest,
    /// Those that the compiler's target allows on every processor.
    Baseline,
}

macro_rules! baseline {
    ($($condition:meta => $level:ident by $proof:ident,)+) => {
        $(
            #[cfg($condition)]
            pub(crate) type Baseline = fearless_simd::$level;

            #[cfg($condition)]
            #[inline(always)]
            pub(crate) fn baseline() -> Baseline {
                fearless_simd::Level::baseline().$proof().expect("the target has this feature")
            }
        )+

        #[cfg(not(any($($condition),+)))]
        pub(crate) type Baseline = fearless_simd::Fallback;

        #[cfg(not(any($($condition),+)))]
        #[inline(always)]
        pub(crate) fn baseline() -> Baseline {
            Baseline::new()
        }
    };
}

baseline! {
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2") => Sse2 by as_sse2,
    all(target_arch = "aarch64", target_feature = "neon") => Neon by as_neon,
    all(target_arch = "wasm32", target_feature = "simd128") => WasmSimd128 by as_wasm_simd128,
}

/// A choice of kernels that this processor is known to run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Width {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    pub avx2: Option<fearless_simd::Avx2>,
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
impl Width {
    pub(crate) fn detect(kernels: Kernels) -> Self {
        use core::arch::x86_64::__cpuid;
        use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

        // This also asks whether the system saves the wide registers, which implies XSAVE and FXSR.
        cpufeatures::new!(wide_features, "avx2", "bmi1", "bmi2", "fma", "popcnt");
        const CMPXCHG16B_MOVBE_F16C: u32 = 1 << 13 | 1 << 22 | 1 << 29;
        const LZCNT: u32 = 1 << 5;
        // CPUID is slow in a virtual machine, so its answer is kept: 1 for no, and 2 for yes.
        static FOUND: AtomicU8 = AtomicU8::new(0);
        if FOUND.load(Relaxed) == 0 {
            let found = wide_features::get()
                && __cpuid(1).ecx & CMPXCHG16B_MOVBE_F16C == CMPXCHG16B_MOVBE_F16C
                && __cpuid(0x8000_0001).ecx & LZCNT != 0;
            FOUND.store(1 + u8::from(found), Relaxed);
        }
        let wanted = FOUND.load(Relaxed) == 2 && kernels == Kernels::Widest;
        // SAFETY: every feature that the token stands for was found above.
        #[allow(unsafe_code)]
        Self { avx2: wanted.then(|| unsafe { fearless_simd::Avx2::assume_supported() }) }
    }

    pub(crate) fn name(self) -> &'static str {
        if self.avx2.is_some() { "avx2" } else { "baseline" }
    }
}

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
impl Width {
    pub(crate) fn detect(_: Kernels) -> Self {
        Self {}
    }

    pub(crate) fn name(self) -> &'static str {
        "baseline"
    }
}

/// Evaluates a kernel with `$simd` bound to the token that `$width` chose.
macro_rules! vectorised {
    ($width:expr, |$simd:pat_param| $kernel:expr $(,)?) => {
        match $width {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            $crate::simd::Width { avx2: Some(avx2) } => {
                let $simd = avx2;
                $crate::simd::Simd::vectorize(
                    avx2,
                    #[inline(always)]
                    || $kernel,
                )
            }
            _ => {
                let $simd = $crate::simd::baseline();
                $crate::simd::out_of_line(
                    #[inline(always)]
                    || $kernel,
                )
            }
        }
    };
}

pub(crate) use vectorised;

/// Gives each kernel a stack frame of its own, which matters on a small chip.
#[inline(never)]
pub(crate) fn out_of_line<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Eight points, each as a pair of 16-bit coordinates. Only the low 16 bits of each are kept.
#[inline(always)]
pub(crate) fn pairs<S: Simd>(x: i32x8<S>, y: i32x8<S>) -> i16x16<S> {
    ((x & 0xFFFF) | (y << 16)).bitcast()
}

/// One point in the form of [`pairs`].
#[inline(always)]
pub(crate) fn pair(x: i32, y: i32) -> i32 {
    x & 0xFFFF | y << 16
}

/// Eight copies of one [`pair`].
#[inline(always)]
pub(crate) fn splat_pair<S: Simd>(simd: S, pair: i32) -> i16x16<S> {
    i32x8::splat(simd, pair).bitcast()
}

/// The dot products of eight pairs with eight others.
#[inline(always)]
pub(crate) fn dots<S: Simd>(a: i16x16<S>, b: i16x16<S>) -> i32x8<S> {
    a.simd.pairwise_dot_product_i16x16(a, b)
}

/// A bit for each lane that is set.
#[inline(always)]
pub(crate) fn bits<S: Simd>(mask: mask32x8<S>) -> u32 {
    mask.to_bitmask() as u32
}

/// A bit for each lane that is negative.
///
/// Kernels keep a condition in the sign of a difference, and join conditions with `&` and `|`. Given
/// several masks to join, the compiler narrows and widens them at more than the cost of the tests.
#[inline(always)]
pub(crate) fn signs<S: Simd>(lanes: i32x8<S>) -> u32 {
    bits(lanes.simd_lt(0))
}

/// Eight items from `start` on.
#[inline(always)]
pub(crate) fn load<S: Simd, T: bytemuck::Pod>(simd: S, column: &[T], start: usize) -> i32x8<S> {
    i32x8::from_slice(simd, bytemuck::cast_slice(&column[start..start + 8]))
}
