//! Regiments, which fight in their ranks.
//!
//! Once in a think period, each regiment [surveys](survey) its members, [closes](layout) its gaps and
//! [manoeuvres](manoeuvres) as a body. That moves their places, and each member only keeps to its own.

mod facing;
mod layout;
mod manoeuvres;
mod orders;
mod review;
mod survey;

pub(in crate::rules) use facing::face_front;
pub(super) use orders::{order_in_ranks, raise, whole_regiment};
pub(super) use review::review_all;
