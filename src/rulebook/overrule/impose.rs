//! The effects that the referee can add.

use super::{Affliction, Field, figures};
use crate::{
    board::Hex,
    engine::prelude::*,
    games::{
        exchange::Parent,
        fate::{Aspect, AspectKind, Holder, Severity, Ward, Wounds},
        hero::{self, Aim, Aiming, Power, Source, Unleash},
    },
    magic::faith,
};
use std::ops::RangeInclusive;

/// A new effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Imposition {
    OnFigure {
        figure: Id,
        what: Affliction,
        rounds: u32,
    },
    OnGround {
        at: Hex,
        rings: i32,
        what: Field,
        rounds: u32,
    },
    /// With a free invoke for these sides.
    Aspect {
        name: Text,
        holder: Holder,
        tag: Sides,
    },
    Consequence {
        figure: Id,
        severity: Severity,
        name: Text,
    },
    /// A HERO power, with no attack roll and past all defences.
    Power {
        figure: Id,
        power: Power,
    },
}

fn check_game(world: &World, figure: Id, game: Option<Parent>) -> Result<(), Refusal> {
    figures::check_active(world, figure)?;
    match game.filter(|game| game.is_foreign(world, figure)) {
        Some(game) => Err(refuse!("That is for a figure of the {} game.", game.name())),
        None => Ok(()),
    }
}

fn check_range<N: PartialOrd + std::fmt::Display>(
    what: &str,
    value: N,
    range: RangeInclusive<N>,
) -> Result<(), Refusal> {
    ensure!(range.contains(&value), "{what} is from {} to {}.", range.start(), range.end());
    Ok(())
}

impl Imposition {
    pub const ROUNDS: RangeInclusive<u32> = 1..=999;
    pub const RINGS: RangeInclusive<i32> = 0..=15;

    /// The hexes that one on the ground covers, sorted.
    pub fn hexes(world: &World, at: Hex, rings: i32) -> Vec<Hex> {
        let mut hexes: Vec<Hex> = at.within(rings).filter(|&it| world.map().is_open(it)).collect();
        hexes.sort_unstable();
        hexes
    }

    pub(super) fn check(&self, world: &World) -> Result<(), Refusal> {
        match self {
            &Self::OnFigure { figure, what, rounds } => {
                check_game(world, figure, what.game())?;
                match what {
                    Affliction::Ward(Ward::Seal, _) => {
                        return Err(refuse!("A seal lies on a border."));
                    }
                    Affliction::Ward(_, it) => {
                        check_range("A strength", it, Affliction::STRENGTHS)?
                    }
                    Affliction::Modifier(it) => {
                        check_range("A modifier", it, Affliction::MODIFIERS)?
                    }
                    _ => {}
                }
                check_range("The number of rounds", rounds, Self::ROUNDS)
            }
            Self::OnGround { at, rings, what, rounds } => {
                check_range("A radius", *rings, Self::RINGS)?;
                ensure!(
                    !Self::hexes(world, *at, *rings).is_empty(),
                    "There is no open ground there."
                );
                what.deity().into_iter().try_for_each(|it| check_text("The deity", it))?;
                if let Field::Domain(_, strength) = what {
                    ensure!(
                        world.resource::<faith::Tables>().domains,
                        "This scenario has no Domains."
                    );
                    check_range("A Domain’s Strength", *strength, 1..=5)?;
                }
                check_range("The number of rounds", *rounds, Self::ROUNDS)
            }
            Self::Aspect { name, holder, .. } => {
                check_text("The aspect", name).and(holder.check(world))
            }
            Self::Consequence { figure, severity, name } => {
                check_game(world, *figure, Some(Parent::Fate))?;
                let mut slots = world.need::<Wounds>(*figure)?.slots.iter();
                let has_room = slots.any(|it| it.severity == *severity && it.taken.is_none());
                ensure!(has_room, "{} has no {severity} slot free.", world.name(*figure));
                check_text("The consequence", name)
            }
            Self::Power { figure, power } => {
                check_game(world, *figure, Some(Parent::Hero))?;
                ensure!(Self::takes(power), "That power needs someone to use it.");
                power.check(world.resource())
            }
        }
    }

