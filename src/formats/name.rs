//! A player's name, in any script.

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use serde::{Deserialize, Serialize};

use super::text::printable;

/// A name that is safe to show, wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// A name has at most this many characters.
    pub const LONGEST: usize = 64;

    /// Reads a name from a program that does not say how it encodes its names.
    pub(super) fn guessed(bytes: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
        Self::from(
            if text.trim().is_empty() {
                "unknown"
            } else {
                &text
            }
            .to_owned(),
        )
    }

    /// Whether one of the usual code pages of Windows writes it as `bytes`.
    pub(super) fn could_be(&self, bytes: &[u8]) -> bool {
        [
            GBK,
            BIG5,
            SHIFT_JIS,
            EUC_KR,
            WINDOWS_1250,
            WINDOWS_1251,
            WINDOWS_1252,
        ]
        .iter()
        .any(|encoding| *encoding.encode(&self.0).0 == *bytes.trim_ascii())
    }

    /// Whether it is any but the default.
    pub fn is_chosen(&self) -> bool {
        self.0 != "guest"
    }

    /// Arbiter's users append a ranking's number or a note to their name, as in `Ada ByronG12`,
    /// `Ada Byron 77` or `Ada Byron (trackpad)`. The digits of `player2` are part of the name.
    pub fn without_tag(&self) -> &str {
        let Some(start) = self
            .0
            .find(|it: char| it.is_ascii_digit() || "([#".contains(it))
        else {
            return &self.0;
        };
        let (before, has_digit) = (
            &self.0[..start],
            self.0[start..].starts_with(|it: char| it.is_ascii_digit()),
        );
        let stem = (before.strip_suffix(|it: char| it.is_ascii_uppercase()))
            .filter(|stem| has_digit && !stem.ends_with(|it: char| it.is_ascii_uppercase()))
            .unwrap_or(before);
        let stem = stem.trim_end_matches(|it: char| !it.is_alphanumeric());
        let is_one_word =
            has_digit && stem.len() == start && stem.bytes().all(|it| it.is_ascii_alphabetic());
        match is_one_word || stem.chars().count() < 2 {
            true => &self.0,
            false => stem,
        }
    }

    pub fn is_same_player(&self, other: &Self) -> bool {
        self.without_tag().to_lowercase() == other.without_tag().to_lowercase()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("guest".to_owned())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let name: String = text.trim().chars().take(Self::LONGEST).collect();
        if name.is_empty() {
            Self::default()
        } else {
            Self(printable(name.trim_end()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn a_tag_is_no_part_of_a_name() {
        let stem = |name: &str| Name::from(name.to_owned()).without_tag().to_owned();
        for tag in [
            "",
            "G12",
            " G01825",
            " 77",
            "77",
            "_77",
            " #4",
            " (trackpad)",
            "[NF]",
            " 2020 new mouse",
        ] {
            assert_eq!(stem(&format!("Ada Byron{tag}")), "Ada Byron");
        }
        assert_eq!(stem("扫雷者12"), "扫雷者");
        for name in ["player2", "R2D2", "2fast", "Ada B"] {
            assert_eq!(stem(name), name);
        }
    }
}
