//! The little of URLs that links and dropped files need. Nothing is ever fetched.

/// Turns each `%3A` into its byte. Any other `%` stays.
pub fn percent_decoded(text: &str) -> Vec<u8> {
    let (mut decoded, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let mut escaped = [0];
        if *first == b'%'
            && let Some((digits, after)) = after.split_at_checked(2)
            && hex::decode_to_slice(digits, &mut escaped).is_ok()
        {
            decoded.extend(escaped);
            rest = after;
        } else {
            decoded.push(*first);
            rest = after;
        }
    }
    decoded
}

/// A link as it is searched: decoded, and in lower case.
pub(super) fn plain(link: &str) -> String {
    String::from_utf8_lossy(&percent_decoded(link)).to_ascii_lowercase()
}

pub(super) fn is_web_address(word: &str) -> bool {
    ["http://", "https://", "www."].iter().any(|start| {
        word.get(..start.len())
            .is_some_and(|found| found.eq_ignore_ascii_case(start))
    })
}
