//! `settings.json`, which may be typed by hand.

use serde_json::{Map, Value, json};

use super::{CellChoice, GlyphChoice, Settings, Store, StoreError, ThemeChoice};
use crate::formats::{FormatError, text};
use crate::input::{Action, BINDINGS, Key, Keymap};

const FILE: &str = "settings.json";
/// A file that was typed may have no version, so every version reads all earlier spellings.
const VERSION: u64 = 1;

/// A word without what people vary: letter case, joining marks and the spelling of "colour".
fn plain(word: &str) -> String {
    word.to_lowercase()
        .replace([' ', '-', '_'], "")
        .replace("color", "colour")
}

fn one_of<T: Copy>(value: &Value, all: &[T], name: fn(T) -> &'static str) -> Result<T, String> {
    let found = all.iter().find(|&&choice| {
        value
            .as_str()
            .is_some_and(|word| plain(word) == plain(name(choice)))
    });
    let names: Vec<_> = all.iter().map(|&choice| name(choice)).collect();
    found
        .copied()
        .ok_or_else(|| format!("{value} is not one of {}", names.join(", ")))
}

fn switch(value: &Value) -> Result<bool, String> {
    match plain(value.to_string().trim_matches('"')).as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err(format!("{value} is not true or false")),
    }
}

/// Reads what it can of a file, and keeps a list of its mistakes.
#[derive(Default)]
struct Reading {
    settings: Settings,
    mistakes: Vec<String>,
}

impl Reading {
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
        Ok(reading)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match plain(key).as_str() {
            "version" => {}
            "name" => {
                self.settings.name = value
                    .as_str()
                    .ok_or("a name goes in double quotes")?
                    .to_owned()
                    .into()
            }
            "theme" => self.settings.theme = one_of(value, &ThemeChoice::ALL, ThemeChoice::name)?,
            "glyphs" => self.settings.glyphs = one_of(value, &GlyphChoice::ALL, GlyphChoice::name)?,
            "cells" => self.settings.cells = one_of(value, &CellChoice::ALL, CellChoice::name)?,
            "mouse" => self.settings.mouse = switch(value)?,
            "keys" => {
                let mut own = Vec::new();
                for (action, keys) in value
                    .as_object()
                    .ok_or(r#"this takes actions and their keys, such as {"up": ["z"]}"#)?
                {
                    if let Err(problem) = bind(&mut own, action, keys) {
                        self.mistakes
                            .push(format!("\"keys\": \"{action}\": {problem}"));
                    }
                }
                self.settings.keymap =
                    Keymap::with(own).map_err(|stranded| stranded.to_string())?;
            }
            _ => {
                return Err(
                    "this is no setting; there are name, theme, glyphs, cells, mouse and keys"
                        .to_owned(),
                );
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

fn bind(own: &mut Vec<(Key, Action)>, action: &str, keys: &Value) -> Result<(), String> {
    let binding = BINDINGS
        .iter()
        .find(|binding| plain(binding.name) == plain(action));
    let action = binding
        .ok_or("this is no action; the Settings screen lists them")?
        .action;
    for name in keys
        .as_array()
        .map_or(std::slice::from_ref(keys), Vec::as_slice)
    {
        let key = Key::named(
            &name
                .as_str()
                .map_or_else(|| name.to_string(), str::to_owned),
        );
        let key = key.ok_or_else(|| {
            format!("{name} is no key; use one character, or a name such as \"Space\"")
        })?;
        if own
            .iter()
            .any(|&(taken, other)| taken == key && other != action)
        {
            return Err(format!("{name} is given to two actions"));
        }
        own.push((key, action));
    }
    Ok(())
}

fn write(settings: &Settings) -> String {
    let mut keys = Map::new();
    for binding in BINDINGS {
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
    let Settings {
        name,
        theme,
        glyphs,
        cells,
        mouse,
        ..
    } = settings;
    format!(
        "{:#}\n",
        json!({"version": VERSION, "name": name, "theme": theme.name(), "glyphs": glyphs.name(), "cells": cells.name(), "mouse": mouse, "keys": keys})
    )
}

impl Store {
    /// What the file says, and the defaults for the rest. Its mistakes become notices.
    pub fn settings(&mut self) -> Result<Settings, StoreError> {
        const MOST_SHOWN: usize = 3;
        let Reading { settings, mistakes } = self.read_settings()?;
        self.notices.extend(
            mistakes
                .iter()
                .take(MOST_SHOWN)
                .map(|mistake| format!("{FILE}: {mistake}.")),
        );
        Ok(settings)
    }

    /// Changes the file as it is now, unless that would write over a mistake.
    pub fn change_settings(
        &mut self,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), StoreError> {
        let locked = self.config.lock()?;
        let Reading {
            mut settings,
            mistakes,
        } = self.read_settings()?;
        if !mistakes.is_empty() {
            return Err(StoreError::SettingsMistake);
        }
        change(&mut settings);
        locked.replace(FILE, write(&settings).as_bytes())
    }

    fn read_settings(&self) -> Result<Reading, StoreError> {
        Reading::of(&text::decode(&self.config.read(FILE)?.unwrap_or_default()))
    }
}
