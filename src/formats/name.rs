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
    /// In characters.
    pub const LONGEST: usize = 64;

    /// From a program that does not say how it encodes its names.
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
