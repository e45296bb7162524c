//! Combat values, the attack roll, and aborting to dodge.

use super::*;
use crate::games::exchange::{self, Aptitude, Parent, Scale};

fn is_blind(world: &World, figure: Id) -> bool {
    is_under::<Obscures>(world, figure) || is_under::<Blinds>(world, figure)
}

pub fn is_changed(world: &World, figure: Id) -> bool {
    effects_on(world, figure).any(|(_, effect)| *effect == Effect::Changed)
}

pub fn ocv(world: &World, figure: Id) -> i32 {
    let value = combat_value(stat(world, figure, Stat::Dex));
    let hampered = is_blind(world, figure) || is_bound(world, figure) || is_changed(world, figure);
    if hampered { half(value) } else { value }
}

/// Bonuses come first and halving last, and it is halved only once.
fn defence_value(world: &World, figure: Id, bonus: i32, surprised: bool) -> Option<i32> {
    if Parent::Hero.is_foreign(world, figure) {
        let value = converted(world, figure, Aptitude::Dodge)? + bonus;
        return Some(if surprised { half(value) } else { value });
    }
    let bonus = bonus + Term::sum(&exchange::steps(world, figure, Aptitude::Dodge));
    let (vitals, stance) = (world.part::<Vitals>(figure)?, world.part::<Stance>(figure)?);
    if vitals.is_knocked_out() || is_bound(world, figure) {
        return Some(0);
    }
    let dodge = if stance.dodging { DODGE } else { 0 };
    let value = combat_value(stat(world, figure, Stat::Dex)) + dodge + bonus;
    let off_guard = surprised || vitals.stunned || stance.exposed;
    Some(if off_guard || is_blind(world, figure) || is_changed(world, figure) {
        half(value)
    } else {
        value
    })
}

pub fn dcv(world: &World, figure: Id) -> i32 {
    defence_value(world, figure, 0, false).unwrap_or(0)
}

pub fn mental_dcv(world: &World, figure: Id) -> i32 {
    match world.part::<Vitals>(figure) {
        Some(vitals) if vitals.is_knocked_out() => 0,
        Some(_) => {
            let steps = Term::sum(&exchange::steps(world, figure, Aptitude::Will));
            combat_value(stat(world, figure, Stat::Ego)) + steps
        }
        None => converted(world, figure, Aptitude::Will).unwrap_or(0),
    }
}

fn converted(world: &World, figure: Id, aptitude: Aptitude) -> Option<i32> {
    Some(exchange::rating(world, figure, aptitude)?.on(Scale::CombatValue, world.resource()).max(0))
}

/// How deeply `reader` is reading the other's mind.
fn insight(world: &World, reader: Id, other: Id) -> i32 {
    let tier = |(id, effect): (Id, &Effect)| match *effect {
        Effect::Read(tier) if effect::caster_of(world, id) == Some(reader) => tier,
        _ => 0,
    };
    effects_on(world, other).map(tier).max().unwrap_or(0)
}

/// What the attack roll must come under, as a sum. `None` if the power needs no roll.
pub fn attack_terms(world: &World, user: Id, power: &Power, aim: Aim) -> Option<Vec<Term>> {
    let thrown = power.is_harmful() || power.kind == Kind::Darkness;
    if !thrown || power.trigger.is_some() || matches!(power.shape, Shape::Cone | Shape::Line) {
        return None;
    }
    let distance = world.hex(user)?.distance(aim.hex(world)?);
    let term = |name: &'static str, value| Term(Text::new_static(name), value);
    let mut terms = vec![term("base", 11)];
    let mind = |figure| combat_value(stat(world, figure, Stat::Ego));
    let mental = power.kind.is_mental();
    terms.push(if mental { term("ECV", mind(user)) } else { term("OCV", ocv(world, user)) });
    match aim {
        Aim::Figure(target) if mental => {
            terms.push(term("target’s ECV", -mental_dcv(world, target)))
        }
        Aim::Figure(target) => {
            let surprised = power.has(Advantage::Invisible) || is_unseen(world, user);
            let value = defence_value(world, target, insight(world, target, user), surprised)?;
            terms.push(term("DCV", -value));
            terms.push(term("Telepathy", insight(world, user, target)));
        }
        _ => terms.push(term("the hex", if distance <= 1 { 0 } else { -3 })),
    }
    terms.push(term("range", if mental { 0 } else { range_modifier(distance) }));
    terms.extend(exchange::steps(world, user, Aptitude::Attack));
    terms.retain(|term| term.1 != 0);
    Some(terms)
}

/// Asks the target of an attack whether it gives up its next Phase to dodge.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    pub attacker: Id,
    pub target: Id,
    pub attack: Text,
    /// What the attacker needs, as things stand and against a dodge.
    pub needed: (i32, i32),
}

impl Threat {
    /// Asks, if the target sees it coming and has not acted in this segment.
    pub(super) fn raise(world: &mut World, attacker: Id, power: &Power, aim: Aim) -> Option<()> {
        let Aim::Figure(target) = aim else { return None };
        if Parent::Hero.is_foreign(world, target) {
            let aptitude = if power.kind.is_mental() { Aptitude::Will } else { Aptitude::Dodge };
            return exchange::announce(world, target, aptitude, Scale::CombatValue);
        }
        let (stance, now) = (*world.part::<Stance>(target)?, world.resource::<Clock>().now);
        let unforeseen = power.kind.is_mental()
            || power.has(Advantage::Invisible)
            || sees(world, target, attacker).is_err();
        let busy =
            stance.dodging || stance.forfeit || (stance.acted == Some(now.tick) && !stance.holding);
        if unforeseen || busy || !world.part::<Vitals>(target)?.can_act() || is_bound(world, target)
        {
            return None;
        }
        let needed = |world: &World| Some(Term::sum(&attack_terms(world, attacker, power, aim)?));
        let standing = needed(world)?;
        world.attach(target, Stance { dodging: true, ..stance });
        let dodging = needed(world);
        world.attach(target, stance);
        let attack = power.title(world.resource()).into();
        world.begin(Self { attacker, target, attack, needed: (standing, dodging?) });
        Some(())
    }
}

impl Question for Threat {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.target)
    }

    fn prompt(&self, world: &World) -> String {
        format!("does {} abort to dodge?", world.name(self.target))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dodge(pub bool);

impl Reply for Dodge {
    type To = Threat;

    fn check(&self, _: &Threat, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, Threat { target, .. }: Threat, world: &mut World) -> Option<()> {
        if self.0 {
            let stance = *world.part::<Stance>(target)?;
            let held = stance.holding;
            world
                .attach(target, Stance { holding: false, dodging: true, forfeit: !held, ..stance });
            let price = if held { "the held action" } else { "the next Phase" };
            tell!(world, Cue::Note, "{} gives up {price} to dodge.", world.name(target));
        }
        Some(())
    }

    fn random(_: &Threat, _: &World, generator: &mut Generator) -> Option<Self> {
        Some(Self(rand::RngExt::random_ratio(generator, 1, 6)))
    }

    fn routine(_: &Threat, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self(false))
    }
}
