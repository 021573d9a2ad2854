// `cargo xtask keep-api` wrote this file. Do not edit it.

// leveret_core::RULES_VERSION
const _: () = {
    const _: u32 = leveret_core::RULES_VERSION;
};
