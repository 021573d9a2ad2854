//! The window, and its loop of frames.

use std::time::{Duration, Instant};

use leveret_core::viewer::Input;
use leveret_host::text::printable;
use minifb::{Window, WindowOptions};

use crate::input::Devices;

pub(crate) const FIRST_SIZE: (u16, u16) = (1280, 720);
const MAX_SIDE: usize = 16_384;

/// A battle, here or elsewhere.
pub(crate) trait Show {
    fn name(&self) -> String;
    fn handle(&mut self, input: Input);
    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]);
}

pub(crate) fn show(battle: &mut dyn Show) -> minifb::Result<()> {
    let title = |battle: &dyn Show| format!("{} - Leveret", printable(&battle.name()));
    let (options, mut shown_title) =
        (WindowOptions { resize: true, ..WindowOptions::default() }, title(battle));
    let mut window = Window::new(&shown_title, FIRST_SIZE.0.into(), FIRST_SIZE.1.into(), options)?;
    window.set_target_fps(60);
    let (mut devices, mut pixels, mut size, mut last_frame) =
        (Devices::attach(&mut window), Vec::new(), (0, 0), Instant::now());
    while window.is_open() {
        // minifb stretches a buffer that is not the window's size.
        let (width, height) = window.get_size();
        let (width, height) = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
        if std::mem::replace(&mut size, (width, height)) != size {
            pixels.resize(width * height, 0);
            battle.handle(Input::Resize { width: width as u16, height: height as u16 });
        }
        devices.poll(&mut window, |input| battle.handle(input));
        let now = Instant::now();
        battle.frame(now - std::mem::replace(&mut last_frame, now), &mut pixels);
        if std::mem::replace(&mut shown_title, title(battle)) != shown_title {
            window.set_title(&shown_title);
        }
        window.update_with_buffer(&pixels, width, height)?;
    }
    Ok(())
}
