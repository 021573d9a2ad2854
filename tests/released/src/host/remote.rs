// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::interest::{Lookout, Mirror};
use leveret_core::render::{Area, Format};
use leveret_core::viewer::{Input, Viewer};
use leveret_core::{BuiltIn, Clock, Command, FactionId, Game, Refusal};
use leveret_host::{
    Artwork, Dialler, Errand, HeapWorld, InputError, Link, OutputFile, Scenario, Seat, Server,
    ServerError, ServerOptions, Watcher,
};
use std::fmt::{Debug, Display};
use std::io::Error;
use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::time::Duration;

// leveret_host::Dialler
const _: () = {
    fn _traits_0(it: Dialler) -> impl Debug + Send + Sync + Unpin {
        it
    }
    fn new(url: &str) -> Result<Dialler, InputError> {
        Dialler::new(url)
    }
    fn token<'this>(this: &'this Dialler) -> Option<&'this str> {
        Dialler::token(this)
    }
    fn address(this: &Dialler) -> String {
        Dialler::address(this)
    }
    fn pump(this: &mut Dialler, watcher: &mut Watcher) {
        Dialler::pump(this, watcher)
    }
};

// leveret_host::Errand
const _: () = {
    fn _variants(it: Errand) {
        match it {
            Errand::Dial => {}
            Errand::Send(field_0) => {
                let _: Vec<u8> = field_0;
            }
            Errand::HangUp => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Errand,
    ) -> impl Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};

// leveret_host::Link
const _: () = {
    fn _variants(it: Link) {
        match it {
            Link::Connecting => {}
            Link::Live => {}
            Link::Lost => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Link,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn name(this: Link) -> &'static str {
        Link::name(this)
    }
};

// leveret_host::Seat
const _: () = {
    fn _variants(it: Seat) {
        match it {
            Seat::Spectator => {}
            Seat::Player(field_0) => {
                let _: FactionId = field_0;
            }
            Seat::Host => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Seat,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_host::Server
const _: () = {
    fn _defaults(it: Server) -> Server<BuiltIn> {
        it
    }
    fn _traits_0<G: Debug>(it: Server<G>) -> impl Debug {
        it
    }
    fn _traits_1<G>(it: Server<G>) -> impl Send
    where
        G: Send,
    {
        it
    }
    fn _traits_2<G>(it: Server<G>) -> impl Sync
    where
        G: Sync,
    {
        it
    }
    fn _traits_3<G>(it: Server<G>) -> impl Unpin
    where
        G: Unpin,
    {
        it
    }
    fn start(scenario: Scenario, options: &ServerOptions) -> Result<Server, ServerError> {
        Server::start(scenario, options)
    }
    fn with_game<G: Game>(
        game: G,
        scenario: Scenario,
        options: &ServerOptions,
    ) -> Result<Server<G>, ServerError> {
        <Server<G>>::with_game(game, scenario, options)
    }
    fn record<G: Game>(this: &mut Server<G>, file: OutputFile) -> std::io::Result<()> {
        <Server<G>>::record(this, file)
    }
    fn wait_for_tick<G: Game>(this: &mut Server<G>, longest: Duration) -> bool {
        <Server<G>>::wait_for_tick(this, longest)
    }
    fn step<G: Game>(this: &mut Server<G>) {
        <Server<G>>::step(this)
    }
    fn submit<G: Game>(this: &mut Server<G>, command: impl Into<Command>) -> Result<(), Refusal> {
        <Server<G>>::submit(this, command)
    }
    fn close<G: Game>(this: Server<G>) -> std::io::Result<HeapWorld> {
        <Server<G>>::close(this)
    }
    fn address<G: Game>(this: &Server<G>) -> SocketAddr {
        <Server<G>>::address(this)
    }
    fn token<'this, G: Game>(this: &'this Server<G>, seat: Seat) -> Option<&'this str> {
        <Server<G>>::token(this, seat)
    }
    fn clients<G: Game>(this: &Server<G>) -> usize {
        <Server<G>>::clients(this)
    }
    fn world<'this, G: Game>(this: &'this Server<G>) -> &'this HeapWorld {
        <Server<G>>::world(this)
    }
    fn scenario<'this, G: Game>(this: &'this Server<G>) -> &'this Scenario {
        <Server<G>>::scenario(this)
    }
    fn clock_mut<'this, G: Game>(this: &'this mut Server<G>) -> &'this mut Clock {
        <Server<G>>::clock_mut(this)
    }
};

