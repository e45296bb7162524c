use super::*;

/// A spell that has been granted, and can be used without another roll until its time is up.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boon {
    pub invoker: Id,
    pub power: Power,
    pub look: Option<Look>,
    /// The last segment in which it can be used.
    pub until: u32,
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

    pub(super) fn wield(self, world: &mut World, aim: Aim) {
        let end = self.power.end(world.resource());
        let until = Some(Slot::dawn(self.until + 1)).filter(|_| self.power.is_constant());
        let source = hero::Source { look: self.look, upkeep: end, until, ..Default::default() };
        hero::Unleash::begin(world, self.invoker, self.power, aim, source);
        hero::pay_end(world, self.invoker, end, true);
    }
}

pub(super) fn expire(world: &mut World) {
    let tick = world.resource::<Clock>().now.tick;
    let over = world.all::<Boon>().filter(|(_, boon)| boon.until < tick).map(|(id, _)| id);
    over.collect::<Vec<_>>().into_iter().for_each(|id| world.destroy(id));
}
