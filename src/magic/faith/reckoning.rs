//! The aftermath: Acts of Faith, Good Works, sins and Penance.

use super::{believer::*, *};
use rand::seq::IndexedRandom;

/// Keeps count of the unholy slain and the innocent hurt.
pub(super) fn note_wound(world: &mut World) {
    let mut note = || {
        let Harm { victim, by, .. } = world.all::<Wound>().next_back()?.1.harm;
        let slain = !world.is_active(victim) && world.part::<Sheet>(victim)?.is(Trait::Unholy);
        let (innocent, name) = (world.has::<Bystander>(victim), world.name(victim).to_owned());
        let conduct = conduct_mut(world, by?)?;
        let sin = Text::from(format!("Hurt {name}, a bystander"));
        conduct.good_works.extend(slain.then(|| format!("Slew {name}").into()));
        conduct.sins.extend(Some(sin).filter(|sin| innocent && !conduct.sins.contains(sin)));
        Some(())
    };
    note();
}

pub(super) fn open(world: &mut World) {
    chant::discard_all(world);
    ministry::end_anointings(world);
    let lives = |id| !matches!(world.part(id), Some(Fallen::Dead | Fallen::Unmade));
    let judged = |&id: &Id| {
        lives(id) && believer(world, id).is_some_and(|it| !it.secret && it.faith + it.lost > 0)
    };
    for who in world.all::<Figure>().rev().map(|it| it.0).filter(judged).collect::<Vec<_>>() {
        world.begin(Reckoning { who });
    }
}

/// Asks the referee what a believer's conduct is worth.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reckoning {
    pub who: Id,
}

impl Reckoning {
    /// The Acts of Faith, Good Works and sins that the rules have seen.
    pub fn record(self, world: &World) -> [Vec<Text>; 3] {
        let Conduct { good_works, sins, .. } =
            conduct(world, self.who).cloned().unwrap_or_default();
        let stood_firm = world.is_active(self.who)
            && world.resource::<Clock>().outcome() == world.side(self.who).map(Outcome::Won);
        [Vec::from_iter(stood_firm.then(|| "Stood firm to the end".into())), good_works, sins]
    }
}

impl Question for Reckoning {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("how is {} judged?", world.name(self.who))
    }
}

/// Each Act of Faith and Good Work adds 1d6 Faith, and each sin takes 1d6.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub acts: i32,
    pub works: i32,
    pub sins: i32,
}

impl Judgement {
    pub const MOST: i32 = 10;
}

impl Reply for Judgement {
    type To = Reckoning;

    fn check(&self, _: &Reckoning, _: &World) -> Result<(), Refusal> {
        let counts = [self.acts, self.works, self.sins];
        ensure!(
            counts.iter().all(|it| (0..=Self::MOST).contains(it)),
            "Each count is from 0 to {}.",
            Self::MOST
        );
        Ok(())
    }

    fn apply(self, Reckoning { who }: Reckoning, world: &mut World) -> Option<()> {
        world.begin(Weighing {
            who,
            dice: vec![-self.sins, self.acts + self.works],
            rolling: None,
        });
        Some(())
    }

    /// Only what took real effort counts, so a night's many works make one.
    fn routine(reckoning: &Reckoning, world: &World, _: &mut Generator) -> Option<Self> {
        let [acts, works, sins] = reckoning.record(world).map(|it| it.len() as i32);
        Some(Self { acts, works: works.min(1), sins: sins.min(Self::MOST) })
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Weighing {
    who: Id,
    /// The d6 still to roll, last first. Those below zero are sins.
    dice: Vec<i32>,
    rolling: Option<(Id, bool)>,
}

impl Task for Weighing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let who = self.who;
        if let Some((roll, is_sin)) = self.rolling.take() {
            let points = Rolling::total(world, roll)?;
            amend(world, who, |it| {
                it.lost += if is_sin { points.min(it.faith) } else { 0 };
                it.faith = (it.faith + if is_sin { -points } else { points }).clamp(0, 100);
            });
            let (verb, faith) =
                (if is_sin { "falls" } else { "rises" }, believer(world, who)?.faith);
            tell!(world, Cue::Note, "{}’s Faith {verb} to {faith}%.", world.name(who));
        }
        let Some(dice) = self.dice.pop() else {
            if believer(world, who)?.lost > 0 {
                world.begin(Penitent { who });
            }
            return Some(Flow::Done);
        };
        if dice != 0 {
            let purpose = if dice < 0 { "Sins" } else { "Devotion" };
            self.rolling = Some((Pool::dice(dice.abs(), 6).roll(world, who, purpose), dice < 0));
        }
        Some(Flow::Continue)
    }
}

