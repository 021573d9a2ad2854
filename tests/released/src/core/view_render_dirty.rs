// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, DirtyAreas, Picture};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::DirtyAreas
const _: () = {
    fn _traits_0<S: Clone>(it: DirtyAreas<S>) -> impl Clone {
        it
    }
    fn _traits_1<S: Debug>(it: DirtyAreas<S>) -> impl Debug {
        it
    }
    fn _traits_2<S>(it: DirtyAreas<S>) -> impl RefUnwindSafe
    where
        S: RefUnwindSafe,
    {
        it
    }
    fn _traits_3<S>(it: DirtyAreas<S>) -> impl Send
    where
        S: Send,
    {
        it
    }
    fn _traits_4<S>(it: DirtyAreas<S>) -> impl Sync
    where
        S: Sync,
    {
        it
    }
    fn _traits_5<S>(it: DirtyAreas<S>) -> impl Unpin
    where
        S: Unpin,
    {
        it
    }
    fn _traits_6<S>(it: DirtyAreas<S>) -> impl UnwindSafe
    where
        S: UnwindSafe,
    {
        it
    }
    const fn new<S: AsMut<[u64]>>(tiles: S) -> DirtyAreas<S> {
        <DirtyAreas<S>>::new(tiles)
    }
    fn forget<S: AsMut<[u64]>>(this: &mut DirtyAreas<S>) {
        <DirtyAreas<S>>::forget(this)
    }
    fn find<'this, S: AsMut<[u64]>>(
        this: &'this mut DirtyAreas<S>,
        picture: &dyn Picture,
    ) -> &'this [Area] {
        <DirtyAreas<S>>::find(this, picture)
    }
};
