use super::*;
use crate::input::{Action, Direction, Key};

fn settings_from(bytes: impl AsRef<[u8]>) -> (Settings, String) {
    let (store, home) = store();
    fs::write(home.path().join("settings.json"), bytes).unwrap();
    (store.settings().unwrap(), store.take_notices().concat())
}

#[test]
fn settings_read_the_same_however_they_were_typed() {
    let text = "{\n\"theme\": \"high contrast\",\n\"mouse\": false,\n\"keys\": {\"up\": [\"z\"], \"left\": [\"q\"], \"flag\": [\"a\"]}\n}\n";
    let (expected, _) = settings_from(text);
    assert_eq!(
        (expected.theme, expected.mouse),
        (ThemeChoice::HighContrast, false)
    );
    assert_eq!(
        expected.keymap.action(Key::named("q").unwrap()),
        Some(Action::Step(Direction::Left))
    );
    for variant in text_variants(text) {
        assert_eq!(settings_from(variant), (expected.clone(), String::new()));
    }
    assert_eq!(
        settings_from(r#"{"Theme": "No-Color", "NAME": "Zoë \"Z\" Li"}"#)
            .0
            .name
            .as_str(),
        "Zoë \"Z\" Li"
    );
}

#[test]
fn a_mistake_in_the_settings_is_named_and_never_written_over() {
    let mistakes = [
        ("{\n\"name\": \"a\"\n\"mouse\": true}", "line 3"),
        (r#"{"theme": "pink"}"#, "\"theme\""),
        (r#"{"nmae": "a"}"#, "\"nmae\""),
        (r#"{"keys": {"fly": ["x"]}}"#, "\"fly\""),
        (r#"{"keys": {"up": ["banana"]}}"#, "\"banana\""),
        (r#"{"keys": {"up": ["x"], "down": ["X"]}}"#, "two actions"),
        (r#"{"unbind": ["esc"]}"#, "\"back\""),
        (r#"{"unbind": ["x"], "keys": {"up": "x"}}"#, "also under"),
        (r#"{"keys": {"flag": ["esc"]}}"#, "\"back\""),
    ];
    for (text, named) in mistakes {
        let (store, home) = store();
        let path = home.path().join("settings.json");
        fs::write(&path, text).unwrap();
        assert!(store.settings().unwrap().keymap.key(Action::Back).is_some());
        assert!(store.take_notices().concat().contains(named), "{text}");
        assert!(matches!(
            store.change_settings(|settings| settings.mouse = false),
            Err(StoreError::SettingsMistake)
        ));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_name_cannot_command_the_terminal() {
    assert_eq!(
        settings_from(r#"{"name": "a\u001b[2J\u202eb"}"#)
            .0
            .name
            .as_str(),
        "a?[2J?b"
    );
}
