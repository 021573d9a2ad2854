// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Brain, Intent, Senses};

// leveret_core::Brain
const _: () = {
    fn _object(it: &dyn Brain) {}
    fn _supertraits(it: impl Brain) -> impl Sync {
        it
    }
    fn think<This: Brain>(this: &This, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
        <This as Brain>::think(this, senses, memory)
    }
    struct Least;
    impl Brain for Least {
        fn think(self: &Self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
            unreachable!()
        }
    }
    struct Most;
    impl Brain for Most {
        fn think(self: &Self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
            unreachable!()
        }
    }
    {
        #[allow(unused_imports)]
        use leveret_core::games::Brain;
    }
};
