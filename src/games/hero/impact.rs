//! What each power does where it lands.

use super::foreign::Warped;
use super::{effect::Struggle, harm::*, *};
use crate::games::exchange::{self, Amount, Parent, Passage};

/// The depth that Mind Control must reach: EGO + 10 to stand still, EGO + 20 to turn on allies.
pub(super) fn command_threshold(power: &Power, ego: i32) -> i32 {
    ego + if power.mode == Mode::Betray { 20 } else { 10 }
}

/// What gets through to a figure.
pub(super) fn suffered(damage: Damage, defence: Defence, power: &Power, vitals: &Vitals) -> Damage {
    defence.against(damage.on_one(vitals.is_knocked_out()), power.kind == Kind::KillingAttack)
}

/// The points of Transform that a figure has taken so far.
pub(super) fn warping(world: &World, figure: Id) -> i32 {
    let own = world.part::<Vitals>(figure).map(|vitals| vitals.warped);
    own.or(world.part::<Warped>(figure).map(|it| it.0)).unwrap_or(0)
}

impl Unleash {
    /// The powers that roll no dice of effect.
    pub(super) fn manifest(&mut self, world: &mut World) -> Option<()> {
        let (size, area) = (self.power.size, Area(self.hexes.clone().into()));
        let adds = |adder| self.power.adders.contains(&adder);
        match (self.power.kind, self.aim) {
            (Kind::ForceField, Aim::Figure(on)) => self.wear(world, Effect::Field(size), on),
            (Kind::Flight, Aim::Figure(on)) => self.wear(world, Effect::Flying(size), on),
            (Kind::Invisibility, Aim::Figure(on)) => {
                self.wear(world, Effect::Unseen { fringe: !adds(Adder::NoFringe) }, on);
            }
            (Kind::Detect, Aim::Figure(figure)) => {
                Struggle::Detect { figure, bonus: size - 1 }.begin(world);
            }
            (Kind::ForceWall, _) => drop(self.leave(world, Effect::Wall(size), area)),
            (Kind::Darkness, _) => {
                self.leave(world, Effect::Dark { silent: adds(Adder::Silence) }, area);
            }
            (Kind::Clairsentience, Aim::Hex(hex)) => {
                self.leave(world, Effect::Eye, Area([hex].into()));
            }
            (Kind::Teleportation, Aim::Hex(hex)) => teleport(world, self.user, hex),
            (Kind::Summon, _) => self.summon(world)?,
            (Kind::FreeForm, Aim::Figure(on)) => {
                let points = self.power.cost(world.resource()).active;
                let occasion = Occasion::FreeForm(self.power.name.clone(), self.source.clone());
                world.begin(Ruling { actor: self.user, on, points, occasion });
            }
            _ => {}
        }
        Some(())
    }

    pub(super) fn wear(&mut self, world: &mut World, effect: Effect, figure: Id) {
        self.leave(world, effect, Attached(figure));
    }

    /// The powers that do. `multiplier` is the STUN die of a Killing Attack.
    pub(super) fn strike(&mut self, world: &mut World, multiplier: i32) -> Option<()> {
        let mut faces = self.faces.clone();
        let half_die = self.power.adders.contains(&Adder::HalfDie).then(|| faces.pop()).flatten();
        let victims: Vec<Id> = match self.aim {
            Aim::Spell(spell) => return self.work_on(world, spell, dice::sum(&faces)),
            Aim::Figure(figure) if self.power.shape == Shape::Single => vec![figure],
            _ => world.active_on(&self.hexes),
        };
        let (centre, mut felled) = (self.aim.hex(world)?, false);
        for victim in victims {
            let out = world.hex(victim)?.distance(centre)
                * i32::from(self.power.shape == Shape::Explosion);
            let faces = falloff(&faces, out, self.power.unit_price(world.resource()));
            let mut damage = normal_damage(&faces, half_die.filter(|_| out == 0));
            if self.power.kind == Kind::KillingAttack {
                damage = killing_damage(damage.stun, multiplier);
            }
            let Some(damage) = self.through_wall(world, victim, damage) else { continue };
            felled |= self.affect(world, victim, damage)? && !world.allied(self.user, victim);
            if self.power.is_harmful() && !world.allied(self.user, victim) {
                trigger::spring(world, victim, Trigger::Struck, self.user);
            }
        }
        if self.power.has(Advantage::Continuous) {
            match self.aim {
                Aim::Figure(victim) => self.wear(world, Effect::Repeating, victim),
                _ => drop(self.leave(world, Effect::Repeating, Area(self.hexes.clone().into()))),
            }
        }
        if felled {
            goes_well(world, self.user);
        }
        Some(())
    }

