//! `settings.json`, which may be typed by hand.

use serde_json::{Map, Value, json};

use super::settings::SWITCH;
use super::{SETTINGS, Setting, Settings, Store, StoreError};
use crate::formats::{FormatError, text};
use crate::input::{Action, Binding, Key, Keymap};

pub(super) const FILE: &str = "settings.json";
/// A file that was typed may have no version, so every version reads all earlier spellings.
const VERSION: u64 = 1;

/// A word without what people vary: letter case, joining marks and the spelling of "colour".
fn plain(word: &str) -> String {
    word.to_lowercase()
        .replace([' ', '-', '_'], "")
        .replace("color", "colour")
}

/// The place of `value` among those of `setting`.
fn choice(value: &Value, setting: &Setting) -> Result<usize, String> {
    let word = plain(value.to_string().trim_matches('"'));
    match word.as_str() {
        "true" | "on" | "yes" | "1" if setting.values == SWITCH => Ok(1),
        "false" | "off" | "no" | "0" if setting.values == SWITCH => Ok(0),
        _ if setting.values == SWITCH => Err(format!("{value} is not true or false")),
        _ => {
            let place = setting.values.iter().position(|name| plain(name) == word);
            place.ok_or_else(|| format!("{value} is not one of {}", setting.values.join(", ")))
        }
    }
}

/// Reads what it can of a file, and keeps a list of its mistakes.
#[derive(Default)]
pub(super) struct SettingsReader {
    pub settings: Settings,
    own_keys: Vec<(Key, Action)>,
    unbound: Vec<Key>,
    mistakes: Vec<String>,
}

impl SettingsReader {
    fn of(text: &str) -> Result<Self, StoreError> {
        let mut reading = Self::default();
        if text.trim().is_empty() {
            return Ok(reading);
        }
        match serde_json::from_str::<Map<String, Value>>(&lower_case_outside_strings(text)) {
            Ok(entries) if entries.get("version").and_then(Value::as_u64) > Some(VERSION) => {
                return Err(StoreError::Newer(FILE));
            }
            Ok(entries) => {
                for (key, value) in &entries {
                    if let Err(problem) = reading.set(key, value) {
                        reading.mistakes.push(format!("\"{key}\": {problem}"));
                    }
                }
            }
            Err(error) => reading.mistakes.push(format!(
                "{} (the file is plain JSON, with no comments)",
                FormatError::from(error)
            )),
        }
        reading.make_keymap();
        Ok(reading)
    }

