//! The practice board that the HERO systems share.

use crate::{
    content::{self, Scenario, ScenarioFile},
    dice::Face,
    engine::prelude::*,
    games::hero::{self, Kind, Power, Unbreakable},
};

pub struct Board {
    pub game: Game,
    pub caster: Id,
    pub target: Id,
}

impl Board {
    /// `equip` gives the first character its magic. The board opens on that caster's Phase.
    pub fn new(equip: impl FnOnce(&mut ScenarioFile)) -> Result<Self, Refusal> {
        let text = include_str!("../../assets/scenarios/practice-hero.ron");
        let scenario = content::parse("practice", text).and_then(|mut file| {
            equip(&mut file);
            Scenario::checked(file, "practice", "")
        });
        let scenario = scenario.map_err(|faults| refuse!("{faults}"))?;
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, Sides::ALL);
        let [caster, target] = game.world().active().collect::<Vec<_>>()[..] else {
            return Err(refuse!("The practice board needs a caster and a target."));
        };
        game.world_mut().attach(caster, Unbreakable);
        game.world_mut().attach(target, Unbreakable);
        game.open();
        Ok(Self { game, caster, target })
    }
}

pub fn free_form(points: i32) -> Power {
    Power { name: "a free-form power".into(), ..Power::new(Kind::FreeForm, points) }
}

/// The faces that were typed, of which the cast takes at most `most`.
pub fn faces(typed: &[String], most: usize) -> Result<Vec<Face>, Refusal> {
    ensure!(typed.len() <= most, "This cast takes at most {most} dice, not {}.", typed.len());
    let faces: Result<Vec<Face>, _> = typed.iter().map(|face| hero::d6(1).die.read(face)).collect();
    faces.map_err(|fault| refuse!("Among the dice, {fault}."))
}

/// The points of the Side Effect that the referee is being asked about.
pub fn side_effect(game: &Game) -> Option<i32> {
    game.asked::<hero::Ruling>().filter(|it| it.is_side_effect()).map(|it| it.points)
}

pub fn story(events: Vec<Event>) -> Vec<String> {
    let told = events.into_iter().filter(|it| it.audience.includes(Viewer::Seat(Seat::Referee)));
    told.map(|event| event.text).collect()
}
