// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{Dialler, InputError, Watcher};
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
    fn address(this: &Dialler) -> String {
        Dialler::address(this)
    }
    fn pump(this: &mut Dialler, watcher: &mut Watcher) {
        Dialler::pump(this, watcher)
    }
};
