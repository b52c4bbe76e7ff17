//! The lines of digits, letters and signs, for a round pen.
//!
//! A digit is 6 wide and 10 tall. `M` moves the pen, `L` draws a line and `C` a cubic curve, as in
//! SVG. `O` draws an oval from its centre and its two radii.

use tiny_skia::{Path, PathBuilder, Rect};

pub fn of(character: char) -> &'static str {
    match character {
        '0' => "O 3 5 3 5",
        '1' => "M .7 1.9 L 3.3 0 L 3.3 10 M .6 10 L 5.8 10",
        '2' => "M .2 1.8 C .8 .5 1.8 0 3 0 C 4.7 0 5.9 1.1 5.9 2.7 C 5.9 4.6 4.4 5.8 .1 10 L 6 10",
        '3' => {
            "M .3 1.1 C .9 .4 1.8 0 3 0 C 4.6 0 5.7 1 5.7 2.4 C 5.7 3.9 4.4 4.8 2.5 4.8
             C 4.7 4.8 6 5.7 6 7.3 C 6 9 4.7 10 2.9 10 C 1.7 10 .7 9.6 0 8.8"
        }
        '4' => "M 4.7 10 L 4.7 0 L -.4 7.2 L 6.5 7.2",
        '5' => {
            "M 5.5 0 L .9 0 L .5 4.5 C 1.2 4 2 3.8 2.9 3.8 C 4.8 3.8 6 5 6 6.8
             C 6 8.8 4.7 10 2.8 10 C 1.7 10 .8 9.7 .1 9"
        }
        '6' => "M 5.2 .4 C 1.8 -1 0 1.6 0 6.8 O 3 7 3 3",
        '7' => "M 0 0 L 6 0 L 2.2 10",
        '8' => "O 3 2.35 2.6 2.35 O 3 7.35 3 2.65",
        '9' => "M .8 9.6 C 4.2 11 6 8.4 6 3.2 O 3 3 3 3",
        '%' => "M 6 1 L 0 9 O .8 1.6 .7 .9 O 5.2 8.4 .7 .9",
        '#' => "M 1.8 1 L 1 9 M 5 1 L 4.2 9 M 0 3.4 L 6.2 3.4 M -.2 6.6 L 6 6.6",
        '<' => "M 5.5 2 L .5 5 L 5.5 8",
        '+' => "M 0 6 L 6 6 M 3 3 L 3 9",
        '?' => "M .3 1.7 C 1.2 -.8 5.8 -.6 5.8 2.3 C 5.8 4.4 3 4.2 3 6.4 M 3 9.9 L 3 10",
        '!' => "M 3 0 L 3 6.2 M 3 9.9 L 3 10",
        '✓' => "M -1.5 5.6 L 1.7 9 L 7.7 1.2",
        '✗' => "M -1 1 L 7 9 M 7 1 L -1 9",
        '◂' => "M 5 2.5 L .5 6 L 5 9.5 L 5 2.5 M 4 4.5 L 2.5 6 L 4 7.5",
        'a' => "O 2.7 6.8 2.7 3.2 M 5.5 3.6 L 5.5 10",
        'b' => "O 3.2 6.8 2.7 3.2 M .4 0 L .4 10",
        'c' => "M 5.2 4.4 C 3 2.6 .3 3.9 .3 6.8 C .3 9.7 3 11 5.2 9.2",
        'd' => "O 2.7 6.8 2.7 3.2 M 5.5 0 L 5.5 10",
        'e' => "M .4 6.6 L 5.6 6.6 C 5.6 2.3 .3 2.3 .3 6.8 C .3 10 3.2 10.9 5.2 9.5",
        'f' => "M 5.2 .1 C 3 -.3 2.4 .8 2.4 2.4 L 2.4 10 M .4 4 L 5 4",
        'g' => "O 2.7 6.2 2.7 2.7 M 5.5 3.6 L 5.5 9.8 C 5.5 12.6 2.4 12.9 .8 11.8",
        'h' => "M .5 0 L .5 10 M .5 6 C 1.2 3 5.5 2.6 5.5 6 L 5.5 10",
        'i' => "M 3 4.2 L 3 10 M 3 .6 L 3 .7",
        'j' => "M 3.8 4.2 L 3.8 10.4 C 3.8 12 2.8 12.4 1.4 12.2 M 3.8 .6 L 3.8 .7",
        'k' => "M .7 0 L .7 10 M 5.2 3.6 L .9 7.4 M 2.6 6.2 L 5.5 10",
        'l' => "M 2.4 0 L 2.4 8.2 C 2.4 9.6 3.2 10 4.4 10",
        'm' => {
            "M -.6 3.6 L -.6 10 M -.6 5.4 C 0 3 3 3 3 5.6 L 3 10 M 3 5.4 C 3.6 3 6.6 3 6.6 5.6 L 6.6 10"
        }
        'n' => "M .5 3.6 L .5 10 M .5 6 C 1.2 3 5.5 2.6 5.5 6 L 5.5 10",
        'o' => "O 3 6.8 2.8 3.2",
        'p' => "O 3.2 6.6 2.7 3 M .4 3.6 L .4 12.4",
        'q' => "O 2.7 6.6 2.7 3 M 5.5 3.6 L 5.5 12.4",
        'r' => "M 1.2 3.6 L 1.2 10 M 1.2 6.4 C 1.6 4.4 3 3.4 5.2 3.7",
        's' => "M 5 4 C 0 2.4 -.8 6 3 6.8 C 6.8 7.6 6 11.2 .6 9.5",
        't' => "M 2.2 1 L 2.2 8 C 2.2 9.8 3.4 10.2 5 9.9 M .2 4 L 5 4",
        'u' => "M 5.5 3.6 L 5.5 10 M 5.5 7.6 C 4.8 10.6 .5 11 .5 7.6 L .5 3.6",
        'v' => "M .2 3.6 L 3 10 L 5.8 3.6",
        'w' => "M -.8 3.6 L 1 10 L 3 5 L 5 10 L 6.8 3.6",
        'x' => "M .4 3.6 L 5.6 10 M 5.6 3.6 L .4 10",
        'y' => "M .2 3.6 L 3 9.6 M 5.8 3.6 L 2 12.4",
        'z' => "M .6 3.6 L 5.4 3.6 L .6 10 L 5.6 10",
        _ => "",
    }
}

/// `None` if it draws nothing.
pub fn path(strokes: &str) -> Option<Path> {
    let (mut path, mut words) = (PathBuilder::new(), strokes.split_whitespace().peekable());
    while let Some(command) = words.next() {
        let next_number = || {
            let number: f32 = words.peek()?.parse().ok()?;
            words.next().map(|_| number)
        };
        match (
            command,
            &Vec::from_iter(std::iter::from_fn(next_number))[..],
        ) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            ("O", &[x, y, across, down]) => {
                path.push_oval(Rect::from_ltrb(x - across, y - down, x + across, y + down)?);
            }
            _ => return None,
        }
    }
    path.finish()
}
