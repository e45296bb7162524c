//! Healing in the field.

use super::*;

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
        let (sheet, vitals) = (world.need::<Sheet>(patient)?, world.need::<Vitals>(patient)?);
        ensure!(world.allied(healer, patient), "{name} is an enemy.");
        let savable =
            world.is_active(patient) || matches!(world.part(patient), Some(Fallen::Dying(_)));
        ensure!(savable && !sheet.is(Trait::Unliving), "{name} is beyond first aid.");
        ensure!(vitals.hp < sheet.characteristics.hit_points(), "{name} is unhurt.");
        ensure!(!vitals.tended, "{name}’s wounds have been tended already.");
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
            world.part_mut::<Vitals>(self.patient)?.tended = true;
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
