//! A scenario's colours, sprites and names, as a theme for the renderer.

use leveret_core::render::{Art, Colour, Image, PlainTheme, Sprite, Theme};
use leveret_core::{FactionId, Kind, KindId, limits};

use crate::bitmap::Bitmap;
use crate::parts::take_part;
use crate::scenario::Look;
use crate::text::printable;
use crate::{InputError, Scenario};

/// The most pixels along a side of a sprite.
const MAX_SIDE: u32 = 1024;

/// How a scenario looks.
#[derive(Clone, Debug, Default)]
pub struct Artwork {
    factions: Vec<(String, Colour)>,
    kinds: Vec<(String, Costume)>,
}

#[derive(Clone, Debug)]
enum Costume {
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
        let (mut kinds, mut mistake) = (Vec::new(), None);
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

/// The parts of a remote viewer's labels. Each has a name, and then a colour, an art's name or a PNG.
const FACTION: u32 = 1;
const KIND: u32 = 2;
const LOOK: u32 = 3;

impl Artwork {
    /// What a remote viewer needs of a scenario, which is none of its armies or orders. Sprites past `most_bytes`
    /// give way to built-in art.
    #[cfg(feature = "net")]
    pub(crate) fn labels(scenario: &Scenario, most_bytes: usize) -> Vec<u8> {
        use crate::parts::put_part;
        let (artwork, mut labels) = (Self::making_do(scenario).0, Vec::new());
        for (name, colour) in &artwork.factions {
            put_part(&mut labels, FACTION, name.as_bytes());
            put_part(&mut labels, LOOK, &colour.to_rgb());
        }
        for ((id, kind), (name, costume)) in
            (0..).map(KindId::new).zip(scenario.setup().kinds()).zip(&artwork.kinds)
        {
            let look = match (costume, scenario.kind_look(id)) {
                (Costume::Art(art), _) => art.name().as_bytes(),
                (_, Some(Look::File(file))) => file
                    .bytes
                    .as_deref()
                    .ok()
                    .filter(|png| labels.len() + png.len() <= most_bytes)
                    .unwrap_or(Art::suiting(kind).name().as_bytes()),
                _ => &[],
            };
            put_part(&mut labels, KIND, name.as_bytes());
            put_part(&mut labels, LOOK, look);
        }
        labels
    }

    pub(crate) fn from_labels(mut labels: &[u8]) -> Self {
        let mut artwork = Self::default();
        while let (Some((tag, name)), Some((LOOK, look))) =
            (take_part(&mut labels), take_part(&mut labels))
        {
            let name = printable(str::from_utf8(name).unwrap_or_default());
            match tag {
                FACTION if artwork.factions.len() < limits::FACTIONS => artwork
                    .factions
                    .push((name, look.try_into().map_or(Colour::WHITE, Colour::rgb))),
                KIND if artwork.kinds.len() < limits::KINDS as usize => {
                    let art = Art::ALL
                        .iter()
                        .find(|art| art.name().as_bytes() == look)
                        .map_or(Art::Hare, |&art| art);
                    artwork.kinds.push((
                        name,
                        Bitmap::decode(look, MAX_SIDE).map_or(Costume::Art(art), Costume::Image),
                    ));
                }
                _ => {}
            }
        }
        artwork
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
