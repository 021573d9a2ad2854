// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Blow, Brain, BuiltIn, Command, Dice, Events, FactionId, FactionSet, Forest, Game, GameValues,
    Hill, Referee, Refusal, Settings, Shots, Terrain, Units,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::BuiltIn
const _: () = {
    fn _fields(it: BuiltIn) {
        match it {
            self::BuiltIn => {}
        }
    }
    fn _traits_0(
        it: BuiltIn,
    ) -> impl Clone + Copy + Debug + Default + Game + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::BuiltIn;
    }
};

// leveret_core::Game
const _: () = {
    fn _object(it: &dyn Game) {}
    fn _supertraits(it: impl Game) -> impl Sync {
        it
    }
    fn game_name<'this, This: Game>(this: &'this This) -> &'this str {
        <This as Game>::game_name(this)
    }
    fn brain<'this, This: Game>(this: &'this This, _name: &str) -> Option<&'this dyn Brain> {
        <This as Game>::brain(this, _name)
    }
    fn rules<This: Game>(this: &This, _referee: &mut Referee<'_>) {
        <This as Game>::rules(this, _referee)
    }
    fn has_rules<This: Game>(this: &This) -> bool {
        <This as Game>::has_rules(this)
    }
    fn before_blow<This: Game>(this: &This, _blow: &mut Blow<'_>) {
        <This as Game>::before_blow(this, _blow)
    }
    fn sees_blows<This: Game>(this: &This) -> bool {
        <This as Game>::sees_blows(this)
    }
    fn published<'a, This: Game>(
        this: &This,
        _faction: FactionId,
        _rules_memory: &'a [u32],
    ) -> &'a [u32] {
        <This as Game>::published(this, _faction, _rules_memory)
    }
    fn observe_command<This: Game>(this: &This, _command: &Command, _outcome: Result<(), Refusal>) {
        <This as Game>::observe_command(this, _command, _outcome)
    }
    fn _traits_0(it: &dyn Game) -> impl Game {
        it
    }
    struct Least;
    impl Game for Least {}
    struct Most;
    impl Game for Most {
        fn game_name(self: &Self) -> &str {
            unreachable!()
        }
        fn brain(self: &Self, _name: &str) -> Option<&dyn Brain> {
            unreachable!()
        }
        fn rules(self: &Self, _referee: &mut Referee<'_>) {
            unreachable!()
        }
        fn has_rules(self: &Self) -> bool {
            unreachable!()
        }
        fn before_blow(self: &Self, _blow: &mut Blow<'_>) {
            unreachable!()
        }
        fn sees_blows(self: &Self) -> bool {
            unreachable!()
        }
        fn published<'a>(self: &Self, _faction: FactionId, _rules_memory: &'a [u32]) -> &'a [u32] {
            unreachable!()
        }
        fn observe_command(self: &Self, _command: &Command, _outcome: Result<(), Refusal>) {
            unreachable!()
        }
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Game;
    }
};

// leveret_core::Referee
const _: () = {
    fn _traits_0(it: Referee<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(it: Referee<'a>) -> impl RefUnwindSafe + Send + Sync + Unpin {
        it
    }
    fn tick<'a>(this: &Referee<'a>) -> u64 {
        <Referee<'a>>::tick(this)
    }
    fn settings<'a>(this: &Referee<'a>) -> &'a Settings {
        <Referee<'a>>::settings(this)
    }
    fn units<'a>(this: &Referee<'a>) -> Units<'a> {
        <Referee<'a>>::units(this)
    }
    fn shots<'a>(this: &Referee<'a>) -> Shots<'a> {
        <Referee<'a>>::shots(this)
    }
    fn forest<'a>(this: &Referee<'a>) -> Forest<'a> {
        <Referee<'a>>::forest(this)
    }
    fn terrain<'a>(this: &Referee<'a>) -> Terrain<'a> {
        <Referee<'a>>::terrain(this)
    }
    fn hills<'a>(this: &Referee<'a>) -> impl Iterator<Item = Hill> + use<'a> {
        <Referee<'a>>::hills(this)
    }
    fn verdict<'a>(this: &Referee<'a>) -> Option<FactionSet> {
        <Referee<'a>>::verdict(this)
    }
    fn commanded<'a>(this: &Referee<'a>) -> FactionSet {
        <Referee<'a>>::commanded(this)
    }
    fn events<'a>(this: &Referee<'a>) -> Events<'a> {
        <Referee<'a>>::events(this)
    }
    fn memory<'a, 'this>(this: &'this mut Referee<'a>) -> &'this mut [u32] {
        <Referee<'a>>::memory(this)
    }
    fn game_values<'a>(this: &Referee<'a>) -> GameValues<'a> {
        <Referee<'a>>::game_values(this)
    }
    fn dice<'a>(this: &Referee<'a>) -> Dice {
        <Referee<'a>>::dice(this)
    }
    fn submit<'a>(this: &mut Referee<'a>, command: impl Into<Command>) -> Result<(), Refusal> {
        <Referee<'a>>::submit(this, command)
    }
    fn declare<'a>(this: &mut Referee<'a>, winners: impl Into<FactionSet>) {
        <Referee<'a>>::declare(this, winners)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Referee;
    }
};
