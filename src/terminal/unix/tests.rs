use crossterm::event::{Event, KeyCode};

use super::questions::answers;
use crate::game::Capabilities;
use crate::terminal::PixelSize;
use crate::ui::Background;

const KITTY: &str = "\x1b]11;rgb:0000/0000/0000\x1b\\\x1b[2;4R\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;19;10t\x1b[?62;c";

#[test]
fn answers_tell_what_the_terminal_can_do() {
    let kitty = answers(KITTY);
    let expected = Capabilities {
        background: Some(Background::Dark),
        has_wide_symbols: false,
        has_graphics: true,
    };
    assert_eq!(
        (kitty.capabilities, kitty.character, kitty.is_complete),
        (expected, PixelSize::new(10, 19), true)
    );
    let other = answers("\x1b]11;rgb:ff/ee/dd\x07\x1b[2;7R\x1b_Gi=31;ENOTSUP\x1b\\");
    let expected = Capabilities {
        background: Some(Background::Light),
        has_wide_symbols: true,
        has_graphics: false,
    };
    assert_eq!((other.capabilities, other.is_complete), (expected, false));
    assert!(
        !answers(&KITTY.replace("kitty", "WezTerm"))
            .capabilities
            .has_graphics
    );
}

#[test]
fn broken_answers_tell_nothing() {
    for text in [
        "",
        "\x1b]11;rgb:ff",
        "\x1b[2;0R",
        "\x1b[6;0;0t",
        "\x1b[6;99999;9t",
        "\x1b",
    ] {
        let answers = answers(text);
        assert_eq!(
            (answers.capabilities, answers.character),
            (Capabilities::default(), None)
        );
    }
}

#[test]
fn keys_typed_ahead_are_kept_only_if_all_are() {
    let keys = [KeyCode::Enter, KeyCode::Char('e')].map(|code| Event::Key(code.into()));
    assert_eq!(answers(&format!("\ne{KITTY}")).typed_ahead, keys);
    assert_eq!(answers(&format!("e\x1b[Ae{KITTY}")).typed_ahead, []);
}
