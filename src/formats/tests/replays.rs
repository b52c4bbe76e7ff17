use super::*;
use crate::board::{Mode, TimedMove};

#[test]
fn every_replay_format_gives_the_same_game_whatever_its_header_claims() {
    let at = Pos::new;
    for file in same_game() {
        let replay = replay(&file);
        assert_eq!(
            moves(&replay),
            [
                (0, Move::Dig(at(0, 0))),
                (1000, Move::Flag(at(1, 0))),
                (2000, Move::Chord(at(0, 0)))
            ]
        );
        assert_eq!(
            (replay.player.as_str(), replay.ms, &replay.record.layout),
            ("Ada", 2000, &layout(&["S*..", "...*"]))
        );
        assert_eq!(replay.record.final_board().outcome(), None);
    }
}

#[test]
fn a_cut_replay_is_refused_with_its_byte() {
    for file in &same_game()[..6] {
        let message = error(&file[..file.len() - 60]);
        assert!(
            message.starts_with("byte ") && message.contains("cut short"),
            "{message}"
        );
    }
}

#[test]
fn clicks_become_moves_as_in_the_programs_that_record_them() {
    let made = |header: &str, clicks: &str| {
        let events: String = clicks
            .split(' ')
            .map(|name| format!("0 {name} (8 8)\n"))
            .collect();
        replay(rawvf(header, &events))
            .record
            .moves
            .iter()
            .map(|timed| match timed.made {
                // How the click that clears a question mark is kept.
                Move::FlagAround(_) => "Clear".to_owned(),
                made => format!("{made:?}")[..3].to_owned(),
            })
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(made("", "rc lc lr lc lr rr"), "Fla Cho Cho");
    assert_eq!(made("", "lc rc rr lr"), "Cho");
    assert_eq!(made("", "sc lr mc mr"), "Cho Cho");
    assert_eq!(
        made("Marks: on\n", "rc rr rc rr rc rr rc rr"),
        "Fla Fla Clear Fla"
    );
    assert_eq!(made("", "mt rc rr rc rr rc rr lc lr"), "Fla Fla Clear Dig");
    assert_eq!(made("", "lc lr rc rr"), "Dig Fla");
}

#[test]
fn a_game_ends_at_its_last_move_and_later_events_are_ignored() {
    let lost = replay(rawvf(
        "",
        "1 lc (0 0)\n1 lr (0 0)\n2 lc (16 0)\n2.25 lr (16 0)\n9 rc (40 0)\n",
    ));
    assert_eq!(
        (
            lost.record.final_board().outcome(),
            lost.ms,
            lost.record.moves.len()
        ),
        (Some(Outcome::Lost), 1250, 2)
    );
}

fn exported(original: &Replay) -> Replay {
    replay(evf::write(original).unwrap())
}

/// A game that digs the 1 at 0,0 and then has `events`: on that cell, on the mine beside it if
/// they end in `*`, or off the board if they end in `!`.
fn after_a_dig(header: &str, events: &str) -> Replay {
    let line = |event: &str| match event.split_at(2) {
        (name, "*") => format!("1 {name} (24 8)\n"),
        (name, "!") => format!("1 {name} (-9 8)\n"),
        (name, _) => format!("1 {name} (8 8)\n"),
    };
    let events: String = ["lc", "lr"]
        .into_iter()
        .chain(events.split(' '))
        .map(line)
        .collect();
    replay(rawvf(header, &events))
}

#[test]
fn clicks_are_counted_as_players_count_them_and_an_export_keeps_the_counts() {
    for (events, counts) in [
        ("lc rc lr rr", [1, 0, 1]),
        ("rc lc lr rr", [1, 0, 1]),
        ("rc lc rr lr", [1, 0, 1]),
        ("rc cc lr rr", [1, 0, 1]),
        ("rc lc lr lc lr rr", [1, 0, 2]),
        ("rc* lc lr rr", [1, 1, 1]),
        ("rc rr lc rc lr rr", [1, 1, 1]),
        ("rc mc mr rr", [1, 1, 1]),
        ("rc mc mr lc lr rr", [1, 0, 2]),
        ("rc! lc lr rr", [1, 0, 1]),
        ("rc lc lr! rr!", [1, 0, 0]),
        ("lc! lr! rc! rr!", [2, 1, 0]),
    ] {
        let game = after_a_dig("", events);
        assert_eq!(
            (clicks(&game), clicks(&exported(&game))),
            (counts, counts),
            "{events}"
        );
    }
}

#[test]
fn clearing_a_question_mark_is_a_click_that_no_chord_takes_back() {
    let game = after_a_dig("Marks: on\n", "rc* rr* rc* rr* rc* lc lr rr");
    assert_eq!(
        (clicks(&game), clicks(&exported(&game))),
        ([1, 3, 1], [1, 3, 1])
    );
    assert_eq!(exported(&game).record.final_board().flags(), 0);
}

#[test]
fn flag_around_is_exported_as_a_click_for_each_flag() {
    let mut game = after_a_dig("", "mv");
    game.record.layout = layout(&["S*..", "**.."]);
    game.record.moves.push(TimedMove {
        ms: 0,
        made: Move::FlagAround(Pos::new(0, 0)),
    });
    assert_eq!(clicks(&exported(&game)), [1, 3, 0]);
}

#[test]
fn a_right_click_that_places_no_flag_leaves_the_game_a_no_flag_one() {
    let summary = |events| evf::write(&after_a_dig("", events)).unwrap()[1];
    assert_eq!((summary("rc rr"), summary("rc* rr*")), (0x10, 0));
}

#[test]
fn the_mode_that_was_played_is_exported_and_kept() {
    let written = |replay: &Replay| evf::write(replay).unwrap()[8..10].to_vec();
    for mode in [0, 1, 5, 7, 10, u16::MAX] {
        let mut file = same_game().remove(3);
        file[8..10].copy_from_slice(&mode.to_be_bytes());
        let kept = replay(json::write_replay(&replay(file)).unwrap());
        assert_eq!(written(&kept), mode.to_be_bytes());
    }
    assert_eq!(written(&replay(rawvf("Mode: UPK\n", ""))), [0, 1]);
    for (mode, number) in [
        (None, 0),
        (Some(Mode::Classic), 4),
        (Some(Mode::NoLuck), 7),
        (Some(Mode::NoGuess), 5),
    ] {
        let game = Replay {
            mode: mode.map(PlayedMode::from),
            ..after_a_dig("", "mv")
        };
        assert_eq!(written(&game), [0, number]);
        let json = json::write_replay(&game).unwrap();
        assert_eq!(json.contains("evf_mode"), mode.is_some());
    }
}

fn with_name(mut file: Vec<u8>, name: &[u8]) -> Vec<u8> {
    let at = file.windows(3).position(|window| window == b"Ada").unwrap();
    file.splice(at..at + 3, name.iter().copied());
    file
}

#[test]
fn names_are_read_in_the_code_page_that_they_were_written_in() {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

    for (name, code_page) in [
        ("José", WINDOWS_1252),
        ("Jürgen Müßig", WINDOWS_1252),
        ("Conceição", WINDOWS_1252),
        ("王小明", GBK),
        ("Иван Петров", WINDOWS_1251),
        ("山田たろう", SHIFT_JIS),
        ("김민수", EUC_KR),
    ] {
        for encoding in [code_page, UTF_8] {
            for file in same_game() {
                let replay = replay(with_name(file, &encoding.encode(name).0));
                assert_eq!(replay.player.as_str(), name);
            }
        }
    }
}

#[test]
fn a_name_that_is_guessed_wrong_is_still_known_by_its_bytes() {
    for name in ["李", "李雷", "王堃"] {
        for file in same_game() {
            let replay = replay(with_name(file, &encoding_rs::GBK.encode(name).0));
            assert!(
                replay.is_by(&name.to_owned().into()) && !replay.is_by(&"王五".to_owned().into())
            );
        }
    }
}

#[test]
fn dates_are_read_in_each_unit_and_an_avf_keeps_its_day() {
    let with_dates = |began: &str, ended: &str| {
        let header = b"\x03\0\0\x02\x02\0\x01\x10\0\0\0\x03\0\0\0";
        let names = format!("program\0player\0\0\0{began}\0{ended}\0XX\0\0");
        replay([header, names.as_bytes(), b"\x10\xff"].concat())
    };
    for count in ["1523990760", "1523990760000000"] {
        assert_eq!(
            with_dates(count, count).ended,
            "2018-04-17T18:46Z".parse().ok()
        );
    }
    let converted = with_dates("17.4.2018.23:59:57:5503", "18.0:1:07:5503");
    assert_eq!(converted.local_time(), "2018-04-17T23:59:57".parse().ok());
    assert_eq!(replay(json::write_replay(&converted).unwrap()), converted);
    let mut avf = same_game()
        .into_iter()
        .find(|file| avf::is_avf(file) && evf::read(file).is_none())
        .unwrap();
    let at = avf
        .windows(3)
        .position(|window| matches!(window, [b'[', _, b'|']))
        .unwrap();
    avf.splice(at + 3..at + 3, *b"1.12.2021.0:05:09:1234|");
    assert_eq!(
        replay(&avf).local_time(),
        "2021-12-01T00:05:09".parse().ok()
    );
    avf.splice(at + 3..at + 3, *b"W30H8M30|");
    let custom = replay(avf);
    assert_eq!(custom.local_time(), "2021-12-01T00:05:09".parse().ok());

    // This is how ms_toollib converts an AVF.
    let mut converted = evf::write(&custom).unwrap();
    let at = converted
        .windows(11)
        .position(|it| it == b"minesweeper")
        .unwrap();
    converted.splice(at..at + 11, *b"Arbiter");
    let converted = replay(converted);
    assert_eq!((converted.began, converted.ended), (custom.began, None));
}

#[test]
fn llamasweepers_rawvf_needs_no_mine_count_and_chords_with_a_left_click() {
    let file = |super_click| {
        format!(
            "RawVF_Version: Rev6.2\nWidth: 2\nHeight: 2\nSuperClick: {super_click}\nMode: Classic NG\nBoard:\n0*\n00\n\
             Events:\n0 lc (8 8)\n0 lr (8 8)\n1 rc (24 8)\n1 rr (24 8)\n2 lc (8 8)\n2 lr (8 8)\n"
        )
    };
    let outcomes =
        ["On", "Off"].map(|setting| replay(file(setting)).record.final_board().outcome());
    assert_eq!(outcomes, [Some(Outcome::Won), None]);
    assert_eq!(replay(file("On")).mode, Some(Mode::NoGuess.into()));
}

#[test]
fn an_evfs_gives_each_of_its_games_up_to_where_it_is_cut() {
    let games = [1, 2].map(|seconds| {
        exported(&replay(rawvf(
            "",
            &format!("0 lc (8 8)\n0 lr (8 8)\n{seconds} rc (24 8)\n"),
        )))
    });
    let entry = |game: &Replay| {
        let file = evf::write(game).unwrap();
        [
            &b"name.evf\0"[..],
            &(file.len() as u32).to_be_bytes(),
            &file,
            b"sum",
        ]
        .concat()
    };
    let file = [vec![0, 0, 3], entry(&games[0]), entry(&games[1])].concat();
    assert_eq!(read_games(&file), games.clone().map(Ok));
    assert_refused(&file, "this file holds 2 games");
    let cut = read_games(&file[..file.len() - 9]);
    assert_eq!((cut[0].as_ref(), cut[1].is_err()), (Ok(&games[0]), true));
    assert_eq!(replay([vec![0, 0, 3], entry(&games[1])].concat()), games[1]);
}

#[test]
fn rawvf_needs_no_board_line_and_may_tell_of_progress() {
    let events = "0 lc (8 8)\n0 lr (8 8)\n1.5 rc (24 8)\n";
    let figures: String = (0..120)
        .map(|number| format!("RAW_Figure{number}: 1\n"))
        .collect();
    let converted = rawvf(&figures, events).replace("Board:\n", "").replace(
        "1.5 rc",
        "Cell opened (Number 1) 1 1\n0.000 Solved 3BV: 1 of 6\n1.5 rc",
    );
    assert_eq!(replay(converted), replay(rawvf("", events)));
}

#[test]
fn a_rawvf_board_has_just_the_rows_that_its_header_says() {
    assert_refused(
        rawvf("", "").replace("Events:", "*000"),
        "line 8: this is one more row",
    );
    assert_refused(
        "Width: 7\nHeight: 2\nMines: 1\nBoard:\n*000000\nEvents:\n",
        "line 6: ",
    );
}