/// Asks a believer who has lost Faith what penance they do.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Penitent {
    pub who: Id,
}

impl Question for Penitent {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.who)
    }

    fn prompt(&self, world: &World) -> String {
        format!("what penance does {} do?", world.name(self.who))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Penance {
    Prayer,
    /// Gives away all holy water and oil.
    Gesture,
    /// Its wounds stop short of death.
    Scourging,
    /// Its wounds may not.
    Quest,
    None,
}

impl Penance {
    pub const ALL: [Self; 5] =
        [Self::Prayer, Self::Gesture, Self::Scourging, Self::Quest, Self::None];

    pub fn name(self) -> &'static str {
        ["a night of prayer", "a grand gesture", "a scourging", "a dangerous quest", "no penance"]
            [self as usize]
    }

    pub fn wounds(self) -> Option<Pool> {
        match self {
            Self::Scourging => Some(Pool::dice(2, 6)),
            Self::Quest => Some(Pool::dice(3, 6)),
            _ => None,
        }
    }

    pub fn test(self, world: &World, who: Id) -> Option<Test> {
        let table = world.resource::<Tables>().penance;
        let bonus =
            *[table.prayer, table.gesture, table.scourging, table.quest].get(self as usize)?;
        Some(faith_test(world, who, "Penance").with(self.name(), bonus.into()))
    }
}

impl Reply for Penance {
    type To = Penitent;

    fn check(&self, &Penitent { who }: &Penitent, world: &World) -> Result<(), Refusal> {
        let (name, has_goods) =
            (world.name(who), believer(world, who).is_some_and(|it| it.water + it.oil > 0));
        ensure!(
            *self != Self::Gesture || has_goods,
            "{name} has no holy water or oil to give away."
        );
        ensure!(self.wounds().is_none() || world.is_active(who), "{name} is in no state for that.");
        Ok(())
    }

    fn apply(self, Penitent { who }: Penitent, world: &mut World) -> Option<()> {
        tell!(world, Cue::Note, "{} offers {}.", world.name(who), self.name());
        let test = world.create(self.test(world, who)?);
        let atoning = world.begin(Atoning { who, penance: self, test, wounds: None });
        world.resource_mut::<Agenda>().0.push(test);
        if let Some(dice) = self.wounds() {
            world.part_mut::<Atoning>(atoning)?.wounds = Some(dice.roll(world, who, "Wounds"));
        }
        if self == Self::Gesture {
            amend(world, who, |it| (it.water, it.oil) = (0, 0));
        }
        Some(())
    }

    fn random(_: &Penitent, _: &World, generator: &mut Generator) -> Option<Self> {
        Self::ALL.choose(generator).copied()
    }

    fn routine(_: &Penitent, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::Prayer)
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Atoning {
    who: Id,
    penance: Penance,
    test: Id,
    wounds: Option<Id>,
}

impl Task for Atoning {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let who = self.who;
        if let Some(damage) = self.wounds.and_then(|roll| Rolling::total(world, roll)) {
            let harm = Harm { piercing: Piercing::All, cause: Cause::Cost, ..Harm::new(who, None) };
            let bearable = world.part::<Vitals>(who)?.hp.unwrap_or(0) - 1;
            wound(world, harm, damage.min(bearable));
            if self.penance == Penance::Quest && damage > bearable {
                fell(world, who, Fallen::Dead);
            }
        }
        if Test::grade(world, self.test)?.succeeds() {
            amend(world, who, |it| it.faith = (it.faith + std::mem::take(&mut it.lost)).min(100));
            tell!(
                world,
                Cue::Note,
                "{} is forgiven: Faith {}%.",
                world.name(who),
                believer(world, who)?.faith
            );
        } else {
            tell!(world, Cue::Note, "{} is not yet forgiven.", world.name(who));
        }
        Some(Flow::Done)
    }
}
