use proptest::prelude::*;

use super::framer::{Framer, Piece};
use super::questions::answer;
use crate::input::Action;
use crate::testing::seeded;

const ESCAPE: &str = "\x1b[27u";

fn key(text: &str) -> Piece {
    Piece::Key(text.into())
}

/// Each read is followed by a pause, which is too short to be a silence unless no wait is needed.
fn pieces(reads: &[&[u8]]) -> Vec<Piece> {
    let (mut framer, mut pieces) = (Framer::default(), Vec::new());
    for read in reads {
        pieces.extend(framer.hear(read));
        if framer.patience().is_some_and(|wait| wait.is_zero()) {
            pieces.extend(framer.hear_silence());
        }
    }
    pieces
}

#[test]
fn keys_pastes_and_answers_are_found_wherever_a_read_ends() {
    let keys = [
        "e",
        "山",
        "\x1b[A",
        "\x1bOP",
        "\x1b[[B",
        "\x1b[M !!",
        "\x1b[<0;12;5m",
        "\x1b[1089::99;5u",
        "\x1b[2;5~",
    ];
    let bytes = keys.concat() + "\x1b[200~a\x1b[Aé\x03\x1b[201~\x1b]11;rgb:1/2/3\x1b\\\x1b[2;4R";
    let mut expected = Vec::from(keys.map(key));
    expected.extend([
        Piece::Paste("a\x1b[Aé\x03".into()),
        Piece::Answer("]11;rgb:1/2/3".into()),
        Piece::Answer("[2;4R".into()),
    ]);
    for size in 1..=bytes.len() {
        let mut framer = Framer::default();
        let reads = bytes.as_bytes().chunks(size);
        assert_eq!(
            Vec::from_iter(reads.flat_map(|read| framer.hear(read))),
            expected
        );
    }
}

#[test]
fn escape_needs_no_wait_and_is_itself_before_another_key() {
    assert_eq!(pieces(&[b"\x1b"]), [key(ESCAPE)]);
    for next in ["q", "\x1b[A", "\x03"] {
        let bytes = format!("\x1b{next}");
        assert_eq!(pieces(&[bytes.as_bytes()]), [key(ESCAPE), key(next)]);
    }
    assert_eq!(pieces(&[b"\x1b", b"["]), [key(ESCAPE), key("[")]);
}

#[test]
fn alt_with_enter_does_nothing() {
    assert_eq!(pieces(&[b"\x1b\rq"]), [key("q")]);
}

#[test]
fn a_sequence_that_is_split_after_its_escape_types_no_letters() {
    assert_eq!(
        pieces(&[b"\x1b", b"]11;rgb:e/e/e\x07", b"\x1b", b"[D"]),
        [
            key(ESCAPE),
            Piece::Answer("]11;rgb:e/e/e".into()),
            key(ESCAPE),
            key("\x1b[D")
        ]
    );
}

#[test]
fn answers_that_nobody_asked_for_and_broken_characters_type_nothing() {
    assert_eq!(
        pieces(&[b"\x1b[?62;22c\x1b[>1;2c\x1b[7$\xe9q\x1b]11;rgb:ee", b"w"]),
        [key("q"), key("w")]
    );
}

#[test]
fn answers_tell_the_background_and_wide_symbols() {
    let background = |is_light| Some(Action::Background { is_light });
    assert_eq!(answer("]11;rgb:ffff/eeee/dddd"), background(true));
    assert_eq!(answer("]11;rgb:1e/1e/2e"), background(false));
    assert_eq!(answer("[2;5R"), Some(Action::WideSymbols));
    for text in ["]11;rgb:ff", "[2;4R", "[2;0R"] {
        assert_eq!(answer(text), None);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn ctrl_c_gets_through_after_anything(before in "(\x1b|\x1b\\[|\x1b\\]1|\x1b\\[200~|[0-9;:<?MOmu~é\\[]){0,30}") {
        prop_assert_eq!(pieces(&[before.as_bytes(), b"\x03"]).pop(), Some(key("\x03")));
    }
}
