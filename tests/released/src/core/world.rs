// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Army, Capacity, Command, Corpse, Difference, Events, ExportError, FactionId, FactionSet,
    Fogged, Forest, ForestSettings, Game, Hill, Kernels, Kind, KindId, Obstacle, OtherCapacity,
    Outcome, Phase, Refusal, Save, SaveError, Scene, Settings, Setup, SetupError, Shots, Storage,
    Terrain, UnitId, Units, Victory, Workers, World,
};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Outcome
const _: () = {
    fn _traits_0(
        it: Outcome,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn winners(this: &Outcome) -> FactionSet {
        Outcome::winners(this)
    }
    fn winner(this: &Outcome) -> Option<FactionId> {
        Outcome::winner(this)
    }
};

// leveret_core::Setup
const _: () = {
    fn _traits_0<'a>(
        it: Setup<'a>,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn fingerprint(this: &Setup<'_>) -> u64 {
        <Setup<'_>>::fingerprint(this)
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
    const fn with_obstacles<'a>(this: Setup<'a>, obstacles: &'a [Obstacle]) -> Setup<'a> {
        <Setup<'a>>::with_obstacles(this, obstacles)
    }
    const fn with_victories<'a>(this: Setup<'a>, victories: &'a [Victory]) -> Setup<'a> {
        <Setup<'a>>::with_victories(this, victories)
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
    const fn obstacles<'a>(this: &Setup<'a>) -> &'a [Obstacle] {
        <Setup<'a>>::obstacles(this)
    }
    const fn victories<'a>(this: &Setup<'a>) -> &'a [Victory] {
        <Setup<'a>>::victories(this)
    }
    fn is_big<'a>(this: &Setup<'a>, kind: KindId) -> bool {
        <Setup<'a>>::is_big(this, kind)
    }
};

