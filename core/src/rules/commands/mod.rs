//! The commands phase, and the checks that a command must pass to be queued.

mod apply;
mod modifiers;
mod obstacles;
mod orders;
mod powers;
mod selection;
mod trees;
mod validation;

pub(super) use apply::run;
pub(crate) use validation::{
    BattleFacts, submit, validate, validate_army, validate_order, validate_victory,
};