// leveret_host::ServerError
const _: () = {
    fn _variants(it: ServerError) {
        match it {
            ServerError::Input(field_0) => {
                let _: InputError = field_0;
            }
            ServerError::Io(field_0) => {
                let _: Error = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: ServerError,
    ) -> impl Debug + Display + From<Error> + From<InputError> + Send + Sync + Unpin + std::error::Error
    {
        it
    }
};

// leveret_host::ServerOptions
const _: () = {
    fn _traits_0(
        it: ServerOptions,
    ) -> impl Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const _: u16 = ServerOptions::PORT;
    const _: RangeInclusive<usize> = ServerOptions::CLIENTS;
    const _: RangeInclusive<usize> = ServerOptions::BUDGET_BYTES;
    fn new() -> ServerOptions {
        ServerOptions::new()
    }
    fn with_ip(this: ServerOptions, ip: IpAddr) -> ServerOptions {
        ServerOptions::with_ip(this, ip)
    }
    fn with_port(this: ServerOptions, port: u16) -> ServerOptions {
        ServerOptions::with_port(this, port)
    }
    fn with_web(this: ServerOptions, folder: impl Into<PathBuf>) -> ServerOptions {
        ServerOptions::with_web(this, folder)
    }
    fn with_origin(this: ServerOptions, origin: &str) -> ServerOptions {
        ServerOptions::with_origin(this, origin)
    }
    fn with_max_clients(this: ServerOptions, clients: usize) -> ServerOptions {
        ServerOptions::with_max_clients(this, clients)
    }
    fn with_budget_bytes(this: ServerOptions, bytes: usize) -> ServerOptions {
        ServerOptions::with_budget_bytes(this, bytes)
    }
    fn with_patience(this: ServerOptions, patience: Duration) -> ServerOptions {
        ServerOptions::with_patience(this, patience)
    }
    fn with_paused(this: ServerOptions, paused: bool) -> ServerOptions {
        ServerOptions::with_paused(this, paused)
    }
};

// leveret_host::Watcher
const _: () = {
    fn _traits_0(it: Watcher) -> impl Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new(width: u16, height: u16) -> Watcher {
        Watcher::new(width, height)
    }
    fn with_token(this: Watcher, token: &str) -> Watcher {
        Watcher::with_token(this, token)
    }
    fn with_lookout(this: Watcher, lookout: Lookout) -> Watcher {
        Watcher::with_lookout(this, lookout)
    }
    fn take_errands(this: &mut Watcher) -> Vec<Errand> {
        Watcher::take_errands(this)
    }
    fn connected(this: &mut Watcher) {
        Watcher::connected(this)
    }
    fn disconnected(this: &mut Watcher, cause: &str) {
        Watcher::disconnected(this, cause)
    }
    fn receive(this: &mut Watcher, message: &[u8]) {
        Watcher::receive(this, message)
    }
    fn handle(this: &mut Watcher, input: Input) {
        Watcher::handle(this, input)
    }
    fn submit(this: &mut Watcher, command: impl Into<Command>) {
        Watcher::submit(this, command)
    }
    fn pass(this: &mut Watcher, elapsed: Duration) {
        Watcher::pass(this, elapsed)
    }
    fn notice<'this>(this: &'this Watcher) -> &'this str {
        Watcher::notice(this)
    }
    fn paint<'this, F: Format>(
        this: &'this mut Watcher,
        pixels: &mut [<F as Format>::Pixel],
    ) -> &'this [Area] {
        Watcher::paint::<F>(this, pixels)
    }
    fn link(this: &Watcher) -> Link {
        Watcher::link(this)
    }
    fn seat(this: &Watcher) -> Seat {
        Watcher::seat(this)
    }
    fn mirror<'this>(this: &'this Watcher) -> &'this Mirror<Vec<u64>> {
        Watcher::mirror(this)
    }
    fn artwork<'this>(this: &'this Watcher) -> &'this Artwork {
        Watcher::artwork(this)
    }
    fn viewer<'this>(this: &'this Watcher) -> &'this Viewer<Vec<u64>> {
        Watcher::viewer(this)
    }
    fn viewer_mut<'this>(this: &'this mut Watcher) -> &'this mut Viewer<Vec<u64>> {
        Watcher::viewer_mut(this)
    }
};