// leveret_core::SetupError
const _: () = {
    fn _variants(it: SetupError) {
        match it {
            SetupError::BlockTooSmall { needed_words, given_words, .. } => {
                let _: usize = needed_words;
                let _: usize = given_words;
            }
            SetupError::Capacity(field_0) => {
                let _: &'static str = field_0;
            }
            SetupError::Setting(field_0) => {
                let _: &'static str = field_0;
            }
            SetupError::Kind(field_0, field_1) => {
                let _: KindId = field_0;
                let _: &'static str = field_1;
            }
            SetupError::TooManyKinds => {}
            SetupError::BrainMissing(field_0) => {
                let _: KindId = field_0;
            }
            SetupError::Army(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::Command(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::Obstacle(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::Victory(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::NoGround => {}
            SetupError::NeedsConditions(field_0) => {
                let _: KindId = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(it: ExportError) -> impl From<SetupError> {
        it
    }
    fn _traits_1(it: SaveError) -> impl From<SetupError> {
        it
    }
    fn _traits_2(
        it: SetupError,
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

// leveret_core::Storage
const _: () = {
    fn _object(it: &dyn Storage) {}
    fn _supertraits(it: impl Storage) -> impl AsRef<[u64]> + AsMut<[u64]> {
        it
    }
    fn _traits_0<S: AsRef<[u64]> + AsMut<[u64]>>(it: S) -> impl Storage {
        it
    }
};

// leveret_core::World
const _: () = {
    fn _traits_0<S: Clone>(it: World<S>) -> impl Clone {
        it
    }
    fn _traits_1<S: Storage>(it: World<S>) -> impl Scene {
        it
    }
    fn _traits_2<S>(it: World<S>) -> impl Debug {
        it
    }
    fn _traits_3<S>(it: World<S>) -> impl RefUnwindSafe
    where
        S: RefUnwindSafe,
    {
        it
    }
    fn _traits_4<S>(it: World<S>) -> impl Send
    where
        S: Send,
    {
        it
    }
    fn _traits_5<S>(it: World<S>) -> impl Sync
    where
        S: Sync,
    {
        it
    }
    fn _traits_6<S>(it: World<S>) -> impl Unpin
    where
        S: Unpin,
    {
        it
    }
    fn _traits_7<S>(it: World<S>) -> impl UnwindSafe
    where
        S: UnwindSafe,
    {
        it
    }
    fn save<S: Storage>(this: &World<S>, note: &[u8], sink: impl FnMut(&[u8])) {
        <World<S>>::save(this, note, sink)
    }
    fn restore<S: Storage>(
        this: &mut World<S>,
        save: &Save<'_>,
        game: &dyn Game,
    ) -> Result<(), SaveError> {
        <World<S>>::restore(this, save, game)
    }
    fn difference<S: Storage>(this: &World<S>, other: &World<impl Storage>) -> Option<Difference> {
        <World<S>>::difference(this, other)
    }
    fn step_twice<S: Storage>(
        this: &mut World<S>,
        spare: &mut World<impl Storage>,
        game: &dyn Game,
    ) -> Result<(), Difference> {
        <World<S>>::step_twice(this, spare, game)
    }
    fn new<S: Storage>(
        block: S,
        setup: &Setup<'_>,
        game: &dyn Game,
    ) -> Result<World<S>, SetupError> {
        <World<S>>::new(block, setup, game)
    }
    fn step<S: Storage>(this: &mut World<S>, game: &dyn Game) {
        <World<S>>::step(this, game)
    }
    fn step_observed<S: Storage>(
        this: &mut World<S>,
        game: &dyn Game,
        after: &mut dyn FnMut(Phase),
    ) {
        <World<S>>::step_observed(this, game, after)
    }
    fn step_on<S: Storage>(
        this: &mut World<S>,
        game: &dyn Game,
        workers: &dyn Workers,
        after: &mut dyn FnMut(Phase),
    ) {
        <World<S>>::step_on(this, game, workers, after)
    }
    fn submit<S: Storage>(this: &mut World<S>, command: impl Into<Command>) -> Result<(), Refusal> {
        <World<S>>::submit(this, command)
    }
    fn units<'this, S: Storage>(this: &'this World<S>) -> Units<'this> {
        <World<S>>::units(this)
    }
    fn shots<'this, S: Storage>(this: &'this World<S>) -> Shots<'this> {
        <World<S>>::shots(this)
    }
    fn forest<'this, S: Storage>(this: &'this World<S>) -> Forest<'this> {
        <World<S>>::forest(this)
    }
    fn terrain<'this, S: Storage>(this: &'this World<S>) -> Terrain<'this> {
        <World<S>>::terrain(this)
    }
    fn hills<S: Storage>(this: &World<S>) -> impl Iterator<Item = Hill> {
        <World<S>>::hills(this)
    }
    fn events<'this, S: Storage>(this: &'this World<S>) -> Events<'this> {
        <World<S>>::events(this)
    }
    fn corpses<S: Storage>(this: &World<S>) -> impl Iterator<Item = Corpse> {
        <World<S>>::corpses(this)
    }
    fn waiting_commands<S: Storage>(this: &World<S>) -> impl Iterator<Item = Command> {
        <World<S>>::waiting_commands(this)
    }
    fn outcome<S: Storage>(this: &World<S>) -> Option<Outcome> {
        <World<S>>::outcome(this)
    }
    fn hash<S: Storage>(this: &World<S>) -> u64 {
        <World<S>>::hash(this)
    }
    fn brain_memory<'this, S: Storage>(
        this: &'this World<S>,
        unit: UnitId,
    ) -> Option<&'this [u32]> {
        <World<S>>::brain_memory(this, unit)
    }
    fn rules_memory<'this, S: Storage>(this: &'this World<S>) -> &'this [u32] {
        <World<S>>::rules_memory(this)
    }
    fn copy_from<S: Storage>(
        this: &mut World<S>,
        other: &World<impl Storage>,
    ) -> Result<(), OtherCapacity> {
        <World<S>>::copy_from(this, other)
    }
    fn into_storage<S: Storage>(this: World<S>) -> S {
        <World<S>>::into_storage(this)
    }
    fn tick<S>(this: &World<S>) -> u64 {
        <World<S>>::tick(this)
    }
    fn settings<'this, S>(this: &'this World<S>) -> &'this Settings {
        <World<S>>::settings(this)
    }
    fn capacity<'this, S>(this: &'this World<S>) -> &'this Capacity {
        <World<S>>::capacity(this)
    }
    fn use_kernels<S>(this: &mut World<S>, kernels: Kernels) {
        <World<S>>::use_kernels(this, kernels)
    }
    fn kernels_name<S>(this: &World<S>) -> &'static str {
        <World<S>>::kernels_name(this)
    }
    fn seen_by<'this, S: Storage>(this: &'this World<S>, faction: FactionId) -> Fogged<'this> {
        <World<S>>::seen_by(this, faction)
    }
};
