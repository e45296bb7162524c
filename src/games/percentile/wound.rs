//! Losing and regaining HP and MP.

use super::*;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vitals {
    /// `None` for a creature without a body. Harm comes off its MP.
    pub hp: Option<i32>,
    pub mp: i32,
    pub sanity: i32,
    pub integrity: i32,
    /// Its present wounds have had first aid.
    pub tended: bool,
}

impl Vitals {
    pub fn fresh(sheet: &Sheet) -> Self {
        Self {
            hp: sheet.characteristics.hit_points(),
            mp: sheet.characteristics.pow,
            sanity: sheet.skill(Skill::Sanity),
            integrity: sheet.skill(Skill::Integrity),
            tended: false,
        }
    }
}

/// Why a figure is [`Out`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fallen {
    /// It can be healed until this round is over.
    Dying(u32),
    Dead,
    Unconscious,
    Mad,
    Unmade,
}

impl Fallen {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dying(_) => "dying",
            Self::Dead => "dead",
            Self::Unconscious => "unconscious",
            Self::Mad => "mad",
            Self::Unmade => "unmade",
        }
    }
}

/// Takes a figure out of the encounter.
pub fn fell(world: &mut World, who: Id, how: Fallen) {
    world.attach(who, (Out::TakenOut, how));
    tell!(world, Cue::Left { who }, "{} is {}.", world.name(who), how.name());
}

/// How much armour a harm passes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Piercing {
    None,
    Half,
    All,
}

/// Damage on its way to a figure, all but the amount.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub victim: Id,
    pub by: Option<Id>,
    pub cause: Cause,
    pub piercing: Piercing,
    /// It reaches the insubstantial.
    pub magical: bool,
}

impl Harm {
    /// An ordinary attack.
    pub fn new(victim: Id, by: Option<Id>) -> Self {
        Self { victim, by, cause: Cause::Attack, piercing: Piercing::None, magical: false }
    }

    /// What is left of `amount` after armour.
    pub fn through(&self, world: &World, amount: i32) -> i32 {
        let Some(sheet) = world.part::<Sheet>(self.victim) else { return 0 };
        let armour = match self.piercing {
            _ if sheet.is(Trait::Insubstantial) && !self.magical => amount,
            Piercing::None => sheet.armour,
            Piercing::Half => sheet.armour / 2,
            Piercing::All => 0,
        };
        (amount - armour).max(0)
    }
}

/// In the World only while [`Moment::Wounded`] runs. The victim may have fallen already.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Wound {
    pub harm: Harm,
    pub dealt: i32,
}

/// Deals damage to a figure that is still in the encounter, and returns what got through.
pub fn wound(world: &mut World, harm: Harm, amount: i32) -> i32 {
    let (who, dealt) = (harm.victim, harm.through(world, amount));
    let Some(&vitals) = world.part::<Vitals>(who).filter(|_| world.is_active(who)) else {
        return 0;
    };
    if dealt == 0 {
        tell!(world, Cue::Spared { who }, "{} is unharmed.", world.name(who));
        return 0;
    }
    tell!(
        world,
        Cue::Harmed { who, amount: dealt, cause: harm.cause },
        "{} loses {dealt} {}{}.",
        world.name(who),
        if vitals.hp.is_some() { "HP" } else { "MP" },
        if dealt < amount {
            format!(" ({amount} less {} for armour)", amount - dealt)
        } else {
            String::new()
        }
    );
    match vitals.hp {
        Some(hp) => {
            let hp = (hp - past_cushions(world, who, dealt)).max(0);
            world.attach(who, Vitals { hp: Some(hp), tended: false, ..vitals });
            if hp == 0 {
                let lives = world.part::<Sheet>(who).is_some_and(|it| !it.is(Trait::Unliving));
                let last_round = world.resource::<Clock>().now.round() + 1;
                fell(world, who, if lives { Fallen::Dying(last_round) } else { Fallen::Unmade });
            }
        }
        None => spend_mp(world, who, dealt),
    }
    let record = world.create(Wound { harm, dealt });
    Moment::Wounded.run(world);
    world.destroy(record);
    dealt
}

fn past_cushions(world: &mut World, who: Id, mut damage: i32) -> i32 {
    let cushions: Vec<_> = effects_on::<Cushion>(world, who).map(|(id, it)| (id, it.0)).collect();
    for (id, points) in cushions {
        world.attach(id, Cushion((points - damage).max(0)));
        damage = (damage - points).max(0);
    }
    damage
}

/// Takes MP from a figure. One that had some falls when it has none.
pub fn spend_mp(world: &mut World, who: Id, amount: i32) {
    let Some(vitals) = world.part_mut::<Vitals>(who).filter(|it| it.mp > 0) else { return };
    vitals.mp = (vitals.mp - amount).max(0);
    let (spent, has_body) = (vitals.mp == 0, vitals.hp.is_some());
    if spent && world.is_active(who) {
        fell(world, who, if has_body { Fallen::Unconscious } else { Fallen::Unmade });
    }
}

/// Restores HP. Someone dying comes round, prone, or stays unconscious if another stands over them.
pub fn heal(world: &mut World, who: Id, amount: i32) -> Option<()> {
    let most = world.part::<Sheet>(who)?.characteristics.hit_points()?;
    let hp = world.part_mut::<Vitals>(who)?.hp.as_mut()?;
    let gained = amount.min(most - *hp);
    *hp += gained;
    tell!(world, Cue::Note, "{} regains {gained} HP.", world.name(who));
    if gained > 0 && matches!(world.part(who), Some(Fallen::Dying(_))) {
        if world.occupant(world.hex(who)?).is_some() {
            fell(world, who, Fallen::Unconscious);
        } else {
            world.detach::<(Out, Fallen)>(who);
            world.part_mut::<Stance>(who)?.prone = true;
            tell!(world, Cue::Note, "{} comes round.", world.name(who));
        }
    }
    Some(())
}

/// Rolls damage and deals it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hurt {
    harm: Harm,
    damage: Pool,
    purpose: Text,
    roll: Option<Id>,
}

impl Hurt {
    pub fn new(harm: Harm, damage: Pool, purpose: &str) -> Self {
        Self { harm, damage, purpose: purpose.into(), roll: None }
    }
}

impl Task for Hurt {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Some(roll) = self.roll else {
            let roller = self.harm.by.unwrap_or(self.harm.victim);
            self.roll = Some(self.damage.roll(world, roller, &self.purpose));
            return Some(Flow::Continue);
        };
        let amount = Rolling::total(world, roll)?;
        wound(world, self.harm, amount);
        Some(Flow::Done)
    }
}
