use super::*;

#[test]
fn what_cannot_be_read_is_named_with_its_place() {
    let mut recursive = same_game().remove(3);
    recursive[9] = 11;
    let cases: [(&[u8], &str); 13] = [
        (
            b"*..\n\n.S\n",
            "line 3: this row has 2 cells, but the board is 3 wide",
        ),
        (b"*..\n.o.\n", "line 2: unknown character 'o'"),
        (b"*.o\n...\n", "line 1: unknown character 'o'"),
        (b"{\n\"rows\": [\"*.\",\n}", "line 3: "),
        (
            br#"{"mines":3,"rows":["*."]}"#,
            "\"mines\" is 3, but the rows give 1",
        ),
        (b"2x1x1\nHH\n", "`minesweeper solve`"),
        (
            b"04 03 00 02 03 00 01",
            "byte 7: an MBF board with 2 mines has 8 bytes",
        ),
        (
            b"04 03 00 02 03 00 03 00",
            "byte 6: the mine at 3,0 is listed twice",
        ),
        (&[9, 9, 0, 1, 9, 0], "byte 4: "),
        (b"9x9n10#12345", "Specific"),
        (b"4x2:0,0,u1", "has 2 hex digits, not 1"),
        (b"ms2abcdef", "newer version"),
        (&recursive, "byte 8: EVF mode 11 is not supported"),
    ];
    for (bytes, expected) in cases {
        assert!(error(bytes).contains(expected), "{}", error(bytes));
    }
    assert!(error(rawvf("Mode: Cheat\n", "")).starts_with("line 5: the cheat"));
    assert!(error(rawvf("", "0.5 lc (3")).starts_with("line 9: "));
    assert!(
        error(rawvf("", &"0 mv (0 0)\n".repeat(2_000_001))).contains("limit of 2000000 events")
    );
    assert!(
        read_position(b"3x2x1\nHH1\n", None)
            .unwrap_err()
            .to_string()
            .contains("ends after 1 of 2 rows")
    );
}

#[test]
fn no_escape_in_a_file_reaches_the_terminal() {
    assert_eq!(
        replay(rawvf("Player: \u{1b}[31mEve\u{9b}\n", ""))
            .player
            .as_str(),
        "?[31mEve?"
    );
    assert!(!error("*.\n.\u{1b}\n").contains('\u{1b}'));
}

#[test]
fn what_is_not_read_is_named_with_what_to_do() {
    assert_refused([0x11, 0x4d, 5, 0, 0, 3, 1], "MVF replay");
    for link in [
        "https://minesweeper.online/game/123",
        "See minesweeper.online/de/game/5.",
    ] {
        assert_refused(link, "only a game's number");
    }
    assert_refused("<https://example.org/a.avf>", "holds no board");
}

#[test]
fn an_unknown_file_is_called_unknown() {
    let files: [&[u8]; 7] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0\0\0\x08\0\xf1\xe2\x01\x02",
        b"\0\0\0\x18ftypmp42\0\0\0\0",
        &[0; 64],
        &[1],
        b"Dear Ada,\nthe game is at 10:30. Bring tea...\n",
        b"<html>\n<body>Not found</body>\n</html>\n",
    ];
    for file in files {
        assert_refused(file, "the format is unknown");
    }
    assert_refused(
        [9, 9, 0, 3, 1, 1, 2, 2],
        "MBF board with 3 mines has 10 bytes",
    );
}

#[test]
fn a_title_does_not_hide_the_fault_in_the_rows() {
    for title in ["Won 2:1", "9x9: my best", "https://example.org", "3x2x1"] {
        assert_refused(
            format!("{title}\n*..\n..\n"),
            "line 3: this row has 2 cells",
        );
    }
}

#[test]
fn text_too_long_for_a_board_is_refused_unread() {
    let text = ".".repeat((8 << 20) + 1);
    assert_refused(&text, "at most 8 MB");
    assert_no_position(&text, None, "at most 8 MB");
}
