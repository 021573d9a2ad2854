// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::interest::Survey;
use leveret_core::{Capacity, FactionId, Storage, World};
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

// leveret_core::interest::Survey
const _: () = {
    fn _traits_0(it: Survey<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(it: Survey<'a>) -> impl RefUnwindSafe + Send + Sync + Unpin {
        it
    }
    fn new<'a>(block: &'a mut [u64], world: &'a World<impl Storage>) -> Option<Survey<'a>> {
        <Survey<'a>>::new(block, world)
    }
    fn welcome<'a, 'm>(this: &Survey<'a>, message: &'m mut [u8]) -> Option<&'m [u8]> {
        <Survey<'a>>::welcome(this, message)
    }
    fn minimap<'a, 'm>(
        this: &mut Survey<'a>,
        seen_by: Option<FactionId>,
        message: &'m mut [u8],
    ) -> Option<&'m [u8]> {
        <Survey<'a>>::minimap(this, seen_by, message)
    }
};

// leveret_core::interest::survey_words
const _: () = {
    const fn survey_words(capacity: &Capacity, things: usize) -> usize {
        leveret_core::interest::survey_words(capacity, things)
    }
};
