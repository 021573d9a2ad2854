// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Game;
use leveret_host::{Dialler, InputError, Peer, Watcher};
use std::fmt::Debug;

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
    fn is_for_lockstep(this: &Dialler) -> bool {
        Dialler::is_for_lockstep(this)
    }
    fn address(this: &Dialler) -> String {
        Dialler::address(this)
    }
    fn pump(this: &mut Dialler, watcher: &mut Watcher) {
        Dialler::pump(this, watcher)
    }
    fn pump_peer(this: &mut Dialler, peer: &mut Peer<impl Game>) {
        Dialler::pump_peer(this, peer)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::remote::Dialler;
    }
};
