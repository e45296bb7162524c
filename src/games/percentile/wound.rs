//! Losing and regaining HP and MP.

use super::*;
use crate::games::exchange::{self, Amount, Cover, Parent, Passage};
use crate::games::fate::Track;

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

impl Piercing {
    pub fn leaves(self, armour: i32) -> i32 {
        [armour, armour / 2, 0][self as usize]
    }
}

/// What a percentile figure takes off harm. `None` if such harm cannot touch it.
pub fn armour(world: &World, victim: Id, piercing: Piercing, magical: bool) -> Option<i32> {
    let sheet = world.part::<Sheet>(victim).filter(|it| magical || !it.is(Trait::Insubstantial))?;
    Some(piercing.leaves(sheet.armour + exchange::ward(world, victim, Track::Physical)))
}

/// Damage on its way to a figure, all but the amount.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub victim: Id,
    pub by: Option<Id>,
    pub cause: Cause,
    pub piercing: Piercing,
    /// It reaches the insubstantial.
    pub magical: bool,
    /// For another game's Catch.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub made_of: Vec<Text>,
}

impl Harm {
    /// An ordinary attack.
    pub fn new(victim: Id, by: Option<Id>) -> Self {
        Self {
            victim,
            by,
            cause: Cause::Attack,
            piercing: Piercing::None,
            magical: false,
            made_of: vec![],
        }
    }

    fn abroad(&self) -> exchange::Harm {
        let &Self { victim, by, cause, piercing, magical, ref made_of } = self;
        let plain = exchange::Harm::new(Parent::Percentile, by, victim);
        exchange::Harm { cause, piercing, magical, made_of: made_of.clone(), ..plain }
    }

    /// What another game puts in its way.
    pub fn cover(&self, world: &World) -> Option<Cover> {
        Cover::against(world, &self.abroad())
    }

    /// What the victim loses of each amount: HP, or what its own game counts.
    pub fn toll(&self, world: &World) -> impl Fn(i32) -> i32 + use<> {
        let (cover, armour) =
            (self.cover(world), armour(world, self.victim, self.piercing, self.magical));
        move |amount| match &cover {
            Some(cover) => cover.loss(Amount::Hp(amount)),
            None => armour.map_or(0, |armour| (amount - armour).max(0)),
        }
    }

    /// The same, of one amount.
    pub fn through(&self, world: &World, amount: i32) -> i32 {
        self.toll(world)(amount)
    }
}

/// In the World only while [`Moment::Wounded`] runs. The victim may have fallen already.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Wound {
    pub harm: Harm,
    pub dealt: i32,
}

/// Deals damage to a figure that is still in the encounter, and returns what got through.
pub fn wound(world: &mut World, harm: Harm, amount: i32) -> i32 {
    harm.by
        .filter(|_| harm.cause == Cause::Attack && exchange::is_mixed(world))
        .into_iter()
        .for_each(|by| exchange::give_away(world, by));
    match exchange::intercept(world, &harm.abroad(), Amount::Hp(amount)) {
        Passage::Dealt(lost) => lost,
        Passage::Own(left) => {
            let armour = armour(world, harm.victim, harm.piercing, harm.magical);
            suffer(world, harm, left.points(), armour.map_or(0, |it| (left.points() - it).max(0)))
        }
    }
}

/// Takes from a percentile figure what has got past its armour.
pub fn suffer(world: &mut World, harm: Harm, amount: i32, dealt: i32) -> i32 {
    let who = harm.victim;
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
                fell(world, who, without_hp(world, who));
            }
        }
        None => spend_mp(world, who, dealt),
    }
    let record = world.create(Wound { harm, dealt });
    Moment::Wounded.run(world);
    world.destroy(record);
    dealt
}

fn without_hp(world: &World, who: Id) -> Fallen {
    let lives = world.part::<Sheet>(who).is_some_and(|it| !it.is(Trait::Unliving));
    let last_round = world.resource::<Clock>().now.round() + 1;
    if lives { Fallen::Dying(last_round) } else { Fallen::Unmade }
}

/// Fells a figure whose HP, MP, SAN or Integrity has been set to nothing.
pub fn reckon(world: &mut World, who: Id, before: Vitals) -> Option<()> {
    let (now, is_spent) = (*world.part::<Vitals>(who)?, |now, before| now == 0 && before > 0);
    let how = match now.hp {
        Some(0) => without_hp(world, who),
        Some(_) if is_spent(now.mp, before.mp) => Fallen::Unconscious,
        _ if is_spent(now.mp, before.mp) || is_spent(now.integrity, before.integrity) => {
            Fallen::Unmade
        }
        _ if is_spent(now.sanity, before.sanity) => Fallen::Mad,
        _ => return None,
    };
    fell(world, who, how);
    Some(())
}

fn past_cushions(world: &mut World, who: Id, mut damage: i32) -> i32 {
    let cushions: Vec<_> = effects_on::<Cushion>(world, who).map(|(id, it)| (id, it.0)).collect();
    for (id, points) in cushions {
        world.attach(id, Cushion((points - damage).max(0)));
        damage = (damage - points).max(0);
    }
    damage
}

/// An attack on the mind of a figure of any game.
pub fn drain(world: &mut World, victim: Id, by: Option<Id>, amount: i32) {
    let plain = exchange::Harm::new(Parent::Percentile, by, victim);
    let harm = exchange::Harm { mind: true, magical: true, ..plain };
    if let Passage::Own(left) = exchange::intercept(world, &harm, Amount::Mp(amount)) {
        let ward = exchange::ward(world, victim, Track::Mental);
        sap(world, victim, (left.points() - ward).max(0));
    }
}

/// Takes MP as harm.
pub fn sap(world: &mut World, who: Id, amount: i32) {
    let cue = Cue::Harmed { who, amount, cause: Cause::Attack };
    tell!(world, cue, "{} loses {amount} MP.", world.name(who));
    spend_mp(world, who, amount);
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
    if Parent::Percentile.is_foreign(world, who) {
        return exchange::heal(world, who, Amount::Hp(amount));
    }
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
        wound(world, self.harm.clone(), amount);
        Some(Flow::Done)
    }
}
