// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Capacity, Command, Corpse, Difference, Events, FactionId, FactionSet, Fogged, Forest, Game,
    GameValues, Hill, Kernels, OtherCapacity, Outcome, Phase, Refusal, Save, SaveError, Scene,
    Settings, Setup, SetupError, Shots, Storage, Terrain, UnitId, Units, Workers, World,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Storage
const _: () = {
    fn _object(it: &dyn Storage) {}
    fn _supertraits(it: impl Storage) -> impl AsRef<[u64]> + AsMut<[u64]> {
        it
    }
    fn _traits_0<S: AsRef<[u64]> + AsMut<[u64]>>(it: S) -> impl Storage {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::Storage;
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
    fn brain_memory<'this, S: Storage>(
        this: &'this World<S>,
        unit: UnitId,
    ) -> Option<&'this [u32]> {
        <World<S>>::brain_memory(this, unit)
    }
    fn rules_memory<'this, S: Storage>(this: &'this World<S>) -> &'this [u32] {
        <World<S>>::rules_memory(this)
    }
    fn commanded<S: Storage>(this: &World<S>) -> FactionSet {
        <World<S>>::commanded(this)
    }
    fn game_values<'this, S: Storage>(this: &'this World<S>) -> GameValues<'this> {
        <World<S>>::game_values(this)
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
    fn hash<S: Storage>(this: &World<S>) -> u64 {
        <World<S>>::hash(this)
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
    fn seen_by<'this, S: Storage>(this: &'this World<S>, faction: FactionId) -> Fogged<'this> {
        <World<S>>::seen_by(this, faction)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::battle::World;
    }
};
