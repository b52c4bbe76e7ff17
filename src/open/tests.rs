use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;

use super::*;
use crate::testing::{layout, seeded};

const TEXT: &str = ".*..\n...*\n";

fn opened(typed: &str) -> Result<Content, String> {
    text_or_path(typed, Files::Regular).map_err(|error| error.to_string())
}

fn the_board() -> Result<Content, String> {
    Ok(Content::Board(layout(&[".*..", "...*"])))
}

#[track_caller]
fn assert_refused(typed: &str, expected: &str) {
    let result = opened(typed);
    assert!(
        result
            .as_ref()
            .is_err_and(|message| message.contains(expected)),
        "{typed:?} gave {result:?}"
    );
}

#[test]
fn pasted_content_is_read_as_it_is() {
    let code = formats::code::write(&layout(&[".*..", "...*"]));
    for typed in [
        &format!(" {code}\n"),
        &format!("`{code}`"),
        "https://example.org/?b=42&m=84",
        "4x2:u41",
        "04 02 00 02 01 00 03 01",
        r#"{"rows":[".*..","...*"]}"#,
        ".*..\r...*",
        "```\r\n1*21\r\n112*\r\n```\r\n",
    ] {
        assert_eq!(opened(typed), the_board(), "{typed}");
    }
}

#[test]
fn what_is_not_opened_has_its_true_cause() {
    assert_refused(" \n", "nothing to open");
    assert_refused("ms1abcdef", "typo");
    assert_refused("ms1abcdef.txt", "ms1abcdef.txt: there is no such file");
    assert_refused("https://example.org/?b=42&m=8", "2 digits");
    assert_refused("https://minesweeper.online/game/1", "only a game's number");
    assert_refused("*..\r..", "line 2: ");
    assert_refused(".*.. ...*", "no such file");
    assert_refused("\u{1b}[31m", "?[31m: ");
    assert!(opened(&"long ".repeat(1000)).unwrap_err().len() < 300);
}

#[cfg(unix)]
#[test]
fn a_dropped_file_is_found_under_what_the_terminal_added() {
    let folder = tempfile::tempdir().unwrap();
    let at = folder.path().display();
    fs::write(folder.path().join("Zoë's 100% (best).txt"), TEXT).unwrap();
    for typed in [
        format!("{at}/Zoë's 100% (best).txt"),
        format!(r"{at}/Zoë\'s\ 100%\ \(best\).txt "),
        format!(r"'{at}/Zoë'\''s 100% (best).txt' "),
        format!("\"{at}/Zoë's 100% (best).txt\""),
        format!("& '{at}/Zoë's 100% (best).txt'"),
        format!("file://{at}/Zo%C3%AB's%20100%25%20(best).txt\r\n"),
        format!("'file://localhost{at}/Zo%C3%AB%27s%20100%25%20(best).txt'"),
    ] {
        assert_eq!(opened(&typed), the_board(), "{typed}");
    }
    assert_refused(
        &format!("file://elsewhere{at}/Zoë's 100% (best).txt"),
        "no such file",
    );
    assert_refused(
        &format!(r"{at}/no\ file"),
        &format!("{at}/no file: there is no such file"),
    );
    fs::write(folder.path().join("other"), TEXT).unwrap();
    for separator in [" ", "\n"] {
        assert_refused(
            &format!("'{at}/other'{separator}'{at}/other'"),
            "several files",
        );
    }
}

#[test]
fn a_tilde_is_the_home_folder_and_windows_backslashes_stay() {
    let spellings = |typed| paths::spellings(typed, Some(Path::new("/home/ada")));
    assert!(spellings("'~/a b'").contains(&PathBuf::from("/home/ada/a b")));
    assert!(
        spellings("~bob/a")
            .iter()
            .all(|path| !path.starts_with("/home"))
    );
    assert!(spellings(r#""C:\My games\\a.avf""#).contains(&PathBuf::from(r"C:\My games\\a.avf")));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name).display().to_string()
    };
    assert_refused(
        &file("game.MVR", &[200, 1, 2, 3]),
        "game.MVR: this is an MVR replay",
    );
    assert_refused(
        &file("old.mvf", &[0, 8, 8, 1]),
        "old.mvf: this is an MVF replay",
    );
    assert_eq!(opened(&file("misnamed.mvr", TEXT.as_bytes())), the_board());
    assert_refused(&file("empty", b""), "empty: the file is empty");
    assert_refused(&folder.path().display().to_string(), "this is a folder");
    assert!(
        read_to_limit(std::io::repeat(0))
            .unwrap_err()
            .to_string()
            .contains("32 MB")
    );
}

#[cfg(unix)]
#[test]
fn the_game_never_waits_on_a_pipe_a_device_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for path in [pipe.to_str().unwrap(), "/dev/null", "/dev/stdin"] {
        assert_refused(path, "a pipe or a device");
    }
    assert_refused("-", "no such file");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn quoting_a_path_round_trips(path in r#"[a-c '"\\$é(]{1,12}"#) {
        let escaped: String = path.chars().flat_map(|character| ['\\', character]).collect();
        let single = format!("'{}'", path.replace('\'', r"'\''"));
        let double = format!("\"{}\"", path.replace('\\', r"\\").replace('"', "\\\""));
        for quoted in [escaped, single, double] {
            prop_assert_eq!(paths::shell_words(&quoted), [path.as_str()]);
        }
    }

    #[test]
    fn nothing_typed_panics_or_reaches_the_terminal(typed in r#"(file:|b=|ms1|```|[%&'"\\~ \r\n\x00\x1b*.1é:#]){0,12}"#) {
        prop_assert!(!opened(&typed).is_err_and(|message| message.contains(char::is_control)));
    }
}
