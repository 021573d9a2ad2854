//! A feed joined straight to its mirror.

use leveret_core::interest::{Feed, Mirror, Survey, feed_words, mirror_words, survey_words};
use leveret_host::HeapWorld;

/// This holds both ends of one view.
#[derive(Debug)]
pub struct Observer {
    /// This is the server's end.
    pub feed: Feed<Vec<u64>>,
    /// This is the client's end.
    pub mirror: Mirror<Vec<u64>>,
    survey: Vec<u64>,
    message: Vec<u8>,
}

impl Observer {
    /// Makes an observer that has been welcomed. Its memory starts dirty.
    pub fn new(world: &HeapWorld, things: usize, budget_bytes: usize) -> Self {
        let dirty = |words: usize| vec![0xA5A5_A5A5_A5A5_A5A5; words];
        let mut survey = dirty(survey_words(world.capacity(), things));
        let mut mirror = Mirror::new(dirty(mirror_words(things)));
        mirror
            .apply(Survey::new(&mut survey, world).unwrap().welcome(&mut [0; 32 << 10]).unwrap())
            .unwrap();
        Self {
            feed: Feed::new(dirty(feed_words(things))),
            mirror,
            survey,
            message: vec![0; budget_bytes],
        }
    }

    /// Passes on the update that is due, if any is, and gives its length.
    pub fn update(&mut self, world: &HeapWorld) -> usize {
        let message =
            self.feed.update(&mut Survey::new(&mut self.survey, world).unwrap(), &mut self.message);
        message.inspect(|message| self.mirror.apply(message).unwrap()).map_or(0, <[u8]>::len)
    }
}
