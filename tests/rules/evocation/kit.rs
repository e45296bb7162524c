//! Evokers and spells in a line each.

pub use crate::fate::kit::*;
pub use hexcast::{
    games::fate::Track::{Mental, Physical},
    magic::evocation::{
        Aims, Effect, Evocation, Evoke, Fallout, Forecast, Loose, Scar, Spend, Split, Spray, Target,
    },
};

pub const BOLT: Effect = Effect::Attack(Physical);
pub const SHIELD: Effect = Effect::Block(Ward::Shield(Physical));
pub const VEIL: Effect = Effect::Block(Ward::Veil);
pub const BIND: Effect = Effect::Block(Ward::Bind);

impl Who {
    /// Makes it an evoker of Fire, Air and Spirit, with any more fields.
    pub fn evoking(self, fields: &str) -> Self {
        self.magic(format!(r#"evocation: (elements: ["Fire", "Air", "Spirit"], {fields})"#))
    }
}

/// With Lore 3.
pub fn wizard(conviction: i32, discipline: i32) -> Who {
    who(&format!("Conviction: {conviction}, Discipline: {discipline}, Lore: 3")).evoking("")
}

/// Draws and holds any spell of these tests with blank dice, for 1 stress.
pub fn master() -> Who {
    wizard(10, 10)
}

pub fn rote(effect: &str, rating: i32) -> String {
    format!("rotes: [(name: \"Habit\", element: \"Fire\", effect: {effect}, rating: {rating})]")
}

pub fn dazzle() -> Effect {
    Effect::Maneuver("Dazzled".into(), Physical)
}

/// A spell of Fire with one target.
pub fn spell(effect: Effect, target: Target, rating: i32) -> Evocation {
    shared(effect, &[(target, rating)])
}

pub fn shared(effect: Effect, shares: &[(Target, i32)]) -> Evocation {
    let (targets, ratings) = shares.iter().copied().unzip();
    Evocation { name: None, element: "Fire".into(), effect, targets, ratings, exchanges: 0 }
}

pub fn lasting(exchanges: i32, spell: Evocation) -> Evocation {
    Evocation { exchanges, ..spell }
}

pub fn backlash(backlash: i32, track: Track) -> Split {
    Split { backlash, track }
}

impl Table {
    pub fn at(&self, name: &str) -> Target {
        Target::Figure(self.id(name))
    }

    #[track_caller]
    pub fn cast(&mut self, spell: Evocation) -> &mut Self {
        self.say(Evoke::Spell(spell))
    }

    #[track_caller]
    pub fn cast_on(&mut self, name: &str, effect: Effect, rating: i32) -> &mut Self {
        self.cast(spell(effect, self.at(name), rating))
    }

    #[track_caller]
    pub fn cast_rote(&mut self, target: Target) -> &mut Self {
        self.say(Evoke::Rote { rote: 0, target })
    }

    /// The one lasting spell.
    #[track_caller]
    pub fn the_spell(&self) -> Target {
        Target::Spell(self.only::<Spell>())
    }
}
