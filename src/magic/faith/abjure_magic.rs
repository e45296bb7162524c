//! What stands against a spell as it is cast: a full Domain, Simple Faith, and Abjure Magic.

use super::{believer::*, *};
use crate::games::exchange::{self, Parent};
use rand::RngExt;

/// Answers the cast that has just been rolled. What has no [`Magic`] cannot be opposed.
pub(super) fn oppose(world: &mut World) {
    let mut open = world.resource::<Agenda>().0.iter().rev();
    let Some((cast, &Casting { caster, foiled, .. })) =
        open.find_map(|&id| Some((id, world.part(id)?)))
    else {
        return;
    };
    let Some(magic) = world.part::<Magic>(cast).filter(|_| !foiled).cloned() else { return };
    if domain::strength_on(world, caster) >= domain::FULL {
        tell!(world, Cue::Mishap { who: caster }, "No magic works under a Domain of Strength 5.");
        foil(world, cast);
    } else if world.resource::<Tables>().simple {
        let targets = magic.targets.into_iter().filter(|&it| !world.allied(caster, it));
        let shielded = targets.map(|it| sanctity::simple_faith(world, it)).max_by_key(Test::rating);
        if let Some(test) = shielded.filter(|test| test.rating() > 0) {
            world.chain(test, |test| Scattering { cast, test });
        }
    } else if world.all::<Believer>().len() > 0 {
        let near = world.hex(caster).into_iter().flat_map(|hex| world.near(hex, super::RANGE));
        let mut waiting: Vec<Id> = near.filter(|&it| !world.allied(caster, it)).collect();
        waiting.sort_unstable_by(|a, b| b.cmp(a));
        world.begin(Offering { cast, waiting });
    }
}

fn foil(world: &mut World, cast: Id) {
    if let Some(casting) = world.part_mut::<Casting>(cast) {
        casting.foiled = true;
    }
}

/// Simple Faith's one roll.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Scattering {
    cast: Id,
    test: Id,
}

impl Task for Scattering {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let who = world.part::<Test>(self.test)?.who;
        if Test::grade(world, self.test)?.succeeds() {
            tell!(
                world,
                Cue::Spared { who },
                "The spell fails against {}’s Faith.",
                world.name(who)
            );
            foil(world, self.cast);
        }
        Some(Flow::Done)
    }
}

/// Offers the reaction to each who could take it, until the spell is foiled.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Offering {
    cast: Id,
    /// Last first.
    waiting: Vec<Id>,
}

impl Task for Offering {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let caster = world.part::<Casting>(self.cast).filter(|it| !it.foiled)?.caster;
        let invoker = self.waiting.pop()?;
        if believer(world, invoker).is_some_and(|it| !it.lets_spells_pass)
            && Invocation::AbjureMagic.check(world, invoker).is_ok()
            // A spell goes off even when its cost has taken its caster out.
            && rite::check_witness(world, invoker, caster).is_ok()
            && Abjuring::invoker_test(world, invoker).rating() > 0
        {
            // The cast itself may be a secret of its caster's side.
            let skill = world.part::<Magic>(self.cast).map(|it| it.skill.clone());
            let skill = skill.filter(|_| world.has::<Private>(self.cast));
            world.begin(Witness { invoker, caster, cast: self.cast, skill });
        }
        Some(Flow::Continue)
    }
}

/// Asks a believer whether to abjure a spell that is being cast.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    pub invoker: Id,
    pub caster: Id,
    pub cast: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skill: Option<Term>,
}

impl Witness {
    /// The invoker's test and the caster's.
    pub fn tests(&self, world: &World) -> Option<(Test, Test)> {
        match &self.skill {
            Some(skill) => Some(Abjuring::against(world, self.invoker, self.caster, skill)),
            None => Abjuring::tests(world, self.invoker, self.cast),
        }
    }
}

impl Question for Witness {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.invoker)
    }

    fn prompt(&self, world: &World) -> String {
        format!("does {} abjure {}’s spell?", world.name(self.invoker), world.name(self.caster))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Retort {
    Abjure,
    Pass,
    /// And stop asking.
    AlwaysPass,
}

impl Reply for Retort {
    type To = Witness;

    fn check(&self, _: &Witness, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, Witness { invoker, cast, .. }: Witness, world: &mut World) -> Option<()> {
        match self {
            Self::Abjure => Abjuring::begin(world, invoker, cast),
            Self::Pass => Some(()),
            Self::AlwaysPass => amend(world, invoker, |it| it.lets_spells_pass = true),
        }
    }

    fn random(_: &Witness, _: &World, generator: &mut Generator) -> Option<Self> {
        Some(match generator.random_range(0..12) {
            0 => Self::AlwaysPass,
            1..6 => Self::Pass,
            _ => Self::Abjure,
        })
    }

    fn routine(_: &Witness, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::Pass)
    }
}

