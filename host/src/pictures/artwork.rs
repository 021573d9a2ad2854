//! A scenario's colours, sprites and names, as a theme for the renderer.

use leveret_core::render::{Art, Colour, Image, PlainTheme, Sprite, Theme};
use leveret_core::{FactionId, Kind, KindId, TagId, limits};

use crate::base::InputError;
use crate::base::bitmap::Bitmap;
use crate::scenario::{Scenario, SpriteSource};

/// A sprite may have this many pixels along a side.
pub(super) const MAX_SIDE: u32 = 1024;

/// A scenario's names, colours and sprites, as a [`Theme`].
#[derive(Clone, Debug, Default)]
pub struct Artwork {
    pub(super) factions: Vec<(String, Colour)>,
    pub(super) kinds: Vec<(String, KindSprite)>,
    pub(super) tags: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum KindSprite {
    Art(Art),
    Image(Bitmap),
}

impl Artwork {
    /// Loads a scenario's artwork. It is an error if a PNG that it names is missing or damaged.
    pub fn new(scenario: &Scenario) -> Result<Self, InputError> {
        let (artwork, error) = Self::with_fallbacks(scenario);
        error.map_or(Ok(artwork), Err)
    }

    /// Loads the artwork with built-in art in place of any unusable PNG, and returns an error
    /// that lists those.
    pub(crate) fn with_fallbacks(scenario: &Scenario) -> (Self, Option<InputError>) {
        let mut kinds = Vec::new();
        let mut errors = Vec::new();
        for (id, kind) in (0..).map(KindId::new).zip(scenario.setup().kinds()) {
            let name = scenario.kind_name(id);
            // A hare that has been given a shot should look like an archer.
            let same_named = Art::ALL
                .iter()
                .copied()
                .find(|&art| art != Art::Hare && art.name().eq_ignore_ascii_case(name));
            let usual = KindSprite::Art(same_named.unwrap_or(Art::suiting(kind)));
            let sprite = match scenario.kind_sprite(id) {
                None => usual,
                Some(SpriteSource::Art(art)) => KindSprite::Art(*art),
                Some(SpriteSource::File(file)) => {
                    scenario.decoded(file, |bytes| Bitmap::decode(bytes, MAX_SIDE)).map_or_else(
                        |error| {
                            errors.push(error);
                            usual
                        },
                        KindSprite::Image,
                    )
                }
            };
            kinds.push((name.into(), sprite));
        }
        let names = (0..limits::TAGS as u8).map(|index| scenario.tag_name(TagId::new(index)));
        let tags = names.take_while(|name| !name.is_empty()).map(String::from).collect();
        (Self { factions: factions(scenario), kinds, tags }, InputError::of_all(errors))
    }
}

/// Gives each faction a colour: its own, or the one that it is named after, or the first unused
/// one.
fn factions(scenario: &Scenario) -> Vec<(String, Colour)> {
    let chosen = |faction: FactionId| {
        let by_name = PlainTheme::PALETTE
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(scenario.faction_name(faction)));
        scenario.faction_colour(faction).map(Colour::rgb).or(by_name.map(|(_, colour)| colour))
    };
    let all = scenario.setup().settings().factions();
    let mut free = PlainTheme::PALETTE
        .into_iter()
        .map(|(_, colour)| colour)
        .filter(|&colour| all.iter().all(|faction| chosen(faction) != Some(colour)));
    all.iter()
        .map(|faction| {
            (
                scenario.faction_name(faction).into(),
                chosen(faction).or_else(|| free.next()).unwrap_or_default(),
            )
        })
        .collect()
}

impl Theme for Artwork {
    fn faction_colour(&self, faction: FactionId) -> Colour {
        self.factions.get(faction.index()).map_or(Colour::WHITE, |faction| faction.1)
    }

    fn faction_name(&self, faction: FactionId) -> &str {
        self.factions.get(faction.index()).map_or("", |faction| &faction.0)
    }

    fn sprite(&self, id: KindId, kind: &Kind) -> Sprite<'_> {
        let own = self.kinds.get(id.index()).and_then(|(_, sprite)| match sprite {
            KindSprite::Art(art) => Some(Sprite::Art(*art)),
            KindSprite::Image(Bitmap { width, height, pixels }) => {
                Image::new(*width, *height, pixels).map(Sprite::Image)
            }
        });
        own.unwrap_or(Sprite::Art(Art::suiting(kind)))
    }

    fn tag_name(&self, tag: TagId) -> &str {
        self.tags.get(tag.index()).map_or("", String::as_str)
    }

    fn kind_name(&self, id: KindId, _: &Kind) -> &str {
        self.kinds.get(id.index()).map_or("", |kind| &kind.0)
    }
}
