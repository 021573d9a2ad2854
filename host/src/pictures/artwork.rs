//! A scenario's colours, sprites and names, as a theme for the renderer.

use std::io::Cursor;

use leveret_core::render::{Art, Colour, Image, PlainTheme, Sprite, Theme};
use leveret_core::{FactionId, Kind, KindId};

use crate::{InputError, Scenario};

/// The most pixels along a side of a sprite.
const MAX_SIDE: u32 = 1024;

/// How a scenario looks.
#[derive(Clone, Debug)]
pub struct Artwork {
    factions: Vec<(String, Colour)>,
    kinds: Vec<(String, Costume)>,
}

#[derive(Clone, Debug)]
enum Costume {
    Art(Art),
    Image { width: u16, height: u16, pixels: Vec<[u8; 4]> },
}

impl Artwork {
    /// `fetch` gives the bytes of each PNG that a kind's `sprite` names, or says why it cannot.
    pub fn new(
        scenario: &Scenario,
        mut fetch: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, InputError> {
        let mut kinds = Vec::new();
        for (id, kind) in (0..).map(KindId::new).zip(scenario.setup().kinds()) {
            let (name, sprite) = (scenario.kind_name(id), scenario.kind_sprite(id));
            let named = |name: &str| {
                Art::ALL.iter().copied().find(|art| art.name().eq_ignore_ascii_case(name))
            };
            let costume = match (sprite, sprite.and_then(named)) {
                (_, Some(art)) => Costume::Art(art),
                (Some(path), None) => fetch(path)
                    .and_then(|bytes| decode(&bytes))
                    .map_err(|cause| scenario.sprite_error(id, &cause))?,
                // A hare that has been given a shot should look like an archer.
                (None, None) => Costume::Art(
                    named(name).filter(|&art| art != Art::Hare).unwrap_or(Art::suiting(kind)),
                ),
            };
            kinds.push((name.into(), costume));
        }
        Ok(Self { factions: factions(scenario), kinds })
    }

    /// The artwork of a scenario whose PNGs are named from the folder of its file.
    #[cfg(feature = "os")]
    pub fn load(scenario: &Scenario) -> Result<Self, InputError> {
        use std::io::Read;

        let folder = std::path::Path::new(scenario.origin()).parent().unwrap_or("".as_ref());
        Self::new(scenario, |path| {
            let (file, mut bytes) =
                (std::fs::File::open(folder.join(path.replace('\\', "/"))), Vec::new());
            file.and_then(|file| file.take(Scenario::MAX_BYTES as u64).read_to_end(&mut bytes))
                .map_err(|error| error.to_string())?;
            Ok(bytes)
        })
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

fn decode(bytes: &[u8]) -> Result<Costume, String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let unreadable = |error: png::DecodingError| format!("it is not a sound PNG: {error}");
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let (width, height) = reader.info().size();
    if width.max(height) > MAX_SIDE {
        return Err(format!(
            "it is {width} by {height} pixels, and the limit is {MAX_SIDE} a side"
        ));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
    let pixels =
        samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(|pixel| {
            match *pixel {
                [red, green, blue, alpha] => [red, green, blue, alpha],
                [grey, alpha] => [grey, grey, grey, alpha],
                _ => unreachable!("the decoder adds alpha to every image"),
            }
        });
    Ok(Costume::Image {
        width: frame.width as u16,
        height: frame.height as u16,
        pixels: pixels.collect(),
    })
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
            Costume::Image { width, height, pixels } => {
                Image::new(*width, *height, pixels).map(Sprite::Image)
            }
        });
        own.unwrap_or(Sprite::Art(Art::suiting(kind)))
    }

    fn kind_name(&self, id: KindId, _: &Kind) -> &str {
        self.kinds.get(id.index()).map_or("", |kind| &kind.0)
    }
}
