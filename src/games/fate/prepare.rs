//! Aspects that a figure gives itself before the fight.

use super::*;
use crate::dice::Generator;
use rand::seq::IndexedRandom;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preparation {
    pub skill: Skill,
    pub aspect: Text,
}

impl Reply for Preparation {
    type To = Prepare;

    fn check(&self, &Prepare { actor }: &Prepare, world: &World) -> Result<(), Refusal> {
        world.need::<Sheet>(actor)?;
        check_text("The aspect", &self.aspect)?;
        let (name, left) = (world.name(actor), world.need::<Preparing>(actor)?.0);
        let minutes = world.resource::<Tables>().preparation.minutes;
        ensure!(left >= minutes, "That takes {minutes} minutes, and {name} has {left}.");
        let has_it = bearing_on(world, &[actor]).any(|(_, aspect)| aspect.name == self.aspect);
        ensure!(!has_it, "{name} already has “{}”.", self.aspect);
        Ok(())
    }

    fn apply(self, Prepare { actor }: Prepare, world: &mut World) -> Option<()> {
        let table = &world.resource::<Tables>().preparation;
        let (minutes, difficulty) = (table.minutes, table.difficulty);
        world.part_mut::<Preparing>(actor)?.0 -= minutes;
        tell!(
            world,
            Cue::Note,
            "{} spends {minutes} minutes on “{}”.",
            world.name(actor),
            self.aspect
        );
        let terms = vec![world.part::<Sheet>(actor)?.term(self.skill)];
        let check = Check::new(actor, "Preparation", terms).needing(Some(difficulty));
        world.chain(check, |roll| Readying { actor, aspect: self.aspect, roll });
        Some(())
    }

    fn random(_: &Prepare, world: &World, generator: &mut Generator) -> Option<Self> {
        world.resource::<Tables>().preparation.ideas.choose(generator).cloned()
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Readying {
    actor: Id,
    aspect: Text,
    roll: Id,
}

impl Task for Readying {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let actor = self.actor;
        let margin =
            Check::total(world, self.roll)? - world.resource::<Tables>().preparation.difficulty;
        if margin >= 0 {
            let (name, kind) = (self.aspect.clone(), AspectKind::of_margin(margin));
            let (holder, tag) = (Holder::Figure(actor), world.friends(actor));
            place_aspect(world, Aspect { name, holder, kind, tag });
        } else {
            tell!(world, Cue::Note, "Nothing comes of it.");
        }
        if world.part::<Preparing>(actor)?.0 == 0 {
            Ready.apply(Prepare { actor }, world);
        }
        Some(Flow::Done)
    }
}
