use std::io::{Read, Write};
use std::sync::mpsc::RecvTimeoutError;

use minesweeper::board::{Grid, Pos, Position};
use minesweeper::solver::analyse;
use portable_pty::native_pty_system;
use rustix::process::{Pid, Signal, kill_process_group};

use crate::home::Home;
use crate::pty::{self, ATTRIBUTES, Pty};

const CYAN: vt100::Color = vt100::Color::Idx(6);

/// The character of a cell of the ASCII board, found from the top left corner of its wall.
fn glyph(screen: &vt100::Screen, pos: Pos) -> Option<char> {
    let rows: Vec<String> = screen.rows(0, 80).collect();
    let (top, left) = rows
        .iter()
        .enumerate()
        .find_map(|(row, text)| Some((row, text.find("# #")?)))?;
    rows[top + 1 + usize::from(pos.y)]
        .chars()
        .nth(left + 2 + 2 * usize::from(pos.x))
}

/// Wins by keys alone, knowing only what the screen shows.
pub fn win(pty: &mut Pty, grid: Grid, mines: u32) {
    let (mut cursor, mut safe) = (grid.centre(), vec![grid.centre()]);
    let has_won = |screen: &vt100::Screen| screen.contents().contains("You win");
    while let Some(pos) = safe.pop().filter(|_| !has_won(pty.screen())) {
        if glyph(pty.screen(), pos) == Some('.') {
            let steps = |key: &str, from: u16, to: u16| key.repeat(to.saturating_sub(from).into());
            let walk = [
                steps("d", cursor.x, pos.x),
                steps("a", pos.x, cursor.x),
                steps("s", cursor.y, pos.y),
                steps("w", pos.y, cursor.y),
            ];
            pty.send(&(walk.concat() + "e"))
                .until(|screen| has_won(screen) || glyph(screen, pos) != Some('.'));
            cursor = pos;
        }
        if safe.is_empty() && !has_won(pty.screen()) {
            let number = |pos| {
                glyph(pty.screen(), pos).and_then(|glyph| {
                    if glyph == ' ' {
                        Some(0)
                    } else {
                        glyph.to_digit(10)
                    }
                })
            };
            safe = analyse(&Position::new(grid, mines, |pos| {
                number(pos).map(|number| number as u8)
            }))
            .unwrap()
            .safe()
            .collect();
        }
    }
    pty.sees("You win");
}

#[test]
fn a_hard_game_won_by_keys_is_listed_after_a_restart() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "");
    pty.sees("Start Game")
        .send("\r")
        .sees("Easy")
        .send("ss\r")
        .sees("Dug 0/381");
    win(&mut pty, Grid::new(30, 16).unwrap(), 99);
    pty.sees("What name")
        .send("\x1b")
        .sees("N new")
        .sees("Rank 1 in Hard")
        .send("\x1b")
        .sees("Start Game")
        .send("w\r");
    assert_eq!(pty.status(), 0);
    pty.assert_restored();

    Pty::game(&home, "")
        .sees("Start Game")
        .send("s\r")
        .sees("guest");
    let score = &home.run("scores --json").json()[0];
    assert_eq!(
        (&score["table"], &score["rank"], &score["name"]),
        (&"hard".into(), &1.into(), &"guest".into())
    );
    assert_eq!(home.run("stats --json").json()[0]["best_ms"], score["ms"]);
}

/// Flags a cell, and digs beside it.
const BEGINNING: &str = "qde";

fn has_begun(screen: &vt100::Screen) -> bool {
    screen.contents().contains("Mines 98") && !screen.contents().contains("Dug 0/")
}

pub fn begin(pty: &mut Pty) -> &mut Pty {
    pty.sees("Dug 0/").send(BEGINNING).until(has_begun)
}

#[test]
fn ctrl_c_and_signals_save_the_game_and_restore_the_terminal() {
    for signal in [
        None,
        Some(Signal::TERM),
        Some(Signal::HUP),
        Some(Signal::INT),
    ] {
        let home = Home::new();
        let mut pty = Pty::game(&home, "play hard");
        match signal {
            None => begin(&mut pty).send("\x03"),
            Some(signal) => begin(&mut pty).signal(signal),
        };
        assert_eq!(pty.status(), 0);
        pty.assert_restored();
        Pty::game(&home, "resume")
            .sees("Mines 98")
            .send("aq")
            .sees("Mines 99");
    }
}

