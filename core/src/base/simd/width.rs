//! Chooses a width at run time. This module holds the crate's only `unsafe`.

#[cfg(vector_unit)]
use super::vector::Wide;

/// Which build of the kernels to run. Every choice gives the same bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernels {
    /// The widest vectors that this processor has: AVX2 where it is found.
    #[default]
    Widest,
    /// The vectors that every processor of the target has: SSE2, NEON or simd128.
    Baseline,
    /// Plain integers, as on a microcontroller. WebAssembly with simd128 leaves these out.
    Scalar,
}

/// A width names a build of the kernels that this processor is known to run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Width {
    #[cfg(maybe_avx2)]
    Avx2(Wide<fearless_simd::Avx2>),
    #[cfg(vector_unit)]
    Baseline,
    #[cfg(scalar_kernels)]
    Scalar,
}

impl Width {
    pub(crate) fn detect(kernels: Kernels) -> Self {
        #[cfg(maybe_avx2)]
        if let Some(avx2) = detect_avx2().filter(|_| kernels == Kernels::Widest) {
            return Self::Avx2(Wide(avx2));
        }
        match kernels {
            #[cfg(vector_unit)]
            Kernels::Widest | Kernels::Baseline => Self::Baseline,
            #[cfg(scalar_kernels)]
            _ => Self::Scalar,
            #[cfg(not(scalar_kernels))]
            _ => Self::Baseline,
        }
    }

    /// Whether it has one lane, as a chip does.
    #[inline(always)]
    pub(crate) fn is_scalar(self) -> bool {
        match self {
            #[cfg(scalar_kernels)]
            Self::Scalar => true,
            #[cfg(vector_unit)]
            _ => false,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            #[cfg(maybe_avx2)]
            Self::Avx2(_) => "avx2",
            #[cfg(vector_unit)]
            Self::Baseline => "baseline",
            #[cfg(scalar_kernels)]
            Self::Scalar => "scalar",
        }
    }
}

#[cfg(maybe_avx2)]
fn detect_avx2() -> Option<fearless_simd::Avx2> {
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
    // SAFETY: every feature that the token stands for was found above.
    #[allow(unsafe_code)]
    (FOUND.load(Relaxed) == 2).then(|| unsafe { fearless_simd::Avx2::assume_supported() })
}

macro_rules! baseline {
    ($($arch:literal => $token:ident by $proof:ident,)+) => {$(
        #[cfg(all(vector_unit, target_arch = $arch))]
        pub(crate) type Baseline = Wide<fearless_simd::$token>;

        /// Returns the widest backend that needs no detection.
        #[cfg(all(vector_unit, target_arch = $arch))]
        #[inline(always)]
        pub(crate) fn baseline() -> Baseline {
            Wide(fearless_simd::Level::baseline().$proof().expect("the build script found this feature"))
        }
    )+};
}

baseline! {
    "x86_64" => Sse2 by as_sse2,
    "aarch64" => Neon by as_neon,
    "wasm32" => WasmSimd128 by as_wasm_simd128,
}

#[cfg(not(vector_unit))]
pub(crate) type Baseline = super::scalar::Scalar;

#[cfg(not(vector_unit))]
pub(crate) fn baseline() -> Baseline {
    super::scalar::Scalar
}

/// Evaluates a kernel with `$simd` bound to the width that `$width` chose.
macro_rules! vectorised {
    ($width:expr, |$simd:pat_param| $kernel:expr $(,)?) => {
        match $width {
            #[cfg(maybe_avx2)]
            $crate::base::simd::width::Width::Avx2(avx2) => {
                let $simd = avx2;
                fearless_simd::Simd::vectorize(
                    avx2.0,
                    #[inline(always)]
                    || $kernel,
                )
            }

            #[cfg(vector_unit)]
            $crate::base::simd::width::Width::Baseline => {
                let $simd = $crate::base::simd::width::baseline();
                $crate::base::simd::width::out_of_line(
                    #[inline(always)]
                    || $kernel,
                )
            }

            #[cfg(scalar_kernels)]
            $crate::base::simd::width::Width::Scalar => {
                let $simd = $crate::base::simd::scalar::Scalar;
                $crate::base::simd::width::out_of_line(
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
#[cfg_attr(small_module, optimize(speed))]
pub(crate) fn out_of_line<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Evaluates a kernel once for each width that this processor has.
#[cfg(test)]
macro_rules! on_every_width {
    (|$simd:pat_param| $kernel:expr) => {{
        use $crate::base::simd::width::{Kernels, Width, vectorised};
        for kernels in [Kernels::Widest, Kernels::Baseline, Kernels::Scalar] {
            vectorised!(Width::detect(kernels), |$simd| { $kernel });
        }
    }};
}

#[cfg(test)]
pub(crate) use on_every_width;
