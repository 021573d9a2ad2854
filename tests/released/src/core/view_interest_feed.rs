// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::interest::{Feed, Request, Survey};
use leveret_core::{FactionId, Storage};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::interest::Feed
const _: () = {
    fn _traits_0<S: Clone>(it: Feed<S>) -> impl Clone {
        it
    }
    fn _traits_1<S: Debug>(it: Feed<S>) -> impl Debug {
        it
    }
    fn _traits_2<S>(it: Feed<S>) -> impl RefUnwindSafe
    where
        S: RefUnwindSafe,
    {
        it
    }
    fn _traits_3<S>(it: Feed<S>) -> impl Send
    where
        S: Send,
    {
        it
    }
    fn _traits_4<S>(it: Feed<S>) -> impl Sync
    where
        S: Sync,
    {
        it
    }
    fn _traits_5<S>(it: Feed<S>) -> impl Unpin
    where
        S: Unpin,
    {
        it
    }
    fn _traits_6<S>(it: Feed<S>) -> impl UnwindSafe
    where
        S: UnwindSafe,
    {
        it
    }
    fn new<S: Storage>(block: S) -> Feed<S> {
        <Feed<S>>::new(block)
    }
    fn with_fog<S: Storage>(this: Feed<S>, faction: FactionId) -> Feed<S> {
        <Feed<S>>::with_fog(this, faction)
    }
    fn handle<S: Storage>(this: &mut Feed<S>, request: Request) {
        <Feed<S>>::handle(this, request)
    }
    fn is_due<S: Storage>(this: &Feed<S>, tick: u64) -> bool {
        <Feed<S>>::is_due(this, tick)
    }
    fn update<'m, S: Storage>(
        this: &mut Feed<S>,
        survey: &mut Survey<'_>,
        message: &'m mut [u8],
    ) -> Option<&'m [u8]> {
        <Feed<S>>::update(this, survey, message)
    }
};

// leveret_core::interest::feed_words
const _: () = {
    const fn feed_words(things: usize) -> usize {
        leveret_core::interest::feed_words(things)
    }
};
