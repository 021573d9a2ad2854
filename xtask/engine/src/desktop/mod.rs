//! The window check. The real program is worked through an X server, and a twin in this process is
//! given what the same gestures should mean. Their pixels must be equal.

mod display;
mod playing;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use leveret_core::render::{Area, Colour, Pen, Picture, Xrgb8888};
use leveret_core::viewer::{Button, Control, Input};
use leveret_core::{BuiltIn, Scene, length};
use leveret_host::{
    BuiltInScenario, Dialler, InputError, Opened, Recording, Scenario, Seat, Server, ServerOptions,
    Session, Watcher, diff, write_png,
};
use xtask::workspace::built;

use display::Display;

/// A window shows the place that the pointer is on, so each check starts with this step, and its twin with this input.
const POINT: &str = "mousemove 640 300";
const POINTED: Input = Input::PointerAt { x: 640, y: 300 };

struct Pair<'a> {
    display: &'a Display,
    twin: Session,
    frame: Vec<u32>,
}

impl Pair<'_> {
    /// The picture must change, so that a step that does nothing cannot pass.
    fn check(&mut self, what: &str, steps: &[&str], inputs: &[Input]) -> Result<()> {
        self.display.xdotool(steps)?;
        for &input in inputs {
            self.twin.handle(input);
            (0..200).for_each(|_| self.twin.pass(Duration::from_millis(16), || false));
        }
        let screen = self.twin.viewer().camera().screen();
        let before = self.frame.clone();
        let (width, height) = (screen.width() as usize, screen.height() as usize);
        self.frame.resize(width * height, 0);
        self.twin.paint::<Xrgb8888>(&mut self.frame);
        ensure!(self.frame != before, "{what} changes nothing");
        self.display.wait_for(what, || Ok(self.display.pixels(width, height)? == self.frame))
    }

    fn drag(
        &mut self,
        what: &str,
        (number, button): (u8, Button),
        from: (i32, i32),
        to: (i32, i32),
    ) -> Result<()> {
        let steps = [
            format!("mousemove {} {}", from.0, from.1),
            format!("mousedown {number}"),
            format!("mousemove {} {}", to.0, to.1),
            format!("mouseup {number}"),
        ];
        let inputs = [
            Input::PointerAt { x: from.0, y: from.1 },
            Input::Press(button),
            Input::PointerAt { x: to.0, y: to.1 },
            Input::Release(button),
        ];
        self.check(what, &steps.each_ref().map(String::as_str), &inputs)
    }

    fn keys(&mut self, what: &str, keys: &str, controls: &[Control]) -> Result<()> {
        self.check(
            what,
            &[&format!("key --delay 60 {keys}")],
            &controls.iter().copied().map(Input::ControlDown).collect::<Vec<_>>(),
        )
    }
}

pub(crate) fn test() -> Result<()> {
    let program = built("leveret-view")?;
    let display = Display::start()?;
    let no_display = Command::new(&program)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("XDG_RUNTIME_DIR")
        .output()?;
    ensure!(
        no_display.status.code() == Some(1)
            && String::from_utf8_lossy(&no_display.stderr).contains("leveret run --png"),
        "with no display: {no_display:?}"
    );

    let path = display.file("battle.toml");
    let text = BuiltInScenario::named("skirmish")?.text();
    let save = |text: &str| -> Result<Result<_, InputError>> {
        fs::write(&path, text)?;
        Ok(Scenario::load(&path))
    };
    let scenario = save(text)??;
    let window = display.open(&program, &["--paused", &path.to_string_lossy()])?;
    let mut pair =
        Pair { display: &display, twin: Session::new(scenario, 1280, 720)?, frame: Vec::new() };

    pair.check("the first frame", &[POINT], &[Input::ControlDown(Control::Pause), POINTED])?;
    pair.keys("three ticks", "n n n", &[Control::Step; 3])?;
    let hare = pair
        .twin
        .world()
        .units()
        .iter()
        .map(|unit| pair.twin.viewer().camera().to_screen(unit.position))
        .nth(7)
        .unwrap_or_default();
    pair.drag("a unit's card", (1, Button::Primary), hare, hare)?;
    display.xdotool(&["keydown shift"])?;
    pair.drag("a selection", (1, Button::Select), (150, 200), (420, 400))?;
    display.xdotool(&["keyup shift", "mousemove 300 600", "mousedown 3", "mouseup 3"])?;
    [
        Input::PointerAt { x: 300, y: 600 },
        Input::Press(Button::Secondary),
        Input::Release(Button::Secondary),
    ]
    .into_iter()
    .for_each(|input| pair.twin.handle(input));
    pair.keys("the selection setting off", &["n"; 12].join(" "), &[Control::Step; 12])?;
    pair.check("a zoom about the pointer", &["click 4"], &[Input::Wheel(length(1))])?;
    pair.drag("a pan", (1, Button::Primary), (700, 400), (760, 300))?;
    let step = pair.twin.viewer().button(Control::Step).unwrap_or_default();
    pair.drag(
        "the step button",
        (1, Button::Primary),
        (step.x() + 4, step.y() + 4),
        (step.x() + 4, step.y() + 4),
    )?;
    pair.keys("the list of keys", "question", &[Control::Help])?;
    pair.keys("everything closed", "Escape", &[Control::Cancel])?;
    for (width, height) in [(1, 1), (1390, 890), (661, 348)] {
        display.on_window(&format!("windowsize {width} {height}"))?;
        pair.check(
            &format!("a window of {width} by {height}"),
            &[],
            &[Input::Resize { width, height }],
        )?;
    }
    pair.twin.replace(save(&text.replace("count = 60", "count = sixty"))?);
    pair.check("a mistake in the file, over the old battle", &[], &[])?;
    pair.twin.replace(save(&text.replace("count = 60", "count = 90"))?);
    pair.check("the mended file", &[], &[])?;
    display.xdotool(&["key r"])?;
    display.wait_for("the battle running", || {
        Ok(display.pixels(661, 348)?[661 * 30..661 * 300] != pair.frame[661 * 30..661 * 300])
    })?;
    drop(window);
    saves_and_recordings(&program, &display)?;
    a_remote_battle(&program, &display)?;
    a_changed_mask(&program, &display)?;
    playing::held_keys_and_chords(&program, &display)?;
    playing::a_game(&program, &display)
}

