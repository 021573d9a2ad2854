//! The npm package: building it, serving its studio, and checking it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xtask::cross;
use xtask::process::{output, shown};
use xtask::workspace::{built, built_for_release, cargo, copy_folder, root};

const TARGET: &str = "wasm32-unknown-unknown";
const BINDGEN: &str =
    "--quiet --locked --profile unoptimised --package xtask-bindgen --features generate";

const ESBUILD: &str = "--bundle --target=es2022 --log-level=error --entry-names=[name] --chunk-names=leveret-shared-[hash]";

/// The studio uses the package beside it as any other page would, and does not bundle it again.
const STUDIO_FLAGS: &str = "--format=esm --splitting --minify --chunk-names=studio-shared-[hash] \
    --alias:leveret=./leveret.js --alias:leveret/element=./leveret-element.js --external:./leveret.js --external:./leveret-element.js";

/// The data lies above the stack. While it all fits in the first MiB, each address takes a byte less to write.
const STACK_BYTES: usize = 896 << 10;

/// These turn off what makes code longer, and copy each struct with one instruction.
const LLVM_OPTIONS: &str = "-disable-lsr -inline-call-penalty=20 -max-store-memcpy=1 -max-store-memmove=1 -max-store-memset=1 \
    -opt-disable=callsite-splitting,licm,loop-rotate,loop-unroll,reassociate,simple-loop-unswitch,speculative-execution,tailcallelim";

fn sources() -> PathBuf {
    root().join("frontend-wasm/web")
}

/// Returns a program that runs in the sources' folder. `line` has its first arguments too.
pub(crate) fn tool(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(match words.next().unwrap_or_default() {
        npm @ ("npm" | "npx") if cfg!(windows) => format!("{npm}.cmd"),
        program => program.into(),
    });
    command.args(words).current_dir(sources());
    command
}

/// A module that is to be built, with the scripts round it.
struct Package {
    /// The module's crate has this name, and cargo is run in this folder.
    crate_name: String,
    crate_folder: PathBuf,
    library_name: String,
    target_dir: PathBuf,
    /// This folder has the TypeScript, and gets the generated glue.
    sources: PathBuf,
    dist: PathBuf,
    is_built_in: bool,
    keeps_panic_messages: bool,
}

/// Builds the npm package, and returns its folder.
pub(crate) fn build() -> Result<PathBuf> {
    let package = Package {
        crate_name: "leveret-wasm".into(),
        crate_folder: root().into(),
        library_name: "leveret_wasm".into(),
        target_dir: cross::target_dir(),
        sources: sources(),
        dist: root().join("frontend-wasm/dist"),
        is_built_in: true,
        keeps_panic_messages: false,
    };
    package.build("leveret")?;
    package.add_studio()?;
    package.copy(&sources().join("package/README.md"), "README.md")?;
    eprintln!("the package is in frontend-wasm/dist");
    Ok(package.dist)
}

