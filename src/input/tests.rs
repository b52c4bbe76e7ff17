use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::*;

fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

fn actions(event: KeyEvent, typing: Typing) -> Vec<Action> {
    InputHandler::default().actions(Event::Key(event), &Keymap::default(), typing)
}

fn gestures(events: &[(MouseEventKind, KeyModifiers)]) -> Vec<Gesture> {
    let mut handler = InputHandler::default();
    let event = |&(kind, modifiers)| {
        Event::Mouse(MouseEvent {
            kind,
            column: 0,
            row: 0,
            modifiers,
        })
    };
    let all = events
        .iter()
        .flat_map(|mouse| handler.actions(event(mouse), &Keymap::default(), Typing::Nothing));
    all.filter_map(|action| {
        if let Action::Mouse(gesture, _) = action {
            Some(gesture)
        } else {
            None
        }
    })
    .filter(|gesture| {
        !matches!(
            gesture,
            Gesture::Aim | Gesture::AimChord | Gesture::RightRelease
        )
    })
    .collect()
}

#[test]
fn every_action_has_default_keys_of_its_own_whose_names_read_back() {
    let keymap = Keymap::default();
    for binding in Binding::all() {
        assert!(keymap.key(binding.action).is_some(), "{}", binding.name);
        for bound in keymap.keys(binding.action) {
            assert_eq!(keymap.action(key(&bound.to_string())), Some(binding.action));
        }
    }
}

#[test]
fn letters_work_in_either_case_and_q_never_quits() {
    for event in [
        KeyEvent::from(KeyCode::Char('q')),
        KeyEvent::new(KeyCode::Char('Q'), KeyModifiers::SHIFT),
    ] {
        assert_eq!(actions(event, Typing::Nothing), [Action::Flag]);
    }
}

#[test]
fn a_release_is_no_second_press() {
    let kind = |kind| KeyEvent::new_with_kind(KeyCode::Char('e'), KeyModifiers::NONE, kind);
    assert_eq!(actions(kind(KeyEventKind::Release), Typing::Nothing), []);
    assert_eq!(
        actions(kind(KeyEventKind::Repeat), Typing::Nothing),
        [Action::Dig]
    );
}

#[test]
fn a_key_with_alt_does_nothing() {
    for code in [KeyCode::Left, KeyCode::Char(' '), KeyCode::Enter] {
        let event = KeyEvent::new(code, KeyModifiers::ALT);
        assert_eq!(actions(event, Typing::Nothing), []);
    }
}

#[test]
fn a_text_field_gets_letters_but_ctrl_c_still_quits() {
    assert_eq!(
        actions(KeyCode::Char('W').into(), Typing::Text),
        [Action::Type('W')]
    );
    assert_eq!(
        actions(KeyCode::Char('w').into(), Typing::Digits),
        [Action::Step(Direction::Up)]
    );
    assert_eq!(
        actions(
            KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL),
            Typing::AKey
        ),
        [Action::Quit]
    );
}

#[test]
fn pasted_text_plays_no_moves() {
    assert_eq!(
        InputHandler::default().actions(
            Event::Paste("eeq".into()),
            &Keymap::default(),
            Typing::Nothing
        ),
        []
    );
}

#[test]
fn presses_and_releases_become_gestures() {
    use MouseButton::{Left, Middle, Right};
    use MouseEventKind::{Down, Up};
    let plain = |kinds: &[MouseEventKind]| {
        gestures(
            &kinds
                .iter()
                .map(|&kind| (kind, KeyModifiers::NONE))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(plain(&[Down(Left)]), []);
    assert_eq!(plain(&[Down(Left), Up(Left)]), [Gesture::Click]);
    assert_eq!(plain(&[Down(Right), Up(Right)]), [Gesture::RightPress]);
    assert_eq!(plain(&[Down(Middle), Up(Middle)]), [Gesture::Chord]);
    assert_eq!(
        plain(&[Down(Left), Down(Right), Up(Right), Up(Left)]),
        [Gesture::Chord]
    );
    assert_eq!(
        plain(&[Down(Right), Down(Left), Up(Left), Up(Right)]),
        [Gesture::RightPress, Gesture::Chord]
    );
    for held in [KeyModifiers::CONTROL, KeyModifiers::SHIFT] {
        assert_eq!(
            gestures(&[(Down(Left), held), (Up(Left), held)]),
            [Gesture::RightPress]
        );
    }
}

#[test]
fn a_key_is_taken_from_its_old_action_unless_that_strands_the_player() {
    let keymap = Keymap::default()
        .adding(key("q"), Action::Step(Direction::Left))
        .unwrap();
    assert_eq!(
        (
            keymap.describe(Action::Step(Direction::Left)),
            keymap.describe(Action::Flag)
        ),
        ("Q, A, Left, H".into(), "F".into())
    );
    assert_eq!(
        keymap.adding(key("escape"), Action::Flag),
        Err(NoKeyLeft("back"))
    );
    assert_eq!(
        keymap.resetting(
            Binding::all()
                .find(|binding| binding.name == "flag")
                .unwrap()
        ),
        Ok(Keymap::default())
    );
}

#[test]
fn russian_and_greek_letters_act_as_the_latin_ones_in_their_place() {
    let typed = |text: &str, keymap: &Keymap, typing| {
        let mut handler = InputHandler::default();
        let events = text
            .chars()
            .map(|letter| Event::Key(KeyCode::Char(letter).into()));
        Vec::from_iter(events.flat_map(|event| handler.actions(event, keymap, typing)))
    };
    let defaults = Keymap::default();
    let latin = typed("wasdeqtopnruvcfhjkl", &defaults, Typing::Nothing);
    for text in [
        "цфывуйещзткгмсаролд",
        "ЦФІВУЙЕЎЗТКГМСАРОЛД",
        "ςασδε;τοπνρθωψφηξκλ",
    ] {
        assert_eq!(typed(text, &defaults, Typing::Nothing), latin, "{text}");
    }
    assert_eq!(typed("αa;", &defaults, Typing::Nothing).len(), 2);
    assert_eq!(typed("ц", &defaults, Typing::Text), [Action::Type('ц')]);
    let own = defaults.adding(key("ц"), Action::Flag).unwrap();
    assert_eq!(typed("ц", &own, Typing::Nothing), [Action::Flag]);
    assert_eq!(
        actions(
            KeyEvent::new(KeyCode::Char('с'), KeyModifiers::CONTROL),
            Typing::Text
        ),
        [Action::Quit]
    );
}
