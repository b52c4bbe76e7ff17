//! A race from one data folder to another.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::home::Home;
use crate::pty::Pty;

/// From the start cell, these keys dig its three safe cells.
const BOARD: &str = "S.*.\n....\n";
const KEYS: &str = "ddsedewe";

fn clipboard(pty: &Pty) -> Option<String> {
    let written = String::from_utf8_lossy(&pty.bytes);
    let (_, text) = written.split_once("\x1b]52;c;")?;
    let (text, _) = text.split_once(['\x07', '\x1b'])?;
    String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok()
}

fn last_ms(home: &Home) -> u64 {
    home.run("games --json").json()[0]["ms"].as_u64().unwrap()
}

#[test]
fn a_win_is_raced_from_another_folder_by_its_code_alone() {
    let (ada, bob) = (Home::new(), Home::new());
    ada.write("settings.json", r#"{"name": "Ada"}"#);
    let board = ada.write("board.txt", BOARD);
    let mut game = Pty::game(&ada, &format!("play {}", board.display()));
    game.sees("uncovers")
        .send("e")
        .sees("0:01")
        .send(KEYS)
        .sees("You win");
    game.send("c").until_all(|pty| clipboard(pty).is_some());
    let line = clipboard(&game).unwrap();
    game.send("\x03").status();
    let code = line.split(' ').next_back().unwrap();
    assert_eq!(ada.run("convert game:last --format race").out.trim(), code);
    assert_eq!(bob.run(&format!("convert {line} --format text")).out, BOARD);

    let mut race = Pty::game(&bob, &format!("race {code}"));
    race.sees("Race Ada")
        .send("e")
        .sees("Dug 4/7")
        .send(KEYS)
        .sees("You win");
    race.until_true(|| bob.run("games --json").json()[0].is_object());
    let lead = (last_ms(&ada) / 10).abs_diff(last_ms(&bob) / 10);
    race.sees(&format!("by {}.{:02} s", lead / 100, lead % 100));
    assert_eq!(bob.run("games --json").json()[0]["ranked"], false);
}

#[test]
fn what_cannot_be_raced_says_why() {
    let home = Home::new();
    home.pipe(BOARD, "race -").fails(1, "nobody to race");
    home.pipe(BOARD, "convert - --format race")
        .fails(1, "no moves");
    home.run("race mr1abcdefgh")
        .fails(1, "typo or is cut short");
    home.run("play daily:9999-01-01").fails(2, "has not come");
}
