//! Installs what is committed, as a new user would.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::cross;
use xtask::process::output;
use xtask::workspace::root;

use crate::python::Python;
use crate::web;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LIBRARIES: [&str; 2] = ["leveret-core", "leveret-host"];
const PROGRAMS: [&str; 2] = ["leveret-headless", "leveret-desktop"];
const CHIP: &str = "thumbv6m-none-eabi";

const USERS_LIBRARY: &str = "#![no_std]
use leveret_core::*;

pub fn hash() -> Option<u64> {
    const CAPACITY: Capacity = Capacity::new(9);
    let mut world = World::new([0; CAPACITY.words()], &Setup::new(CAPACITY, Settings::new(9, 9)), &BuiltIn).ok()?;
    world.step(&BuiltIn);
    Some(world.hash())
}";

const USERS_SCRIPT: &str = "import init, { Simulation } from 'leveret';
await init();
const battle = new Simulation('skirmish');
battle.step(100);
console.log(battle.hash());";

/// Nothing is optimised, since only the building is being tried.
fn cargo(words: &str, folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(words.split(' ')).args([
        "--config",
        "profile.dev.opt-level=0",
        "--config",
        "profile.dev.debug=false",
    ]);
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", root().join("target/install"));
    cargo
}

pub(crate) fn test() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let url = format!("file://{}", root().display());
    let outside = scratch.path();
    let crates = [LIBRARIES, PROGRAMS].concat();
    output(
        cargo("package --locked --allow-dirty --no-verify", root())
            .args(crates.iter().flat_map(|name| ["--package", name])),
    )?;
    for name in &crates {
        output(
            Command::new("tar")
                .arg("xf")
                .arg(root().join(format!("target/install/package/{name}-{VERSION}.crate")))
                .current_dir(outside),
        )?;
    }
    for name in PROGRAMS {
        let patches = LIBRARIES
            .map(|name| format!("--config=patch.crates-io.{name}.path='{name}-{VERSION}'"));
        output(
            cargo(&format!("install --debug --root packaged --path {name}-{VERSION}"), outside)
                .args(patches),
        )?;
    }
    check_programs(&outside.join("packaged"))?;
    println!("the packaged crates install and run");

    output(
        cargo("install --debug --locked --root cloned", outside)
            .args(["--git", &url])
            .args(PROGRAMS),
    )?;
    check_programs(&outside.join("cloned"))?;
    println!("so does a git URL");

    let dependent = outside.join("dependent");
    fs::create_dir_all(dependent.join("src"))?;
    fs::write(
        dependent.join("Cargo.toml"),
        format!(
            "package = {{ name = 'dependent', edition = '2024' }}\ndependencies.leveret-core = {{ git = '{url}' }}"
        ),
    )?;
    fs::write(dependent.join("src/lib.rs"), USERS_LIBRARY)?;
    output(&mut cargo("generate-lockfile", &dependent))?;
    output(&mut cross::cargo_in("dev", "build", CHIP, &dependent)?)?;
    println!("a no_std crate builds on the core by its git URL, for {CHIP}");
    check_python(outside, &url)?;
    check_npm(outside)
}

/// The package is packed as `npm publish` would pack it, and installed in an empty project.
fn check_npm(outside: &Path) -> Result<()> {
    let project = outside.join("page");
    fs::create_dir(&project)?;
    fs::write(project.join("package.json"), r#"{ "type": "module" }"#)?;
    fs::write(project.join("main.js"), USERS_SCRIPT)?;
    let archive = output(web::tool("npm pack --silent").arg(web::build()?).current_dir(&project))?;
    output(web::tool("npm install --offline --silent").arg(archive.trim()).current_dir(&project))?;
    for file in ["README.md", "LICENSE-MIT", "leveret-element.js", "types/leveret.d.ts"] {
        let path = project.join("node_modules/leveret").join(file);
        ensure!(path.is_file(), "the npm package has no {file}");
    }
    let hash = output(web::tool("node main.js").current_dir(&project))?;
    let mut native = Command::new(outside.join("cloned/bin/leveret"));
    let result = output(native.args(["run", "skirmish", "--ticks", "100", "--json"]))?;
    ensure!(
        result.contains(&format!(r#""hash":"{}""#, hash.trim())),
        "the npm package gives {hash}, and the command {result}"
    );
    println!("the npm package installs from its archive, and gives the command's hash");
    Ok(())
}

/// The wheel goes into a second environment, which never sees the source.
fn check_python(outside: &Path, url: &str) -> Result<()> {
    let builder = Python::new(&outside.join("builder"))?;
    let wheels = outside.join("wheels");
    let source = format!("git+{url}#subdirectory=frontend-python");
    let mut build = builder.pip("wheel --no-deps --wheel-dir");
    output(build.arg(&wheels).arg(source).env("CARGO_TARGET_DIR", root().join("target/install")))?;
    let wheel = fs::read_dir(&wheels)?.next().context("pip made no wheel")??.path();
    ensure!(
        wheel.to_string_lossy().contains("-abi3-"),
        "{} is for one Python only",
        wheel.display()
    );

    let user = Python::new(&outside.join("user"))?;
    output(user.pip("install").arg(&wheel))?;
    let program =
        "import leveret, leveret.envs; print(leveret.batch('skirmish', 1, ticks=5)[0]['ticks'])";
    let printed = output(user.command().current_dir(outside).args(["-c", program]))?;
    ensure!(printed.trim() == "5", "the wheel did not run its battle");
    println!("a wheel builds from a git URL, and runs in another environment");
    Ok(())
}

fn check_programs(place: &Path) -> Result<()> {
    let run = |program: &str, words: &str| {
        output(
            Command::new(place.join("bin").join(program)).args(words.split(' ')).current_dir(place),
        )
    };
    ensure!(
        run("leveret", "run skirmish --ticks 5 --json")?.contains(r#""ticks":5"#),
        "leveret did not run its battle"
    );
    ensure!(
        run("leveret-view", "--completions bash")?.contains("--connect"),
        "leveret-view did not list its flags"
    );
    Ok(())
}
