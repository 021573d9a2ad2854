//! The versions of the rules.
//!
//! A stored battle keeps its hashes for ever. So a correction that changes an outcome belongs to a
//! new version, and is named here. There is only one version so far.

/// The version of the rules. It rises when a correction changes how any battle comes out.
pub const RULES_VERSION: u32 = 1;
