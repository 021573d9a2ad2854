//! A scenario's colours, sprites and names, as a theme for the renderer.

use leveret_core::render::{Art, Colour, Image, PlainTheme, Sprite, Theme};
use leveret_core::{FactionId, Kind, KindId};

use crate::base::InputError;
use crate::base::bitmap::Bitmap;
use crate::scenario::{Look, Scenario};

/// The most pixels along a side of a sprite.
pub(super) const MAX_SIDE: u32 = 1024;

/// How a scenario looks.
#[derive(Clone, Debug, Default)]
pub struct Artwork {
    pub(super) factions: Vec<(String, Colour)>,
    pub(super) kinds: Vec<(String, Costume)>,
}

#[derive(Clone, Debug)]
pub(super) enum Costume {
    Art(Art),
    Image(Bitmap),
}

impl Artwork {
    /// The scenario's artwork. It is an error if a PNG that it names is missing or unsound.
    pub fn new(scenario: &Scenario) -> Result<Self, InputError> {
        let (artwork, mistake) = Self::making_do(scenario);
        mistake.map_or(Ok(artwork), Err)
    }

    /// The same, with built-in art for any PNG that cannot be used, and the first such mistake.
    pub(crate) fn making_do(scenario: &Scenario) -> (Self, Option<InputError>) {
        let mut kinds = Vec::new();
        let mut mistake = None;
        for (id, kind) in (0..).map(KindId::new).zip(scenario.setup().kinds()) {
            let name = scenario.kind_name(id);
            // A hare that has been given a shot should look like an archer.
            let namesake = Art::ALL
                .iter()
                .copied()
                .find(|&art| art != Art::Hare && art.name().eq_ignore_ascii_case(name));
            let usual = Costume::Art(namesake.unwrap_or(Art::suiting(kind)));
            let costume = match scenario.kind_look(id) {
                None => usual,
                Some(Look::Art(art)) => Costume::Art(*art),
                Some(Look::File(file)) => {
                    scenario.decoded(file, |bytes| Bitmap::decode(bytes, MAX_SIDE)).map_or_else(
                        |error| {
                            mistake.get_or_insert(error);
                            usual
                        },
                        Costume::Image,
                    )
                }
            };
            kinds.push((name.into(), costume));
        }
        (Self { factions: factions(scenario), kinds }, mistake)
    }
}

/// A faction with no colour of its own gets the one that it is named for, or else the first that is free.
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
        let own = self.kinds.get(id.index()).and_then(|(_, costume)| match costume {
            Costume::Art(art) => Some(Sprite::Art(*art)),
            Costume::Image(Bitmap { width, height, pixels }) => {
                Image::new(*width, *height, pixels).map(Sprite::Image)
            }
        });
        own.unwrap_or(Sprite::Art(Art::suiting(kind)))
    }

    fn kind_name(&self, id: KindId, _: &Kind) -> &str {
        self.kinds.get(id.index()).map_or("", |kind| &kind.0)
    }
}
