//! The names, colours and sprites that a server sends to a remote viewer.

use leveret_core::limits;
use leveret_core::render::{Art, Colour};

use super::artwork::{Artwork, KindSprite, MAX_SIDE};
use crate::base::bitmap::Bitmap;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
use crate::base::parts::put_part;
use crate::base::parts::take_part;
use crate::base::text::printable;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
use crate::scenario::SpriteSource;

/// These numbers mark the parts of the labels. A faction's or a kind's name is followed by its
/// appearance, which is a colour, the name of built-in art or a PNG.
const FACTION: u32 = 1;
const KIND: u32 = 2;
const APPEARANCE: u32 = 3;
/// A tag has an empty appearance, so that a viewer which knows no tags can pass over it.
const TAG: u32 = 4;

impl Artwork {
    /// Encodes what a remote viewer needs to draw a scenario, without its armies or orders. Sprites
    /// that would pass `max_bytes` are replaced by built-in art.
    #[cfg(all(feature = "net", not(target_arch = "wasm32")))]
    pub(crate) fn labels(scenario: &crate::scenario::Scenario, max_bytes: usize) -> Vec<u8> {
        use leveret_core::KindId;

        let artwork = Self::with_fallbacks(scenario).0;
        let mut labels = Vec::new();
        for (name, colour) in &artwork.factions {
            put_part(&mut labels, FACTION, name.as_bytes());
            put_part(&mut labels, APPEARANCE, &colour.to_rgb());
        }
        for ((id, kind), (name, sprite)) in
            (0..).map(KindId::new).zip(scenario.setup().kinds()).zip(&artwork.kinds)
        {
            let appearance = match (sprite, scenario.kind_sprite(id)) {
                (KindSprite::Art(art), _) => art.name().as_bytes(),
                (_, Some(SpriteSource::File(file))) => file
                    .bytes
                    .as_deref()
                    .ok()
                    .filter(|png| labels.len() + png.len() <= max_bytes)
                    .unwrap_or(Art::suiting(kind).name().as_bytes()),
                _ => &[],
            };
            put_part(&mut labels, KIND, name.as_bytes());
            put_part(&mut labels, APPEARANCE, appearance);
        }
        for name in artwork.tags.iter().filter(|_| scenario.setup().capacity().has_combat()) {
            put_part(&mut labels, TAG, name.as_bytes());
            put_part(&mut labels, APPEARANCE, &[]);
        }
        labels
    }

    pub(crate) fn from_labels(mut labels: &[u8]) -> Self {
        let mut artwork = Self::default();
        while let (Some((tag, name)), Some((APPEARANCE, appearance))) =
            (take_part(&mut labels), take_part(&mut labels))
        {
            let name = printable(str::from_utf8(name).unwrap_or_default());
            match tag {
                FACTION if artwork.factions.len() < limits::FACTIONS => artwork
                    .factions
                    .push((name, appearance.try_into().map_or(Colour::WHITE, Colour::rgb))),
                KIND if artwork.kinds.len() < limits::KINDS as usize => {
                    let art = Art::ALL
                        .iter()
                        .find(|art| art.name().as_bytes() == appearance)
                        .map_or(Art::Hare, |&art| art);
                    artwork.kinds.push((
                        name,
                        Bitmap::decode(appearance, MAX_SIDE)
                            .map_or(KindSprite::Art(art), KindSprite::Image),
                    ));
                }
                TAG if artwork.tags.len() < limits::TAGS => artwork.tags.push(name),
                _ => {}
            }
        }
        artwork
    }
}
