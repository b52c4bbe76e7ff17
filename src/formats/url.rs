//! The little of URLs that links need. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

/// A link as it is searched: decoded, and in lower case.
pub(super) fn plain(link: &str) -> String {
    percent_decode_str(link)
        .decode_utf8_lossy()
        .to_ascii_lowercase()
}

pub(super) fn is_web_address(word: &str) -> bool {
    ["http://", "https://", "www."].iter().any(|start| {
        word.get(..start.len())
            .is_some_and(|found| found.eq_ignore_ascii_case(start))
    })
}
