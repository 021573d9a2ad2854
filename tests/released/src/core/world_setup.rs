// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Army, Capacity, Command, ForestSettings, GameValue, Kind, KindId, Obstacle, Settings, Setup,
    Victory, Wood,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Setup
const _: () = {
    fn _traits_0<'a>(
        it: Setup<'a>,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn new<'a>(capacity: Capacity, settings: Settings) -> Setup<'a> {
        <Setup<'a>>::new(capacity, settings)
    }
    const fn with_kinds<'a>(this: Setup<'a>, kinds: &'a [Kind]) -> Setup<'a> {
        <Setup<'a>>::with_kinds(this, kinds)
    }
    const fn with_armies<'a>(this: Setup<'a>, armies: &'a [Army]) -> Setup<'a> {
        <Setup<'a>>::with_armies(this, armies)
    }
    const fn with_commands<'a>(this: Setup<'a>, commands: &'a [Command]) -> Setup<'a> {
        <Setup<'a>>::with_commands(this, commands)
    }
    const fn with_forest<'a>(this: Setup<'a>, forest: ForestSettings) -> Setup<'a> {
        <Setup<'a>>::with_forest(this, forest)
    }
    const fn with_woods<'a>(this: Setup<'a>, woods: &'a [Wood]) -> Setup<'a> {
        <Setup<'a>>::with_woods(this, woods)
    }
    const fn with_obstacles<'a>(this: Setup<'a>, obstacles: &'a [Obstacle]) -> Setup<'a> {
        <Setup<'a>>::with_obstacles(this, obstacles)
    }
    const fn with_victories<'a>(this: Setup<'a>, victories: &'a [Victory]) -> Setup<'a> {
        <Setup<'a>>::with_victories(this, victories)
    }
    const fn with_game_values<'a>(this: Setup<'a>, game_values: &'a [GameValue]) -> Setup<'a> {
        <Setup<'a>>::with_game_values(this, game_values)
    }
    const fn with_capacity<'a>(this: Setup<'a>, capacity: Capacity) -> Setup<'a> {
        <Setup<'a>>::with_capacity(this, capacity)
    }
    const fn with_seed<'a>(this: Setup<'a>, seed: u64) -> Setup<'a> {
        <Setup<'a>>::with_seed(this, seed)
    }
    const fn capacity<'a>(this: &Setup<'a>) -> Capacity {
        <Setup<'a>>::capacity(this)
    }
    const fn settings<'a>(this: &Setup<'a>) -> Settings {
        <Setup<'a>>::settings(this)
    }
    const fn kinds<'a>(this: &Setup<'a>) -> &'a [Kind] {
        <Setup<'a>>::kinds(this)
    }
    const fn armies<'a>(this: &Setup<'a>) -> &'a [Army] {
        <Setup<'a>>::armies(this)
    }
    const fn commands<'a>(this: &Setup<'a>) -> &'a [Command] {
        <Setup<'a>>::commands(this)
    }
    const fn forest<'a>(this: &Setup<'a>) -> Option<ForestSettings> {
        <Setup<'a>>::forest(this)
    }
    const fn woods<'a>(this: &Setup<'a>) -> &'a [Wood] {
        <Setup<'a>>::woods(this)
    }
    const fn obstacles<'a>(this: &Setup<'a>) -> &'a [Obstacle] {
        <Setup<'a>>::obstacles(this)
    }
    const fn victories<'a>(this: &Setup<'a>) -> &'a [Victory] {
        <Setup<'a>>::victories(this)
    }
    const fn game_values<'a>(this: &Setup<'a>) -> &'a [GameValue] {
        <Setup<'a>>::game_values(this)
    }
    fn is_big<'a>(this: &Setup<'a>, kind: KindId) -> bool {
        <Setup<'a>>::is_big(this, kind)
    }
    fn fingerprint(this: &Setup<'_>) -> u64 {
        <Setup<'_>>::fingerprint(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Setup;
    }
};
