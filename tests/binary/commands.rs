use std::io::Read;

use serde_json::json;

use crate::home::Home;

#[test]
fn with_no_terminal_the_game_says_so_in_one_line() {
    for args in ["", "play hard"] {
        let ran = Home::new().run(args);
        ran.fails(1, "needs a terminal");
        assert_eq!(ran.err.lines().count(), 1);
    }
}

#[test]
fn wrong_usage_is_status_two() {
    let home = Home::new();
    for (args, words) in [
        ("play huge", "easy, medium"),
        ("play 1x9/3", "2 to 1000"),
        ("generate 9x9", "WxH/M"),
        ("generate easy --start 9,0", "off the board"),
    ] {
        home.run(args).fails(2, words);
    }
}

#[test]
fn an_empty_home_has_no_scores_statistics_or_saved_game() {
    let home = Home::new();
    assert_eq!(
        (
            home.run("scores --json").json(),
            home.run("stats --json").json()
        ),
        (json!([]), json!([]))
    );
    home.run("resume").fails(1, "no saved game");
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn generated_boards_repeat_by_seed_and_pass_the_check() {
    let home = Home::new();
    let text = home.run("generate hard --seed 4 --start 0,15").out;
    let json = home.run("generate EXPERT --seed 4 --start 0,15 --format json");
    assert_eq!(
        json.json(),
        json!({"width": 30, "height": 16, "mines": 99, "eaten": 0, "rows": text.lines().collect::<Vec<_>>()})
    );
    assert!(text.lines().last().unwrap().starts_with("S."));
    let report = home.pipe(&text, "check - --json").json();
    assert_eq!(
        (&report["no_guess"], &report),
        (&json!(true), &home.pipe(&json.out, "check - --json").json())
    );
}

#[test]
fn several_boards_are_not_read_as_one() {
    let home = Home::new();
    for format in ["text", "json"] {
        home.pipe(
            home.run(&format!("generate easy --count 3 --format {format}"))
                .out,
            "check -",
        )
        .fails(1, "one board at a time");
    }
}

#[test]
fn generate_tells_of_the_caterpillar() {
    let ran = Home::new().run("generate 9x9/500 --format json");
    assert_eq!(
        (&ran.json()["mines"], &ran.json()["eaten"]),
        (&json!(72), &json!(428))
    );
    assert!(ran.err.contains("hungry hungry caterpillar"));
}

#[test]
fn check_judges_from_the_start_cell() {
    let (home, board) = (Home::new(), "*...\n....\n");
    let expected = json!({"width": 4, "height": 2, "mines": 1, "bbbv": 2, "openings": 1, "islands": 1, "no_guess": null, "exact": true, "logic": null});
    assert_eq!(home.pipe(board, "check - --json").json(), expected);
    assert_eq!(
        home.pipe(board, "check - --json --start 3,0").json()["no_guess"],
        false
    );
    home.pipe(board, "check - --start 0,0")
        .fails(1, "holds a mine");
    let plain = home.pipe(board, "check -").out;
    assert!(
        plain.starts_with("* . . .\n") && plain.contains("3BV       2"),
        "{plain}"
    );
}

#[test]
fn solve_gives_odds_and_takes_flags_as_opinions() {
    let report = Home::new()
        .pipe("3x2x2\nHFH\n121\n", "solve - --json")
        .json();
    assert_eq!(
        (&report["safe"], &report["mines"], &report["best"]),
        (&json!([[1, 0]]), &json!([[0, 0], [2, 0]]), &json!([1, 0]))
    );
    assert_eq!(
        (&report["odds"], &report["exact"]),
        (&json!([[1.0, 0.0, 1.0], [null, null, null]]), &json!(true))
    );
}

#[test]
fn solve_points_at_a_contradiction() {
    let home = Home::new();
    home.pipe("2x2x3\nHH\nH4\n", "solve -").fails(1, "1,1");
    home.pipe("2x2x2\nHH\nH1\n", "solve -")
        .fails(1, "mine total");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut child = home
        .command("generate easy --count 1000000000")
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn a_board_goes_through_every_format_and_back() {
    let home = Home::new();
    let text = home.run("generate medium --seed 2").out;
    for format in ["text", "json", "code", "tatham", "mbf", "mbf-hex"] {
        assert_eq!(
            home.pipe(
                &text,
                &format!("convert - --format {format} --output board.any")
            )
            .status,
            Some(0)
        );
        let expected = if format.starts_with("mbf") {
            text.replace('S', ".")
        } else {
            text.clone()
        };
        assert_eq!(
            home.run("convert board.any --format text").out,
            expected,
            "{format}"
        );
        assert_eq!(
            home.run(&format!("generate medium --seed 2 --format {format}"))
                .bytes,
            std::fs::read(home.path().join("board.any")).unwrap()
        );
    }
    home.pipe(&text, "convert - --format evf")
        .fails(1, "for replays");
}

#[test]
fn codes_ids_and_daily_boards_are_arguments() {
    let home = Home::new();
    let code = home.run("convert daily:2027-01-01 --format code").out;
    let report = home.run("check daily:2027-01-01 --json").json();
    assert_eq!(
        home.run(&format!("check {} {} --json", &code[..2], &code[2..]))
            .json(),
        report
    );
    home.run(&format!("check {}", code.replace("adj", "ajd")))
        .fails(1, "typo");
    assert_eq!(home.run("check daily --json").json()["no_guess"], true);
    home.run("check daily:2027-02-30").fails(2, "YYYY-MM-DD");
    assert_eq!(
        home.run("convert 4x2:0,0,u11 --format text").out,
        "S..*\n...*\n"
    );
}

#[test]
fn a_replay_is_checked_and_exported() {
    let home = Home::new();
    home.write("game", "Width: 3\nHeight: 1\nMines: 1\nTime: 99\nBoard:\n0*0\n1.0 lc (0 0)\n1.0 lr (0 0)\n3.5 lc (40 0)\n3.5 lr (40 0)\n");
    let report = home.run("check game --json").json();
    assert_eq!(
        (&report["won"], &report["seconds"]),
        (&json!(true), &json!(2.5))
    );
    assert!(home.run("check game").out.ends_with("won after 2.50\n"));
    assert_eq!(
        home.pipe(
            home.run("convert game --format evf").bytes,
            "check - --json"
        )
        .json(),
        report
    );
    home.pipe("*.S", "replay -").fails(1, "no moves");
}

#[test]
fn a_file_that_is_wrong_is_named_with_its_line() {
    let home = Home::new();
    home.write("ragged.txt", "*..\n..\n");
    home.run("play ragged.txt").fails(1, "ragged.txt: line 2: ");
}

#[test]
fn solve_prints_the_steps_of_a_hint() {
    let hint = &Home::new()
        .pipe("4x2x1\n1H1H\n111H\n", "solve - --json")
        .json()["hint"];
    assert_eq!(
        (&hint[0]["technique"], &hint[0]["mines"], &hint[1]["safe"]),
        (&json!("single"), &json!([[1, 0]]), &json!([[3, 0], [3, 1]]))
    );
    assert_eq!(
        Home::new().pipe("2x2x1\nH1\nH1\n", "solve - --json").json()["hint"],
        json!([])
    );
}

#[test]
fn autoplay_gives_the_same_games_on_any_number_of_threads() {
    let home = Home::new();
    let trace = |jobs| {
        home.run(&format!(
            "autoplay easy --games 300 --seed 9 --trace --jobs {jobs}"
        ))
        .out
    };
    assert_eq!((trace(1), trace(1).lines().count()), (trace(3), 300));
    let report = home.run("autoplay easy --games 300 --seed 9 --json").json();
    assert_eq!(
        (&report["games"], &report["wins"]),
        (
            &json!(300),
            &json!(trace(2).matches(r#""won":true"#).count())
        )
    );
}

#[test]
fn solve_picks_the_cells_that_autoplay_guesses() {
    use minesweeper::board::{Board, Grid, Layout, Move, Pos};

    let home = Home::new();
    for line in home
        .run("autoplay 9x9/18 --games 20 --seed 1 --trace")
        .out
        .lines()
    {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        let is_mine = |pos: Pos| {
            game["rows"][usize::from(pos.y)]
                .as_str()
                .unwrap()
                .as_bytes()[usize::from(pos.x)]
                == b'*'
        };
        let mut board = Board::new(Layout::new(Grid::new(9, 9).unwrap(), is_mine));
        let mut guesses = Vec::new();
        while board.outcome().is_none() {
            let position = board.position();
            let cell = |pos: Pos| {
                format!(
                    "{}{}",
                    position
                        .number(pos)
                        .map_or('H', |number| char::from(b'0' + number)),
                    if pos.x == 8 { "\n" } else { "" }
                )
            };
            let report = home
                .pipe(
                    format!(
                        "9x9x18\n{}",
                        position.grid().cells().map(cell).collect::<String>()
                    ),
                    "solve - --json",
                )
                .json();
            let mut digs: Vec<Pos> = serde_json::from_value(report["safe"].clone()).unwrap();
            if digs.is_empty() {
                guesses.push(report["best"].clone());
                digs.push(serde_json::from_value(report["best"].clone()).unwrap());
            }
            for pos in digs.into_iter() {
                board.play(Move::Dig(pos));
            }
        }
        assert_eq!(json!(guesses), game["guesses"]);
    }
}

#[test]
fn a_bad_level_is_refused_before_play_with_its_file_and_line() {
    let home = Home::new();
    home.write(
        "mine/Level1.txt",
        "\u{feff}My first\r\n1 p 1\r\n\r\n#b.\r\n",
    );
    home.run("breakout --levels mine")
        .fails(1, "needs a terminal");
    for (text, problem) in [
        ("111\n1x1\n", "line 2: unknown character 'x'"),
        ("1x1x\n1111\n", "line 1: unknown"),
        ("111\n\n11\n", "line 3: this row"),
        ("#.#\n", "line 1: the level has no brick"),
    ] {
        home.write("mine/level10.TXT", text);
        home.run("breakout --levels mine")
            .fails(1, &format!("level10.TXT: {problem}"));
    }
    home.run("breakout --levels .").fails(1, "Level1.txt");
    home.run("2048 --size 9").fails(2, "from 3 to 8");
}

#[test]
fn help_version_and_completions_work() {
    let home = Home::new();
    assert!(home.run("--help").out.contains("Examples:"));
    assert_eq!(
        home.run("--version").out.trim(),
        concat!("minesweeper ", env!("CARGO_PKG_VERSION"))
    );
    assert!(home.run("completions bash").out.contains("--first-dig"));
}

#[test]
fn train_prints_the_path_with_the_lessons_of_an_earlier_release_done() {
    let fresh = Home::new().run("train --json").json();
    assert_eq!((&fresh["rating"], &fresh["next"]), (&json!(800), &json!(0)));
    let home = crate::stored::copy_of("tests/stored/v3");
    let path = home.run("train --json").json();
    let steps = path["steps"].as_array().unwrap();
    assert_eq!(
        (&path["next"], &steps[0]["done"], &steps[1]["done"]),
        (&json!(1), &json!(true), &json!(false))
    );
    let board = steps
        .iter()
        .find(|it| it["chapter"] == "1-2" && it["kind"] == "board")
        .unwrap();
    let checked = home
        .run(&format!("check {} --json", board["code"].as_str().unwrap()))
        .json();
    assert_eq!(
        (&checked["no_guess"], &board["misses"]),
        (&json!(true), &json!(null))
    );
}
