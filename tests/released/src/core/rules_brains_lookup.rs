// `cargo xtask keep-api` wrote this file. Do not edit it.

// leveret_core::BUILT_IN_BRAINS
const _: () = {
    const _: &[&str] = leveret_core::BUILT_IN_BRAINS;
    {
        #[allow(unused_imports)]
        use leveret_core::games::BUILT_IN_BRAINS;
    }
};
