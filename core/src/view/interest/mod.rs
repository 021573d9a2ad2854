//! Remote views, in which an observer is sent only what it can see. This module has no transport:
//! it makes bytes, which must arrive whole and in order.
//!
//! | End | Type | Job |
//! |---|---|---|
//! | Server | [`Survey`] | What all observers share for one tick |
//! | Server | [`Feed`] | What one observer has been told, and so what to tell it next |
//! | Client | [`Lookout`] | Turns a moving screen into as few [`Request`]s as it can |
//! | Client | [`Mirror`] | Rebuilds a [`Scene`](crate::Scene) from the messages |
//!
//! ```
//! use leveret_core::interest::*;
//! use leveret_core::*;
//!
//! const CAPACITY: Capacity = Capacity::new(100);
//! const THINGS: usize = 50;
//! let row = Block::at(Point::whole(0, 50)).with_columns(100).with_spacing(length(100));
//! let armies = [Army::in_block(FactionId::new(0), KindId::new(0), 100, row)];
//! let setup = Setup::new(CAPACITY, Settings::new(10_000, 100)).with_kinds(&[Kind::HARE]).with_armies(&armies);
//! let world = World::new([0; CAPACITY.words()], &setup, &BuiltIn)?;
//!
//! let mut shared = [0; survey_words(&CAPACITY, THINGS)];
//! let mut message = [0; 1024];
//! let mut feed = Feed::new([0; feed_words(THINGS)]);
//! let mut mirror = Mirror::new([0; mirror_words(THINGS)]);
//! let mut survey = Survey::new(&mut shared, &world).unwrap();
//! mirror.apply(survey.welcome(&mut message).unwrap())?;
//!
//! let request = Lookout::new().look(Rect::whole(1000, 0, 1400, 100), &mirror).unwrap();
//! feed.handle(request);
//! mirror.apply(feed.update(&mut survey, &mut message).unwrap())?;
//! assert_eq!(mirror.things().count(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `leveret-host` packs lockstep's commands with this. It is not part of the stable interface.
#[doc(hidden)]
pub mod bits;
mod cell_index;
mod delta;
mod density;
mod feed;
mod lookout;
mod message;
mod mirror;
mod record;
mod survey;

pub use feed::{Feed, feed_words};
pub use lookout::Lookout;
pub use message::{MessageError, Request, VERSION};
pub use mirror::{Change, Mirror, mirror_words};
pub use record::Thing;
pub use survey::{Survey, survey_words};