#[test]
fn a_hang_up_ends_the_process_and_saves_even_with_no_signal() {
    // A shell that ignores the signal leads the session, so the game is sent none.
    for script in [
        "exec $GAME play hard",
        "trap '' HUP; $GAME play hard; exit $?",
    ] {
        let home = Home::new();
        let pair = native_pty_system().openpty(pty::size(80, 24)).unwrap();
        let mut child = pair
            .slave
            .spawn_command(pty::command(&home, "bash", &["-c", script]))
            .unwrap();
        let (mut reader, mut writer) = (
            pair.master.try_clone_reader().unwrap(),
            pair.master.take_writer().unwrap(),
        );
        // This test reads and waits by itself, so something else must end it if it fails.
        let (finished, waiting) = std::sync::mpsc::channel::<()>();
        let group = Pid::from_raw(child.process_id().unwrap() as i32).unwrap();
        std::thread::spawn(move || {
            (waiting.recv_timeout(pty::PATIENCE) == Err(RecvTimeoutError::Timeout))
                .then(|| kill_process_group(group, Signal::KILL))
        });
        drop(pair.slave);
        let mut parser = vt100::Parser::new(24, 80, 0);
        let mut read_until = |holds: fn(&vt100::Screen) -> bool| {
            while !holds(parser.screen()) {
                let mut byte = [0];
                assert!(
                    reader.read_exact(&mut byte).is_ok(),
                    "{}",
                    parser.screen().contents()
                );
                parser.process(&byte);
            }
        };
        read_until(|screen| screen.contents().contains("Dug 0/"));
        writer.write_all(BEGINNING.as_bytes()).unwrap();
        read_until(has_begun);
        drop((reader, writer, pair.master));
        assert!(child.wait().unwrap().success(), "{script}");
        drop(finished);
        Pty::game(&home, "resume").sees("Mines 98");
    }
}

#[test]
fn a_terminal_that_stops_reading_does_not_stop_the_game_from_saving_and_ending() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP)] {
        let home = Home::new();
        let mut pty = Pty::game(&home, "play hard");
        begin(&mut pty).freeze().send("\x0c");
        // The next frame cannot be written. A save shows that the game has gone on all the same.
        pty.send("aq")
            .until_true(|| home.rows("saves WHERE state ->> 'clicks' = 3") == 1);
        match signal {
            None => pty.send("\x03"),
            Some(signal) => pty.signal(signal),
        };
        assert_eq!(pty.status(), 0);
        Pty::game(&home, "resume").sees("Mines 99");
    }
}

#[test]
fn resizing_redraws_at_once() {
    let home = Home::new();
    begin(&mut Pty::game(&home, "play hard"))
        .resize(20, 5)
        .sees("30x12")
        .resize(100, 30)
        .sees("Mines 98");
}

#[test]
fn the_clock_ticks_with_no_key() {
    begin(&mut Pty::game(&Home::new(), "play hard"))
        .until(|screen| screen.contents().contains(" 0:0") && !screen.contents().contains("0:00"));
}

#[test]
fn a_cursor_move_costs_few_bytes_on_any_board() {
    for size in ["hard", "1000x1000/200000"] {
        let home = Home::new();
        let mut pty = Pty::game(&home, &format!("play {size}"));
        let cursor = |screen: &vt100::Screen| {
            (0..24 * 80).rfind(|at| screen.cell(at / 80, at % 80).unwrap().bgcolor() == CYAN)
        };
        pty.sees("help");
        let (before, bytes) = (cursor(pty.screen()).unwrap(), pty.bytes.len());
        pty.send("d").until(|screen| {
            cursor(screen) == Some(before + 2)
                && screen.cursor_position() == (before / 80, before % 80 + 1)
        });
        assert!(pty.bytes.len() - bytes <= 80);
    }
}

#[test]
fn a_cursor_move_costs_at_most_300_bytes_with_large_cells() {
    for (size, columns, rows) in [("easy", 8, 4), ("evil", 4, 2), ("hard", 4, 2)] {
        let home = Home::new();
        let mut pty = Pty::script(
            &home,
            &format!("read; LC_ALL=C.UTF-8 TERM=xterm-256color exec $GAME play {size} --seed 1"),
        );
        let cursor = |screen: &vt100::Screen| {
            (0..50 * 200).find(|at| {
                screen.cell(at / 200, at % 200).unwrap().bgcolor() == vt100::Color::Idx(44)
            })
        };
        pty.resize(200, 50).send("\n").sees("help").send("e");
        let first = pty
            .until(|screen| !screen.contents().contains(" 0/"))
            .screen()
            .clone();
        let mut at = cursor(&first).unwrap();
        for (key, step) in [("d", columns), ("s", 200 * rows)]
            .into_iter()
            .cycle()
            .take(8)
        {
            let bytes = pty.bytes.len();
            at += step;
            pty.send(key).until(|screen| cursor(screen) == Some(at));
            assert!(
                pty.bytes.len() - bytes <= 300,
                "{size}: {}",
                pty.bytes.len() - bytes
            );
        }
    }
}

