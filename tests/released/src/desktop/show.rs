// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Game;
use leveret_core::viewer::Input;
use leveret_desktop::Show;
use leveret_host::Session;
use std::time::Duration;

// leveret_desktop::Show
const _: () = {
    fn _object(it: &dyn Show) {}
    fn name<This: Show>(this: &This) -> String {
        <This as Show>::name(this)
    }
    fn handle<This: Show>(this: &mut This, input: Input) {
        <This as Show>::handle(this, input)
    }
    fn press_key<This: Show>(this: &mut This, _key: char) -> bool {
        <This as Show>::press_key(this, _key)
    }
    fn typed<This: Show>(this: &mut This, _letter: char) {
        <This as Show>::typed(this, _letter)
    }
    fn frame<This: Show>(this: &mut This, elapsed: Duration, pixels: &mut [u32]) {
        <This as Show>::frame(this, elapsed, pixels)
    }
    fn close<This: Show>(this: &mut This) -> std::io::Result<()> {
        <This as Show>::close(this)
    }
    fn _traits_0<G: Game>(it: Session<G>) -> impl Show {
        it
    }
    struct Least;
    impl Show for Least {
        fn name(self: &Self) -> String {
            unreachable!()
        }
        fn handle(self: &mut Self, input: Input) {
            unreachable!()
        }
        fn frame(self: &mut Self, elapsed: Duration, pixels: &mut [u32]) {
            unreachable!()
        }
    }
    struct Most;
    impl Show for Most {
        fn name(self: &Self) -> String {
            unreachable!()
        }
        fn handle(self: &mut Self, input: Input) {
            unreachable!()
        }
        fn press_key(self: &mut Self, _key: char) -> bool {
            unreachable!()
        }
        fn typed(self: &mut Self, _letter: char) {
            unreachable!()
        }
        fn frame(self: &mut Self, elapsed: Duration, pixels: &mut [u32]) {
            unreachable!()
        }
        fn close(self: &mut Self) -> std::io::Result<()> {
            unreachable!()
        }
    }
};
