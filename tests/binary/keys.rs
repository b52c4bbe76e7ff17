//! Keys as terminals send them, whole or cut short.

use crate::home::Home;
use crate::pty::{ATTRIBUTES, Pty};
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

#[test]
fn no_jumble_of_sequences_keeps_ctrl_c_from_quitting() {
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
fn a_key_with_a_modifier_that_is_not_bound_does_nothing() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    // E with Super, Hyper and Meta, and Enter with Super, Ctrl and Alt.
    let keys = "\x1b[101;9u\x1b[101;17u\x1b[101;33u\x1b[13;9u\x1b[13;5u\x1b\r";
    pty.sees("Mines 99")
        .send(keys)
        .send("q")
        .sees("Mines 98   Dug 0/");
}

#[test]
fn a_silent_terminal_starts_and_its_late_answers_play_no_move() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    pty.answers.clear();
    pty.sees("Mines 99");
    pty.send(
        "\x1b]11;rgb:eeee/eeee/eeee\x1b\\\x1b]11;rgb:ee/ee/ee\x07\x1b[2;4R\x1b_Gi=31;OK\x1b\\",
    );
    pty.send("\x1bP>|Konsole 22.12.3\x1b\\\x1b[6;19;10t\x1b[?62;22c");
    pty.send("q").sees("Mines 98   Dug 0/");
}

#[test]
fn keys_typed_before_the_start_are_played() {
    let home = Home::new();
    let mut pty = Pty::script(&home, "echo ready; read; exec $GAME");
    pty.sees("ready").send("\n\r\rq").sees("Mines 9 ");
}

#[test]
fn mouse_reports_on_their_way_at_the_exit_do_not_reach_the_shell() {
    let home = Home::new();
    let mut pty = Pty::script(
        &home,
        "set -m; $GAME play hard; echo gone; read line; echo \"got <$line>\"",
    );
    pty.sees("Mines 99");
    // A slow link delivers them only just before the answer to the last question.
    pty.answers = format!("\x1b[<35;10;10M\x1b[<35;11;10M{ATTRIBUTES}");
    pty.send("\x03")
        .sees("gone")
        .send("typed\n")
        .sees("got <typed>");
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
fn escape_counts_with_a_letter_in_the_same_read() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    pty.sees("Mines 99").send("\x1beq").sees("Mines 98");
    pty.send("\x1bw\r").sees("Start Game");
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
