//! A battle that runs in this program.

use std::time::Duration;

use leveret_core::Game;
use leveret_core::viewer::Input;
use leveret_host::Session;

use super::source::Source;
use crate::show::Show;

pub(crate) struct Local {
    pub session: Session<&'static dyn Game>,
    pub source: Source,
}

impl Show for Local {
    fn name(&self) -> String {
        self.session.name()
    }

    fn handle(&mut self, input: Input) {
        self.session.handle(input);
    }

    fn press_key(&mut self, key: char) -> bool {
        self.session.press_key(key)
    }

    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]) {
        if self.source.has_changed() {
            self.session.replace(self.source.load());
        }
        self.session.frame(elapsed, pixels);
    }
}
