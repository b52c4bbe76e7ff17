//! What is stored survives whatever happens to the process and the disk.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use minesweeper::board::Grid;
use rustix::process::Signal;

use crate::home::Home;
use crate::pty::Pty;
use crate::stored::version_1;
use crate::terminal::win;

/// Every file that holds something of the player's.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = [folder, &folder.join("replays")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
        .collect::<Vec<_>>();
    let kept = paths
        .into_iter()
        .filter(|path| path.is_file() && !path.ends_with(".lock"));
    kept.map(|path| (path.display().to_string(), fs::read(path).unwrap()))
        .collect()
}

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
fn a_full_disk_loses_nothing_and_the_player_is_told() {
    let home = used_home();
    let before = files(home.path());
    let mut pty = Pty::script(&home, "ulimit -f 0; exec $GAME play easy");
    win_easy(&mut pty).sees("Score not saved").send("ne\x03");
    assert_eq!(pty.sees("Game not saved").status(), 0);
    assert_eq!(files(home.path()), before);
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
    assert_eq!(pty.sees("Score not saved").send("\x03").status(), 0);
    Pty::game(&home, "resume").sees("Dug ");
}

#[test]
fn a_read_only_folder_loses_nothing_and_the_game_plays_on() {
    let home = used_home();
    let before = files(home.path());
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
    .sees("Score not saved");
    set_mode(0o755);
    assert_eq!(files(home.path()), before);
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
        let saved: serde_json::Value =
            serde_json::from_slice(&fs::read(home.path().join("saved.json")).unwrap()).unwrap();
        assert_eq!(saved["games"].as_array().unwrap().len(), 2);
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
    assert_eq!(
        fs::read_dir(home.path().join("replays")).unwrap().count(),
        8
    );
}
