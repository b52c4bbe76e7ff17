//! Undoes what terminals and file managers add to the path of a dropped file.

use std::path::{Path, PathBuf, is_separator};

use percent_encoding::percent_decode_str;

/// The paths that `typed` may stand for, from the most literal to the most decoded.
pub fn spellings(typed: &str, home: Option<&Path>) -> Vec<PathBuf> {
    let mut texts = vec![typed.to_owned()];
    // PowerShell puts its call operator before a quoted path.
    let typed = typed.strip_prefix("& ").unwrap_or(typed);
    // Windows adds quotes and no escapes: its backslashes part folders.
    texts.extend(without_quotes(typed).map(str::to_owned));
    if let [word] = &shell_words(typed)[..]
        && !cfg!(windows)
    {
        texts.push(word.clone());
    }
    let decoded = |text: &String| from_file_url(text).or_else(|| under_home(text, home?));
    let literal = texts.iter().map(PathBuf::from);
    literal.chain(texts.iter().filter_map(decoded)).collect()
}

fn without_quotes(text: &str) -> Option<&str> {
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

/// Splits `text` as a Unix shell would, and expands nothing. An open quote gives no words.
pub fn shell_words(text: &str) -> Vec<String> {
    shell_words::split(text).unwrap_or_default()
}

fn under_home(text: &str, home: &Path) -> Option<PathBuf> {
    let rest = text.strip_prefix('~')?;
    (rest.is_empty() || rest.starts_with(is_separator))
        .then(|| home.join(rest.trim_start_matches(is_separator)))
}

/// `None` too for a URL that names another machine.
fn from_file_url(text: &str) -> Option<PathBuf> {
    let (scheme, rest) = text.split_once(':')?;
    let path = match rest.strip_prefix("//") {
        Some(address) => address.strip_prefix("localhost").unwrap_or(address),
        None => rest,
    };
    (scheme.eq_ignore_ascii_case("file") && path.starts_with('/') && !path.starts_with("//"))
        .then(|| from_bytes(percent_decode_str(path).collect()))
}

#[cfg(unix)]
fn from_bytes(path: Vec<u8>) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;

    std::ffi::OsString::from_vec(path).into()
}

/// `/C:/boards` is `C:/boards`.
#[cfg(not(unix))]
fn from_bytes(path: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&path)
        .trim_start_matches('/')
        .into()
}
