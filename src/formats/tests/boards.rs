use super::*;

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let spaced = |text: &str| {
        text.chars()
            .flat_map(|character| [character, ' '])
            .collect::<String>()
    };
    let titled = |text: &str| {
        [
            "My best board",
            "Board 12, from Ada's list.",
            "=== HARD ===",
            "Width: 8",
        ]
        .map(|title| format!("{title}\n{text}").into_bytes())
    };
    let expected = layout(&["S*......", "...*..*."]);
    for text in [
        layout_text::write(&expected),
        code::write(&expected) + "\n",
        tatham::write(&expected) + "\n",
    ] {
        for variant in [
            text_variants(&text),
            titled(&text).into(),
            vec![spaced(&text).into()],
        ]
        .concat()
        {
            assert_eq!(
                board(&variant),
                expected,
                "{}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
    for text in [
        mbf::write_hex(&layout(&ROWS)).unwrap(),
        json::write_layout(&layout(&ROWS), 0).unwrap(),
    ] {
        for variant in [text_variants(&text), titled(&text).into()].concat() {
            assert_eq!(
                board(&variant),
                layout(&ROWS),
                "{}",
                String::from_utf8_lossy(&variant)
            );
        }
    }
    let text = "3x2x2\nHF?\n121\n";
    for variant in [
        text_variants(text),
        titled(text).into(),
        vec![spaced(text).into()],
    ]
    .concat()
    {
        assert_eq!(
            read_position(&variant, None).unwrap(),
            position(2, &["...", "121"])
        );
    }
    let text = String::from_utf8(same_game().pop().unwrap()).unwrap();
    for variant in [text_variants(&text), titled(&text).into()].concat() {
        assert_eq!(replay(variant).record, replay(&text).record);
    }
}

#[test]
fn a_masked_id_from_mines_itself_is_read_and_written_back() {
    // Printed by `sgt-mines --generate 1 7x5n6#1`.
    let id = "7x5:4,4,m43cceb010";
    let layout = board(id);
    assert_eq!(
        (
            layout.mine_count(),
            layout.number(layout.starts()[0]),
            tatham::write(&layout).as_str()
        ),
        (6, 0, id)
    );
}

#[test]
fn codes_never_change_and_every_typo_is_refused() {
    let code = "ms1skt2713ea31";
    assert_eq!(board(code), layout(&["*..S", ".*.S"]));
    for index in 0..code.len() {
        let mut typos = vec![
            format!("{}{}", &code[..index], &code[index + 1..]),
            code[..index].to_owned(),
        ];
        typos.extend(
            ('0'..='9')
                .chain('a'..='z')
                .map(|typed| format!("{}{typed}{}", &code[..index], &code[index + 1..])),
        );
        let mut swapped = code.as_bytes().to_vec();
        swapped.swap(index, index.saturating_sub(1));
        typos.push(String::from_utf8(swapped).unwrap());
        assert!(
            typos
                .iter()
                .all(|typo| typo.replace(['i', 'l'], "1") == code || read(typo.as_bytes()).is_err())
        );
    }
}

#[test]
fn the_largest_board_fits_a_code_and_an_id() {
    let layout = Layout::new(Grid::new(1000, 1000).unwrap(), |pos| {
        (pos.x ^ pos.y) % 5 == 1
    })
    .with_starts([Pos::new(999, 999)])
    .unwrap();
    assert!(board(code::write(&layout)) == layout && board(tatham::write(&layout)) == layout);
    assert!(mbf::write(&layout).unwrap_err().to_string().contains("255"));
}

#[test]
fn a_row_with_words_beside_it_is_never_taken_for_a_title() {
    for first in [
        "*... # top row",
        "Board: *...",
        "*... <- mine",
        "* . . . first",
        "....top",
        "S... start here",
        "*.... one too long",
        "*.o. with a typo",
        "*,.,.,.",
        "*oqz",
        "012*",
        "**** all marked *",
        "#...",
    ] {
        assert_refused(format!("{first}\n....\n..*.\n"), "line 1: ");
        assert_refused(format!("My board\n{first}\n....\n..*.\n"), "line 2: ");
    }
    assert_refused("a: *...\nb: ....\n....\n", "line 1: ");
    assert_refused("*.oo.....\n........\n", "line 1: ");
}

#[test]
fn titles_and_comments_that_hold_no_row_are_skipped() {
    for title in [
        "**My board**",
        "***** Hard *****",
        "Wait for it...",
        "* * * Hard * * *",
        "Easy",
        "Chess. By A. B.",
        "4x2x2",
        "Won 2:1 at 10:30",
        "From https://example.org/boards",
        "#*...",
        "####",
        "~~~\nMy board\n~~~",
    ] {
        assert_eq!(
            board(format!("{title}\n.*..\n...*\n")),
            layout(&ROWS),
            "{title}"
        );
    }
}

#[test]
fn no_row_is_lost_below_a_very_long_title() {
    assert!(read(("some words\n".repeat(9_999) + "*.\n..\n").as_bytes()).is_err());
}

#[test]
fn a_fence_is_read_wherever_its_markers_are() {
    for text in [
        "```\n.*..\n...*\n```",
        "Try this:\n\n```text\n.*..\n...*\n```\nGood luck...",
        "Try this: ```\n.*..\n...*``` and tell me",
        "```.*..\n...*```",
        "````sh\n1*21\n112*\n````",
        "~~~\nb=42&m=84\n~~~\n",
        "```\n.*..\n...*\n",
        "```json\n{\"rows\":[\".*..\",\"...*\"]}\n```",
        "```4x2x2\nHFHH\nHHHF\n```",
        "b=42&m=84 opens with\n```\nminesweeper play\n```",
    ] {
        assert_eq!(board(text), layout(&ROWS), "{text}");
    }
    assert_refused("Look:\n```\n*..\n.o.\n```", "line 4: unknown character 'o'");
    assert_refused("*..\n```\n...\n```", "line 1: this row is outside");
    assert_refused("```\n...\n```\n\n*..", "line 5: this row is outside");
    assert_refused("```\n*.\n```\n```\n.*\n```", "line 4: a second fence");
}