/// Builds the same package round a game's own module, with the files of its `web` folder.
pub(crate) fn build_game(folder: &Path, keeps_panic_messages: bool) -> Result<PathBuf> {
    let manifest = folder.join("Cargo.toml");
    let folder = std::path::absolute(folder)?;
    ensure!(manifest.is_file(), "there is no {}", manifest.display());
    let mut metadata =
        cargo("metadata --format-version 1 --filter-platform wasm32-unknown-unknown");
    let metadata: Value = serde_json::from_str(&output(metadata.current_dir(&folder))?)?;
    let find = |key: &str, value: &Value| {
        metadata["packages"].as_array()?.iter().find(|package| package[key] == *value)
    };
    let game = find("id", &metadata["resolve"]["root"])
        .context("name the folder of the game's own crate, and not of its workspace")?;
    let name = game["name"].as_str().unwrap_or_default();
    let mut targets = game["targets"].as_array().into_iter().flatten();
    let library = targets
        .find(|target| target["kind"][0].as_str().is_some_and(|kind| kind.ends_with("lib")))
        .and_then(|library| library["name"].as_str())
        .context("the game must be a library, with a src/lib.rs")?;
    let engine = find("name", &"leveret-wasm".into())
        .and_then(|engine| engine["manifest_path"].as_str())
        .context("the game must depend on leveret-wasm, and call `leveret_wasm::main!`")?;
    let target = metadata["target_directory"].as_str().context("cargo names no target folder")?;
    let package = Package {
        crate_name: name.into(),
        library_name: library.into(),
        target_dir: Path::new(target).join("leveret"),
        sources: Path::new(target).join("leveret/scripts"),
        dist: folder.join("dist"),
        crate_folder: folder,
        is_built_in: false,
        keeps_panic_messages,
    };
    // The scripts must match the module, so they come from the engine that the game depends on.
    let scripts = Path::new(engine).with_file_name("web");
    copy_folder(&scripts, &package.sources, &["node_modules", "generated", "tests"])?;
    package.build(name)?;
    let own_files = package.crate_folder.join("web");
    if own_files.is_dir() {
        copy_folder(&own_files, &package.dist, &[])?;
    }
    eprintln!("the page is in {}", package.dist.display());
    Ok(package.dist)
}

impl Package {
    fn build(&self, npm_name: &str) -> Result<()> {
        eprintln!("building the module; the first time takes a few minutes");
        install_tools()?;
        let module = self.compile(&self.crate_name, &self.library_name)?;
        let generated = self.sources.join("generated");
        output(cargo(&format!("run {BINDGEN}")).arg(module).arg(&generated))?;
        ensure!(
            self.is_built_in
                || fs::read_to_string(generated.join("engine.d.ts"))?.contains("start_leveret"),
            "the game's library must call `leveret_wasm::main!`"
        );
        self.bundle()?;
        self.copy(&generated.join("engine_bg.wasm"), "leveret.wasm")?;
        self.copy(&self.sources.join("watch/watch.html"), "watch.html")?;
        for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
            self.copy(&root().join(name), name)?;
        }
        let manifest = fs::read_to_string(self.sources.join("package/package.json"))?
            .replace("0.0.0", env!("CARGO_PKG_VERSION"))
            .replace(r#""name": "leveret""#, &format!(r#""name": "{npm_name}""#));
        Ok(fs::write(self.dist.join("package.json"), manifest)?)
    }

    /// Adds the studio's page. It has a module and scripts of its own, so that a page that only embeds a battle loads none of them.
    fn add_studio(&self) -> Result<()> {
        let module = self.compile("leveret-studio", "leveret_studio")?;
        let generated = self.sources.join("generated/studio");
        output(cargo(&format!("run {BINDGEN}")).arg(module).arg(&generated).arg("--plain"))?;
        self.copy(&generated.join("engine_bg.wasm"), "studio.wasm")?;
        self.copy(&self.sources.join("studio/index.html"), "index.html")?;
        let entries = ["studio/studio.ts", "studio/studio.css", "studio/studio-worker.ts"];
        self.esbuild(STUDIO_FLAGS, "", &entries)
    }

    fn esbuild(&self, flags: &str, folder: &str, entries: &[&str]) -> Result<()> {
        let mut bundle = tool(&format!("npx --no -- esbuild {ESBUILD} {flags}"));
        bundle.arg(format!("--outdir={}", self.dist.join(folder).display()));
        output(bundle.args(entries.iter().map(|entry| self.sources.join(entry)))).map(drop)
    }

    fn copy(&self, from: &Path, name: &str) -> Result<()> {
        let copied = fs::copy(from, self.dist.join(name));
        copied.map(drop).with_context(|| format!("copying {}", from.display()))
    }

