//! The act phase: every unit plans a step, finds its contacts, and settles what it does this tick.
//!
//! Nobody moves yet. A unit writes only its own step, its own state and its victim.

mod contacts;
mod ground;
mod marks;
#[cfg(test)]
mod oracle;
mod phase;
mod plan;
mod push;
mod sleep;
mod stride;
mod surroundings;

pub(super) use phase::run;
