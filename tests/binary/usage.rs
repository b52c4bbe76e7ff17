//! The help, and the messages for arguments that are wrong.

use crate::home::Home;

#[test]
fn each_message_says_what_would_do() {
    let home = Home::new();
    for (arguments, status, message) in [
        ("hard", 2, "run `minesweeper play hard`"),
        ("20x10/30", 2, "run `minesweeper play 20x10/30`"),
        ("scroes", 2, "'scores'"),
        ("play hrad", 2, "called \"hrad\"; did you mean hard?"),
        ("play xyzzy", 2, "a size is easy"),
        ("2048 --size 9", 2, "give a whole number from 3 to 8"),
        ("autoplay easy --games 0", 2, "a whole number from 1 up"),
        ("autoplay easy --jobs 0", 2, "from 1 to 1024"),
        ("generate easy --seed x", 2, "a whole number from 0 up"),
        ("breakout --levels absent", 1, "no such file or folder"),
        (
            "convert daily --format text --output absent/x",
            1,
            "no such file or folder",
        ),
    ] {
        home.run(arguments).fails(status, message);
    }
    home.write("file", "x");
    let run = home.run("export file/x");
    assert!(
        run.err.contains("file") && !run.err.contains("os error"),
        "{}",
        run.err
    );
}

#[test]
fn an_argument_stays_text_in_a_message() {
    let home = Home::new();
    for arguments in [
        "review a {}",
        "{}",
        "generate {}",
        "play --{}",
        "play {}",
        "2048 --size {}",
        "import {}",
    ] {
        let error = home
            .run(&arguments.replace("{}", "\x1b]0;x\x07\u{202e}"))
            .err;
        assert!(
            error.contains("?]0;x??") && !error.contains(['\x1b', '\x07', '\u{202e}']),
            "{error:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_setting_stays_text_in_its_notice() {
    let home = Home::new();
    home.write("settings.json", r#"{"theme": "a\u202eb"}"#);
    let mut pty = crate::pty::Pty::game(&home, "");
    pty.sees("\"a?b\"");
    assert!(!String::from_utf8_lossy(&pty.bytes).contains('\u{202e}'));
}

#[test]
fn help_is_grouped_and_wrapped() {
    let home = Home::new();
    let help = home.run("--help").out;
    let place = |words: &str| help.find(words).unwrap();
    let order = ["For players:", "  race ", "For tinkerers:", "  generate "].map(place);
    assert!(order.is_sorted());
    let lists = &help[place("For players:")..place("Options:")];
    for line in lists.lines().filter(|line| line.starts_with("  ")) {
        let command = line.split_whitespace().next().unwrap();
        let own = home.run(&format!("{command} --help")).out;
        assert!(
            own.contains("Usage") && own.lines().all(|line| line.chars().count() <= 80),
            "{own}"
        );
    }
}

#[test]
fn generate_writes_every_format_that_it_offers() {
    let home = Home::new();
    let error = home.run("generate easy --format evf").err;
    let (_, offered) = error.split_once("possible values: ").unwrap();
    for format in offered.split(']').next().unwrap().split(", ") {
        let run = home.run(&format!("generate easy --format {format}"));
        assert!(run.err.is_empty() && !run.out.is_empty(), "{format}");
    }
}
