// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::interest::{Change, Feed, Lookout, MessageError, Mirror, Request, Survey, Thing};
use leveret_core::{
    Capacity, Corpse, FactionId, Fixed, Hill, Obstacle, ObstacleId, Rect, Scene, Shot, Storage,
    Tree, Unit, World,
};
use std::error::Error;
use std::fmt::{Debug, Display};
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

// leveret_core::interest::Lookout
const _: () = {
    fn _traits_0(
        it: Lookout,
    ) -> impl Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const fn new() -> Lookout {
        Lookout::new()
    }
    const fn with_slack_percent(this: Lookout, percent: u16) -> Lookout {
        Lookout::with_slack_percent(this, percent)
    }
    fn forget(this: &mut Lookout) {
        Lookout::forget(this)
    }
    const fn roaming_range(this: &Lookout) -> Option<Rect> {
        Lookout::roaming_range(this)
    }
    fn look(this: &mut Lookout, screen: Rect, mirror: &Mirror<impl Storage>) -> Option<Request> {
        Lookout::look(this, screen, mirror)
    }
};

// leveret_core::interest::MessageError
const _: () = {
    fn _variants(it: MessageError) {
        match it {
            MessageError::Version(field_0) => {
                let _: u32 = field_0;
            }
            MessageError::OutOfStep => {}
            MessageError::Unreadable => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: MessageError,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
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

// leveret_core::interest::Request
const _: () = {
    fn _variants(it: Request) {
        match it {
            Request::Refresh(field_0) => {
                let _: Rect = field_0;
            }
            Request::View(field_0) => {
                let _: Rect = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Request,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const _: usize = Request::BYTES;
    fn to_bytes(this: Request) -> [u8; 20] {
        Request::to_bytes(this)
    }
    fn from_bytes(bytes: &[u8]) -> Option<Request> {
        Request::from_bytes(bytes)
    }
};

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

// leveret_core::interest::Thing
const _: () = {
    fn _variants(it: Thing) {
        match it {
            Thing::Unit(field_0) => {
                let _: Unit = field_0;
            }
            Thing::Shot(field_0) => {
                let _: Shot = field_0;
            }
            Thing::Corpse(field_0) => {
                let _: Corpse = field_0;
            }
            Thing::Tree(field_0) => {
                let _: Tree = field_0;
            }
            Thing::Obstacle(field_0, field_1) => {
                let _: ObstacleId = field_0;
                let _: Obstacle = field_1;
            }
            Thing::Hill(field_0) => {
                let _: Hill = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Thing,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_core::interest::VERSION
const _: () = {
    const _: u32 = leveret_core::interest::VERSION;
};

// leveret_core::interest::feed_words
const _: () = {
    const fn feed_words(things: usize) -> usize {
        leveret_core::interest::feed_words(things)
    }
};

// leveret_core::interest::mirror_words
const _: () = {
    const fn mirror_words(things: usize) -> usize {
        leveret_core::interest::mirror_words(things)
    }
};

// leveret_core::interest::survey_words
const _: () = {
    const fn survey_words(capacity: &Capacity, things: usize) -> usize {
        leveret_core::interest::survey_words(capacity, things)
    }
};