    fn make_keymap(&mut self) {
        if let Some((key, _)) = self
            .own_keys
            .iter()
            .find(|(key, _)| self.unbound.contains(key))
        {
            self.mistakes
                .push(format!("\"unbind\": {key} is also under \"keys\""));
        }
        match Keymap::with(self.own_keys.iter().copied(), self.unbound.clone()) {
            Ok(keymap) => self.settings.keymap = keymap,
            Err(stranded) => self
                .mistakes
                .push(format!("\"keys\" and \"unbind\": {stranded}")),
        }
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match plain(key).as_str() {
            "version" => {}
            "name" => {
                let name = value.as_str().ok_or("a name goes in double quotes")?;
                if name.contains(char::REPLACEMENT_CHARACTER) {
                    return Err(text::NOT_UNICODE.to_owned());
                }
                self.settings.name = name.to_owned().into();
            }
            "unbind" => self.unbound = keys_named(value)?,
            "keys" => {
                for (action, keys) in value
                    .as_object()
                    .ok_or(r#"this takes actions and their keys, such as {"up": ["z"]}"#)?
                {
                    if let Err(problem) = bind(&mut self.own_keys, action, keys) {
                        self.mistakes
                            .push(format!("\"keys\": \"{action}\": {problem}"));
                    }
                }
            }
            key => {
                let setting = SETTINGS
                    .iter()
                    .find(|setting| plain(setting.key) == key)
                    .ok_or_else(|| {
                        let known: Vec<&str> = SETTINGS.iter().map(|setting| setting.key).collect();
                        format!(
                            "this is no setting; there are name, {}, keys and unbind",
                            known.join(", ")
                        )
                    })?;
                (setting.set)(&mut self.settings, choice(value, setting)?);
            }
        }
        Ok(())
    }
}

/// Lets `True` and `FALSE` through a JSON parser.
fn lower_case_outside_strings(text: &str) -> String {
    let (mut quoted, mut escaped) = (false, false);
    let lower = |character: char| {
        quoted ^= character == '"' && !escaped;
        escaped = quoted && !escaped && character == '\\';
        if quoted {
            character
        } else {
            character.to_ascii_lowercase()
        }
    };
    text.chars().map(lower).collect()
}

/// Reads one key, or a list of them.
fn keys_named(names: &Value) -> Result<Vec<Key>, String> {
    let key = |name: &Value| {
        Key::named(
            &name
                .as_str()
                .map_or_else(|| name.to_string(), str::to_owned),
        )
        .ok_or_else(|| format!("{name} is no key; use one character, or a name such as \"Space\""))
    };
    names
        .as_array()
        .map_or(std::slice::from_ref(names), Vec::as_slice)
        .iter()
        .map(key)
        .collect()
}

fn bind(own: &mut Vec<(Key, Action)>, action: &str, keys: &Value) -> Result<(), String> {
    let binding = Binding::all().find(|binding| plain(binding.name) == plain(action));
    let action = binding
        .ok_or("this is no action; the Settings screen lists them")?
        .action;
    for key in keys_named(keys)? {
        if own
            .iter()
            .any(|&(taken, other)| taken == key && other != action)
        {
            return Err(format!("{key} is given to two actions"));
        }
        own.push((key, action));
    }
    Ok(())
}

fn write(settings: &Settings) -> String {
    let mut keys = Map::new();
    for binding in Binding::all() {
        let own: Vec<String> = settings
            .keymap
            .own()
            .filter(|&(_, action)| action == binding.action)
            .map(|(key, _)| key.to_string())
            .collect();
        if !own.is_empty() {
            keys.insert(binding.name.to_owned(), own.into());
        }
    }
    let mut file = json!({"version": VERSION, "name": settings.name, "keys": keys});
    // Defaults are left out, so that the file shows what the player has changed.
    for setting in SETTINGS {
        match (setting.get)(settings) {
            value if value == (setting.get)(&Settings::default()) => {}
            value if setting.values == SWITCH => file[setting.key] = (value == 1).into(),
            value => file[setting.key] = setting.values[value].into(),
        }
    }
    if !settings.keymap.unbound().is_empty() {
        file["unbind"] = settings
            .keymap
            .unbound()
            .iter()
            .map(Key::to_string)
            .collect();
    }
    format!("{file:#}\n")
}

impl Store {
    /// What the file says, and the defaults for the rest. Its mistakes become notices.
    pub fn settings(&self) -> Result<Settings, StoreError> {
        const MOST_SHOWN: usize = 3;
        let SettingsReader {
            settings, mistakes, ..
        } = self.read_settings()?;
        for mistake in mistakes.iter().take(MOST_SHOWN) {
            self.notify(format!("{FILE}: {mistake}."));
        }
        Ok(settings)
    }

    /// Changes the file as it is now, unless that would write over a mistake.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        let locked = self.config.lock(self.lock_timeout)?;
        let SettingsReader {
            mut settings,
            mistakes,
            ..
        } = self.read_settings()?;
        if !mistakes.is_empty() {
            return Err(StoreError::SettingsMistake);
        }
        change(&mut settings);
        locked.replace(FILE, write(&settings).as_bytes())
    }

    pub(super) fn read_settings(&self) -> Result<SettingsReader, StoreError> {
        SettingsReader::of(&text::decode(&self.config.read(FILE)?.unwrap_or_default()))
    }
}
