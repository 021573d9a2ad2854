//! Plays a short game to a win in the real window, and checks what only a real keyboard and mouse can show.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use leveret_core::render::Camera;
use leveret_core::{BuiltIn, Order, Point, Rect};
use leveret_host::Recording;

use super::display::Display;

/// Blue's orders decide this, since red's tower cannot move.
const GAME: &str = "name = 'raid'
rules_version = 2
map = { width = 1280, height = 720 }
kinds.tower = { speed = 0, hp = 20, radius = 24, immovable = true, sight = 0 }
kinds.hare.sight = 100
armies = [
  { faction = 'Синие', count = 12, columns = 4, at = [200, 300], keep_ranks = true },
  { faction = 'Синие', count = 4, at = [200, 520] },
  { faction = 'Красные', kind = 'tower', count = 1, at = [900, 200] },
]";

fn pixel(x: i32, y: i32) -> String {
    let (x, y) =
        Camera::fitting(Rect::whole(0, 0, 1280, 720), 1280, 720).to_screen(Point::whole(x, y));
    format!("mousemove {x} {y}")
}

fn files_named(display: &Display, start: &str, end: &str) -> Result<Vec<String>> {
    let names = fs::read_dir(display.file(""))?
        .flatten()
        .map(|entry| entry.file_name().to_string_lossy().into_owned());
    Ok(names.filter(|name| name.starts_with(start) && name.ends_with(end)).collect())
}

pub(super) fn a_game(program: &Path, display: &Display) -> Result<()> {
    fs::write(display.file("raid.toml"), GAME)?;
    let mut window = display.open(program, &["raid.toml", "--play", "Синие", "--paused"])?;
    // Each click is far shorter than a frame, and each key comes from a Russian layout.
    display.set_layout("ru")?;
    display.xdotool(&[
        &format!("{} click --delay 0 1", pixel(220, 320)),
        "key ctrl+1",
        &format!("{} mousedown 1 {} mouseup 1", pixel(150, 480), pixel(300, 600)),
        "key Cyrillic_er",
        "key 1",
        &format!("{} click --delay 0 3", pixel(500, 150)),
        &format!("keydown shift {} click --delay 0 3 keyup shift", pixel(900, 200)),
        "key Cyrillic_ie Cyrillic_ie space",
    ])?;
    let mut recording = None;
    display.wait_for("a game that is won", || {
        files_named(display, "raid", ".replay")?
            .iter()
            .try_for_each(|name| fs::remove_file(display.file(name)))?;
        display.xdotool(&["key Cyrillic_shcha"])?;
        for name in files_named(display, "raid", ".replay")? {
            recording = Recording::from_bytes(&name, fs::read(display.file(&name))?)
                .ok()
                .filter(Recording::is_whole);
        }
        Ok(recording.is_some())
    })?;
    display.set_layout("us")?;
    let world = recording.context("no recording")?.replay(&BuiltIn)?;
    let units: Vec<_> = world.units().iter().collect();
    let (regiment, reserve) = units.split_at(units.len() - 4);
    ensure!(
        world.outcome().and_then(|outcome| outcome.winner()) == Some(units[0].faction),
        "the player did not win"
    );
    ensure!(
        regiment.iter().all(|unit| unit.regiment.is_some() && unit.position.x > 700),
        "the regiment is not at the tower"
    );
    ensure!(
        reserve.iter().all(|unit| unit.wants == Order::Hold && unit.position.x < 300),
        "the reserve does not hold"
    );

    display.xdotool(&["key ctrl+q"])?;
    display.wait_for("the window closed by its key", || window.has_succeeded())
}

pub(super) fn held_keys_and_chords(program: &Path, display: &Display) -> Result<()> {
    let _window = display.open(program, &["--paused", "volley"])?;
    display.xdotool(&["key alt+n ctrl+n", "keydown k sleep 1.2 keyup k"])?;
    let saves = files_named(display, "volley", ".save")?;
    ensure!(saves == ["volley-0.save"], "a held K after Alt+N and Ctrl+N wrote {saves:?}");
    display.xdotool(&["keydown n sleep 1.2 keyup n", "key k"])?;
    let saves = files_named(display, "volley", ".save")?;
    ensure!(
        saves.len() == 2 && !saves.contains(&"volley-1.save".into()),
        "a held N led to {saves:?}"
    );
    Ok(())
}
