//! Names from programs that do not say how they encode them.

use std::borrow::Cow;

use encoding_rs::{GBK, WINDOWS_1252};

/// UTF-8 if it is valid, and else the likelier of Windows-1252 and GBK.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let (western, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    if western.split_ascii_whitespace().all(is_western_word) {
        return western;
    }
    GBK.decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or(western)
}

/// In a western word, accents come alone or in pairs among plain letters. Chinese that is read
/// as Windows-1252 is a run of accents and symbols, in any letter case.
fn is_western_word(word: &str) -> bool {
    let has_plain_letters = word.contains(|letter: char| letter.is_ascii_alphabetic());
    let case_is_odd = word
        .chars()
        .zip(word.chars().skip(1))
        .any(|(before, after)| {
            before.is_lowercase()
                && after.is_uppercase()
                && !(before.is_ascii() && after.is_ascii())
        });
    word.split(|character: char| character.is_ascii())
        .all(|run| match run.chars().count() {
            0 | 1 => true,
            2 => has_plain_letters && !case_is_odd && run.chars().all(char::is_alphabetic),
            _ => false,
        })
}
