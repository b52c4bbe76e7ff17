//! What is stored survives whatever happens to the process and the disk.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use minesweeper::board::Grid;
use rustix::process::Signal;

use crate::home::{Home, files_in};
use crate::pty::Pty;
use crate::stored::version_1;
use crate::terminal::{begin, win};

fn win_easy(pty: &mut Pty) -> &mut Pty {
    win(pty.sees("Dug 0/71"), Grid::new(9, 9).unwrap(), 10);
    pty
}

/// The stored examples, without the settings, which change keys and glyphs.
fn used_home() -> Home {
    let home = version_1();
    fs::remove_file(home.path().join("settings.json")).unwrap();
    home
}

#[test]
fn a_full_disk_spoils_nothing_and_the_player_is_told_what_is_lost() {
    let home = used_home();
    let before = files_in(home.path());
    let mut pty = Pty::script(&home, "ulimit -f 0; exec $GAME play easy");
    win_easy(&mut pty).sees("Game not saved").send("ne\x03");
    assert_eq!(pty.sees("is lost: 1 finished game").status(), 1);
    assert_eq!(files_in(home.path()), before);
}

#[test]
fn a_resumed_game_that_is_won_on_a_full_disk_keeps_its_save() {
    let home = Home::new();
    assert_eq!(
        Pty::game(&home, "play easy")
            .sees("Dug 0/")
            .send("e\x03")
            .status(),
        0
    );
    let mut pty = Pty::script(&home, "ulimit -f 0; exec $GAME resume");
    win(pty.sees("Dug "), Grid::new(9, 9).unwrap(), 10);
    assert_eq!(pty.sees("Game not saved").send("\x03").status(), 1);
    Pty::game(&home, "resume").sees("Dug ");
}

#[test]
fn a_read_only_folder_loses_nothing_and_the_game_plays_on() {
    let home = used_home();
    let before = files_in(home.path());
    let set_mode = |mode| {
        [home.path(), &home.path().join("history.jsonl")]
            .map(|path| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap())
    };
    set_mode(0o555);
    // Root may write anywhere, unless it gives that right up.
    let unprivileged = if rustix::process::geteuid().is_root() {
        "setpriv --bounding-set -dac_override"
    } else {
        ""
    };
    win_easy(&mut Pty::script(
        &home,
        &format!("exec {unprivileged} $GAME play easy"),
    ))
    .sees("Game not saved");
    Pty::script(&home, &format!("exec {unprivileged} $GAME games")).sees("a9e0f9f1d53804ef");
    set_mode(0o755);
    assert_eq!(files_in(home.path()), before);
}

#[test]
fn a_game_that_is_killed_while_it_saves_leaves_whole_files() {
    let home = used_home();
    for round in 0..12 {
        let mut pty = Pty::game(&home, "resume");
        // Each pause saves, so the kill falls among hundreds of saves.
        let start = pty.sees("Dug").bytes.len();
        pty.send(&"qpp".repeat(300))
            .until_written(start + 700 * round)
            .signal(Signal::KILL)
            .status();
        assert_eq!(home.rows("saves JOIN saved_records USING (id)"), 2);
    }
}

#[test]
fn games_that_finish_in_many_processes_at_once_are_all_kept() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut pty = Pty::game(&home, "play easy");
                assert_eq!(win_easy(&mut pty).send("\x03").status(), 0);
            });
        }
    });
    assert_eq!(
        (
            home.run("scores --json").json().as_array().unwrap().len(),
            &home.run("stats --json").json()[0]["won"]
        ),
        (8, &8.into())
    );
    assert_eq!(home.run("export out").out, "Exported 8 games.\n");
}

#[test]
fn a_win_under_another_programs_lock_comes_in_once_that_is_gone() {
    let home = Home::new();
    assert_eq!(
        win_easy(&mut Pty::game(&home, "play easy"))
            .send("\x03")
            .status(),
        0
    );
    let other_program = home.database();
    other_program
        .execute_batch("BEGIN; CREATE TEMP TABLE t AS SELECT * FROM games")
        .unwrap();
    let mut pty = Pty::game(&home, "play easy");
    assert_eq!(win_easy(&mut pty).send("\x03").status(), 0);
    home.run("resume").fails(1, "no saved game");
    assert_eq!(
        home.run("scores --json").json().as_array().unwrap().len(),
        2
    );
    drop(other_program);
    assert_eq!(home.run("export out").out, "Exported 2 games.\n");
}

#[test]
fn a_write_that_fails_leaves_the_earlier_file_whole() {
    let home = used_home();
    home.run("export out");
    let out = home.path().join("out");
    for name in files_in(&out).keys() {
        home.write(&format!("out/{name}"), "earlier");
    }
    let before = files_in(&out);
    for command in [
        "export out",
        "convert code.txt --format text --output out/export.sqlite",
    ] {
        assert_eq!(
            Pty::script(&home, &format!("ulimit -f 0; exec $GAME {command}")).status(),
            1
        );
    }
    assert_eq!(files_in(&out), before);
}

#[test]
fn a_second_window_takes_the_game_over_and_the_first_says_so_with_no_key() {
    let home = Home::new();
    let mut first = Pty::game(&home, "play hard");
    begin(&mut first).until_true(|| home.rows("saves") == 1);
    let mut second = Pty::game(&home, "resume");
    second.sees("Mines 98");
    assert!(
        !first
            .sees("Another window")
            .screen()
            .contents()
            .contains("Mines")
    );
}
