// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Command;
use leveret_core::interest::{Lookout, Mirror};
use leveret_core::render::{Area, Format};
use leveret_core::viewer::{Input, Viewer};
use leveret_host::remote::Verdict;
use leveret_host::{Artwork, Errand, Link, Seat, Watcher};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

// leveret_host::Watcher
const _: () = {
    fn _traits_0(it: Watcher) -> impl Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new(width: u16, height: u16) -> Watcher {
        Watcher::new(width, height)
    }
    fn with_token(this: Watcher, token: &str) -> Watcher {
        Watcher::with_token(this, token)
    }
    fn with_lookout(this: Watcher, lookout: Lookout) -> Watcher {
        Watcher::with_lookout(this, lookout)
    }
    fn with_play(this: Watcher, faction: &str) -> Watcher {
        Watcher::with_play(this, faction)
    }
    fn take_errands(this: &mut Watcher) -> Vec<Errand> {
        Watcher::take_errands(this)
    }
    fn connected(this: &mut Watcher) {
        Watcher::connected(this)
    }
    fn disconnected(this: &mut Watcher, cause: &str) {
        Watcher::disconnected(this, cause)
    }
    fn receive(this: &mut Watcher, message: &[u8]) {
        Watcher::receive(this, message)
    }
    fn handle(this: &mut Watcher, input: Input) {
        Watcher::handle(this, input)
    }
    fn press_key(this: &mut Watcher, key: char) -> bool {
        Watcher::press_key(this, key)
    }
    fn submit(this: &mut Watcher, command: impl Into<Command>) {
        Watcher::submit(this, command)
    }
    fn pass(this: &mut Watcher, elapsed: Duration) {
        Watcher::pass(this, elapsed)
    }
    fn notice<'this>(this: &'this Watcher) -> &'this str {
        Watcher::notice(this)
    }
    fn paint<'this, F: Format>(
        this: &'this mut Watcher,
        pixels: &mut [<F as Format>::Pixel],
    ) -> &'this [Area] {
        Watcher::paint::<F>(this, pixels)
    }
    fn link(this: &Watcher) -> Link {
        Watcher::link(this)
    }
    fn verdict<'this>(this: &'this Watcher) -> Option<&'this Verdict> {
        Watcher::verdict(this)
    }
    fn seat(this: &Watcher) -> Seat {
        Watcher::seat(this)
    }
    fn published<'this>(this: &'this Watcher) -> &'this [u32] {
        Watcher::published(this)
    }
    fn mirror<'this>(this: &'this Watcher) -> &'this Mirror<Vec<u64>> {
        Watcher::mirror(this)
    }
    fn artwork<'this>(this: &'this Watcher) -> &'this Artwork {
        Watcher::artwork(this)
    }
    fn viewer<'this>(this: &'this Watcher) -> &'this Viewer<Vec<u64>> {
        Watcher::viewer(this)
    }
    fn viewer_mut<'this>(this: &'this mut Watcher) -> &'this mut Viewer<Vec<u64>> {
        Watcher::viewer_mut(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::Watcher;
    }
};
