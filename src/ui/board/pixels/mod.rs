//! A tile in pixels, drawn for the size that it has on the screen.

mod easel;
mod strokes;
#[cfg(test)]
mod tests;

use easel::{Easel, Ink, Sides, Spot};

use super::{Light, Sign, Tile};
use crate::ui::look::{Bevel, BoardColours};

/// The width of a digit's line, and the room that it takes in a row, in the units of `strokes`.
const PEN: f32 = 2.3;
const ADVANCE: f32 = 9.0;
/// A tile with a shorter side, in pixels, has no room for a percent sign.
const ROOMY: f32 = 34.0;

const CLOTH: &str = "M -.4 -1 L 8 2.6 L -.4 6.2";
const POLE: &str = "M -.8 -1.2 L -.8 11";
const BALL: &str = "O 3 5 4.7 4.7";
const SPIKES: &str = "M 3 -1.4 L 3 11.4 M -3.4 5 L 9.4 5 M -1.3 .7 L 7.3 9.3 M 7.3 .7 L -1.3 9.3";
const GLEAM: &str = "O 1.4 3.4 1.2 1.2";
const BURST: &str = "M 3 -4 L 5 0 L 9.6 -1.6 L 8 3 L 12 5 L 8 7 L 9.6 11.6 L 5 10 L 3 14 L 1 10
                     L -3.6 11.6 L -2 7 L -6 5 L -2 3 L -3.6 -1.6 L 1 0";

/// Red, green and blue for each pixel, row by row.
pub fn picture(tile: Tile, colours: &BoardColours, width: u16, height: u16) -> Vec<u8> {
    let Some(easel) = Easel::new(width, height) else {
        return Vec::new();
    };
    let is_selected = tile.light == Light::Selected;
    let tile = if is_selected {
        tile.lit(Light::Plain)
    } else {
        tile
    };
    let face = tile.face(colours, false);
    let mut painting = Painting {
        easel,
        colours,
        whole: Sides([0.0, 0.0, width.into(), height.into()]),
        side: width.min(height).into(),
        ink: face.ink.into(),
        top: face.top.into(),
    };
    let top = match colours.bevel {
        Some(bevel) => painting.bevelled(tile.is_raised(), bevel),
        None => painting.rounded(tile.is_raised()),
    };
    let [left, upper, right, lower] = top.0;
    let middle = Spot {
        x: (left + right) / 2.0,
        y: (upper + lower) / 2.0,
        unit: painting.side / 21.0,
    };
    painting.sign(tile, middle);
    if is_selected {
        painting.frame();
    }
    painting.easel.into_bytes()
}

struct Painting<'a> {
    easel: Easel,
    colours: &'a BoardColours,
    whole: Sides,
    /// The shorter one.
    side: f32,
    ink: Ink,
    top: Ink,
}

