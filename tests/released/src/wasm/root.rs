// `cargo xtask keep-api` wrote this file. Do not edit it.

// leveret_wasm::main
const _: () = {
    {
        #[allow(unused_imports)]
        use leveret_wasm::main;
    }
};
