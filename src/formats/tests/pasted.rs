//! Codes as chats pass them on, and the dates of other programs' replays.

use crate::formats::{Content, Replay, code, evf, read, read_argument};
use crate::testing::layout;

#[test]
fn an_intact_code_is_found_whatever_is_around_it() {
    let board = layout(&["*..S", ".*.S"]);
    let code = code::write(&board);
    let (head, tail) = code.split_at(7);
    let surroundings = [
        ("**", "**"),
        ("||", "||"),
        ("«", "»"),
        ("code:", ""),
        ("代码", "。"),
        ("", "🎉"),
        ("\u{200e}", "\u{202c}"),
        ("_", "_"),
        ("try", "please"),
    ];
    let wrapped = surroundings.map(|(before, after)| format!("{before}{code}{after}"));
    let retyped = [
        format!("{head}\u{ad}{tail}"),
        code.replace('1', "l"),
        code.replace('1', "I"),
        "word ".repeat(300) + &code,
    ];
    for text in wrapped.into_iter().chain(retyped) {
        assert_eq!(
            read(text.as_bytes()).unwrap(),
            Content::Board(board.clone()),
            "{text}"
        );
        assert_eq!(
            read_argument(&text).unwrap().unwrap(),
            Content::Board(board.clone()),
            "{text}"
        );
    }
    let daily = crate::placer::daily(jiff::civil::date(2026, 1, 1)).unwrap();
    let with_zero = code::write(&daily);
    assert!(with_zero.contains('0'));
    assert_eq!(
        read(with_zero.replace('0', "O").as_bytes()).unwrap(),
        Content::Board(daily)
    );

    let problem = |text: String| read(text.as_bytes()).unwrap_err().to_string();
    assert!(problem(format!("**{head}x{tail}**")).contains("typo"));
    assert!(problem(format!("**{code}**🎉{with_zero}")).contains("one board"));
}

#[test]
fn the_start_of_a_damaged_code_is_not_taken_for_a_code_where_its_check_digits_fit_by_chance() {
    let boards = (1..=365).map(|day| {
        crate::placer::daily(jiff::civil::date(2026, 1, 1) + jiff::Span::new().days(day)).unwrap()
    });
    let codes = String::from_iter(boards.map(|board| code::write(&board)[3..].to_owned()));
    let long = format!("ms1z{}", codes.repeat(12));
    assert!(code::possible_ends(&long).count() > 0);
    assert!(read(long.as_bytes()).is_err());
}

fn replay(bytes: &[u8]) -> Replay {
    match read(bytes).unwrap() {
        Content::Replay(replay) => replay,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_form_of_a_rawvf_date_is_read_and_survives_an_export() {
    let with = |stamp: &str| {
        let text = format!(
            "Width: 2\nHeight: 2\nTimestamp: {stamp}\nBoard:\n*0\n00\n0.0 lc (20 20)\n0.0 lr (20 20)\n"
        );
        let game = replay(text.as_bytes());
        let exported = replay(&evf::write(&game).unwrap());
        assert_eq!((exported.began, exported.ended), (game.began, game.ended));
        (game.began, game.ended)
    };
    for stamp in [
        "17.4.2018.23:45:57:5503",
        "2018-04-17 23:45:57",
        "2018-04-17T23:45:57",
    ] {
        assert_eq!(with(stamp), ("2018-04-17T23:45:57".parse().ok(), None));
    }
    assert_eq!(
        with("1524008757"),
        (None, "2018-04-17T23:45:57Z".parse().ok())
    );
    assert_eq!(with("soon"), (None, None));
}

#[test]
fn json_that_is_no_replay_is_named_for_what_it_is() {
    let record = r#""player":"a","ms":0,"record":{"rows":["*."],"starts_dug":false,"moves":[]}"#;
    for (json, cause) in [
        (r#"{"version":2,"tables":{}}"#.to_owned(), "high scores"),
        (r#"{"version":2,"lessons":[]}"#.to_owned(), "a data file"),
        (format!(r#"{{"version":"1",{record}}}"#), "no quotes"),
        (format!(r#"{{"version":2,{record}}}"#), "newer version"),
    ] {
        let problem = read(json.as_bytes()).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}
