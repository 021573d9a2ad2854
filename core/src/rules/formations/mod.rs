//! Formations on the move: handing out places, keeping pace, and closing ranks.

mod counting;
mod marching;
mod orders;
mod places;
mod ranks;

pub(super) use marching::run;
pub(super) use orders::order_march;