fn a_changed_mask(program: &Path, display: &Display) -> Result<()> {
    let path = display.file("masked.toml");
    fs::write(
        &path,
        "rules_version = 2\nmap = { width = 640, height = 360 }\nterrain.mask = 'mask.png'",
    )?;
    let draw_mask = |wall_width: i32| {
        write_png(fs::File::create(display.file("mask.png"))?, &Mask { wall_width })
    };
    draw_mask(4)?;
    let _window = display.open(program, &["--paused", &path.to_string_lossy()])?;
    let mut pair =
        Pair { display, twin: Session::new(Scenario::load(&path)?, 1280, 720)?, frame: Vec::new() };
    pair.check("a mask's wall", &[POINT], &[Input::ControlDown(Control::Pause), POINTED])?;
    draw_mask(20)?;
    pair.twin.replace(Scenario::load(&path));
    pair.check("the mask, saved again", &[], &[])
}

/// A white picture with a black band at its left.
struct Mask {
    wall_width: i32,
}

impl Picture for Mask {
    fn screen(&self) -> Area {
        Area::new(0, 0, 64, 36)
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        pen.fill(self.screen(), Colour::WHITE);
        pen.fill(Area::new(0, 0, self.wall_width, 36), Colour::BLACK);
    }
}

fn a_remote_battle(program: &Path, display: &Display) -> Result<()> {
    let mut server = Server::start(
        Scenario::built_in("skirmish")?,
        &ServerOptions::new().with_port(0).with_paused(true),
    )?;
    let address = server.address().to_string();
    let token = server.token(Seat::Host).context("no token")?.to_owned();
    let _window =
        display.open(program, &["--connect", &format!("ws://{address}/#token={token}")])?;
    let mut twin = Watcher::new(1280, 720).with_token(&token);
    twin.handle(POINTED);
    let mut dialler = Dialler::new(&address)?;
    let mut frame = vec![0; 1280 * 720];
    for (tick, keys) in [(0, POINT), (3, "key --delay 100 n n n")] {
        display.xdotool(&[keys])?;
        display.wait_for(&format!("a server's battle at tick {tick}"), || {
            while server.wait_for_tick(Duration::from_millis(20)) {
                server.step();
            }
            dialler.pump(&mut twin);
            twin.pass(Duration::from_millis(50));
            twin.paint::<Xrgb8888>(&mut frame);
            Ok(twin.mirror().tick() == tick
                && twin.mirror().things().count() > 0
                && display.pixels(1280, 720)? == frame)
        })?;
    }
    Ok(())
}

fn saves_and_recordings(program: &Path, display: &Display) -> Result<()> {
    let window = display.open(program, &["--paused", "skirmish", "--record", "match.replay"])?;
    display.xdotool(&["key --delay 100 n n n k n n o"])?;
    let mut recording = None;
    display.wait_for("a whole recording", || {
        recording = Recording::from_bytes(
            "match.replay",
            fs::read(display.file("match.replay")).unwrap_or_default(),
        )
        .ok()
        .filter(Recording::is_whole);
        Ok(recording.is_some())
    })?;
    drop(window);
    let save = Opened::load(display.file("skirmish-3.save"))?;
    let recording = recording.context("no recording")?;
    ensure!(
        recording.replay(&BuiltIn)?.tick() == 5
            && diff(&save, &recording.clone().into(), &BuiltIn)?.is_none(),
        "the files are not of this battle"
    );

    let _window = display.open(program, &["--paused", "match.replay"])?;
    let mut pair = Pair { display, twin: Session::new(recording, 1280, 720)?, frame: Vec::new() };
    pair.check(
        "a recording's first frame",
        &[POINT],
        &[Input::ControlDown(Control::Pause), POINTED],
    )?;
    pair.keys("a seek to its end", "bracketright", &[Control::Skip])?;
    let bar = pair.twin.viewer().timeline().context("no timeline")?;
    let place = (bar.x() + bar.width() / 2, bar.y() + 2);
    pair.drag("a seek back along the timeline", (1, Button::Primary), place, place)
}
