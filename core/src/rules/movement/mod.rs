//! The act phase: every unit plans a step, finds its contacts, and settles what it does this tick.
//!
//! Nobody moves yet. A unit writes only its own step, its own state and its victim.
//!
//! [`plan`], [`contacts`], [`push`] and [`stride`] state the rules for one unit. A chip applies them
//! [`one_by_one`]. A vector unit gets the same bits from [`lanes`].

mod contacts;
mod ground;
mod knockback;
mod lanes;
mod marks;
mod momentum;
mod one_by_one;
#[cfg(test)]
mod oracle;
mod phase;
mod plan;
mod push;
mod sleep;
mod stride;
mod surroundings;

pub(super) use phase::run;
