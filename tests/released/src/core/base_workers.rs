// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Workers;

// leveret_core::Workers
const _: () = {
    fn _object(it: &dyn Workers) {}
    fn _supertraits(it: impl Workers) -> impl Sync {
        it
    }
    fn chunks<This: Workers>(this: &This, units: usize) -> usize {
        <This as Workers>::chunks(this, units)
    }
    fn run<This: Workers>(this: &This, chunks: &mut [&mut (dyn FnMut() + Send)]) {
        <This as Workers>::run(this, chunks)
    }
    struct Least;
    impl Workers for Least {
        fn chunks(self: &Self, units: usize) -> usize {
            unreachable!()
        }
        fn run(self: &Self, chunks: &mut [&mut (dyn FnMut() + Send)]) {
            unreachable!()
        }
    }
    struct Most;
    impl Workers for Most {
        fn chunks(self: &Self, units: usize) -> usize {
            unreachable!()
        }
        fn run(self: &Self, chunks: &mut [&mut (dyn FnMut() + Send)]) {
            unreachable!()
        }
    }
    {
        #[allow(unused_imports)]
        use leveret_core::execution::Workers;
    }
};
