//! A battle that runs in this program.

use std::time::{Duration, Instant};

use leveret_core::render::Xrgb8888;
use leveret_core::viewer::Input;
use leveret_host::Session;

use crate::shelf::Shelf;
use crate::source::Source;
use crate::window::Show;

/// After this much of a frame has gone on ticks, the battle slows down rather than the controls.
const TICK_BUDGET: Duration = Duration::from_millis(25);

pub(crate) struct Local {
    pub session: Session,
    pub source: Source,
    pub shelf: Shelf,
}

impl Show for Local {
    fn name(&self) -> String {
        self.session.scenario().name().into()
    }

    fn handle(&mut self, input: Input) {
        self.session.handle(input);
    }

    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]) {
        if self.source.has_changed() {
            self.session.replace(self.source.load());
        }
        let start = Instant::now();
        self.session.pass(elapsed, || start.elapsed() > TICK_BUDGET);
        // A failure is on the screen.
        let _ = self.shelf.collect(&mut self.session);
        self.session.paint::<Xrgb8888>(pixels);
    }
}
