//! A battle that this program runs in step with a server.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use leveret_core::Game;
use leveret_core::render::Xrgb8888;
use leveret_core::viewer::Input;
use leveret_host::{Dialler, Peer};

use crate::show::{Show, TICK_BUDGET};

pub(crate) struct Lockstep {
    pub peer: Peer<&'static dyn Game>,
    pub dialler: Dialler,
    /// The verdict at this tick has been printed.
    pub printed: Option<u64>,
}

impl Lockstep {
    /// Prints this machine's own result, so that players can compare theirs.
    fn print_verdict(&mut self) {
        if let Some(verdict) = self.peer.session().log().verdict()
            && self.printed.replace(verdict.ticks) != Some(verdict.ticks)
        {
            // The window shows it too.
            let _ = writeln!(io::stdout(), "{}", verdict.to_json());
        }
    }
}

impl Show for Lockstep {
    fn name(&self) -> String {
        self.dialler.address()
    }

    fn handle(&mut self, input: Input) {
        self.peer.handle(input);
    }

    fn press_key(&mut self, key: char) -> bool {
        self.peer.press_key(key)
    }

    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]) {
        self.dialler.pump_peer(&mut self.peer);
        let start = Instant::now();
        self.peer.pass(elapsed, || start.elapsed() > TICK_BUDGET);
        self.print_verdict();
        // The session shows any failure on the screen.
        let _ = self.peer.session_mut().write_files();
        self.peer.paint::<Xrgb8888>(pixels);
    }
}