    fn bundle(&self) -> Result<()> {
        // A shared script is named by its hash, so old ones would pile up. A user's own files are left alone.
        for folder in [self.dist.clone(), self.dist.join("development")] {
            for file in fs::read_dir(folder).into_iter().flatten().flatten() {
                let name = file.file_name().to_string_lossy().into_owned();
                if name.starts_with("leveret-shared-") || name.starts_with("studio-shared-") {
                    fs::remove_file(file.path())?;
                }
            }
        }
        let modules = ["src/leveret.ts", "src/leveret-element.ts", "watch/watch.ts"];
        self.esbuild("--format=esm --splitting", "", &modules)?;
        self.esbuild("--minify --loader:.wasm=binary", "", &["src/leveret-standalone.ts"])?;
        self.esbuild(
            "--format=esm --splitting --loader:.wasm=binary",
            "development",
            &["src/development/leveret.ts", "src/development/leveret-element.ts"],
        )?;
        let mut types = tool("npx --no -- tsc --project");
        types.arg(self.sources.join("tsconfig.package.json"));
        output(types.arg("--outDir").arg(self.dist.join("types"))).map(drop)
    }

    /// Returns the path of the compiled module.
    ///
    /// The small build makes `std` from source, with no panic messages, and all of the core but its kernels for size.
    /// That takes about a quarter off the module. The options for LLVM save some 14 KiB more.
    fn compile(&self, crate_name: &str, library_name: &str) -> Result<PathBuf> {
        let build = || -> Result<Command> {
            let words = format!("rustc --lib --crate-type cdylib --package {crate_name}");
            let mut build = cross::cargo_in("web", &words, TARGET, &self.crate_folder)?;
            build.env("CARGO_TARGET_DIR", &self.target_dir);
            if !self.is_built_in {
                build.arg("--config").arg(root().join(".cargo/config.toml"));
            }
            Ok(build)
        };
        let file = format!("{library_name}.wasm");
        let module = self.target_dir.join(TARGET).join("web").join(file);
        if self.keeps_panic_messages {
            eprintln!("this module keeps its panic messages, so it is larger");
        } else if cross::has_library_source()? {
            let built_in = if self.is_built_in { "'--cfg=built_in_module'" } else { "" };
            let flags = format!(
                "target.{TARGET}.rustflags = ['-Zunstable-options', '-Cpanic=immediate-abort', '-Cllvm-args={LLVM_OPTIONS}', '-Clink-arg=-zstack-size={STACK_BYTES}', '--cfg=small_module', {built_in}]"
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
                Ok(_) => return Ok(module),
                Err(error) => {
                    eprintln!("{error:#}\nthe small build failed, so trying the plain one")
                }
            }
        } else {
            eprintln!("for a smaller module, run `rustup component add rust-src`");
        }
        output(&mut build()?).map(|_| module)
    }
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

/// Serves a folder on the first free port from 8000.
pub(crate) fn serve(dist: &Path) -> Result<()> {
    // esbuild stops when its input closes, so it is given one that stays open.
    let mut server = tool("npx --no -- esbuild --serve=127.0.0.1:0")
        .arg(format!("--servedir={}", dist.display()))
        .stdin(Stdio::piped())
        .spawn()?;
    let _input = server.stdin.take();
    server.wait()?;
    Ok(())
}

pub(crate) fn node_test() -> Command {
    tool("node --test --test-concurrency=1 --test-timeout=300000 --test-reporter=spec")
}

pub(crate) fn test() -> Result<()> {
    build()?;
    shown(&mut cargo(&format!("test {BINDGEN}")))?;
    // A user's crate may take the host with its default features.
    output(&mut cross::cargo_in("web", "check --package leveret-host", TARGET, root())?)?;
    shown(&mut tool("npm run --silent lint"))?;
    let tests = fs::read_dir(sources().join("tests"))?.filter_map(|entry| Some(entry.ok()?.path()));
    shown(
        node_test()
            .args(tests.filter(|path| path.to_string_lossy().ends_with(".test.js")))
            .env("LEVERET", built("leveret")?),
    )
}

pub(crate) fn bench() -> Result<()> {
    build()?;
    shown(tool("node tests/figures.js").env("LEVERET", built_for_release("leveret")?))
}
