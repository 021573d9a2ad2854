//! Formations on the move: handing out places, keeping pace, and closing ranks.

mod counting;
mod keys;
mod marching;
mod orders;
mod places;
mod ranks;
mod regiments;

pub(super) use marching::run;
pub(super) use orders::{order, order_march};
pub(super) use regiments::face_front;
