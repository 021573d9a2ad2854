//! Names the conditions on the target that would otherwise be spelled out many times.

fn main() {
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let has = |arch: &str, feature: &str| {
        target("ARCH") == arch && target("FEATURE").split(',').any(|found| found == feature)
    };
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(vector_unit, maybe_avx2, scalar_kernels, small_module)");
    println!("cargo::rustc-check-cfg=cfg(short_multiplier)");
    if has("x86_64", "sse2") {
        println!("cargo::rustc-cfg=maybe_avx2");
    }
    if target("ENDIAN") == "little"
        && (has("x86_64", "sse2") || has("aarch64", "neon") || has("wasm32", "simd128"))
    {
        println!("cargo::rustc-cfg=vector_unit");
    }
    // These chips keep only the low 32 bits of a product.
    let triple = std::env::var("TARGET").unwrap_or_default();
    if triple.starts_with("thumbv6m") || triple.starts_with("thumbv8m.base") {
        println!("cargo::rustc-cfg=short_multiplier");
    }
    // A page would pay to download a second build of each kernel.
    if !has("wasm32", "simd128") {
        println!("cargo::rustc-cfg=scalar_kernels");
    }
}
