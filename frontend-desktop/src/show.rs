//! What the window asks of the battle that it shows.

use std::io;
use std::time::{Duration, Instant};

use leveret_core::Game;
use leveret_core::render::Xrgb8888;
use leveret_core::viewer::Input;
use leveret_host::Session;

/// Ticks may take this much of a frame. Beyond it the battle slows down, so that the controls stay
/// responsive.
pub(crate) const TICK_BUDGET: Duration = Duration::from_millis(25);

/// What a window shows. Every [`Session`] is one, and yours can wrap one.
pub trait Show {
    /// Returns the name for the title bar.
    fn name(&self) -> String;

    /// Takes one input. The first is always the window's size.
    fn handle(&mut self, input: Input);

    /// Gets each key before the viewer does, and says whether it took the key. For
    /// [play mode](Session::play) or a game's [interface](leveret_host::Interface), pass the key on to the session.
    fn press_key(&mut self, _key: char) -> bool {
        false
    }

    /// Takes a typed character that is none of the viewer's keys.
    fn typed(&mut self, _letter: char) {}

    /// Advances time by `elapsed`, and updates `pixels`, which hold the last frame as [`Xrgb8888`].
    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]);

    /// Finishes any file that is being written, since the window has closed.
    fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<G: Game> Show for Session<G> {
    fn name(&self) -> String {
        self.scenario().name().into()
    }

    fn handle(&mut self, input: Input) {
        self.handle(input);
    }

    fn press_key(&mut self, key: char) -> bool {
        self.press_key(key)
    }

    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]) {
        let start = Instant::now();
        self.pass(elapsed, || start.elapsed() > TICK_BUDGET);
        // The session shows any failure on the screen.
        let _ = self.write_files();
        self.paint::<Xrgb8888>(pixels);
    }

    fn close(&mut self) -> io::Result<()> {
        self.set_recording(false);
        self.write_files()
    }
}
