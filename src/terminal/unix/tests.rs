use crossterm::event::{Event, KeyCode};

use crate::game::Capabilities;
use crate::terminal::PixelSize;
use crate::ui::Background;

const KITTY: &str = "\x1b]11;rgb:0000/0000/0000\x1b\\\x1b[2;4R\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;19;10t\x1b[?62;c";

fn answers(text: &str) -> crate::terminal::Answers {
    super::questions::answers(text, false)
}

#[test]
fn answers_tell_what_the_terminal_can_do() {
    let kitty = answers(KITTY);
    let expected = Capabilities {
        background: Some(Background::Dark),
        has_wide_symbols: false,
        has_graphics: true,
    };
    assert_eq!(
        (
            kitty.capabilities,
            kitty.character,
            kitty.unfinished.is_none()
        ),
        (expected, PixelSize::new(10, 19), true)
    );
    let other = answers("\x1b]11;rgb:ff/ee/dd\x07\x1b[2;7R\x1b_Gi=31;ENOTSUP\x1b\\");
    let expected = Capabilities {
        background: Some(Background::Light),
        has_wide_symbols: true,
        has_graphics: false,
    };
    assert_eq!(
        (other.capabilities, other.unfinished.is_none()),
        (expected, false)
    );
    for (name, is_in_wezterm, has_graphics) in [
        ("WezTerm", true, false),
        ("xterm.js", false, false),
        ("Zellij", true, false),
        ("Zellij", false, true),
        ("kitty", true, true),
    ] {
        let said = super::questions::answers(&KITTY.replace("kitty", name), is_in_wezterm);
        assert_eq!(said.capabilities.has_graphics, has_graphics, "{name}");
    }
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
