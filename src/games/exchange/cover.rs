//! What stands between an attack and a figure when games meet. The rules and the odds both read this.

use super::{Amount, Harm, Parent, Tables, nearest, tables::HarmRates};
use crate::{
    engine::prelude::*,
    games::{
        fate::{self, Delivery, Guard, Track, Ward},
        hero::{
            self, Kind, Mode, Power,
            formula::{Damage, Defence},
        },
        percentile::{self, Piercing, Trait},
    },
};

/// A Shield or a Force Wall, against another game's attack: it stops harm up to its strength, and
/// more than that breaks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Barrier {
    pub effect: Id,
    /// `None` where this view does not know it.
    pub strength: Option<Amount>,
}

impl Barrier {
    pub(super) fn give_way(&self, world: &mut World) {
        if world.has::<fate::Block>(self.effect) {
            // It stands until the turn ends, so that all behind it meet an area alike.
            world.attach(self.effect, fate::Beaten);
        } else {
            world.end_effect(self.effect);
        }
    }

    fn all(world: &World, harm: &Harm) -> Option<Vec<Self>> {
        let by = harm.by.filter(|&by| by != harm.victim && harm.cause == Cause::Attack)?;
        let rates = world.resource::<Tables>().harm;
        let mut all = Vec::new();
        if harm.from != Parent::Hero && !harm.mind && !harm.indirect {
            let wall = hero::wall_between(world, world.hex(by)?, world.hex(harm.victim)?);
            all.extend(wall.map(|(effect, body)| {
                let stun = nearest(i64::from(body) * i64::from(rates.stun), rates.body.into());
                let strength = Amount::Damage(Damage { stun, body });
                Self { effect, strength: hero::is_known(world, effect).then_some(strength) }
            }));
        }
        if harm.from != Parent::Fate {
            let shields = fate::blocks_on(world, harm.victim, Ward::Shield(harm.track()));
            let best = shields.max_by_key(|&it| world.strength(it));
            all.extend(best.map(|effect| Self {
                effect,
                strength: world.strength(effect).map(Amount::Shifts),
            }));
        }
        Some(all)
    }
}

/// The victim's own armour, as its own game applies it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Skin {
    Fate {
        armour: i32,
        catch: bool,
    },
    Hero {
        defence: Defence,
        helpless: bool,
    },
    /// With `None`, it is proof against such harm.
    Percentile {
        armour: Option<i32>,
    },
}

impl Skin {
    fn of(world: &World, harm: &Harm, own: Parent) -> Option<Self> {
        let &Harm { victim, mind, piercing, magical, .. } = harm;
        Some(match own {
            Parent::Fate => {
                let toughness = &world.part::<fate::Sheet>(victim)?.toughness;
                let yields = |it: &&Text| toughness.iter().any(|tough| tough.yields_to(Some(it)));
                let delivery = Delivery::of(harm.track(), false);
                let guard = Guard::of(world, victim, delivery, harm.made_of.iter().find(yields))?;
                Self::Fate { armour: piercing.leaves(guard.armour), catch: guard.catch }
            }
            Parent::Hero => {
                let kind = if mind { Kind::MentalBlast } else { Kind::Blast };
                let mode = if magical { Mode::Usual } else { Mode::Physical };
                let whole = hero::defence(world, victim, &Power { mode, ..Power::new(kind, 1) })?;
                let defence = match piercing {
                    Piercing::None => whole,
                    Piercing::Half => whole.pierced(),
                    Piercing::All => Defence::default(),
                };
                Self::Hero {
                    defence,
                    helpless: world.part::<hero::Vitals>(victim)?.is_knocked_out(),
                }
            }
            Parent::Percentile if mind => {
                let has_mind = !world.part::<percentile::Sheet>(victim)?.is(Trait::Mindless);
                Self::Percentile { armour: has_mind.then(|| ward(world, victim, Track::Mental)) }
            }
            Parent::Percentile => {
                Self::Percentile { armour: percentile::armour(world, victim, piercing, magical) }
            }
        })
    }

    pub fn parent(&self) -> Parent {
        match self {
            Self::Fate { .. } => Parent::Fate,
            Self::Hero { .. } => Parent::Hero,
            Self::Percentile { .. } => Parent::Percentile,
        }
    }

