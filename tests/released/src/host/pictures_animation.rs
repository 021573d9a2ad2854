// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Picture;
use leveret_host::Animation;
use std::fmt::Debug;
use std::io::Write;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Animation
const _: () = {
    fn _defaults(it: Animation) -> Animation<Vec<u8>> {
        it
    }
    fn _traits_0<W: Write>(it: Animation<W>) -> impl Debug {
        it
    }
    fn _traits_1<W: Write>(it: Animation<W>) -> impl RefUnwindSafe
    where
        W: RefUnwindSafe,
    {
        it
    }
    fn _traits_2<W: Write>(it: Animation<W>) -> impl Send
    where
        W: Send,
    {
        it
    }
    fn _traits_3<W: Write>(it: Animation<W>) -> impl Sync
    where
        W: Sync,
    {
        it
    }
    fn _traits_4<W: Write>(it: Animation<W>) -> impl Unpin
    where
        W: Unpin,
    {
        it
    }
    fn _traits_5<W: Write>(it: Animation<W>) -> impl UnwindSafe
    where
        W: UnwindSafe,
    {
        it
    }
    const _: usize = Animation::MAX_BYTES;
    fn new(width: u16, height: u16) -> std::io::Result<Animation> {
        Animation::new(width, height)
    }
    fn writing_to<W: Write>(out: W, width: u16, height: u16) -> std::io::Result<Animation<W>> {
        <Animation<W>>::writing_to(out, width, height)
    }
    fn add<W: Write>(this: &mut Animation<W>, picture: &dyn Picture) -> std::io::Result<()> {
        <Animation<W>>::add(this, picture)
    }
    fn frames<W: Write>(this: &Animation<W>) -> usize {
        <Animation<W>>::frames(this)
    }
    fn is_full<W: Write>(this: &Animation<W>) -> bool {
        <Animation<W>>::is_full(this)
    }
    fn finish<W: Write>(this: Animation<W>) -> std::io::Result<W> {
        <Animation<W>>::finish(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::pictures::Animation;
    }
};
