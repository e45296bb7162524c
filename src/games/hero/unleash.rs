//! One use of a power that has been paid for: the attack roll, the scatter, and the dice of effect.

use super::*;
use crate::games::exchange::{self};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unleash {
    pub user: Id,
    pub power: Power,
    pub aim: Aim,
    pub source: Source,
    step: Step,
    pub(super) hexes: Vec<Hex>,
    pub(super) faces: Vec<Face>,
    /// The lasting spell, once it has a part.
    pub(super) spell: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Begun,
    Warned,
    Aimed,
    /// Missed by so much; the die of direction is in the air.
    Drifting(i32),
    Rolled,
    Multiplied,
    Over,
}

impl Unleash {
    fn new(user: Id, power: Power, aim: Aim, source: Source) -> Self {
        let (hexes, faces) = (vec![], vec![]);
        Self { user, power, aim, source, step: Step::Begun, hexes, faces, spell: None }
    }

    pub fn begin(world: &mut World, user: Id, power: Power, aim: Aim, source: Source) {
        world.begin(Self::new(user, power, aim, source));
    }

    /// Another Phase of a Continuous attack.
    pub(super) fn repeat(world: &mut World, effect: Id) -> Option<()> {
        let Working { mut power, source, .. } =
            world.part::<Working>(world.spell_of(effect))?.clone();
        power.advantages.remove(&Advantage::Continuous);
        power.size = Some(effect::scaled(world, effect, power.size)).filter(|&size| size > 0)?;
        let hexes = world.hexes_of(effect);
        let aim = match world.part::<Attached>(effect) {
            Some(on) => Aim::Figure(Some(on.0).filter(|&it| world.is_active(it))?),
            None => Aim::Hex(*hexes.get(hexes.len() / 2)?),
        };
        let (user, source) = (effect::caster_of(world, effect)?, Source { sure: true, ..source });
        world.begin(Self { hexes, ..Self::new(user, power, aim, source) });
        Some(())
    }

    fn terms(&self, world: &World) -> Option<Vec<Term>> {
        attack_terms(world, self.user, &self.power, self.aim).filter(|_| !self.source.sure)
    }

    fn purpose(&self, world: &World) -> String {
        self.power.title(world.resource())
    }

    fn judge(&mut self, world: &mut World) -> Option<Step> {
        let (roll, needed) = read_test(world, self.user, "the attack", self.terms(world)?)?;
        match self.aim {
            _ if succeeds(roll, needed) => self.land(world),
            Aim::Figure(who) => {
                tell!(
                    world,
                    Cue::Missed { who },
                    "{} misses {}.",
                    world.name(self.user),
                    world.name(who)
                );
                Some(Step::Over)
            }
            _ => {
                ask_dice(world, self.user, 1, "scatter");
                Some(Step::Drifting(roll - needed))
            }
        }
    }

    /// It stops short of walls and of the edge of the map.
    fn drift(&mut self, world: &mut World, missed_by: i32) -> Option<Step> {
        let way =
            *Hex::STEPS.get(*read_dice(world, self.user, "scatter")?.first()? as usize - 1)?;
        let (aimed, map) = (self.aim.hex(world)?, world.map());
        let hexes = scatter(missed_by, world.hex(self.user)?.distance(aimed));
        let path = std::iter::successors(Some(aimed + way), |&hex| Some(hex + way));
        let clear = |&hex: &Hex| map.terrain(hex).is_some_and(|terrain| !terrain.blocks_sight());
        let landed = path.take(hexes as usize).take_while(clear).last().unwrap_or(aimed);
        self.aim = Aim::Hex(landed);
        let off = landed.distance(aimed);
        tell!(world, Cue::Note, "It lands {off} {} wide.", if off == 1 { "hex" } else { "hexes" });
        self.land(world)
    }

    fn land(&mut self, world: &mut World) -> Option<Step> {
        let (from, centre) = (world.hex(self.user)?, self.aim.hex(world)?);
        let stored = self.power.trigger.is_some();
        if self.hexes.is_empty() {
            self.hexes = if stored { vec![centre] } else { self.power.hexes(world, from, centre) };
        }
        let tables = world.resource::<Tables>();
        let look =
            self.source.look.clone().unwrap_or_else(|| tables.price(self.power.kind).look.clone());
        let audience = if is_unseen(world, self.user) || self.power.has(Advantage::Invisible) {
            Audience::Only(world.friends(self.user))
        } else {
            Audience::All
        };
        let cue = Cue::Released { who: self.user, look, hexes: self.hexes.clone() };
        let verb = match self.aim {
            _ if stored => "is set, and waits",
            Aim::Figure(_) if self.power.is_harmful() => "hits",
            _ => "takes effect",
        };
        tell!(world, to audience, cue, "{} {verb}.", self.purpose(world));
        if stored {
            let Aim::Figure(holder) = self.aim else { return None };
            self.leave(world, Effect::Armed, Attached(holder));
        } else if self.power.kind.rolls() {
            let half_die = i32::from(self.power.adders.contains(&Adder::HalfDie));
            let dice = (self.power.dice(world, self.user) + half_die).max(1);
            let purpose =
                self.purpose(world) + if half_die > 0 { ", the half die last" } else { "" };
            ask_dice(world, self.user, dice, self.power.in_public(&purpose));
            return Some(Step::Rolled);
        } else {
            self.manifest(world);
        }
        Some(Step::Over)
    }

    /// Adds a part to this use's lasting spell.
    pub(super) fn leave(&mut self, world: &mut World, effect: Effect, place: impl Component) -> Id {
        let spell = self.lasting_spell(world);
        world.create((effect, PartOf(spell), place))
    }

    pub(super) fn lasting_spell(&mut self, world: &mut World) -> Id {
        *self
            .spell
            .get_or_insert_with(|| Working::create(world, self.user, &self.power, &self.source))
    }
}

impl Task for Unleash {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let user = self.user;
        let next = match self.step {
            Step::Begun => {
                if self.terms(world).is_some() {
                    Threat::raise(world, user, &self.power, self.aim);
                }
                Some(Step::Warned)
            }
            Step::Warned if self.terms(world).is_some() => {
                ask_dice(world, user, 3, "the attack");
                Some(Step::Aimed)
            }
            Step::Warned => self.land(world),
            Step::Aimed => self.judge(world),
            Step::Drifting(missed_by) => self.drift(world, missed_by),
            Step::Rolled => {
                let purpose = self.purpose(world);
                self.faces = self.power.confide(world, user, |it| read_dice(it, user, &purpose))?;
                if self.power.kind == Kind::KillingAttack {
                    ask_dice(world, user, 1, "the STUN multiplier");
                    Some(Step::Multiplied)
                } else {
                    self.strike(world, 0);
                    None
                }
            }
            Step::Multiplied => {
                let die = dice::sum(&read_dice(world, user, "the STUN multiplier")?);
                self.strike(world, die);
                None
            }
            Step::Over => {
                if self.power.is_attack()
                    && !self.power.has(Advantage::Invisible)
                    && !self.source.wild
                {
                    exchange::give_away(world, user);
                }
                lasting::settle(world, false);
                return Some(Flow::Done);
            }
        };
        self.step = next.unwrap_or(Step::Over);
        Some(Flow::Continue)
    }
}