impl Painting<'_> {
    /// That part of the side, in whole pixels so that edges are sharp.
    fn pixels(&self, part: f32) -> f32 {
        (self.side * part).round().max(1.0)
    }

    /// Draws the tile itself, and returns its top.
    fn rounded(&mut self, is_raised: bool) -> Sides {
        let (gap, radius) = (self.pixels(0.05), self.side * 0.16);
        let [before, after] = [(gap / 2.0).floor(), (gap / 2.0).ceil()];
        let body = self.whole.less([before, before, after, after]);
        self.easel
            .block(self.whole, 0.0, self.colours.ground.into());
        if !is_raised {
            self.easel.block(body, radius / 2.0, self.top);
            return body;
        }
        let top = body.less([0.0, 0.0, 0.0, self.pixels(0.07)]);
        let below_shine = top.less([0.0, self.pixels(0.03), 0.0, 0.0]);
        self.easel
            .block(body, radius, self.top.mixed(Ink::BLACK, 0.35));
        self.easel
            .block(top, radius, self.top.mixed(Ink::WHITE, 0.25));
        self.easel.block(below_shine, radius, self.top);
        top
    }

    /// The same in the manner of the original.
    fn bevelled(&mut self, is_raised: bool, bevel: Bevel) -> Sides {
        let (line, slope) = (self.pixels(0.04), self.pixels(0.11));
        let [_, _, right, bottom] = self.whole.0;
        let top = if is_raised {
            let lit = [
                (0.0, 0.0),
                (right, 0.0),
                (right - slope, slope),
                (slope, bottom - slope),
                (0.0, bottom),
            ];
            self.easel.block(self.whole, 0.0, bevel.shadow.into());
            self.easel.polygon(&lit, bevel.light.into());
            self.whole.less([slope; 4])
        } else {
            let grid = Ink::from(bevel.shadow).mixed(self.colours.ground.into(), 0.4);
            self.easel.block(self.whole, 0.0, grid);
            self.whole.less([line, line, 0.0, 0.0])
        };
        self.easel.block(top, 0.0, self.top);
        top
    }

    fn frame(&mut self) {
        let radius = if self.colours.bevel.is_some() {
            0.0
        } else {
            self.side * 0.18
        };
        let pen = self.pixels(0.085).max(2.0);
        (self.easel).border(self.whole, radius, pen, self.colours.frame.into());
    }

    fn sign(&mut self, tile: Tile, middle: Spot) {
        // Two signs share the tile, with the second smaller and lower.
        let (first, second) = (
            middle.moved(-3.4, 0.0).scaled(0.9),
            middle.moved(4.9, 1.0).scaled(0.66),
        );
        match tile.sign {
            Sign::Moment(key) => self.write(&format!("#{key}"), middle.scaled(0.85)),
            Sign::Hidden | Sign::Slow(_) | Sign::Number(0) | Sign::Clue(0) => {}
            Sign::Number(number) | Sign::Spent(number) | Sign::Clue(number) if tile.mark == ' ' => {
                self.write(&number.to_string(), middle);
            }
            Sign::Number(number) | Sign::Spent(number) | Sign::Clue(number) => {
                self.write(&number.to_string(), first);
                self.write(&tile.mark.to_string(), second);
            }
            Sign::Question | Sign::Involved => self.write("?", middle.scaled(0.85)),
            Sign::Flag | Sign::Swept => self.flag(
                middle,
                self.colours.cloth.into(),
                self.colours.hidden.ink.into(),
            ),
            Sign::Mine => self.mine(middle),
            Sign::Exploded => {
                self.easel
                    .fill(BURST, middle, Ink::WHITE.mixed(self.top, 0.25));
                self.mine(middle.scaled(0.8));
            }
            Sign::WrongFlag => {
                self.flag(middle, self.ink, self.ink);
                let red = self.colours.certain_mine.top.into();
                self.easel
                    .stroke(strokes::of('✗'), middle.scaled(1.4), 1.3, red);
            }
            Sign::Safe { flagged: false } => self.write("✓", middle),
            Sign::Safe { flagged: true } => {
                self.write("✗", middle.moved(-4.2, 0.0).scaled(0.65));
                self.write("✓", middle.moved(4.2, 0.0).scaled(0.65));
            }
            Sign::CertainMine { flagged: false } => self.write("!", middle),
            Sign::CertainMine { flagged: true } => {
                self.flag(first, self.ink, self.ink);
                self.write("!", middle.moved(5.2, 0.0).scaled(0.9));
            }
            Sign::Odds(percent) => {
                let number = match percent {
                    0 => "<1".to_owned(),
                    _ => percent.min(99).to_string(),
                };
                match self.side < ROOMY {
                    true => self.write(&number, middle.scaled(0.85)),
                    false => self.write(&(number + "%"), middle.scaled(0.6)),
                }
            }
        }
    }

    fn write(&mut self, text: &str, middle: Spot) {
        let mut spot = middle.moved(-ADVANCE * (text.chars().count() - 1) as f32 / 2.0, 0.0);
        for character in text.chars() {
            self.easel
                .stroke(strokes::of(character), spot, PEN, self.ink);
            spot = spot.moved(ADVANCE, 0.0);
        }
    }

    fn flag(&mut self, spot: Spot, cloth: Ink, pole: Ink) {
        self.easel.fill(CLOTH, spot, cloth);
        self.easel.stroke(CLOTH, spot, 0.8, cloth);
        self.easel.stroke(POLE, spot, 1.4, pole);
    }

    fn mine(&mut self, middle: Spot) {
        self.easel.stroke(SPIKES, middle, 1.5, self.ink);
        self.easel.fill(BALL, middle, self.ink);
        self.easel
            .fill(GLEAM, middle, self.ink.mixed(Ink::WHITE, 0.85));
    }
}
