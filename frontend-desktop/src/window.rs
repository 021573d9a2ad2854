//! The window, and its loop of frames.

use std::io;
use std::time::Instant;

use leveret_core::viewer::Input;
use leveret_host::text::printable;
use minifb::{Window, WindowOptions};

use crate::input::Devices;
use crate::show::Show;

const MAX_SIDE: usize = 16_384;

/// Opens a window of this size, and shows sixty frames a second until the user closes it. It fails
/// if there is no display, or if a recording cannot be finished.
pub fn show(battle: &mut dyn Show, width: u16, height: u16) -> io::Result<()> {
    run(battle, width, height).map_err(|error| {
        io::Error::other(format!("there is no display to show a window on ({error})"))
    })?;
    battle.close()
}

fn run(battle: &mut dyn Show, width: u16, height: u16) -> minifb::Result<()> {
    let title = |battle: &dyn Show| format!("{} - Leveret", printable(&battle.name()));
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut shown_title = title(battle);
    let mut window = Window::new(&shown_title, width.max(1).into(), height.max(1).into(), options)?;
    window.set_target_fps(60);
    let mut devices = Devices::attach(&mut window);
    let mut pixels = Vec::new();
    let mut size = (0, 0);
    let mut last_frame = Instant::now();
    while window.is_open() {
        // minifb stretches a buffer that is not the window's size.
        let (width, height) = window.get_size();
        let width = width.clamp(1, MAX_SIDE);
        let height = height.clamp(1, MAX_SIDE);
        if std::mem::replace(&mut size, (width, height)) != size {
            pixels.resize(width * height, 0);
            battle.handle(Input::Resize { width: width as u16, height: height as u16 });
        }
        devices.poll(&mut window, battle);
        let now = Instant::now();
        battle.frame(now - std::mem::replace(&mut last_frame, now), &mut pixels);
        if std::mem::replace(&mut shown_title, title(battle)) != shown_title {
            window.set_title(&shown_title);
        }
        window.update_with_buffer(&pixels, width, height)?;
    }
    Ok(())
}
