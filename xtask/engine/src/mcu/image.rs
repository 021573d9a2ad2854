//! What a linked firmware image holds.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSegment, ObjectSymbol};

/// RAM starts here on every Cortex-M.
const RAM_START: u64 = 0x2000_0000;

pub(super) struct Image {
    pub path: PathBuf,
    pub flash_bytes: u64,
    /// This much RAM is not left to the stack.
    pub static_bytes: u64,
    pub stack_reserve: u64,
}

impl Image {
    /// Fails if the image links a floating-point routine or an allocator.
    pub(super) fn inspect(path: PathBuf) -> Result<Self> {
        let bytes = fs::read(&path)?;
        let elf = object::File::parse(&*bytes)?;
        let names: Vec<_> = elf.symbols().filter_map(|symbol| symbol.name().ok()).collect();
        ensure!(
            names.iter().any(|name| name.contains("leveret_core")),
            "the image has no symbols to check"
        );
        let banned: Vec<_> =
            names.into_iter().filter(|name| is_float_routine(name) || is_allocator(name)).collect();
        ensure!(banned.is_empty(), "the image links {banned:?}");

        let address = |name: &str| {
            elf.symbol_by_name(name)
                .map(|symbol| symbol.address())
                .with_context(|| format!("the image lacks {name}"))
        };
        Ok(Self {
            flash_bytes: elf.segments().map(|segment| segment.file_range().1).sum(),
            static_bytes: address("_stack_end")? - RAM_START,
            stack_reserve: address("_stack_reserve")?,
            path,
        })
    }
}

/// Both targets are soft-float, so any use of a float links one of these.
fn is_float_routine(name: &str) -> bool {
    let is_arm_helper = |rest: &str| {
        rest.starts_with(['f', 'd', 'h'])
            || rest.starts_with("cf")
            || rest.starts_with("cd")
            || rest.contains('2')
    };
    let is_gcc_helper = |rest: &str| {
        ["sf2", "sf3", "df2", "df3", "sfsi", "dfsi", "sisf", "sidf", "disf", "didf"]
            .iter()
            .any(|end| rest.ends_with(end))
    };
    name.strip_prefix("__aeabi_").is_some_and(is_arm_helper)
        || name.strip_prefix("__").is_some_and(is_gcc_helper)
        || ["5float", "::float::", "4libm", "libm::"].iter().any(|part| name.contains(part))
}

fn is_allocator(name: &str) -> bool {
    ["__rust_alloc", "__rust_dealloc", "__rust_realloc", "5alloc"]
        .iter()
        .any(|part| name.contains(part))
        || ["malloc", "calloc", "realloc", "free", "_sbrk"].contains(&name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn banned_symbols_are_told_from_harmless_ones() {
        for name in [
            "__aeabi_fmul",
            "__aeabi_ul2d",
            "__aeabi_cdcmple",
            "__adddf3",
            "__floatsisf",
            "_ZN17compiler_builtins5float3add3addE",
        ] {
            assert!(is_float_routine(name), "{name}");
        }
        for name in
            ["_RNvCs1_7___rustc12___rust_alloc", "_ZN5alloc7raw_vec11finish_growE", "malloc"]
        {
            assert!(is_allocator(name), "{name}");
        }
        for name in [
            "__aeabi_uldivmod",
            "__aeabi_lmul",
            "__aeabi_memcpy4",
            "__clzsi2",
            "__udivmoddi4",
            "DefaultHandler",
        ] {
            assert!(!is_float_routine(name) && !is_allocator(name), "{name}");
        }
    }
}
