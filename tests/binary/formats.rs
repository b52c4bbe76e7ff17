//! What players bring to the commands.

use serde_json::json;

use crate::home::Home;

#[test]
fn links_are_arguments_and_are_written() {
    let home = Home::new();
    for link in [
        "https://example.org/?b=42&m=84",
        "https://example.org/mines.html#4x2%3Au41",
    ] {
        assert_eq!(
            home.run(&format!("convert {link} --format text")).out,
            ".*..\n...*\n"
        );
        home.run(&format!("play {link}"))
            .fails(1, "needs a terminal");
        home.run(&format!("replay {link}")).fails(1, "no moves");
    }
    let ran = home.pipe("S*..\n...*\n", "convert - --format link");
    assert_eq!(ran.out, "b=42&m=84\n");
    assert!(ran.err.contains("start cell 0,0"));
    home.pipe(
        home.run("generate easy --count 2 --seed 1 --format link")
            .out,
        "check -",
    )
    .fails(1, "one board at a time");
}

#[test]
fn what_is_not_read_is_named_by_every_command() {
    let home = Home::new();
    home.write("game.mvr", [200, 1, 2, 3]);
    for command in ["play", "check", "replay"] {
        home.run(&format!("{command} https://minesweeper.online/game/1"))
            .fails(1, "only a game's number");
        home.run(&format!("{command} game.mvr"))
            .fails(1, "game.mvr: this is an MVR replay");
        home.run(&format!("{command} gone.avf"))
            .fails(1, "gone.avf: there is no such file");
    }
    home.run("check my board.txt").fails(2, "in quotes");
}

#[test]
fn solve_reads_a_plain_grid_with_its_mine_total() {
    let (home, grid) = (Home::new(), "```\n? x ?\n1 2 1\n```\n");
    assert_eq!(
        home.pipe(grid, "solve - --mines 2 --json").json()["safe"],
        json!([[1, 0]])
    );
    home.pipe(grid, "solve -").fails(1, "--mines N");
    home.pipe("3x2x1\n1HH\nHHH\nHHH\n", "solve -")
        .fails(1, "line 4: ");
}

#[test]
fn a_size_may_have_an_x_before_its_mines_unless_it_names_a_file() {
    let home = Home::new();
    assert_eq!(
        home.run("generate 30x16x99 --seed 1 --format json").json(),
        home.run("generate hard --seed 1 --format json").json()
    );
    home.run("play 4x2x1").fails(1, "needs a terminal");
    home.write("4x2x1", "*...\n...\n");
    home.run("play 4x2x1").fails(1, "4x2x1: line 2: ");
}

#[test]
fn an_export_keeps_the_mode_whatever_the_board_is_like() {
    let home = Home::new();
    for (key, mode) in [("", 0), (r#""evf_mode":7,"#, 7)] {
        let replay = format!(
            r#"{{"version":1,"player":"Ada",{key}"ms":0,"record":{{"rows":["*.S"],"starts_dug":true,"moves":[]}}}}"#
        );
        assert_eq!(
            home.pipe(&replay, "check - --json").json()["no_guess"],
            true
        );
        assert_eq!(
            home.pipe(&replay, "convert - --format evf").bytes[8..10],
            [0, mode]
        );
    }
}

#[test]
fn no_row_or_level_of_breakout_is_dropped_in_silence() {
    let home = Home::new();
    for first in [
        "1111111 top row",
        "Top: 1111111",
        "1111111top",
        "PPPPPPP power",
    ] {
        home.write("rows/Level1.txt", format!("{first}\n2222222\n"));
        home.run("breakout --levels rows")
            .fails(1, "Level1.txt: line 1: ");
    }
    home.write("rows/Level1.txt", "Level 1, made in May\n2222222\n");
    home.run("breakout --levels rows")
        .fails(1, "needs a terminal");
    for (folder, name) in [("twice", "Level3.txt.txt"), ("bare", "Level3")] {
        home.write(&format!("{folder}/Level1.txt"), "11\n");
        home.write(&format!("{folder}/{name}"), "11\n1\n");
        home.run(&format!("breakout --levels {folder}"))
            .fails(1, &format!("{name}: line 2: "));
    }
    home.write("rows/Level3 (1).txt", "11\n");
    home.run("breakout --levels rows")
        .fails(1, "Level3 (1).txt is left out");
}

#[cfg(unix)]
#[test]
fn a_command_still_reads_a_pipe_by_its_name() {
    assert_eq!(
        Home::new().pipe("*.\n", "check /dev/stdin --json").json()["mines"],
        1
    );
}
