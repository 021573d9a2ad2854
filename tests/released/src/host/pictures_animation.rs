// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Picture;
use leveret_host::Animation;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Animation
const _: () = {
    fn _traits_0(it: Animation) -> impl Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const _: usize = Animation::MAX_BYTES;
    fn new(width: u16, height: u16) -> std::io::Result<Animation> {
        Animation::new(width, height)
    }
    fn add(this: &mut Animation, picture: &dyn Picture) -> std::io::Result<()> {
        Animation::add(this, picture)
    }
    fn frames(this: &Animation) -> usize {
        Animation::frames(this)
    }
    fn is_full(this: &Animation) -> bool {
        Animation::is_full(this)
    }
    fn finish(this: Animation) -> std::io::Result<Vec<u8>> {
        Animation::finish(this)
    }
};
