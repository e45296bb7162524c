use super::*;

/// A spell that has been granted, and can be used without another roll until its time is up.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Boon {
    pub invoker: Id,
    pub power: Power,
    pub look: Option<Look>,
    /// The last segment in which it can be used.
    pub until: u32,
    /// What other games meet in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub magic: Option<Magic>,
}

impl Keyed for Boon {
    type Key = Id;

    fn keys(&self) -> impl IntoIterator<Item = Id> {
        [self.invoker]
    }
}

impl Boon {
    /// The lasting spell, while it is switched on.
    pub fn running(&self, world: &World) -> Option<Id> {
        let own = |id| world.part::<Spell>(id).is_some_and(|spell| spell.caster == self.invoker);
        let same =
            |working: &hero::Working| self.power.is_maintained() && working.power == self.power;
        world.all::<hero::Working>().find(|&(id, working)| own(id) && same(working)).map(|it| it.0)
    }

    /// The halves of a Phase that another use takes. Switching a power on takes none.
    pub fn halves(&self) -> u8 {
        if self.power.is_attack() {
            2
        } else {
            (!self.power.is_constant() || self.power.trigger.is_some()).into()
        }
    }

    /// Puts it among the invoker's boons. One of the same power gives way, but keeps its time.
    pub(super) fn bestow(&mut self, world: &mut World) {
        let same = |it: &Self| it.invoker == self.invoker && it.power == self.power;
        let older = world.all::<Self>().find(|(_, it)| same(it)).map(|(id, it)| (id, it.until));
        if let Some((older, until)) = older {
            self.until = self.until.max(until);
            world.destroy(older);
        }
        // On the invoker, a second copy would add nothing but upkeep.
        if let Some(spell) =
            self.running(world).filter(|_| self.power.aiming() == hero::Aiming::User)
        {
            world.end_spell(spell);
        }
        if self.until > world.resource::<Clock>().now.tick {
            let boon = world.create(self.clone());
            if let Some(knowers) = self.power.knowers(world, self.invoker) {
                world.attach(boon, Private(knowers));
            }
        }
    }

    pub(super) fn wield(self, world: &mut World, aim: Aim) {
        let end = self.power.end(world.resource());
        let until = Some(Slot::dawn(self.until + 1)).filter(|_| self.power.is_constant());
        let source = hero::Source {
            look: self.look,
            magic: self.magic,
            upkeep: end,
            until,
            ..Default::default()
        };
        hero::Unleash::begin(world, self.invoker, self.power.clone(), aim, source);
        hero::pay_for(world, self.invoker, &self.power, end);
    }
}

/// Another use of a boon, beside a [`Casting`], so that other games can oppose it as they do the first.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Reusing {
    boon: Boon,
    aim: Aim,
}

impl Reusing {
    pub(super) fn begin(world: &mut World, boon: Boon, aim: Aim) {
        let Some(skill) = boon.magic.as_ref().map(|it| it.skill.clone()) else {
            return boon.wield(world, aim);
        };
        let casting = Casting { caster: boon.invoker, stage: Stage::Rolled, foiled: false };
        let magic = Magic { skill, targets: aim.figure().into_iter().collect() };
        let knowers = boon.power.knowers(world, boon.invoker);
        let cast = world.begin((Self { boon, aim }, casting, magic));
        knowers.into_iter().for_each(|it| world.attach(cast, Private(it)));
    }
}

impl Task for Reusing {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let Casting { stage, foiled, .. } = *world.part::<Casting>(id)?;
        if stage == Stage::Rolled {
            world.part_mut::<Casting>(id)?.stage = Stage::Answered;
            Moment::SpellRolled.run(world);
            return Some(Flow::Continue);
        }
        if !foiled {
            self.boon.clone().wield(world, self.aim);
        }
        Some(Flow::Done)
    }
}

pub(super) fn expire(world: &mut World) {
    let clock = world.resource::<Clock>();
    let (tick, ended) = (clock.now.tick, clock.outcome().is_some());
    let over = world.all::<Boon>().filter(|(_, boon)| ended || boon.until < tick).map(|(id, _)| id);
    over.collect::<Vec<_>>().into_iter().for_each(|id| world.destroy(id));
}
