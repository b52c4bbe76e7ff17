use super::*;

#[test]
fn a_board_link_is_read_bare_in_a_url_and_among_words() {
    for text in [
        "b=42&m=84",
        "m=84&b=42",
        "B=0402&M=84",
        "https://example.org/calc?b=42&m=84",
        "https://example.org/#/game?lang=en&b=42&m=84&mb=7",
        "https://example.org/?b=42&amp;m=84",
        "https://example.org/?b%3D42%26m%3D84",
        "Try <https://example.org/?b=42&m=84>, it is good",
        "See https://example.org and [this](https://example.org/?b=42&m=84).",
        "At 10:30 I got b=42&m=84.",
        "`b=42&m=84` or b=42&m=84",
        "https://example.org/?b=42\n&m=8\n4",
    ] {
        assert_eq!(board(text), layout(&ROWS), "{text}");
        assert_eq!(
            read_argument(text),
            Some(Ok(Content::Board(layout(&ROWS)))),
            "{text}"
        );
    }
}

#[test]
fn a_link_names_its_size_by_level_or_by_two_halves() {
    let written = |width, height| {
        link::write(&Layout::new(Grid::new(width, height).unwrap(), |pos| {
            pos.y == 0 && pos.x != 1
        }))
    };
    assert_eq!(written(9, 9), "b=1&m=nu000000000000000");
    for (width, height, size) in [
        (16, 16, "2"),
        (30, 16, "3"),
        (16, 30, "1630"),
        (40, 5, "4005"),
        (3, 100, "003100"),
    ] {
        assert!(written(width, height).starts_with(&format!("b={size}&")));
        assert_eq!(
            board(written(width, height)).grid(),
            Grid::new(width, height).unwrap()
        );
    }
    assert_eq!(board("b=110&m=g0").grid(), Grid::new(1, 10).unwrap());
}

#[test]
fn a_broken_link_is_refused_with_its_cause() {
    for (link, cause) in [
        ("b=42&m=8", "has 2 digits after m=, not 1"),
        ("b=42&m=840 is mine", "has 2 digits after m=, not 3"),
        ("b=42&m=8w", "unknown character 'w'"),
        ("b=42&m=85", "past the last cell"),
        ("https://example.org/?b=42", "no m="),
        ("b=4&m=84", "b= is 1, 2, 3"),
        ("b=40&m=", "a side is"),
        ("b=42&m=84&m=80", "second board"),
        ("b=42&m=84 and then\nb=42&m=80", "line 2: a second board"),
        ("4x2:u41 or 4x2:u14", "second board"),
    ] {
        assert_refused(link, cause);
    }
}

#[test]
fn a_tatham_link_is_its_game_id() {
    let page = "https://example.org/puzzles/js/mines.html";
    for id in ["4x2:0,0,u41", "4x2%3A0%2c0%2Cu41"] {
        assert_eq!(board(format!("{page}#{id}")), layout(&["S*..", "...*"]));
    }
    assert_refused(format!("{page}#9x9n10%23123"), "random seed");
    assert_refused(page, "link by game ID");
}

#[test]
fn a_tatham_save_gives_the_board_of_the_game_in_progress() {
    let save = tatham_save(&[
        ("GAME", "Mines"),
        ("PARAMS", "2x4n2"),
        ("CPARAMS", "4x2n2"),
        ("PRIVDESC", "u41"),
        ("DESC", "0,0,u41"),
        ("MOVE", "O0,0"),
    ]);
    for variant in text_variants(&save) {
        assert_eq!(board(variant), layout(&["S*..", "...*"]));
    }
    assert_refused(
        save.replace("Mines", "Loopy"),
        "line 3: this save is of another",
    );
    assert_refused(
        save.replace("0,0,u41", "0,0,u4"),
        "line 7: this line is not as long",
    );
    assert_refused(tatham_save(&[("PARAMS", "4x2")]), "no DESC line");
    assert_refused(
        tatham_save(&[("PARAMS", "9x9"), ("DESC", "r10,u,00")]),
        "click once and save again",
    );
}