    /// A Force Wall in the way stops everything, unless the BODY rolled is above its DEF.
    fn through_wall(&self, world: &mut World, victim: Id, damage: Damage) -> Option<Damage> {
        let power = &self.power;
        let passes = power.kind.is_mental() || power.has(Advantage::Indirect) || self.source.wild;
        let wall = aim::wall_between(world, world.hex(self.user)?, world.hex(victim)?);
        let Some((wall, defence)) = wall.filter(|_| !passes) else { return Some(damage) };
        let defence = if power.has(Advantage::ArmorPiercing) { half(defence) } else { defence };
        let batters = matches!(power.kind, Kind::Blast | Kind::KillingAttack | Kind::Telekinesis);
        if !batters || damage.body <= defence {
            tell!(world, Cue::Spared { who: victim }, "{} stops it.", spell_name(world, wall));
            return None;
        }
        tell!(world, Cue::Note, "{} is broken down.", spell_name(world, wall));
        world.end_effect(wall);
        Some(Damage { stun: damage.stun - defence, body: damage.body - defence })
    }

    /// Returns whether the victim was Stunned or felled.
    fn affect(&mut self, world: &mut World, victim: Id, rolled: Damage) -> Option<bool> {
        let power = self.power.clone();
        let defence =
            if self.source.wild { Defence::default() } else { defence(world, victim, &power)? };
        let (sum, count) =
            ((rolled.stun - defence.total).max(0), (rolled.body - defence.total).max(0));
        let (name, ego) = (world.name(victim).to_owned(), stat(world, victim, Stat::Ego));

        match power.kind {
            Kind::Entangle | Kind::Telekinesis
                if rolled.body > 0
                    && (power.kind == Kind::Entangle || power.mode == Mode::Grab) =>
            {
                self.bind(world, victim, rolled.body);
            }
            _ if power.damages() => return self.damage(world, victim, rolled, defence),
            Kind::Telepathy if sum >= ego => {
                let tier = mental_tier(sum, ego);
                let depth = ["surface thoughts", "hidden thoughts", "memories", "subconscious"];
                let reader = world.name(self.user).to_owned();
                self.wear(world, Effect::Read(tier), victim);
                tell!(
                    world,
                    Cue::Note,
                    "{reader} reads {name}’s {}: +{tier} OCV and DCV against them.",
                    depth[tier as usize - 1]
                );
                invisible::disclose(world, self.user, |_, caster| caster == victim);
                if tier >= 2 {
                    effect::expose(world, |world, hider, _| world.allied(hider, victim));
                }
            }
            Kind::MindControl if sum >= command_threshold(&power, ego) => {
                let modifier = -(sum - command_threshold(&power, ego)) / 5;
                self.wear(
                    world,
                    Effect::Commanded { betray: power.mode == Mode::Betray, modifier },
                    victim,
                );
                world.amend(victim, |it: &mut Stance| it.holding = false);
                tell!(world, Cue::Mishap { who: victim }, "{name} must obey.");
            }
            Kind::Drain if sum > 0 => self.adjust(world, victim, power.stat, -sum),
            Kind::Aid => self.adjust(world, victim, power.stat, sum),
            Kind::Transfer if sum > 0 => {
                // Whole points only, so that 1 BODY yields exactly 4 END.
                let taken =
                    (0..=sum).find(|&it| power.stat.bought_by(it) == power.stat.bought_by(sum))?;
                self.adjust(world, victim, power.stat, -taken);
                self.adjust(world, self.user, power.into, taken);
            }
            Kind::Healing => heal(world, victim, rolled, power.size)?,
            Kind::Flash if count > 0 => {
                let effect = self.leave(world, Effect::Blinded, Attached(victim));
                let until = world.resource::<Clock>().now.later(count as u32);
                world.attach(effect, Expires(until));
                tell!(
                    world,
                    Cue::Mishap { who: victim },
                    "{name} is blind for {}.",
                    plural(count, "segment")
                );
            }
            Kind::Transform if sum > 0 => return self.transform(world, victim, sum),
            _ => tell!(world, Cue::Spared { who: victim }, "It is not enough to affect {name}."),
        }
        Some(false)
    }

    /// Returns whether the victim was Stunned or felled.
    fn damage(
        &self,
        world: &mut World,
        victim: Id,
        rolled: Damage,
        defence: Defence,
    ) -> Option<bool> {
        let (power, harm) = (&self.power, self.power.abroad(self.user, victim, &self.source));
        if let Some(bonds) = effect::bonds(world, victim).filter(|_| !harm.mind) {
            effect::batter(world, bonds, rolled.body);
        }
        match exchange::intercept(world, &harm, power.amount(rolled)) {
            Passage::Dealt(_) => Some(!world.is_active(victim)),
            Passage::Own(left) => {
                let damage = suffered(left.damage(), defence, power, world.part(victim)?);
                take_blow(world, victim, damage, harm.cause)
            }
        }
    }

