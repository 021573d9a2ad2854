// `cargo xtask keep-api` wrote this file. Do not edit it.

// leveret_core::LATEST_RULES_VERSION
const _: () = {
    const _: u32 = leveret_core::LATEST_RULES_VERSION;
    {
        #[allow(unused_imports)]
        use leveret_core::battle::LATEST_RULES_VERSION;
    }
};

// leveret_core::RULES_VERSION
const _: () = {
    const _: u32 = leveret_core::RULES_VERSION;
    {
        #[allow(unused_imports)]
        use leveret_core::battle::RULES_VERSION;
    }
};
