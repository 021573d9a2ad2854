//! `leveret-view`: a window that moves input and pixels between minifb and the core's viewer.

mod input;
mod shelf;
mod source;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use leveret_core::render::Xrgb8888;
use leveret_core::viewer::Input;
use leveret_host::text::printable;
use leveret_host::{OutputFile, Session};
use minifb::{Window, WindowOptions};

use input::Devices;
use shelf::Shelf;
use source::Source;

const FIRST_SIZE: (u16, u16) = (1280, 720);
const MAX_SIDE: usize = 16_384;
/// After this much of a frame has gone on ticks, the battle slows down rather than the controls.
const TICK_BUDGET: Duration = Duration::from_millis(25);

/// Watch and command a battle in a window. Press ? there for the keys.
#[derive(Parser)]
#[command(name = "leveret-view", version)]
struct Args {
    /// A built-in scenario's name, a save, a recording, or a scenario file, which is loaded again whenever it changes
    #[arg(default_value = "hare-war")]
    scenario: PathBuf,
    /// Use this seed, not the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start paused
    #[arg(long)]
    paused: bool,
    /// Record the battle, from the start, to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err((status, message)) => {
            eprintln!("error: {message}");
            ExitCode::from(status)
        }
    }
}

/// A failure is an exit status and a message.
fn run(args: Args) -> Result<(), (u8, String)> {
    if args.record.as_ref().is_some_and(|path| OutputFile::would_replace(path, &args.scenario)) {
        return Err((2, "the recording would overwrite the input".into()));
    }
    let source = Source::new(args.scenario, args.seed);
    let opened = source.load().and_then(|opened| Session::new(opened, FIRST_SIZE.0, FIRST_SIZE.1));
    let mut session = opened.map_err(|error| (2, error.to_string()))?;
    let mut shelf = args
        .record
        .as_deref()
        .map_or(Ok(Shelf::default()), Shelf::recording_to)
        .map_err(|error| (1, error.to_string()))?;
    session.viewer_mut().clock_mut().set_paused(args.paused);
    session.set_recording(args.record.is_some());

    show(&mut session, source, &mut shelf).map_err(|error| {
        let hint = "for a picture with no display, use `leveret run --png FILE`";
        (1, format!("there is no display to show a window on ({error})\n hint: {hint}"))
    })?;
    session.set_recording(false);
    shelf.collect(&mut session).map_err(|error| (1, error.to_string()))
}

fn title(session: &Session) -> String {
    format!("{} - Leveret", printable(session.scenario().name()))
}

fn show(session: &mut Session, mut source: Source, shelf: &mut Shelf) -> minifb::Result<()> {
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window =
        Window::new(&title(session), FIRST_SIZE.0.into(), FIRST_SIZE.1.into(), options)?;
    window.set_target_fps(60);
    let (mut devices, mut pixels, mut size, mut last_frame) =
        (Devices::attach(&mut window), Vec::new(), (0, 0), Instant::now());

    while window.is_open() {
        // minifb stretches a buffer that is not the window's size.
        let (width, height) = window.get_size();
        let (width, height) = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
        if std::mem::replace(&mut size, (width, height)) != size {
            pixels.resize(width * height, 0);
            session.handle(Input::Resize { width: width as u16, height: height as u16 });
        }
        if source.has_changed() {
            session.replace(source.load());
            window.set_title(&title(session));
        }
        devices.poll(&mut window, |input| session.handle(input));

        let now = Instant::now();
        session.pass(now - std::mem::replace(&mut last_frame, now), || now.elapsed() > TICK_BUDGET);
        // A failure is on the screen.
        let _ = shelf.collect(session);
        session.paint::<Xrgb8888>(&mut pixels);
        window.update_with_buffer(&pixels, width, height)?;
    }
    Ok(())
}