pub(super) fn check_lasting(world: &World, invoker: Id, spell: Id) -> Result<(), Refusal> {
    world.need::<Spell>(spell)?;
    let what = spell_name(world, spell);
    ensure!(
        world.has::<Magic>(spell),
        "No invocation can end {what}: it is no spell that a caster holds."
    );
    let round = world.resource::<Clock>().now.round();
    let tried = conduct(world, invoker).is_some_and(|it| it.tried.contains(&(spell, round)));
    ensure!(!tried, "Each spell can be abjured once a round.");
    // Where a veiled figure stands must not decide this.
    let hides = |hex: &Hex| {
        world.occupant(*hex).is_some_and(|it| !world.allied(invoker, it) && is_unseen(world, it))
    };
    let mut hexes = world.outline(spell).into_iter().filter(|hex| !hides(hex));
    let seen = hexes.any(|hex| rite::check_reach(world, invoker, hex, "").is_ok());
    ensure!(seen, "{} cannot see {what} within 30 m.", world.name(invoker));
    Ok(())
}

/// Faith against the skill behind a cast or a lasting spell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Abjuring {
    invoker: Id,
    spell: Id,
    contest: Id,
}

impl Abjuring {
    /// It is a reaction, so it shares a defence's penalty for those before it.
    pub(super) fn invoker_test(world: &World, invoker: Id) -> Test {
        let earlier = world.part::<Stance>(invoker).map_or(0, |it| i32::from(it.defences));
        let penalty = earlier * world.resource::<percentile::Tables>().modifiers.further_defence;
        faith_test(world, invoker, Invocation::AbjureMagic.name())
            .with("earlier reactions", penalty)
    }

    /// The invoker's test and the caster's. `spell` is a cast or a lasting spell.
    pub fn tests(world: &World, invoker: Id, spell: Id) -> Option<(Test, Test)> {
        let caster = world.part::<Casting>(spell).map(|it| it.caster);
        let caster = caster.or(world.part::<Spell>(spell).map(|it| it.caster))?;
        Some(Self::against(world, invoker, caster, &world.part::<Magic>(spell)?.skill))
    }

    fn against(world: &World, invoker: Id, caster: Id, skill: &Term) -> (Test, Test) {
        let holding = Test::new(world, caster, "Holding the spell", Basis::Magic(skill.clone()));
        (Self::invoker_test(world, invoker), holding)
    }

    pub(super) fn begin(world: &mut World, invoker: Id, spell: Id) -> Option<()> {
        let (faith, magic) = Self::tests(world, invoker, spell)?;
        let stance = world.part_mut::<Stance>(invoker)?;
        stance.defences = stance.defences.saturating_add(1);
        let round = world.resource::<Clock>().now.round();
        let tried = &mut conduct_mut(world, invoker)?.tried;
        tried.retain(|it| it.1 == round);
        tried.push((spell, round));
        let cue = Cue::Declared { who: invoker, look: look() };
        tell!(
            world,
            cue,
            "{} tries to abjure {}’s spell.",
            world.name(invoker),
            world.name(magic.who)
        );
        if let Some(Term(skill, percent)) =
            magic.terms.first().filter(|_| Parent::Percentile.is_foreign(world, magic.who))
        {
            tell!(world, Cue::Note, "{}’s {skill} is {percent}%.", world.name(magic.who));
        }
        world.chain(Contest::new(faith, magic), |contest| Self { invoker, spell, contest });
        Some(())
    }
}

impl Task for Abjuring {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { spell, contest, .. } = *self;
        let bound_for_good = world.parts_of(spell).into_iter().any(|it| world.has::<Enchanted>(it));
        let (verdict, [faith, magic]) = Contest::verdict(world, contest)?;
        let why = rite::why(faith, magic);
        if verdict != Verdict::Win || bound_for_good {
            let why = if verdict == Verdict::Win { "it is bound there for good" } else { why };
            tell!(world, Cue::Note, "The spell holds: {why}.");
            return Some(Flow::Done);
        }
        let casting = world.part::<Casting>(spell).map(|it| it.caster);
        let who = casting.or(world.part::<Spell>(spell).map(|it| it.caster))?;
        tell!(world, Cue::Upset { who, upset: Upset::Abjured }, "The spell is abjured: {why}.");
        if casting.is_some() {
            foil(world, spell)
        } else {
            exchange::end_spell(world, spell)
        }
        Some(Flow::Done)
    }
}
