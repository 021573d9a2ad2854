// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::World;
use leveret_host::HeapWorld;

// leveret_host::HeapWorld
const _: () = {
    fn _is(it: HeapWorld) -> World<Box<[u64]>> {
        it
    }
};
