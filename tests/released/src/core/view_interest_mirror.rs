// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::interest::{Change, MessageError, Mirror, Thing};
use leveret_core::{Fixed, Scene, Storage};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::interest::Change
const _: () = {
    fn _variants(it: Change) {
        match it {
            Change::Entered(field_0) => {
                let _: Thing = field_0;
            }
            Change::Left(field_0) => {
                let _: Thing = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Change,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::interest::Mirror
const _: () = {
    fn _traits_0<S: Clone>(it: Mirror<S>) -> impl Clone {
        it
    }
    fn _traits_1<S: Debug>(it: Mirror<S>) -> impl Debug {
        it
    }
    fn _traits_2<S: Storage>(it: Mirror<S>) -> impl Scene {
        it
    }
    fn _traits_3<S>(it: Mirror<S>) -> impl RefUnwindSafe
    where
        S: RefUnwindSafe,
    {
        it
    }
    fn _traits_4<S>(it: Mirror<S>) -> impl Send
    where
        S: Send,
    {
        it
    }
    fn _traits_5<S>(it: Mirror<S>) -> impl Sync
    where
        S: Sync,
    {
        it
    }
    fn _traits_6<S>(it: Mirror<S>) -> impl Unpin
    where
        S: Unpin,
    {
        it
    }
    fn _traits_7<S>(it: Mirror<S>) -> impl UnwindSafe
    where
        S: UnwindSafe,
    {
        it
    }
    fn new<S: Storage>(block: S) -> Mirror<S> {
        <Mirror<S>>::new(block)
    }
    fn apply<S: Storage>(this: &mut Mirror<S>, message: &[u8]) -> Result<(), MessageError> {
        <Mirror<S>>::apply(this, message)
    }
    fn margin<S: Storage>(this: &Mirror<S>) -> Option<Fixed> {
        <Mirror<S>>::margin(this)
    }
    fn is_coarse<S: Storage>(this: &Mirror<S>) -> bool {
        <Mirror<S>>::is_coarse(this)
    }
    fn things<S: Storage>(this: &Mirror<S>) -> impl Iterator<Item = Thing> {
        <Mirror<S>>::things(this)
    }
    fn changes<S: Storage>(this: &Mirror<S>) -> impl Iterator<Item = Change> {
        <Mirror<S>>::changes(this)
    }
};

// leveret_core::interest::mirror_words
const _: () = {
    const fn mirror_words(things: usize) -> usize {
        leveret_core::interest::mirror_words(things)
    }
};
