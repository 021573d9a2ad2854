//! The npm package: building it, serving its demo, and checking it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use xtask::cross;
use xtask::process::{output, shown};
use xtask::workspace::{built, built_for_release, cargo, root};

const TARGET: &str = "wasm32-unknown-unknown";
const BINDGEN: &str =
    "--quiet --locked --profile unoptimised --package xtask-bindgen --features generate";

/// These turn off what makes code longer, and copy each struct with one instruction.
const LLVM_OPTIONS: &str = "-disable-lsr -inline-call-penalty=20 -max-store-memcpy=1 -max-store-memmove=1 -max-store-memset=1 \
    -opt-disable=callsite-splitting,licm,loop-rotate,loop-unroll,reassociate,simple-loop-unswitch,speculative-execution,tailcallelim";

fn sources() -> PathBuf {
    root().join("frontend-wasm/web")
}

fn dist() -> PathBuf {
    root().join("frontend-wasm/dist")
}

/// Returns a program that runs in the sources' folder. `line` has its first arguments too.
fn tool(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(match words.next().unwrap_or_default() {
        npm @ ("npm" | "npx") if cfg!(windows) => format!("{npm}.cmd"),
        program => program.into(),
    });
    command.args(words).current_dir(sources());
    command
}

pub(crate) fn build() -> Result<()> {
    eprintln!("building the module; the first time takes a few minutes");
    install_tools()?;
    compile()?;
    let mut bindgen = cargo(&format!("run {BINDGEN}"));
    let module = cross::target_dir().join(TARGET).join("web/leveret_wasm.wasm");
    output(bindgen.arg(module).arg(sources().join("generated")))?;

    if dist().exists() {
        fs::remove_dir_all(dist())?;
    }
    let bundle =
        "npx --no -- esbuild --bundle --target=es2022 --log-level=error --entry-names=[name]";
    output(tool(bundle).args([
        "--outdir=../dist",
        "--format=esm",
        "--splitting",
        "--chunk-names=leveret-[hash]",
        "src/leveret.ts",
        "src/leveret-element.ts",
        "demo/demo.ts",
        "demo/watch.ts",
    ]))?;
    output(tool(bundle).args([
        "--outdir=../dist",
        "--minify",
        "--loader:.wasm=binary",
        "src/leveret-standalone.ts",
    ]))?;
    output(tool(bundle).args([
        "--outdir=../dist/development",
        "--format=esm",
        "--splitting",
        "--loader:.wasm=binary",
        "src/development/leveret.ts",
        "src/development/leveret-element.ts",
    ]))?;
    output(&mut tool("npx --no -- tsc --project tsconfig.package.json"))?;
    for (from, to) in [
        ("generated/engine_bg.wasm", "leveret.wasm"),
        ("demo/index.html", "index.html"),
        ("demo/watch.html", "watch.html"),
        ("demo/demo.css", "demo.css"),
        ("../../docs/web.md", "README.md"),
        ("../../LICENSE-MIT", "LICENSE-MIT"),
        ("../../LICENSE-APACHE", "LICENSE-APACHE"),
    ] {
        fs::copy(sources().join(from), dist().join(to))
            .with_context(|| format!("copying {from}"))?;
    }
    let manifest = fs::read_to_string(sources().join("package/package.json"))?;
    fs::write(dist().join("package.json"), manifest.replace("0.0.0", env!("CARGO_PKG_VERSION")))?;
    eprintln!("the package is in frontend-wasm/dist");
    Ok(())
}

/// The small build makes `std` from source, with no panic messages, and all of the core but its kernels for size.
/// That takes about a quarter off the module. The options for LLVM save some 14 KiB more.
fn compile() -> Result<()> {
    let build = || cross::cargo_in("web", "build --package leveret-wasm", TARGET, root());
    if cross::has_library_source()? {
        let flags = format!(
            "target.{TARGET}.rustflags = ['-Zunstable-options', '-Cpanic=immediate-abort', '-Cllvm-args={LLVM_OPTIONS}', '--cfg=small_module']"
        );
        let small = [
            "-Zbuild-std=std,panic_abort",
            "-Zbuild-std-features=optimize_for_size",
            "--config",
            &flags,
            "--config",
            "profile.web.package.leveret-core.opt-level = 'z'",
        ];
        match output(build()?.args(small).env("RUSTC_BOOTSTRAP", "1")) {
            Ok(_) => return Ok(()),
            Err(error) => eprintln!("{error:#}\nthe small build failed, so trying the plain one"),
        }
    } else {
        eprintln!("for a smaller module, run `rustup component add rust-src`");
    }
    output(&mut build()?).map(drop)
}

fn install_tools() -> Result<()> {
    let changed =
        |path: &str| fs::metadata(sources().join(path)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        output(&mut tool("npm ci --no-audit --no-fund"))
            .context("the web build needs Node 20.19 or later, with npm")?;
    }
    Ok(())
}

/// Serves the demo on the first free port from 8000.
pub(crate) fn serve() -> Result<()> {
    // esbuild stops when its input closes, so it is given one that stays open.
    let mut server = tool("npx --no -- esbuild --servedir=../dist --serve=127.0.0.1:0")
        .stdin(Stdio::piped())
        .spawn()?;
    let _input = server.stdin.take();
    server.wait()?;
    Ok(())
}

pub(crate) fn test() -> Result<()> {
    build()?;
    shown(&mut cargo(&format!("test {BINDGEN}")))?;
    // A user's crate may take the host with its default features.
    output(&mut cross::cargo_in("web", "check --package leveret-host", TARGET, root())?)?;
    shown(&mut tool("npm run --silent lint"))?;
    let tests = fs::read_dir(sources().join("tests"))?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut node =
        tool("node --test --test-concurrency=1 --test-timeout=300000 --test-reporter=spec");
    shown(
        node.args(tests.filter(|path| path.to_string_lossy().ends_with(".test.js")))
            .env("LEVERET", built("leveret")?),
    )
}

pub(crate) fn bench() -> Result<()> {
    build()?;
    shown(tool("node tests/figures.js").env("LEVERET", built_for_release("leveret")?))
}