    /// Whether a power makes sense with nobody behind it.
    pub fn takes(power: &Power) -> bool {
        use hero::Kind::*;
        let needs_user =
            matches!(power.kind, FreeForm | Telepathy | Transfer | Teleportation | Detect | Summon);
        !needs_user && !power.is_on_spell() && power.trigger.is_none()
    }

    pub(super) fn lay(self, world: &mut World) -> Option<()> {
        match self {
            Self::OnFigure { figure, what, rounds } => {
                let (name, time) = (world.name(figure).to_owned(), plural(rounds as i32, "round"));
                tell!(
                    world,
                    Cue::Overruled,
                    "The referee lays {} on {name}, for {time}.",
                    what.name()
                );
                let part = lay_spell(world, &what.name(), rounds, Attached(figure));
                what.put(world, part, world.side(figure)?);
            }
            Self::OnGround { at, rings, what, rounds } => {
                let hexes = Self::hexes(world, at, rings);
                let extent = if hexes.len() == 1 {
                    "a hex".into()
                } else {
                    format!("{} hexes", hexes.len())
                };
                tell!(world, Cue::Overruled, "The referee lays {} on {extent}.", what.name());
                let (name, area) = (what.name(), Area(hexes.clone().into()));
                match what {
                    Field::Mist => {
                        _ = lay_spell(world, name, rounds, (area, Obscures("mist".into())))
                    }
                    Field::Silence => _ = lay_spell(world, name, rounds, (area, Silences)),
                    Field::Barrier => _ = lay_spell(world, name, rounds, (area, Way::Barred)),
                    Field::Sanctity(deity) => faith::Sanctity::lay(
                        world,
                        faith::Kind::Ground,
                        deity,
                        None,
                        hexes,
                        Sides::ALL,
                    ),
                    Field::Domain(deity, strength) => {
                        _ = faith::Domain { deity, strength }.lay(world, area.0, Sides::ALL)
                    }
                }
            }
            Self::Aspect { name, holder, tag } => {
                tell!(
                    world,
                    Cue::Overruled,
                    "The referee puts “{name}” on {}.",
                    holder.name(world)
                );
                Aspect { name, holder, kind: AspectKind::Sticky, tag }.create(world);
            }
            Self::Consequence { figure, severity, name } => {
                let who = world.name(figure).to_owned();
                tell!(
                    world,
                    Cue::Overruled,
                    "The referee gives {who} a {severity} consequence: “{name}”."
                );
                let mut slots = world.part_mut::<Wounds>(figure)?.slots.iter_mut().rev();
                slots.find(|it| it.severity == severity && it.taken.is_none())?.taken =
                    Some(name.clone());
                let (holder, tag) = (Holder::Figure(figure), world.foes(figure));
                Aspect { name, holder, kind: AspectKind::Consequence, tag }.create(world);
            }
            Self::Power { figure, power } => {
                let title = power.formal_name(world.resource());
                tell!(world, Cue::Overruled, "The referee lays {title} on {}.", world.name(figure));
                let is_on_hex = power.aiming() == Aiming::Hex;
                let aim =
                    if is_on_hex { Aim::Hex(world.hex(figure)?) } else { Aim::Figure(figure) };
                Unleash::begin(
                    world,
                    figure,
                    power,
                    aim,
                    Source { sure: true, wild: true, ..Source::default() },
                );
            }
        }
        Some(())
    }
}

/// A lasting spell with no caster. Returns its one part.
fn lay_spell(
    world: &mut World,
    name: &str,
    rounds: u32,
    part: impl bevy_ecs::bundle::Bundle,
) -> Id {
    let look = Look { icon: "crown".into(), colour: (240, 200, 90) };
    let expires = Expires(world.resource::<Clock>().now.later(rounds * ROUND));
    let spell = world.create((
        Spell { caster: Id::default(), name: name.into(), look },
        Strength(1),
        expires,
    ));
    world.create((part, PartOf(spell)))
}
