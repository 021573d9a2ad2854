//! The version of the rules.

/// The version of the rules. It rises when a correction changes how any battle comes out.
pub const RULES_VERSION: u32 = 1;