#[test]
fn the_terminal_is_asked_for_its_background_and_its_answer_is_no_key() {
    for (colour, is_light) in [("eeee/eeee/eeee", true), ("1e1e/1e1e/2e2e", false)] {
        let home = Home::new();
        let mut pty = Pty::script(&home, "TERM=xterm-256color exec $GAME play easy");
        pty.answers = format!("\x1b]11;rgb:{colour}\x1b\\{ATTRIBUTES}");
        let screen = pty
            .sees("help")
            .send("qdq")
            .sees("Mines 8   Dug 0/71")
            .screen();
        let is_pale = |x| screen.cell(10, x).unwrap().bgcolor() == vt100::Color::Idx(110);
        assert_eq!((0..80).any(is_pale), is_light);
    }
}

#[test]
fn boards_print_in_colour_on_a_terminal_unless_no_color_is_set() {
    let home = Home::new();
    home.write("board.txt", "*..\n..S\n");
    for (script, coloured) in [
        ("$GAME check board.txt", true),
        ("NO_COLOR=1 $GAME check board.txt", false),
    ] {
        let mut pty = Pty::script(&home, script);
        assert_eq!((pty.status(), pty.bytes.contains(&0x1b)), (0, coloured));
    }
}

#[test]
fn binary_output_to_a_terminal_is_refused() {
    let mut pty = Pty::game(&Home::new(), "convert daily --format mbf");
    assert_eq!(pty.sees("binary").status(), 1);
}

#[test]
fn a_board_can_be_piped_in_and_its_code_copied() {
    let home = Home::new();
    let mut pty = Pty::script(&home, "printf '*..S\\n.*.S\\n' | $GAME play -");
    pty.sees("uncovers")
        .send("e")
        .sees("Dug 4/6")
        .send("\x1b[He")
        .sees("Game over")
        .send("c")
        .sees("Sent to the clipboard")
        .sees("ms1skt2713ea31");
    assert!(String::from_utf8_lossy(&pty.bytes).contains("\x1b]52;c;bXMxc2t0MjcxM2VhMzE="));
}

#[test]
fn long_runs_show_progress_on_a_terminal() {
    let home = Home::new();
    Pty::game(&home, "autoplay hard --games 100000000 --jobs 1").sees("/100000000 games");
    Pty::script(
        &home,
        "exec $GAME generate hard --count 100000000 > /dev/null",
    )
    .sees("/100000000 boards");
}

#[test]
fn a_dumb_terminal_gets_an_error_in_place_of_a_screen_and_never_an_escape() {
    let home = Home::new();
    home.write("board.txt", "*..\n..S\n");
    for args in ["", "play", "play board.txt", "2048", "breakout"] {
        let mut pty = Pty::script(&home, &format!("TERM=dumb exec $GAME {args}"));
        assert_eq!(pty.sees("TERM").status(), 1);
        let lines = String::from_utf8_lossy(&pty.bytes).lines().count();
        assert_eq!((lines, pty.bytes.contains(&0x1b)), (1, false));
    }
    let mut pty = Pty::script(&home, "TERM=dumb exec $GAME check board.txt");
    assert_eq!((pty.status(), pty.bytes.contains(&0x1b)), (0, false));
}

#[test]
fn a_locale_gets_unicode_unless_it_names_another_encoding() {
    for (locale, is_unicode) in [
        ("en_IN", true),
        ("sr_RS@latin", true),
        ("en_GB.utf8", true),
        ("POSIX", false),
        ("de_DE@euro", false),
        ("ru_RU.KOI8-R", false),
    ] {
        let home = Home::new();
        let script = format!("exec env -u LC_ALL -u LC_CTYPE LANG={locale} $GAME play easy");
        let shown = Pty::script(&home, &script).sees("help").screen().contents();
        assert_eq!(!shown.is_ascii(), is_unicode, "{locale}");
    }
}

#[test]
fn a_terminal_that_draws_symbols_wide_gets_none() {
    // The answer is where the cursor stands after three symbols.
    for (answer, is_wide) in [("\x1b[2;4R", false), ("\x1b[2;7R", true)] {
        let home = Home::new();
        home.write("settings.json", r#"{"glyphs": "unicode", "name": "é山"}"#);
        let mut pty = Pty::game(&home, "play hard");
        pty.answers = format!("{answer}{ATTRIBUTES}");
        assert!(pty.sees("help").has_written("\x1b[6n"));
        let shown = begin(&mut pty).screen().contents();
        assert_eq!(shown.is_ascii(), is_wide, "{shown}");
        pty.send("pwe").sees("Start Game").send("www");
        pty.send("e").sees(if is_wide { "?山" } else { "é山" });
    }
}

#[test]
fn losing_the_focus_pauses_and_the_shell_gets_no_reports_of_it() {
    let home = Home::new();
    let mut pty = Pty::game(&home, "play hard");
    assert!(begin(&mut pty).has_written("\x1b[?1004h"));
    assert_eq!(pty.send("\x1b[O").sees("Paused").send("\x03").status(), 0);
    assert!(pty.has_written("\x1b[?1004l"));
}
