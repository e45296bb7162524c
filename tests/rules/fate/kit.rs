//! The Fate side of the test support: sheets, a zoned field, and rolls by their sum.

pub use crate::support::*;
pub use hexcast::{board::Hex, engine::*, games::fate::*};

use hexcast::{ai, dice::Stream};
use std::fmt;

/// A character's sheets, as RON.
#[derive(Clone, Default)]
pub struct Who {
    skills: String,
    sheet: String,
    magic: String,
}

/// Such as `who("Fists: 3")`.
pub fn who(skills: &str) -> Who {
    Who { skills: skills.into(), ..Who::default() }
}

impl Who {
    /// Adds fields to the Fate sheet.
    pub fn has(self, fields: &str) -> Self {
        Self { sheet: format!("{}{fields}, ", self.sheet), ..self }
    }

    /// Sets the field of a magic system.
    pub fn magic(self, field: String) -> Self {
        Self { magic: field, ..self }
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "fate: (skills: {{{}}}, {}), {}", self.skills, self.sheet, self.magic)
    }
}

pub const WEST: ZoneId = ZoneId(0);
pub const MIDDLE: ZoneId = ZoneId(1);
pub const EAST: ZoneId = ZoneId(2);

/// Four zones in a row, each three columns wide, with any more fields of the zoning.
pub fn zones(more: &str) -> String {
    let rows = ["aaabbbcccddd"; 3];
    format!(
        "(rows: {rows:?}, names: {{'a': \"West\", 'b': \"Middle\", 'c': \"East\", 'd': \"Beyond\"}}, {more})"
    )
}

/// Open ground, where the referee compels nobody.
pub fn field() -> Setup {
    Setup::new(&["............"; 3])
        .with("zones", zones(""))
        .setting_aside(|game| game.asked::<Scheming>().map(|_| Offer(None).into()))
}

/// Ann in the West, and her enemy Bo in the Middle. With equal Alertness, Ann acts first.
pub fn duel(ann: Who, bo: Who) -> Setup {
    field().figure(0, "Ann", (1, 1), ann).figure(1, "Bo", (4, 1), bo)
}

/// As [`duel`], with both in the West.
pub fn brawl(ann: Who, bo: Who) -> Setup {
    field().figure(0, "Ann", (1, 1), ann).figure(1, "Bo", (2, 1), bo)
}

pub fn walk(column: i32, row: i32) -> Action {
    Action::Walk(Hex::at(column, row))
}

pub fn sprint(column: i32, row: i32) -> Action {
    Action::Sprint(Hex::at(column, row))
}

pub fn maneuver(skill: Skill, aspect: &str, on: Holder) -> Action {
    Action::Maneuver { skill, aspect: aspect.into(), on }
}

/// Four Fate dice that come to `sum`.
pub fn faces(sum: i32) -> Vec<i8> {
    (0..4).map(|die| if die < sum.abs() { sum.signum() as i8 } else { 0 }).collect()
}

impl Table {
    #[track_caller]
    pub fn roll(&mut self, sum: i32) -> &mut Self {
        self.throw(&faces(sum))
    }

    /// Plays on to the next turn, with blank dice and all that is optional declined.
    #[track_caller]
    pub fn finish(&mut self) -> &mut Self {
        while self.game().seat().is_some() && !self.asks::<Turn>() {
            match ai::routine(self.game(), &mut Stream::Choices.at(0, 0)) {
                Some(answer) => self.say(answer),
                None => self.roll(0),
            };
        }
        self
    }

    /// With the actor's first weapon, or else bare hands.
    pub fn blow(&self, target: &str) -> Action {
        Action::Attack { weapon: 0, target: self.id(target) }
    }

    #[track_caller]
    pub fn attack(&mut self, target: &str) -> &mut Self {
        self.say(self.blow(target))
    }

    pub fn on(&self, name: &str) -> Holder {
        Holder::Figure(self.id(name))
    }

    /// Takes the open hit with a consequence of each of these severities.
    #[track_caller]
    pub fn absorb(&mut self, severities: &[Severity]) -> &mut Self {
        let hit = self.asked::<Hit>();
        let wounds = self.world().part::<Wounds>(hit.victim).unwrap();
        let slot = |&severity| {
            wounds.free_slots(hit.track).find(|&it| wounds.slots[it].severity == severity).unwrap()
        };
        let slots: Vec<usize> = severities.iter().map(slot).collect();
        self.say(Absorb::suggested(self.world(), &hit, &slots).unwrap())
    }

    /// The numbers of the marked boxes.
    pub fn boxes(&self, name: &str, track: Track) -> Vec<i32> {
        let track = self.part::<Wounds>(name).track(track);
        (1..=track.length()).filter(|&number| track.is_marked(number)).collect()
    }

    /// The stress of each attack that has hurt a figure.
    pub fn hits(&self, name: &str) -> Vec<i32> {
        self.harm(name, Cause::Attack)
    }

    pub fn fate_points(&self, name: &str) -> u32 {
        self.part::<Sheet>(name).fate_points
    }

    pub fn aspect(&self, name: &str) -> Option<&Aspect> {
        self.world().all::<Aspect>().map(|(_, aspect)| aspect).find(|aspect| aspect.name == name)
    }

    #[track_caller]
    pub fn aspect_id(&self, name: &str) -> Id {
        self.world().all::<Aspect>().find(|(_, aspect)| aspect.name == name).expect(name).0
    }

    #[track_caller]
    pub fn invoke(&mut self, aspect: &str) -> &mut Self {
        self.say(Invoke::Bonus(self.aspect_id(aspect)))
    }
}
