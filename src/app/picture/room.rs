//! Finding a place for each label, where it hides no figure, health bar, door or other label.

use super::Picture;
use crate::{
    app::camera::{RADIUS, centre},
    board::Terrain,
};
use egui::{Pos2, Rect, Vec2, vec2};

pub struct Room {
    frame: Rect,
    /// From a hex's centre to a corner, on the screen.
    reach: f32,
    figures: Vec<Rect>,
    /// The doors, the labels that have been placed, and the hexes that they speak of.
    taken: Vec<Rect>,
}

impl Room {
    pub fn of(picture: &Picture) -> Self {
        let (camera, frame) = (picture.camera, picture.frame);
        let reach = RADIUS * camera.zoom;
        let around = |at: Pos2, above: Vec2, below: Vec2| {
            let at = camera.on_screen(at);
            Some(Rect::from_min_max(at - above * reach, at + below * reach))
                .filter(|it| it.intersects(frame))
        };
        // The health bar hangs beneath a figure.
        let figure = |at| around(at, vec2(0.7, 0.7), vec2(0.7, 0.9));
        let door = |at| around(at, vec2(0.45, 0.6), vec2(0.45, 0.6));
        let doors = picture.map.0.cells();
        let doors = doors.filter(|it| matches!(it.1, Terrain::OpenDoor | Terrain::ShutDoor));
        Self {
            frame,
            reach,
            figures: picture.tokens.iter().filter_map(|it| figure(it.at)).collect(),
            taken: doors.filter_map(|it| door(centre(it.0))).collect(),
        }
    }

    /// On the hex itself, unless a figure or another label is there.
    pub fn on_hex(&mut self, at: Pos2, size: Vec2) -> Option<Rect> {
        let is_free = !self.figures.iter().chain(&self.taken).any(|it| it.contains(at));
        is_free.then(|| self.take(Rect::from_center_size(at, size * 0.85)))
    }

    /// Next to a hex. What is `urgent` tries above it first, and in a crowd hides as little as it can.
    pub fn beside(&mut self, at: Pos2, size: Vec2, urgent: bool) -> Option<Rect> {
        let place = self.find_beside(at, size, urgent)?;
        self.taken.push(Rect::from_center_size(at, Vec2::splat(self.reach)));
        Some(self.take(place))
    }

    /// Whether a label for the figure at `at` would have to lie as near to another, and so seem to be its.
    pub fn would_mislead(&self, at: Pos2, size: Vec2, urgent: bool) -> bool {
        self.find_beside(at, size, urgent).is_some_and(|place| {
            let apart = |figure: Pos2| figure.distance(place.center());
            let others = self.figures.iter().filter(|it| !it.contains(at));
            others.map(|it| apart(it.center())).any(|other| other < apart(at) + 0.3 * self.reach)
        })
    }

    fn find_beside(&self, at: Pos2, size: Vec2, urgent: bool) -> Option<Rect> {
        let (up, down) = (-0.72 * self.reach - size.y / 2.0, 0.92 * self.reach + size.y / 2.0);
        let (first, second) = if urgent { (up, down) } else { (down, up) };
        let (aside, slide) = (0.72 * self.reach + size.x / 2.0, (size.x / 2.0 - 12.0).max(0.0));
        let level = |y: f32| [0.0, slide, -slide].map(|x| vec2(x, y));
        let sides = |y: f32| [aside, -aside].map(|x| vec2(x, y));
        let near = level(first).into_iter().chain(level(second)).chain(sides(0.0));
        let corners = sides(first).into_iter().chain(sides(second));
        let far = [1.0, 2.0, 3.0].into_iter().flat_map(|rows: f32| {
            let out = |y: f32| y + y.signum() * rows * (size.y + 2.0);
            [out(first), out(second)].into_iter().flat_map(|y| level(y).into_iter().chain(sides(y)))
        });
        let places: Vec<Rect> =
            near.chain(corners).chain(far).map(|by| self.within(at + by, size)).collect();
        let free = places.iter().find(|&&it| self.hidden_by(it) == 0.0);
        let least = || places.iter().min_by_key(|&&it| self.hidden_by(it) as u32);
        free.or_else(|| urgent.then(least).flatten()).copied()
    }

    /// On a point, or as near to it as there is room.
    pub fn around(&mut self, at: Pos2, size: Vec2) -> Option<Rect> {
        let steps = [0.0, 1.4, -1.4];
        let offsets = steps.into_iter().flat_map(|x| steps.map(|y| vec2(x, y) * self.reach));
        let mut places = offsets.map(|by| self.within(at + by, size));
        let place = places.find(|&it| self.hidden_by(it) == 0.0)?;
        // Two names that touched would read as one.
        self.take(place.expand2(vec2(16.0, 2.0)));
        Some(place)
    }

    fn within(&self, middle: Pos2, size: Vec2) -> Rect {
        let room = self.frame.shrink2((size / 2.0 + vec2(4.0, 4.0)).min(self.frame.size() / 2.0));
        Rect::from_center_size(room.clamp(middle), size)
    }

    /// The area that a label here would cover.
    fn hidden_by(&self, label: Rect) -> f32 {
        let shared = |it: &Rect| it.intersect(label.shrink(0.5)).size().max(Vec2::ZERO);
        self.figures.iter().chain(&self.taken).map(shared).map(|size| size.x * size.y).sum()
    }

    fn take(&mut self, place: Rect) -> Rect {
        self.taken.push(place);
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::camera::Camera, board::Hex, content, engine::Sides};

    #[test]
    fn a_label_misleads_when_it_has_to_lie_beneath_a_neighbour() {
        let (reach, frame) = (30.0, Rect::from_min_size(Pos2::ZERO, vec2(600.0, 600.0)));
        let figure = |x, y| Rect::from_center_size(Pos2::new(x, y), vec2(42.0, 48.0));
        let (at, size) = (Pos2::new(300.0, 300.0), vec2(90.0, 20.0));
        let figures = vec![figure(300.0, 300.0), figure(248.0, 300.0)];
        let mut room = Room { frame, reach, figures, taken: vec![] };
        assert!(!room.would_mislead(at, size, false));
        // Another label lies beneath it and to the right.
        room.taken.push(Rect::from_min_size(Pos2::new(320.0, 325.0), size));
        assert!(room.would_mislead(at, size, false));
    }

    #[test]
    fn the_odds_against_a_whole_crowd_hide_no_figure_and_no_other_label() {
        let scenario = content::built_in("crossroads").unwrap();
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, Sides::ALL);
        let frame = Rect::from_min_size(Pos2::ZERO, vec2(520.0, 440.0));
        let mut picture =
            Picture::of(game.world(), Camera::fitting(scenario.terrain(), frame), frame);
        picture.tokens.truncate(7);
        for (token, hex) in picture.tokens.iter_mut().zip(Hex::at(8, 6).within(1)) {
            token.at = centre(hex);
        }
        let mut room = Room::of(&picture);
        let mut shown = room.figures.clone();
        for token in &picture.tokens {
            let pill = room.beside(picture.camera.on_screen(token.at), vec2(76.0, 21.0), true);
            let pill = pill.unwrap();
            assert!(frame.contains_rect(pill));
            assert!(!shown.iter().any(|it| it.intersects(pill.shrink(0.6))), "{pill}");
            shown.push(pill);
        }
    }
}
