// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    ArmyId, Capacity, Command, FactionId, Game, KindId, ObstacleId, Setup, Storage, TagId, World,
};
use leveret_host::{HeapWorld, InputError, Opened, Overrides, Scenario};
use std::fmt::Debug;
use std::io::Write;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

// leveret_host::Scenario
const _: () = {
    fn _traits_0(it: Opened) -> impl From<Scenario> {
        it
    }
    fn _traits_1(
        it: Scenario,
    ) -> impl Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn check_brains(this: &Scenario, game: &dyn Game) -> Result<(), InputError> {
        Scenario::check_brains(this, game)
    }
    fn world(this: &Scenario, game: &dyn Game) -> Result<HeapWorld, InputError> {
        Scenario::world(this, game)
    }
    fn playable_world(this: &Scenario, game: &dyn Game) -> Result<HeapWorld, InputError> {
        Scenario::playable_world(this, game)
    }
    fn export(this: &Scenario) -> Vec<u8> {
        Scenario::export(this)
    }
    const _: usize = Scenario::MAX_BYTES;
    fn with_seed(this: Scenario, seed: u64) -> Scenario {
        Scenario::with_seed(this, seed)
    }
    fn with_capacity(this: Scenario, capacity: Capacity) -> Scenario {
        Scenario::with_capacity(this, capacity)
    }
    fn lean(this: Scenario) -> Scenario {
        Scenario::lean(this)
    }
    fn uses_kind(this: &Scenario, kind: KindId) -> bool {
        Scenario::uses_kind(this, kind)
    }
    fn setup<'this>(this: &'this Scenario) -> Setup<'this> {
        Scenario::setup(this)
    }
    fn is_saved(this: &Scenario) -> bool {
        Scenario::is_saved(this)
    }
    fn name<'this>(this: &'this Scenario) -> &'this str {
        Scenario::name(this)
    }
    fn needs_game<'this>(this: &'this Scenario) -> Option<&'this str> {
        Scenario::needs_game(this)
    }
    fn text<'this>(this: &'this Scenario) -> &'this str {
        Scenario::text(this)
    }
    fn faction(this: &Scenario, name: &str) -> Option<FactionId> {
        Scenario::faction(this, name)
    }
    fn kind(this: &Scenario, name: &str) -> Option<KindId> {
        Scenario::kind(this, name)
    }
    fn tag(this: &Scenario, name: &str) -> Option<TagId> {
        Scenario::tag(this, name)
    }
    fn tag_name<'this>(this: &'this Scenario, tag: TagId) -> &'this str {
        Scenario::tag_name(this, tag)
    }
    fn game_values<'this>(
        this: &'this Scenario,
        kind: Option<KindId>,
    ) -> impl Iterator<Item = (&'this str, &'this str)> {
        Scenario::game_values(this, kind)
    }
    fn army(this: &Scenario, name: &str) -> Option<ArmyId> {
        Scenario::army(this, name)
    }
    fn obstacle(this: &Scenario, name: &str) -> Option<ObstacleId> {
        Scenario::obstacle(this, name)
    }
    fn faction_name<'this>(this: &'this Scenario, faction: FactionId) -> &'this str {
        Scenario::faction_name(this, faction)
    }
    fn faction_colour(this: &Scenario, faction: FactionId) -> Option<[u8; 3]> {
        Scenario::faction_colour(this, faction)
    }
    fn army_name<'this>(this: &'this Scenario, army: ArmyId) -> Option<&'this str> {
        Scenario::army_name(this, army)
    }
    fn origin<'this>(this: &'this Scenario) -> &'this str {
        Scenario::origin(this)
    }
    fn kind_name<'this>(this: &'this Scenario, kind: KindId) -> &'this str {
        Scenario::kind_name(this, kind)
    }
    fn files_named<'this>(this: &'this Scenario) -> impl Iterator<Item = &'this str> {
        Scenario::files_named(this)
    }
    fn with_files(
        this: Scenario,
        fetch: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Scenario, InputError> {
        Scenario::with_files(this, fetch)
    }
    fn parse(origin: &str, text: &str) -> Result<Scenario, InputError> {
        Scenario::parse(origin, text)
    }
    fn with_overrides(this: &Scenario, overrides: &Overrides) -> Result<Scenario, InputError> {
        Scenario::with_overrides(this, overrides)
    }
    fn command(this: &Scenario, text: &str) -> Result<Command, InputError> {
        Scenario::command(this, text)
    }
    fn json_schema() -> String {
        Scenario::json_schema()
    }
    fn built_in(name: &str) -> Result<Scenario, InputError> {
        Scenario::built_in(name)
    }
    fn save(this: &Scenario, world: &World<impl Storage>) -> Vec<u8> {
        Scenario::save(this, world)
    }
    fn write_save(
        this: &Scenario,
        out: impl Write,
        world: &World<impl Storage>,
    ) -> std::io::Result<()> {
        Scenario::write_save(this, out, world)
    }
    fn load(name_or_path: impl AsRef<Path>) -> Result<Scenario, InputError> {
        Scenario::load(name_or_path)
    }
    fn from_bytes(origin: &str, bytes: &[u8]) -> Result<Scenario, InputError> {
        Scenario::from_bytes(origin, bytes)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::scenario::Scenario;
    }
};
