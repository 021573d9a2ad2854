//! A battle that a server runs.

use std::time::Duration;

use leveret_core::render::Xrgb8888;
use leveret_core::viewer::Input;
use leveret_host::{Dialler, Watcher};

use crate::show::Show;

pub(crate) struct Remote {
    pub watcher: Watcher,
    pub dialler: Dialler,
}

impl Show for Remote {
    fn name(&self) -> String {
        self.dialler.address()
    }

    fn handle(&mut self, input: Input) {
        self.watcher.handle(input);
    }

    fn press_key(&mut self, key: char) -> bool {
        self.watcher.press_key(key)
    }

    fn frame(&mut self, elapsed: Duration, pixels: &mut [u32]) {
        self.dialler.pump(&mut self.watcher);
        self.watcher.pass(elapsed);
        self.watcher.paint::<Xrgb8888>(pixels);
    }
}
