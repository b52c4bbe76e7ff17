//! The commands that all screens share, and the way from a key to a screen.

use super::Context;
use super::screen::{Activity, Nav, View};
use crate::input::{Action, Command, Typing, key, keys};

/// The screen's own commands, and the shared ones for whose keys it has no other use.
pub fn all(view: &mut dyn View, cx: &Context) -> Vec<Command> {
    let controls = view.controls(cx);
    let is_left =
        |it: &Command| it.is_offered && !it.actions().iter().any(|&action| controls.has(action));
    let scrolling = view.scrollable(cx).map(|it| it.commands());
    let has_game = controls.activity != Activity::NoGame;
    let shared = [
        Command::PAUSE.when(has_game),
        if has_game {
            key(Action::Back, "", "Pause")
        } else {
            Command::BACK
        },
        Command::HELP.when(!matches!(controls.typing, Typing::Text | Typing::AKey)),
    ];
    let mut all = Vec::from_iter(scrolling.into_iter().flatten().filter(is_left));
    all.extend(&controls.commands);
    all.extend(shared.into_iter().filter(is_left));
    if let Some((board_view, _)) = view.board_view() {
        board_view.add_commands(&mut all);
        let resizing = keys(
            &[Action::LargerCells, Action::SmallerCells],
            "",
            "Make the cells larger or smaller",
        );
        all.extend(cx.look().glyphs.is_unicode.then_some(resizing));
    }
    all
}

/// Does what `action` means among those commands.
pub fn follow(action: Action, view: &mut dyn View, cx: &mut Context) -> Nav {
    if action.is_bound() && !all(view, cx).iter().any(|command| command.is_for(action)) {
        return Nav::Stay;
    }
    if action == Action::Back
        && view
            .board_view()
            .is_some_and(|(board_view, _)| board_view.close_overlays())
    {
        return Nav::Stay;
    }
    let controls = view.controls(cx);
    let has_game = controls.activity != Activity::NoGame;
    match action {
        Action::Help => Nav::Help,
        Action::LargerCells | Action::SmallerCells => {
            cx.resize_cells(action == Action::LargerCells);
            Nav::Stay
        }
        Action::Pause if has_game => Nav::Pause,
        _ if controls.has(action) => view.act(action, cx),
        Action::Back if has_game => Nav::Pause,
        Action::Back => Nav::Back,
        _ => match view.scrollable(cx).filter(|_| action.is_movement()) {
            Some(mut scrollable) => {
                scrollable.scroll(action);
                Nav::Stay
            }
            None => view.act(action, cx),
        },
    }
}
