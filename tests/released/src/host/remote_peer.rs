// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::{Area, Format};
use leveret_core::viewer::{Input, Viewer};
use leveret_core::{BuiltIn, Command, Game};
use leveret_host::{Errand, InputError, Link, Parcel, Peer, Seat, Session};
use std::fmt::Debug;
use std::time::Duration;

// leveret_host::Peer
const _: () = {
    fn _defaults(it: Peer) -> Peer<BuiltIn> {
        it
    }
    fn _traits_0<G: Debug>(it: Peer<G>) -> impl Debug {
        it
    }
    fn _traits_1<G>(it: Peer<G>) -> impl Send
    where
        G: Send,
    {
        it
    }
    fn _traits_2<G>(it: Peer<G>) -> impl Sync
    where
        G: Sync,
    {
        it
    }
    fn _traits_3<G>(it: Peer<G>) -> impl Unpin
    where
        G: Unpin,
    {
        it
    }
    fn new(width: u16, height: u16) -> Result<Peer, InputError> {
        Peer::new(width, height)
    }
    fn with_game<G: Game>(game: G, width: u16, height: u16) -> Result<Peer<G>, InputError> {
        <Peer<G>>::with_game(game, width, height)
    }
    fn with_token<G: Game>(this: Peer<G>, token: &str) -> Peer<G> {
        <Peer<G>>::with_token(this, token)
    }
    fn with_fingerprint<G: Game>(this: Peer<G>, fingerprint: u64) -> Peer<G> {
        <Peer<G>>::with_fingerprint(this, fingerprint)
    }
    fn take_errands<G: Game>(this: &mut Peer<G>) -> Vec<Errand> {
        <Peer<G>>::take_errands(this)
    }
    fn connected<G: Game>(this: &mut Peer<G>) {
        <Peer<G>>::connected(this)
    }
    fn disconnected<G: Game>(this: &mut Peer<G>, cause: &str) {
        <Peer<G>>::disconnected(this, cause)
    }
    fn receive<G: Game>(this: &mut Peer<G>, bytes: &[u8]) {
        <Peer<G>>::receive(this, bytes)
    }
    fn handle<G: Game>(this: &mut Peer<G>, input: Input) {
        <Peer<G>>::handle(this, input)
    }
    fn press_key<G: Game>(this: &mut Peer<G>, key: char) -> bool {
        <Peer<G>>::press_key(this, key)
    }
    fn submit<G: Game>(this: &mut Peer<G>, command: impl Into<Command>) {
        <Peer<G>>::submit(this, command)
    }
    fn pass<G: Game>(this: &mut Peer<G>, elapsed: Duration, is_out_of_time: impl Fn() -> bool) {
        <Peer<G>>::pass(this, elapsed, is_out_of_time)
    }
    fn notice<'this, G: Game>(this: &'this Peer<G>) -> &'this str {
        <Peer<G>>::notice(this)
    }
    fn paint<'this, G: Game, F: Format>(
        this: &'this mut Peer<G>,
        pixels: &mut [<F as Format>::Pixel],
    ) -> &'this [Area] {
        <Peer<G>>::paint::<F>(this, pixels)
    }
    fn link<G: Game>(this: &Peer<G>) -> Link {
        <Peer<G>>::link(this)
    }
    fn seat<G: Game>(this: &Peer<G>) -> Seat {
        <Peer<G>>::seat(this)
    }
    fn mismatch<G: Game>(this: &Peer<G>) -> Option<u64> {
        <Peer<G>>::mismatch(this)
    }
    fn session<'this, G: Game>(this: &'this Peer<G>) -> &'this Session<G> {
        <Peer<G>>::session(this)
    }
    fn viewer_mut<'this, G: Game>(this: &'this mut Peer<G>) -> &'this mut Viewer<Vec<u64>> {
        <Peer<G>>::viewer_mut(this)
    }
    fn take_parcels<G: Game>(this: &mut Peer<G>) -> Vec<Parcel> {
        <Peer<G>>::take_parcels(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::Peer;
    }
};
