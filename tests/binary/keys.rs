//! Keys as terminals send them, whole or cut short.

use crate::home::Home;
use crate::pty::Pty;
use crate::terminal::begin;

const UNFINISHED: [&str; 6] = [
    "\x1b[200~abc",
    "\x1b[1",
    "\x1b[<0;5",
    "\x1b[?1",
    "\x1bO",
    "\x1b]11;rgb:ee",
];

#[test]
fn ctrl_c_quits_after_anything_unfinished() {
    for unfinished in UNFINISHED {
        let home = Home::new();
        let mut pty = Pty::game(&home, "play hard");
        assert_eq!(begin(&mut pty).send(unfinished).send("\x03").status(), 0);
        Pty::game(&home, "resume").sees("Mines 98");
    }
}

/// Whatever gets through must leave crossterm's parser ready for the next key.
#[test]
fn no_jumble_of_sequences_leaves_the_keys_dead() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "breakout");
    pty.sees("Lives 3");
    for start in [
        "[", "[1", "[1;", "[;", "[<", "[<0;0;0", "[?", "[>", "[[", "[M", "O", "[0;0", "[200",
    ] {
        for last in ' '..='~' {
            // Ctrl-A has no action, and cuts short whatever is unfinished.
            pty.send(&format!("\x1b{start}{last}\x01"));
        }
    }
    assert_eq!(pty.send("\x03").status(), 0);
}

#[test]
fn a_paste_with_no_end_is_ended_by_silence() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "");
    pty.sees("Start Game").send("\x1b[200~abc").sees("> abc");
    pty.send("\x1b").sees("Start Game");
}

#[test]
fn a_resize_is_seen_after_a_key_that_means_nothing() {
    for key in ["\x1b[E"].into_iter().chain(UNFINISHED) {
        let home = Home::new();
        // With no clock running, only the resize can bring a frame.
        let mut pty = Pty::game(&home, "play hard");
        pty.sees("Mines 99").send(key).until_read();
        pty.resize(20, 5).sees("30x12");
    }
}

#[test]
fn alt_with_an_arrow_is_no_escape() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    pty.sees("Mines 99").send("\x1b[1;3Dq").sees("Mines 98");
}

#[test]
fn escape_counts_whatever_comes_in_the_same_read() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    pty.sees("Mines 99").send("\x1b\x1bq").sees("Mines 98");
    pty.send("\x1beq").sees("Mines 99");
    pty.send("\x1b\x1b[A\r").sees("Start Game");
}

#[test]
fn a_click_at_column_zero_does_not_stop_the_keys() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    pty.sees("Mines 99").send("\x1b[<0;0;0mq").sees("Mines 98");
}

#[test]
fn under_the_kitty_protocol_alt_alone_does_nothing() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "breakout");
    pty.sees("Lives 3").send("\x1b[57443;3u+").sees("Lives 4");
}

#[test]
fn under_the_kitty_protocol_ctrl_c_quits_in_any_alphabet() {
    for letter in ['c', 'с', 'ב', 'ؤ'] {
        let home = Home::new();
        let ctrl_c = format!("\x1b[{}::99;5u", u32::from(letter));
        let mut pty = Pty::game(&home, "breakout");
        assert_eq!(pty.sees("Lives 3").send(&ctrl_c).status(), 0);
    }
}

/// As under `su -c`.
#[cfg(target_os = "linux")]
#[test]
fn keys_work_in_a_process_that_has_no_terminal_of_its_own() {
    let home = Home::new();
    let mut pty = Pty::script(&home, "setsid --wait $GAME play hard; exit $?");
    assert_eq!(begin(&mut pty).send("\x03").status(), 0);
    pty.assert_restored();
}