    /// A second Entangle does not pile on the first: the best of both stands, with 1 BODY more.
    fn bind(&mut self, world: &mut World, victim: Id, mut body: i32) {
        let mut defence = if self.power.kind == Kind::Entangle { self.power.size } else { 0 };
        let (mut gag, mut kept) = (self.power.adders.contains(&Adder::Silence), None);
        let entangles = |it: &Effect| matches!(it, Effect::Bonds { defence: 1.., .. });
        let older = effects_on(world, victim).find(|it| defence > 0 && entangles(it.1));
        if let Some((id, &Effect::Bonds { body: left, defence: old, gag: gagged })) = older {
            if old >= defence {
                kept = Some(id);
            } else {
                world.end_effect(id);
            }
            (body, defence, gag) = (body.max(left) + 1, defence.max(old), gag || gagged);
        }
        match kept {
            Some(id) => world.attach(id, Effect::Bonds { body, defence, gag }),
            None => self.wear(world, Effect::Bonds { body, defence, gag }, victim),
        }
        let (name, cue) = (world.name(victim).to_owned(), Cue::Mishap { who: victim });
        tell!(world, cue, "{name} is held fast: {body} BODY, {defence} DEF.");
    }

    /// What is added can never be more than the dice could roll.
    fn adjust(&mut self, world: &mut World, figure: Id, which: Stat, points: i32) {
        let lent = stat::adjustment(world, figure, which).max(0);
        let points = points.min((6 * self.power.size - lent).max(0));
        let (name, change) = (world.name(figure).to_owned(), signed(which.bought_by(points)));
        if Parent::Hero.is_foreign(world, figure) {
            let each = world.resource::<exchange::Tables>().step.adjustment;
            let (points, steps) = (signed(points), signed(points / each));
            tell!(
                world,
                Cue::Note,
                "{name}: {points} points count as {steps} to all rolls, fading by 5 points a Turn."
            );
        } else {
            tell!(
                world,
                Cue::Note,
                "{name}: {change} {}, fading by 5 points a Turn.",
                which.name()
            );
        }
        let effect =
            self.leave(world, Effect::Adjusted { stat: which, points: 0 }, Attached(figure));
        lasting::readjust(world, effect, points);
    }

    fn transform(&mut self, world: &mut World, victim: Id, points: i32) -> Option<bool> {
        let (name, needed) = (world.name(victim).to_owned(), 2 * stat(world, victim, Stat::Body));
        let warped = warping(world, victim) + points;
        let kept = if warped < needed { warped } else { 0 };
        match world.part_mut::<Vitals>(victim) {
            Some(vitals) => vitals.warped = kept,
            None => world.attach(victim, Warped(kept)),
        }
        if warped < needed {
            tell!(
                world,
                Cue::Mishap { who: victim },
                "{name} begins to change: {warped} of {needed}."
            );
        } else if self.power.mode == Mode::Minor {
            self.wear(world, Effect::Changed, victim);
            tell!(world, Cue::Mishap { who: victim }, "{name} is warped: half OCV and DCV.");
        } else {
            world.amend(victim, |it: &mut Figure| it.icon = "bug".into())?;
            take_out(world, victim, "is turned into something small and harmless");
        }
        Some(warped >= needed)
    }
}

fn teleport(world: &mut World, figure: Id, to: Hex) {
    if world.occupant(to).is_some() {
        return tell!(world, Cue::Note, "Something unseen already stands there.");
    }
    let was_unseen = is_unseen(world, figure);
    world.attach(figure, Position(to));
    tell_move(world, figure, &[to], was_unseen, |_| "teleports".into());
    trigger::approach(world, figure);
}

/// Restores what is lost, and in one day no more than the dice could roll.
fn heal(world: &mut World, figure: Id, rolled: Damage, dice: i32) -> Option<()> {
    if Parent::Hero.is_foreign(world, figure) {
        return exchange::heal(world, figure, Amount::Damage(rolled));
    }
    let (sheet, before) = (world.part::<Sheet>(figure)?, *world.part::<Vitals>(figure)?);
    let stun = rolled.stun.min(sheet.stun - before.stun).min(6 * dice - before.healed.0).max(0);
    let body = rolled.body.min(sheet.body - before.body).min(2 * dice - before.healed.1).max(0);
    world.part_mut::<Vitals>(figure)?.healed = (before.healed.0 + stun, before.healed.1 + body);
    super::harm::mend(world, figure, Damage { stun, body })
}