    pub fn lets_through(&self, amount: Amount) -> Amount {
        let less = |armour: i32| (amount.points() - armour).max(0);
        match (self, amount) {
            (&Self::Fate { armour, .. }, _) => Amount::Shifts(less(armour)),
            (&Self::Hero { defence, helpless }, _) => {
                Amount::Damage(defence.against(amount.damage().on_one(helpless), false))
            }
            (Self::Percentile { armour }, Amount::Mp(_)) => Amount::Mp(armour.map_or(0, less)),
            (Self::Percentile { armour }, _) => Amount::Hp(armour.map_or(0, less)),
        }
    }

    /// Follows the victim's name in the log.
    pub fn remark(&self, converted: Amount) -> String {
        match *self {
            Self::Fate { catch: true, armour: 0 } => ", whose Catch it is".into(),
            Self::Fate { catch: true, armour } => {
                format!(", whose Catch it is, less Armour {armour}")
            }
            Self::Fate { armour: armour @ 1.., .. } => format!(", less Armour {armour}"),
            Self::Hero { defence: Defence { total: total @ 1.., .. }, .. } => {
                format!(", less defences of {total}")
            }
            Self::Percentile { armour: Some(armour @ 1..) } => format!(", less armour {armour}"),
            Self::Percentile { armour: None } if matches!(converted, Amount::Mp(_)) => {
                ", who has no mind".into()
            }
            Self::Percentile { armour: None } => ", whom only magic touches".into(),
            _ => String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    /// In the order in which the attack meets them.
    pub barriers: Vec<Barrier>,
    pub(super) skin: Skin,
    rates: HarmRates,
    mind: bool,
}

impl Cover {
    /// `None` if no other game has a part in this attack.
    pub fn against(world: &World, harm: &Harm) -> Option<Self> {
        let own = Parent::of(world, harm.victim).filter(|_| super::is_mixed(world))?;
        let barriers = Barrier::all(world, harm).unwrap_or_default();
        if own == harm.from && barriers.is_empty() {
            return None;
        }
        let (skin, rates) = (Skin::of(world, harm, own)?, world.resource::<Tables>().harm);
        Some(Self { barriers, skin, rates, mind: harm.mind })
    }

    /// What gets through one barrier, if anything does.
    pub(super) fn breach(&self, barrier: &Barrier, amount: Amount) -> Option<Amount> {
        let Some(strength) = barrier.strength else { return Some(amount) };
        let (weight, held) = (self.rates.weigh(amount), self.rates.weigh(strength));
        (weight > held).then(|| amount.share(weight - held, weight))
    }

    /// What gets through them all. One of unknown strength is left out.
    pub fn past_barriers(&self, amount: Amount) -> Option<Amount> {
        self.barriers.iter().try_fold(amount, |amount, barrier| self.breach(barrier, amount))
    }

    pub(super) fn convert(&self, amount: Amount) -> Amount {
        self.rates.convert(amount, self.skin.parent(), self.mind)
    }

    /// What the victim would lose, in [`unit`](Self::unit).
    pub fn loss(&self, amount: Amount) -> i32 {
        self.past_barriers(amount).map_or(0, |it| self.skin.lets_through(self.convert(it)).points())
    }

    pub fn unit(&self) -> &'static str {
        self.skin.parent().unit(self.mind)
    }

    /// Such as "4 shifts = 3 HP, less armour 1". `None` if nothing is converted.
    pub fn rate(&self, from: Parent) -> Option<String> {
        let [theirs, own] = [from, self.skin.parent()].map(|it| self.rates.entry(it, self.mind));
        let is_doubled = matches!(self.skin, Skin::Hero { helpless: true, .. });
        let doubled = if is_doubled { ", the STUN doubled" } else { "" };
        (from != self.skin.parent())
            .then(|| format!("{theirs} = {own}{doubled}{}", self.skin.remark(own)))
    }
}

/// The best armour that another game's spell gives a figure, as its own game counts armour.
pub fn ward(world: &World, figure: Id, track: Track) -> i32 {
    let Some(own) = Parent::of(world, figure).filter(|_| super::is_mixed(world)) else { return 0 };
    let rates = world.resource::<Tables>().armour;
    let rate = |parent| i64::from([rates.shifts, rates.defence, rates.hp][parent as usize]);
    let blocks = fate::blocks_on(world, figure, Ward::Armour(track));
    let block = blocks.filter_map(|it| world.strength(it)).max().map_or(0, fate::armour_of_block);
    let field = if track == Track::Physical { hero::field(world, figure) } else { 0 };
    let foreign =
        [(Parent::Fate, block), (Parent::Hero, field)].into_iter().filter(|it| it.0 != own);
    let converted = |(parent, points)| nearest(i64::from(points) * rate(own), rate(parent));
    foreign.map(converted).max().unwrap_or(0)
}
