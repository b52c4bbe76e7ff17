//! What the environment says of the terminal.

use crate::ui::Background;

/// `None` if it is not set, or empty.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().to_ascii_lowercase())
}

/// Whether the terminal prints escape sequences as text.
pub fn is_dumb() -> bool {
    // Asking a console also turns them on.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return true;
    }
    variable("TERM").is_some_and(|name| name == "dumb" || name == "unknown")
}

pub fn no_color() -> bool {
    variable("NO_COLOR").is_some() || is_dumb()
}

pub fn locale_is_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    // Windows has no such variables, and its terminals all take Unicode.
    locale.map_or(cfg!(windows), |locale| {
        // A locale such as `en_IN` names no encoding, and nearly always means UTF-8.
        let names_encoding = locale.contains('.') || locale.ends_with("@euro");
        locale.replace('-', "").contains("utf8") || (locale.contains('_') && !names_encoding)
    })
}

/// Nearly every terminal has, so this looks for the names of those that may not.
pub fn has_256_colours() -> bool {
    const FEWER: [&str; 7] = ["ansi", "cons25", "linux", "rxvt", "screen", "sun", "xterm"];
    let name = variable("TERM").unwrap_or_default();
    let has_fewer = FEWER.contains(&name.as_str())
        || (name.starts_with("vt") && !name.starts_with("vte"))
        || ["-color", "-8color", "-16color"]
            .iter()
            .any(|end| name.ends_with(end));
    !has_fewer || variable("COLORTERM").is_some()
}

/// It holds until the terminal answers for itself.
pub fn background() -> Background {
    let colours = variable("COLORFGBG").unwrap_or_default();
    match colours
        .rsplit(';')
        .next()
        .and_then(|paper| paper.parse().ok())
    {
        Some(7 | 15) => Background::Light,
        Some(0 | 8) => Background::Dark,
        _ => Background::Unknown,
    }
}
