//! Hints for a name that was probably mistyped.

/// Each pair is a word that other games use, and our key for it.
const SYNONYMS: [(&str, &str); 5] = [
    ("health", "hp"),
    ("range", "reach"),
    ("damage", "attack"),
    ("armour", "defence"),
    ("armor", "defence"),
];

/// Finds the known word that `typed` is most likely a typo for.
pub(crate) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    nearest_among(typed, &mut known.into_iter())
}

/// This is not generic, so that the web module has one copy of it. That saves several KiB.
#[inline(never)]
fn nearest_among<'a>(typed: &str, known: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(80).map(|letter| letter.to_ascii_lowercase()).collect();
    let meant = SYNONYMS.iter().find(|synonym| synonym.0 == typed).map(|synonym| synonym.1);
    // A slip changes about one letter in three at most. Words that differ more only rhyme.
    let slips = (typed.chars().count() / 3).max(1);
    let distance = |word: &str| {
        if Some(word) == meant {
            return Some(0);
        }
        let word = word.to_ascii_lowercase();
        let shares_start = typed.len().min(word.len()) >= 3
            && (word.starts_with(&typed) || typed.starts_with(&word));
        let distance = strsim::osa_distance(&typed, &word);
        // The first letter is seldom wrong, so a word with another must be right in all the rest.
        let slips = if typed.chars().next() == word.chars().next() { slips } else { 1 };
        let is_near = distance <= slips && distance < word.chars().count();
        (is_near || shares_start).then_some(distance)
    };
    let near = known.filter_map(|word| Some((distance(word)?, word)));
    // A slip is a smaller part of a longer word.
    near.min_by_key(|&(distance, word)| (distance, std::cmp::Reverse(word.len())))
        .map(|(_, word)| word)
}

/// A name with each accent joined to its letter, since programs differ in how they store them.
#[cfg(feature = "os")]
pub(crate) fn composed(name: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(name).collect()
}

/// Makes a hint for an unknown word. It names the nearest known word, or else lists the first few.
pub(crate) fn suggestion<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    suggestion_among(typed, &mut known.into_iter())
}

#[inline(never)]
fn suggestion_among(typed: &str, known: &mut dyn Iterator<Item = &str>) -> Option<String> {
    const MAX_LISTED: usize = 24;
    let known: Vec<&str> = known.collect();
    if let Some(word) = nearest(typed, known.iter().copied()) {
        if word.chars().chain(typed.chars()).any(|letter| ('\u{300}'..='\u{36F}').contains(&letter))
        {
            return Some(format!(
                "did you mean `{word}`? One of them has an accent as a character of its own; copy one over the other"
            ));
        }
        return Some(format!("did you mean `{word}`?"));
    }
    // A name may be known from two places, such as a kind's own table and an army.
    let mut distinct = (0..known.len()).filter(|&index| !known[..index].contains(&known[index]));
    let listed: Vec<_> =
        distinct.by_ref().take(MAX_LISTED).map(|index| format!("`{}`", known[index])).collect();
    let rest = if distinct.next().is_some() { ", and others" } else { "" };
    (!listed.is_empty()).then(|| format!("choose from {}{rest}", listed.join(", ")))
}
