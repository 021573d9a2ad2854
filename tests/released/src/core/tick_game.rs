// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Brain, BuiltIn, Command, Dice, Events, FactionSet, Forest, Game, Hill, Referee, Refusal,
    Settings, Shots, Terrain, Units,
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
};

// leveret_core::Game
const _: () = {
    fn _object(it: &dyn Game) {}
    fn _supertraits(it: impl Game) -> impl Sync {
        it
    }
    fn brain<'this, This: Game>(this: &'this This, _name: &str) -> Option<&'this dyn Brain> {
        <This as Game>::brain(this, _name)
    }
    fn rules<This: Game>(this: &This, _referee: &mut Referee<'_>) {
        <This as Game>::rules(this, _referee)
    }
    struct Least;
    impl Game for Least {}
    struct Most;
    impl Game for Most {
        fn brain(self: &Self, _name: &str) -> Option<&dyn Brain> {
            unreachable!()
        }
        fn rules(self: &Self, _referee: &mut Referee<'_>) {
            unreachable!()
        }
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
    fn events<'a>(this: &Referee<'a>) -> Events<'a> {
        <Referee<'a>>::events(this)
    }
    fn memory<'a, 'this>(this: &'this mut Referee<'a>) -> &'this mut [u32] {
        <Referee<'a>>::memory(this)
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
};
