//! The game as a job of a shell: stopped, continued and killed.

use rustix::process::Signal;
use vt100::MouseProtocolMode;

use crate::home::Home;
use crate::pty::Pty;
use crate::terminal::begin;

/// A shell that starts a game, and runs `then` when that has stopped and Enter is pressed.
fn shell(home: &Home, then: &str) -> Pty {
    let script = format!("set -m; $GAME play hard; echo 'in the shell'; read; {then}");
    let mut pty = Pty::script(home, &script);
    begin(&mut pty);
    pty
}

/// With a signal from outside, or else with Ctrl-Z.
fn stop(pty: &mut Pty, signal: Option<Signal>) -> &mut Pty {
    match signal {
        None => pty.send("\x1a"),
        Some(signal) => pty.signal_job(signal),
    }
    .sees("in the shell")
}

#[test]
fn a_stop_gives_the_terminal_back_and_fg_returns_to_a_paused_game() {
    for signal in [None, Some(Signal::TSTP)] {
        let home = Home::new();
        let mut pty = shell(&home, "fg");
        stop(&mut pty, signal).assert_restored();
        // A stopped game holds no lock.
        let no_lock = "BEGIN EXCLUSIVE; COMMIT";
        home.database().execute_batch(no_lock).unwrap();
        assert_eq!(home.rows("saves"), 1);
        pty.send("\n").sees("Paused").send("p").sees("Mines 98");
    }
}

const KILL: &str = "game=$(jobs -p); kill %1; while kill -0 $game; do sleep 0.01; done; echo gone";

#[test]
fn a_stopped_game_ends_at_the_first_kill() {
    for signal in [None, Some(Signal::TSTP)] {
        let home = Home::new();
        let mut pty = shell(&home, KILL);
        stop(&mut pty, signal).send("\n").sees("gone");
        pty.assert_restored();
        Pty::game(&home, "resume").sees("Mines 98");
    }
}

#[test]
fn a_game_that_was_stopped_without_warning_saves_and_ends_at_the_first_kill() {
    let home = Home::new();
    let mut pty = shell(&home, KILL);
    stop(&mut pty, Some(Signal::STOP)).send("\n").sees("gone");
    assert!(!pty.screen().alternate_screen());
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    Pty::game(&home, "resume").sees("Mines 98");
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_alone_until_fg() {
    let home = Home::new();
    let mut pty = shell(&home, "bg; echo ready; read line; echo got $line; read; fg");
    stop(&mut pty, None).send("\n");
    pty.sees("ready").send("this\n").sees("got this");
    pty.assert_restored();
    pty.send("\n").sees("Paused").send("p").sees("Mines 98");
}

#[test]
fn the_signal_for_a_read_in_the_background_does_not_stop_the_game() {
    let home = Home::new();
    let mut pty = shell(&home, "");
    pty.signal_job(Signal::TTIN).send("p").sees("Paused");
}

#[test]
fn with_no_shell_to_continue_it_ctrl_z_only_pauses() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    begin(&mut pty).send("\x1a").sees("Paused");
    pty.send("p").sees("Mines 98");
}
