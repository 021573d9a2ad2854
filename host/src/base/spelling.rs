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
    let typed: String = typed.chars().take(80).map(|letter| letter.to_ascii_lowercase()).collect();
    let meant = SYNONYMS.iter().find(|synonym| synonym.0 == typed).map(|synonym| synonym.1);
    let similarity = |word: &str| {
        if Some(word) == meant {
            return 1.0;
        }
        let word = word.to_ascii_lowercase();
        let shares_start = typed.len().min(word.len()) >= 3
            && (word.starts_with(&typed) || typed.starts_with(&word));
        strsim::normalized_damerau_levenshtein(&typed, &word).max(if shares_start {
            0.55
        } else {
            0.0
        })
    };
    let scored = known
        .into_iter()
        .map(|word| (similarity(word), word))
        .filter(|&(similarity, _)| similarity >= 0.5);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, word)| word)
}

/// Makes a hint for an unknown word. It names the nearest known word, or else lists the first few.
pub(crate) fn suggestion<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str> + Clone,
) -> Option<String> {
    const MAX_LISTED: usize = 24;
    if let Some(word) = nearest(typed, known.clone()) {
        if word.chars().chain(typed.chars()).any(|letter| ('\u{300}'..='\u{36F}').contains(&letter))
        {
            return Some(format!(
                "did you mean `{word}`? One of them has an accent as a character of its own; copy one over the other"
            ));
        }
        return Some(format!("did you mean `{word}`?"));
    }
    let listed: Vec<_> =
        known.into_iter().take(MAX_LISTED).map(|word| format!("`{word}`")).collect();
    (!listed.is_empty()).then(|| format!("choose from {}", listed.join(", ")))
}
