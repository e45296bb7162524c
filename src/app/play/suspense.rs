//! The rules settle a deed at a stroke. The board keeps its result back until the effect has played.

use crate::{
    app::{
        camera::centre,
        picture::{Drawing, Face, Label, Picture},
    },
    board::Hex,
    engine::Id,
};
use egui::Pos2;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Suspense {
    /// When the lasting areas, and the figures' health, may be shown as they now are.
    pub ground_at: f64,
    pub faces_at: f64,
    /// As they were last shown to this viewer.
    ground: Option<(Vec<Drawing>, Vec<Label>)>,
    faces: BTreeMap<Id, Face>,
    places: BTreeMap<Id, Pos2>,
}

impl Suspense {
    /// What is left of a path. A walk that was held up for a roll has been shown part of the way.
    pub fn rest_of<'a>(&self, who: Id, path: &'a [Hex]) -> &'a [Hex] {
        let shown = path.iter().position(|&hex| self.places.get(&who) == Some(&centre(hex)));
        &path[shown.unwrap_or(0)..]
    }

    /// Call it on a picture that holds nothing else yet.
    pub fn keep_back(&mut self, now: f64, picture: &mut Picture) {
        match &self.ground {
            Some(old) if now < self.ground_at => (picture.ground, picture.labels) = old.clone(),
            _ => self.ground = Some((picture.ground.clone(), picture.labels.clone())),
        }
        for token in &mut picture.tokens {
            self.places.insert(token.id, token.at);
            match self.faces.get(&token.id) {
                Some(old) if now < self.faces_at => token.face = old.clone(),
                _ => _ = self.faces.insert(token.id, token.face.clone()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::camera::Camera, content, engine::Sides};

    #[test]
    fn a_health_bar_falls_only_when_the_blow_has_landed() {
        let scenario = content::built_in("duel").unwrap();
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, Sides::ALL);
        let frame = egui::Rect::EVERYTHING;
        let mut suspense = Suspense { faces_at: 2.0, ..Suspense::default() };
        let mut shown = |now, vigour| {
            let mut picture =
                Picture::of(game.world(), Camera::fitting(scenario.terrain(), frame), frame);
            picture.tokens[0].face.vigour = Some(vigour);
            suspense.keep_back(now, &mut picture);
            picture.tokens[0].face.vigour
        };
        assert_eq!([shown(0.0, 1.0), shown(1.0, 0.5), shown(2.0, 0.5)], [1.0, 1.0, 0.5].map(Some));
    }
}
