//! Healing in the field.

use super::has_trait;
use super::*;
use crate::games::exchange::{self, Tended};

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tending {
    healer: Id,
    patient: Id,
    /// The Healing test, and then the roll for HP.
    roll: Id,
    passed: bool,
}

impl Tending {
    pub fn test(world: &World, healer: Id, patient: Id) -> Result<Test, Refusal> {
        let name = world.name(patient);
        world.need::<Figure>(patient)?;
        ensure!(world.allied(healer, patient), "{name} is an enemy.");
        let savable =
            world.is_active(patient) || matches!(world.part(patient), Some(Fallen::Dying(_)));
        ensure!(
            savable && !has_trait(world, patient, Trait::Unliving),
            "{name} is beyond first aid."
        );
        ensure!(exchange::is_hurt(world, patient), "{name} is unhurt.");
        let tended =
            world.part::<Vitals>(patient).map_or(world.has::<Tended>(patient), |it| it.tended);
        ensure!(!tended, "{name}’s wounds have been tended already.");
        check_touch(world, healer, world.hex(patient), name)?;
        Ok(Test::of(world, healer, Skill::Healing))
    }

    pub fn begin(world: &mut World, healer: Id, patient: Id) -> Option<()> {
        let test = Self::test(world, healer, patient).ok()?;
        let whose = if healer == patient {
            "their own".into()
        } else {
            format!("{}’s", world.name(patient))
        };
        tell!(world, Cue::Note, "{} tends {whose} wounds.", world.name(healer));
        world.chain(test, |roll| Self { healer, patient, roll, passed: false });
        Some(())
    }
}

impl Task for Tending {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if self.passed {
            let amount = Rolling::total(world, self.roll)?;
            match world.part_mut::<Vitals>(self.patient) {
                Some(vitals) => vitals.tended = true,
                None => world.attach(self.patient, Tended),
            }
            heal(world, self.patient, amount);
            return Some(Flow::Done);
        }
        let (grade, dice) = (Test::grade(world, self.roll)?, &world.resource::<Tables>().first_aid);
        let dice = match grade {
            Grade::Fumble | Grade::Failure => return Some(Flow::Done),
            Grade::Critical => Pool::flat(dice.most()),
            _ => dice.clone(),
        };
        (self.roll, self.passed) = (dice.roll(world, self.healer, "First aid"), true);
        Some(Flow::Continue)
    }
}
