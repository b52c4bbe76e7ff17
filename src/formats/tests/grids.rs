use super::*;

#[test]
fn a_row_past_the_height_of_a_position_is_refused() {
    for extra in [
        "HHH",
        "111",
        "H H H",
        "HH",
        "HHHHHH",
        "HoH",
        "111 <- last",
        "Row: 1HH",
    ] {
        assert_no_position(
            &format!("3x2x1\n1HH\nHHH\n{extra}\n"),
            None,
            "line 4: this is one more row",
        );
    }
    assert_no_position("3x2x1\n1HH\nHHH\nMy notes\nHHH\n", None, "line 5: ");
    assert_no_position("1HH\n3x2x1\n1HH\nHHH\n", None, "line 1: this row is above");
}

#[test]
fn prose_may_follow_a_position() {
    let dated = "0 1 2 3 4 5 6 7 8\n9x1x0\nHHHHHHHHH\n2026-12-25\n";
    assert_eq!(
        read_position(dated.as_bytes(), None),
        Ok(position(0, &["........."]))
    );
    for prose in [
        "Saved 2026-12-25",
        "Game 123 of 500",
        "Hmm, what now?",
        "20261",
        "# HHH",
    ] {
        assert_eq!(
            read_position(format!("3x2x1\n1HH\nHHH\n{prose}\n").as_bytes(), None),
            Ok(position(1, &["1..", "..."])),
            "{prose}"
        );
    }
}

#[test]
fn a_plain_position_takes_its_total_from_the_player() {
    let expected = position(2, &["...", "121"]);
    for text in [
        "???\n121\n",
        "x ? *\n1 2 1\n",
        "F,?,?\n1,2,1\n",
        "?;?;?\n1;2;1\n",
        "\"?\",\"?\",\"?\"\n\"1\",\"2\",\"1\"\n",
        "# my game\n???\n121\n",
        "?\t?\t?\n1\t2\t1\n",
        "HFH\n121\n",
        "Where next?\n???\n121\nMines left: 2\n",
        "Help:\n```\n???\n121\n```\n",
        "3x2x2\nHHH\n121\n",
    ] {
        for variant in text_variants(text) {
            assert_eq!(
                read_position(&variant, Some(2)).as_ref(),
                Ok(&expected),
                "{text}"
            );
        }
    }
    assert_no_position("???\n121\n", None, "give --mines N");
    assert_no_position(
        "3x2x2\nHHH\n121\n",
        Some(3),
        "line 1: the header has 2 mines",
    );
    assert_refused("???\n121\n", "`minesweeper solve`");
}

#[test]
fn a_grid_that_could_be_misread_is_refused() {
    for (text, cause) in [
        ("xxx\n121\n", "line 2: this grid is ambiguous"),
        ("..1x\n..1x\n", "line 1: this grid is ambiguous"),
        ("....\n.x..\n..11\n", "line 1: this grid is ambiguous"),
        ("1232\n****\n", "the 1 at 0,0 should be 2"),
        ("000\n000\n", "ambiguous"),
        ("1,,x\n1,,1\n", "line 1: field 2 is not one cell"),
        ("1,?\n,\n?,?\n", "line 2: this row has only empty fields"),
        ("#VALUE!,?\n1,?\n", "line 1: field 1 is not one cell"),
        ("1??\n#N/A ? ?\n???\n", "line 2: unknown character '#'"),
        ("1?? <- here\n???\n", "line 1: unknown character '<'"),
        ("1??\n???\n??? last row\n", "line 3: unknown character 'l'"),
        ("#1?\n???\n", "line 1: unknown character '#'"),
        ("1?\n??\n\n1?\n??\n", "line 4: a second board"),
    ] {
        assert_refused(text, cause);
        assert_no_position(text, Some(2), cause);
    }
    assert_refused("xxx\nxxx\n", "ambiguous");
    assert_no_position("?1.\n?1.\n", Some(1), "line 1: a . is ambiguous");
}

#[test]
fn a_solved_grid_is_a_board_and_no_position() {
    assert_eq!(board("1*21\n112*\n"), layout(&ROWS));
    assert_eq!(board("12321\n1***1\n"), layout(&[".....", ".***."]));
    assert_eq!(board("1x2x1\n11211\n"), layout(&[".*.*.", "....."]));
    for whole in ["1*21\n112*\n", "*.S\n", "b=42&m=84"] {
        assert_no_position(whole, Some(2), "a whole board, not a position");
    }
}

#[test]
fn a_mine_file_that_marks_every_mine_is_a_board_and_still_a_position() {
    let text = "4x2x2\n1F2H\nHH2m\n";
    assert_eq!(board(text), layout(&ROWS));
    assert_eq!(
        read_position(text.as_bytes(), None),
        Ok(position(2, &["1.2.", "..2."]))
    );
    assert_refused("4x2x2\n1F2H\nHH2H\n", "marks 1 of 2 mines");
    assert_refused("4x2x2\n1F2H\nHF2H\n", "the 1 at 0,0 should be 2");
}

#[test]
fn a_grid_reads_as_a_spreadsheet_saves_it() {
    let clean = board("1,*,1\n1,1,1\n");
    for text in [
        "My board,,\n1,*,1\n1,1,1\n",
        "1,*,1\n1,1,1\n,,\n",
        "1,*,1,\n1,1,1,\n",
        "# Exported: 2020-12-25\n1,*,1\n1,1,1\n",
        "\"My board\";;;\r\n;;;\r\n1;*;1;\r\n1;1;1;\r\n;;;\r\n",
    ] {
        assert_eq!(board(text), clean, "{text}");
    }
    assert_refused(
        "1,*,1\n,,\n1,1,1\n",
        "line 2: this row has only empty fields",
    );
    assert_refused("1,*,1\n1,1,\n", "line 2: ");
}

#[test]
fn a_dot_board_gives_its_board_and_its_position() {
    let header =
        "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: x\nrows: 2\ncolumns: 3\nmines: 1\n";
    let plain = format!("{header}[real]\n1*1\n111\n\n[view]\n#F1\nU11\n");
    let keycap = |digit: char| format!("{digit}\u{fe0f}\u{20e3}");
    let emoji = (plain[header.len()..]
        .replace('1', &keycap('1'))
        .replace('*', "💣"))
    .replace('#', "❌")
    .replace('F', "🚩")
    .replace('U', "⬜");
    for text in [plain.clone(), format!("{header}{emoji}")] {
        assert_eq!(board(&text), layout(&[".*.", "..."]));
        assert_eq!(
            read_position(text.as_bytes(), None),
            read_position(b"3x2x1\nHH1\nH11", None)
        );
    }
    assert_refused(
        plain.replace("mines: 1", "mines: 2"),
        "line 7: this says 2 mines",
    );
    assert_refused(
        plain.replace("1*1", "2*1"),
        "line 8: by the mines of this part",
    );
    assert_refused(
        format!("{header}[view]\nUU1\nU11\n"),
        "this .board has no [real] part",
    );
}

#[test]
fn bytes_that_are_not_unicode_are_named_where_they_matter() {
    assert_eq!(
        board(b"Zo\xeb's best board\n*..\n..S\n"),
        layout(&["*..", "..S"])
    );
    assert_refused(
        b"*....\n..\xa0.S\n",
        "line 2: this has bytes that are not UTF-8",
    );
}
