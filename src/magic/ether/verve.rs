//! Verve: bracing oneself. It is no magic, so it makes no spell that anything could dispel.

use super::*;
use rand::{RngExt, seq::IndexedRandom};

/// Marks a hero or a villain.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verve;

/// Marks a figure's one Verve effect.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steeled;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Steel {
    Mind,
    Body,
    Being,
}

impl Steel {
    pub const ALL: [Self; 3] = [Self::Mind, Self::Body, Self::Being];

    pub fn name(self) -> &'static str {
        ["Steel Mind", "Steel Body", "Steel Being"][self as usize]
    }

    /// The score that it raises. Steel Body gives HP instead.
    pub fn skill(self) -> Option<Skill> {
        [Some(Skill::Sanity), None, Some(Skill::Integrity)][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steeling {
    pub steel: Steel,
    pub mp: i32,
}

impl Steeling {
    pub const MP: std::ops::RangeInclusive<i32> = 1..=3;

    /// In percentage points, or in HP.
    pub fn gain(self) -> i32 {
        if self.steel == Steel::Body { self.mp } else { 5 * self.mp }
    }

    /// Such as "+10% Sanity".
    pub fn benefit(self) -> String {
        let what = self.steel.skill().map_or(" HP".into(), |skill| format!("% {skill}"));
        format!("+{}{what}", self.gain())
    }
}

impl Reply for Steeling {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let name = world.name(actor);
        ensure!(world.has::<Verve>(actor), "{name} is no hero or villain.");
        check_action(world, actor)?;
        ensure!(Self::MP.contains(&self.mp), "Verve takes from 1 to 3 MP.");
        let Vitals { hp, mp, .. } = *world.need(actor)?;
        insist!(
            world,
            actor,
            self.mp <= mp,
            "It takes {} MP and {name} has {mp}: {} short.",
            self.mp,
            self.mp - mp
        );
        ensure!(self.steel != Steel::Body || hp.is_some(), "{name} has no body to steel.");
        Ok(())
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        take_action(world, actor);
        let earlier = effects_on::<Steeled>(world, actor).next().map(|it| it.0);
        earlier.into_iter().for_each(|id| world.destroy(id));
        let (name, pow) = (self.steel.name(), world.part::<Sheet>(actor)?.characteristics.pow);
        let effect = afflict(world, actor, name, pow as u32, Steeled);
        match self.steel.skill() {
            Some(skill) => {
                let (term, scope) = (Term(name.into(), self.gain()), Scope::Skills(vec![skill]));
                world.attach(effect, Modifier { term, scope, once: false });
            }
            None => world.attach(effect, Cushion(self.gain())),
        }
        let lasts = plural(pow, "round");
        tell!(
            world,
            Cue::Note,
            "{} spends {} MP on {name}: {} for {lasts}.",
            world.name(actor),
            self.mp,
            self.benefit()
        );
        spend_mp(world, actor, self.mp);
        Some(())
    }

    fn random(_: &Turn, _: &World, generator: &mut Generator) -> Option<Self> {
        let steeling =
            Self { steel: *Steel::ALL.choose(generator)?, mp: generator.random_range(Self::MP) };
        generator.random_ratio(1, 20).then_some(steeling)
    }
}
