//! Running one kernel at the widest vector width that the processor has.
//!
//! Kernels are plain integer loops that the compiler vectorises. Marked `#[inline(always)]` and
//! called through [`Width::run`], they are compiled a second time for AVX2. This module holds the
//! crate's only `unsafe`.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
cpufeatures::new!(wide_features, "avx2", "bmi1", "bmi2", "popcnt");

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

/// A choice of kernels that this processor is known to run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Width {
    /// Private, and true only after detection: the `unsafe` below relies on that.
    avx2: bool,
}

impl Width {
    pub(crate) fn detect(kernels: Kernels) -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let found = wide_features::get();
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let found = false;
        Self { avx2: found && kernels == Kernels::Widest }
    }

    pub(crate) fn name(self) -> &'static str {
        if self.avx2 { "avx2" } else { "baseline" }
    }

    #[inline(always)]
    pub(crate) fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn wide<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
            // SAFETY: `avx2` is set only by `detect`, which found each of these features.
            #[allow(unsafe_code)]
            return unsafe { wide(kernel) };
        }
        baseline(kernel)
    }
}

/// Out of line, so that each kernel has a stack frame of its own.
#[inline(never)]
fn baseline<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}
