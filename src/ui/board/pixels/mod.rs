//! A tile in pixels, drawn for the size that it has on the screen.

mod image;
mod strokes;
#[cfg(test)]
mod tests;

use image::{Origin, Rgb, Sides, TileImage};

use super::{Highlight, Symbol, Tile};
use crate::ui::look::{Bevel, BoardColours};

/// The width of a digit's line, and the room that it takes in a row, in the units of `strokes`.
const PEN: f32 = 2.3;
const ADVANCE: f32 = 9.0;
/// A tile with a shorter side, in pixels, has no room for a percent symbol.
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
    let Some(image) = TileImage::new(width, height) else {
        return Vec::new();
    };
    let is_selected = tile.light == Highlight::Selected;
    let tile = if is_selected {
        tile.lit(Highlight::Plain)
    } else {
        tile
    };
    let face = tile.face(colours, false);
    let mut painting = Painting {
        image,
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
    let middle = Origin {
        x: (left + right) / 2.0,
        y: (upper + lower) / 2.0,
        unit: painting.side / 21.0,
    };
    painting.symbol(tile, middle);
    if is_selected {
        painting.frame();
    }
    painting.image.into_bytes()
}

struct Painting<'a> {
    image: TileImage,
    colours: &'a BoardColours,
    whole: Sides,
    /// The shorter one.
    side: f32,
    ink: Rgb,
    top: Rgb,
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
        self.image
            .block(self.whole, 0.0, self.colours.ground.into());
        if !is_raised {
            self.image.block(body, radius / 2.0, self.top);
            return body;
        }
        let top = body.less([0.0, 0.0, 0.0, self.pixels(0.07)]);
        let below_shine = top.less([0.0, self.pixels(0.03), 0.0, 0.0]);
        self.image
            .block(body, radius, self.top.mixed(Rgb::BLACK, 0.35));
        self.image
            .block(top, radius, self.top.mixed(Rgb::WHITE, 0.25));
        self.image.block(below_shine, radius, self.top);
        top
    }

    /// Draws a tile with the bevelled edges of the original game.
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
            self.image.block(self.whole, 0.0, bevel.shadow.into());
            self.image.polygon(&lit, bevel.light.into());
            self.whole.less([slope; 4])
        } else {
            let grid = Rgb::from(bevel.shadow).mixed(self.colours.ground.into(), 0.4);
            self.image.block(self.whole, 0.0, grid);
            self.whole.less([line, line, 0.0, 0.0])
        };
        self.image.block(top, 0.0, self.top);
        top
    }

    fn frame(&mut self) {
        let radius = if self.colours.bevel.is_some() {
            0.0
        } else {
            self.side * 0.18
        };
        let pen = self.pixels(0.085).max(2.0);
        (self.image).border(self.whole, radius, pen, self.colours.frame.into());
    }

    fn symbol(&mut self, tile: Tile, middle: Origin) {
        // Two signs share the tile, with the second smaller and lower.
        let (first, second) = (
            middle.moved(-3.4, 0.0).scaled(0.9),
            middle.moved(4.9, 1.0).scaled(0.66),
        );
        match tile.symbol {
            Symbol::Hidden | Symbol::Number(0) | Symbol::Clue(0) => {}
            Symbol::Number(number) | Symbol::Finished(number) | Symbol::Clue(number)
                if tile.mark == ' ' =>
            {
                self.write(&number.to_string(), middle);
            }
            Symbol::Number(number) | Symbol::Finished(number) | Symbol::Clue(number) => {
                self.write(&number.to_string(), first);
                self.write(&tile.mark.to_string(), second);
            }
            Symbol::Question | Symbol::Candidate => self.write("?", middle.scaled(0.85)),
            Symbol::Flag | Symbol::FoundMine => self.flag(
                middle,
                self.colours.cloth.into(),
                self.colours.hidden.ink.into(),
            ),
            Symbol::Mine => self.mine(middle),
            Symbol::Exploded => {
                self.image
                    .fill(BURST, middle, Rgb::WHITE.mixed(self.top, 0.25));
                self.mine(middle.scaled(0.8));
            }
            Symbol::WrongFlag => {
                self.flag(middle, self.ink, self.ink);
                let red = self.colours.certain_mine.top.into();
                self.image
                    .stroke(strokes::of('✗'), middle.scaled(1.4), 1.3, red);
            }
            Symbol::Safe { flagged: false } => self.write("✓", middle),
            Symbol::Safe { flagged: true } => {
                self.write("✗", middle.moved(-4.2, 0.0).scaled(0.65));
                self.write("✓", middle.moved(4.2, 0.0).scaled(0.65));
            }
            Symbol::CertainMine { flagged: false } => self.write("!", middle),
            Symbol::CertainMine { flagged: true } => {
                self.flag(first, self.ink, self.ink);
                self.write("!", middle.moved(5.2, 0.0).scaled(0.9));
            }
            Symbol::Odds(percent) => {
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

    fn write(&mut self, text: &str, middle: Origin) {
        let mut spot = middle.moved(-ADVANCE * (text.chars().count() - 1) as f32 / 2.0, 0.0);
        for character in text.chars() {
            self.image
                .stroke(strokes::of(character), spot, PEN, self.ink);
            spot = spot.moved(ADVANCE, 0.0);
        }
    }

    fn flag(&mut self, spot: Origin, cloth: Rgb, pole: Rgb) {
        self.image.fill(CLOTH, spot, cloth);
        self.image.stroke(CLOTH, spot, 0.8, cloth);
        self.image.stroke(POLE, spot, 1.4, pole);
    }

    fn mine(&mut self, middle: Origin) {
        self.image.stroke(SPIKES, middle, 1.5, self.ink);
        self.image.fill(BALL, middle, self.ink);
        self.image
            .fill(GLEAM, middle, self.ink.mixed(Rgb::WHITE, 0.85));
    }
}
